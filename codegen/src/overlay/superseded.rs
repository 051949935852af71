//! `x-backend.superseded`: a stored overlay still loads when the one that it extends has lost what it names.

use serde_json::{Value, json};
use serde_json_path::JsonPath;

use crate::language::extensions::Backend;
use crate::source::{Origins, Stale, document};

/// A change to something superseded is skipped with a warning, and a reference to it leads to its successor.
pub fn pass_over(document: &mut Value, facts: &Backend, origins: &Origins, stale: &mut Stale) {
    for (old, new) in &facts.superseded {
        // An `update` further out leaves such a change behind as a part of an operation.
        if let Some(item) = document["paths"].get_mut(old).and_then(Value::as_object_mut) {
            let count = item.len();
            item.retain(|_, it| !it.is_object() || it.get("operationId").and(it.get("responses")).is_some());
            if item.len() < count {
                let place = origins.place(&["paths", old]);
                stale.unmatched(place.key(old.clone()), place.says(format!("there is no `{old}`")));
            }
        }
        let schemas = &mut document["components"]["schemas"];
        if schemas.get(new).is_some() {
            let successor = json!({ "$ref": format!("#/components/schemas/{new}") });
            match &mut schemas[old] {
                Value::Object(additions) => _ = additions.entry("allOf").or_insert(json!([successor])),
                absent => *absent = successor,
            }
        }
    }
    stale.only_warn(|key| facts.succession(key));
}

/// What a `copy` of something superseded gives. The copy of an operation is the backend's own.
pub fn copy_of_successor(source: &JsonPath, document: &Value) -> Option<Value> {
    let mut copy = document::entries(&document["x-backend"]["superseded"]).find_map(|(old, new)| {
        let source: JsonPath = source.to_string().replace(old, new.as_str()?).parse().ok()?;
        source.query(document).exactly_one().ok().cloned()
    })?;
    if let Value::Object(operation) = if copy.get("post").is_some() { &mut copy["post"] } else { &mut copy } {
        operation.retain(|key, _| key != "x-shared" && key != "x-rust-name");
    }
    Some(copy)
}
