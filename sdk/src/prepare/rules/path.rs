//! Walks a request body along a path such as `messages[role=assistant].content`.

use crate::prepare::json::{Json, Object};

/// A key, and the elements to take if it holds a list.
#[derive(Clone, Copy)]
pub struct Step<'a> {
    pub key: &'a str,
    pub filter: Option<Filter<'a>>,
}

/// What stands in a step's brackets: nothing, `0`, or `key=word`.
#[derive(Clone, Copy)]
pub enum Filter<'a> {
    All,
    First,
    With(&'a str, &'a str),
}

impl<'a> Step<'a> {
    fn parse(step: &'a str) -> Self {
        let Some((key, filter)) = step.split_once('[') else { return Self { key: step, filter: None } };
        let filter = filter.trim_end_matches(']');
        let filter = match filter.split_once('=') {
            Some((key, word)) => Filter::With(key, word),
            None if filter.is_empty() => Filter::All,
            None => Filter::First,
        };
        Self { key, filter: Some(filter) }
    }
}

impl Filter<'_> {
    /// The element at this index of its list, if it is an object that passes.
    pub fn select(self, index: usize, element: &mut Json) -> Option<&mut Object> {
        let passes = match self {
            Self::All => true,
            Self::First => index == 0,
            Self::With(key, word) => element.has_word(key, word),
        };
        if passes { element.object() } else { None }
    }
}

/// Calls `visit` with each object that holds, or could hold, the path's last step, and with that step. With `create`,
/// objects that are missing on the way are made.
pub fn parents(object: &mut Object, path: &str, create: bool, visit: &mut dyn FnMut(&mut Object, Step)) {
    if path.contains('.') {
        walk(object, &Vec::from_iter(path.split('.').map(Step::parse)), create, visit);
    } else {
        visit(object, Step::parse(path));
    }
}

/// `false` if it is certain that the path leads to nothing that `matters`. That takes far less than walking a history.
/// Where the path ends in `[]`, an element matters by its `type`, if `by_type` says so.
pub fn may_find(object: &Object, path: &str, by_type: bool, matters: impl Fn(&mut Json) -> bool) -> bool {
    let Some(root) = path.find(['.', '[']).map(|end| &path[..end]) else { return object.get(path).is_some() };
    let Some(value) = object.get(root) else { return false };
    match Step::parse(path.rsplit_once('.').map_or(path, |(_, last)| last)) {
        Step { key: list, filter: Some(Filter::With(key, word)) } => {
            let has_list = list == root || value.may_hold(list, |_| true);
            has_list && value.may_hold(key, |it| it.text().is_some_and(|it| it == word))
        }
        Step { filter: Some(_), .. } if by_type => value.may_hold("type", matters),
        Step { filter: Some(_), key } => key == root || value.may_hold(key, |_| true),
        Step { filter: None, key } => value.may_hold(key, matters),
    }
}

/// Whether the path selects an element, or leads to a value that is neither null nor `false`.
pub fn leads_to_something(object: &mut Object, path: &str) -> bool {
    let mut found = false;
    if may_find(object, path, false, |_| true) {
        parents(object, path, false, &mut |parent, Step { key, filter }| {
            found |= match filter {
                Some(filter) => selected(parent, key, filter).next().is_some(),
                None => parent.get(key).is_some_and(|it| !it.is_null() && !it.is("false")),
            };
        });
    }
    found
}

fn walk(object: &mut Object, steps: &[Step], create: bool, visit: &mut dyn FnMut(&mut Object, Step)) {
    match steps {
        [] => {}
        [last] => visit(object, *last),
        [Step { key, filter: Some(filter) }, rest @ ..] => {
            selected(object, key, *filter).for_each(|element| walk(element, rest, create, visit));
        }
        [Step { key, filter: None }, rest @ ..] => {
            if create && object.get(key).is_none() {
                object.insert(key, Json::Object(Object::default()));
            }
            if let Some(child) = object.get_mut(key).and_then(Json::object) {
                walk(child, rest, create, visit);
            }
        }
    }
}

/// The objects in the list under `key` that a filter selects.
pub fn selected<'a>(
    parent: &'a mut Object,
    key: &str,
    filter: Filter<'a>,
) -> impl Iterator<Item = &'a mut Object> {
    let elements = parent.get_mut(key).and_then(Json::list).into_iter().flatten().enumerate();
    elements.filter_map(move |(index, element)| filter.select(index, element))
}

/// The value at a path without brackets.
pub fn value_at<'a>(object: &'a mut Object, path: &str) -> Option<&'a mut Json> {
    match path.split_once('.') {
        Some((key, rest)) => value_at(object.get_mut(key)?.object()?, rest),
        None => object.get_mut(path),
    }
}
