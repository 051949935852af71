//! An action that applies, but cannot do what was meant, is reported with its line.

use std::sync::Arc;

use super::*;
use crate::source::document::Place;

const CHAT: &str = "\"$.paths['/chat/completions'].post\"";
const REQUEST: &str = "$.components.schemas.CreateChatCompletionRequest";

/// A workspace's file, whose actions start on line 3.
fn own(name: &str, actions: &str) -> Result<Overlay> {
    let text = format!("overlay: 1.1.0\nactions:\n{actions}");
    Overlay::at(Place::file(name, text.clone()).strict(), &yaml(&text))
}

/// A backend with these actions, from line 4.
fn backend(actions: &str) -> Result<Project> {
    let named = "- { target: $, update: { x-backend: { name: vendor } } }";
    Ok(project([own("vendor.yaml", &format!("{named}\n{actions}"))?]))
}

fn with_common(name: &str, actions: &str) -> Project {
    let mut project = project([]);
    project.common.push(own(name, actions).unwrap());
    project
}

fn run(project: &Project, spec: &Value, mut stale: Stale) -> Stale {
    project.api(spec, &mut stale).unwrap();
    stale
}

fn faults(project: &Project) -> Vec<String> {
    run(project, &spec(), Stale::default()).messages().to_vec()
}

#[track_caller]
fn assert_only(faults: &[String], parts: &[&str]) {
    assert_eq!(faults.len(), 1, "for {parts:?}: {faults:#?}");
    assert_says(&faults[0], parts);
}

/// The action's `update` is on line 5.
#[track_caller]
fn assert_update_is_reported(target: &str, update: &str, why: &str) {
    let project = backend(&format!("- target: {target}\n  update: {update}")).unwrap();
    assert_only(&faults(&project), &["vendor.yaml:5: ", why]);
}

#[test]
fn a_key_in_the_wrong_place() {
    let rule = "{ x-fields: { seed: { support: ignored } } }";
    for (target, update, why) in [
        ("$.paths['/chat/completions']", rule, "add the method"),
        ("$", rule, "it belongs on an operation"),
        (REQUEST, rule, "`x-fields` has no effect on a schema"),
        (REQUEST, "{ x-secret: true }", "it belongs on a property"),
        (REQUEST, "{ top_k: { type: integer } }", "goes under `properties`"),
        (REQUEST, "{ format: { type: string } }", "goes under `properties`"),
        (REQUEST, "{ properties: { top_k: { tpye: integer } } }", "did you mean `type`?"),
        (REQUEST, "{ properties: { top_k: { type: integer, required: true } } }", "must be a list"),
        (REQUEST, "{ properties: { a: { properties: { name: {} }, required: [nmae] } } }", "mean `name`?"),
        (CHAT, "{ fields: {} }", "did you mean `x-fields`?"),
        (CHAT, "{ x-backend: { title: V } }", "it belongs on the document's root"),
        ("$.servers[0]", "{ uri: /v2 }", "did you mean `url`?"),
    ] {
        assert_update_is_reported(target, update, why);
    }
    let beside = backend("- target: $.servers[0]\n  update: { url: /v2 }\n  x-route: /a").unwrap();
    assert_only(&faults(&beside), &["vendor.yaml:6: ", "indent it under `update`"]);
    let misspelt = backend("extends: plain").unwrap();
    assert_only(&faults(&misspelt), &["vendor.yaml:4: ", "did you mean `x-extends`?"]);
}

#[test]
fn a_value_or_a_pointer_that_the_schema_lacks() {
    for (update, why) in [
        ("x-fields: { 'input[].type': { values: { txet: link } } }", "did you mean `text`?"),
        ("x-fields: { 'input[].type': { support: refused, except: [lnik] } }", "did you mean `link`?"),
        ("x-rules: [{ path: n, support: refused, only: ['2'] }]", "does not allow \"2\""),
        ("x-fields: { seed: { default: true } }", "does not allow true"),
        ("x-fields: { seed: { support: ignored, changes-meaning: true } }", "needs `values`"),
        ("x-fields: { seed: { only: [1] } }", "`support`, which is not given"),
        ("x-fields: { seed: {} }", "does nothing"),
        ("x-fields: { seed: { rename: seed } }", "its name already"),
        ("x-rules: [{ path: 'input[type=txet].a', leave-out: true }]", "did you mean `text`?"),
        ("x-rules: [{ path: sede, omit-empty: true }]", "did you mean `seed`?"),
        ("x-reply: { /txet: /answer }", "did you mean `text`?"),
        ("x-reply: { /text: /endign }", "did you mean `ending`?"),
        ("x-reply: { /ending: { from: /why, values: { limit: lenght } } }", "did you mean `length`?"),
        ("x-reply: { /ending: { from: /why, values: { limit: true } } }", "does not allow true"),
        ("x-reply: { /text: { from: /when, decode: time } }", "does not allow 1"),
        ("x-reply: { /text/*/a: /text/*/b }", "there is no field `*`"),
        ("x-route: '/chat/{id}'", "neither a parameter"),
        ("x-stream-ends: [done]", "the operation has none"),
    ] {
        assert_update_is_reported(CHAT, &format!("{{ {update} }}"), why);
    }
}

#[test]
fn a_rule_may_name_what_only_the_backend_has() {
    let update = "{ x-rules: [{ path: 'input[type=text].cache', leave-out: true }], \
                  x-reply: { /text: /answer, /error: /fault } }";
    assert_eq!(faults(&backend(&format!("- {{ target: {CHAT}, update: {update} }}")).unwrap()), [""; 0]);
}

#[test]
fn an_edit_that_only_the_export_shows_must_say_so() {
    for (target, change, why) in [
        (&*format!("{REQUEST}.properties.seed"), "remove: true", "`support: refused`"),
        (&format!("{REQUEST}.properties.n"), "update: { maximum: 1 }", "checks no limits"),
        (&format!("{REQUEST}.properties.n"), "update: { default: 1 }", "in `x-fields`"),
        (&format!("{REQUEST}.properties.n"), "update: { x-secret: true }", "`x-secret` does not reach"),
        (&format!("{REQUEST}.required"), "update: [seed]", "cannot make a shared type require"),
        ("$.components.schemas.Answer.properties.ending.enum[1]", "remove: true", "keeps the value"),
        ("$.components.schemas", "update: { Anwser: { type: object } }", "serves uses `Anwser`"),
        (CHAT, "update: { parameters: [{ in: header, name: X-A }] }", "`x-headers`"),
        (CHAT, "update: { x-repeatable: true }", "the same on every backend"),
        ("$.servers", "update: [{ url: /v2 }]", "only `servers[0]`"),
    ] {
        let action = format!("- target: {target}\n  {change}");
        assert_only(&faults(&backend(&action).unwrap()), &["vendor.yaml:", why, "`x-export-only: true`"]);
        assert_eq!(faults(&backend(&format!("{action}\n  x-export-only: true")).unwrap()), [""; 0]);
    }
}

#[test]
fn a_limit_on_an_inherited_field_is_blamed_on_the_action_that_sets_it() {
    let mut spec = spec();
    let schemas = &mut spec["components"]["schemas"];
    schemas["Base"] = schemas["CreateChatCompletionRequest"].take();
    schemas["CreateChatCompletionRequest"] = json!({ "allOf": [{ "$ref": "#/components/schemas/Base" }] });
    let adding =
        |property| format!("- {{ target: {REQUEST}, update: {{ properties: {{ {property} }} }} }}\n");
    let (own, inherited) = (adding("top_k: { type: integer, maximum: 9 }"), adding("n: { maximum: 1 }"));
    for (actions, place) in
        [([&*own, &inherited], "vendor.yaml:5: "), ([&inherited, &own], "vendor.yaml:4: ")]
    {
        let stale = run(&backend(&actions.concat()).unwrap(), &spec, Stale::default());
        assert_only(stale.messages(), &[place, "`maximum`"]);
    }
}

#[test]
fn the_manual_says_which_facts_the_client_ignores() {
    let action =
        "- { description: 'Documented: one.', target: $.info, update: { title: V }, x-export-only: true }";
    assert_eq!(
        own("vendor.yaml", action).unwrap().notes(),
        ["Documented: one. Only the exported spec reflects this."]
    );
}

#[test]
fn an_action_that_changes_nothing() {
    let repeated = "- { target: $.components.schemas.Answer.properties.ending.enum, update: [stop] }";
    assert_only(&faults(&backend(repeated).unwrap()), &["vendor.yaml:4: ", "already says this"]);
    assert_only(&faults(&with_common("errata.yaml", repeated)), &["errata.yaml:3: ", "already says this"]);
    let remark = "- { description: A fact., target: $, update: {} }";
    assert_eq!(faults(&with_common("errata.yaml", remark)), [""; 0]);

    let routed = format!("- {{ target: {CHAT}, update: {{ x-route: /a }} }}\n");
    let unserved = "- { target: $, update: { x-backend: { lacks: [/chat] } } }";
    for later in [&routed.replace("/a", "/b"), unserved] {
        assert_only(
            &faults(&backend(&(routed.clone() + later)).unwrap()),
            &["vendor.yaml:4: ", "changes nothing"],
        );
    }
}

#[test]
fn a_description_starts_with_its_evidence() {
    let actions = "- { description: 'Recorded: a name.', target: $, update: { x-backend: { name: vendor } } }\n\
                   - { description: 'Seen: a fact.', target: $, update: {} }\n\
                   - { target: '$.servers[0]', update: { url: /v2 } }";
    let faults = faults(&project([own("vendor.yaml", actions).unwrap()]));
    assert_only(&faults[..1], &["vendor.yaml:4: ", "its evidence"]);
    assert_only(&faults[1..], &["vendor.yaml:5: ", "its evidence"]);
}

#[test]
fn the_action_that_removes_too_much_is_the_one_blamed() {
    let later = format!("- {{ target: {CHAT}, update: {{ x-route: /a }} }}");
    let removing = |filter: &str| {
        faults(&backend(&format!("- {{ target: \"$.paths.*[?{filter}]\", remove: true }}\n{later}")).unwrap())
    };
    let filter = "@.operationId != 'createChatCompletion' || @.operationId != 'listModels'";
    assert_only(&removing(filter), &["vendor.yaml:4: ", "write `&&` for `||`"]);
    assert_eq!(removing(&filter.replace("||", "&&")), [""; 0]);
    assert_only(&removing("@.requestBody"), &["vendor.yaml:5: ", "the action at vendor.yaml:4 removed it"]);
}

#[test]
fn a_pinned_name_may_not_push_another_type_aside() {
    let pinned = |entries: &str| {
        faults(&with_common(
            "more.yaml",
            &format!("- target: $\n  update:\n    x-rust:\n      types: {entries}"),
        ))
    };
    assert_only(
        &pinned("{ Answer: Model }"),
        &["more.yaml:6: ", "would become `ModelValue`", "The two differ"],
    );
    assert_only(&pinned("{ Model: Client }"), &["more.yaml:6: ", "`Client` is reserved"]);
    assert_eq!(pinned("{ Answer: Model, Model: Engine }"), [""; 0]);
}

#[test]
fn two_enums_become_one_when_both_are_pinned() {
    let tier = "- { target: $.components.schemas.Model.properties, update: { tier: { enum: [a, b] } } }";
    let pinned = |entries: &str| {
        let names = format!("- {{ target: $, update: {{ x-rust: {{ types: {{ {entries} }} }} }} }}");
        with_common("more.yaml", &format!("{tier}\n{names}"))
    };
    assert_only(&faults(&pinned("Model.tier: AnswerEnding")), &["add `Answer.ending: AnswerEnding`"]);
    let model = api(&pinned("Model.tier: AnswerEnding, Answer.ending: AnswerEnding"), &spec()).unwrap().model;
    let words = ["stop", "length", "a", "b"].map(str::to_owned);
    assert_eq!(model.definitions["AnswerEnding"].shape, crate::model::Shape::Words(words.into()));
}

#[test]
fn a_name_that_the_sdk_has() {
    let facts = |facts: &str| format!("{{ x-backend: {{ {facts} }} }}");
    assert_update_is_reported(
        "$",
        &facts("settings: { timeout: { about: a } }"),
        "already has a method `timeout`",
    );
    assert_update_is_reported("$", &facts("rust-name: Client"), "needs the name `Client`");
    assert_update_is_reported("$", &facts("aliases: [plain]"), "as it names `plain`");
    assert_update_is_reported("$", &facts("aliases: [Pl-ain]"), "as it names `plain`");
    assert_update_is_reported(
        "$.paths",
        "{ /a: { get: { operationId: tryAs } } }",
        "already has a method `try_as`",
    );
    let named = own("vendor.yaml", &format!("- {{ target: $, update: {} }}", facts("name: inference")));
    assert_fails(api(&project([named.unwrap()]), &spec()), &["vendor.yaml:3: ", "`inference` is taken"]);
    let accessor = "- { target: $, update: { x-rust: { methods: { listModels: builder.list } } } }";
    assert_only(&faults(&with_common("more.yaml", accessor)), &["more.yaml:3: ", "method `builder`"]);
}

#[test]
fn what_cannot_be_read_has_the_line_of_its_key() {
    let actions =
        format!("- target: {CHAT}\n  update:\n    x-rules:\n    - {{ path: n, as-list: true }}\n    - ");
    for rule in ["{ path: seed, renmae: a }", "{ path: seed }"] {
        assert_fails(backend(&format!("{actions}{rule}")), &["vendor.yaml:8: action 2"]);
    }
    let json = "{\"overlay\": \"1.1.0\",\n\"actions\": [\n{\"target\": \"info[\", \"remove\": true}]}";
    assert_fails(Overlay::at(Place::file("a.json", json.to_owned()), &yaml(json)), &["a.json:3: action 1"]);
}

#[test]
fn without_the_old_spec_only_a_slip_or_a_rust_name_is_suggested() {
    for (target, advice) in [
        (
            "$.components.schemas.ChatRequest",
            "Rust name of what the spec calls `CreateChatCompletionRequest`",
        ),
        ("$.components.schemas.Answer.required[?@ == 'texts']", "If upstream removed this"),
        ("$.paths['/modules']", "If upstream removed this"),
        ("$.paths['/modles']", "the likely new target is `$.paths['/models']`"),
    ] {
        let project = backend(&format!("- {{ target: \"{target}\", remove: true }}")).unwrap();
        assert_only(&faults(&project), &["vendor.yaml:4: ", advice]);
    }
}

#[test]
fn with_the_old_spec_only_a_new_name_is_suggested() {
    let schemas = "- { target: $.components.schemas, update: { NAME: { type: object } } }";
    let old = spec_with(&schemas.replace("NAME", "Answers"));
    let project = with_common(
        "more.yaml",
        "- { target: $.components.schemas.Answers, update: { nullable: true } }\n\
         - { target: $, update: { x-rust: { roots: { core: { received: [Answers] } } } } }",
    );
    let updated = |new: &Value| run(&project, new, Stale::since(Arc::new(old.clone())));

    let mut stale = updated(&spec());
    for message in stale.messages() {
        assert!(message.contains("upstream removed this") && !message.contains("Answer`"), "{message}");
    }
    let keys = stale.unmatched_keys();
    assert_eq!(keys, ["more.yaml: $.components.schemas.Answers", "more.yaml: x-rust.roots Answers"]);
    stale.excuse(&keys[..1]);
    assert_only(stale.messages(), &["more.yaml:4: "]);

    let renamed = updated(&spec_with(&schemas.replace("NAME", "AnswerSet")));
    assert_says(
        &renamed.messages().join("\n"),
        &["`$.components.schemas.AnswerSet`", "and added `AnswerSet`"],
    );
}

#[test]
fn what_cannot_be_generated_is_reported_at_its_own_line() {
    let own_path = |operation: &str| format!("{{ /own: {{ post: {operation} }} }}");
    let csv = "{ operationId: own, requestBody: { content: { text/csv: {} } } }";
    let inline =
        "{ operationId: own, responses: { '200': { content: { application/json: { schema: 7 } } } } }";
    for (target, update, why) in [
        (REQUEST, "{ properties: { top_k: { type: int } } }".to_owned(), "`int` is not a JSON Schema type"),
        (
            REQUEST,
            "{ properties: { a: { items: { properties: { b: 7 } } } } }".to_owned(),
            "must be an object",
        ),
        (
            REQUEST,
            "{ properties: { a: { $ref: '#/components/schemas/Nope' } } }".to_owned(),
            "no schema `Nope`",
        ),
        ("$.paths", own_path("{ summary: a }"), "has no `operationId`"),
        ("$.paths", own_path(csv), "text/csv is not supported"),
        ("$.paths", own_path(inline), "must be an object"),
        ("$.paths", own_path("{ operationId: listModels }"), "the same operationId"),
        ("$.paths", own_path("{ operationId: own, x-shared: true }"), "needs an `x-rust-name`"),
        ("$", "{ x-rust: { families: { chat: 'a b' } } }".to_owned(), "cannot name a cargo feature"),
    ] {
        let later = format!("- {{ target: {REQUEST}.properties, update: {{ fine: {{ type: string }} }} }}");
        let project = backend(&format!("- target: {target}\n  update: {update}\n{later}")).unwrap();
        assert_fails(project.api(&spec(), &mut Stale::default()), &["vendor.yaml:5: ", why]);
    }
}
