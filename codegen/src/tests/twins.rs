//! A beta family on the stable one's types.

use super::*;

/// A beta of `/models`, whose element has these properties.
fn with_beta(properties: &str, twin: &str) -> Value {
    spec_with(&format!(
        "- target: $
  update:
    x-rust: {{ twins: {{ models-beta: {twin} }} }}
    paths:
      /models?beta=true:
        get:
          operationId: beta_listModels
          responses:
            '200':
              description: The models.
              content:
                application/json:
                  schema:
                    required: [data]
                    properties: {{ data: {{ type: array, items: {{ $ref: '#/components/schemas/Preview' }} }} }}
    components: {{ schemas: {{ Preview: {{ required: [id, lab], properties: {properties} }} }} }}"
    ))
}

const WIDENS: &str = "{ of: models, widens: true }";
const STRICT: &str = "{ of: models }";
const FEWER: &str = "{ id: { type: string } }";
const MORE: &str = "{ id: { type: string }, lab: { type: string } }";
const OTHER: &str = "{ id: { type: string }, owner: { type: integer } }";

#[test]
fn twins_are_found_by_name_and_then_by_place() {
    let cases = [
        (FEWER, WIDENS, false, None),
        (MORE, WIDENS, false, Some(false)),
        (FEWER, STRICT, false, None),
        (MORE, STRICT, true, None),
        (OTHER, STRICT, true, None),
    ];
    for (properties, twin, stays_apart, lab_is_required) in cases {
        let mut model = api(&project([]), &with_beta(properties, twin)).unwrap().model;
        let replies = ["listModels", "beta_listModels"].map(|id| &model.operations[id].reply);
        assert_eq!(replies[0] != replies[1], stays_apart, "{properties} {twin}");
        assert_eq!(model.definitions.contains_key("Preview"), stays_apart, "{properties} {twin}");
        assert_eq!(model.field_mut("Model", "lab").map(|it| it.required), lab_is_required);
    }
}

#[test]
fn a_field_of_two_types_is_reported() {
    assert_fails(
        api(&project([]), &with_beta(OTHER, WIDENS)).map(drop),
        &["`Preview.owner` has another type"],
    );
}

#[test]
fn a_tag_that_one_twin_widens_leaves_one_type() {
    for (stable, beta, preset) in
        [("[a]", "[a, b]", true), ("[a, b]", "[a]", false), ("[a, c]", "[a, b]", false)]
    {
        let tag = |values: &str| serde_json::json!({"type": "string", "enum": values.matches(char::is_alphabetic).collect::<Vec<_>>()});
        let mut spec = with_beta(MORE, WIDENS);
        spec["components"]["schemas"]["Model"]["properties"]["type"] = tag(stable);
        spec["components"]["schemas"]["Preview"]["properties"]["type"] = tag(beta);
        let mut model = api(&project([]), &spec).unwrap().model;
        assert!(!model.definitions.contains_key("Preview"), "{stable} {beta}");
        assert!(model.field_mut("Model", "lab").is_some(), "{stable} {beta}");

        let field = model.field_mut("Model", "type").unwrap().clone();
        assert_eq!((field.preset, field.default), (preset, preset.then(|| "a".into())), "{stable} {beta}");
        let Some(crate::model::Shape::Words(words)) = model.shape(&field.ty) else {
            panic!("{stable} {beta}")
        };
        assert!(words.iter().any(|it| it == "b"), "{stable} {beta}");
    }
}
