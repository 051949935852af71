//! The sixth stage: reads progenitor's items with `syn`, and joins them with what lowering left behind.
//!
//! Types keep progenitor's identifiers and field types, and gain field tables and union dispatch. Methods keep
//! their signature's types and lose their bodies to the runtime.

mod dispatch;
mod items;
mod methods;
mod rust_type;

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};

use crate::error_rows::Wordings;
use crate::merge::{Backend, Merged};
use crate::model::{CORE, Model, is_identifier};
use crate::rules::Action;
use crate::{Stale, extensions, lower, suggest, typing};
pub use dispatch::Matcher;
pub use items::{Item, Kind, StructField, Variant};
pub use methods::{Method, Output, Parameter};
pub use rust_type::RustType;

/// The types and methods of one namespace: the shared one, or a backend's.
pub struct Unit {
    pub items: BTreeMap<String, Item>,
    pub methods: Vec<Method>,
}

/// Everything that is emitted.
pub struct Api {
    pub model: Model,
    pub shared: Unit,
    pub backends: Vec<(Backend, Unit)>,
    /// The families that reach each shared type. Empty for a type that every build has.
    pub families: BTreeMap<String, BTreeSet<String>>,
    /// Old type names, and the types that they stand for.
    pub aliases: BTreeMap<String, String>,
    pub wordings: Wordings,
}

impl Unit {
    /// Lowers a model, runs progenitor and refines the result. `shared` defines what `model` does not.
    pub fn new(model: &Model, shared: &Model, stale: &mut Stale) -> Result<Self> {
        let lowered = lower::lower(model);
        let file = typing::run(&lowered)?;
        Ok(Self {
            items: items::read(&file, model, shared, stale)?,
            methods: methods::read(&file, &lowered.forms, shared)?,
        })
    }
}

impl Api {
    pub fn new(merged: Merged, rust: &extensions::Rust, stale: &mut Stale) -> Result<Self> {
        let Merged { shared: mut model, backends } = merged;
        add_docs(&mut model, &rust.docs, stale);
        add_differences(&mut model, &backends);
        let mut aliases = rust.aliases.clone();
        aliases.retain(|old, new| {
            let fits = model.definitions.contains_key(new)
                && !model.definitions.contains_key(old)
                && is_identifier(old);
            if !fits {
                stale.report(format!(
                    "`x-rust.aliases`: `{old}` must be a free name, and `{new}` must be one"
                ));
            }
            fits
        });
        let refine = |backend: Backend| {
            let unit = Unit::new(&backend.own, &model, stale)
                .with_context(|| format!("in the backend {}", backend.facts.name))?;
            Ok((backend, unit))
        };
        let backends = backends.into_iter().map(refine).collect::<Result<_>>()?;
        Ok(Self {
            shared: Unit::new(&model, &model, stale)?,
            backends,
            families: families(&model),
            aliases,
            wordings: Wordings::default(),
            model,
        })
    }

    /// Every cargo feature that holds operations or types.
    pub fn family_names(&self) -> BTreeSet<&str> {
        let of_operations = self.model.operations.values().map(|it| it.family.as_str());
        of_operations
            .chain(self.model.roots.iter().map(|it| it.family.as_str()))
            .filter(|it| *it != CORE)
            .collect()
    }
}

fn families(model: &Model) -> BTreeMap<String, BTreeSet<String>> {
    let of_operations =
        model.operations.values().map(|it| (&it.family, model.reachable(it.sent().chain(it.received()))));
    let of_roots = model.roots.iter().map(|root| (&root.family, model.reachable([&root.ty])));
    let mut families = BTreeMap::<String, BTreeSet<String>>::new();
    for (family, names) in of_operations.chain(of_roots) {
        for name in names {
            families.entry(name).or_default().insert(family.clone());
        }
    }
    families.values_mut().filter(|it| it.contains(CORE)).for_each(BTreeSet::clear);
    families
}

fn add_docs(model: &mut Model, docs: &BTreeMap<String, String>, stale: &mut Stale) {
    for (key, text) in docs {
        let slot = match key.split_once('.') {
            Some((name, wire)) => model.field_mut(name, wire).map(|field| &mut field.doc),
            None => {
                let operation = model.operations.get_mut(key).map(|it| &mut it.extensions.doc);
                operation.or(model.definitions.get_mut(key).map(|it| &mut it.doc))
            }
        };
        match slot {
            Some(slot) => *slot = Some(text.clone()),
            None => {
                let names = model.definitions.keys().chain(model.operations.keys()).map(String::as_str);
                stale.report(format!(
                    "`x-rust.docs`: there is no `{key}`{}",
                    suggest::did_you_mean(key, names)
                ));
            }
        }
    }
}

/// Notes on each request field which backends treat it differently.
fn add_differences(model: &mut Model, backends: &[Backend]) {
    let mut differences = BTreeMap::<(String, String, String), BTreeSet<&str>>::new();
    for backend in backends {
        for (id, route) in &backend.routes {
            let operation = model.operations.get(id).filter(|it| !it.extensions.shared);
            let Some(body) = operation.and_then(|it| it.bodies.first()?.ty.name()) else { continue };
            for rule in &route.rules {
                let sometimes = if rule.is_conditional() { " in some cases" } else { "" };
                let how = match &rule.action {
                    Action::Objection { support, only, except } if only.is_empty() && except.is_empty() => {
                        format!("{support:?}{sometimes} by")
                    }
                    Action::Objection { support, .. } => format!("{support:?} for some values by"),
                    Action::Rename(name) => format!("Sent{sometimes} as `{name}` to"),
                    _ => continue,
                };
                differences
                    .entry((body.to_owned(), rule.path.clone(), how))
                    .or_default()
                    .insert(backend.title());
            }
        }
    }
    for ((name, wire, how), titles) in differences {
        if let Some(field) = model.field_mut(&name, &wire) {
            field.facts.push(format!("{how} {}.", Vec::from_iter(titles).join(", ")));
        }
    }
}
