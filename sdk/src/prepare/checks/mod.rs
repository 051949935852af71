//! Makes the requests that ask a server whether a call would lose content.

mod plain_messages;

use serde_json::Value;

use super::json::{Json, Object};
use super::rules::{Rewriter, Situation, leads_to_something, value_at};
use super::{Body, Destination};
use crate::dialect::tables::{Check, Route, Verdict};
use crate::model::JsonObject;
use crate::reply::Losses;

/// The query parameter that marks a check. Servers ignore it, and unlike a header it needs no leave from CORS. The fake
/// server answers with a header of this name, which stands for a pass.
pub(crate) const CHECK_MARK: &str = "dialects-check";

/// A check that a call needs.
pub(crate) struct DueCheck {
    pub table: &'static Check,
    /// What it is about, as a path in the call's request.
    pub field: &'static str,
    pub body: JsonObject,
}

impl DueCheck {
    pub fn to_body(&self) -> Body {
        Body::of_any(&self.body)
    }
}

/// `body` is the call's, as it is sent.
pub(super) fn due(
    route: &'static Route,
    to: &Destination,
    body: &mut Object,
    streaming: bool,
    allowed: Losses,
) -> Vec<DueCheck> {
    let mut due = Vec::new();
    for table in route.checks.iter().filter(|it| !allowed.contains(it.guards)) {
        if let Some(field) = field_at_risk(table, body)
            && applies(table, to.situation(streaming), body)
            && let Some(body) = body_of(table, to, body)
        {
            due.push(DueCheck { table, field, body });
        }
    }
    due
}

fn field_at_risk(check: &Check, body: &mut Object) -> Option<&'static str> {
    if !check.if_any.is_empty() {
        return check.if_any.iter().copied().find(|path| leads_to_something(body, path));
    }
    let mut length = 0;
    for (path, _) in check.input {
        let Some(value) = value_at(body, path) else { continue };
        // Each text to embed has the whole context to itself.
        length += match (&check.verdict, value.list()) {
            (Verdict::Vectors { .. }, Some(texts)) => texts.iter().map(Json::length).max().unwrap_or(0),
            _ => value.length(),
        };
    }
    check.input.first().map(|(path, _)| *path).filter(|_| length > check.longer_than)
}

fn applies(check: &Check, situation: Situation, body: &mut Object) -> bool {
    situation.passes(check.when, body) && (check.unless.is_empty() || !situation.passes(check.unless, body))
}

/// There is none for a body that is nested deeper than a server would read.
fn body_of(check: &'static Check, to: &Destination, call: &mut Object) -> Option<JsonObject> {
    let mut taken = Object::default();
    for (path, key) in check.settings.iter().chain(check.input) {
        if let Some(value) = value_at(call, path).filter(|it| !it.is_null()) {
            let mut value: Value = serde_json::from_slice(&value.to_bytes()).ok()?;
            if check.sorted.contains(key) {
                value.sort_all_objects();
            }
            taken.merge(&JsonObject::from_iter([((*key).to_owned(), value)]));
        }
    }
    if let Some(parts) = check.plain_messages {
        plain_messages::rewrite(&mut taken, parts)?;
    }
    Rewriter::new(to.dialect, &check.route).rewrite(&mut taken, &mut [], to.situation(false));
    if let Some(set) = check.set {
        taken.merge(&serde_json::from_str(set).ok()?);
    }
    serde_json::from_slice(&Json::Object(taken).to_bytes()).ok()
}
