//! Finds what upstream has done to the names of its schemas, and what an operation loses when it gives way to the spec.

use openai_dialects_codegen::source::document::{self, find_operation, referenced_schema};
use openai_dialects_codegen::upstream::SpecPatch;
use serde_json::Value;

use super::tags::first_tags;
use crate::matcher::{Place, are_alike, changed_places, renamed_schemas};
use crate::node::Node;

/// What only the official client says of an operation.
const BEHAVIOUR: [&str; 2] = ["x-headers", "x-paging"];

/// `old` has had its own patch, so what was renamed before is found again. `patch` has the operations.
pub fn spec_patch(old: &Value, new: &Value, mut patch: SpecPatch) -> SpecPatch {
    // Each schema that gets its name or its place back lets the walk go deeper.
    loop {
        let mut patched = new.clone();
        patch.apply(&mut patched);
        if ![find_exchanged, find_renamed, find_inlined].iter().any(|find| find(old, &patched, &mut patch)) {
            keep_behaviour(old, &patched, &mut patch);
            return SpecPatch { first_tags: first_tags(old, &patched), ..patch };
        }
    }
}

/// Adds the schemas whose name another has taken. Says whether there were any.
fn find_exchanged(old: &Value, new: &Value, patch: &mut SpecPatch) -> bool {
    let known = patch.renamed_schemas.len();
    for place in changed_places(old, new) {
        if let Some((ours, theirs)) =
            referenced_schema(place.old.value).zip(referenced_schema(place.new.value))
            && ours != theirs
            && patch.renamed_schemas.iter().all(|(a, b)| [a, b].iter().all(|it| *it != ours && *it != theirs))
            && has_given_its_name_away(old, ours, new, theirs)
        {
            patch.renamed_schemas.insert(theirs.to_owned(), ours.to_owned());
            patch.renamed_schemas.insert(ours.to_owned(), theirs.to_owned());
        }
    }
    patch.renamed_schemas.len() > known
}

/// Whether the schema `ours` is now called `theirs`, while an unlike one has its name.
fn has_given_its_name_away(old: &Value, ours: &str, new: &Value, theirs: &str) -> bool {
    fn named<'a>(spec: &'a Value, name: &str) -> Option<Node<'a>> {
        Some(Node::root(spec).get("components").get("schemas").get(name)).filter(|it| !it.value.is_null())
    }
    let (Some(was), Some(is), Some(other)) = (named(old, ours), named(new, theirs), named(new, ours)) else {
        return false;
    };
    let was_there = named(old, theirs).is_some_and(|it| are_alike(&it, &is));
    are_alike(&was, &is) && !are_alike(&was, &other) && !was_there
}

/// Adds the schemas that have another name now. Says whether there were any.
fn find_renamed(old: &Value, new: &Value, patch: &mut SpecPatch) -> bool {
    let known = patch.renamed_schemas.len();
    for (theirs, ours) in renamed_schemas(old, new) {
        patch.renamed_schemas.entry(theirs.to_owned()).or_insert_with(|| ours.to_owned());
    }
    patch.renamed_schemas.len() > known
}

/// Adds the places whose schema has a name for the first time. Says whether there were any.
fn find_inlined(old: &Value, new: &Value, patch: &mut SpecPatch) -> bool {
    let known = patch.inlined.len();
    for Place { old: was, new: is, .. } in changed_places(old, new) {
        let has_got_a_name = was.value.get("$ref").is_none() && referenced_schema(is.value).is_some();
        if has_got_a_name && are_alike(&was, &is) && !patch.inlined.contains(&is.pointer) {
            patch.inlined.push(is.pointer);
        }
    }
    patch.inlined.len() > known
}

fn keep_behaviour(old: &Value, new: &Value, patch: &mut SpecPatch) {
    for (_, _, operation) in document::operations(old) {
        let Some(id) = operation["operationId"].as_str() else { continue };
        let Some((_, _, successor)) = find_operation(new, id) else { continue };
        for key in BEHAVIOUR.into_iter().filter(|key| !operation[key].is_null() && successor[key].is_null()) {
            patch.behaviour.entry(id.to_owned()).or_default().insert(key.to_owned(), operation[key].clone());
        }
    }
}
