//! A Rust type's JSON schema in the strict subset that structured output and tools accept.

mod limits;
mod merge;
mod rewrite;
#[cfg(test)]
mod tests;
mod wrapper;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use rewrite::Rewriter;

type Object = Map<String, Value>;

const MAX_NAME_LENGTH: usize = 64;

#[derive(Clone, Debug)]
pub(crate) struct StrictSchema {
    name: String,
    description: Option<String>,
    schema: Object,
    wrapped: bool,
}

impl StrictSchema {
    /// An error names the field that cannot be expressed, and what to use in its place.
    pub(crate) fn of<T: JsonSchema>() -> Result<Self, String> {
        Self::new(&T::schema_name(), &SchemaGenerator::default().into_root_schema_for::<T>())
    }

    fn new(type_name: &str, source: &Schema) -> Result<Self, String> {
        let name = safe_name(type_name);
        let (root, definitions) = Rewriter::run(source, &name)?;
        let description = root.get("description").and_then(Value::as_str).map(str::to_owned);
        let wrapped = root.get("type").is_none_or(|kind| kind != "object");
        let mut schema = if wrapped { wrapper::wrap(root) } else { root };
        if !definitions.is_empty() {
            schema.insert("$defs".to_owned(), definitions.into());
        }
        limits::check(&schema, &name)?;
        Ok(Self { name, description, schema, wrapped })
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn description(&self) -> Option<&str> {
        self.description.as_deref()
    }

    pub(crate) fn schema(&self) -> &Map<String, Value> {
        &self.schema
    }

    /// Whether the type is not an object, and so travels as `{"value": ...}`.
    pub(crate) fn is_wrapped(&self) -> bool {
        self.wrapped
    }

    /// Reads what a model wrote for this schema as the type that it was made from.
    pub(crate) fn parse<T: DeserializeOwned>(&self, text: &str) -> Result<T, serde_json::Error> {
        if self.is_wrapped() { wrapper::unwrap(text) } else { serde_json::from_str(text) }
    }
}

/// A name that OpenAI accepts, and that needs no escaping in a `$ref`.
fn safe_name(name: &str) -> String {
    let name = if name.is_empty() { "Value" } else { name };
    let safe = |letter: char| if letter.is_ascii_alphanumeric() || letter == '-' { letter } else { '_' };
    name.chars().map(safe).take(MAX_NAME_LENGTH).collect()
}

fn object<const N: usize>(entries: [(&str, Value); N]) -> Object {
    entries.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
}

/// The members of a keyword that holds a list, or the value itself where one may stand for a list.
fn members(value: Option<&Value>) -> &[Value] {
    match value {
        Some(Value::Array(members)) => members,
        Some(single) => std::slice::from_ref(single),
        None => &[],
    }
}

fn inexpressible(path: &str, problem: &str) -> String {
    format!("`{path}` cannot be expressed as a strict schema: {problem}")
}
