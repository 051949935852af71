//! Finds a server's error in whichever envelope it came.

use serde::Deserialize;
use serde_json::Value;

use crate::model::JsonObject;

/// The keys that an error's details sit under, in order of preference.
const WRAPPERS: [&str; 11] = [
    "error",
    "detail",
    "message",
    "errors",
    "msg",
    "error_message",
    "error_msg",
    "Error",
    "Message",
    "errorMessage",
    "title",
];
/// The keys whose values may name a cause or a status.
const LABELS: [&str; 11] = [
    "code",
    "type",
    "status",
    "reason",
    "error_type",
    "error_code",
    "status_code",
    "statusCode",
    "http_code",
    "Code",
    "__type",
];
/// The keys that repeat the caller's own input, which is no evidence.
const ECHOES: [&str; 4] = ["input", "param", "body", "failed_generation"];

/// What an error reply says.
#[derive(Default)]
pub(super) struct Report {
    pub message: String,
    /// What a gateway's upstream said, where the message is only the gateway's own.
    pub upstream: Option<String>,
    /// Every code and type in it.
    pub labels: Vec<String>,
    /// The first HTTP status number in it.
    pub status: Option<u16>,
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
        let mut report = Self::default();
        report.message = report.unwrap(envelope).unwrap_or_else(|| envelope.to_string());
        report.gather(envelope);
        // A gateway may pass on its upstream's error as a string.
        let raw = report.fields.get("metadata").and_then(|it| it.get("raw")).filter(|it| !it.is_null());
        report.upstream = raw.map(|it| it.as_str().map_or_else(|| it.to_string(), str::to_owned));
        let passed_on = report.upstream.as_ref().unwrap_or(&report.message);
        if let Ok(inner @ (Value::Object(_) | Value::Array(_))) = serde_json::from_str(passed_on) {
            report.gather(&inner);
            report.upstream = Self::default().unwrap(&inner);
        }
        report
    }

    /// The fields for an `ErrorObject`, if the error was JSON.
    pub fn object(self) -> Option<Value> {
        let mut fields = Some(self.fields).filter(|it| !it.is_empty())?;
        fields.insert("message".to_owned(), self.message.into());
        if let Some(code) = fields.get_mut("code").filter(|code| code.is_number()) {
            *code = code.to_string().into();
        }
        Some(fields.into())
    }

    /// Descends to the message. On the way, an inner object's fields replace those of the one around it.
    fn unwrap(&mut self, value: &Value) -> Option<String> {
        match value {
            Value::String(text) => Some(text.trim().to_owned()).filter(|it| !it.is_empty()),
            Value::Array(entries) if entries.len() == 1 => self.unwrap(&entries[0]),
            Value::Array(entries) => {
                let messages: Vec<String> =
                    entries.iter().rev().filter_map(|entry| self.unwrap(entry)).collect();
                messages.into_iter().rev().reduce(|all, next| format!("{all}; {next}"))
            }
            Value::Object(object) => {
                let own =
                    object.iter().filter(|(key, it)| !WRAPPERS.contains(&key.as_str()) && !it.is_null());
                self.fields.extend(own.map(|(key, it)| (key.clone(), it.clone())));
                self.fields.insert("message".to_owned(), Value::Null);
                let message = self.explanation(object)?;
                let steps = object.get("loc").and_then(Value::as_array).into_iter().flatten();
                let place: Vec<String> =
                    steps.map(|it| it.as_str().map_or_else(|| it.to_string(), str::to_owned)).collect();
                Some(if place.is_empty() { message } else { format!("{}: {message}", place.join(".")) })
            }
            _ => None,
        }
    }

    fn explanation(&mut self, object: &JsonObject) -> Option<String> {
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
            _ => WRAPPERS.iter().find_map(|key| self.unwrap(object.get(*key)?)),
        }
    }

    fn gather(&mut self, value: &Value) {
        if let Some(entries) = value.as_array() {
            entries.iter().for_each(|entry| self.gather(entry));
        }
        let entries =
            || value.as_object().into_iter().flatten().filter(|(key, _)| !ECHOES.contains(&key.as_str()));
        for (key, value) in entries() {
            let is_one_word = key == "error" && value.as_str().is_some_and(|it| !it.contains(' '));
            if LABELS.contains(&key.as_str()) || is_one_word {
                self.status = self.status.or(failure_status(value));
                self.labels.extend(value.as_str().map(str::to_owned));
            }
        }
        entries().for_each(|(_, value)| self.gather(value));
    }
}

/// The JSON value at the start of a text.
pub(crate) fn first_value(text: &str) -> serde_json::Result<Value> {
    Value::deserialize(&mut serde_json::Deserializer::from_str(text))
}

fn failure_status(value: &Value) -> Option<u16> {
    let number = value.as_u64().or_else(|| value.as_str()?.parse().ok())?;
    u16::try_from(number).ok().filter(|status| (400..600).contains(status))
}

/// Whether these fields of a successful reply mark it as an error, whatever result is beside them.
pub(crate) fn marks_error(fields: &JsonObject) -> bool {
    let is_error_word = |key: &str| {
        fields.get(key).and_then(Value::as_str).is_some_and(|it| it == "error" || it.ends_with(".error"))
    };
    fields.get("error").is_some_and(says_something) || is_error_word("object") || is_error_word("type")
}

/// Whether a successful reply that holds no result is an error. Weaker marks count here.
pub(crate) fn is_error(reply: &Value) -> bool {
    match reply {
        Value::Array(entries) => entries.first().is_some_and(is_error),
        Value::Object(fields) => {
            let has = |key: &str| fields.get(key).is_some_and(says_something);
            let failed = fields.get("success").is_some_and(|it| it == false)
                || fields.get("status").is_some_and(|it| it == "error");
            let has_status = LABELS.iter().any(|key| fields.get(*key).and_then(failure_status).is_some());
            marks_error(fields) || has("detail") || has("errors") || has("Error") || failed || has_status
        }
        _ => false,
    }
}

/// Servers that always send an `error` key fill it with null, `""`, `{}` or `{"code": 0}` on success.
pub(crate) fn says_something(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(set) => *set,
        Value::Number(number) => number.as_f64() != Some(0.0),
        Value::String(text) => !text.is_empty(),
        Value::Array(entries) => entries.iter().any(says_something),
        Value::Object(fields) => fields.values().any(says_something),
    }
}

pub(crate) fn is_html(body: &str) -> bool {
    body.trim_start().starts_with('<')
}

fn page_title(page: &str) -> &str {
    let title = page.split_once("<title>").and_then(|(_, rest)| rest.split_once("</title>"));
    title.map_or("the reply is a web page", |(title, _)| title.trim())
}
