//! Walks a request body along a path such as `messages[role=assistant].content`.

use serde_json::Value;

use crate::model::JsonObject;

/// Calls `visit` with each object that holds, or could hold, the path's last key. With `create`, objects that are
/// missing on the way are made.
pub fn parents(
    object: &mut JsonObject,
    path: &str,
    create: bool,
    visit: &mut dyn FnMut(&mut JsonObject, &str),
) {
    let Some((step, rest)) = path.split_once('.') else { return visit(object, path) };
    let (key, filter) = split_step(step);
    if create && filter.is_none() && !object.contains_key(key) {
        object.insert(key.to_owned(), JsonObject::new().into());
    }
    match (object.get_mut(key), filter) {
        (Some(Value::Object(child)), None) => parents(child, rest, create, visit),
        (Some(Value::Array(elements)), Some(filter)) => {
            let selected =
                elements.iter_mut().filter_map(Value::as_object_mut).filter(|it| passes(it, filter));
            selected.for_each(|element| parents(element, rest, create, visit));
        }
        _ => {}
    }
}

/// A step's key, and what stands in its brackets.
pub fn split_step(step: &str) -> (&str, Option<&str>) {
    step.split_once('[').map_or((step, None), |(key, filter)| (key, Some(filter.trim_end_matches(']'))))
}

pub fn passes(element: &JsonObject, filter: &str) -> bool {
    filter.split_once('=').is_none_or(|(key, value)| element.get(key).is_some_and(|it| it == value))
}
