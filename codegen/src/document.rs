//! Reads specs and overlays, in JSON or YAML.

use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

/// Reads a JSON or YAML file.
pub fn read(path: &Path) -> Result<Value> {
    let text = std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    parse(&text).with_context(|| format!("{} is not valid JSON or YAML", path.display()))
}

/// Parses JSON or YAML text.
pub fn parse(text: &str) -> Result<Value> {
    // YAML is a superset of JSON, but its parser takes many times as long over the spec.
    if let Ok(value) = serde_json::from_str(text) {
        return Ok(value);
    }
    // `n` is a field of the API, so only `true` and `false` may be booleans.
    let options = serde_saphyr::options! {
        strict_booleans: true,
        budget: serde_saphyr::budget! { max_nodes: 5_000_000, max_events: 10_000_000 },
    };
    Ok(serde_saphyr::from_str_with_options(text, options)?)
}

/// The HTTP methods that a path item can hold.
const METHODS: [&str; 7] = ["get", "post", "put", "patch", "delete", "head", "options"];

/// Every operation in an OpenAPI document, as path, method and operation object.
pub fn operations(document: &Value) -> impl Iterator<Item = (&str, &str, &Value)> {
    entries(&document["paths"]).flat_map(|(path, item)| {
        entries(item)
            .filter(|(method, _)| METHODS.contains(method))
            .map(move |(method, it)| (path, method, it))
    })
}

/// The entries of an object, or none for any other value.
pub fn entries(value: &Value) -> impl Iterator<Item = (&str, &Value)> {
    value.as_object().into_iter().flatten().map(|(key, value)| (key.as_str(), value))
}

/// The elements of an array, or none for any other value.
pub fn elements(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The schema name in a `$ref` to `#/components/schemas`.
pub fn referenced_schema(schema: &Value) -> Option<&str> {
    schema.get("$ref")?.as_str()?.strip_prefix("#/components/schemas/")
}
