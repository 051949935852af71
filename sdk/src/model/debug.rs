//! `Debug` for generated types: only the fields that are set, and no secret.

use std::fmt::{self, Debug};

use serde_json::Value;

use super::{Extra, Record, View, flags, names_credential};

struct Redacted;

impl Debug for Redacted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("[redacted]")
    }
}

pub fn debug_record(record: &dyn Record, f: &mut fmt::Formatter) -> fmt::Result {
    let shape = record.shape();
    let mut output = f.debug_struct(shape.name);
    for (index, (wire, flags)) in shape.fields.iter().enumerate() {
        match record.given(index) {
            View::Absent => &mut output,
            _ if flags & flags::SECRET != 0 => output.field(wire, &Redacted),
            view => output.field(wire, &Named(wire, view)),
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
            if self.0.shape().fields.iter().any(|(wire, it)| *wire == key && it & flags::SECRET != 0) {
                output.entry(&key, &Redacted);
            } else {
                output.entry(&key, &Named(key, View::Json(value)));
            }
        }
        output.finish()
    }
}

/// A value that is hidden if its name is that of a credential. A struct is left to hide its own.
struct Named<'a>(&'a str, View<'a>);

impl Debug for Named<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self(name, view) = *self;
        let can_be_secret = match view {
            View::Text(_) | View::Object(_) | View::Map(_) => true,
            View::Json(value) | View::Unrecognized(value) => {
                value.is_string() || value.is_object() || value.is_array()
            }
            _ => false,
        };
        if can_be_secret && names_credential(name) { Redacted.fmt(f) } else { view.fmt(f) }
    }
}

fn debug_entries<'a>(
    entries: impl Iterator<Item = (&'a str, View<'a>)>,
    f: &mut fmt::Formatter,
) -> fmt::Result {
    f.debug_map().entries(entries.map(|(key, view)| (key, Named(key, view)))).finish()
}

impl Debug for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            View::Absent => f.write_str("None"),
            View::Bool(value) => value.fmt(f),
            View::Integer(value) => value.fmt(f),
            View::Number(value) => value.fmt(f),
            View::Text(value) => value.fmt(f),
            View::Json(value) | View::Unrecognized(value) => match value {
                Value::Object(object) => View::Object(object).fmt(f),
                Value::Array(elements) => f.debug_list().entries(elements.iter().map(View::Json)).finish(),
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
