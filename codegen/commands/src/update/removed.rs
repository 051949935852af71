//! Names what upstream has removed, each with its owner, so that overlays which still speak of it go on working.

use std::collections::BTreeSet;

use openai_dialects_codegen::flatten;
use openai_dialects_codegen::model::{Model, Shape, Tag};
use openai_dialects_codegen::source::Stale;
use openai_dialects_codegen::source::document::{self, dotted_name, elements, entries, find_operation};
use serde_json::Value;

use crate::matcher::{Place, changed_places, choices};

/// What a target or a list of operations can name in `old` alone. Both specs have had their patches.
pub fn from_spec(old: &Value, new: &Value) -> BTreeSet<String> {
    let mut removed = BTreeSet::new();
    for (path, verb, operation) in document::operations(old) {
        let id = operation["operationId"].as_str().filter(|id| find_operation(new, id).is_none());
        removed.extend(id.map(str::to_owned));
        if new["paths"][path][verb].is_null() {
            removed.insert(format!("{path}.{verb}"));
        }
    }
    removed.extend(paths(old).difference(&paths(new)).cloned());
    let gone_paths = entries(&old["paths"]).filter(|(path, _)| new["paths"].get(path).is_none());
    let gone_schemas =
        entries(&old["components"]["schemas"]).filter(|it| new["components"]["schemas"].get(it.0).is_none());
    removed.extend(gone_paths.chain(gone_schemas).map(|(name, _)| name.to_owned()));

    for Place { old: was, new: is, whole } in changed_places(old, new) {
        let (holder, was, is) = (is.address(), was.value, is.value);
        if was["properties"].is_object() {
            // A property may only have moved to another part of its object.
            let records = choices(&whole);
            let is_present = |name: &str| records.iter().any(|it| it.fields.contains_key(name));
            let gone = entries(&was["properties"]).filter(|(name, _)| !is_present(name));
            removed.extend(gone.map(|(name, _)| dotted_name(&holder, name)));
        }
        for list in ["enum", "required", "parameters"] {
            let holder = [&holder[..], &[list.to_owned()]].concat();
            let (had, has) = (names(&was[list]), names(&is[list]));
            removed.extend(had.difference(&has).map(|name| dotted_name(&holder, name)));
        }
    }
    removed
}

/// Each path and each path above it, as `serves` and `lacks` can have them.
fn paths(spec: &Value) -> BTreeSet<String> {
    let mut paths = BTreeSet::new();
    for (whole, _) in entries(&spec["paths"]) {
        let (path, mark) = whole.split_at(whole.find(['?', '#']).unwrap_or(whole.len()));
        let ends = path.match_indices('/').skip(1).map(|(at, _)| at).chain([path.len()]);
        paths.extend(ends.map(|end| format!("{}{mark}", &path[..end])));
    }
    paths
}

fn names(list: &Value) -> BTreeSet<&str> {
    elements(list).iter().filter_map(|it| it.as_str().or(it["name"].as_str())).collect()
}

/// What a rule's path or a table of names can name in the old document alone. A type has the fields of all its parts.
pub fn from_types(old_common: &Value, new_common: &Value) -> BTreeSet<String> {
    let model = |common| flatten::shared(common, &mut Stale::default());
    // The run that follows reports a failure, together with its causes.
    let (Ok(old), Ok(new)) = (model(old_common), model(new_common)) else { return BTreeSet::new() };
    let mut removed = BTreeSet::new();
    for (site, was) in old.definitions.values().map(|it| (&it.site, &it.shape)) {
        let Some(is) = new.name_at(site).map(|name| &new.definitions[name].shape) else {
            removed.insert(site.clone());
            continue;
        };
        if let (Shape::Record(was), Shape::Record(is)) = (was, is) {
            let gone = was.keys().filter(|key| is.keys().all(|it| it != *key));
            removed.extend(gone.map(|key| format!("{site}.{key}")));
        }
        let kept = tags(&new, is);
        let is_kept = |tag: &Tag| kept.iter().any(|it| it.wire == tag.wire && it.value == tag.value);
        for Tag { wire, value, .. } in tags(&old, was).into_iter().filter(|it| !is_kept(it)) {
            removed.extend([format!("{wire}={value}"), format!("{site}.{value}")]);
        }
    }
    removed
}

/// The tags of a union's members.
fn tags<'a>(model: &'a Model, shape: &'a Shape) -> Vec<&'a Tag> {
    let Shape::Union(members) = shape else { return Vec::new() };
    members.iter().filter_map(|it| model.record(&it.ty)).flat_map(|it| &it.tags).collect()
}
