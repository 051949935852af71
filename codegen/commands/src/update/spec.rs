//! Finds what upstream has renamed, moved and removed in its spec.

use std::collections::BTreeSet;

use openai_dialects_codegen::model::path_parameters;
use openai_dialects_codegen::source::document::{self, elements, entries, find_operation, referenced_schema};
use openai_dialects_codegen::upstream::SpecPatch;
use serde_json::Value;

use super::pairs::{Pair, pairs};
use super::tags::first_tags;

/// `old` has had its own patch, so what was renamed before is found again.
pub fn spec_patch(old: &Value, new: &Value) -> SpecPatch {
    let mut patch = SpecPatch::default();
    find_operations(old, new, &mut patch);
    // Each schema that gets its name back lets the walk go deeper.
    loop {
        let mut patched = new.clone();
        patch.apply(&mut patched);
        if !find_schemas(old, &patched, &mut patch) {
            return SpecPatch { first_tags: first_tags(old, &patched), ..patch };
        }
    }
}

fn find_operations(old: &Value, new: &Value, patch: &mut SpecPatch) {
    for (path, verb, operation) in document::operations(old) {
        let Some(id) = operation["operationId"].as_str() else { continue };
        let occupant = new["paths"][path][verb]["operationId"].as_str();
        match (find_operation(new, id), occupant) {
            (None, Some(theirs)) if find_operation(old, theirs).is_none() => {
                patch.renamed_operations.insert(theirs.to_owned(), id.to_owned());
            }
            (Some((new_path, new_verb, _)), None)
                if new_verb == verb && path_parameters(new_path).len() == path_parameters(path).len() =>
            {
                patch.moved_operations.insert(id.to_owned(), path.to_owned());
            }
            _ => {}
        }
    }
}

/// Adds the schemas that have another name now, or have one for the first time. Says whether there were any.
fn find_schemas(old: &Value, new: &Value, patch: &mut SpecPatch) -> bool {
    let known = patch.renamed_schemas.len() + patch.inlined.len();
    let has = |spec: &Value, name: &str| spec["components"]["schemas"].get(name).is_some();
    for pair in pairs(old, new) {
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

/// The ids, paths, schemas, properties, parameters and enum values that only `old` has. Both have had their patches.
pub fn removed_names(old: &Value, new: &Value) -> BTreeSet<String> {
    let mut removed = Vec::new();
    for (path, _, operation) in document::operations(old) {
        removed.extend(operation["operationId"].as_str().filter(|id| find_operation(new, id).is_none()));
        removed.extend(new["paths"].get(path).is_none().then_some(path));
    }
    let schemas = entries(&old["components"]["schemas"]).map(|(name, _)| name);
    removed.extend(schemas.filter(|name| new["components"]["schemas"].get(name).is_none()));

    for Pair { old: was, new: is, whole, .. } in pairs(old, new) {
        if was["properties"].is_object() {
            // A property may only have moved to another part of its object.
            let present = outline(new, whole).keys;
            removed.extend(
                entries(&was["properties"]).map(|(name, _)| name).filter(|it| !present.contains(*it)),
            );
        }
        let values = elements(&was["enum"]).iter().filter(|it| !elements(&is["enum"]).contains(it));
        let parameters = elements(&was["parameters"]).iter().map(|it| &it["name"]);
        let parameters =
            parameters.filter(|name| elements(&is["parameters"]).iter().all(|it| it["name"] != **name));
        removed.extend(values.chain(parameters).filter_map(Value::as_str));
    }
    removed.into_iter().filter(|it| !it.is_empty()).map(str::to_owned).collect()
}

/// Enough of a schema to know it again.
#[derive(Default)]
struct Outline {
    /// Its properties, values or members.
    keys: BTreeSet<String>,
    /// The constant that names its kind.
    tag: Option<String>,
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
        let kind = &part["properties"]["type"];
        if let [only] = elements(&kind["enum"]) {
            outline.tag = only.as_str().map(str::to_owned);
        }
    }
    outline
}

fn are_alike(old: &Outline, new: &Outline) -> bool {
    let tags_differ = old.tag.is_some() && new.tag.is_some() && old.tag != new.tag;
    let shared = old.keys.intersection(&new.keys).count();
    !tags_differ && shared > 0 && shared * 2 >= old.keys.len()
}
