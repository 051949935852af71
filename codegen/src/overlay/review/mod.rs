//! Finds the actions that apply without a fault, but cannot do what their author meant.
//!
//! It judges the edits that were recorded on the way, so no action is applied twice.

mod effect;
mod node;
mod placement;

use serde_json::Value;

use super::action::EXPORT_ONLY;
use super::run::Outcome;
use super::{Action, Change, Overlay, bases};
use crate::language::extensions;
use crate::source::Stale;
use crate::source::document::{self, Place};
pub use effect::Patched;

/// The words that a backend's descriptions start with.
pub const EVIDENCE: [&str; 3] = ["Recorded", "Documented", "Unconfirmed"];

/// The checks for an overlay of either kind. `document` is as the last action left it.
pub fn any_overlay(overlay: &Overlay, outcomes: &[Outcome], document: &Value, stale: &mut Stale) {
    for key in &overlay.idle_keys {
        let advice = match extensions::names().any(|ours| ours == key) {
            true => "it belongs in an action's `update`".to_owned(),
            false => format!("did you mean `{}`?", bases::KEY),
        };
        stale.mistake(&overlay.file.join([key]), None, format!("`{key}` has no effect here; {advice}"));
    }
    for (action, outcome) in overlay.actions.iter().zip(outcomes) {
        let mut report = Report { overlay, action, stale };
        for key in &action.idle_keys {
            let why = if key.starts_with("x-") { "`target`; indent it under `update`" } else { "`remove`" };
            report.mistake(&action.place.join([key]), &format!("`{key}` has no effect beside {why}"));
        }
        placement::check(&outcome.matches, document, &mut report);
        let is_idle = !outcome.matches.is_empty() && !outcome.has_changed;
        if is_idle && !action.is_remark() && !action.is_inherited {
            report.changes_nothing("the document already says this");
        }
    }
}

/// The checks for a backend's overlay, once it is known what the backend serves.
pub fn backend(overlay: &Overlay, outcomes: &[Outcome], patched: &Patched, stale: &mut Stale) {
    let has_descriptions = overlay.actions.iter().any(|it| !it.is_inherited && it.description.is_some());
    for (index, (action, outcome)) in overlay.actions.iter().zip(outcomes).enumerate() {
        let mut report = Report { overlay, action, stale };
        let is_unproven = match &action.description {
            Some(text) => text.split_once(':').is_none_or(|(word, _)| !EVIDENCE.contains(&word)),
            None => has_descriptions && !action.is_inherited,
        };
        if is_unproven {
            let words = EVIDENCE.join(":`, `");
            let why = format!("its description must start with its evidence, one of `{words}:`");
            report.mistake(&action.place.join(["description"]), &why);
        }
        if outcome.has_changed && !action.is_inherited {
            patched.check(index, &mut report);
        }
    }
    if document::operations(patched.document).next().is_none() {
        stale.mistake(
            &patched.origins.place(&["x-backend", "serves"]),
            None,
            "the backend serves no operation",
        );
    }
}

/// Reports on one action.
struct Report<'a> {
    overlay: &'a Overlay,
    action: &'a Action,
    stale: &'a mut Stale,
}

impl Report<'_> {
    fn mistake(&mut self, place: &Place, why: &str) {
        self.add(place, None, why);
    }

    /// For a mistake that a change in the spec can make of a good action.
    fn misfit(&mut self, place: &Place, why: &str) {
        // Many actions share a target such as `$`, so the key also says what this one writes.
        let written = match (place.address(), &self.action.change) {
            ([_actions, _index, _update, inner @ ..], _) if !inner.is_empty() => inner.join("."),
            (_, Change::Update(update)) => first_leaf(update).join("."),
            _ => String::new(),
        };
        let key = format!("{} {written}", self.action.key());
        self.add(place, Some(key.trim_end().to_owned()), why);
    }

    fn changes_nothing(&mut self, why: &str) {
        let advice = "Delete it or, to keep only its description, write `update: {}`";
        self.misfit(&self.action.place.join(["target"]), &format!("it changes nothing, as {why}. {advice}"));
    }

    fn changes_only_export(&mut self, place: &Place, why: &str) {
        if !self.action.is_export_only {
            let advice =
                format!("If it is meant for the exported spec alone, give the action `{EXPORT_ONLY}: true`");
            self.misfit(place, &format!("this changes nothing in the client: {why}. {advice}"));
        }
    }

    fn add(&mut self, place: &Place, key: Option<String>, why: &str) {
        let mut place = place.clone();
        place.is_strict &= self.overlay.file.is_strict;
        self.stale.mistake(&place, key, format!("{}: {why}", self.action.name));
    }
}

/// The keys that lead to the first value in an `update`.
fn first_leaf(update: &Value) -> Vec<&str> {
    let first = |value| document::entries(value).next();
    std::iter::successors(first(update), |(_, inner)| first(inner)).map(|(key, _)| key).collect()
}
