//! Our `x-` extensions, as `docs/overlays.md` describes them.

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow, bail, ensure};
use indexmap::IndexMap;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::error_rows::{Row, Wordings};
use crate::rules::{self, FieldRule, Rule, Support};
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

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Backend {
    pub name: String,
    pub aliases: Vec<String>,
    pub title: Option<String>,
    pub rust_name: Option<String>,
    pub key_required: bool,
    pub serves: Option<Vec<String>>,
    pub lacks: Vec<String>,
    pub env: Environment,
    pub base_paths: BasePaths,
    pub settings: IndexMap<String, Setting>,
    pub layouts: Vec<Layout>,
    pub headers: BTreeMap<ReplyHeader, Vec<String>>,
    pub errors: Vec<Row>,
    pub hints: Vec<Hint>,
    pub replies: Option<Replies>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Environment {
    pub api_key: Vec<String>,
    pub admin_key: Vec<String>,
    pub bearer_token: Vec<String>,
    pub base_url: Vec<String>,
    pub base_url_suffix: Option<String>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct BasePaths {
    pub kept: Vec<String>,
    pub replaced: Vec<String>,
    pub pinned: Vec<String>,
    pub otherwise_root: bool,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Setting {
    pub about: String,
    pub env: Vec<String>,
    pub header: Option<String>,
    pub query: Option<String>,
    pub from_field: Option<String>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Layout {
    pub setting: String,
    pub except: Vec<String>,
    pub path: String,
    pub routes: BTreeMap<String, String>,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "kebab-case")]
pub enum ReplyHeader {
    RequestId,
    LimitRequests,
    RemainingRequests,
    ResetRequests,
    LimitTokens,
    RemainingTokens,
    ResetTokens,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Hint {
    pub kind: ErrorKind,
    pub text: String,
    pub status: Option<u16>,
    pub message: Option<String>,
    #[serde(default)]
    pub odd_base_url: bool,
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

#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum Replies {
    PayloadOnly,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rust {
    pub types: BTreeMap<String, String>,
    pub prefixes: BTreeMap<String, String>,
    pub variants: BTreeMap<String, String>,
    pub aliases: BTreeMap<String, String>,
    pub resources: BTreeMap<String, String>,
    pub methods: BTreeMap<String, String>,
    pub families: BTreeMap<String, String>,
    pub roots: BTreeMap<String, Roots>,
    pub docs: BTreeMap<String, String>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Roots {
    pub sent: Vec<String>,
    pub received: Vec<String>,
}

/// The extensions of one operation, without their `x-`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Operation {
    pub route: Option<String>,
    pub at_root: bool,
    pub fields: IndexMap<String, FieldRule>,
    pub rules: Vec<FieldRule>,
    pub form_lists: FormLists,
    pub paging: Option<Paging>,
    pub unknown_fields: Option<Support>,
    pub reply: IndexMap<String, Value>,
    pub headers: BTreeMap<String, String>,
    pub shared: bool,
    pub rust_name: Option<String>,
    pub doc: Option<String>,
    pub repeatable: bool,
    pub lasting_fields: Vec<String>,
    pub history: Vec<String>,
    pub stream_switch: Option<IndexMap<String, Value>>,
    pub stream_folds: bool,
    pub stream_ends: Vec<String>,
    pub stream_events: Option<StreamEvents>,
    pub text_reply: Option<TextReply>,
    pub gives_media: bool,
    pub wait: Option<Wait>,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum FormLists {
    #[default]
    Brackets,
    Bare,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub enum Paging {
    None,
    Cursor { parameter: String, field: String },
    Numbered { parameter: String, first: u32 },
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StreamEvents {
    pub renamed: IndexMap<String, RenamedEvent>,
    pub last: Option<LastEvent>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RenamedEvent {
    #[serde(rename = "type")]
    pub name: String,
    #[serde(default)]
    fill: IndexMap<String, Value>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LastEvent {
    #[serde(rename = "type")]
    pub name: String,
    pub join: Option<Join>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Join {
    pub from: String,
    pub into: String,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReplySource {
    pub from: String,
    #[serde(default)]
    pub values: BTreeMap<String, Option<String>>,
    #[serde(default)]
    pub minus: Vec<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TextReply {
    pub when: String,
    #[serde(rename = "in")]
    pub values: Vec<String>,
    pub field: String,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Wait {
    #[serde(rename = "while")]
    pub pending: Vec<String>,
    #[serde(default, rename = "until")]
    pub settled: Vec<String>,
    #[serde(default)]
    pub status_optional: bool,
}

impl Operation {
    pub fn of(operation: &Value) -> Result<Self> {
        let ours = document::entries(operation).filter(|(key, _)| ON_OPERATION.contains(key));
        let found: Self = read(&ours.map(|(key, value)| (&key[2..], value.clone())).collect())?;
        found.reply_sources()?;
        found.request_rules()?;
        for event in found.stream_events.iter().flat_map(|it| it.renamed.values()) {
            event.sources()?;
        }
        if found.route.as_ref().is_some_and(|route| !route.starts_with('/')) {
            bail!("`x-route` must start with a slash");
        }
        Ok(found)
    }

    /// `x-reply`, with each entry in its long form.
    pub fn reply_sources(&self) -> Result<Vec<(&str, ReplySource)>> {
        sources("x-reply", &self.reply)
    }

    /// `x-fields` and `x-rules` together, in the order that they run.
    pub fn request_rules(&self) -> Result<Vec<Rule>> {
        let mut all = Vec::new();
        for (path, rule) in &self.fields {
            ensure!(
                rule.path.is_none(),
                "in `x-fields`, the key `{path}` is the path; `path` is for `x-rules`"
            );
            all.extend(rule.split(path)?);
        }
        for rule in &self.rules {
            let path = rule.path.as_deref().context("each of `x-rules` needs a `path`")?;
            let split = rule.split(path).with_context(|| format!("in `x-rules`, at `{path}`"))?;
            ensure!(!split.is_empty(), "in `x-rules`, the rule for `{path}` does nothing");
            all.extend(split);
        }
        rules::sort(&mut all);
        Ok(all)
    }
}

impl RenamedEvent {
    pub fn sources(&self) -> Result<Vec<(&str, ReplySource)>> {
        sources("x-stream-events", &self.fill)
    }
}

fn sources<'a>(extension: &str, entries: &'a IndexMap<String, Value>) -> Result<Vec<(&'a str, ReplySource)>> {
    let long_forms = entries.iter().map(|(to, source)| {
        let source = match source {
            Value::String(from) => {
                ReplySource { from: from.clone(), values: BTreeMap::new(), minus: Vec::new() }
            }
            long => read(long).with_context(|| format!("in `{extension}`, at `{to}`"))?,
        };
        let is_wrong = |pointer: &&String| !pointer.starts_with('/');
        if let Some(wrong) = [to, &source.from].into_iter().chain(&source.minus).find(is_wrong) {
            bail!("in `{extension}`, `{wrong}` must be a JSON pointer, such as /usage");
        }
        Ok((to.as_str(), source))
    });
    long_forms.collect()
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
