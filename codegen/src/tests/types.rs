//! What decides a type and its name.

use super::*;
use crate::declare::refine::Kind;

fn field_type(api: &Api, name: &str, wire: &str) -> String {
    let Kind::Struct(record) = &api.shared.items[name].kind else { panic!("{name} is no struct") };
    let field = record.fields.iter().find(|it| it.field.wire == wire).unwrap();
    crate::emit::spell(quote::ToTokens::to_token_stream(&field.slot.ty))
}

#[test]
fn a_vendors_overlay_does_not_alter_a_shared_field() {
    assert_eq!(field_type(&api(&with_acme(), &spec()).unwrap(), "Error", "param"), "String");
}

#[test]
fn a_shared_field_does_not_reach_a_type_that_includes_its_schema() {
    let spec = spec_with(
        r##"- target: $.components.schemas.Answer.properties
  update:
    plain: { $ref: "#/components/schemas/Model" }
    rated: { allOf: [{ $ref: "#/components/schemas/Model" }, { properties: { stars: { type: integer } } }] }"##,
    );
    let sharing = "- { target: $.components.schemas.Model.properties.owner, update: { type: integer, x-shared: true } }";
    let api = api(&with_vendor(sharing).unwrap(), &spec).unwrap();
    assert_eq!(field_type(&api, "Model", "owner"), "Option<i64>");
    assert_eq!(field_type(&api, "AnswerRated", "owner"), "Option<String>");
}

#[test]
fn an_optional_reply_requires_only_its_payload() {
    let spec = spec_with(
        "- { target: $, update: { x-rust: { optional-replies: [createChatCompletion] } } }
- { target: $.components.schemas.Answer.properties.text, update: { x-payload: required } }",
    );
    let api = api(&project([]), &spec).unwrap();
    for (name, wire, ty) in [
        ("Answer", "text", "String"),
        ("Answer", "ending", "Option<AnswerEnding>"),
        ("ChatRequest", "model", "String"),
        ("Model", "id", "String"),
    ] {
        assert_eq!(field_type(&api, name, wire), ty);
    }
}

#[test]
fn the_same_input_gives_the_same_bytes() {
    let generate = || with_acme().generate(&spec(), &mut Stale::default()).unwrap();
    assert_eq!(generate(), generate());
}

#[test]
fn moving_schemas_and_paths_changes_nothing() {
    let mut moved = spec();
    for pointer in ["/paths", "/components/schemas"] {
        let entries = moved.pointer_mut(pointer).unwrap();
        *entries = entries.as_object().unwrap().clone().into_iter().rev().collect();
    }
    let generate = |spec| with_acme().generate(spec, &mut Stale::default()).unwrap();
    assert_eq!(generate(&moved), generate(&spec()));
}

#[test]
fn a_union_that_cannot_be_decided_fails() {
    let spec = spec_with(
        "- target: $.components.schemas.Part.oneOf
  update: [{ properties: { id: { type: string } } }, { properties: { id: { type: integer } } }]",
    );
    assert_fails(api(&project([]), &spec), &["in `Part`", "nothing tells the members Id and OtherId apart"]);
}

#[test]
fn words_and_fields_that_differ_only_in_case_get_names_of_their_own() {
    let spec = spec_with(
        "- { target: $.components.schemas.Answer.properties.ending.enum, update: [STOP, Stop, '', '*', '1'] }
- { target: $.components.schemas.Model.properties, update: { ID: { type: integer }, type: { type: string } } }",
    );
    let api = api(&project([]), &spec).unwrap();
    assert_says(
        &Surface::of(&api).to_string(),
        &["Stop\t\"stop\"", "StopOther\t\"STOP\"", "StopOtherOther\t\"Stop\""],
    );
    assert_eq!(field_type(&api, "Model", "id"), "String");
    assert_eq!(field_type(&api, "Model", "ID"), "Option<i64>");
}

#[test]
fn sites_that_no_longer_share_a_shape_are_reported_and_kept_apart() {
    let spec = spec_with("- { target: $, update: { x-rust: { types: { Answer: Thing, Model: Thing } } } }");
    let mut stale = Stale::default();
    let api = project([]).api(&spec, &mut stale).unwrap();
    assert_fails(stale.deny(), &["Answer and Model are both named `Thing`"]);
    assert_eq!(field_type(&api, "ModelOwnList", "data"), "Vec<ModelOwn>");
}

#[test]
fn an_operation_that_cannot_be_read_is_reported_and_left_out() {
    let spec = spec_with("- { target: $.components.schemas.Model, remove: true }");
    let mut stale = Stale::default();
    let api = project([]).api(&spec, &mut stale).unwrap();
    assert_fails(stale.deny(), &["in GET /models", "there is no schema `Model`"]);
    assert_eq!(Vec::from_iter(api.model.operations.keys()), ["createChatCompletion", "startChat"]);
}

#[test]
fn an_empty_schema_keeps_a_field_that_upstream_lacks() {
    let mut keeping = project([]);
    keeping
        .common
        .push(overlay("- { target: $.components.schemas.Model.properties, update: { owner: {} } }").unwrap());
    assert_eq!(surface(&keeping, &spec()), surface(&project([]), &spec()));
    let without = spec_with("- { target: $.components.schemas.Model.properties.owner, remove: true }");
    assert_eq!(field_type(&api(&keeping, &without).unwrap(), "Model", "owner"), "Option<rt::Value>");
}

#[test]
fn one_inline_object_in_several_places_gives_one_type() {
    let added = |schemas: &str, field: &str, inner: &str| {
        format!(
            "- target: $.components.schemas[{schemas}].properties\n  \
             update: {{ {field}: {{ properties: {{ queue: {{ properties: {{ wait: {{ type: {inner} }} }} }} }} }} }}\n"
        )
    };
    let types = |actions: &str, ending: &str| {
        let api = api(&with_vendor(actions).unwrap(), &spec()).unwrap();
        let names = api.backends[1].0.own.definitions.keys();
        names.filter(|it| it.ends_with(ending)).cloned().collect::<Vec<_>>()
    };
    assert_eq!(types(&added("'Answer', 'Error', 'Model'", "time_info", "number"), "TimeInfo"), ["TimeInfo"]);
    assert_eq!(types(&added("'Answer', 'Model'", "part", "number"), "Part"), ["AnswerPart"]);
    let unlike = added("'Answer'", "time_info", "number") + &added("'Model'", "time_info", "string");
    assert_eq!(types(&unlike, "TimeInfo"), ["AnswerTimeInfo", "ModelTimeInfo"]);
}
