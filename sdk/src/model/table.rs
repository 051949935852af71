//! A struct's table: its tags, and for each field the answers to four questions.
//!
//! A generated row names only the answers that are not [the usual ones](Field::USUAL).

use super::same;

pub struct Shape {
    pub name: &'static str,
    pub tags: &'static [Tag],
    pub fields: &'static [Field],
    /// What a field that is no `Option` holds when it is absent, if not a blank: its index, and JSON.
    pub defaults: &'static [(usize, &'static str)],
}

/// A key with one possible value, for which the struct has no field.
pub struct Tag {
    pub key: &'static str,
    pub value: &'static str,
    /// It is written even if the object was read without it.
    pub required: bool,
}

pub struct Field {
    pub wire: &'static str,
    pub in_spec: InSpec,
    pub if_absent: IfAbsent,
    pub if_mistyped: IfMistyped,
    pub in_debug: InDebug,
}

/// The enum for each question, under the name by which a row asks it.
pub mod questions {
    pub use super::{
        IfAbsent as if_absent, IfMistyped as if_mistyped, InDebug as in_debug, InSpec as in_spec,
    };
}

/// What the spec asks of a field, which decides how one without a value is written.
#[derive(Clone, Copy, PartialEq)]
pub enum InSpec {
    Optional,
    /// A null that is read means "clear this", and is written again.
    Clearable,
    /// An empty list is written too.
    Required,
    /// `None` is written as null.
    RequiredOrNull,
}

/// What a field is when the object lacks it.
#[derive(Clone, Copy, PartialEq)]
pub enum IfAbsent {
    None,
    /// An empty list.
    Empty,
    /// `None`, but a whole reply cannot lack it.
    NoneUnlessReply,
    /// An empty list, but a whole reply cannot lack it.
    EmptyUnlessReply,
    /// Its default or a blank, and it is noted as missing.
    Missing,
    /// The one value that the spec allows, which goes without saying.
    Constant,
    /// The object cannot be read.
    Error,
}

/// What becomes of a value of the wrong type.
#[derive(Clone, Copy, PartialEq)]
pub enum IfMistyped {
    /// It is kept among the unknown fields, and the field counts as absent.
    SetAside,
    /// It is read as its JSON text.
    AsText,
    /// An error, as it is the mistake of a request's writer. A null, or a string for an object, is let pass.
    Mistake,
    /// An error, as the field is what the reply is for.
    Error,
}

#[derive(Clone, Copy, PartialEq)]
pub enum InDebug {
    /// Unless its name is that of a secret.
    Shown,
    Hidden,
}

impl Shape {
    pub fn index_of(&self, wire: &str) -> Option<usize> {
        self.fields.iter().position(|field| same(field.wire, wire))
    }

    pub fn field(&self, wire: &str) -> Option<&Field> {
        self.fields.iter().find(|field| same(field.wire, wire))
    }

    pub fn tag(&self, key: &str) -> Option<&Tag> {
        self.tags.iter().find(|tag| same(tag.key, key))
    }
}

impl Field {
    pub const USUAL: Self = Self {
        wire: "",
        in_spec: InSpec::Optional,
        if_absent: IfAbsent::None,
        if_mistyped: IfMistyped::SetAside,
        in_debug: InDebug::Shown,
    };

    #[inline]
    pub(crate) fn is_required(&self) -> bool {
        matches!(self.in_spec, InSpec::Required | InSpec::RequiredOrNull)
    }

    #[inline]
    pub(super) fn is_null_if_absent(&self) -> bool {
        self.in_spec == InSpec::RequiredOrNull
    }

    /// Whether its Rust type has no value that stands for an absent one, as `None` and an empty list do.
    pub(crate) fn is_bare(&self) -> bool {
        matches!(self.if_absent, IfAbsent::Missing | IfAbsent::Constant | IfAbsent::Error)
    }

    /// Whether it is a list that is no `Option`.
    #[inline]
    pub(crate) fn is_empty_if_absent(&self) -> bool {
        matches!(self.if_absent, IfAbsent::Empty | IfAbsent::EmptyUnlessReply)
    }
}
