//! Fields that are no `Option`, and that an object lacked all the same.
//!
//! Such a field holds the spec's default, or else a blank. Its name is kept in the object's [`Extra`](super::Extra), so
//! that it can be reported, and left out when the object is written.

use serde_json::Value;

use super::read::{Outcome, Slot, as_read};
use super::{FileInput, Node, Place, Record, View, flags};

impl dyn Record + '_ {
    /// The field at this index, which is absent if it was missing and has not been set since.
    pub(crate) fn given(&self, index: usize) -> View<'_> {
        if self.is_missing(index) { View::Absent } else { self.field(index).view() }
    }

    /// A setter forgets that its field was missing. An assignment shows only by the value.
    pub(super) fn is_missing(&self, index: usize) -> bool {
        let wire = self.shape().fields[index].0;
        self.extra().missing().any(|it| it == wire) && self.holds_default(index)
    }

    pub(super) fn holds_default(&self, index: usize) -> bool {
        let view = self.field(index).view();
        match (self.default_of(index), view) {
            (Some(default), View::Number(number)) => default.as_f64() == Some(number),
            (Some(default), _) => as_read(view) == default,
            (None, _) => is_blank(view),
        }
    }

    /// Gives the field at this index its default, or else its blank.
    pub(super) fn reset(&mut self, index: usize) {
        let default = self.default_of(index);
        let field = self.field_mut(index);
        let outcome = default.map(|it| Slot::new(field).fill(&it));
        if !matches!(outcome, Some(Outcome::Filled)) {
            clear(field);
        }
    }

    /// Makes a field missing, so that it is not sent.
    pub(crate) fn leave_out(&mut self, wire: &str) {
        let fields = self.shape().fields;
        if let Some(index) = fields.iter().position(|it| it.0 == wire) {
            self.reset(index);
            self.extra_mut().note_missing(fields[index].0);
        }
    }

    fn default_of(&self, index: usize) -> Option<Value> {
        let (_, json) = self.shape().defaults.iter().find(|it| it.0 == index)?;
        serde_json::from_str(json).ok()
    }
}

/// The paths of the fields that a value lacked when it was read, each once, as in `data[].created_at`.
///
/// It looks only into objects that the reader has marked, so a whole value costs one test.
pub(crate) fn missing_paths(view: View) -> Vec<String> {
    let mut paths = Vec::new();
    collect_paths(view, "", &mut paths);
    paths
}

/// Whether a value was taken for a union's member with neither its tag nor its fields.
pub(crate) fn is_mistaken(view: View) -> bool {
    let View::Record(record) = view else { return false };
    record.extra().untagged && !record.shape().tags.is_empty() && lacks_required(view)
}

fn collect_paths(view: View, path: &str, paths: &mut Vec<String>) {
    match view {
        View::Record(record) if record.extra().has_gaps => {
            for (index, (wire, _)) in record.shape().fields.iter().enumerate() {
                let path = if path.is_empty() { (*wire).to_owned() } else { format!("{path}.{wire}") };
                if !record.is_missing(index) {
                    collect_paths(record.field(index).view(), &path, paths);
                } else if !paths.contains(&path) {
                    paths.push(path);
                }
            }
        }
        View::List(_) => {
            let path = format!("{path}[]");
            view.elements().for_each(|element| collect_paths(element, &path, paths));
        }
        View::Map(map) => {
            let path = format!("{path}.*");
            map.entries().into_iter().for_each(|(_, value)| collect_paths(value.view(), &path, paths));
        }
        _ => {}
    }
}

/// Whether a field is missing from the value itself, or from a part that it cannot do without.
pub(super) fn lacks_required(view: View) -> bool {
    match view {
        View::Record(record) if record.extra().has_gaps => {
            record.shape().fields.iter().enumerate().any(|(index, (_, flags))| {
                let is_vital = flags & (flags::NEEDED | flags::PAYLOAD) != 0;
                record.is_missing(index) || is_vital && lacks_required(record.field(index).view())
            })
        }
        View::List(_) => view.elements().any(lacks_required),
        _ => false,
    }
}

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
        View::File(file) => *file == FileInput::bytes("", ""),
        View::List(list) => list.get(0).is_none(),
        View::Map(map) => map.entries().is_empty(),
        View::Record(record) => {
            let mut indexes = 0..record.shape().fields.len();
            record.extra().is_empty() && indexes.all(|index| is_blank(record.field(index).view()))
        }
    }
}

/// Makes a node blank again, as after a value that turned out not to fit.
fn clear(node: &mut dyn Node) {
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
        Place::File(slot) => *slot = FileInput::bytes("", ""),
        // Making room has emptied these.
        Place::List(_) | Place::Map(_) => {}
        Place::Record(record) => {
            (0..record.shape().fields.len()).for_each(|index| clear(record.field_mut(index)));
            *record.extra_mut() = Default::default();
        }
        Place::Union(union) => drop(union.select(usize::MAX)),
    }
}
