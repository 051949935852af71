//! Reads any schema, one level at a time, so that one which contains itself needs no care.

use std::collections::{BTreeMap, BTreeSet, HashSet, VecDeque};

use indexmap::IndexMap;
use openai_dialects_codegen::source::document::{elements, entries};
use serde_json::Value;

use crate::node::Node;

const TYPES: [&str; 6] = ["array", "boolean", "integer", "number", "object", "string"];
const COMPOSING: [&str; 4] = ["$ref", "allOf", "anyOf", "oneOf"];

/// All that one or more schemas say of a value, with references followed and unions merged.
#[derive(Clone, Default)]
pub struct Schema<'a> {
    roots: Vec<Node<'a>>,
    /// The roots and all that they are composed of, outermost first.
    parts: Vec<Node<'a>>,
    /// The parts that are one choice among several.
    members: Vec<Node<'a>>,
    /// A reference leads nowhere, so there may be more to it.
    pub is_partial: bool,
}

/// The strings that a schema lists.
pub struct Words<'a> {
    pub listed: BTreeSet<&'a str>,
    /// It allows no other string.
    pub is_closed: bool,
}

impl<'a> Schema<'a> {
    pub fn of(roots: impl IntoIterator<Item = Node<'a>>) -> Self {
        let mut schema = Self { roots: roots.into_iter().collect(), ..Self::default() };
        let mut pending = VecDeque::from(schema.roots.clone());
        let mut seen = HashSet::new();
        while let Some(node) = pending.pop_front() {
            if !node.value.is_object() || !seen.insert(node.pointer.clone()) {
                continue;
            }
            if let Some(reference) = node.value.get("$ref") {
                let referent = node.lookup(reference);
                schema.is_partial |= referent.is_none();
                pending.extend(referent);
            }
            let members = members(&node, &seen);
            pending.extend(node.get("allOf").elements());
            pending.extend(members.clone());
            schema.members.extend(members);
            schema.parts.push(node);
        }
        schema
    }

    /// What either allows.
    pub fn or(&self, other: &Self) -> Self {
        Self::of(self.roots.iter().chain(&other.roots).cloned())
    }

    /// Its JSON types, or none if they are not known. Null is left out, in each of its spellings, as any optional field
    /// takes it.
    pub fn types(&self) -> BTreeSet<&'static str> {
        let parts = self.parts.iter().filter(|_| !self.is_partial);
        parts.flat_map(|it| types(it.value)).collect()
    }

    pub fn words(&self) -> Words<'a> {
        let values = || self.parts.iter().map(|it| it.value);
        let listed: BTreeSet<_> = values().flat_map(constants).filter_map(Value::as_str).collect();
        let is_any_string = |schema: &Value| {
            let says_more =
                constants(schema).next().is_some() || COMPOSING.iter().any(|it| schema.get(it).is_some());
            types(schema).contains(&"string") && !says_more
        };
        Words { is_closed: !listed.is_empty() && !self.is_partial && !values().any(is_any_string), listed }
    }

    pub fn default_value(&self) -> Option<&'a Value> {
        self.parts.iter().map(|it| &it.value["default"]).find(|it| !it.is_null())
    }

    pub fn items(&self) -> Option<Self> {
        let items = self.parts.iter().filter(|it| it.value["items"].is_object());
        Some(Self::of(items.map(|it| it.get("items")))).filter(|it| !it.roots.is_empty())
    }

    /// A form's list has the same name here with or without its `[]`.
    pub fn names(&self) -> Vec<&'a str> {
        let names = self.parts.iter().flat_map(|it| entries(&it.value["properties"]));
        let names: indexmap::IndexSet<_> = names.map(|(name, _)| name.trim_end_matches("[]")).collect();
        names.into_iter().collect()
    }

    pub fn field(&self, name: &str) -> Option<Self> {
        Some(Self::of(self.declarations(name))).filter(|it| !it.roots.is_empty())
    }

    fn declarations(&self, name: &str) -> Vec<Node<'a>> {
        let spellings = [name.to_owned(), format!("{name}[]")];
        let mut found = Vec::new();
        for part in &self.parts {
            let declared = spellings.iter().filter(|it| part.value["properties"].get(it).is_some());
            found.extend(declared.map(|it| part.get("properties").get(it)));
        }
        found
    }

    /// The members of a union that one value of `tag` tells from the others.
    pub fn variants(&self, tag: &str) -> IndexMap<&'a str, Self> {
        let mut variants: IndexMap<_, Vec<_>> = IndexMap::new();
        for (node, member) in choices(self.roots.iter().chain(&self.members)) {
            // A member's own word comes before the list of them all in its base.
            let words = Self::of(member.declarations(tag).into_iter().take(1)).words().listed;
            if let [word] = Vec::from_iter(words)[..] {
                variants.entry(word).or_default().push(node.clone());
            }
        }
        variants.into_iter().map(|(word, nodes)| (word, Self::of(nodes))).collect()
    }

    /// The events of a stream, where each is described inside its server-sent frame.
    pub fn unframed(self) -> Self {
        let names = self.names();
        let is_frame = names.iter().all(|it| ["data", "event", "id", "retry"].contains(it));
        self.field("data").filter(|_| is_frame).unwrap_or(self)
    }

    /// The schema to which a field would be added, unless there is a choice of them.
    pub fn owner(&self) -> Option<&Node<'a>> {
        let is_named = |node: &Node| node.address().len() == 3;
        let is_owner = |node: &&Node| {
            node.value["properties"].is_object() || node.value["allOf"].is_array() && is_named(node)
        };
        self.parts.iter().find(is_owner).filter(|_| choices(&self.members).len() <= 1)
    }

    /// The same for two schemas that have their fields from the same places.
    pub fn identity(&self) -> BTreeSet<String> {
        let holders = self.parts.iter().filter(|it| it.value["properties"].is_object());
        holders.map(|it| it.pointer.clone()).collect()
    }
}

/// Those that are objects, and no unions themselves.
fn choices<'n, 'a: 'n>(nodes: impl IntoIterator<Item = &'n Node<'a>>) -> Vec<(&'n Node<'a>, Schema<'a>)> {
    let distinct: BTreeMap<_, _> = nodes.into_iter().map(|it| (&it.pointer, it)).collect();
    let opened = distinct.into_values().map(|it| (it, Schema::of([it.clone()])));
    opened.filter(|(_, it)| it.members.is_empty() && !it.names().is_empty()).collect()
}

/// A union lists its members, or is a base whose discriminator names those that extend it.
fn members<'a>(node: &Node<'a>, seen: &HashSet<String>) -> Vec<Node<'a>> {
    let listed = [node.get("oneOf").elements(), node.get("anyOf").elements()].concat();
    if !listed.is_empty() {
        return listed;
    }
    let mapping = entries(&node.value["discriminator"]["mapping"]);
    let heirs: Vec<_> = mapping.filter_map(|(_, reference)| node.lookup(reference)).collect();
    let is_reached_from_heir = heirs.iter().any(|it| seen.contains(&it.pointer));
    if is_reached_from_heir { Vec::new() } else { heirs }
}

fn constants(schema: &Value) -> impl Iterator<Item = &Value> {
    elements(&schema["enum"]).iter().chain(schema.get("const"))
}

fn types(schema: &Value) -> Vec<&'static str> {
    let Some(written) = schema.get("type") else {
        let implied = [("properties", "object"), ("items", "array")].into_iter();
        let implied = implied.filter(|(keyword, _)| schema.get(keyword).is_some()).map(|(_, name)| name);
        return implied.chain(constants(schema).filter_map(type_of)).collect();
    };
    let is_written = |name: &str| written == name || elements(written).iter().any(|it| it == name);
    TYPES.into_iter().filter(|it| is_written(it)).collect()
}

pub fn type_of(value: &Value) -> Option<&'static str> {
    Some(match value {
        Value::Null => return None,
        Value::Bool(_) => "boolean",
        Value::Number(number) if number.is_f64() => "number",
        Value::Number(_) => "integer",
        Value::String(_) => "string",
        Value::Array(_) => "array",
        Value::Object(_) => "object",
    })
}
