//! The typed fields that one backend adds to a shared type.

use serde_json::Value;

use super::Backend;
use crate::model::{Demand, Model, Node, Place, View, read_value, to_value};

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
        let Place::Record(record) = value.place() else { return };
        match to_value(self) {
            Ok(Value::Object(fields)) => record.extra_mut().object_mut().extend(fields),
            Ok(_) => {}
            Err(error) => record.extra_mut().set_rejection("extras", Some(&error.to_string())),
        }
    }
}

fn read_extras(value: &dyn Node, extras: &mut dyn Node) {
    let (View::Record(record), View::Record(declared)) = (value.view(), extras.view()) else { return };
    let present = declared
        .shape()
        .fields
        .iter()
        .filter_map(|field| Some((field.wire, record.extra().get(field.wire)?.clone())));
    // Every field of an extras type is optional, so one that does not fit is set aside, not an error.
    let _ = read_value(extras, &present.collect(), Demand::Nothing);
}
