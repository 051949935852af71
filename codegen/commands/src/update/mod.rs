//! Runs the generator on a new spec, and works out what keeps the names, orders and secrets that the old one gave.

mod arguments;
mod families;
mod operations;
mod removed;
mod secrets;
mod shapes;
mod spec;
mod structure;
mod tags;

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use openai_dialects_codegen::declare::refine::Api;
use openai_dialects_codegen::emit::Files;
use openai_dialects_codegen::language::extensions::at_root;
use openai_dialects_codegen::language::secret_names::SecretNames;
use openai_dialects_codegen::merge::Merged;
use openai_dialects_codegen::model::Model;
use openai_dialects_codegen::naming::Names;
use openai_dialects_codegen::overlay::Overlay;
use openai_dialects_codegen::pipeline::Project;
use openai_dialects_codegen::source::Stale;
use openai_dialects_codegen::source::document;
use openai_dialects_codegen::surface::Surface;
use openai_dialects_codegen::upstream::{Ahead, Upstream};
use serde_json::{Value, json};

use crate::diff;
use crate::layout;
use families::Adoption;
use shapes::Notes;

const RECORD_HEADER: &str = "# Written by `cargo codegen update`, so that upstream's renamings change nothing. See docs/maintaining.md.\n";
const FAMILY_HEADER: &str = "# Written by `cargo codegen update`: what OpenAI has dropped and other backends serve. See docs/maintaining.md.\n";

/// What a new spec gives.
pub struct Update {
    pub api: Api,
    pub upstream: Upstream,
    /// The ids of the operations that are now ours, and that OpenAI's own backend must lack.
    pub ended: Vec<String>,
    /// The position of that backend among the project's, if it has operations to lose.
    ending: Option<usize>,
    pub notes: Notes,
    /// The shared model that the old spec gave, with its docs.
    pub before: Model,
}

impl Update {
    /// The API that the spec gives with the project's record as it stands.
    pub fn as_it_is(project: &Project, spec: &Value, stale: &mut Stale) -> Result<Self> {
        let (api, upstream) = (project.api(spec, stale)?, project.upstream.clone());
        Ok(Self {
            api,
            upstream,
            ended: Vec::new(),
            ending: None,
            notes: Notes::default(),
            before: Model::default(),
        })
    }

    /// The API that the new spec gives with what is `ahead` of it, and a new record.
    pub fn following(
        project: &Project,
        old_spec: &Value,
        spec: &Value,
        ahead: Ahead,
        stale: &mut Stale,
    ) -> Result<Self> {
        let mut stale_before = Stale::default();
        let old_common = project.common_document(old_spec, &mut stale_before)?;
        let old =
            project.named(&old_common, &mut stale_before).context("cannot generate from the old spec")?;
        let old_api = project.refined(old.clone(), &old_common, &mut stale_before)?;

        let (upstream, Adoption { ended, gone, .. }) =
            compare_specs(&project.upstream, old_spec, &old_common, &old, spec, ahead);
        let record = &project.upstream;
        let mut project = Project { upstream, ..project.clone() };
        let is_upstream = |it: &Overlay| it.backend_name() == Some(&old.rust.upstream);
        let ending = project.backends.iter().position(is_upstream).filter(|_| !ended.is_empty());
        if let Some(overlay) = ending {
            let actions = document::parse(&ending_action(&ended))?;
            let addition =
                Overlay::new(&old.rust.upstream, &json!({ "overlay": "1.1.0", "actions": actions }))?;
            project.backends[overlay].append(addition);
        }
        let removed =
            removed::from_types(&old_common, &project.common_document(spec, &mut Stale::default())?);
        project.upstream.removed.extend(removed);
        let common = project.common_document(spec, stale)?;
        let merged = project.merge(&common, stale)?;

        // These trial runs would report names that are about to be mended.
        let trial = &mut Stale::default();
        let mut wanted: BTreeMap<_, _> =
            old.shared.definitions.iter().map(|(name, it)| (it.site.clone(), name.clone())).collect();
        keep_names(&wanted, &merged, &mut project.upstream);
        let draft = project.refined(project.name(merged.clone(), trial)?, &common, trial)?;
        for (was, is) in diff::renamed_types(&Surface::of(&old_api), &Surface::of(&draft)) {
            wanted.extend(draft.model.definitions.get(&is).map(|it| (it.site.clone(), was)));
        }
        keep_names(&wanted, &merged, &mut project.upstream);
        let fresh = project.name(merged.clone(), trial)?;
        let secret_names: SecretNames = at_root(&common, SecretNames::KEY)?;
        let renamings = arguments::renamings(&old_common, &common);
        let mut notes = shapes::keep(
            &old.shared,
            &fresh.shared,
            &secret_names,
            &renamings,
            record,
            &mut project.upstream,
        );
        notes.unsure.extend(operations::unsure_ids(&record.patched(old_spec), spec, &record.spec));
        notes.lost = operations::lost(&old, &fresh, &gone);
        let api = project.refined(project.name(merged, stale)?, &common, stale)?;

        // An entry that fitted neither spec is a mistake, and not upstream's doing.
        let (mut upstream, mistakes) = (project.upstream, stale_before.unmatched_keys());
        upstream.dormant = stale.unmatched_keys().into_iter().filter(|key| !mistakes.contains(key)).collect();
        stale.excuse(&upstream.dormant);
        Ok(Self { api, upstream, ended, ending, notes, before: old_api.model })
    }

    /// The record, the additions and the families, in place of those that `project` has. Empty text stands for no file.
    pub fn records(&self, project: &Project) -> Result<Files> {
        let text = |header: &str, value: &Value| -> Result<String> {
            let is_empty = document::entries(value).next().is_none();
            Ok(if is_empty { String::new() } else { format!("{header}{}", serde_saphyr::to_string(value)?) })
        };
        let mut files = Files::new();
        files.insert(Upstream::PATH.into(), text(RECORD_HEADER, &serde_json::to_value(&self.upstream)?)?);
        files.insert(Ahead::PATH.into(), crate::ahead::text(&self.upstream.ahead));
        for family in project.upstream.families.keys().chain(self.upstream.families.keys()) {
            let structure = self.upstream.families.get(family).unwrap_or(&Value::Null);
            files.insert(
                format!("{}/{family}.yaml", Upstream::FAMILIES).into(),
                text(FAMILY_HEADER, structure)?,
            );
        }
        Ok(files)
    }

    /// The file of OpenAI's own overlay and the action to end it with, if it has operations to lose.
    pub fn ending<'a>(&self, project: &'a Project) -> Option<(&'a str, String)> {
        let overlay = &project.backends[self.ending?];
        Some((&overlay.source, ending_action(&self.ended)))
    }
}

/// The part of the new record that needs no model of the new spec, and what has become of the operations that it lacks.
fn compare_specs(
    record: &Upstream,
    old_spec: &Value,
    old_common: &Value,
    old: &Merged,
    spec: &Value,
    ahead: Ahead,
) -> (Upstream, Adoption) {
    let old_spec = record.patched(old_spec);
    let mut upstream = Upstream { ahead, ..Upstream::default() };
    let whole = upstream.patched(spec);
    let moves = operations::moves(&old_spec, old_common, &whole, &record.spec);
    upstream.spec = spec::spec_patch(&old_spec, &whole, moves);
    let adoption = families::adopt(&old_spec, old, &upstream.patched(spec));
    upstream.families.clone_from(&adoption.families);
    upstream.removed = &record.removed | &removed::from_spec(&old_spec, &upstream.patched(spec));
    (upstream, adoption)
}

fn ending_action(ended: &[String]) -> String {
    let description =
        "Documented: OpenAI has removed these operations from its spec. Other backends serve them.";
    let lines = layout::action(description, "$", Some(&json!({ "x-backend": { "lacks": ended } })));
    lines.iter().flat_map(|line| ["  ", line, "\n"]).collect()
}

/// Records each `wanted` name, by site, that the rules do not give. One name can change those that are made from it.
fn keep_names(wanted: &BTreeMap<String, String>, merged: &Merged, upstream: &mut Upstream) {
    loop {
        let kept = upstream.names();
        let names = Names::choose(&merged.shared, &merged.rust, &kept, &mut Stale::default());
        let lost = merged.shared.definitions.iter().filter_map(|(derived, definition)| {
            let (site, name) = wanted.get_key_value(&definition.site)?;
            (names.name(derived) != name && !kept.contains_key(site)).then_some((site, name))
        });
        let lost: Vec<_> = lost.collect();
        if lost.is_empty() {
            return;
        }
        for (site, name) in lost {
            upstream.types.entry(site.clone()).or_default().name = Some(name.clone());
        }
    }
}
