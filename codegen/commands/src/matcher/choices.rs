//! Reads a schema as the things that a value may be, however they were composed.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::{IndexMap, IndexSet};
use openai_dialects_codegen::source::document::elements;
use serde_json::Value;

use crate::node::Node;

/// The fields whose one value names a record.
const LABELS: [&str; 4] = ["type", "event", "role", "object"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form<'a> {
    Any,
    Record,
    Map,
    List,
    /// A JSON type that has no parts, or `binary`.
    Scalar(&'a str),
}

/// One thing that a value may be, after references, unions and `allOf` are resolved. Null is none.
#[derive(Clone)]
pub struct Choice<'a> {
    pub form: Form<'a>,
    pub node: Node<'a>,
    pub fields: IndexMap<&'a str, Node<'a>>,
    pub required: BTreeSet<&'a str>,
    /// The pointer to where a new field goes. It is never a base that other records share.
    pub home: String,
}

pub type Tags<'a> = BTreeMap<&'a str, IndexSet<&'a Value>>;

impl<'a> Choice<'a> {
    fn new(kind: &'a str, node: &Node<'a>) -> Self {
        let fields: IndexMap<_, _> = node.get("properties").entries().into_iter().collect();
        let form = match kind {
            "any" => Form::Any,
            "object" if fields.is_empty() => Form::Map,
            "object" => Form::Record,
            "array" => Form::List,
            _ if node.value["format"] == "binary" => Form::Scalar("binary"),
            _ => Form::Scalar(kind),
        };
        let required = elements(&node.value["required"]).iter().filter_map(Value::as_str).collect();
        Self { form, node: node.clone(), fields, required, home: node.pointer.clone() }
    }

    /// The values that it lists.
    pub fn values(&self) -> impl Iterator<Item = &'a Value> + use<'a> {
        let schema = self.node.value;
        elements(&schema["enum"]).iter().chain(schema.get("const")).filter(|it| !it.is_null())
    }

    /// The fields that are closed lists of values.
    pub fn tags(&self) -> Tags<'a> {
        let closed = |(name, field): (&&'a str, &Node<'a>)| {
            let choices = choices(field);
            let is_closed = !choices.is_empty() && choices.iter().all(|it| it.values().next().is_some());
            is_closed.then(|| (*name, choices.iter().flat_map(Choice::values).collect()))
        };
        self.fields.iter().filter_map(closed).collect()
    }

    /// The constant that names a record's kind, as `type=message`.
    pub fn tag(&self) -> Option<String> {
        let tags = self.tags();
        let constant = |key: &&str| {
            let only = tags.get(key).filter(|it| it.len() == 1)?.first()?.as_str()?;
            Some(format!("{key}={only}"))
        };
        let constants: Vec<String> = LABELS.iter().filter_map(constant).collect();
        (!constants.is_empty()).then(|| constants.join(" "))
    }

    /// Tells it from the other members of a union.
    pub fn label(&self) -> String {
        let listed = |words: BTreeSet<&str>| Vec::from_iter(words).join(",");
        match self.form {
            Form::Record => {
                self.tag().unwrap_or_else(|| format!("{{{}}}", listed(self.fields.keys().copied().collect())))
            }
            Form::List => {
                format!(
                    "[{}]",
                    listed(choices(&self.node.get("items")).iter().map(|it| it.form.name()).collect())
                )
            }
            form => form.name().to_owned(),
        }
    }
}

impl<'a> Form<'a> {
    fn name(self) -> &'a str {
        match self {
            Self::Any => "any",
            Self::Record => "object",
            Self::Map => "map",
            Self::List => "array",
            Self::Scalar(name) => name,
        }
    }
}

pub fn choices<'a>(node: &Node<'a>) -> Vec<Choice<'a>> {
    choices_below(node, &mut Vec::new())
}

/// `above` has the pointers on the way here, so that a schema which is made of itself ends.
fn choices_below<'a>(node: &Node<'a>, above: &mut Vec<String>) -> Vec<Choice<'a>> {
    if above.contains(&node.pointer) {
        return Vec::new();
    }
    above.push(node.pointer.clone());
    let found = if let Some(referent) = node.lookup(&node.value["$ref"]) {
        choices_below(&referent, above)
    } else if let Some(list) = member_list(node) {
        list.elements().iter().flat_map(|member| choices_below(member, above)).collect()
    } else if node.value["allOf"].is_array() {
        intersection(node, above)
    } else {
        kinds(node.value).into_iter().filter(|kind| *kind != "null").map(|it| Choice::new(it, node)).collect()
    };
    above.pop();
    found
}

fn kinds(schema: &Value) -> Vec<&str> {
    match &schema["type"] {
        Value::String(kind) => vec![kind],
        Value::Array(kinds) => kinds.iter().filter_map(Value::as_str).collect(),
        _ if schema.get("properties").is_some() => vec!["object"],
        _ if schema.get("items").is_some() => vec!["array"],
        _ if schema["enum"][0].is_string() || schema["const"].is_string() => vec!["string"],
        _ => vec!["any"],
    }
}

fn intersection<'a>(node: &Node<'a>, above: &mut Vec<String>) -> Vec<Choice<'a>> {
    let mut parts: Vec<_> = node.get("allOf").elements().iter().map(|it| choices_below(it, above)).collect();
    if node.value.get("properties").is_some() {
        parts.push(vec![Choice::new("object", node)]);
    }
    let has_shape = |part: &&Vec<Choice>| part.iter().any(|it| !matches!(it.form, Form::Any | Form::Map));
    if parts.iter().filter(has_shape).count() < 2 {
        return parts.iter().find(has_shape).or(parts.first()).cloned().unwrap_or_default();
    }
    let mut wholes = vec![Choice { form: Form::Record, ..Choice::new("object", node) }];
    for part in &parts {
        let is_union = part.len() > 1;
        let joined = |whole: &Choice<'a>, piece: &Choice<'a>| {
            let mut whole = whole.clone();
            whole.fields.extend(piece.fields.clone());
            whole.required.extend(&piece.required);
            let is_own = Node::is_within(&piece.home, &node.pointer);
            if piece.form == Form::Record && (is_union || is_own) {
                whole.home.clone_from(&piece.home);
            }
            if is_union {
                whole.node = piece.node.clone();
            }
            whole
        };
        if !part.is_empty() {
            wholes = wholes.iter().flat_map(|whole| part.iter().map(|piece| joined(whole, piece))).collect();
        }
    }
    wholes
}

/// A union's `oneOf` or `anyOf`.
pub fn member_list<'a>(node: &Node<'a>) -> Option<Node<'a>> {
    let key = ["oneOf", "anyOf"].into_iter().find(|key| node.value[key].is_array())?;
    node.value.get("properties").is_none().then(|| node.get(key))
}

/// Steps over null, and over lists of one schema.
pub fn unwrapped<'a>(node: &Node<'a>) -> Node<'a> {
    let mut members = member_list(node).unwrap_or_else(|| node.get("allOf")).elements();
    members.retain(|it| it.value["type"] != "null");
    match &members[..] {
        [only] => unwrapped(only),
        _ => node.clone(),
    }
}

/// The lists of members of a union and of the unions in it, the outer ones first.
pub fn member_lists<'a>(node: &Node<'a>) -> Vec<Node<'a>> {
    let (mut lists, mut seen) = (Vec::new(), BTreeSet::new());
    let mut pending = vec![node.clone()];
    while let Some(node) = pending.pop().map(|it| unwrapped(&it)) {
        if !seen.insert(node.pointer.clone()) {
            continue;
        }
        pending.extend(node.lookup(&node.value["$ref"]));
        if let Some(list) = member_list(&node) {
            pending.extend(list.elements().into_iter().rev());
            lists.push(list);
        }
    }
    lists
}
