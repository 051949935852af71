//! Writes a [`Model`] as the OpenAPI 3.0 document that progenitor is given.
//!
//! Ranges and defaults are in the descriptions only, as progenitor would refuse values by them.

mod operations;
mod schemas;

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};

use crate::model::{Model, Type};
pub use schemas::{distinct, file_schema};

pub struct Lowered {
    pub document: Value,
    /// Types that the model uses but does not define: for a backend, the shared ones.
    pub foreign: BTreeSet<String>,
}

pub fn lower(model: &Model, title: &str) -> Lowered {
    let in_types = model.definitions.values().flat_map(|it| it.shape.children());
    let in_operations = model.operations.values().flat_map(|it| it.sent().chain(it.received()));
    let used = in_types.chain(in_operations).filter_map(Type::name);
    let foreign: BTreeSet<_> =
        used.filter(|name| !model.definitions.contains_key(*name)).map(str::to_owned).collect();

    let mut schemas: Map<_, _> = foreign.iter().map(|name| (name.clone(), json!({}))).collect();
    schemas.extend(model.definitions.iter().map(|(name, it)| (name.clone(), schemas::definition(it))));
    let document = json!({
        "openapi": "3.0.3",
        "info": { "title": title, "version": env!("CARGO_PKG_VERSION") },
        "paths": operations::paths(model),
        "components": { "schemas": schemas },
    });
    Lowered { document, foreign }
}
