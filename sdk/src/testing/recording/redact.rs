//! Keeps credentials out of a recording: those that the client holds, and those that a body carries as data.

use std::collections::BTreeMap;
use std::sync::Arc;

use bytes::Bytes;
use http::HeaderMap;
use http::request::Parts;
use serde_json::Value;

use super::content::Content;
use super::file::Asked;
use crate::error::{REDACTED, Secrets, is_credential};
use crate::model::names_credential;
use crate::read::first_value;
use crate::transport::{Attempt, Notes};

/// A request as it was sent, credentials and all.
pub(super) struct Sent {
    pub head: Parts,
    pub body: Bytes,
}

impl Sent {
    /// Adds the credentials of this request, and any that its reply's body holds.
    pub fn find_secrets(&self, reply: &[u8], secrets: &mut Secrets) {
        secrets.add_request(self.head.uri.query(), &self.head.headers);
        if let Some(notes) = self.head.extensions.get::<Arc<Notes>>() {
            secrets.add_all(&notes.all_secrets());
        }
        // An operation that makes a key gives it under a name as plain as `value`.
        let attempt = self.head.extensions.get::<Attempt>();
        let makes_keys = attempt.is_some_and(|it| is_credential(it.operation.name()));
        let names_secret = |key: &str| names_credential(key) || makes_keys && key == "value";
        for body in [&self.body, reply] {
            json_in(&String::from_utf8_lossy(body))
                .for_each(|value| search(&value, false, &names_secret, secrets));
        }
    }

    pub fn redacted(&self, secrets: &Secrets) -> Asked {
        let mut path = self.head.uri.path().to_owned();
        if let Some(query) = self.head.uri.query() {
            // Even a short value is hidden, so that a replay matches with any key.
            let pairs = query.split('&').map(|pair| match pair.split_once('=') {
                Some((name, _)) if is_credential(name) => format!("{name}={REDACTED}"),
                _ => pair.to_owned(),
            });
            path = format!("{path}?{}", Vec::from_iter(pairs).join("&"));
        }
        Asked {
            method: self.head.method.to_string(),
            path: secrets.hide(&path),
            body: Content::of_request(&self.head.headers, &bytes(&self.body, secrets)),
        }
    }
}

/// The JSON of a body, or of each of its events.
fn json_in(text: &str) -> impl Iterator<Item = Value> {
    let events = text.lines().filter_map(|line| line.strip_prefix("data:"));
    [text].into_iter().chain(events).filter_map(|it| first_value(it).ok())
}

fn search(value: &Value, is_secret: bool, names_secret: &dyn Fn(&str) -> bool, secrets: &mut Secrets) {
    match value {
        Value::String(text) if is_secret => secrets.add(text),
        Value::Array(elements) => elements.iter().for_each(|it| search(it, is_secret, names_secret, secrets)),
        Value::Object(fields) => {
            for (key, value) in fields {
                search(value, is_secret || names_secret(key), names_secret, secrets);
            }
        }
        _ => {}
    }
}

/// A body without any secret. What is not text stays as it is.
pub(super) fn bytes(body: &[u8], secrets: &Secrets) -> Vec<u8> {
    let mut hidden = Vec::with_capacity(body.len());
    for chunk in body.utf8_chunks() {
        hidden.extend_from_slice(secrets.hide(chunk.valid()).as_bytes());
        hidden.extend_from_slice(chunk.invalid());
    }
    hidden
}

/// A response's headers, without credentials and without those that describe one connection or moment.
pub(super) fn headers(headers: &HeaderMap, secrets: &Secrets) -> BTreeMap<String, String> {
    const PASSING: [&str; 5] = ["connection", "content-length", "date", "keep-alive", "transfer-encoding"];
    let mut kept = BTreeMap::new();
    for (name, value) in headers {
        let (name, Ok(value)) = (name.as_str(), value.to_str()) else { continue };
        // A count of tokens is no token.
        let is_secret = is_credential(&name.replace("tokens", ""));
        if !is_secret && !PASSING.contains(&name) {
            kept.entry(name.to_owned()).or_insert_with(|| secrets.hide(value));
        }
    }
    kept
}
