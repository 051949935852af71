//! `Debug` for generated types: only the fields that are set, and no secret.

use std::borrow::Cow;
use std::fmt::{self, Debug};

use serde_json::Value;

use super::{
    Extra, Field, InDebug, REDACTED, Record, View, is_secret_field, is_secret_text, redacted, secrets_in_url,
};

struct Redacted;

impl Debug for Redacted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(REDACTED)
    }
}

pub fn debug_record(record: &dyn Record, f: &mut fmt::Formatter) -> fmt::Result {
    let shape = record.shape();
    let mut output = f.debug_struct(shape.name);
    for (index, &Field { wire, in_debug, .. }) in shape.fields.iter().enumerate() {
        match record.given(index) {
            View::Absent => &mut output,
            _ if in_debug == InDebug::Hidden => output.field(wire, &Redacted),
            view if is_secret(wire, view, shape.fields.iter().map(|field| field.wire)) => {
                output.field(wire, &Redacted)
            }
            view => output.field(wire, &view),
        };
    }
    if !record.extra().is_empty() {
        output.field("extra", &ExtraOf(record));
    }
    output.finish()
}

pub fn debug_member(variant: &str, member: View, f: &mut fmt::Formatter) -> fmt::Result {
    f.debug_tuple(variant).field(&member).finish()
}

impl Debug for Extra {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        debug_entries(self.iter().map(|(key, value)| (key, View::Json(value))), f)
    }
}

/// A record's unknown fields. A secret of the wrong type is among them, under its own name.
struct ExtraOf<'a>(&'a dyn Record);

impl Debug for ExtraOf<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut output = f.debug_map();
        for (key, value) in self.0.extra().iter() {
            let is_marked = self.0.shape().field(key).is_some_and(|it| it.in_debug == InDebug::Hidden);
            if is_marked || is_secret(key, View::Json(value), self.0.extra().iter().map(|(key, _)| key)) {
                output.entry(&key, &Redacted);
            } else {
                output.entry(&key, &View::Json(value));
            }
        }
        output.finish()
    }
}

/// Whether a value is hidden for its name, in an object with these keys. A struct is left to hide its own.
fn is_secret<'a>(name: &str, view: View, keys: impl Iterator<Item = &'a str>) -> bool {
    match view {
        View::Text(text) => is_secret_text(name, text.len(), keys),
        View::Object(_) | View::Map(_) => is_secret_field(name),
        View::Json(value) | View::Unrecognized(value) => match value {
            Value::String(text) => is_secret_text(name, text.len(), keys),
            Value::Object(_) | Value::Array(_) => is_secret_field(name),
            _ => false,
        },
        _ => false,
    }
}

fn debug_entries<'a>(
    entries: impl Iterator<Item = (&'a str, View<'a>)>,
    f: &mut fmt::Formatter,
) -> fmt::Result {
    let entries = Vec::from_iter(entries);
    let mut output = f.debug_map();
    for (key, view) in &entries {
        match is_secret(key, *view, entries.iter().map(|(key, _)| *key)) {
            true => output.entry(key, &Redacted),
            false => output.entry(key, view),
        };
    }
    output.finish()
}

/// A text that is a URL loses its secrets.
fn without_secrets(text: &str) -> Cow<'_, str> {
    let is_scheme =
        |it: &str| it.chars().all(|letter| letter.is_ascii_alphanumeric() || "+-".contains(letter));
    let Some((scheme, _)) =
        text.split_once("://").filter(|(scheme, rest)| is_scheme(scheme) && !rest.contains(' '))
    else {
        return text.into();
    };
    let (start, url) = text.split_at(scheme.len() + 1);
    (start.to_owned() + &redacted(url, secrets_in_url(url).map(|it| it.range))).into()
}

impl Debug for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            View::Absent => f.write_str("None"),
            View::Bool(value) => value.fmt(f),
            View::Integer(value) => value.fmt(f),
            View::Number(value) => value.fmt(f),
            View::Text(value) => without_secrets(value).fmt(f),
            View::Json(value) | View::Unrecognized(value) => match value {
                Value::Object(object) => View::Object(object).fmt(f),
                Value::Array(elements) => f.debug_list().entries(elements.iter().map(View::Json)).finish(),
                Value::String(text) => View::Text(text).fmt(f),
                scalar => write!(f, "{scalar}"),
            },
            View::Object(object) => {
                debug_entries(object.iter().map(|(key, value)| (key.as_str(), View::Json(value))), f)
            }
            View::Vector(value) => value.fmt(f),
            View::File(value) => value.fmt(f),
            View::List(_) => f.debug_list().entries(self.elements()).finish(),
            View::Map(map) => debug_entries(map.entries().into_iter().map(|(key, it)| (key, it.view())), f),
            View::Record(record) => debug_record(record, f),
        }
    }
}
