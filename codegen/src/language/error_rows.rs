//! What overlays say about errors: the shared `x-errors`, and the rows that a backend has too.

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Wordings {
    pub keys: Keys,
    pub echo_starts: Vec<String>,
    pub false_friends: Vec<String>,
    pub telling_names: Vec<String>,
    pub finish_reasons: FinishReasons,
    pub wait_leads: Vec<String>,
    pub wait_units: Vec<Unit>,
    pub rows: Vec<Row>,
    pub without_status: Vec<Row>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Keys {
    pub message: Vec<String>,
    pub code: Vec<String>,
    pub label: Vec<String>,
    pub echo: Vec<String>,
    pub upstream: Vec<String>,
    pub aside: Vec<String>,
    pub failure: Vec<String>,
    pub failure_without_result: Vec<String>,
    pub wait: Vec<String>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct FinishReasons {
    pub failed: Vec<String>,
    pub cut: Vec<String>,
    pub filtered: Vec<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Unit {
    pub seconds: f64,
    pub words: Vec<String>,
}

/// A row that has been checked.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Conditions")]
pub struct Row(pub Conditions);

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Conditions {
    pub kind: ErrorKind,
    #[serde(default, deserialize_with = "words")]
    pub code: Vec<String>,
    #[serde(default, deserialize_with = "words")]
    pub phrase: Vec<String>,
    #[serde(default, deserialize_with = "words")]
    pub and: Vec<String>,
    #[serde(default, deserialize_with = "words")]
    pub subject: Vec<String>,
    #[serde(default, deserialize_with = "one_or_many")]
    pub status: Vec<u16>,
}

impl TryFrom<Conditions> for Row {
    type Error = &'static str;

    fn try_from(row: Conditions) -> Result<Self, Self::Error> {
        if row.code.is_empty() && row.phrase.is_empty() && row.status.is_empty() {
            Err("a row needs a code, a phrase or a status")
        } else if row.phrase.is_empty() && !(row.and.is_empty() && row.subject.is_empty()) {
            Err("a row with an and or a subject needs a phrase")
        } else if row.status.iter().any(|status| !(400..600).contains(status)) {
            Err("a row's status must be a failure, from 400 to 599")
        } else {
            Ok(Self(row))
        }
    }
}

fn one_or_many<'de, D: Deserializer<'de>, T: DeserializeOwned>(deserializer: D) -> Result<Vec<T>, D::Error> {
    let list = match Value::deserialize(deserializer)? {
        list @ Value::Array(_) => list,
        one => Value::Array(vec![one]),
    };
    Vec::deserialize(list).map_err(Error::custom)
}

/// A number counts as its digits, since many codes are numbers.
fn words<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    let word = |value: Value| match value {
        Value::Number(number) => Ok(number.to_string()),
        Value::String(text) if text.contains(char::is_alphanumeric) => Ok(text),
        other => Err(Error::custom(format!("{other} is no word"))),
    };
    one_or_many(deserializer)?.into_iter().map(word).collect()
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ErrorKind {
    Authentication,
    Permission,
    Quota,
    RateLimit,
    ContextLength,
    ContentFilter,
    ModelNotFound,
    EndpointNotFound,
    InvalidRequest,
    Unavailable,
    Server,
    Truncated,
    UnexpectedReply,
    Timeout,
    Connect,
    Unsupported,
    Config,
}
