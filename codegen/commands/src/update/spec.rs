//! Finds what upstream has done to the names of its schemas.

use std::collections::BTreeSet;

use openai_dialects_codegen::source::document::{elements, entries, referenced_schema};
use openai_dialects_codegen::upstream::SpecPatch;
use serde_json::Value;

use super::pairs::pairs;
use super::tags::first_tags;

/// `old` has had its own patch, so what was renamed before is found again. `patch` has the operations.
pub fn spec_patch(old: &Value, new: &Value, mut patch: SpecPatch) -> SpecPatch {
    // Each schema that gets its name back lets the walk go deeper.
    loop {
        let mut patched = new.clone();
        patch.apply(&mut patched);
        if !find_schemas(old, &patched, &mut patch) {
            return SpecPatch { first_tags: first_tags(old, &patched), ..patch };
        }
    }
}

/// Adds the schemas that have another name now, or have one for the first time. Says whether there were any.
fn find_schemas(old: &Value, new: &Value, patch: &mut SpecPatch) -> bool {
    let known = patch.renamed_schemas.len() + patch.inlined.len();
    let has = |spec: &Value, name: &str| spec["components"]["schemas"].get(name).is_some();
    for pair in pairs(old, new) {
        if let (Some(ours), Some(theirs)) = (referenced_schema(pair.old), referenced_schema(pair.new))
            && ours != theirs
            && patch.renamed_schemas.iter().all(|(a, b)| [a, b].iter().all(|it| *it != ours && *it != theirs))
            && has_given_its_name_away(old, ours, new, theirs)
        {
            patch.renamed_schemas.insert(theirs.to_owned(), ours.to_owned());
            patch.renamed_schemas.insert(ours.to_owned(), theirs.to_owned());
            continue;
        }
        let Some(theirs) =
            referenced_schema(pair.new).filter(|name| !has(old, name) || pair.old.get("$ref").is_none())
        else {
            continue;
        };
        if !are_alike(&outline(old, pair.old), &outline(new, pair.new)) {
            continue;
        }
        match referenced_schema(pair.old) {
            None if !patch.inlined.contains(&pair.pointer) => patch.inlined.push(pair.pointer),
            Some(ours) if !has(new, ours) && !patch.renamed_schemas.values().any(|it| it == ours) => {
                patch.renamed_schemas.entry(theirs.to_owned()).or_insert_with(|| ours.to_owned());
            }
            _ => {}
        }
    }
    patch.renamed_schemas.len() + patch.inlined.len() > known
}

/// Whether the schema `ours` is now called `theirs`, while an unlike one has its name.
fn has_given_its_name_away(old: &Value, ours: &str, new: &Value, theirs: &str) -> bool {
    let named = |spec: &Value, name: &str| Some(outline(spec, spec["components"]["schemas"].get(name)?));
    let (Some(was), Some(is), Some(other)) = (named(old, ours), named(new, theirs), named(new, ours)) else {
        return false;
    };
    let was_there = named(old, theirs).is_some_and(|it| are_alike(&it, &is));
    are_alike(&was, &is) && !are_alike(&was, &other) && !was_there
}

/// Whether a schema is what it was, perhaps under a new name.
pub fn is_same_schema(old: &Value, was: &Value, new: &Value, is: &Value) -> bool {
    let has = |spec: &Value, name: &str| spec["components"]["schemas"].get(name).is_some();
    match (referenced_schema(was), referenced_schema(is)) {
        (Some(ours), Some(theirs)) if has(new, ours) || has(old, theirs) => ours == theirs,
        _ => are_alike(&outline(old, was), &outline(new, is)),
    }
}

/// The properties, values or members of a schema.
pub fn keys(spec: &Value, schema: &Value) -> BTreeSet<String> {
    outline(spec, schema).keys
}

/// Enough of a schema to know it again.
#[derive(Default)]
struct Outline {
    /// Its properties, values or members.
    keys: BTreeSet<String>,
    /// The constant that names its kind.
    tag: Option<String>,
    /// The JSON types that it allows, apart from null.
    types: BTreeSet<String>,
}

fn outline(spec: &Value, schema: &Value) -> Outline {
    let mut outline = Outline::default();
    let mut seen = BTreeSet::new();
    let mut parts = vec![schema];
    while let Some(part) = parts.pop() {
        let target = referenced_schema(part).filter(|name| seen.insert(*name));
        parts.extend(target.map(|name| &spec["components"]["schemas"][name]));
        parts.extend(elements(&part["allOf"]));
        for member in elements(&part["oneOf"]).iter().chain(elements(&part["anyOf"])) {
            match referenced_schema(member) {
                Some(name) => drop(outline.keys.insert(format!("#{name}"))),
                None => parts.push(member),
            }
        }
        outline.keys.extend(entries(&part["properties"]).map(|(name, _)| name.to_owned()));
        outline.keys.extend(elements(&part["enum"]).iter().map(Value::to_string));
        let types = elements(&part["type"]).iter().chain([&part["type"]]).filter_map(Value::as_str);
        outline.types.extend(types.filter(|it| *it != "null").map(str::to_owned));
        let kind = &part["properties"]["type"];
        if let [only] = elements(&kind["enum"]) {
            outline.tag = only.as_str().map(str::to_owned);
        }
    }
    outline
}

fn are_alike(old: &Outline, new: &Outline) -> bool {
    // Text, a list or a map has no keys to be known by.
    if old.keys.is_empty() && new.keys.is_empty() {
        return old.types == new.types || !old.types.is_disjoint(&new.types);
    }
    let tags_differ = old.tag.is_some() && new.tag.is_some() && old.tag != new.tag;
    let shared = old.keys.intersection(&new.keys).count();
    !tags_differ && shared > 0 && shared * 2 >= old.keys.len()
}
