//! Tells whether a successful reply is an error after all.

use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::Value;

use super::wordings::{CODE_KEYS, FAILURE_POINTERS, LABEL_KEYS, MESSAGE_KEYS, WEAK_FAILURE_POINTERS};
use crate::model::{JsonObject, KeySet};

/// The JSON value at the start of a text.
pub(crate) fn first_value(text: &str) -> serde_json::Result<Value> {
    Value::deserialize(&mut serde_json::Deserializer::from_str(text))
}

/// The value at a JSON pointer.
pub(super) fn at<'a>(fields: &'a JsonObject, pointer: &str) -> Option<&'a Value> {
    let mut keys = pointer.split('/').skip(1);
    let first = fields.get(keys.next()?)?;
    keys.try_fold(first, |value, key| value.get(key))
}

fn has_any(fields: &JsonObject, pointers: &[&str]) -> bool {
    pointers.iter().any(|pointer| at(fields, pointer).is_some_and(says_something))
}

pub(crate) fn failure_status(value: &Value) -> Option<u16> {
    let number = value.as_u64().or_else(|| value.as_str()?.parse().ok())?;
    u16::try_from(number).ok().filter(|status| (400..600).contains(status))
}

/// Whether these fields of a successful reply mark it as an error, whatever result is beside them.
pub(crate) fn marks_error(fields: &JsonObject) -> bool {
    let is_error_word = |key: &str| {
        fields.get(key).and_then(Value::as_str).is_some_and(|it| it == "error" || it.ends_with(".error"))
    };
    has_any(fields, FAILURE_POINTERS) || is_error_word("object") || is_error_word("type")
}

/// The keys that [`marks_error`] looks at.
fn marking_keys() -> impl Iterator<Item = &'static str> {
    FAILURE_POINTERS.iter().filter_map(|it| it.split('/').nth(1)).chain(["object", "type"])
}

pub(crate) fn may_mark_error(key: &str) -> bool {
    MARKING_KEYS.may_have_any(KeySet::of(key.as_bytes())) && marking_keys().any(|it| it == key)
}

/// Many streams have another unknown field on every event.
pub(crate) static MARKING_KEYS: LazyLock<KeySet> = LazyLock::new(|| marking_keys().collect());

/// Whether a successful reply that holds no result is an error. Weaker marks count here.
pub(crate) fn is_error(reply: &Value) -> bool {
    match reply {
        Value::Array(entries) => entries.first().is_some_and(is_error),
        Value::Object(fields) => {
            let failed = fields.get("success").is_some_and(|it| it == false)
                || fields.get("status").is_some_and(|it| it == "error");
            let mut labels = CODE_KEYS.iter().chain(LABEL_KEYS).filter_map(|key| fields.get(*key));
            let has_status = labels.any(|it| failure_status(it).is_some());
            let is_marked = marks_error(fields) || has_any(fields, WEAK_FAILURE_POINTERS);
            is_marked || failed || has_status || is_code_with_message(fields)
        }
        _ => false,
    }
}

/// Whether an untyped object has a message, and a code that is not one of success.
fn is_code_with_message(fields: &JsonObject) -> bool {
    let is_success = |code: &Value| {
        let code = code.as_str().map_or_else(|| code.to_string(), str::to_lowercase);
        ["", "null", "0", "200", "ok", "success"].contains(&code.as_str())
    };
    fields.get("code").is_some_and(|code| !is_success(code))
        && MESSAGE_KEYS.iter().any(|key| fields.get(*key).is_some_and(Value::is_string))
        && !fields.contains_key("type")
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
