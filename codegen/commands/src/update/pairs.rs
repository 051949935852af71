//! Walks two specs side by side.

use jsonptr::Token;
use openai_dialects_codegen::source::document::{entries, referenced_schema};
use serde_json::Value;

/// The objects that two specs have in one place.
pub struct Pair<'a> {
    /// In the new spec.
    pub pointer: String,
    pub old: &'a Value,
    pub new: &'a Value,
    /// In the new spec, the schema whose `allOf` this is a part of, or else this itself.
    pub whole: &'a Value,
}

/// Every place where the two differ, the outer ones first.
pub fn pairs<'a>(old: &'a Value, new: &'a Value) -> Vec<Pair<'a>> {
    let mut found = Vec::new();
    visit(Pair { pointer: String::new(), old, new, whole: new }, &mut found);
    found
}

fn visit<'a>(pair: Pair<'a>, found: &mut Vec<Pair<'a>>) {
    let Pair { old, new, whole, .. } = pair;
    if old == new || !old.is_object() || !new.is_object() {
        return;
    }
    let pointer = pair.pointer.clone();
    found.push(pair);
    for (key, old) in entries(old).filter(|(key, _)| !key.starts_with("x-") && !key.starts_with("example")) {
        let (pointer, new) = (format!("{pointer}/{}", Token::new(key).encoded()), &new[key]);
        let (Value::Array(old), Value::Array(new)) = (old, new) else {
            visit(Pair { pointer, old, new, whole: new }, found);
            continue;
        };
        for (old, index) in match_elements(old, new) {
            let whole = if key == "allOf" { whole } else { &new[index] };
            visit(Pair { pointer: format!("{pointer}/{index}"), old, new: &new[index], whole }, found);
        }
    }
}

/// Pairs parameters by name, and the other elements that changed by their order, if there are as many on each side.
fn match_elements<'a>(old: &'a [Value], new: &[Value]) -> Vec<(&'a Value, usize)> {
    let is_same = |a: &Value, b: &Value| {
        let same_reference = referenced_schema(a).is_some() && referenced_schema(a) == referenced_schema(b);
        a == b || same_reference || a["name"].is_string() && a["name"] == b["name"]
    };
    let mut matched = Vec::new();
    let mut gone = Vec::new();
    for element in old {
        match new.iter().position(|it| is_same(element, it)) {
            Some(index) => matched.push((element, index)),
            None => gone.push(element),
        }
    }
    let added: Vec<usize> =
        (0..new.len()).filter(|&index| !old.iter().any(|it| is_same(it, &new[index]))).collect();
    if gone.len() == added.len() {
        matched.extend(gone.into_iter().zip(added));
    }
    matched
}
