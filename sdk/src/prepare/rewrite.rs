//! Turns a request in OpenAI's spelling into one backend's.

use serde_json::Value;

use super::field_path::{parents, passes, split_step};
use crate::dialect::tables::{History, Route, Rule, json};
use crate::dialect::{Dialect, Support};
use crate::model::JsonObject;
use crate::reply::{Warning, WarningKind};

pub(crate) struct Rewriter {
    route: &'static Route,
    backend: &'static str,
    pinned: bool,
    pub warnings: Vec<Warning>,
}

impl Rewriter {
    pub fn new(dialect: &Dialect, route: &'static Route, pinned: bool) -> Self {
        Self { route, backend: dialect.title(), pinned, warnings: Vec::new() }
    }

    pub fn rewrite(&mut self, body: &mut JsonObject, streaming: bool) {
        // A place that holds nothing has nothing within it either, which spares a first turn most of the walks.
        let mut empty = None;
        for history in self.route.history {
            if empty.is_none_or(|outer| !history.path.starts_with(outer)) && !self.trim_history(body, history)
            {
                empty = Some(history.path);
            }
        }
        self.find_objections(body, &|_| false);
        // Defaults come first, as one may be for a field that is then renamed.
        for rule in self.rules() {
            if let Some(default) = rule.stream_default.filter(|_| streaming).or(rule.default) {
                parents(body, rule.path, true, &mut |parent, key| {
                    parent.entry(key).or_insert_with(|| json(default));
                });
            }
        }
        for rule in
            self.rules().filter(|it| it.rename.or(it.copy).is_some() || it.as_list || !it.values.is_empty())
        {
            parents(body, rule.path, false, &mut |parent, key| self.translate(parent, key, rule));
        }
    }

    /// Warns of each field that the backend ignores or refuses, and removes those that `remove` picks by path.
    pub fn find_objections(&mut self, body: &mut JsonObject, remove: &dyn Fn(&str) -> bool) {
        for rule in self.rules().filter(|rule| rule.support.is_some()) {
            parents(body, rule.path, false, &mut |parent, key| {
                let Some(support) = parent.get(key).and_then(|value| rule.objection(value)) else { return };
                self.warn(
                    rule.path,
                    if support == Support::Ignored { WarningKind::Ignored } else { WarningKind::Refused },
                );
                if remove(rule.path) {
                    parent.shift_remove(key);
                }
            });
        }
        let unknown: Vec<String> = body.keys().filter(|key| self.route.refuses(key)).cloned().collect();
        for key in unknown {
            self.warn(&key, WarningKind::Refused);
            if remove(&key) {
                body.shift_remove(&key);
            }
        }
    }

    fn rules(&self) -> impl Iterator<Item = &'static Rule> + use<> {
        let pinned = self.pinned;
        self.route.rules.iter().filter(move |rule| !(pinned && rule.skip_when_pinned))
    }

    fn translate(&mut self, parent: &mut JsonObject, key: &str, rule: &Rule) {
        let Some(value) = parent.get_mut(key) else { return };
        if let Some((_, word)) = rule.values.iter().find(|(ours, _)| value == ours) {
            *value = (*word).into();
        }
        if rule.as_list && !value.is_array() && !value.is_null() {
            *value = vec![value.take()].into();
        }
        let Some(target) = rule.rename.or(rule.copy) else { return };
        let (value, mut arrived) = (value.clone(), false);
        parents(parent, target, true, &mut |parent, key| {
            arrived = true;
            match parent.get_mut(key).filter(|it| !it.is_null()) {
                Some(present) if rule.rename.is_none() || value.is_null() || *present == value => {}
                Some(present) => {
                    *present = value.clone();
                    self.warn(target, WarningKind::Replaced);
                }
                None => drop(parent.insert(key.to_owned(), value.clone())),
            }
        });
        if arrived && rule.rename.is_some() {
            parent.shift_remove(key);
        }
    }

    /// Leaves out what another backend's reply brought along and this backend would refuse. Says whether the place
    /// held anything.
    fn trim_history(&mut self, body: &mut JsonObject, history: &History) -> bool {
        let mut found = false;
        parents(body, history.path, false, &mut |parent, step| {
            let (key, filter) = split_step(step);
            let Some(Value::Array(elements)) = parent.get_mut(key) else { return };
            let before = elements.len();
            elements.retain_mut(|element| match element.as_object_mut() {
                Some(element) if passes(element, filter.unwrap_or_default()) => {
                    found = true;
                    self.trim_echo(element, history)
                }
                _ => true,
            });
            if elements.is_empty() && before > 0 {
                parent.shift_remove(key);
            }
        });
        found
    }

    /// Says whether the element stays.
    fn trim_echo(&mut self, element: &mut JsonObject, history: &History) -> bool {
        let kind = element.get("type").and_then(Value::as_str);
        if let Some(kind) = kind.filter(|kind| !history.kinds.is_empty() && !history.kinds.contains(kind)) {
            self.warn(&format!("{}[type={kind}]", history.path.trim_end_matches("[]")), WarningKind::LeftOut);
            return false;
        }
        element.retain(|key, value| {
            let known = history.keys.is_none_or(|keys| keys.contains(&key.as_str()));
            if !known && !value.is_null() {
                self.warn(&format!("{}.{key}", history.path), WarningKind::LeftOut);
            }
            known
        });
        true
    }

    fn warn(&mut self, field: &str, kind: WarningKind) {
        /// A history can hold any number of distinct keys, and each warning is compared with the earlier ones.
        const MOST: usize = 256;
        if self.warnings.len() < MOST && !self.warnings.iter().any(|it| it.field == field && it.kind == kind)
        {
            self.warnings.push(Warning { field: field.to_owned(), kind, backend: self.backend });
        }
    }
}

/// Adds fields to an object. Two objects under one key are merged, and otherwise the added value wins.
pub(crate) fn merge_fields(object: &mut JsonObject, added: JsonObject) {
    for (key, value) in added {
        match (object.get_mut(&key), value) {
            (Some(Value::Object(present)), Value::Object(added)) => merge_fields(present, added),
            (_, value) => drop(object.insert(key, value)),
        }
    }
}
