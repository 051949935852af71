//! Turns a request in OpenAI's spelling into one backend's, by the rules of its route.

mod arrange;
mod call_ids;
mod concern;
mod conditions;
mod keywords;
mod named_types;
mod path;
mod plain_schema;
mod reasoning;
mod support;
#[cfg(test)]
mod tests;

use super::json::{Glance, Json, Object};
use crate::dialect::Dialect;
use crate::dialect::tables::{Action, Route, Rule};
use crate::model::FileInput;
use crate::reply::{Loss, Warning, WarningKind};
use conditions::Active;
pub(super) use conditions::Situation;
use path::{Filter, Reach, Step, parents, selected};
pub(super) use path::{leads_to_something, value_at};
use support::{named_by_type, objection};

pub(crate) struct Rewriter {
    backend: &'static str,
    route: &'static Route,
    pub warnings: Vec<Warning>,
    /// The request's fields that the caller did not set, and a default did.
    pub defaulted: Vec<&'static str>,
}

impl Rewriter {
    pub fn new(dialect: &Dialect, route: &'static Route) -> Self {
        Self { backend: dialect.title(), route, warnings: Vec::new(), defaulted: Vec::new() }
    }

    pub fn rewrite(&mut self, body: &mut Object, files: &mut [(String, FileInput)], situation: Situation) {
        let unknown = unknown_keys(self.route, body);
        let mut declined = Vec::new();
        for active in situation.active_rules(self.route, body, files) {
            if let Action::CopyFileName(target) = active.rule.action {
                copy_file_name(active, body, files, target);
                continue;
            }
            if let Action::Rename(new) = active.rule.action {
                rename_files(active, body, files, new);
            }
            let create = matches!(active.rule.action, Action::Default(_));
            if let Some((name, _)) =
                files.iter().find(|(name, _)| name.trim_end_matches("[]") == active.rule.path)
                && active.applies_to(body)
            {
                self.object_to(active.rule, &mut name.as_str().into(), active.rule.path);
            }
            if !create && !may_have_keys(body, active.rule) {
                continue;
            }
            if create {
                let root = active.rule.path.split('.').next().unwrap_or_default();
                match body.get(root) {
                    Some(value) if value.is_null() => {
                        declined.push(root);
                        continue;
                    }
                    None if !root.contains('[') => self.defaulted.push(root),
                    _ => {}
                }
            }
            let concern = |item: Glance, value: Glance| active.may_concern(item, value);
            let reach = if create { Reach::Create } else { Reach::Find(&concern) };
            parents(body, active.rule.path, reach, &mut |parent, Step { key, filter }| match filter {
                Some(filter) => self.apply_to_elements(active, parent, key, filter),
                None if active.applies_to(parent) => self.apply_to_key(active.rule, parent, key),
                None => {}
            });
        }
        // A null in a default's place is not sent either, since a server that refuses the field may refuse that too.
        body.retain(|key, _| !declined.contains(&key));
        unknown.iter().for_each(|key| self.warn(key, WarningKind::Refused));
    }

    /// Removes each field that the backend ignores or refuses and that `may_remove` allows by path, and warns of it.
    /// Content stays, so that the call fails instead of going on without it.
    pub fn remove_objections(
        &mut self,
        body: &mut Object,
        situation: Situation,
        may_remove: &dyn Fn(&str) -> bool,
    ) {
        let active = situation.active_rules(self.route, body, &[]);
        let is_content = |key: &str| active.iter().any(|it| it.rule.path == key && it.rule.content.is_some());
        for active in active.iter().filter(|it| it.rule.content.is_none()) {
            let rule = active.rule;
            parents(body, rule.path, Reach::Find(&|_, _| true), &mut |parent, Step { key, filter }| {
                if let Some(kind) = parent
                    .get_mut(key)
                    .and_then(|value| objection(rule, value))
                    .filter(|_| filter.is_none() && may_remove(rule.path) && active.applies_to(parent))
                {
                    self.warn(rule.path, kind);
                    parent.remove(key);
                }
            });
        }
        for key in unknown_keys(self.route, body).iter().filter(|key| may_remove(key) && !is_content(key)) {
            self.warn(key, WarningKind::Refused);
            body.remove(key);
        }
    }

    fn apply_to_key(&mut self, rule: &Rule, parent: &mut Object, key: &str) {
        if let Action::Default(default) = rule.action {
            if parent.get(key).is_none_or(Json::is_null) {
                parent.insert(key, Json::of_text(default));
            }
            return;
        }
        let Some(value) = parent.get_mut(key) else { return };
        match rule.action {
            Action::Objection { .. } => self.object_to(rule, value, rule.path),
            Action::LeaveOut => {
                if !value.is_empty() {
                    self.warn_of(rule.path, WarningKind::LeftOut, rule.content);
                }
                parent.remove(key);
            }
            Action::PlainSchema => plain_schema::make_plain(value),
            Action::TextApartFromCalls => value.list().into_iter().for_each(arrange::part_text_from_calls),
            Action::IntoContent => arrange::move_into_content(parent, key),
            Action::IntoSystemMessage => arrange::move_into_system_message(parent, key),
            Action::OmitEmpty if value.is_empty() => drop(parent.remove(key)),
            Action::CallIds(form) => call_ids::fit(value, form),
            Action::ReasoningBeforeCalls(item) => {
                value.list().into_iter().for_each(|input| reasoning::put_before_calls(input, item));
            }
            Action::WithoutKeywords(refused) => keywords::remove(value, refused, &mut |keyword| {
                self.warn(&format!("{}..{keyword}", rule.path), WarningKind::Changed);
            }),
            Action::Convert { pairs, changes_meaning } => {
                let Some((_, converted)) = pairs.iter().find(|(from, _)| is_value(value, from)) else {
                    return;
                };
                *value = Json::of_text(*converted);
                if value.is_null() {
                    parent.remove(key);
                }
                if changes_meaning {
                    self.warn(rule.path, WarningKind::Changed);
                }
            }
            Action::AsText => {
                if let Some(number) = value.number() {
                    *value = Json::from(number.to_string().as_str());
                }
            }
            Action::AsList if !value.is_null() && value.list().is_none() => {
                *value = Json::List(vec![value.clone()])
            }
            Action::Rename(target) | Action::Copy(target) => self.move_or_copy(rule, parent, key, target),
            _ => {}
        }
    }

    fn move_or_copy(&mut self, rule: &Rule, parent: &mut Object, key: &str, target: &str) {
        let Some(value) = parent.get(key).cloned() else { return };
        let is_move = matches!(rule.action, Action::Rename(_));
        let mut arrived = false;
        parents(parent, target, Reach::Create, &mut |parent, Step { key, .. }| {
            arrived = true;
            match parent.get(key).filter(|it| !it.is_null()) {
                None => parent.insert(key, value.clone()),
                Some(present) if is_move && !value.is_null() && present.to_bytes() != value.to_bytes() => {
                    parent.insert(key, value.clone());
                    self.warn(target, WarningKind::Replaced);
                }
                Some(_) => {}
            }
        });
        if arrived && is_move {
            parent.remove(key);
        }
    }

    fn apply_to_elements(&mut self, active: Active, parent: &mut Object, key: &str, filter: Filter) {
        let path = active.rule.path;
        match active.rule.action {
            Action::Objection { .. } => {
                let elements = parent.get_mut(key).and_then(Json::list).into_iter().flatten();
                for (index, element) in elements.enumerate() {
                    if objection(active.rule, element).is_some()
                        && let Some(fields) = filter.select(index, element)
                        && active.applies_to(fields)
                    {
                        let name = named_by_type(path, fields.text("type").as_deref());
                        self.object_to(active.rule, element, &name);
                    }
                }
            }
            Action::LeaveOut => {
                self.leave_out(parent, key, filter, |it| active.applies_to(it).then(|| path.to_owned()))
            }
            Action::KeepTypes(types) => self.leave_out(parent, key, filter, |element| {
                let foreign = element.text("type").filter(|it| !types.contains(&&**it))?;
                Some(named_by_type(path, Some(&foreign)))
            }),
            Action::KeepKeys(keys) => {
                selected(parent, key, filter, |it| active.may_concern(it, it)).for_each(|element| {
                    element.retain(|key, value| {
                        let is_kept = keys.contains(&key);
                        if !is_kept && !value.is_empty() {
                            self.warn(&format!("{path}.{key}"), WarningKind::LeftOut);
                        }
                        is_kept
                    });
                });
            }
            Action::ReasoningKey(target) => selected(parent, key, filter, |_| true).for_each(|message| {
                if active.applies_to(message) {
                    reasoning::move_to(message, target);
                }
            }),
            _ => {}
        }
    }

    /// Removes the selected elements for which `name_if_refused` gives a name to warn of.
    fn leave_out(
        &mut self,
        parent: &mut Object,
        key: &str,
        filter: Filter,
        name_if_refused: impl Fn(&mut Object) -> Option<String>,
    ) {
        let Some(elements) = parent.get_mut(key).and_then(Json::list) else { return };
        let before = elements.len();
        let mut indexes = 0..;
        elements.retain_mut(|element| {
            let index = indexes.next().unwrap_or_default();
            let refused = filter.select(index, element).and_then(&name_if_refused);
            refused.inspect(|name| self.warn(name, WarningKind::LeftOut)).is_none()
        });
        // A message's content must stay, and as a string it suits every server.
        if elements.len() < before
            && key == "content"
            && let Some(text) = reasoning::plain_text(elements)
        {
            parent.insert(key, text.as_str().into());
        }
    }

    fn object_to(&mut self, rule: &Rule, value: &mut Json, name: &str) {
        if let Some(kind) = objection(rule, value) {
            self.warn_of(name, kind, support::loss(rule, kind, value));
        }
    }

    fn warn(&mut self, field: &str, kind: WarningKind) {
        self.warn_of(field, kind, None);
    }

    fn warn_of(&mut self, field: &str, kind: WarningKind, loss: Option<Loss>) {
        /// A history can hold any number of distinct keys, and each warning is compared with the earlier ones.
        const MOST: usize = 256;
        let is_full = self.warnings.len() >= MOST;
        // Even a full list takes the first warning of a loss, since that decides whether the call is sent.
        let stands_for_it =
            |it: &Warning| it.loss == loss && (is_full || it.field == field && it.kind == kind);
        if !self.warnings.iter().any(stands_for_it) {
            self.warnings.push(Warning { loss, ..Warning::new(field, kind, self.backend) });
        }
    }
}

/// `false` if it is certain that a key of the rule's path is not in the body.
fn may_have_keys(body: &Object, rule: &Rule) -> bool {
    let root = body.get(&rule.path[..rule.keys.root_length]);
    root.is_some_and(|root| root.glance().is_none_or(|it| it.may_have_all(rule.keys.below_root)))
}

/// The parts of a list of files keep their brackets.
fn rename_files(active: Active, body: &mut Object, files: &mut [(String, FileInput)], new: &str) {
    for (part, _) in files {
        if part.trim_end_matches("[]") == active.rule.path && active.applies_to(body) {
            part.replace_range(..active.rule.path.len(), new);
        }
    }
}

/// Files are not in the body, so no path leads to one.
fn copy_file_name(active: Active, body: &mut Object, files: &[(String, FileInput)], target: &str) {
    let Some((_, file)) = files.iter().find(|(part, _)| part == active.rule.path) else { return };
    if active.applies_to(body) && body.get(target).is_none() {
        body.insert(target, file.name().into());
    }
}

fn unknown_keys(route: &Route, body: &Object) -> Vec<String> {
    body.iter().map(|(key, _)| key).filter(|key| route.refuses(key)).map(str::to_owned).collect()
}

/// A number matches however it is spelt, and an object by its `type`.
fn is_value(value: &mut Json, literal: &str) -> bool {
    value.is(literal)
        || value.number().is_some_and(|number| literal.parse() == Ok(number))
        || value.has_word("type", literal.trim_matches('"'))
}
