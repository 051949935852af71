//! The one writer behind every `Serialize` impl.

use serde::ser::{Error, Serialize, Serializer};
use serde_json::Value;

use super::blank::is_blank;
use super::{IfAbsent, InSpec, Node, Record, View, number};

pub fn serialize<S: Serializer>(node: &dyn Node, serializer: S) -> Result<S::Ok, S::Error> {
    node.view().serialize(serializer)
}

/// Fails only for what JSON cannot hold: a file that is not in memory, a number that is not finite, or what a
/// setter rejected.
pub(crate) fn to_value(node: &dyn Node) -> serde_json::Result<Value> {
    serde_json::to_value(node.view())
}

impl Serialize for View<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            View::Absent => serializer.serialize_none(),
            View::Bool(value) => serializer.serialize_bool(value),
            View::Integer(value) => serializer.serialize_i64(value),
            View::Number(value) if !value.is_finite() => {
                Err(Error::custom(format!("{value} is not a JSON number")))
            }
            View::Number(value) => match number::whole(value) {
                Some(whole) => serializer.serialize_i64(whole),
                None => serializer.serialize_f64(value),
            },
            View::Text(value) => serializer.serialize_str(value),
            View::Json(value) | View::Unrecognized(value) => value.serialize(serializer),
            View::Object(value) => value.serialize(serializer),
            View::Vector(value) => value.serialize(serializer),
            View::File(file) => serializer.serialize_str(&file.to_data_url().map_err(Error::custom)?),
            View::List(_) => serializer.collect_seq(self.elements()),
            View::Map(map) => {
                serializer.collect_map(map.entries().into_iter().map(|(key, it)| (key, it.view())))
            }
            View::Record(record) => {
                record.check_setters::<S::Error>()?;
                serializer.collect_map(record.entries())
            }
        }
    }
}

impl dyn Record + '_ {
    /// Fails if a setter was given what its field cannot hold, and the field has had no value since.
    pub(crate) fn check_setters<E: Error>(&self) -> Result<(), E> {
        match self.extra().rejected().iter().find(|(name, _)| self.is_unset(name)) {
            Some((name, why)) => Err(E::custom(format!("`{name}` cannot be set: {why}"))),
            None => Ok(()),
        }
    }

    fn is_unset(&self, name: &str) -> bool {
        // A field that cannot be absent is left blank, and a list empty.
        let is_left = |view| matches!(view, View::Absent | View::List(_)) && is_blank(view);
        let mut fields = self.shape().fields.iter();
        match fields.position(|field| field.wire == name && field.is_bare()) {
            Some(index) => is_blank(self.field(index).view()),
            None => self.entries().iter().all(|(key, view)| *key != name || is_left(*view)),
        }
    }

    /// What goes on the wire, each key once.
    pub(crate) fn entries(&self) -> Vec<(&str, View<'_>)> {
        let tags = self.written_tags().map(|(key, value)| (key, View::Text(value)));
        let fields = self.shape().fields.iter().enumerate();
        let fields = fields.filter_map(|(index, field)| Some((field.wire, self.written(index)?)));
        let mut entries: Vec<(&str, View)> = tags.chain(fields).collect();
        entries.extend(self.written_extras());
        entries
    }

    pub(crate) fn written_tags(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let (shape, _, extra) = self.parts(0);
        let tags =
            shape.tags.iter().filter(|tag| (tag.required || !extra.untagged) && extra.get(tag.key).is_none());
        tags.map(|tag| (tag.key, tag.value))
    }

    /// The unknown fields, but for those whose name a declared one has taken.
    pub(crate) fn written_extras(&self) -> impl Iterator<Item = (&str, View<'_>)> {
        let (shape, _, extra) = self.parts(0);
        let is_free = move |key: &str| shape.index_of(key).is_none_or(|index| self.written(index).is_none());
        extra.iter().filter(move |(key, _)| is_free(key)).map(|(key, value)| (key, View::Json(value)))
    }

    /// The field at this index, if it is written.
    #[inline(always)]
    pub(crate) fn written(&self, index: usize) -> Option<View<'_>> {
        let (shape, node, extra) = self.parts(index);
        let field = &shape.fields[index];
        let view = if extra.has_gaps { self.given(index) } else { node.view() };
        let (vacant, required) = match view {
            View::Absent => (true, field.in_spec == InSpec::RequiredOrNull),
            View::List(list) if field.is_empty_if_absent() => (list.get(0).is_none(), field.is_required()),
            _ => (field.if_absent == IfAbsent::Constant && self.holds_default(index), true),
        };
        (!vacant || (required && extra.get(field.wire).is_none())).then_some(view)
    }
}
