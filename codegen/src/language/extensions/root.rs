//! The extensions at the root of a document: `x-backend` and `x-rust`.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::Dismissal;
use crate::language::error_rows::{ErrorKind, Row};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Backend {
    pub name: String,
    pub aliases: Vec<String>,
    pub hosts: Vec<String>,
    pub versions: Vec<String>,
    pub title: Option<String>,
    pub rust_name: Option<String>,
    pub key_required: bool,
    pub serves: Option<Vec<String>>,
    pub lacks: Vec<String>,
    /// The operation ids, paths and schemas that its overlay once had, each with what stands in its place.
    pub superseded: BTreeMap<String, String>,
    pub env: Environment,
    pub url_template: Option<String>,
    pub base_paths: BasePaths,
    pub settings: IndexMap<String, Setting>,
    pub layouts: Vec<Layout>,
    pub headers: BTreeMap<ReplyHeader, Vec<String>>,
    pub errors: Vec<Row>,
    pub hints: Vec<Hint>,
    pub replies: Option<Replies>,
    pub dismissed: Vec<Dismissal>,
}

impl Backend {
    pub fn succession(&self, key: &str) -> Option<String> {
        let mut names = key.split_once(": ")?.1.split(|c: char| !c.is_alphanumeric() && !"_-/#".contains(c));
        let (old, new) = names.find_map(|name| self.superseded.get_key_value(name))?;
        Some(format!("`{new}` has replaced `{old}`"))
    }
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
    pub field: Option<String>,
    pub from_field: Option<String>,
    pub urls: BTreeMap<String, String>,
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
    pub kind: Option<ErrorKind>,
    pub text: String,
    pub path: Option<String>,
    pub status: Option<u16>,
    pub message: Option<String>,
    #[serde(default)]
    pub odd_base_url: bool,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum Replies {
    PayloadOnly,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Rust {
    /// The name of each type that the rules cannot name, by site or by a pattern with a `*`.
    pub types: BTreeMap<String, String>,
    /// The sites in `types` whose name replaces the spec's in derived names. Without the list, all of them.
    pub derive_from: Option<Vec<String>>,
    pub prefixes: BTreeMap<String, String>,
    pub variants: BTreeMap<String, String>,
    /// Stored overlays may have it, for entries of `types` that nothing derives from.
    pub renames: BTreeMap<String, String>,
    pub official_names: BTreeMap<String, Vec<String>>,
    /// Stored overlays may have it, so it is let through unread.
    #[serde(rename = "aliases")]
    _aliases: IgnoredAny,
    pub optional_replies: Vec<String>,
    /// The backend whose API the spec describes.
    pub upstream: String,
    /// The backends that stand for whatever server is behind them.
    pub proxies: Vec<String>,
    pub resources: BTreeMap<String, String>,
    pub methods: BTreeMap<String, String>,
    pub families: BTreeMap<String, String>,
    pub homes: Vec<String>,
    pub roots: BTreeMap<String, Roots>,
    /// By the beta's family.
    pub twins: BTreeMap<String, Twin>,
    pub docs: BTreeMap<String, String>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Roots {
    pub sent: Vec<String>,
    pub received: Vec<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Twin {
    /// The stable family.
    pub of: String,
    /// A stable type takes in what its twin adds. Without this, a twin that adds anything stays a type of its own.
    #[serde(default)]
    pub widens: bool,
}

/// Whether an entry of `roots` stands for this schema.
pub fn names_root(entry: &str, schema: &str) -> bool {
    entry.strip_suffix('*').map_or(entry == schema, |start| schema.starts_with(start))
}
