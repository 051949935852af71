//! The named types: records, enums and unions.

use std::collections::BTreeMap;

use serde_json::Value;

use super::Type;

#[derive(Clone, Debug, PartialEq)]
pub struct Definition {
    /// Where the spec defines it: `Schema` or `Schema.field`.
    pub site: String,
    pub doc: Option<String>,
    pub shape: Shape,
    /// What the spec and the official clients call it, for searching the docs.
    pub search_names: Vec<String>,
    /// A sentence for each of an enum's values that has one.
    pub word_docs: BTreeMap<String, String>,
}

impl Definition {
    pub fn new(site: String, doc: Option<String>, shape: Shape) -> Self {
        Self { site, doc, shape, search_names: Vec::new(), word_docs: BTreeMap::new() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Record(Record),
    Words(Vec<String>),
    Union(Vec<Member>),
}

impl Shape {
    /// The name and type of each field or variant.
    pub fn parts(&self) -> Vec<(&str, &Type)> {
        match self {
            Self::Record(record) => record.fields.iter().map(|it| (it.wire.as_str(), &it.ty)).collect(),
            Self::Words(_) => Vec::new(),
            Self::Union(members) => members.iter().map(|it| (it.name.as_str(), &it.ty)).collect(),
        }
    }

    pub fn children(&self) -> Vec<&Type> {
        self.parts().into_iter().map(|(_, ty)| ty).collect()
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    pub tags: Vec<Tag>,
    pub fields: Vec<Field>,
    /// The required fields in the spec's order, which is that of the constructor's arguments.
    pub required: Vec<String>,
}

impl Record {
    pub fn field(&self, wire: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.wire == wire)
    }

    /// The wire names of what `new` takes, in order. A required field that may be null starts as null, unless it is
    /// all that the request says.
    pub fn arguments(&self) -> Vec<&str> {
        let required = self.required.iter().filter_map(|wire| self.field(wire));
        let taken = required.filter(|it| !it.preset && (!it.nullable || it.payload != Payload::No));
        taken.map(|it| it.wire.as_str()).collect()
    }

    /// The wire names of the tags and fields.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.tags
            .iter()
            .map(|tag| tag.wire.as_str())
            .chain(self.fields.iter().map(|field| field.wire.as_str()))
    }
}

/// Properties that name their object even where the spec calls them optional.
pub const TAG_KEYS: [&str; 4] = ["type", "role", "event", "object"];

/// The key under which an inline union member has the tag that it is known by, once that is not its only one.
pub const FIRST_TAG: &str = "x-first-tag";

/// A property with one possible value that tells its object from others, and needs no field.
#[derive(Clone, Debug, PartialEq)]
pub struct Tag {
    pub wire: String,
    pub value: String,
    pub required: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub wire: String,
    pub ty: Type,
    pub required: bool,
    pub nullable: bool,
    /// It is an `Option` although the spec requires it, since servers leave it out.
    pub optional: bool,
    /// The spec's default, if that is a string, a number or a boolean.
    pub default: Option<Value>,
    /// The spec allows only the default.
    pub constant: bool,
    /// `new` gives it the default, and takes no argument for it.
    pub preset: bool,
    pub payload: Payload,
    pub shared: bool,
    pub secret: bool,
    pub doc: Option<String>,
    pub deprecated: bool,
    /// The range, the default and what backends do with it, as sentences.
    pub facts: Vec<String>,
}

impl Field {
    /// Its sentence, or else its name, and then the facts.
    pub fn description(&self) -> String {
        let sentence = self.doc.clone().unwrap_or_else(|| format!("`{}` on the wire.", self.wire));
        let deprecation = self.deprecated.then(|| "Deprecated by OpenAI.".to_owned());
        let sentences: Vec<String> =
            [sentence].into_iter().chain(deprecation).chain(self.facts.clone()).collect();
        sentences.join(" ")
    }

    /// Whether it needs no `Option`. A missing list is empty, except where leaving it out of a request means
    /// something else.
    pub fn is_bare(&self, sent: bool) -> bool {
        let is_list = matches!(self.ty, Type::List(_));
        !self.optional && (self.required && !self.nullable || is_list && !sent)
    }

    /// Whether its object cannot be read without it. An `id` is vital unless it has a default.
    pub fn is_vital(&self) -> bool {
        let always_there = self.is_bare(true) && !matches!(self.ty, Type::List(_));
        let is_needed = self.payload != Payload::No || self.wire == "id" && self.default.is_none();
        always_there && is_needed
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Default)]
pub enum Payload {
    #[default]
    No,
    /// A value of the wrong type is an error.
    Typed,
    /// A reply without it is an error too.
    Required,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub name: String,
    pub ty: Type,
}

/// Extends an enum's values with those that it lacks.
pub fn add_words(ours: &mut Vec<String>, theirs: &[String]) {
    let added: Vec<_> = theirs.iter().filter(|word| !ours.contains(word)).cloned().collect();
    ours.extend(added);
}
