//! What the official client has ahead of the spec. It is part of the spec, so it applies before all else.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::{pointer, spec};
use crate::model::Operation;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ahead {
    /// What to add, by its pointer. A list grows. Anything else gives way to what the spec has in its place.
    pub additions: BTreeMap<String, Value>,
    /// A line for each difference that is no plain addition, and is left to the overlays.
    pub left: Vec<String>,
}

impl Ahead {
    pub const PATH: &str = "openapi/ahead.json";

    pub fn apply(&self, spec: &mut Value) {
        for (pointer, value) in &self.additions {
            match (spec.pointer_mut(pointer), value) {
                (Some(Value::Array(list)), Value::Array(more)) => {
                    list.extend(Vec::from_iter(more.iter().filter(|it| !list.contains(it)).cloned()));
                }
                _ => spec::fill(spec, pointer, value),
            }
        }
    }

    pub fn has(&self, operation: &Operation) -> bool {
        self.additions.contains_key(&pointer(["paths", &operation.path, &operation.method.to_lowercase()]))
    }
}
