//! Takes keywords out of a JSON schema. A property that only has a keyword's name stays.

use crate::prepare::inline_refs::{DEFINITIONS, OF_NAMED_SCHEMAS, OF_SCHEMAS};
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
