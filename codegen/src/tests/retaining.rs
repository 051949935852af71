//! Whatever upstream does to its spec, callers keep what they had.

use super::*;
use crate::diff::Report;
use crate::retain::Retained;
use crate::retain::plan::Update;

/// A workspace that follows upstream.
struct Follower {
    project: Project,
    spec: Value,
    first: Surface,
    /// The text of `retained.yaml`.
    retained: String,
}

impl Follower {
    fn from(spec: Value) -> Self {
        let project = with_acme();
        Self { first: surface(&project, &spec), project, spec, retained: String::new() }
    }

    /// Updates, and gives the surface. Nothing may break, and a later run must give the same from the file alone.
    #[track_caller]
    fn follow(&mut self, next: Value) -> String {
        let mut stale = Stale::default();
        let update = Update::keeping(&self.project, &self.spec, &next, &mut stale).unwrap();
        stale.deny().unwrap();
        let now = Surface::of(&update.api);
        let report = Report::new(&self.first, &now);
        self.retained = update.retained.to_text().unwrap();
        assert!(!report.breaks(), "{report}\n{}", self.retained);

        let stored: Option<Retained> = crate::extensions::read(&yaml(&self.retained)).unwrap();
        (self.project, self.spec) = (self.project.with_retained(stored.unwrap_or_default()), next);
        let later = api(&self.project, &self.spec).unwrap();
        assert_eq!(crate::emit::files(&later).unwrap(), crate::emit::files(&update.api).unwrap());
        now.to_string()
    }
}

/// The surface after one change. A week in which nothing changes leaves it and the file as they are.
#[track_caller]
fn after(before: Value, next: Value) -> String {
    let mut follower = Follower::from(before);
    let surface = follower.follow(next.clone());
    let retained = follower.retained.clone();
    assert_eq!(follower.follow(next), surface);
    assert_eq!(follower.retained, retained);
    surface
}

/// The small spec with some of its text replaced.
fn edited(edits: &[(&str, &str)]) -> Value {
    let mut text = include_str!("../../tests/fixtures/spec.yaml").to_owned();
    for (old, new) in edits {
        assert!(text.contains(old), "the spec has no `{old}`");
        text = text.replace(old, new);
    }
    yaml(&text)
}

fn with_schemas(mut spec: Value, schemas: &str) -> Value {
    spec["components"]["schemas"].as_object_mut().unwrap().extend(yaml(schemas).as_object().unwrap().clone());
    spec
}

#[test]
fn a_change_that_breaks_nothing_retains_nothing() {
    let mut follower = Follower::from(spec());
    let surface = follower
        .follow(edited(&[("owner:", "size: { type: integer }, owner:"), ("length]", "length, odd]")]));
    assert_says(&surface, &["field size", "variant Odd"]);
    assert_eq!(follower.retained, "");
}

#[test]
fn renamed_schemas_and_operations_keep_their_names_and_their_overlays() {
    let next = edited(&[
        ("Answer", "Said"),
        ("CreateChatCompletionRequest", "Asked"),
        ("startChat", "openChat"),
        ("Part", "Piece"),
    ]);
    assert_eq!(after(spec(), next), surface(&with_acme(), &spec()).to_string());
}

#[test]
fn an_inline_schema_may_get_a_name_and_a_named_one_go_inline() {
    let named = edited(&[(
        "ending: { type: string, enum: [stop, length] }",
        "ending: { $ref: '#/components/schemas/Why' }",
    )]);
    let named = with_schemas(named, "Why: { type: string, enum: [stop, length, odd] }");
    assert_says(&after(spec(), named), &["type AnswerEnding", "variant Odd", "variant Eos"]);

    let inline = edited(&[(
        r##"items: { $ref: "#/components/schemas/Model" }"##,
        "items: { required: [id], properties: { id: { type: string }, owner: { type: string }, age: { type: integer } } }",
    )]);
    assert_says(&after(spec(), inline), &["field data\tVec<Model>", "field age"]);
}

#[test]
fn a_moved_operation_keeps_its_method_and_follows_the_route() {
    let surface = after(spec(), edited(&[("/models:", "/engines:")]));
    assert_says(&surface, &["method models().list", "route of listModels\t/engines"]);
}

#[test]
fn what_is_removed_stays_deprecated() {
    let next = spec_with(
        "- { target: $.components.schemas.CreateChatCompletionRequest.properties.n, remove: true }
- { target: $.components.schemas.Answer.properties.text, remove: true }
- { target: '$.components.schemas.Answer.properties.ending.enum[1]', remove: true }
- { target: \"$.paths['/models'].get.parameters[0]\", remove: true }",
    );
    let kept = [
        "field n\tOption<i64>\tdeprecated",
        "field text\tString\tdeprecated",
        "\"length\"\tdeprecated",
        "setter limit\ti64\tdeprecated",
    ];
    assert_says(&after(spec(), next), &kept);
}

#[test]
fn a_dropped_family_stays_with_no_prose() {
    let described = edited(&[(
        "owner: {",
        "description: { type: string }, owner: { description: Who made it., example: acme,",
    )]);
    let dropped = spec_with(
        "- { target: \"$.paths['/models']\", remove: true }\n- { target: $.components.schemas.Model, remove: true }",
    );
    let mut follower = Follower::from(described);
    assert_says(&follower.follow(dropped), &["Reply<ModelList>\tdeprecated", "field description"]);
    for prose in ["Who made it", "acme", "The models"] {
        assert!(!follower.retained.contains(prose), "{}", follower.retained);
    }
    follower.follow(spec());
    assert!(!follower.retained.contains("/paths"), "{}", follower.retained);
}

#[test]
fn a_constructor_keeps_its_arguments_in_their_order() {
    for required in ["[input, model]", "[input]", "[seed, model, input]", "[model, input, tone]"] {
        let next = edited(&[
            ("[model, input]", required),
            ("        n: {", "        tone: { type: string }\n        n: {"),
        ]);
        assert_says(
            &after(spec(), next),
            &["constructor new\t(model: String, input: ChatInput)", "field tone\tOption<String>"],
        );
    }
}

#[test]
fn a_field_of_another_type_has_both_forms() {
    let mut follower = Follower::from(spec());
    let as_object =
        edited(&[("seed: { type: integer }", "seed: { properties: { value: { type: integer } } }")]);
    assert_says(
        &follower.follow(as_object),
        &["field seed\tOption<i64>", "method seed_v2\tChatSeed", "setter with_seed_v2"],
    );
    let as_union =
        edited(&[("seed: { type: integer }", "seed: { oneOf: [{ type: string }, { type: boolean }] }")]);
    assert_says(
        &follower.follow(as_union.clone()),
        &["method seed_v2\tChatSeed\n", "method seed_v3\tChatSeedV2"],
    );
    assert!(!follower.follow(as_union).contains("seed_v4"));
}

#[test]
fn a_type_that_splits_stays_one_and_keeps_its_secret() {
    let key = "properties: { id: { type: string }, owner: { type: string, x-secret: true } }";
    let before = edited(&[
        ("properties: { id: { type: string }, owner: { type: string } }", key),
        (
            "        text: { type: string }\n        ending",
            "        by: { $ref: '#/components/schemas/Model' }\n        text: { type: string }\n        ending",
        ),
    ]);
    let mut next = with_schemas(
        before.clone(),
        "Author: { properties: { id: { type: string }, owner: { type: string }, age: { type: integer } } }",
    );
    next["components"]["schemas"]["Answer"]["properties"]["by"] =
        json!({ "$ref": "#/components/schemas/Author" });
    assert_says(
        &after(before, next),
        &["field by\tOption<Model>", "field age", "secret owner", "alias Author\tModel"],
    );
}

#[test]
fn a_secret_under_another_name_is_hidden_too() {
    let before = edited(&[("owner: { type: string }", "owner: { type: string, x-secret: true }")]);
    assert_says(&after(before, edited(&[("owner:", "holder:")])), &["secret owner", "secret holder"]);
}

#[test]
fn a_new_field_is_hidden_if_the_list_of_names_has_it() {
    let with_names = |mut spec: Value| {
        let overlay = yaml(include_str!("../../../openapi/secrets.yaml"));
        for action in overlay["actions"].as_array().unwrap() {
            for (list, names) in crate::document::entries(&action["update"]["x-secret-names"]) {
                spec["x-secret-names"][list] = names.clone();
            }
        }
        spec
    };
    let added = "sessionToken: { type: string }, next_page_token: { type: string }, owner:";
    let surface = after(with_names(spec()), with_names(edited(&[("owner:", added)])));
    assert!(
        surface.contains("secret session_token") && !surface.contains("secret next_page_token"),
        "{surface}"
    );
}

#[test]
fn a_union_keeps_its_variants_when_members_go_or_a_tag_widens() {
    let one_left = spec_with("- { target: '$.components.schemas.Part.oneOf[1]', remove: true }");
    assert_says(&after(spec(), one_left), &["variant Link\tPartLink"]);
    let only_text = spec_with(
        "- { target: '$.components.schemas.CreateChatCompletionRequest.properties.input.oneOf[1]', remove: true }",
    );
    assert!(!after(spec(), only_text).contains("input_v2"));
    let widened = edited(&[("type: { const: link }", "type: { enum: [link, anchor] }")]);
    assert_says(&after(spec(), widened), &["variant Link\tPartLink", "constructor new\t(url: String)"]);
}

#[test]
fn an_extra_that_upstream_takes_up_stays_an_extra() {
    let surface =
        after(spec(), edited(&[("        n: {", "        top_k: { type: integer }\n        n: {")]));
    assert_says(&surface, &["type acme::ChatExtras"]);
    assert_eq!(surface.matches("field top_k").count(), 2);
}

#[test]
fn a_method_keeps_its_arguments_and_its_reply() {
    let next = edited(&[
        ("name: limit,", "name: limit, required: true,"),
        (
            r#""204": { description: Started. }"#,
            "\"200\": { content: { application/json: { schema: { type: string } } } }",
        ),
    ]);
    let update = Update::keeping(&with_acme(), &spec(), &next, &mut Stale::default()).unwrap();
    assert_says(&update.notes.held_back.concat(), &["`chats.create`: it gives another reply"]);
    assert_says(&after(spec(), next), &["setter limit", "() -> Reply<()>"]);
}

#[test]
fn an_edited_file_cannot_put_its_text_into_source() {
    let with = |text: &str| api(&project([]).with_retained(crate::extensions::read(&yaml(text))?), &spec());
    assert_fails(with("shared: { renamed: { Model: 'a b' } }"), &["retained.yaml", "`a b`"]);
    assert_fails(with("shared: { amended: { Model: { fields: [{ wire: x, ty: Gone }] } } }"), &["`Gone`"]);
}

#[test]
fn a_clash_that_upstream_causes_is_worked_around_and_listed() {
    let twins =
        "oneOf: [{ properties: { id: { type: string } } }, { properties: { id: { type: integer } } }]";
    let mut follower = Follower::from(spec());
    follower.follow(edited(&[("owner:", &format!("maker: {{ {twins} }}, owner:"))]));
    assert_says(&follower.retained, &["dormant:", "nothing tells"]);
}

#[test]
fn a_type_that_the_spec_no_longer_gives_is_restored() {
    let before = edited(&[(
        "seed: { type: integer }",
        "seed: { properties: { value: { type: integer, minimum: 1 } } }",
    )]);
    assert_says(&after(before, spec()), &["type ChatSeed\tstruct\n in chat", "method seed_v2\ti64"]);
}
