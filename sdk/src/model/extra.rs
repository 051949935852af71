//! The fields that a type does not declare, untyped and typed.

use std::fmt;

use serde_json::Value;

use super::{Demand, JsonObject, Model, Node, Place, View, read_value, to_value};
use crate::Backend;

/// The fields of an object that its type does not declare, or whose value did not fit the declared type.
///
/// They are written out again, so a vendor gets back what it sent. A declared field that is set wins over an entry
/// of the same name.
#[derive(Clone, Default)]
pub struct Extra {
    fields: Option<Box<JsonObject>>,
    /// The object was read without its optional tags, and is written the same way.
    pub(super) untagged: bool,
}

impl Extra {
    /// The value of a field.
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.fields.as_ref()?.get(name)
    }

    /// Sets a field, and returns its former value.
    pub fn insert(&mut self, name: impl Into<String>, value: impl Into<Value>) -> Option<Value> {
        self.object_mut().insert(name.into(), value.into())
    }

    /// Removes a field, and returns its value.
    pub fn remove(&mut self, name: &str) -> Option<Value> {
        self.fields.as_mut()?.shift_remove(name)
    }

    /// The fields, in the order in which they came.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.object().into_iter().flatten().map(|(name, value)| (name.as_str(), value))
    }

    /// Whether there is no field.
    pub fn is_empty(&self) -> bool {
        self.object().is_none()
    }

    pub(crate) fn object(&self) -> Option<&JsonObject> {
        self.fields.as_deref().filter(|fields| !fields.is_empty())
    }

    pub(crate) fn object_mut(&mut self) -> &mut JsonObject {
        self.fields.get_or_insert_default()
    }
}

impl PartialEq for Extra {
    fn eq(&self, other: &Self) -> bool {
        self.object() == other.object()
    }
}

impl fmt::Debug for Extra {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

impl Node for Extra {
    fn view(&self) -> View<'_> {
        self.object().map_or(View::Absent, View::Object)
    }

    fn place(&mut self) -> Place<'_> {
        Place::Object(self.object_mut())
    }
}

/// The typed fields that one backend adds to a shared type, such as `groq::ChatExtras`.
///
/// Send those of a request with [`Call::extras`](crate::Call::extras), and read those of a reply with
/// [`Reply::extras`](crate::Reply::extras). For a part of either, such as a message or the usage, use the methods here.
pub trait Extras: Model {
    /// The backend that has these fields.
    type Backend: Backend;
    /// The shared type that they are added to.
    type Of: Model;

    /// Reads the fields from a value. Those that it lacks are `None`.
    fn of(value: &Self::Of) -> Self {
        let mut extras = Self::blank();
        read_extras(value, &mut extras);
        extras
    }

    /// Adds the fields that are set to a value.
    fn apply_to(&self, value: &mut Self::Of) {
        if let (Ok(Value::Object(fields)), Place::Record(record)) = (to_value(self), value.place()) {
            record.extra_mut().object_mut().extend(fields);
        }
    }
}

fn read_extras(value: &dyn Node, extras: &mut dyn Node) {
    let (View::Record(record), View::Record(declared)) = (value.view(), extras.view()) else { return };
    let present = declared
        .shape()
        .fields
        .iter()
        .filter_map(|(wire, _)| Some((*wire, record.extra().get(wire)?.clone())));
    // Every field of an extras type is optional, so one that does not fit is set aside, not an error.
    let _ = read_value(extras, &present.collect(), Demand::Nothing);
}
