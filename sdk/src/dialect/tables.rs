//! The tables behind a [`Dialect`](super::Dialect) and an [`Operation`](super::Operation), which generated code fills.
//! `docs/overlays.md` says what each field means.

use serde_json::Value;

use super::Support;
use crate::error::ErrorKind;
pub use crate::reply::ReplyHeaders;

type Words = &'static [&'static str];
type Pairs = &'static [(&'static str, &'static str)];

/// All that an overlay says about one backend.
pub struct Facts {
    pub name: &'static str,
    /// Other names for it in a config file.
    pub aliases: Words,
    pub title: &'static str,
    pub default_url: Option<&'static str>,
    pub own_path: &'static str,
    pub kept_paths: Words,
    pub replaced_paths: Words,
    pub pinned_paths: Words,
    pub otherwise_root: bool,
    pub key_header: Option<&'static str>,
    pub key_required: bool,
    pub api_key_env: Words,
    pub admin_key_env: Words,
    pub bearer_token_env: Words,
    pub base_url_env: Words,
    pub settings: &'static [Setting],
    pub layouts: &'static [Layout],
    pub headers: ReplyHeaders,
    pub hints: &'static [Hint],
    /// Sorted by id.
    pub routes: &'static [Route],
}

impl Facts {
    pub const PLAIN: Self = Self {
        name: "",
        aliases: &[],
        title: "",
        default_url: None,
        own_path: "",
        kept_paths: &[],
        replaced_paths: &[],
        pinned_paths: &[],
        otherwise_root: false,
        key_header: None,
        key_required: false,
        api_key_env: &[],
        admin_key_env: &[],
        bearer_token_env: &[],
        base_url_env: &[],
        settings: &[],
        layouts: &[],
        headers: ReplyHeaders::USUAL,
        hints: &[],
        routes: &[],
    };
}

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
    /// It fits only a base URL that does not end as the backend's do.
    pub odd_base_url: bool,
    pub text: &'static str,
}

/// What holds for one operation on every backend.
pub struct OperationFacts {
    pub id: &'static str,
    pub name: &'static str,
    pub method: &'static str,
    pub path: &'static str,
    /// It is not OpenAI's, so a pinned base URL does not move it.
    pub native: bool,
    pub admin: bool,
    pub repeatable: bool,
    pub lasting_fields: Words,
    /// Field names, with their values as JSON.
    pub stream_switch: Pairs,
    pub stream_ends: Words,
    pub text_reply: Option<TextReply>,
    /// Its binary reply is generated media, although it is fetched with GET.
    pub gives_media: bool,
    pub wait: Wait,
    /// Its headers and defaults on a backend that is not known to serve it.
    pub usual_route: Route,
    /// The query parameter that asks for the next page, and the reply field that holds its value.
    pub cursor: Option<(&'static str, &'static str)>,
}

/// When the request's field `when` has one of `values`, the reply is plain text, read as the reply's `field`.
pub struct TextReply {
    pub when: &'static str,
    pub values: Words,
    pub field: &'static str,
}

impl OperationFacts {
    pub const PLAIN: Self = Self {
        id: "",
        name: "request",
        method: "",
        path: "",
        native: false,
        admin: false,
        repeatable: false,
        lasting_fields: &[],
        stream_switch: &[],
        stream_ends: &[],
        text_reply: None,
        gives_media: false,
        wait: Wait::PLAIN,
        usual_route: Route::plain(""),
        cursor: None,
    };
}

/// When `wait` returns.
pub struct Wait {
    pub pending: Words,
    /// If there are none, every status that is not pending is.
    pub settled: Words,
    pub status_optional: bool,
}

impl Wait {
    pub const PLAIN: Self = Self { pending: &[], settled: &[], status_optional: false };

    pub(crate) fn is_over(&self, status: Option<&str>) -> bool {
        let is_among =
            |words: Words| words.iter().any(|word| status.is_some_and(|it| it.eq_ignore_ascii_case(word)));
        match self.settled {
            [] => !is_among(self.pending),
            settled => is_among(settled) || status.is_none() && self.status_optional,
        }
    }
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
