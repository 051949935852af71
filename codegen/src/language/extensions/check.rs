//! The entries of `x-checks` and `x-cut`.

use anyhow::{Context, Result, ensure};
use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::language::rules::{self, Condition, FieldRule, Loss, Rule};

/// A request that asks the server whether a call would lose something.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Check {
    pub guards: Option<Loss>,
    pub route: Option<String>,
    pub when: Condition,
    pub unless: Condition,
    pub if_any: Vec<String>,
    pub longer_than: usize,
    pub input: IndexMap<String, String>,
    pub settings: IndexMap<String, String>,
    pub plain_messages: Option<Parts>,
    pub sorted: Vec<String>,
    pub fields: IndexMap<String, FieldRule>,
    pub set: Option<Map<String, Value>>,
    pub since: Option<Version>,
    pub other_models: bool,
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Parts {
    Apart,
    Joined,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Version {
    pub route: String,
    #[serde(default)]
    pub version: String,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub enum Verdict {
    Vectors { list: String, tokens: String },
    Counts { sent: String, read: Vec<String> },
    Lists { list: String, word: String },
}

/// How to tell an answer that was cut, although the backend calls it whole.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Cut {
    pub at_cap: Option<String>,
    pub event: IndexMap<String, Value>,
}

impl Check {
    pub fn rules(&self) -> Result<Vec<Rule>> {
        let mut all = Vec::new();
        for (path, rule) in &self.fields {
            all.extend(rule.split(path)?);
        }
        rules::sort(&mut all);
        Ok(all)
    }

    /// A later action may complete a check, so this is for one that is finished.
    pub fn validate(&self) -> Result<()> {
        ensure!(self.guards.is_some(), "`guards` must name the loss");
        let routes = [self.route.as_ref()].into_iter().chain(self.since.iter().map(|it| Some(&it.route)));
        for route in routes {
            ensure!(
                route.is_some_and(|it| it.starts_with('/')),
                "`route` must be a path that starts with a slash"
            );
        }
        ensure!(self.input.is_empty() != self.if_any.is_empty(), "it needs either `input` or `if-any`");
        self.since.iter().try_for_each(|it| it.numbers().map(drop))?;
        self.rules().map(drop)
    }
}

impl Version {
    pub fn numbers(&self) -> Result<Vec<u32>> {
        let version = &self.version;
        let numbers: Result<_, _> = version.split('.').map(str::parse).collect();
        numbers.with_context(|| format!("`{version}` is not a version such as 1.2.0"))
    }
}
