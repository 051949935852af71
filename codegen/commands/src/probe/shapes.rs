//! Finds where a reply departs from its schema, and where in the document an overlay would say so.

use openai_dialects_codegen::source::document::{elements, entries, referenced_schema};
use serde_json::Value;

use super::target::Target;

/// Bounds the work on a reply that nests deeply.
const DEEPEST: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Gap {
    /// The schema to change.
    pub target: Target,
    /// The same place for a reader: `Error.code`.
    pub place: String,
    pub kind: GapKind,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GapKind {
    Missing(String),
    Null,
    OtherType {
        found: &'static str,
        declared: Declared,
    },
    /// A value outside an enum. It is a plain lower-case word.
    OtherWord(String),
}

/// How a schema states its type, which decides how to widen it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Declared {
    Type(String),
    Types,
    Union(&'static str),
    Reference(String),
    Otherwise,
}

impl Gap {
    pub fn describe(&self) -> String {
        let place = &self.place;
        match &self.kind {
            GapKind::Missing(field) => format!("`{place}` can lack `{field}`"),
            GapKind::Null => format!("`{place}` can be null"),
            GapKind::OtherType { found, .. } => format!("`{place}` can be of type {found}"),
            GapKind::OtherWord(word) => format!("`{place}` can be `{word}`"),
        }
    }
}

/// The gaps between `reply` and the schema called `name`.
pub fn gaps(document: &Value, name: &str, reply: &Value) -> Vec<Gap> {
    let site = Site::named(&document["components"]["schemas"], name, 0);
    if site.admits(reply) { site.inside(reply) } else { Vec::new() }
}

/// The types in a value without its contents: `{detail: string}`.
pub fn outline(value: &Value) -> String {
    match value {
        Value::Object(fields) => {
            let mut fields: Vec<_> =
                fields.iter().map(|(name, it)| format!("{name}: {}", outline(it))).collect();
            fields.sort();
            format!("{{{}}}", fields.join(", "))
        }
        other => type_of(other).to_owned(),
    }
}

/// A schema, and where it is.
struct Site<'a> {
    schemas: &'a Value,
    schema: &'a Value,
    target: Target,
    place: String,
    depth: usize,
}

impl<'a> Site<'a> {
    fn named(schemas: &'a Value, name: &str, depth: usize) -> Self {
        let schema = if depth < DEEPEST { &schemas[name] } else { &Value::Null };
        Self { schemas, schema, target: Target::schema(name), place: name.to_owned(), depth }
    }

    fn child(&self, schema: &'a Value, target: Target, shown: &str) -> Self {
        Self { schema, target, place: format!("{}{shown}", self.place), ..*self }
    }

    fn listed(&self, keyword: &'static str) -> Vec<Self> {
        let members = elements(&self.schema[keyword]);
        members.iter().map(|it| self.child(it, self.target.member(keyword, it, members), "")).collect()
    }

    /// The schemas that all apply along with this one.
    fn parts(&self) -> impl Iterator<Item = Self> {
        let referenced =
            referenced_schema(self.schema).map(|it| Self::named(self.schemas, it, self.depth + 1));
        referenced.into_iter().chain(self.listed("allOf"))
    }

    fn members(&self) -> Vec<Self> {
        ["anyOf", "oneOf"].into_iter().flat_map(|keyword| self.listed(keyword)).collect()
    }

    /// Whether the value is of a JSON type that the schema allows.
    fn admits(&self, value: &Value) -> bool {
        if value.is_null() && self.schema["nullable"] == true {
            return true;
        }
        let (declared, found, members) = (&self.schema["type"], type_of(value), self.members());
        let fits = |it: &Value| it == found || (it == "number" && found == "integer");
        (declared.is_null() || fits(declared) || elements(declared).iter().any(fits))
            && self.parts().all(|part| part.admits(value))
            && (members.is_empty() || members.iter().any(|member| member.admits(value)))
    }

    /// Whether the value has a `type` that the schema allows, which is how union members are told apart.
    fn has_tags_of(&self, value: &Value) -> bool {
        let tagged = entries(&self.schema["properties"]).all(|(name, property)| {
            name != "type" || property["enum"].as_array().is_none_or(|words| words.contains(&value[name]))
        });
        tagged && self.parts().all(|part| part.has_tags_of(value))
    }

    fn gap(&self, kind: GapKind) -> Gap {
        Gap { target: self.target.clone(), place: self.place.clone(), kind }
    }

    fn check(&self, value: &Value) -> Vec<Gap> {
        match value {
            _ if self.admits(value) => self.inside(value),
            Value::Null => vec![self.gap(GapKind::Null)],
            _ => vec![self.gap(GapKind::OtherType { found: type_of(value), declared: self.declared() })],
        }
    }

    /// The gaps within a value of the right type.
    fn inside(&self, value: &Value) -> Vec<Gap> {
        let mut gaps: Vec<Gap> = self.parts().flat_map(|part| part.inside(value)).collect();
        let members = self.members().into_iter().filter(|it| it.admits(value) && it.has_tags_of(value));
        gaps.extend(members.map(|member| member.inside(value)).min_by_key(Vec::len).unwrap_or_default());
        match value {
            Value::Object(fields) => {
                let required = elements(&self.schema["required"]);
                let missing =
                    required.iter().filter_map(Value::as_str).filter(|it| !fields.contains_key(*it));
                gaps.extend(missing.map(|name| self.gap(GapKind::Missing(name.to_owned()))));
                for (name, schema) in entries(&self.schema["properties"]) {
                    // To a client, null in an optional field is the same as no field.
                    let counts = |it: &&Value| !it.is_null() || required.iter().any(|it| it == name);
                    if let Some(field) = fields.get(name).filter(counts) {
                        let target = self.target.key("properties").key(name);
                        gaps.extend(self.child(schema, target, &format!(".{name}")).check(field));
                    }
                }
            }
            Value::Array(items) => {
                let site = self.child(&self.schema["items"], self.target.key("items"), "[]");
                gaps.extend(items.iter().flat_map(|item| site.check(item)));
            }
            Value::String(word) => {
                let words = elements(&self.schema["enum"]);
                if words.len() > 1 && !words.contains(value) && is_plain_word(word) {
                    gaps.push(self.gap(GapKind::OtherWord(word.clone())));
                }
            }
            _ => {}
        }
        gaps
    }

    fn declared(&self) -> Declared {
        let union = ["anyOf", "oneOf"].into_iter().find(|keyword| self.schema[keyword].is_array());
        match (&self.schema["type"], union, self.schema["$ref"].as_str()) {
            (Value::String(name), None, None) => Declared::Type(name.clone()),
            (Value::Array(_), None, None) => Declared::Types,
            (Value::Null, Some(keyword), None) => Declared::Union(keyword),
            (Value::Null, None, Some(reference)) => Declared::Reference(reference.to_owned()),
            _ => Declared::Otherwise,
        }
    }
}

/// Only such a word may become the name of a Rust variant.
fn is_plain_word(word: &str) -> bool {
    word.len() <= 32
        && word.split('_').all(|it| !it.is_empty() && it.bytes().all(|it| it.is_ascii_lowercase()))
}

fn type_of(value: &Value) -> &'static str {
    match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(number) if number.as_f64().is_some_and(|it| it.fract() == 0.0) => "integer",
        Value::Number(_) => "number",
        Value::String(_) => "string",
        Value::Array(_) => "array",
        Value::Object(_) => "object",
    }
}
