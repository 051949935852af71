//! The one writer behind every `Serialize` impl.

use serde::ser::{Error, Serialize, SerializeMap, Serializer};
use serde_json::Value;

use super::{Entries, EntryKey, Name, Node, View, number};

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
                let mut fields = Fields { map: serializer.serialize_map(None)?, failure: None };
                record.write_entries(&mut fields)?;
                fields.failure.map_or_else(|| fields.map.end(), Err)
            }
        }
    }
}

struct Fields<M: SerializeMap> {
    map: M,
    failure: Option<M::Error>,
}

impl<M: SerializeMap> Fields<M> {
    #[inline]
    fn add(&mut self, key: &str, value: &(impl Serialize + ?Sized)) {
        if self.failure.is_none()
            && let Err(error) = self.map.serialize_entry(key, value)
        {
            self.failure = Some(error);
        }
    }
}

impl<'a, M: SerializeMap> Entries<'a> for Fields<M> {
    fn entry(&mut self, key: EntryKey<'a>, value: View<'a>) {
        self.add(key.as_str(), &value);
    }

    fn text(&mut self, name: &'static Name, text: &'a str) {
        self.add(name.wire, text);
    }
}
