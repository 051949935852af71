//! Takes over the operations that upstream has dropped and other backends serve.

use std::collections::{BTreeMap, BTreeSet};

use openai_dialects_codegen::merge::Merged;
use openai_dialects_codegen::model::Operation;
use openai_dialects_codegen::source::document::{self, elements, entries, find_operation};
use serde_json::{Value, json};

use super::structure;

#[derive(Debug, Default)]
pub struct Adoption {
    /// The `paths` and `components` of all that is ours, by family.
    pub families: BTreeMap<String, Value>,
    /// The ids of the operations that stay, and that upstream's own backend served until now.
    pub ended: Vec<String>,
    /// Those, and the ids of all operations that upstream has removed.
    pub gone: BTreeSet<String>,
}

/// `old` has the families that were ours already, and gave `merged`. `new` has none.
pub fn adopt(old: &Value, merged: &Merged, new: &Value) -> Adoption {
    let dropped = document::operations(old).filter_map(|(path, verb, operation)| {
        let id = operation["operationId"].as_str()?;
        let is_gone = find_operation(new, id).is_none() && new["paths"][path][verb].is_null();
        Some((path, verb, operation, merged.shared.operations.get(id).filter(|_| is_gone)?))
    });
    let dropped = Vec::from_iter(dropped);
    let living = dropped.iter().map(|it| it.3).filter(|it| has_server_of_its_own(it, merged));
    let living: BTreeSet<&String> = living.map(|it| &it.family).collect();

    let mut adoption = Adoption::default();
    for (path, verb, operation, known) in dropped {
        let id = known.id.as_str();
        let riders = riders(known, old, merged);
        adoption.gone.extend(riders.iter().cloned().chain([id.to_owned()]));
        adoption.ended.extend(riders);
        let servers = merged.backends.iter().filter(|it| it.routes.contains_key(id));
        let (upstream, others): (Vec<_>, Vec<_>) =
            servers.partition(|it| it.facts.name == merged.rust.upstream);
        if others.is_empty() || !living.contains(&known.family) {
            continue;
        }
        adoption.ended.extend(upstream.iter().map(|_| id.to_owned()));

        let family = adoption.families.entry(known.family.clone()).or_insert_with(|| json!({}));
        family["paths"][path][verb] = standalone(operation, &old["paths"][path], &new["paths"][path]);
    }
    adoption.families.values_mut().for_each(|family| add_components(family, old, new));
    adoption
}

/// Whether a backend serves it that is not upstream's, and does more than pass calls on.
fn has_server_of_its_own(operation: &Operation, Merged { backends, rust, .. }: &Merged) -> bool {
    let mut servers = backends.iter().filter(|it| it.routes.contains_key(&operation.id));
    servers.any(|it| it.facts.name != rust.upstream && !rust.proxies.contains(&it.facts.name))
}

/// The operations that our overlays add, and that upstream's own backend sends on the route of this one.
fn riders(operation: &Operation, old: &Value, merged: &Merged) -> Vec<String> {
    let Some(backend) = merged.backends.iter().find(|it| it.facts.name == merged.rust.upstream) else {
        return Vec::new();
    };
    let path = operation.extensions.route.as_ref().unwrap_or(&operation.path);
    let ours = merged.shared.operations.values().filter(|it| find_operation(old, &it.id).is_none());
    let has_path = |id: &String| backend.routes.get(id).is_some_and(|route| route.path == *path);
    ours.filter(|it| it.method == operation.method && has_path(&it.id)).map(|it| it.id.clone()).collect()
}

/// The operation with the parameters of its path, if those are gone. It is not deprecated for those who serve it.
fn standalone(operation: &Value, old_item: &Value, new_item: &Value) -> Value {
    let mut operation = structure::of(operation);
    if let Some(entries) = operation.as_object_mut() {
        entries.shift_remove("deprecated");
    }
    if new_item["parameters"].is_null() && old_item["parameters"].is_array() {
        let inherited = elements(&old_item["parameters"]).iter().map(structure::of);
        operation["parameters"] =
            inherited.chain(elements(&operation["parameters"]).iter().cloned()).collect();
    }
    operation
}

/// Adds the components that the family reaches and the new spec lacks.
fn add_components(family: &mut Value, old: &Value, new: &Value) {
    let mut pending = vec![family["paths"].clone()];
    while let Some(value) = pending.pop() {
        let reference =
            value["$ref"].as_str().and_then(|it| it.strip_prefix("#/components/")?.split_once('/'));
        if let Some((section, name)) = reference
            && [new, &*family].iter().all(|it| it["components"][section][name].is_null())
        {
            let component = structure::of(&old["components"][section][name]);
            family["components"][section][name] = component.clone();
            pending.push(component);
        }
        pending.extend(entries(&value).map(|(_, it)| it).chain(elements(&value)).cloned());
    }
}
