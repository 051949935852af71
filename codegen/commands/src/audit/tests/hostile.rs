//! No document makes an audit panic or loop.

use super::*;
use crate::node::Node;

fn failure(vendor: &Value) -> String {
    format!("{:#}", try_audit(overlay("").unwrap(), vendor, None).err().unwrap())
}

#[test]
fn what_is_no_document_or_about_something_else_is_an_error() {
    for other in [json!(null), json!([]), json!("text"), json!({ "swagger": "2.0", "paths": [] })] {
        assert_says(&failure(&other), &["it has no `paths`"]);
    }
    assert_says(
        &failure(&vendor(json!({ "/plants": { "get": {} } }))),
        &["none of its 1 operations", "--prefix"],
    );
}

#[test]
fn references_may_go_round() {
    let mut vendor = vendor(yaml(
        "
        /v1/speech: { $ref: '#/paths/~1v1~1speech' }
        /v1/files: { get: { parameters: [{ $ref: '#/A' }] }, post: { requestBody: { $ref: '#/A' } } }
        /v1/chat/completions:
          post: { requestBody: { content: { application/json: { schema: { $ref: '#/Request' } } } } }",
    ));
    vendor["A"] = json!({ "$ref": "#/B" });
    vendor["B"] = json!({ "$ref": "#/A" });
    vendor["List"] = json!({ "type": "array", "items": { "$ref": "#/List" } });
    vendor["Request"] = yaml(
        "
        allOf: [{ $ref: '#/Request' }, { $ref: '#' }]
        oneOf: [{ $ref: '#/Request' }]
        properties:
          { model: { $ref: '#/A' }, messages: {}, seed: {}, stop: {}, effort: {}, stream: {},
            nest: { $ref: '#/List' }, again: { $ref: '#/Request' } }",
    );
    let ours = "- target: $.components.schemas
  update:
    List: { type: array, items: { $ref: '#/components/schemas/List' } }
    ChatRequest:
      properties:
        nest: { $ref: '#/components/schemas/List' }
        again: { $ref: '#/components/schemas/ChatRequest' }";
    assert_eq!(open(&audit(ours, &vendor)), ["paging listFiles"]);
}

fn pointers(node: &Node) -> Vec<String> {
    let children = node.entries().into_iter().map(|(_, it)| it).chain(node.elements());
    children.flat_map(|it| pointers(&it)).chain([node.pointer.clone()]).collect()
}

#[test]
fn any_value_may_have_the_wrong_shape() {
    let swagger = yaml(
        "
        swagger: '2.0'
        basePath: /v1
        consumes: [application/json]
        paths:
          /speech: { post: { parameters: [{ in: body, schema: { properties: { pace: {} } } }] } }
          /files:
            post:
              parameters: [{ in: formData, name: file }]
              responses: { '200': { schema: { type: object } } }",
    );
    let ours = spec();
    let mut patched = ours.clone();
    patched["x-backend"] = json!({ "name": "acme" });
    let mut audited = 0;
    for whole in [&ours, &swagger] {
        for pointer in pointers(&Node::root(whole)) {
            for wrong in
                [json!(null), json!("é{#/"), json!([7, [], {}]), json!({ "$ref": format!("#{pointer}") })]
            {
                let mut vendor = whole.clone();
                *vendor.pointer_mut(&pointer).unwrap() = wrong;
                let documents = Documents { common: &ours, patched: &patched, vendor: &vendor };
                let Ok(audit) = Audit::run(documents, None) else { continue };
                assert_says(&audit.report(true), &["Open: "]);
                if let Some(draft) = audit.draft() {
                    Overlay::new("draft.yaml", &yaml(&draft)).unwrap();
                }
                audited += 1;
            }
        }
    }
    assert!(audited > 500, "{audited}");
}

#[test]
fn a_report_has_no_control_characters_of_the_vendors() {
    let report = audit("", &chat_with(r#"{ "a\u001b[2J\nb": {} }"#)).report(false);
    assert_says(&report, &["extra chat request.a\u{fffd}[2J\u{fffd}b\n"]);
}
