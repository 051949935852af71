//! JSON that is taken apart only where something looks into it.
//!
//! A request is written once, straight from its fields. A rule or an added field then opens just the values on its
//! path, and everything else goes out as the bytes that it already is.

use std::borrow::Cow;
use std::fmt;

use bytes::Bytes;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::model::{JsonObject, View};

#[derive(Clone)]
pub(crate) enum Json {
    /// Any value, as compact JSON text.
    Closed(Bytes),
    List(Vec<Json>),
    Object(Object),
}

/// An object's fields, in order.
#[derive(Clone, Default)]
pub(crate) struct Object(Vec<(String, Json)>);

impl Json {
    /// Fails for what JSON cannot hold.
    pub fn of_view(view: View) -> serde_json::Result<Self> {
        match view {
            View::Record(record) => {
                record.check_setters::<serde_json::Error>()?;
                Object::of_entries(record.entries()).map(Self::Object)
            }
            other => serde_json::to_vec(&other).map(|text| Self::Closed(text.into())),
        }
    }

    /// A value that the generator wrote.
    pub fn literal(text: &'static str) -> Self {
        Self::Closed(Bytes::from_static(text.as_bytes()))
    }

    pub fn object(&mut self) -> Option<&mut Object> {
        if let Self::Closed(text) = self
            && text.starts_with(b"{")
        {
            let fields = serde_json::Deserializer::from_slice(text).deserialize_map(Pieces(text)).ok()?;
            *self = Self::Object(fields);
        }
        if let Self::Object(object) = self { Some(object) } else { None }
    }

    pub fn list(&mut self) -> Option<&mut Vec<Json>> {
        if let Self::Closed(text) = self
            && text.starts_with(b"[")
        {
            let elements: Vec<&RawValue> = serde_json::from_slice(text).ok()?;
            *self = Self::List(elements.into_iter().map(|element| piece(text, element)).collect());
        }
        if let Self::List(elements) = self { Some(elements) } else { None }
    }

    pub fn text(&self) -> Option<Cow<'_, str>> {
        let Self::Closed(text) = self else { return None };
        match text.strip_prefix(b"\"")?.strip_suffix(b"\"")? {
            escaped if escaped.contains(&b'\\') => serde_json::from_slice(text).ok().map(Cow::Owned),
            plain => str::from_utf8(plain).ok().map(Cow::Borrowed),
        }
    }

    pub fn number(&self) -> Option<f64> {
        let Self::Closed(text) = self else { return None };
        text.first().filter(|first| first.is_ascii_digit() || **first == b'-')?;
        str::from_utf8(text).ok()?.parse().ok()
    }

    /// Whether it is spelt exactly so.
    pub fn is(&self, literal: &str) -> bool {
        match self {
            Self::Closed(text) => text == literal.as_bytes(),
            open => open.length() == literal.len() && open.to_bytes() == literal.as_bytes(),
        }
    }

    pub fn is_null(&self) -> bool {
        self.is("null")
    }

    /// Whether it is null, or a string, list or object with nothing in it.
    pub fn is_empty(&self) -> bool {
        match self {
            Self::Closed(_) => ["null", "\"\"", "[]", "{}"].iter().any(|empty| self.is(empty)),
            Self::List(elements) => elements.is_empty(),
            Self::Object(object) => object.0.is_empty(),
        }
    }

    /// The whole of it, parsed. What is nested deeper than the parser goes gives null.
    pub fn to_value(&self) -> Value {
        serde_json::from_slice(&self.to_bytes()).unwrap_or_default()
    }

    pub fn to_bytes(&self) -> Bytes {
        if let Self::Closed(text) = self {
            return text.clone();
        }
        let mut text = Vec::with_capacity(self.length());
        self.write(&mut text);
        text.into()
    }

    /// The length of its text, unless a key needs escapes.
    fn length(&self) -> usize {
        let (parts, inside) = match self {
            Self::Closed(text) => return text.len(),
            Self::List(elements) => (elements.len(), elements.iter().map(Self::length).sum::<usize>()),
            Self::Object(Object(fields)) => (
                fields.len(),
                fields.iter().map(|(key, value)| key.len() + "\"\":".len() + value.length()).sum(),
            ),
        };
        let commas = parts.saturating_sub(1);
        inside + commas + "{}".len()
    }

    fn write(&self, out: &mut Vec<u8>) {
        match self {
            Self::Closed(text) => out.extend_from_slice(text),
            Self::List(elements) => {
                out.push(b'[');
                for (index, element) in elements.iter().enumerate() {
                    out.extend((index > 0).then_some(b','));
                    element.write(out);
                }
                out.push(b']');
            }
            Self::Object(Object(fields)) => {
                out.push(b'{');
                for (index, (key, value)) in fields.iter().enumerate() {
                    out.extend((index > 0).then_some(b','));
                    serde_json::to_writer(&mut *out, key).expect("a string is JSON, and a vector takes it");
                    out.push(b':');
                    value.write(out);
                }
                out.push(b'}');
            }
        }
    }
}

impl From<&Value> for Json {
    fn from(value: &Value) -> Self {
        Self::Closed(value.to_string().into())
    }
}

impl From<&str> for Json {
    fn from(text: &str) -> Self {
        Self::from(&Value::from(text))
    }
}

impl Object {
    /// Writes every value into one buffer.
    pub fn of_entries(entries: Vec<(&str, View)>) -> serde_json::Result<Self> {
        let mut text = Vec::with_capacity(256);
        let mut ranges = Vec::with_capacity(entries.len());
        for (_, view) in &entries {
            let start = text.len();
            serde_json::to_writer(&mut text, view)?;
            ranges.push(start..text.len());
        }
        let text = Bytes::from(text);
        let fields = entries
            .iter()
            .zip(ranges)
            .map(|((key, _), range)| ((*key).to_owned(), Json::Closed(text.slice(range))));
        Ok(Self(fields.collect()))
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Json)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (&str, &mut Json)> {
        self.0.iter_mut().map(|(key, value)| (key.as_str(), value))
    }

    pub fn get(&self, key: &str) -> Option<&Json> {
        self.iter().find(|(name, _)| *name == key).map(|(_, value)| value)
    }

    pub fn get_mut(&mut self, key: &str) -> Option<&mut Json> {
        self.iter_mut().find(|(name, _)| *name == key).map(|(_, value)| value)
    }

    pub fn text(&self, key: &str) -> Option<Cow<'_, str>> {
        self.get(key)?.text()
    }

    /// A key that is there keeps its place.
    pub fn insert(&mut self, key: &str, value: Json) {
        match self.get_mut(key) {
            Some(present) => *present = value,
            None => self.0.push((key.to_owned(), value)),
        }
    }

    pub fn remove(&mut self, key: &str) -> Option<Json> {
        let place = self.0.iter().position(|(name, _)| name == key)?;
        Some(self.0.remove(place).1)
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&str, &Json) -> bool) {
        self.0.retain(|(key, value)| keep(key, value));
    }

    /// Adds fields. Two objects under one key are merged, and otherwise the added value wins.
    pub fn merge(&mut self, added: &JsonObject) {
        for (key, value) in added {
            if let Value::Object(added) = value
                && let Some(present) = self.get_mut(key).and_then(Json::object)
            {
                present.merge(added);
            } else {
                self.insert(key, value.into());
            }
        }
    }
}

fn piece(whole: &Bytes, part: &RawValue) -> Json {
    Json::Closed(whole.slice_ref(part.get().as_bytes()))
}

/// Divides an object's text into its fields.
struct Pieces<'a>(&'a Bytes);

impl<'de> Visitor<'de> for Pieces<'_> {
    type Value = Object;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Object, A::Error> {
        let mut fields = Vec::new();
        while let Some((key, value)) = map.next_entry::<String, &RawValue>()? {
            fields.push((key, piece(self.0, value)));
        }
        Ok(Object(fields))
    }
}
