//! An entry of `x-backend.dismissed`.

use serde::de::Error;
use serde::{Deserialize, Deserializer};

/// Findings of `cargo codegen audit` that were judged, and need no change.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dismissal {
    /// Patterns for their names.
    #[serde(deserialize_with = "some_patterns")]
    pub findings: Vec<String>,
    #[serde(deserialize_with = "some_words")]
    pub reason: String,
    /// A pattern for the title of the document that they are about, where the vendor has several.
    pub document: Option<String>,
}

fn some_patterns<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    let patterns = Vec::deserialize(deserializer)?;
    if patterns.is_empty() { Err(D::Error::custom("name at least one finding")) } else { Ok(patterns) }
}

fn some_words<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    let reason = String::deserialize(deserializer)?;
    if reason.trim().is_empty() { Err(D::Error::custom("a dismissal needs a reason")) } else { Ok(reason) }
}
