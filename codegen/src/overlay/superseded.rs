//! `x-backend.superseded`: a stored overlay still loads when the one that it extends has lost what it names.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::source::{Origins, Stale};

/// A change to something superseded is skipped with a warning, and a reference to it leads to its successor.
pub fn pass_over(
    document: &mut Value,
    successors: &BTreeMap<String, String>,
    origins: &Origins,
    stale: &mut Stale,
) {
    for (old, new) in successors {
        // An `update` further out leaves such a change behind as a part of an operation.
        if let Some(item) = document["paths"].get_mut(old).and_then(Value::as_object_mut) {
            let count = item.len();
            item.retain(|_, operation| !operation.is_object() || operation.get("responses").is_some());
            if item.len() < count {
                let place = origins.place(&["paths", old]);
                stale.unmatched(place.key(old.clone()), place.says(format!("there is no `{old}`")));
            }
        }
        let schemas = &mut document["components"]["schemas"];
        if schemas.get(new).is_some() && schemas.get(old).is_none() {
            schemas[old] = json!({ "$ref": format!("#/components/schemas/{new}") });
        }
    }
    stale.only_warn(|key| {
        let (_file, entry) = key.split_once(": ")?;
        let mut names = entry.split(|it: char| !it.is_alphanumeric() && !"_-/#".contains(it));
        let (old, new) = names.find_map(|name| successors.get_key_value(name))?;
        Some(format!("`{new}` has replaced `{old}`"))
    });
}
