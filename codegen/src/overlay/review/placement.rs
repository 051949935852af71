//! Checks that each key of an `update` means something where it lands.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::Report;
use super::node::{Node, value_at};
use crate::language::extensions;
use crate::overlay::Change;
use crate::source::document::{Address, elements, entries};
use crate::source::suggest;

const TYPES: [&str; 7] = ["string", "integer", "number", "boolean", "array", "object", "null"];
const PARAMETER_PLACES: [&str; 4] = ["query", "header", "path", "cookie"];

#[derive(PartialEq)]
struct Finding {
    /// From the root of the `update`.
    address: Address,
    why: String,
    depends_on_spec: bool,
}

struct Walk<'a> {
    document: &'a Value,
    address: Address,
    findings: Vec<Finding>,
}

pub fn check(matches: &[Address], document: &Value, report: &mut Report) {
    let Change::Update(update) = &report.action.change else { return };
    let samples: BTreeMap<Node, &Address> = matches.iter().map(|it| (Node::at(it), it)).collect();
    let mut by_sample: Vec<_> = samples.values().map(|it| findings(update, it, document)).collect();
    let Some(mut found) = by_sample.pop() else { return };
    // A wide target may also match a node that it was not meant for, which does no harm.
    found.retain(|it| by_sample.iter().all(|others| others.iter().any(|other| other.address == it.address)));
    for finding in found {
        let place = report.action.place.join(["update"]).join(&finding.address);
        match finding.depends_on_spec {
            true => report.misfit(&place, &finding.why),
            false => report.mistake(&place, &finding.why),
        }
    }
}

fn findings(update: &Value, target: &[String], document: &Value) -> Vec<Finding> {
    let mut walk = Walk { document, address: Address::new(), findings: Vec::new() };
    let (node, result) = (Node::at(target), value_at(document, target));
    let is_element = result.is_array() && !update.is_array();
    match target.split_last() {
        // The target is the value of a keyword, such as `required`.
        Some((key, parent)) if node == Node::Data && Node::at(parent).is_schema() => {
            let value = if is_element { json!([update]) } else { update.clone() };
            walk.entry(Node::at(parent), key, &value, value_at(document, parent));
        }
        _ if is_element => walk.value(node.child(""), update, update),
        _ => walk.value(node, update, result),
    }
    walk.findings
}

impl Walk<'_> {
    /// `result` is what the document has where `written` went.
    fn value(&mut self, node: Node, written: &Value, result: &Value) {
        if node == Node::Data {
            return;
        }
        for (key, value) in entries(written) {
            self.address.push(key.to_owned());
            self.entry(node, key, value, result);
            self.address.pop();
        }
        for (index, element) in elements(written).iter().enumerate() {
            self.address.push(index.to_string());
            self.value(node.child(""), element, element);
            self.address.pop();
        }
    }

    fn entry(&mut self, node: Node, key: &str, value: &Value, result: &Value) {
        if let Some(why) = wrong_key(node, key, value).or_else(|| wrong_value(node, key, value)) {
            return self.findings.push(Finding {
                address: self.address.clone(),
                why,
                depends_on_spec: false,
            });
        }
        let missing = match key {
            "$ref" if node != Node::Properties => self.missing_referent(value),
            "required" if matches!(node, Node::Schema | Node::Property) => missing_property(value, result),
            _ => None,
        };
        let finding = |why| Finding { address: self.address.clone(), why, depends_on_spec: true };
        self.findings.extend(missing.map(finding));
        self.value(node.child(key), value, &result[key]);
    }

    fn missing_referent(&self, reference: &Value) -> Option<String> {
        let reference = reference.as_str()?;
        if reference.strip_prefix('#').is_some_and(|pointer| self.document.pointer(pointer).is_some()) {
            return None;
        }
        let name = reference.rsplit('/').next()?;
        let schemas = &self.document["components"]["schemas"];
        let advice = match schemas.get(name) {
            Some(_) => format!("; did you mean `#/components/schemas/{name}`?"),
            None => suggest::question(&suggest::near_spellings(name, entries(schemas).map(|it| it.0))),
        };
        Some(format!("there is no schema `{reference}`{advice}"))
    }
}

fn wrong_key(node: Node, key: &str, value: &Value) -> Option<String> {
    let (keywords, noun) = (node.keywords(), node.noun());
    if extensions::names().any(|ours| ours == key) {
        let homes = [Node::Root, Node::Operation, Node::Property].into_iter();
        let homes: Vec<_> = homes.filter(|it| it.extensions().contains(&key)).map(Node::noun).collect();
        let advice = if node == Node::PathItem { ", so add the method, such as `.post`" } else { "" };
        let why = format!("`{key}` has no effect on {noun}; it belongs on {}{advice}", homes.join(" or "));
        return (!node.extensions().contains(&key)).then_some(why);
    }
    if key.starts_with("x-") || keywords.contains(&key) {
        return None;
    }
    if node == Node::Paths && !key.starts_with('/') {
        return Some(format!("`{key}` is no path, as it does not start with a slash"));
    }
    if keywords.is_empty() {
        return None;
    }
    let with_prefix = format!("x-{key}");
    let mut meant = suggest::near_spellings(key, keywords);
    meant.extend(node.extensions().iter().filter(|ours| **ours == with_prefix));
    let advice = match node {
        _ if !meant.is_empty() => suggest::question(&meant),
        _ if node.is_schema() && value.is_object() => "; a field goes under `properties`".to_owned(),
        Node::Root if key.starts_with('/') => "; a path goes under `paths`".to_owned(),
        _ => String::new(),
    };
    Some(format!("`{key}` is not a keyword of {noun}{advice}"))
}

fn wrong_value(node: Node, key: &str, value: &Value) -> Option<String> {
    let one_of = |word: &Value, known: &[&str]| {
        let word = word.as_str().filter(|word| !known.contains(word))?;
        Some(format!("`{key}` cannot be `{word}`{}", suggest::did_you_mean(word, known.iter().copied())))
    };
    let (fits, expected) = match (node, key) {
        (Node::Parameter, "in") => return one_of(value, &PARAMETER_PLACES),
        (Node::Properties | Node::Schemas, _) => (value.is_object() || value.is_boolean(), "a schema"),
        _ if !node.is_schema() => return None,
        (_, "type") if !value.is_object() => {
            return [value].into_iter().chain(elements(value)).find_map(|word| one_of(word, &TYPES));
        }
        (_, "type" | "format" | "title" | "description" | "pattern" | "$ref" | "x-doc") => {
            (value.is_string(), "text")
        }
        (_, "required" | "enum" | "allOf" | "anyOf" | "oneOf") => (value.is_array(), "a list"),
        (_, "nullable" | "deprecated" | "x-secret" | "x-shared") => (value.is_boolean(), "true or false"),
        (_, "minimum" | "maximum") => (value.is_number(), "a number"),
        (_, "properties") => (value.is_object(), "a map from names to schemas"),
        _ => return None,
    };
    let advice =
        if value.get("type").is_some() { "; a field of that name goes under `properties`" } else { "" };
    (!fits).then(|| format!("`{key}` must be {expected}{advice}"))
}

/// A schema that is made of others may require what they declare.
fn missing_property(required: &Value, schema: &Value) -> Option<String> {
    let is_composed = ["$ref", "allOf", "anyOf", "oneOf"].iter().any(|it| schema.get(it).is_some());
    let declared = schema["properties"].as_object().filter(|_| !is_composed)?;
    let name = elements(required).iter().filter_map(Value::as_str).find(|it| !declared.contains_key(*it))?;
    let advice = suggest::question(&suggest::near_spellings(name, declared.keys().map(String::as_str)));
    Some(format!("`required` names `{name}`, which is no property{advice}"))
}
