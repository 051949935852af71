//! `Debug` for generated structs: only the fields that are set, and no secret.

use std::fmt::{self, Debug};

use super::{Record, View, flags};

pub fn debug_record(record: &dyn Record, f: &mut fmt::Formatter) -> fmt::Result {
    let shape = record.shape();
    let mut output = f.debug_struct(shape.name);
    for (index, (wire, flags)) in shape.fields.iter().enumerate() {
        match record.field(index).view() {
            View::Absent => &mut output,
            _ if flags & flags::SECRET != 0 => output.field(wire, &format_args!("[redacted]")),
            view => output.field(wire, &view),
        };
    }
    if !record.extra().is_empty() {
        output.field("extra", record.extra());
    }
    output.finish()
}

impl Debug for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            View::Absent => f.write_str("None"),
            View::Bool(value) => value.fmt(f),
            View::Integer(value) => value.fmt(f),
            View::Number(value) => value.fmt(f),
            View::Text(value) => value.fmt(f),
            View::Json(value) | View::Unrecognized(value) => write!(f, "{value}"),
            View::Object(value) => value.fmt(f),
            View::Vector(value) => value.fmt(f),
            View::File(value) => value.fmt(f),
            View::List(_) => f.debug_list().entries(self.elements()).finish(),
            View::Map(map) => {
                f.debug_map().entries(map.entries().iter().map(|(key, it)| (key, it.view()))).finish()
            }
            View::Record(record) => debug_record(record, f),
        }
    }
}
