//! Undoes the changes to a shape that would break callers and gain them nothing.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Upstream, is_default};
use crate::model::{Model, Shape};

/// Where one type differs from what the spec alone would give. Fields go by their wire names.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct KeptType {
    #[serde(skip_serializing_if = "is_default")]
    pub name: Option<String>,
    /// The name that each variant has, by the one that the rules give now.
    #[serde(skip_serializing_if = "is_default")]
    pub variants: BTreeMap<String, String>,
    /// The order of the arguments of `new`.
    #[serde(skip_serializing_if = "is_default")]
    pub arguments: Vec<String>,
    /// The value that `new` gives each field that once had no other.
    #[serde(skip_serializing_if = "is_default")]
    pub presets: BTreeMap<String, String>,
    /// Whether each of these required fields is an `Option`.
    #[serde(skip_serializing_if = "is_default")]
    pub optional: BTreeMap<String, bool>,
    /// The fields that `Debug` hides.
    #[serde(skip_serializing_if = "is_default")]
    pub secret: Vec<String>,
}

impl Upstream {
    pub fn keep_shapes(&self, model: &mut Model) {
        for definition in model.definitions.values_mut() {
            if let Some(kept) = self.types.get(&definition.site) {
                kept.apply(&mut definition.shape);
            }
        }
        for (id, order) in &self.arguments {
            if let Some(operation) = model.operations.get_mut(id) {
                operation.query.sort_by_key(|it| rank(order, &it.wire));
            }
        }
    }
}

impl KeptType {
    pub fn apply(&self, shape: &mut Shape) {
        match shape {
            Shape::Record(record) => {
                record.required.sort_by_key(|wire| rank(&self.arguments, wire));
                for field in &mut record.fields {
                    field.optional = self.optional.get(&field.wire).copied().unwrap_or(field.optional);
                    field.secret |= self.secret.contains(&field.wire);
                    if let Some(word) = self.presets.get(&field.wire) {
                        (field.preset, field.default) = (true, Some(word.as_str().into()));
                    }
                }
            }
            Shape::Union(members) => {
                for member in members {
                    if let Some(name) = self.variants.get(&member.name) {
                        member.name.clone_from(name);
                    }
                }
            }
            Shape::Words(_) => {}
        }
    }
}

fn rank(order: &[String], wire: &str) -> usize {
    order.iter().position(|it| it == wire).unwrap_or(usize::MAX)
}
