//! Notices the event by which a backend ends a stream that has failed as if it were whole.

use serde_json::Value;

use super::first_value;
use crate::error::{Error, ErrorKind, Result};

/// `signs` are JSON pointers, each with its value as JSON.
pub(super) fn check(signs: &[(&str, &str)], event: &str) -> Result<()> {
    // Looking for the values spares other events a second parse.
    let may_match =
        !signs.is_empty() && signs.iter().all(|(_, value)| *value == "null" || event.contains(value));
    let has = |event: &Value, (pointer, value): &(&str, &str)| {
        first_value(value).is_ok_and(|value| *event.pointer(pointer).unwrap_or(&Value::Null) == value)
    };
    if may_match && first_value(event).is_ok_and(|event| signs.iter().all(|sign| has(&event, sign))) {
        return Err(Error::new(ErrorKind::Truncated, "the model stopped before it had finished the answer"));
    }
    Ok(())
}
