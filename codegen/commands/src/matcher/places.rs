//! Lists the places that two specs share once their schemas have the same names.

use serde_json::Value;

use super::parts::same_parts;
use crate::node::Node;

/// The objects that two specs have in one place.
pub struct Place<'a> {
    pub old: Node<'a>,
    pub new: Node<'a>,
    /// In the new spec, the schema whose `allOf` this is a part of, or else this itself.
    pub whole: Node<'a>,
}

/// Every place where the two differ, the outer ones first.
pub fn changed_places<'a>(old: &'a Value, new: &'a Value) -> Vec<Place<'a>> {
    let mut found = Vec::new();
    visit(Node::root(old), Node::root(new), Node::root(new), &mut found);
    found
}

fn visit<'a>(old: Node<'a>, new: Node<'a>, whole: Node<'a>, found: &mut Vec<Place<'a>>) {
    if old.value == new.value || !old.value.is_object() || !new.value.is_object() {
        return;
    }
    found.push(Place { old: old.clone(), new: new.clone(), whole: whole.clone() });
    for (key, was) in old.entries() {
        if key.starts_with("x-") || key.starts_with("example") {
            continue;
        }
        let is = match key {
            "oneOf" if new.value.get(key).is_none() => new.get("anyOf"),
            "anyOf" if new.value.get(key).is_none() => new.get("oneOf"),
            _ => new.get(key),
        };
        let inner = match key {
            "oneOf" | "anyOf" | "allOf" if was.value.is_array() => same_parts(was.elements(), is.elements()),
            "parameters" if was.value.is_array() => same_parameters(&was, &is),
            _ => vec![(was, is)],
        };
        for (was, is) in inner {
            let whole = if key == "allOf" { whole.clone() } else { is.clone() };
            visit(was, is, whole, found);
        }
    }
}

fn same_parameters<'a>(old: &Node<'a>, new: &Node<'a>) -> Vec<(Node<'a>, Node<'a>)> {
    let new = new.elements();
    let with_namesake = |was: Node<'a>| {
        let is = new.iter().find(|it| it.value["name"] == was.value["name"])?;
        Some((was, is.clone()))
    };
    old.elements().into_iter().filter_map(with_namesake).collect()
}
