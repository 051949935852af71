//! Gives the parts of upstream's spec the names that overlays know them by.

use std::collections::BTreeMap;

use jsonptr::Token;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::is_default;
use crate::model::FIRST_TAG;
use crate::source::document::{self, referenced_schema};

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct SpecPatch {
    /// The id that each operation had, by upstream's.
    #[serde(skip_serializing_if = "is_default")]
    pub renamed_operations: BTreeMap<String, String>,
    /// The path that each operation had, by its id.
    #[serde(skip_serializing_if = "is_default")]
    pub moved_operations: BTreeMap<String, String>,
    /// Where the calls of a moved operation go, by a pointer to it. The parameters have the names of the old path.
    #[serde(skip_serializing_if = "is_default")]
    pub routes: BTreeMap<String, String>,
    /// The `x-` keys that each operation had from the official client, and that the spec does not say, by its id.
    #[serde(skip_serializing_if = "is_default")]
    pub behaviour: BTreeMap<String, BTreeMap<String, Value>>,
    /// The name that each schema had, by upstream's. Where another schema has taken that name, the two exchange theirs.
    #[serde(skip_serializing_if = "is_default")]
    pub renamed_schemas: BTreeMap<String, String>,
    /// Pointers to the references that were inline schemas, the outer ones first.
    #[serde(skip_serializing_if = "is_default")]
    pub inlined: Vec<String>,
    /// The one tag that each of these inline union members had, by its pointer. It goes on naming the member.
    #[serde(skip_serializing_if = "is_default")]
    pub first_tags: BTreeMap<String, String>,
}

impl SpecPatch {
    /// Whatever does not fit is passed over, as this may be another spec than the pinned one.
    pub fn apply(&self, spec: &mut Value) {
        for (theirs, ours) in &self.renamed_operations {
            if let Some((path, verb)) = route_of(spec, theirs) {
                spec["paths"][path][verb]["operationId"] = ours.as_str().into();
            }
        }
        for (id, path) in &self.moved_operations {
            move_operation(spec, id, path);
        }
        for (pointer, route) in &self.routes {
            fill(spec, &format!("{pointer}/x-route"), &route.as_str().into());
        }
        for (id, keys) in &self.behaviour {
            if let Some((path, verb)) = route_of(spec, id) {
                keys.iter().for_each(|(key, value)| spec["paths"][&path][&verb][key] = value.clone());
            }
        }
        self.rename_schemas(spec);
        for pointer in &self.inlined {
            inline(spec, pointer);
        }
        for (pointer, tag) in &self.first_tags {
            if let Some(Value::Object(member)) = spec.pointer_mut(pointer) {
                member.insert(FIRST_TAG.to_owned(), tag.as_str().into());
            }
        }
    }

    fn rename_schemas(&self, spec: &mut Value) {
        let Some(schemas) = spec.pointer_mut("/components/schemas").and_then(Value::as_object_mut) else {
            return;
        };
        let mut renamed = BTreeMap::new();
        for (theirs, ours) in &self.renamed_schemas {
            let is_exchange = self.renamed_schemas.get(ours) == Some(theirs);
            if schemas.contains_key(theirs) && schemas.contains_key(ours) == is_exchange {
                renamed.insert(theirs.as_str(), ours.as_str());
            }
        }
        let taken = renamed
            .iter()
            .filter_map(|(theirs, ours)| Some(((*ours).to_owned(), schemas.shift_remove(*theirs)?)));
        let taken = Vec::from_iter(taken);
        schemas.extend(taken);
        if !renamed.is_empty() {
            rename_references(spec, &renamed);
        }
    }
}

/// The path and verb of the operation with this id, in a form that leaves the spec free to be edited.
fn route_of(spec: &Value, id: &str) -> Option<(String, String)> {
    document::find_operation(spec, id).map(|(path, verb, _)| (path.to_owned(), verb.to_owned()))
}

fn move_operation(spec: &mut Value, id: &str, old_path: &str) {
    let Some((path, verb)) = route_of(spec, id).filter(|(path, _)| path != old_path) else { return };
    if let Some(operation) = spec["paths"][&path].as_object_mut().and_then(|it| it.shift_remove(&verb)) {
        fill(spec, &format!("/paths/{}/{verb}", Token::new(old_path).encoded()), &operation);
    }
}

fn rename_references(value: &mut Value, renamed: &BTreeMap<&str, &str>) {
    if let Some(ours) = referenced_schema(value).and_then(|name| renamed.get(name)) {
        value["$ref"] = format!("#/components/schemas/{ours}").into();
    }
    match value {
        Value::Array(elements) => elements.iter_mut().for_each(|it| rename_references(it, renamed)),
        Value::Object(entries) => entries.values_mut().for_each(|it| rename_references(it, renamed)),
        _ => {}
    }
}

fn inline(spec: &mut Value, pointer: &str) {
    let name = spec.pointer(pointer).and_then(referenced_schema);
    let body = name.and_then(|name| spec["components"]["schemas"][name].as_object()).cloned();
    if let (Some(body), Some(Value::Object(reference))) = (body, spec.pointer_mut(pointer)) {
        reference.shift_remove("$ref");
        reference.extend(body);
    }
}

/// Sets the value unless the spec has one there, making the object around it if need be.
pub fn fill(spec: &mut Value, pointer: &str, value: &Value) {
    let Some((parent, key)) = pointer.rsplit_once('/') else { return };
    if spec.pointer(parent).is_none() {
        fill(spec, parent, &json!({}));
    }
    if let (Some(Value::Object(parent)), Ok(key)) = (spec.pointer_mut(parent), Token::from_encoded(key)) {
        parent.entry(key.decoded()).or_insert_with(|| value.clone());
    }
}
