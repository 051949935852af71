//! Runs the generator on a new spec, with or without keeping what the old one gave.

use anyhow::{Context, Result};
use serde_json::Value;

use super::spec::spec_patch;
use super::{Notes, api_patches};
use crate::model::Model;
use crate::refine::Api;
use crate::retain::Retained;
use crate::secret_names::SecretNames;
use crate::{Project, Stale};

/// What a new spec gives.
pub struct Update {
    pub api: Api,
    pub retained: Retained,
    pub notes: Notes,
    /// The shared model that the old spec gave, with its docs.
    pub before: Model,
}

impl Update {
    /// The API that the spec gives with no more retained than the project has already.
    pub fn as_it_is(project: &Project, spec: &Value, stale: &mut Stale) -> Result<Self> {
        let retained = project.inputs().retained.clone();
        Ok(Self {
            api: project.api(spec, stale)?,
            retained,
            notes: Notes::default(),
            before: Model::default(),
        })
    }

    /// The API that the new spec gives, with all that the old one gave.
    pub fn keeping(project: &Project, old_spec: &Value, spec: &Value, stale: &mut Stale) -> Result<Self> {
        let mut stale_before = Stale::default();
        let old_common = project.common_document(old_spec, &mut stale_before)?;
        let old =
            project.named(&old_common, &mut stale_before).context("cannot generate from the old spec")?;
        let mut described = old.clone();
        project.describe(&mut described, &mut stale_before);

        let mut retained =
            Retained { spec: spec_patch(&project.restored(old_spec), spec), ..Retained::default() };
        let project = project.with_retained(retained.clone());
        let common = project.common_document(spec, stale)?;
        let mut merged = project.named(&common, stale)?;
        let notes = api_patches(&mut retained, &old, &merged, &SecretNames::of(&common)?);
        // The file leaves out ranges and doc lines, and this run must give what later ones will.
        let mut retained: Retained = serde_json::from_value(serde_json::to_value(&retained)?)?;
        retained.apply(&mut merged)?;
        let api = project.refined(merged, &common, stale)?;

        // An entry that fitted neither spec is a mistake, and not upstream's doing.
        let mistakes = stale_before.unmatched_keys();
        retained.dormant = stale.unmatched_keys().into_iter().filter(|key| !mistakes.contains(key)).collect();
        stale.excuse(&retained.dormant);
        Ok(Self { api, retained, notes, before: described.shared })
    }
}
