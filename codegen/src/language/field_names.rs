//! The vendors' field names that the runtime reads. `openapi/behaviour/field-names.yaml` says what each means.

use std::collections::BTreeMap;

use serde::Deserialize;

pub const KEY: &str = "x-field-names";

pub type FieldNames = BTreeMap<String, Names>;

#[derive(Deserialize)]
#[serde(untagged, expecting = "a name or a list of names")]
pub enum Names {
    One(String),
    Many(Vec<String>),
}
