//! The fields that a type does not declare.

use std::fmt;

use serde_json::Value;

use super::{JsonObject, Node, Place, View};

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
