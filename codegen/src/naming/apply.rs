//! Writes the chosen names into the models.

use std::collections::BTreeMap;
use std::mem;

use anyhow::{Context, Result, ensure};

use super::{Names, Naming, twins};
use crate::merge::{Backend, Merged, extras_doc, extras_name};
use crate::model::Model;

impl Names {
    pub fn apply(&self, merged: &mut Merged) -> Result<()> {
        self.rename(&mut merged.shared);
        for backend in &mut merged.backends {
            self.rename_in_backend(backend, &merged.shared)
                .with_context(|| format!("in the backend {}", backend.facts.name))?;
            twins::join(backend, &merged.shared);
        }
        Ok(())
    }

    /// Someone else's backend may have a type of its own under a shared type's name. That shared type keeps its derived
    /// name there, and the result has its true name by the derived one.
    ///
    /// The backend's twins stay apart, as a program may implement one trait for each.
    pub fn apply_outside(
        mut self,
        shared: &mut Model,
        backend: &mut Backend,
    ) -> Result<BTreeMap<String, String>> {
        let mut shadowed = BTreeMap::new();
        for (derived, naming) in &mut self.0 {
            if backend.own.definitions.contains_key(&naming.name) {
                shadowed.insert(derived.clone(), mem::replace(&mut naming.name, derived.clone()));
            }
        }
        self.rename(shared);
        self.rename_in_backend(backend, shared)?;
        Ok(shadowed)
    }

    fn rename_in_backend(&self, backend: &mut Backend, shared: &Model) -> Result<()> {
        for (name, definition) in &backend.own.definitions {
            ensure!(
                !shared.definitions.contains_key(name),
                "{}: a shared type has the name `{name}`; give this one another in `x-rust.types`",
                definition.site
            );
        }
        let mut names = self.clone();
        for (derived, derived_base) in mem::take(&mut backend.extras) {
            let base = self.name(&derived_base).to_owned();
            let wanted = extras_name(&base, shared);
            let is_taken =
                backend.own.definitions.contains_key(&wanted) || backend.extras.contains_key(&wanted);
            let name = if base == derived_base || is_taken { derived.clone() } else { wanted };

            let doc = extras_doc(backend.title(), &base);
            backend.own.definitions.entry(derived.clone()).and_modify(|it| it.doc = Some(doc));
            backend.extras.insert(name.clone(), base);
            if name != derived {
                names.0.insert(derived, Naming { name, search: Vec::new() });
            }
        }
        names.rename(&mut backend.own);
        Ok(())
    }

    fn rename(&self, model: &mut Model) {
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
