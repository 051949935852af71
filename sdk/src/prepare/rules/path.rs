//! Walks a request body along a path such as `messages[role=assistant].content`.

use crate::prepare::json::{Json, Object};

/// Calls `visit` with each object that holds, or could hold, the path's last step, and with that step. With `create`,
/// objects that are missing on the way are made.
pub fn parents(object: &mut Object, path: &str, create: bool, visit: &mut dyn FnMut(&mut Object, &str)) {
    let Some((step, rest)) = path.split_once('.') else { return visit(object, path) };
    let (key, filter) = split_step(step);
    if let Some(filter) = filter {
        return selected(object, key, filter).for_each(|element| parents(element, rest, create, visit));
    }
    if create && object.get(key).is_none() {
        object.insert(key, Json::Object(Object::default()));
    }
    if let Some(child) = object.get_mut(key).and_then(Json::object) {
        parents(child, rest, create, visit);
    }
}

/// A step's key, and what stands in its brackets.
pub fn split_step(step: &str) -> (&str, Option<&str>) {
    step.split_once('[').map_or((step, None), |(key, filter)| (key, Some(filter.trim_end_matches(']'))))
}

/// The objects in the list under `key` that a filter selects.
pub fn selected<'a>(
    parent: &'a mut Object,
    key: &str,
    filter: &'a str,
) -> impl Iterator<Item = &'a mut Object> {
    let elements = parent.get_mut(key).and_then(Json::list).into_iter().flatten().enumerate();
    elements.filter_map(move |(index, element)| element.object().filter(|it| passes(it, index, filter)))
}

/// A filter is empty, `0` for the first element, or `key=value`.
pub fn passes(element: &Object, index: usize, filter: &str) -> bool {
    match filter.split_once('=') {
        Some((key, value)) => element.text(key).is_some_and(|it| it == value),
        None => filter.is_empty() || index == 0,
    }
}

/// The value at a path without brackets.
pub fn value<'a>(object: &'a mut Object, path: &str) -> Option<&'a mut Json> {
    match path.split_once('.') {
        Some((key, rest)) => value(object.get_mut(key)?.object()?, rest),
        None => object.get_mut(path),
    }
}
