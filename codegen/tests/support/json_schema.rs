//! Makes a spec fit for a JSON Schema validator. The SDK's tests use this too.

use serde_json::{Value, json};

/// The spec is OpenAPI 3.1, but still says `nullable` in places, and has `oneOf` lists whose members overlap.
pub fn into_json_schema(node: &mut Value) {
    match node {
        Value::Array(items) => items.iter_mut().for_each(into_json_schema),
        Value::Object(fields) => {
            fields
                .retain(|key, _| !["x-oaiMeta", "$recursiveAnchor", "$recursiveRef"].contains(&key.as_str()));
            fields.values_mut().for_each(into_json_schema);
            if let Some(members) = fields.remove("oneOf") {
                fields.insert("anyOf".to_owned(), members);
            }
            if fields.get("nullable") == Some(&json!(true)) {
                *node = json!({ "anyOf": [node.take(), { "type": "null" }] });
            }
        }
        _ => {}
    }
}
