//! Takes keywords out of a JSON schema, or says them in another way. A property that only has a keyword's name stays.

use super::named_types::spell_out_refs;
use crate::prepare::inline_refs::{DEFINITIONS, OF_NAMED_SCHEMAS, OF_SCHEMAS, inline_refs};
use crate::prepare::json::{Json, Object};

pub fn remove(schema: &mut Json, refused: &[&str], on_removal: &mut dyn FnMut(&str)) {
    for_each(schema, &mut |keywords| {
        keywords.retain(|keyword, _| {
            let is_refused = refused.contains(&keyword);
            if is_refused {
                on_removal(keyword);
            }
            !is_refused
        });
    });
}

/// Replaces references, and writes `oneOf` as `anyOf` and `const` as an `enum` of one value.
pub fn make_plain(schema: &mut Json) {
    let text = schema.to_bytes();
    let mentions = |keyword: &str| memchr::memmem::find(&text, keyword.as_bytes()).is_some();
    if mentions("$ref")
        && let Ok(mut parsed) = serde_json::from_slice(&text)
    {
        inline_refs(&mut parsed);
        spell_out_refs(&mut parsed);
        *schema = Json::from(&parsed);
    }
    if mentions("oneOf") || mentions("const") {
        for_each(schema, &mut |keywords| {
            if keywords.get("anyOf").is_none()
                && let Some(members) = keywords.remove("oneOf")
            {
                keywords.insert("anyOf", members);
            }
            if let Some(value) = keywords.remove("const") {
                keywords.insert("enum", Json::List(vec![value]));
            }
        });
    }
}

/// Visits a schema and then each schema in it.
fn for_each(schema: &mut Json, visit: &mut dyn FnMut(&mut Object)) {
    let mut waiting = vec![schema];
    while let Some(schema) = waiting.pop() {
        if schema.list().is_some() {
            waiting.extend(schema.list().into_iter().flatten());
            continue;
        }
        let Some(keywords) = schema.object() else { continue };
        visit(keywords);
        for (keyword, value) in keywords.iter_mut() {
            if OF_SCHEMAS.contains(&keyword) {
                waiting.push(value);
            } else if OF_NAMED_SCHEMAS.contains(&keyword) || DEFINITIONS.contains(&keyword) {
                waiting
                    .extend(value.object().into_iter().flat_map(|named| named.iter_mut()).map(|(_, it)| it));
            }
        }
    }
}
