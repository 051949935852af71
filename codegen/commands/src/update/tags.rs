//! Finds the inline union members whose tag has gained values. Such a member is named after its tag.

use std::collections::BTreeMap;

use openai_dialects_codegen::model::{FIRST_TAG, TAG_KEYS};
use openai_dialects_codegen::source::document::{elements, referenced_schema};
use serde_json::Value;

use crate::matcher::changed_places;

/// The tag that each such member had, by its pointer in `new`. `old` has had its own patch.
pub fn first_tags(old: &Value, new: &Value) -> BTreeMap<String, String> {
    let mut found = BTreeMap::new();
    for place in changed_places(old, new) {
        for list in ["oneOf", "anyOf"] {
            let had = members(place.old.value).filter_map(|it| naming_tag(old, it));
            let is_lost = |tag: &&str| members(place.new.value).all(|it| naming_tag(new, it) != Some(tag));
            for tag in had.filter(is_lost) {
                let has_tag =
                    |member: &Value| TAG_KEYS.iter().any(|key| values(new, member, key).contains(&tag));
                if let Some(index) = elements(&place.new.value[list]).iter().position(has_tag) {
                    found
                        .entry(format!("{}/{list}/{index}", place.new.pointer))
                        .or_insert_with(|| tag.to_owned());
                }
            }
        }
    }
    found
}

fn members(union: &Value) -> impl Iterator<Item = &Value> {
    elements(&union["oneOf"]).iter().chain(elements(&union["anyOf"]))
}

fn naming_tag<'a>(spec: &'a Value, member: &'a Value) -> Option<&'a str> {
    let only_value = |key: &&str| match values(spec, member, key)[..] {
        [only] => Some(only),
        _ => None,
    };
    member[FIRST_TAG].as_str().or_else(|| TAG_KEYS.iter().find_map(only_value))
}

/// The strings that one of a member's properties allows.
fn values<'a>(spec: &'a Value, member: &'a Value, key: &str) -> Vec<&'a str> {
    let property = &member["properties"][key];
    let schema = referenced_schema(property).map_or(property, |name| &spec["components"]["schemas"][name]);
    elements(&schema["enum"]).iter().chain(schema.get("const")).filter_map(Value::as_str).collect()
}
