//! The fields that a type does not declare.

use serde_json::Value;

use super::{JsonObject, Node, Place, View};

/// The fields of an object that its type does not declare, or whose value did not fit the declared type.
///
/// They are written out again, so a vendor gets back what it sent. A declared field that is set wins over an entry
/// of the same name.
#[derive(Clone, Default)]
pub struct Extra {
    contents: Option<Box<Contents>>,
    /// The object was read without its optional tags, and is written the same way.
    pub(super) untagged: bool,
    /// A field was missing from the object, or from one inside it.
    pub(super) has_gaps: bool,
}

#[derive(Clone, Default)]
struct Contents {
    fields: JsonObject,
    missing: Vec<&'static str>,
    /// The fields whose setter was given what they cannot hold, and why.
    rejected: Vec<(&'static str, String)>,
}

impl Extra {
    /// The value of a field.
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.contents.as_ref()?.fields.get(name)
    }

    /// Sets a field, and returns its former value.
    pub fn insert(&mut self, name: impl Into<String>, value: impl Into<Value>) -> Option<Value> {
        self.object_mut().insert(name.into(), value.into())
    }

    /// Removes a field, and returns its value.
    pub fn remove(&mut self, name: &str) -> Option<Value> {
        self.contents.as_mut()?.fields.shift_remove(name)
    }

    /// The fields, in the order in which they came.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.object().into_iter().flatten().map(|(name, value)| (name.as_str(), value))
    }

    /// Whether there is no field.
    pub fn is_empty(&self) -> bool {
        self.object().is_none()
    }

    /// The declared fields that the object lacked when it was read, although they are no `Option`s. Each holds the
    /// API's default or a blank, and is not written until it is set. A setter takes its field off this list.
    pub fn missing(&self) -> impl Iterator<Item = &str> {
        self.contents.iter().flat_map(|contents| contents.missing.iter().copied())
    }

    #[doc(hidden)]
    pub fn __note_set(&mut self, name: &str) {
        if let Some(contents) = &mut self.contents {
            contents.missing.retain(|it| *it != name);
        }
    }

    /// The value for a field. A setter cannot fail, so a fault is kept until the object is written.
    #[doc(hidden)]
    pub fn __accept<T>(&mut self, name: &'static str, given: Result<Option<T>, String>) -> Option<T> {
        self.set_rejection(name, given.as_ref().err());
        given.unwrap_or(None)
    }

    pub(crate) fn set_rejection(&mut self, name: &'static str, why: Option<&String>) {
        if let Some(contents) = &mut self.contents {
            contents.rejected.retain(|it| it.0 != name);
        }
        if let Some(why) = why {
            self.remove(name);
            self.contents.get_or_insert_default().rejected.push((name, why.clone()));
        }
    }

    pub(super) fn rejected(&self) -> &[(&'static str, String)] {
        self.contents.as_ref().map_or(&[], |contents| &contents.rejected)
    }

    pub(super) fn note_missing(&mut self, name: &'static str) {
        self.__note_set(name);
        self.contents.get_or_insert_default().missing.push(name);
        self.has_gaps = true;
    }

    pub(crate) fn object(&self) -> Option<&JsonObject> {
        self.contents.as_ref().map(|contents| &contents.fields).filter(|fields| !fields.is_empty())
    }

    pub(crate) fn object_mut(&mut self) -> &mut JsonObject {
        &mut self.contents.get_or_insert_default().fields
    }
}

impl PartialEq for Extra {
    fn eq(&self, other: &Self) -> bool {
        self.object() == other.object()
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
