//! A Rust type's JSON schema in the strict subset that structured output and tools accept.

mod bounds;
mod limits;
mod merge;
mod rewrite;
#[cfg(test)]
mod tests;
mod wrapper;

use std::collections::BTreeSet;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use bounds::Bounds;
use rewrite::Rewriter;

type Object = Map<String, Value>;

const MAX_NAME_LENGTH: usize = 64;

#[derive(Clone, Debug)]
pub(crate) struct StrictSchema {
    name: String,
    description: Option<String>,
    schema: Object,
    wrapped: bool,
    /// The type's own schema, with every constraint.
    source: Schema,
    bounds: Bounds,
    is_strict: bool,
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
        Ok(Self {
            name,
            description,
            schema,
            wrapped,
            bounds: Bounds::of(source),
            source: source.clone(),
            is_strict: true,
        })
    }

    /// The type's schema as schemars writes it, for a server that is not asked to be strict.
    pub(crate) fn as_written<T: JsonSchema>() -> Self {
        let (name, source) =
            (safe_name(&T::schema_name()), SchemaGenerator::default().into_root_schema_for::<T>());
        let mut schema = source.as_object().cloned().unwrap_or_default();
        schema.shift_remove("$schema");
        let description = schema.get("description").and_then(Value::as_str).map(str::to_owned);
        let wrapped = schema.get("type").is_none_or(|kind| kind != "object");
        let schema = if wrapped { wrapper::wrap_root(schema) } else { schema };
        Self { name, description, schema, wrapped, bounds: Bounds::of(&source), source, is_strict: false }
    }

    pub(crate) fn is_strict(&self) -> bool {
        self.is_strict
    }

    /// The constraints that had to leave the schema, and that [`parse`](Self::parse) cannot check either.
    pub(crate) fn unchecked_keywords(&self) -> BTreeSet<&'static str> {
        let mut found = BTreeSet::new();
        let mut note = |schema: &mut Schema| {
            let is_text = members(schema.get("type")).iter().any(|kind| kind == "string");
            let format =
                schema.get("format").filter(|it| is_text && !rewrite::FORMATS.iter().any(|kept| it == kept));
            found.extend(format.map(|_| "format"));
            found.extend(
                ["contains", "dependentRequired", "if", "not"]
                    .into_iter()
                    .filter(|it| schema.get(*it).is_some()),
            );
        };
        if self.is_strict {
            visit(&mut self.source.clone(), &mut note);
        }
        found
    }

    /// The value inside its wrapper.
    pub(crate) fn unwrapped(root: &Value) -> &Value {
        &root[wrapper::KEY]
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

    /// Reads what a model wrote for this schema as the type that it was made from, and checks its bounds.
    pub(crate) fn parse<T: DeserializeOwned>(&self, text: &str) -> Result<T, serde_json::Error> {
        let typed = if self.wrapped { wrapper::unwrap(text)? } else { serde_json::from_str(text)? };
        if !self.bounds.could_be_broken_by(text) {
            return Ok(typed);
        }
        let root: Value = serde_json::from_str(text)?;
        let value = if self.wrapped { Self::unwrapped(&root) } else { &root };
        bounds::check(&self.source, value).map(|()| typed).map_err(serde::de::Error::custom)
    }
}

/// Calls `each` with a schema and with every schema in it.
fn visit(schema: &mut Schema, each: &mut dyn FnMut(&mut Schema)) {
    each(schema);
    schemars::transform::transform_subschemas(&mut |inner: &mut Schema| visit(inner, each), schema);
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
