//! Reads specs and overlays, in JSON or YAML.

mod place;
mod sites;
mod yaml;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

pub use place::{Address, Place};
pub use sites::{address_of_site, dotted_name};

/// Reads a JSON or YAML file.
pub fn read(path: &Path) -> Result<Value> {
    parse_file(&read_text(path)?, path)
}

/// Reads a file whose lines messages will name, under `name`.
pub(crate) fn read_placed(path: &Path, name: &str) -> Result<(Value, Place)> {
    let text = read_text(path)?;
    yaml::refuse_repeated_keys_in_json(&text).with_context(|| format!("in {}", path.display()))?;
    Ok((parse_file(&text, path)?, Place::file(name, text)))
}

fn parse_file(text: &str, path: &Path) -> Result<Value> {
    parse(text).with_context(|| format!("{} is not valid JSON or YAML", path.display()))
}

/// Reads UTF-8, or whatever a byte-order mark says, with Unix line ends.
pub fn read_text(path: &Path) -> Result<String> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!is_malformed, "{} is not UTF-8; save it in that encoding", path.display());
    Ok(text.replace("\r\n", "\n"))
}

/// Parses JSON or YAML text.
pub fn parse(text: &str) -> Result<Value> {
    // YAML is a superset of JSON, but its parser takes many times as long over the spec.
    if let Ok(value) = serde_json::from_str(text) {
        return Ok(value);
    }
    yaml::parse(text)
}

/// The HTTP methods that a path item can hold.
pub const METHODS: [&str; 7] = ["get", "post", "put", "patch", "delete", "head", "options"];

/// Every operation in an OpenAPI document, as path, method and operation object.
pub fn operations(document: &Value) -> impl Iterator<Item = (&str, &str, &Value)> {
    entries(&document["paths"]).flat_map(|(path, item)| {
        entries(item)
            .filter(|(method, _)| METHODS.contains(method))
            .map(move |(method, it)| (path, method, it))
    })
}

/// The path, method and object of the operation with this id.
pub fn find_operation<'a>(document: &'a Value, id: &str) -> Option<(&'a str, &'a str, &'a Value)> {
    operations(document).find(|(_, _, it)| it["operationId"] == id)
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
