//! The blank of each kind of value: zero, empty or null.

use serde_json::Value;

use super::{FileInput, Model, Node, Place, View};

pub(super) fn is_blank(view: View) -> bool {
    match view {
        View::Absent => true,
        View::Bool(value) => !value,
        View::Integer(value) => value == 0,
        View::Number(value) => value == 0.0,
        View::Text(text) => text.is_empty(),
        View::Json(value) | View::Unrecognized(value) => value.is_null(),
        View::Object(object) => object.is_empty(),
        View::Vector(vector) => vector.is_empty(),
        View::File(file) => *file == FileInput::blank(),
        View::List(list) => list.get(0).is_none(),
        View::Map(map) => map.entries().is_empty(),
        View::Record(record) => {
            let mut indexes = 0..record.shape().fields.len();
            record.extra().is_empty() && indexes.all(|index| is_blank(record.field(index).view()))
        }
    }
}

/// Makes a node blank again, as after a value that turned out not to fit.
pub(super) fn clear(node: &mut dyn Node) {
    if node.vacate() {
        return;
    }
    match node.place() {
        Place::Bool(slot) => *slot = false,
        Place::Integer(slot) => *slot = 0,
        Place::Number(slot) => *slot = 0.0,
        Place::Text(slot) => slot.clear(),
        Place::Word(slot) => slot.set(""),
        Place::Json(slot) => *slot = Value::Null,
        Place::Object(slot) => slot.clear(),
        Place::Vector(slot) => slot.clear(),
        Place::File(slot) => *slot = FileInput::blank(),
        // Making room has emptied these.
        Place::List(_) | Place::Map(_) => {}
        Place::Record(record) => {
            (0..record.shape().fields.len()).for_each(|index| clear(record.field_mut(index)));
            *record.extra_mut() = Default::default();
        }
        Place::Union(union) => drop(union.select(usize::MAX)),
    }
}
