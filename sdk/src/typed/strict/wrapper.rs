//! The root of a strict schema must be an object, so any other type travels as `{"value": ...}`.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{DeserializeOwned, Deserializer, Error, IgnoredAny, MapAccess, Visitor};
use serde_json::json;

use super::{Object, object, visit};

pub(super) const KEY: &str = "value";

pub(super) fn wrap(schema: Object) -> Object {
    object([
        ("type", "object".into()),
        ("properties", json!({KEY: schema})),
        ("required", json!([KEY])),
        ("additionalProperties", false.into()),
    ])
}

/// Wraps a whole document, whose definitions stay at the root and whose references to itself must follow it.
pub(super) fn wrap_root(schema: Object) -> Object {
    let mut schema = schemars::Schema::from(schema);
    visit(&mut schema, &mut |inner| {
        if inner.get("$ref").is_some_and(|target| target == "#") {
            inner.insert("$ref".to_owned(), format!("#/properties/{KEY}").into());
        }
    });
    let definitions = schema.remove("$defs");
    let mut wrapper = wrap(schema.as_object().cloned().unwrap_or_default());
    wrapper.extend(definitions.map(|it| ("$defs".to_owned(), it)));
    wrapper
}

/// Reads straight from the text, since a `Value` in between would lose error positions and 128-bit integers.
pub(super) fn unwrap<T: DeserializeOwned>(text: &str) -> Result<T, serde_json::Error> {
    let mut deserializer = serde_json::Deserializer::from_str(text);
    let value = deserializer.deserialize_map(Wrapper(PhantomData))?;
    deserializer.end()?;
    Ok(value)
}

struct Wrapper<T>(PhantomData<T>);

impl<'de, T: DeserializeOwned> Visitor<'de> for Wrapper<T> {
    type Value = T;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "an object with the field `{KEY}`")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<T, A::Error> {
        let mut value = None;
        while let Some(key) = fields.next_key::<String>()? {
            if key == KEY {
                value = Some(fields.next_value()?);
            } else {
                fields.next_value::<IgnoredAny>()?;
            }
        }
        value.ok_or_else(|| Error::missing_field(KEY))
    }
}
