//! Writes the chosen names into the models.

use std::collections::BTreeMap;
use std::mem;

use anyhow::{Result, ensure};

use super::{Names, Naming};
use crate::model::Model;

/// `ChatRequest` gives `ChatExtras`, unless a type `Chat` could want that name.
pub fn extras_name(base: &str, shared: &Model) -> String {
    let stem = base.strip_suffix("Request").filter(|stem| !shared.definitions.contains_key(*stem));
    format!("{}Extras", stem.unwrap_or(base))
}

impl Names {
    /// Someone else's backend may have a type of its own under a shared type's name. That shared type keeps its derived
    /// name there, and the result has its true name by the derived one.
    pub fn give_way_to(&mut self, own: &Model) -> BTreeMap<String, String> {
        let shadowed = self.0.iter_mut().filter(|(_, it)| own.definitions.contains_key(&it.name));
        shadowed.map(|(derived, it)| (derived.clone(), mem::replace(&mut it.name, derived.clone()))).collect()
    }

    /// A backend's `own` types keep their derived names, and its `extras` follow the shared types that they add to.
    pub fn rename_own(
        &self,
        own: &mut Model,
        extras: &mut BTreeMap<String, String>,
        shared: &Model,
    ) -> Result<()> {
        for (name, definition) in &own.definitions {
            ensure!(
                !shared.definitions.contains_key(name),
                "{}: a shared type has the name `{name}`; give this one another in `x-rust.types`",
                definition.site
            );
        }
        let mut names = self.clone();
        for (derived, derived_base) in mem::take(extras) {
            let base = self.name(&derived_base).to_owned();
            let wanted = extras_name(&base, shared);
            let is_taken = own.definitions.contains_key(&wanted) || extras.contains_key(&wanted);
            let name = if base == derived_base || is_taken { derived.clone() } else { wanted };
            extras.insert(name.clone(), base);
            if name != derived {
                names.0.insert(derived, Naming { name, search: Vec::new() });
            }
        }
        names.rename(own);
        Ok(())
    }

    pub fn rename(&self, model: &mut Model) {
        let mut renamed = BTreeMap::new();
        for (derived, mut definition) in mem::take(&mut model.definitions) {
            if let Some(naming) = self.0.get(&derived) {
                definition.search_names.clone_from(&naming.search);
            }
            renamed.insert(self.name(&derived).to_owned(), definition);
        }
        model.definitions = renamed;
        model.rename_types(|derived| Some(self.name(derived).to_owned()));
    }
}
