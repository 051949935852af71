//! Walks a request body along a path such as `messages[role=assistant].content`.

use crate::prepare::json::{Glance, Json, Object, is_word};

/// Whether a value at a path's end may matter. It is given the selected element twice, or else the value's object first.
pub type Concern<'a> = &'a dyn Fn(Glance, Glance) -> bool;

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

/// The paths are so short that this is several times faster than the searches of `str`.
#[inline]
fn split_at_first(text: &str, is_mark: impl Fn(u8) -> bool) -> (&str, &str) {
    text.split_at(text.bytes().position(is_mark).unwrap_or(text.len()))
}

pub fn steps(mut path: &str) -> impl Iterator<Item = Step<'_>> {
    std::iter::from_fn(move || {
        let (step, rest) = split_at_first(Some(path).filter(|it| !it.is_empty())?, |byte| byte == b'.');
        path = rest.get(1..).unwrap_or_default();
        Some(Step::parse(step))
    })
}

impl<'a> Step<'a> {
    fn parse(step: &'a str) -> Self {
        let (key, brackets) = split_at_first(step, |byte| byte == b'[');
        let inside = brackets.get(1..brackets.len().saturating_sub(1));
        let filter = inside.map(|inside| match split_at_first(inside, |byte| byte == b'=') {
            ("", _) => Filter::All,
            (_, "") => Filter::First,
            (key, word) => Filter::With(key, &word[1..]),
        });
        Self { key, filter }
    }
}

impl Filter<'_> {
    fn passes(self, index: usize, element: &mut Json) -> bool {
        match self {
            Self::All => true,
            Self::First => index == 0,
            Self::With(key, word) => element.has_word(key, word),
        }
    }

    fn may_pass(self, index: usize, element: Glance) -> bool {
        match self {
            Self::All => true,
            Self::First => index == 0,
            Self::With(key, word) => {
                element.field(key).map_or_else(|| element.is_opaque(), |it| is_word(it.json(), word))
            }
        }
    }

    /// The element at this index of its list, if it is an object that passes.
    pub fn select(self, index: usize, element: &mut Json) -> Option<&mut Object> {
        if self.passes(index, element) { element.object() } else { None }
    }
}

/// How far a walk goes.
#[derive(Clone, Copy)]
pub enum Reach<'a> {
    /// Objects that are missing on the way are made.
    Create,
    /// What leads to nothing that may matter can be passed over.
    Find(Concern<'a>),
}

/// Calls `visit` with each object that holds, or could hold, the path's last step, and with that step.
pub fn parents(object: &mut Object, path: &str, reach: Reach, visit: &mut dyn FnMut(&mut Object, Step)) {
    if path.as_bytes().contains(&b'.') {
        walk(object, &Vec::from_iter(steps(path)), reach, visit);
    } else {
        walk(object, &[Step::parse(path)], reach, visit);
    }
}

/// Whether the path selects an element, or leads to a value that is neither null nor `false`.
pub fn leads_to_something(object: &mut Object, path: &str) -> bool {
    let mut found = false;
    parents(object, path, Reach::Find(&|_, _| true), &mut |parent, Step { key, filter }| {
        found |= match filter {
            Some(filter) => selected(parent, key, filter, |_| true).next().is_some(),
            None => parent.get(key).is_some_and(|it| !it.is_null() && !it.is("false")),
        };
    });
    found
}

fn walk(object: &mut Object, steps: &[Step], reach: Reach, visit: &mut dyn FnMut(&mut Object, Step)) {
    let [step @ Step { key, filter }, rest @ ..] = steps else { return };
    if let Reach::Find(concern) = reach
        && let Some(value) = object.get(key).and_then(Json::glance)
        && !may_lead_on(None, value, *filter, rest, concern)
    {
        return;
    }
    match filter {
        _ if rest.is_empty() => visit(object, *step),
        Some(filter) => {
            let leads_on = |element: Glance| match reach {
                Reach::Create => true,
                Reach::Find(concern) => may_find(element, rest, concern),
            };
            selected(object, key, *filter, leads_on).for_each(|element| walk(element, rest, reach, visit));
        }
        None => {
            if matches!(reach, Reach::Create) && object.get(key).is_none() {
                object.insert(key, Json::Object(Object::default()));
            }
            if let Some(child) = object.get_mut(key).and_then(Json::object) {
                walk(child, rest, reach, visit);
            }
        }
    }
}

/// `false` if it is certain that these steps lead from an element or object to nothing that matters.
fn may_find(item: Glance, steps: &[Step], concern: Concern) -> bool {
    let [step, rest @ ..] = steps else { return concern(item, item) };
    match item.field(step.key) {
        Some(value) => may_lead_on(Some(item), value, step.filter, rest, concern),
        None => item.is_opaque(),
    }
}

/// The same from the value under a step's key. `holder` is its object, unless that is open.
fn may_lead_on(
    holder: Option<Glance>,
    value: Glance,
    filter: Option<Filter>,
    rest: &[Step],
    concern: Concern,
) -> bool {
    match filter {
        None if rest.is_empty() => holder.is_none_or(|holder| concern(holder, value)),
        None => may_find(value, rest, concern),
        Some(filter) => {
            let mut elements = value.parts().enumerate();
            value.is_opaque()
                || elements.any(|(index, it)| filter.may_pass(index, it) && may_find(it, rest, concern))
        }
    }
}

/// The objects in the list under `key` that a filter selects. A closed one is opened only if it is `wanted`.
pub fn selected<'a>(
    parent: &'a mut Object,
    key: &str,
    filter: Filter<'a>,
    wanted: impl Fn(Glance) -> bool,
) -> impl Iterator<Item = &'a mut Object> {
    let elements = parent.get_mut(key).and_then(Json::list).into_iter().flatten().enumerate();
    elements.filter_map(move |(index, element)| {
        if filter.passes(index, element) && element.glance().is_none_or(&wanted) {
            element.object()
        } else {
            None
        }
    })
}

/// The value at a path without brackets.
pub fn value_at<'a>(object: &'a mut Object, path: &str) -> Option<&'a mut Json> {
    match split_at_first(path, |byte| byte == b'.') {
        (key, "") => object.get_mut(key),
        (key, rest) => value_at(object.get_mut(key)?.object()?, &rest[1..]),
    }
}
