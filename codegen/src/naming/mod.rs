//! Makes every type's name, from the table `x-rust.types` or else by the rules. No other folder makes one.
//!
//! While a document is read, [`DerivedNames`] hands out the keys of its model. Once the models are merged, [`Names`]
//! chooses what callers write, and puts that in place of each key.

mod apply;
mod choose;
mod derived;
mod operations;
mod reserved;
mod rules;
mod table;
mod twins;
mod words;

use std::collections::{BTreeMap, BTreeSet};

use crate::language::extensions;
use crate::model::{Definition, Model, Type};
use crate::source::Stale;
pub use apply::extras_name;
pub use derived::{DerivedNames, Site};
use table::Table;
pub use twins::join_twins;
#[cfg(test)]
pub use {reserved::is_reserved, words::split};

/// What each shared type is called, by its derived name.
#[derive(Clone, Debug)]
pub struct Names(BTreeMap<String, Naming>);

#[derive(Clone, Debug)]
struct Naming {
    name: String,
    search: Vec<String>,
}

impl Names {
    /// `kept` has, by site, the names that a change upstream would otherwise take from their types.
    pub fn choose(
        model: &Model,
        rust: &extensions::Rust,
        kept: &BTreeMap<String, String>,
        stale: &mut Stale,
    ) -> Self {
        let table = Table::new(rust, None);
        table.check(model, stale);
        let namings = choose::names(model, &table, kept, stale).into_iter().map(|(derived, name)| {
            let mut search = search_names(&derived, &model.definitions[&derived], model, rust);
            search.remove(&name);
            (derived, Naming { name, search: Vec::from_iter(search) })
        });
        Self(namings.collect())
    }

    pub fn name<'a>(&'a self, derived: &'a str) -> &'a str {
        self.0.get(derived).map_or(derived, |it| &it.name)
    }

    /// Where the spec defines the type that has this name or derived name. `model` still has the derived names.
    pub fn site_of<'a>(&self, name: &str, model: &'a Model) -> Option<&'a str> {
        let derived = self.0.iter().find(|(_, it)| it.name == name).map_or(name, |(derived, _)| derived);
        Some(&model.definitions.get(derived)?.site)
    }
}

/// The schemas that became this type, and the official client's names for it.
fn search_names(
    derived: &str,
    definition: &Definition,
    model: &Model,
    rust: &extensions::Rust,
) -> BTreeSet<String> {
    let is_this = |ty: &Type| matches!(ty, Type::Named(name) if name == derived);
    let schemas = model.schemas.iter().filter(|(_, ty)| is_this(ty)).map(|(schema, _)| schema);
    let official = rust.official_names.get(&definition.site).into_iter().flatten();
    schemas.chain(official).cloned().collect()
}
