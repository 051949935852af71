//! The first stage: applies OpenAPI Overlays (1.0 and 1.1) to a document.

mod action;
mod bases;
mod change;
mod payload_only;
mod retarget;
mod review;
mod run;
mod served;
mod superseded;

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use crate::language::extensions;
use crate::language::field_names;
use crate::language::secret_names::SecretNames;
use crate::source::document::{self, Place};
use crate::source::{Origins, Stale};
use action::Action;
use change::Change;
pub use review::EVIDENCE;
use run::Run;

/// A parsed overlay file.
#[derive(Clone, Debug)]
pub struct Overlay {
    /// The file's name, for messages.
    pub source: String,
    file: Place,
    actions: Vec<Action>,
    /// The overlays that it extends, until their actions have been put before its own.
    bases: Vec<String>,
    /// The keys beside `actions` that look like ours, but have no effect there.
    idle_keys: Vec<String>,
}

impl Overlay {
    /// Reads an overlay file.
    pub fn read(path: &Path) -> Result<Self> {
        let (overlay, file) = document::read_placed(path, &path.display().to_string())?;
        Self::at(file, &overlay)
    }

    /// Reads one of the overlays of the workspace at `root`, where a mistake is an error.
    pub(crate) fn read_own(root: &Path, path: &Path) -> Result<Self> {
        let (overlay, file) = document::read_placed(&root.join(path), &path.display().to_string())?;
        Self::at(file.strict(), &overlay)
    }

    /// Checks a parsed overlay. `source` names it in messages.
    pub fn new(source: &str, overlay: &Value) -> Result<Self> {
        Self::at(Place::file(source, String::new()), overlay)
    }

    pub fn at(file: Place, overlay: &Value) -> Result<Self> {
        let version = overlay.get("overlay").map(|it| it.to_string().replace('"', ""));
        let version =
            version.with_context(|| format!("{file} is not an overlay: it has no `overlay: 1.1.0`"))?;
        ensure!(
            matches!(version.split('.').collect::<Vec<_>>()[..], ["1", "0" | "1", ..]),
            "{}: overlay version {version} is not supported; use 1.0.0 or 1.1.0",
            file.join(["overlay"])
        );
        let actions = document::elements(&overlay["actions"]);
        ensure!(
            !actions.is_empty(),
            "{}: `actions` must be a list of at least one action",
            file.join(["actions"])
        );
        let actions = actions.iter().enumerate().map(|(index, action)| Action::new(action, index, &file));
        let idle = document::entries(overlay).filter(|(key, value)| {
            extensions::names().any(|ours| ours == *key) || bases::is_misspelt(key, value)
        });
        Ok(Self {
            source: file.file_name().to_owned(),
            actions: actions.collect::<Result<_>>()?,
            bases: bases::names(overlay).with_context(|| file.join([bases::KEY]).to_string())?,
            idle_keys: idle.map(|(key, _)| key.to_owned()).collect(),
            file,
        })
    }

    /// Puts the other's actions after its own.
    pub fn append(&mut self, other: Self) {
        self.actions.extend(other.actions);
    }

    /// Applies each action in turn. Those that match nothing are skipped and added to `stale`.
    pub fn apply(&self, document: &mut Value, stale: &mut Stale) -> Result<()> {
        Run { document, original: None, origins: &mut Origins::default(), stale }.overlay(self).map(drop)
    }

    /// The `x-backend.name` that the overlay sets, if any.
    pub fn backend_name(&self) -> Option<&str> {
        self.actions.iter().rev().find_map(|action| match &action.change {
            Change::Update(update) => update["x-backend"]["name"].as_str(),
            _ => None,
        })
    }

    /// Whether it can add to the shared API: an enum's value, a field, or an operation whose id `is_known` denies.
    pub(crate) fn shapes_shared_api(&self, is_known: impl Fn(&str) -> bool) -> bool {
        let mut pending = Vec::new();
        for action in &self.actions {
            match &action.change {
                Change::Remove => {}
                _ if action.target.contains("enum") => return true,
                Change::Update(update) => pending.push(update),
                Change::Copy(..) => return true,
            }
        }
        while let Some(value) = pending.pop() {
            if value["x-shared"] == true && !value["operationId"].as_str().is_some_and(&is_known) {
                return true;
            }
            pending.extend(document::entries(value).map(|(_, it)| it).chain(document::elements(value)));
        }
        false
    }

    /// What is merged in at exactly this target, in order.
    pub fn updates_at(&self, target: &'static str) -> impl Iterator<Item = &Value> {
        self.actions.iter().filter(move |it| it.target == target).filter_map(|action| match &action.change {
            Change::Update(update) => Some(update),
            _ => None,
        })
    }

    /// The descriptions of the actions, in order.
    pub fn descriptions(&self) -> impl Iterator<Item = &str> {
        self.actions.iter().filter_map(|action| action.description.as_deref())
    }

    /// The descriptions for the manual, which must not promise what the client does not do.
    pub(crate) fn notes(&self) -> Vec<String> {
        let note = |action: &Action| {
            let remark = if action.is_export_only { " Only the exported spec reflects this." } else { "" };
            Some(format!("{}{remark}", action.description.as_deref()?.trim()))
        };
        self.actions.iter().filter_map(note).collect()
    }
}

/// The spec with the overlays for every backend applied and reviewed.
pub(crate) fn common_document(spec: &Value, overlays: &[Overlay], stale: &mut Stale) -> Result<Value> {
    let (mut document, mut origins) = (spec.clone(), Origins::default());
    let mut run = Run { document: &mut document, original: Some(spec), origins: &mut origins, stale };
    let outcomes: Vec<_> = overlays.iter().map(|it| run.overlay(it)).collect::<Result<_>>()?;
    for (overlay, outcomes) in overlays.iter().zip(&outcomes) {
        review::any_overlay(overlay, outcomes, &document, stale);
    }
    stale.origins = Arc::new(origins);
    Ok(document)
}

/// The common document with one backend's overlay applied and reviewed.
pub fn backend_document(common: &Value, overlay: &Overlay, stale: &mut Stale) -> Result<(Value, Origins)> {
    let mut document = common.clone();
    let mut origins = Origins::of_backend(overlay.file.clone(), stale.origins.clone());
    let mut run = Run { document: &mut document, original: Some(common), origins: &mut origins, stale };
    let outcomes = run.overlay(overlay)?;
    review::any_overlay(overlay, &outcomes, &document, stale);

    let facts: extensions::Backend =
        extensions::at_root(&document, "x-backend").with_context(|| overlay.source.clone())?;
    served::keep_served(&mut document, common, &facts, &origins, stale);
    superseded::pass_over(&mut document, &facts, &origins, stale);
    for (key, instead) in [
        ("x-errors", "put this one's rows in `x-backend.errors`"),
        (SecretNames::KEY, "mark this one's fields with `x-secret`"),
        (field_names::KEY, "move this one's fields to their usual places with `x-reply`"),
    ] {
        if document.get(key) != common.get(key) {
            bail!("{}: `{key}` is for every backend; {instead}", origins.place(&[key]));
        }
    }
    review::backend(overlay, &outcomes, &review::Patched::new(&document, common, &origins), stale);

    if facts.replies == Some(extensions::Replies::PayloadOnly) {
        payload_only::require_only_payload(&mut document);
    }
    if let Some(paths) = document.get_mut("paths").and_then(Value::as_object_mut) {
        paths.retain(|_, item| item.as_object().is_none_or(|it| !it.is_empty()));
    }
    Ok((document, origins))
}
