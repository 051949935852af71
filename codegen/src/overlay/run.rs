//! Applies an overlay's actions in turn, and reports those whose targets are wrong.

use anyhow::{Context, Result, bail};
use serde_json::Value;

use super::change::{Editor, locate};
use super::{Action, Overlay, retarget};
use crate::source::document::{self, Address};
use crate::source::{Advice, Origins, Stale};

pub struct Run<'a> {
    pub document: &'a mut Value,
    /// The document before the first action, unless the overlay is only applied, and not reviewed.
    pub original: Option<&'a Value>,
    pub origins: &'a mut Origins,
    pub stale: &'a mut Stale,
}

/// What became of an action. One that was skipped has no matches.
#[derive(Default)]
pub struct Outcome {
    pub matches: Vec<Address>,
    pub has_changed: bool,
}

impl Run<'_> {
    pub fn overlay(&mut self, overlay: &Overlay) -> Result<Vec<Outcome>> {
        if let Some(base) = overlay.bases.first() {
            bail!("{} extends `{base}`, so it applies only as a backend of a workspace", overlay.source);
        }
        overlay.actions.iter().enumerate().map(|(index, action)| self.action(index, action)).collect()
    }

    fn action(&mut self, index: usize, action: &Action) -> Result<Outcome> {
        self.check_operation_ids(action);
        let matches = locate(&action.path, self.document);
        if matches.is_empty() {
            let message = format!("{} matches nothing", action.label());
            self.unmatched(action.place.key(action.key()), message, &action.target);
            return Ok(Outcome::default());
        }
        let is_matched = |name: &str| matches.iter().flatten().any(|step| step == name);
        for (name, alone) in retarget::listed_names(&action.target).filter(|it| !is_matched(it.0)) {
            let message = format!("{}: `{name}` matches nothing", action.label());
            self.unmatched(key_of_part(action, name), message, &alone);
        }
        if self.original.is_some() && retarget::spares_nothing(&action.target, self.document) {
            let why = "the filter spares nothing, as no value equals both of two names; write `&&` for `||`";
            self.stale.mistake(&action.place.join(["target"]), None, format!("{}: {why}", action.name));
            // Later actions would be blamed for what it removes.
            if action.place.is_strict {
                return Ok(Outcome::default());
            }
        }
        let mut editor = Editor { origins: self.origins, action: index, has_changed: false };
        editor
            .apply(&action.change, &action.place, self.document, &matches)
            .with_context(|| action.label())?;
        Ok(Outcome { matches, has_changed: editor.has_changed })
    }

    fn check_operation_ids(&mut self, action: &Action) {
        for id in retarget::operation_ids(&action.target) {
            let known = || document::operations(self.document).filter_map(|it| it.2["operationId"].as_str());
            if !known().any(|it| it == id) {
                let removal = self.earlier_removal(&format!("$.paths.*[?@.operationId == '{id}']"));
                let advice = removal.unwrap_or_else(|| self.stale.advice(id, known()));
                let message = format!("{}: there is no operation `{id}`", action.label());
                self.stale.unmatched_with(key_of_part(action, id), message, advice);
            }
        }
    }

    fn unmatched(&mut self, key: String, message: String, target: &str) {
        let (previous, removal) = (self.stale.previous_spec(), self.earlier_removal(target));
        let advice = removal.unwrap_or_else(|| retarget::advice(target, self.document, previous.as_deref()));
        self.stale.sought.insert(key.clone(), retarget::sought(target, self.document));
        self.stale.unmatched_with(key, message, advice);
    }

    /// Names the action that took away what this target would have matched.
    fn earlier_removal(&self, target: &str) -> Option<Advice> {
        let lost = locate(&target.parse().ok()?, self.original?);
        lost.iter().find_map(|address| self.origins.removal(address))
    }
}

fn key_of_part(action: &Action, name: &str) -> String {
    action.place.key(format!("{} {name}", action.key()))
}
