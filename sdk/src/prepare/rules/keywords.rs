//! Takes keywords out of a JSON schema. A property that only has a keyword's name stays.

use crate::prepare::json::Json;

/// The keywords that hold a schema or a list of them, and those that hold schemas by name.
const OF_SCHEMAS: [&str; 12] = [
    "additionalProperties",
    "allOf",
    "anyOf",
    "contains",
    "else",
    "if",
    "items",
    "not",
    "oneOf",
    "prefixItems",
    "propertyNames",
    "then",
];
const OF_NAMED_SCHEMAS: [&str; 4] = ["$defs", "definitions", "patternProperties", "properties"];

pub fn remove(schema: &mut Json, refused: &[&str], on_removal: &mut dyn FnMut(&str)) {
    let mut waiting = vec![schema];
    while let Some(schema) = waiting.pop() {
        if schema.list().is_some() {
            waiting.extend(schema.list().into_iter().flatten());
            continue;
        }
        let Some(keywords) = schema.object() else { continue };
        keywords.retain(|keyword, _| {
            let is_refused = refused.contains(&keyword);
            if is_refused {
                on_removal(keyword);
            }
            !is_refused
        });
        for (keyword, value) in keywords.iter_mut() {
            if OF_SCHEMAS.contains(&keyword) {
                waiting.push(value);
            } else if OF_NAMED_SCHEMAS.contains(&keyword) {
                waiting
                    .extend(value.object().into_iter().flat_map(|named| named.iter_mut()).map(|(_, it)| it));
            }
        }
    }
}
