//! `x-extends`: an overlay that starts with the actions of others.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::{Action, Change, Overlay};
use crate::source::suggest;

/// What makes a backend this one and no other. Above all, its key must not go to the backend that extends it.
const IDENTITY: [&str; 8] =
    ["name", "aliases", "hosts", "versions", "title", "rust-name", "env", "url-template"];

/// These were judged against one vendor's document, so not even a part passes them on.
const DISMISSED: &str = "dismissed";

pub(super) const KEY: &str = "x-extends";

/// The standard's own `extends` has the address of a document, and not a bare name.
pub(super) fn is_misspelt(key: &str, value: &Value) -> bool {
    let is_standard = key == "extends" && value.as_str().is_some_and(|it| it.contains(['.', '/']));
    !is_standard && !suggest::near_spellings(key, [KEY]).is_empty()
}

pub(super) fn names(overlay: &Value) -> Result<Vec<String>> {
    match &overlay[KEY] {
        Value::Null => Ok(Vec::new()),
        Value::String(name) => Ok(vec![name.clone()]),
        list => serde_json::from_value(list.clone()).context("`x-extends` must be a name or a list of names"),
    }
}

impl Overlay {
    /// Puts the actions of what it extends before its own. `library` has the overlays that can be named, as they were
    /// read.
    pub fn with_bases(&self, library: &[Self]) -> Result<Self> {
        let mut actions = Vec::new();
        self.inherit(library, &mut vec![&self.source], &mut Vec::new(), &mut actions)?;
        actions.extend(self.actions.iter().cloned());
        Ok(Self { actions, bases: Vec::new(), ..self.clone() })
    }

    /// Puts the other's actions after those that it has from this file, and says whether it has any.
    pub fn append_to_part(&mut self, file: &str, other: &Self) -> bool {
        let is_from_part = |action: &Action| Path::new(action.place.file_name()) == Path::new(file);
        let Some(last) = self.actions.iter().rposition(is_from_part) else { return false };
        self.actions.splice(last + 1..last + 1, other.actions.iter().map(|it| it.passed_on(false)));
        true
    }

    /// A base that is reached twice is taken once, since `update` appends to lists.
    fn inherit<'a>(
        &self,
        library: &'a [Self],
        way: &mut Vec<&'a str>,
        taken: &mut Vec<&'a str>,
        actions: &mut Vec<Action>,
    ) -> Result<()> {
        for name in &self.bases {
            let base = library.iter().find(|it| it.file_stem() == name).with_context(|| {
                let advice = suggest::did_you_mean(name, library.iter().map(Self::file_stem));
                format!("{}: `x-extends` names `{name}`, which is no overlay{advice}", self.file.join([KEY]))
            })?;
            ensure!(!way.contains(&&*base.source), "{} extends itself: {}", base.source, way.join(", then "));
            if taken.contains(&&*base.source) {
                continue;
            }
            way.push(&base.source);
            base.inherit(library, way, taken, actions)?;
            taken.extend(way.pop());
            let is_backend = base.backend_name().is_some();
            actions.extend(base.actions.iter().map(|it| it.passed_on(is_backend)));
        }
        Ok(())
    }

    fn file_stem(&self) -> &str {
        Path::new(&self.source).file_stem().and_then(|it| it.to_str()).unwrap_or_default()
    }
}

impl Action {
    /// A backend keeps its identity, and the description, whose evidence is about that backend.
    fn passed_on(&self, is_from_backend: bool) -> Self {
        let mut action = Self { is_inherited: true, ..self.clone() };
        if is_from_backend {
            action.description = None;
        }
        if let Change::Update(update) = &mut action.change
            && let Some(Value::Object(facts)) = update.get_mut("x-backend")
        {
            facts.shift_remove(DISMISSED);
            facts.retain(|key, _| !is_from_backend || !IDENTITY.contains(&key.as_str()));
            if let Some(Value::Object(settings)) = facts.get_mut("settings") {
                settings.retain(|_, setting| !is_from_backend || setting.get("urls").is_none());
            }
        }
        action
    }
}
