//! The rows of a generated [`Dialect`](super::Dialect). `docs/overlays.md` says what each field means.

use serde_json::Value;

use super::Support;
use crate::error::ErrorKind;

type Words = &'static [&'static str];
type Pairs = &'static [(&'static str, &'static str)];

pub struct Setting {
    pub name: &'static str,
    pub env: Words,
    pub header: Option<&'static str>,
    pub query: Option<&'static str>,
    pub from_field: Option<&'static str>,
}

pub struct Layout {
    pub setting: &'static str,
    pub except: Words,
    pub path: &'static str,
    pub routes: Pairs,
}

pub struct Hint {
    pub kind: ErrorKind,
    pub status: Option<u16>,
    pub message: Option<&'static str>,
    pub text: &'static str,
}

pub struct ReplyHeaders {
    pub request_id: Words,
    pub limit_requests: Words,
    pub remaining_requests: Words,
    pub reset_requests: Words,
    pub limit_tokens: Words,
    pub remaining_tokens: Words,
    pub reset_tokens: Words,
}

impl ReplyHeaders {
    pub const USUAL: Self = Self {
        request_id: &["x-request-id"],
        limit_requests: &["x-ratelimit-limit-requests"],
        remaining_requests: &["x-ratelimit-remaining-requests"],
        reset_requests: &["x-ratelimit-reset-requests"],
        limit_tokens: &["x-ratelimit-limit-tokens"],
        remaining_tokens: &["x-ratelimit-remaining-tokens"],
        reset_tokens: &["x-ratelimit-reset-tokens"],
    };
}

/// How one backend serves one operation.
pub struct Route {
    pub id: &'static str,
    pub path: Option<&'static str>,
    pub at_root: bool,
    /// Its streams are JSON lines.
    pub lines: bool,
    pub headers: Pairs,
    pub rules: &'static [Rule],
    /// The body's fields, if the backend refuses any other.
    pub known: Option<Words>,
    pub history: &'static [History],
    pub moves: &'static [Move],
}

impl Route {
    pub const fn plain(id: &'static str) -> Self {
        Self {
            id,
            path: None,
            at_root: false,
            lines: false,
            headers: &[],
            rules: &[],
            known: None,
            history: &[],
            moves: &[],
        }
    }

    pub(crate) fn support(&self, field: &str) -> Support {
        match self.rules.iter().find(|rule| rule.path == field).and_then(|rule| Some((rule, rule.support?))) {
            Some((rule, support)) if rule.only.is_empty() && rule.except.is_empty() => support,
            Some(_) => Support::DependsOnValue,
            None if self.refuses(field.split(['.', '[']).next().unwrap_or(field)) => Support::Refused,
            None => Support::Honoured,
        }
    }

    /// Whether a key of the body is one that the backend does not know, and will not take.
    pub(crate) fn refuses(&self, key: &str) -> bool {
        let is_its_name =
            |rule: &Rule| rule.rename.or(rule.copy).is_some_and(|it| it.split('.').next() == Some(key));
        self.known.is_some_and(|known| known.binary_search(&key).is_err())
            && !self.rules.iter().any(is_its_name)
    }
}

/// A rule for one request field. Values are JSON text.
pub struct Rule {
    pub path: &'static str,
    pub support: Option<Support>,
    pub only: Words,
    pub except: Words,
    pub values: Pairs,
    pub as_list: bool,
    pub rename: Option<&'static str>,
    pub copy: Option<&'static str>,
    pub default: Option<&'static str>,
    pub stream_default: Option<&'static str>,
    pub skip_when_pinned: bool,
}

impl Rule {
    pub const fn on(path: &'static str) -> Self {
        Self {
            path,
            support: None,
            only: &[],
            except: &[],
            values: &[],
            as_list: false,
            rename: None,
            copy: None,
            default: None,
            stream_default: None,
            skip_when_pinned: false,
        }
    }

    /// What the backend does with this value, if it does not honour it.
    pub(crate) fn objection(&self, value: &Value) -> Option<Support> {
        let is = |listed: &&str| {
            let listed = json(listed);
            listed == *value
                || listed == value["type"]
                || listed.as_f64().is_some_and(|it| Some(it) == value.as_f64())
        };
        let covered = (self.only.is_empty() || self.only.iter().any(is)) && !self.except.iter().any(is);
        self.support.filter(|_| covered && !value.is_null())
    }
}

/// A place in the request that holds earlier replies, and what the backend takes there.
pub struct History {
    pub path: &'static str,
    pub keys: Option<Words>,
    /// The values of `type`, if they are limited.
    pub kinds: Words,
}

/// A reply value that sits elsewhere, by JSON pointers.
pub struct Move {
    pub to: &'static str,
    pub from: &'static str,
    pub values: &'static [(&'static str, Option<&'static str>)],
}

/// Reads a value that the generator wrote.
pub(crate) fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap_or_default()
}
