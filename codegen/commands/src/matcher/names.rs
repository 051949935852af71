//! Finds the schemas that have another name in a new spec.

use std::cmp::Reverse;

use openai_dialects_codegen::source::document::referenced_schema;
use serde_json::Value;

use super::comparison::Comparison;
use super::places::changed_places;
use super::records::{are_alike, like_union};
use crate::node::Node;

/// Each new name with the old one. A schema that is gone gives its name to the new one that most often stands in its place.
pub fn renamed_schemas<'a>(old_spec: &'a Value, new_spec: &'a Value) -> Vec<(&'a str, &'a str)> {
    let (old, new) = (schemas(old_spec), schemas(new_spec));
    if old.entries().iter().all(|(name, _)| new.value.get(name).is_some()) {
        return Vec::new();
    }
    let mut comparison = Comparison::of(old_spec, new_spec);
    add_roots(&old, &new, &mut comparison);
    // The routes lead through a base or an inner union without seeing its name.
    for place in changed_places(old_spec, new_spec) {
        comparison.vote(referenced_schema(place.old.value), referenced_schema(place.new.value));
    }

    let mut votes = Vec::new();
    for (theirs, counts) in comparison.votes.iter().filter(|(theirs, _)| old.value.get(theirs).is_none()) {
        let gone = counts.iter().filter(|(ours, _)| new.value.get(ours).is_none());
        votes.extend(gone.map(|(ours, count)| (*theirs, *ours, *count)));
    }
    votes.sort_by_key(|(.., count)| Reverse(*count));
    let mut renamed: Vec<(&str, &str)> = Vec::new();
    for (theirs, ours, _) in votes {
        let is_free = renamed.iter().all(|it| it.0 != theirs && it.1 != ours);
        if is_free && are_alike(&old.get(ours), &new.get(theirs)) {
            renamed.push((theirs, ours));
        }
    }
    renamed
}

fn schemas(spec: &Value) -> Node<'_> {
    Node::root(spec).get("components").get("schemas")
}

/// Compares the schemas that no route has led to: each with its namesake, and a union without one with its like.
fn add_roots<'a>(old: &Node<'a>, new: &Node<'a>, comparison: &mut Comparison<'a>) {
    let mut fresh = new.entries();
    fresh.retain(|(name, _)| old.value.get(name).is_none());
    for (name, ours) in old.entries() {
        if new.value.get(name).is_some() {
            comparison.add_root(&ours, &new.get(name));
        } else if comparison.votes.values().all(|it| !it.contains_key(name)) {
            let unpaired = fresh.iter().filter(|(name, _)| !comparison.votes.contains_key(name));
            if let Some(theirs) = like_union(&ours, unpaired.map(|(_, it)| it.clone())) {
                comparison.add_root(&ours, &theirs);
            }
        }
    }
}
