//! Which entries an object has on the wire.
//!
//! Any record can be asked for one field after another. The types of a conversation, which is written again on every
//! turn, also have code that shows their entries, with each key's text made when it is compiled.

use serde::ser::Error;

use super::blank::is_blank;
use super::{Extra, Field, IfAbsent, KeySet, Record, Tag, View};

/// Takes a record's entries in turn. It keeps any failure to itself.
pub trait Entries<'a> {
    fn entry(&mut self, key: EntryKey<'a>, value: View<'a>);

    /// Most values are strings, and this spares them a `View`.
    fn text(&mut self, name: &'static Name, text: &'a str) {
        self.entry(EntryKey::Declared(name.wire), View::Text(text));
    }

    fn named(&mut self, name: &'static Name, value: View<'a>) {
        self.entry(EntryKey::Declared(name.wire), value);
    }
}

/// The key of an entry. A declared one can be kept without a copy.
#[derive(Clone, Copy)]
pub enum EntryKey<'a> {
    Declared(&'static str),
    Unknown(&'a str),
}

/// A declared key, with what a writer needs of it.
pub struct Name {
    pub(crate) wire: &'static str,
    /// It in quotes with its colon, padded so that copying it takes one step, and that text's length. There is none if
    /// it is long or needs escapes.
    pub(crate) quoted: Option<([u8; 24], usize)>,
    pub(crate) key: KeySet,
    pub(crate) is_label: bool,
}

impl Name {
    pub const fn new(wire: &'static str) -> Self {
        let bytes = wire.as_bytes();
        Self { wire, quoted: quoted(bytes), key: KeySet::of(bytes), is_label: KeySet::is_label(bytes) }
    }
}

const fn quoted(key: &[u8]) -> Option<([u8; 24], usize)> {
    let (mut text, mut index) = ([b'"'; 24], 0);
    while index < key.len() {
        if index + r#""":"#.len() >= text.len() || !matches!(key[index], b'_' | b'a'..=b'z' | b'0'..=b'9') {
            return None;
        }
        text[index + 1] = key[index];
        index += 1;
    }
    text[index + 2] = b':';
    Some((text, index + 3))
}

impl<'a> EntryKey<'a> {
    #[inline]
    pub(crate) fn as_str(self) -> &'a str {
        match self {
            Self::Declared(key) => key,
            Self::Unknown(key) => key,
        }
    }
}

impl<'a, F: FnMut(EntryKey<'a>, View<'a>)> Entries<'a> for F {
    fn entry(&mut self, key: EntryKey<'a>, value: View<'a>) {
        self(key, value);
    }
}

#[inline]
pub fn show_tag<'a>(tag: &'static Tag, name: &'static Name, extra: &Extra, to: &mut dyn Entries<'a>) {
    if tag.is_written(extra) {
        to.text(name, tag.value);
    }
}

#[inline]
pub fn show_field<'a>(field: &Field, name: &'static Name, value: View<'a>, to: &mut dyn Entries<'a>) {
    match value {
        View::Text(text) => to.text(name, text),
        _ if field.is_left_out(&value) => {}
        _ => to.named(name, value),
    }
}

impl Tag {
    #[inline]
    fn is_written(&self, extra: &Extra) -> bool {
        self.required || !extra.untagged
    }
}

impl Field {
    #[inline]
    fn is_vacant(&self, value: &View) -> bool {
        match value {
            View::List(list) => self.is_empty_if_absent() && list.get(0).is_none(),
            other => matches!(other, View::Absent),
        }
    }

    #[inline]
    fn is_left_out(&self, value: &View) -> bool {
        let is_required =
            if matches!(value, View::Absent) { self.is_null_if_absent() } else { self.is_required() };
        !is_required && self.is_vacant(value)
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
    pub(crate) fn entries<'a>(&'a self) -> Vec<(&'a str, View<'a>)> {
        let mut entries = Vec::new();
        self.ask_for_entries(&mut |key: EntryKey<'a>, view| entries.push((key.as_str(), view)));
        entries
    }

    /// Gives the same one by one, unless a setter has left a fault.
    #[inline]
    pub(crate) fn write_entries<'a, E: Error>(&'a self, to: &mut dyn Entries<'a>) -> Result<(), E> {
        if !self.show_entries(to) {
            self.check_setters()?;
            self.ask_for_entries(to);
        }
        Ok(())
    }

    fn ask_for_entries<'a>(&'a self, to: &mut dyn Entries<'a>) {
        let (shape, _, extra) = self.parts(0);
        for tag in shape.tags.iter().filter(|tag| tag.is_written(extra) && extra.get(tag.key).is_none()) {
            to.entry(EntryKey::Declared(tag.key), View::Text(tag.value));
        }
        for (index, field) in shape.fields.iter().enumerate() {
            if let Some(value) = self.written(index, field, extra) {
                to.entry(EntryKey::Declared(field.wire), value);
            }
        }
        // A declared field that is written has taken its name.
        let is_taken = |index| self.written(index, &shape.fields[index], extra).is_some();
        for (key, value) in extra.iter().filter(|(key, _)| !shape.index_of(key).is_some_and(is_taken)) {
            to.entry(EntryKey::Unknown(key), View::Json(value));
        }
    }

    /// A field that says nothing gives way to an unknown one of its name.
    #[inline]
    fn written(&self, index: usize, field: &Field, extra: &Extra) -> Option<View<'_>> {
        let value = self.given(index);
        let says_nothing =
            || field.is_vacant(&value) || field.if_absent == IfAbsent::Constant && self.holds_default(index);
        let is_written = !field.is_left_out(&value) && (extra.get(field.wire).is_none() || !says_nothing());
        is_written.then_some(value)
    }
}
