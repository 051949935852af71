//! Collects the parts of overlays that are mistaken or no longer fit the spec, so that one run lists them all.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

use anyhow::{Result, bail};
use serde_json::Value;

use super::words::letters;
use crate::source::document::{self, Place};
use crate::source::{Advice, Origins, suggest};

/// Overlay actions, names and field rules that match nothing, and the other mistakes in a workspace's overlays.
#[derive(Debug, Default)]
pub struct Stale {
    messages: Vec<String>,
    /// One for each message.
    details: Vec<Details>,
    warnings: Vec<String>,
    /// The keys of the faults that are let pass.
    excused: BTreeSet<String>,
    previous: Option<Arc<Previous>>,
    /// Where the common overlays wrote what, once they have been applied.
    pub(crate) origins: Arc<Origins>,
    /// What upstream has removed.
    pub(crate) removed: BTreeSet<String>,
    /// The names that each unmatched target asks for, by its key.
    pub(crate) sought: BTreeMap<String, Vec<String>>,
}

#[derive(Debug, Default)]
struct Details {
    /// The key of the entry, if the fault is that the spec gives it nothing to do.
    key: Option<String>,
    /// A name that the spec lacks, and the message without its advice.
    unknown_name: Option<(String, String)>,
}

#[derive(Debug)]
struct Previous {
    spec: Arc<Value>,
    /// The letters of each of its keys and one-word values.
    words: OnceLock<BTreeSet<String>>,
}

impl Stale {
    /// For a run on the successor of `previous_spec`, whose messages can then say what upstream did.
    pub fn since(previous_spec: Arc<Value>) -> Self {
        let previous = Previous { spec: previous_spec, words: OnceLock::new() };
        Self { previous: Some(Arc::new(previous)), ..Self::default() }
    }

    pub(crate) fn previous_spec(&self) -> Option<Arc<Value>> {
        self.previous.as_ref().map(|it| it.spec.clone())
    }

    pub(crate) fn report(&mut self, message: String) {
        self.add(message, Details::default());
    }

    /// Reports an entry that the spec gives nothing to do. `key` names it in words that outlast edits around it.
    pub(crate) fn unmatched(&mut self, key: String, message: String) {
        self.add(message, Details { key: Some(key), unknown_name: None });
    }

    /// Reports a clash that the generator has found a way round. If upstream caused it, `update` lets it stand.
    pub(crate) fn worked_around(&mut self, place: &Place, why: String) {
        self.unmatched(why.replace(char::is_control, " "), place.says(&why));
    }

    pub(crate) fn unmatched_with(&mut self, key: String, message: String, advice: Advice) {
        let whole = format!("{message}{}", advice.clause);
        self.add(
            whole,
            Details { key: Some(key), unknown_name: advice.unknown_name.map(|it| (it, message)) },
        );
    }

    /// Reports an entry in a table of `x-rust` that names none of `known`.
    pub(crate) fn unmatched_entry<'a>(
        &mut self,
        table: &str,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) {
        let place = self.place_of_entry(table, name);
        let message = place.says(format!("`x-rust.{table}`: there is no `{name}`"));
        self.unmatched_with(place.key(format!("x-rust.{table} {name}")), message, self.advice(name, known));
    }

    pub(crate) fn place_of_entry(&self, table: &str, name: &str) -> Place {
        self.origins.place(&["x-rust", table, name])
    }

    /// Reports what the generator can go on with, but cannot be what was meant. It has a `key` if a change in the
    /// spec can be the cause.
    pub(crate) fn mistake(&mut self, place: &Place, key: Option<String>, why: impl std::fmt::Display) {
        let message = place.says(why);
        if place.is_strict {
            self.add(message, Details { key: key.map(|key| place.key(key)), unknown_name: None });
        } else if !self.warnings.contains(&message) {
            self.warnings.push(message);
        }
    }

    fn add(&mut self, message: String, details: Details) {
        let has_other_advice = |known: &Details| known.unknown_name == details.unknown_name;
        let is_known = details.unknown_name.is_some() && self.details.iter().any(has_other_advice);
        let is_excused = details.key.as_ref().is_some_and(|key| self.excused.contains(key));
        if !is_known && !is_excused && !self.messages.contains(&message) {
            self.messages.push(message);
            self.details.push(details);
        }
    }

    /// Advice on a name or a dotted site that is not among `known`.
    pub(crate) fn advice<'a>(&self, name: &str, known: impl IntoIterator<Item = &'a str>) -> Advice {
        let Some(previous) = self.previous.as_ref().filter(|it| it.has(name)) else {
            let clause = suggest::question(&suggest::near_spellings(name, known));
            return Advice { clause, unknown_name: name.split('.').next().map(str::to_owned) };
        };
        let successors = suggest::similar(name, known.into_iter().filter(|it| !previous.has(it)));
        let successor = successors.first().map(|it| format!(", and added `{it}`")).unwrap_or_default();
        Advice { clause: format!("; upstream removed this{successor}"), unknown_name: None }
    }

    /// Corrects the advice on each unknown name that `site_of` finds to be the Rust name of a type.
    pub(crate) fn explain_rust_names<'a>(&mut self, site_of: impl Fn(&str) -> Option<&'a str>) {
        for (message, details) in self.messages.iter_mut().zip(&self.details) {
            if let Some((name, start)) = &details.unknown_name
                && let Some(site) = site_of(name).filter(|site| site != name)
            {
                *message = format!("{start}; `{name}` is the Rust name of what the spec calls `{site}`");
            }
        }
    }

    /// The keys of the entries that match nothing or change nothing, sorted. Each is one line.
    pub fn unmatched_keys(&self) -> Vec<String> {
        let keys: BTreeSet<&String> = self.details.iter().filter_map(|it| it.key.as_ref()).collect();
        keys.into_iter().cloned().collect()
    }

    /// Drops the faults that have these keys, and any that come later.
    pub fn excuse(&mut self, keys: &[String]) {
        self.excused.extend(keys.iter().cloned());
        let faults = self.messages.drain(..).zip(self.details.drain(..));
        let kept = faults.filter(|(_, it)| it.key.as_ref().is_none_or(|key| !keys.contains(key)));
        (self.messages, self.details) = kept.unzip();
    }

    /// Makes a warning of each entry that asks for something which upstream has removed. A key ends in its entry's name.
    pub(crate) fn warn_of_removed(&mut self) {
        let (removed, sought) = (self.removed.clone(), self.sought.clone());
        self.only_warn(|key| {
            let names = std::iter::successors(key.rsplit(' ').next(), |name| Some(name.rsplit_once('.')?.0));
            let mut names = names.chain(sought.get(key).into_iter().flatten().map(String::as_str));
            Some(format!("OpenAI has removed `{}`", names.find(|it| removed.contains(*it))?))
        });
    }

    /// Makes a warning of each entry that matches nothing, if `cause` has an explanation for its key.
    pub(crate) fn only_warn(&mut self, cause: impl Fn(&str) -> Option<String>) {
        let mut keys = Vec::new();
        for (message, details) in self.messages.iter().zip(&self.details) {
            let Some(key) = &details.key else { continue };
            if let Some(cause) = cause(key) {
                self.warnings.push(format!("{message} ({cause}, so this is skipped)"));
                keys.push(key.clone());
            }
        }
        self.excuse(&keys);
    }

    /// One message for each stale item.
    pub fn messages(&self) -> &[String] {
        &self.messages
    }

    /// The mistakes in overlays that were not read as part of a workspace. [`deny`](Self::deny) lets these pass.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Fails, listing every item, unless there is none.
    pub fn deny(&self) -> Result<()> {
        if !self.messages.is_empty() {
            bail!(
                "the overlays do not fit the spec in {} place(s):\n- {}",
                self.messages.len(),
                self.messages.join("\n- ")
            );
        }
        Ok(())
    }
}

impl Previous {
    fn has(&self, dotted_name: &str) -> bool {
        let words = self.words.get_or_init(|| words_in(&self.spec));
        dotted_name.split(['.', ':']).all(|part| words.contains(&letters(part)))
    }
}

fn words_in(document: &Value) -> BTreeSet<String> {
    let (mut words, mut pending) = (BTreeSet::new(), vec![document]);
    while let Some(value) = pending.pop() {
        words.extend(value.as_str().filter(|it| !it.contains(' ')));
        words.extend(document::entries(value).map(|(key, _)| key));
        pending.extend(document::entries(value).map(|(_, it)| it).chain(document::elements(value)));
    }
    words.into_iter().map(letters).collect()
}
