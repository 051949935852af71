//! Reads what an error says, out of whichever envelope it came in.

use std::time::Duration;

use serde_json::Value;

use super::envelope::{failure_status, first_value, is_html, marks_error, says_something};
use super::wordings::{ASIDE_POINTERS, CODE_KEYS, ECHO_KEYS, LABEL_KEYS, MESSAGE_KEYS, UPSTREAM_POINTERS};
use super::{envelope, wait};
use crate::model::JsonObject;

/// How many codes and types of one error are looked at.
const MOST_LABELS: usize = 32;
/// Through how many gateways an error is followed.
const MOST_GATEWAYS: usize = 3;

/// What an error reply says.
#[derive(Default)]
pub(super) struct Report {
    pub message: String,
    /// The reason, where the message is only a heading or a gateway's own.
    pub reason: Option<String>,
    /// The codes and types in it.
    pub labels: Vec<String>,
    /// The first HTTP status number in it.
    pub status: Option<u16>,
    /// The first wait in its fields.
    pub wait: Option<Duration>,
    /// The message is a web page's title, which says nothing about the API.
    pub from_page: bool,
    fields: JsonObject,
}

impl Report {
    pub fn of_text(body: &str) -> Self {
        let body = body.trim_start_matches('\u{feff}').trim();
        // Some servers frame even a failure as an event.
        let event = body.lines().find_map(|line| line.strip_prefix("data:").or(line.strip_prefix("error:")));
        let mut parsed = [Some(body), event]
            .into_iter()
            .flatten()
            .filter(|it| it.trim_start().starts_with(['{', '[', '"']));
        match parsed.find_map(|text| first_value(text).ok()) {
            Some(value) => Self::of(&value),
            None if is_html(body) => {
                Self { message: page_title(body).to_owned(), from_page: true, ..Self::default() }
            }
            None => Self { message: body.to_owned(), ..Self::default() },
        }
    }

    pub fn of(envelope: &Value) -> Self {
        let mut report = Self::through(MOST_GATEWAYS, envelope);
        if report.message.is_empty() {
            report.message = envelope.to_string();
        }
        report
    }

    fn through(gateways: usize, envelope: &Value) -> Self {
        let mut report = Self::default();
        report.gather(envelope);
        report.message = report.unwrap(envelope).unwrap_or_default();
        let Some(gateways) = gateways.checked_sub(1) else { return report };

        // A gateway may print its upstream's error into the message.
        if let Some((before, printed)) = printed_error(&report.message) {
            let is_all = before.trim().is_empty();
            let explanation = report.adopt(gateways, &printed);
            report.message = explanation.filter(|_| is_all).unwrap_or(report.message);
        }
        let find = |pointer: &&str| envelope::at(&report.fields, pointer).filter(|it| says_something(it));
        let is_sentence =
            |value: &&Value| value.as_str().is_some_and(|it| it.split_whitespace().nth(2).is_some());
        let aside = || ASIDE_POINTERS.iter().filter_map(find).find(is_sentence);
        report.reason = match UPSTREAM_POINTERS.iter().find_map(find).or_else(aside).cloned() {
            Some(Value::String(text)) if is_html(&text) => None,
            Some(Value::String(text)) => match serde_json::from_str(&text) {
                Ok(inner @ (Value::Object(_) | Value::Array(_))) => report.adopt(gateways, &inner),
                _ => Some(text.trim().to_owned()),
            },
            Some(inner) => report.adopt(gateways, &inner),
            None => None,
        };
        report
    }

    /// Takes over the evidence in an upstream's error, and gives its explanation.
    fn adopt(&mut self, gateways: usize, envelope: &Value) -> Option<String> {
        let inner = Self::through(gateways, envelope);
        let explanation = Some(inner.explanation()).filter(|_| !inner.message.is_empty());
        self.labels.extend(inner.labels);
        self.status = self.status.or(inner.status);
        self.wait = self.wait.or(inner.wait);
        explanation
    }

    /// The message, and the reason if that adds to it.
    pub fn explanation(&self) -> String {
        match self.reason.as_ref().filter(|reason| !self.message.contains(*reason)) {
            Some(reason) => format!("{}: {reason}", self.message.trim_end_matches('.')),
            None => self.message.clone(),
        }
    }

    /// The fields for an `ErrorObject`, if the error was JSON.
    pub fn object(self) -> Option<Value> {
        let mut fields = Some(self.fields).filter(|it| !it.is_empty())?;
        fields.insert("message".to_owned(), self.message.into());
        // Under another key, an HTTP status is only that.
        let is_code = |key: &str, value: &Value| key == "code" || failure_status(value).is_none();
        let code = CODE_KEYS.iter().find_map(|key| as_label(fields.get(*key).filter(|it| is_code(key, it))?));
        fields.extend(code.map(|code| ("code".to_owned(), code.into())));
        Some(fields.into())
    }

    /// Descends to the message. On the way, an inner object's fields replace those of the one around it.
    fn unwrap(&mut self, value: &Value) -> Option<String> {
        match value {
            Value::String(text) => Some(text.trim().to_owned()).filter(|it| !it.is_empty()),
            Value::Array(entries) if entries.len() == 1 => self.unwrap(&entries[0]),
            Value::Array(entries) => {
                // Backwards, so that the fields that stay are those of the first.
                let mut messages: Vec<String> =
                    entries.iter().rev().filter_map(|entry| self.unwrap(entry)).collect();
                messages.reverse();
                Some(messages.join("; ")).filter(|it| !it.is_empty())
            }
            Value::Object(object) => {
                let own =
                    object.iter().filter(|(key, it)| !MESSAGE_KEYS.contains(&key.as_str()) && !it.is_null());
                self.fields.extend(own.map(|(key, it)| (key.clone(), it.clone())));
                self.fields.insert("message".to_owned(), Value::Null);
                let message = self.message_in(object)?;
                let steps = object.get("loc").and_then(Value::as_array).into_iter().flatten();
                let place: Vec<String> =
                    steps.map(|it| it.as_str().map_or_else(|| it.to_string(), str::to_owned)).collect();
                Some(if place.is_empty() { message } else { format!("{}: {message}", place.join(".")) })
            }
            _ => None,
        }
    }

    fn message_in(&mut self, object: &JsonObject) -> Option<String> {
        let text = |key: &str| object.get(key)?.as_str().filter(|it| !it.trim().is_empty());
        // Side by side, one string is often the status's name and the other the explanation.
        match (text("error"), text("message").or(text("detail")).or(text("error_description"))) {
            (Some(short), Some(long)) if !long.contains(short) => Some(format!("{short}: {long}")),
            (Some(_), Some(long)) => Some(long.to_owned()),
            (None, Some(message))
                if text("message").is_some() && !object.get("error").is_some_and(says_something) =>
            {
                Some(message.to_owned())
            }
            _ => MESSAGE_KEYS.iter().find_map(|key| self.unwrap(object.get(*key)?)),
        }
    }

    fn gather(&mut self, value: &Value) {
        if let Some(entries) = value.as_array() {
            entries.iter().for_each(|entry| self.gather(entry));
        }
        let entries =
            || value.as_object().into_iter().flatten().filter(|(key, _)| !ECHO_KEYS.contains(&key.as_str()));
        for (key, value) in entries() {
            let is_one_word = key == "error" && value.as_str().is_some_and(|it| !it.contains(' '));
            let names_cause = CODE_KEYS.contains(&key.as_str()) || LABEL_KEYS.contains(&key.as_str());
            if names_cause || is_one_word {
                self.status = self.status.or(failure_status(value));
                let has_room = self.labels.len() < MOST_LABELS;
                self.labels.extend(as_label(value).filter(|it| has_room && !self.labels.contains(it)));
            }
            self.wait = self.wait.or_else(|| wait::in_field(key, value));
        }
        entries().for_each(|(_, value)| self.gather(value));
    }
}

fn as_label(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

/// An error that a message holds as JSON, and the text before it.
fn printed_error(message: &str) -> Option<(&str, Value)> {
    if let Ok(whole @ (Value::Object(_) | Value::Array(_))) = serde_json::from_str(message) {
        return Some(("", whole));
    }
    let (before, json) = message.split_at(message.find('{')?);
    let printed = first_value(json).ok().filter(|it| it.as_object().is_some_and(marks_error))?;
    Some((before, printed))
}

fn page_title(page: &str) -> &str {
    let title = page.split_once("<title>").and_then(|(_, rest)| rest.split_once("</title>"));
    title.map_or("the reply is a web page", |(title, _)| title.trim())
}
