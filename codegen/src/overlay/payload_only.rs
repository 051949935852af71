//! `replies: payload-only`, which JSONPath cannot say because it does not follow references.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::source::document::{elements, entries, referenced_schema};

/// Drops every requirement from the schemas that replies reach, except tags and required payload.
pub fn require_only_payload(document: &mut Value) {
    let mut pending = Vec::new();
    let items =
        document.get_mut("paths").and_then(Value::as_object_mut).into_iter().flat_map(|it| it.values_mut());
    for operation in items.filter_map(Value::as_object_mut).flat_map(|it| it.values_mut()) {
        if let Some(responses) = operation.get_mut("responses") {
            loosen(responses, &BTreeSet::new(), &mut pending);
        }
    }
    let mut seen = BTreeSet::new();
    while let Some(name) = pending.pop() {
        let schema = document.pointer_mut("/components/schemas").and_then(|it| it.get_mut(&name));
        if let Some(schema) = schema.filter(|_| seen.insert(name)) {
            loosen(schema, &BTreeSet::new(), &mut pending);
        }
    }
}

fn loosen(node: &mut Value, kept_by_siblings: &BTreeSet<String>, references: &mut Vec<String>) {
    references.extend(referenced_schema(node).map(str::to_owned));
    let parts = [&*node].into_iter().chain(elements(&node["allOf"]));
    let mut kept = kept_by_siblings.clone();
    kept.extend(
        parts
            .flat_map(|part| entries(&part["properties"]))
            .filter(|(_, it)| it["x-payload"] == "required" || elements(&it["enum"]).len() == 1)
            .map(|(name, _)| name.to_owned()),
    );
    let none = BTreeSet::new();
    match node {
        Value::Array(items) => items.iter_mut().for_each(|it| loosen(it, &kept, references)),
        Value::Object(object) => {
            for (key, child) in object {
                match (key.as_str(), child) {
                    ("required", Value::Array(names)) => {
                        names.retain(|it| it.as_str().is_some_and(|it| kept.contains(it)))
                    }
                    ("allOf", child) => loosen(child, &kept, references),
                    (_, child) => loosen(child, &none, references),
                }
            }
        }
        _ => {}
    }
}
