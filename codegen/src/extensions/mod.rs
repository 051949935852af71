//! Our `x-` extensions, as `docs/overlays.md` describes them.

mod operation;
mod root;

use anyhow::{Context, Result, anyhow, bail};
use serde::de::DeserializeOwned;
use serde_json::Value;

pub use self::operation::*;
pub use self::root::*;
use crate::error_rows::Wordings;
use crate::{document, suggest};

const ON_ROOT: [&str; 3] = ["x-backend", "x-errors", "x-rust"];
const ON_SCHEMA: [&str; 5] = ["x-doc", "x-payload", "x-shared", "x-coerce", "x-secret"];
const ON_OPERATION: [&str; 22] = [
    "x-route",
    "x-at-root",
    "x-fields",
    "x-rules",
    "x-form-lists",
    "x-paging",
    "x-unknown-fields",
    "x-reply",
    "x-headers",
    "x-shared",
    "x-rust-name",
    "x-doc",
    "x-repeatable",
    "x-lasting-fields",
    "x-history",
    "x-stream-switch",
    "x-stream-folds",
    "x-stream-ends",
    "x-stream-events",
    "x-text-reply",
    "x-gives-media",
    "x-wait",
];

/// The name of every extension.
pub fn names() -> impl Iterator<Item = &'static str> {
    ON_ROOT.into_iter().chain(ON_SCHEMA).chain(ON_OPERATION)
}

/// Deserialises an extension, suggesting the right key or word for a wrong one.
pub fn read<T: DeserializeOwned>(value: &Value) -> Result<T> {
    serde_path_to_error::deserialize(value).map_err(|error| {
        let message = error.inner().to_string();
        let mut quoted = message.split('`').skip(1).step_by(2);
        let advice = quoted.next().map(|wrong| suggest::did_you_mean(wrong, quoted)).unwrap_or_default();
        anyhow!("at `{}`: {message}{advice}", error.path())
    })
}

/// Reads the extension `key` at the root of a document.
pub fn at_root<T: DeserializeOwned + Default>(document: &Value, key: &str) -> Result<T> {
    document.get(key).map_or_else(|| Ok(T::default()), read).with_context(|| format!("in `{key}`"))
}

/// Checks the extensions in an action's `update` while the action can still be named. Other tools' `x-` keys
/// pass, unless they are a slip of the finger away from one of ours.
pub fn check_update(update: &Value) -> Result<()> {
    for (key, value) in document::entries(update) {
        match key {
            "x-backend" => drop(at_root::<Backend>(update, key)?),
            "x-errors" => drop(at_root::<Wordings>(update, key)?),
            "x-rust" => drop(at_root::<Rust>(update, key)?),
            "x-payload" if !value.is_boolean() && value != "required" => {
                bail!("`x-payload` must be true, false or `required`")
            }
            "x-coerce" if value != "json-text" && value != "vector" => {
                bail!("`x-coerce` must be `json-text` or `vector`")
            }
            _ if ON_OPERATION.contains(&key) => {
                Operation::of(&[(key, value.clone())].into_iter().collect())
                    .with_context(|| format!("in `{key}`"))?;
            }
            "properties" => document::entries(value).try_for_each(|(_, it)| check_update(it))?,
            _ => {
                check_spelling(key)?;
                check_update(value)?;
            }
        }
    }
    document::elements(update).iter().try_for_each(check_update)
}

fn check_spelling(key: &str) -> Result<()> {
    let spelled = key.to_lowercase().replace('_', "-");
    if !spelled.starts_with("x-") || names().any(|ours| ours == key) {
        return Ok(());
    }
    let nearest = names().map(|ours| (strsim::damerau_levenshtein(&spelled, ours), ours)).min();
    match nearest {
        Some((distance, ours)) if distance <= 1 + usize::from(ours.len() > 6) => {
            bail!("`{key}` is not an extension of ours; did you mean `{ours}`?")
        }
        _ => Ok(()),
    }
}
