//! The third stage: builds the shared model from every backend's, and the table of who serves what.

mod backend;
mod mentions;
mod optional_replies;
mod paths;
pub mod reserved;
mod routes;
mod twins;

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};
use serde_json::Value;

use crate::language::extensions;
use crate::model::{Model, Shape, Type, add_words, letters, module_name};
use crate::source::document::{self, Place};
use crate::source::{Origins, Stale};
pub use backend::Backend;
pub use optional_replies::loosen_replies;
pub use routes::Route;
pub use twins::Twins;

/// One backend's patched document without its schemas, and what flattening made of it.
pub struct Vendor {
    pub source: String,
    pub document: Value,
    pub origins: Origins,
    pub model: Model,
    pub notes: Vec<String>,
}

impl Vendor {
    /// An operation as the document has it.
    fn operation(&self, id: &str) -> &Value {
        document::find_operation(&self.document, id).map_or(&Value::Null, |it| it.2)
    }

    /// Where an overlay wrote this part of an operation.
    pub fn place_in(&self, id: &str, inner: &[impl AsRef<str>]) -> Place {
        let (path, method, _) =
            document::find_operation(&self.document, id).unwrap_or(("", "", &Value::Null));
        let address: Vec<&str> =
            ["paths", path, method].into_iter().chain(inner.iter().map(AsRef::as_ref)).collect();
        self.origins.place(&address)
    }

    fn place_of_site(&self, site: &str) -> Place {
        self.origins.place(&document::address_of_site(&self.document, site))
    }

    fn place_of_fact(&self, inner: &[&str]) -> Place {
        self.origins.place(&[&["x-backend"], inner].concat())
    }
}

#[derive(Clone)]
pub struct Merged {
    pub shared: Model,
    pub backends: Vec<Backend>,
    /// The `x-rust` of the common overlays.
    pub rust: extensions::Rust,
}

pub fn merge(
    mut shared: Model,
    vendors: &[Vendor],
    rust: extensions::Rust,
    stale: &mut Stale,
) -> Result<Merged> {
    for vendor in vendors {
        adopt(&mut shared, vendor)?;
    }
    shared.prune();
    for vendor in vendors {
        widen_enums(&mut shared, &vendor.model);
    }
    let backends =
        vendors.iter().map(|vendor| Backend::new(vendor, &shared, stale)).collect::<Result<Vec<_>>>()?;
    check_backend_names(&backends, vendors, &shared, stale)?;
    check_accessors(&shared, &rust, stale);
    Ok(Merged { shared, backends, rust })
}

/// The SDK's root has a module of its own for each of these families, which exports the generated one.
const WRAPPED_FAMILIES: [&str; 3] = ["batches", "embeddings", "webhooks"];

/// Reports the accessors and families that the SDK's own code has the names of.
fn check_accessors(shared: &Model, rust: &extensions::Rust, stale: &mut Stale) {
    for operation in shared.operations.values() {
        let (id, family) = (&operation.id, operation.family.as_str());
        let first = operation.chain.links().next().map_or("", |link| &link.name);
        let why = if reserved::CLIENT_METHODS.has(first, true) {
            format!("the client already has a method `{first}`; give `{id}` another accessor in `x-rust`")
        } else if reserved::MODULES.has(&module_name(family), true) && !WRAPPED_FAMILIES.contains(&family) {
            format!("the SDK already has a module `{family}`; give `{first}` another in `x-rust.families`")
        } else {
            continue;
        };
        let mut place = stale.origins.place(&["x-rust", "resources"]);
        for (table, entries, key) in
            [("methods", &rust.methods, id.as_str()), ("families", &rust.families, first)]
        {
            if entries.contains_key(key) {
                place = stale.place_of_entry(table, key);
            }
        }
        stale.report(place.says(why));
    }
}

fn check_backend_names(
    backends: &[Backend],
    vendors: &[Vendor],
    shared: &Model,
    stale: &mut Stale,
) -> Result<()> {
    let mut modules: BTreeSet<_> = shared.operations.values().map(|it| module_name(&it.family)).collect();
    for (backend, vendor) in backends.iter().zip(vendors) {
        ensure!(
            !reserved::MODULES.has(&backend.module(), true) && modules.insert(backend.module()),
            "{}: the name `{}` is taken by another module of the SDK",
            vendor.place_of_fact(&["name"]),
            backend.facts.name
        );
    }
    // A config file's name is looked up by its letters. Each backend's own name comes before any alias.
    let each = || backends.iter().map(|it| &it.facts).zip(vendors);
    let names = each().map(|(facts, vendor)| (&facts.name, &facts.name, vendor.place_of_fact(&["name"])));
    let aliases = each().flat_map(|(facts, vendor)| {
        let place = move |index: usize| vendor.place_of_fact(&["aliases", &index.to_string()]);
        facts.aliases.iter().enumerate().map(move |(index, alias)| (alias, &facts.name, place(index)))
    });
    let mut owners = BTreeMap::new();
    for (word, name, place) in names.chain(aliases) {
        let owner = *owners.entry(letters(word)).or_insert(name);
        if owner != name {
            stale.mistake(&place, None, format!("`{word}` cannot name `{name}`, as it names `{owner}`"));
        }
    }
    Ok(())
}

/// Takes over the fields and operations that a backend marks `x-shared`.
fn adopt(shared: &mut Model, vendor: &Vendor) -> Result<()> {
    let model = &vendor.model;
    let mut adopted: Vec<Type> = Vec::new();
    for (name, definition) in &model.definitions {
        let ours = shared.definitions.get_mut(name).map(|it| &mut it.shape);
        let (Shape::Record(theirs), Some(Shape::Record(ours))) = (&definition.shape, ours) else { continue };
        for field in theirs.fields.iter().filter(|field| field.shared) {
            adopted.push(field.ty.clone());
            match ours.fields.iter_mut().find(|it| it.wire == field.wire) {
                Some(existing) => existing.clone_from(field),
                None => ours.fields.push(field.clone()),
            }
        }
    }
    for operation in model.operations.values().filter(|it| it.extensions.shared) {
        let place = vendor.place_in(&operation.id, &["x-shared"]);
        ensure!(
            !operation.chain.accessors.is_empty(),
            "{place}: the shared operation `{}` needs an `x-rust-name` with its accessor, like `completions.raw`",
            operation.id
        );
        let first = shared.operations.entry(operation.id.clone()).or_insert_with(|| operation.clone());
        if first.extensions.shared {
            // Where the first backend serves it says nothing about the others.
            (first.extensions.route, first.extensions.at_root) = (None, false);
        }
        ensure!(
            first.has_signature_of(operation),
            "{place}: the shared operation `{}` has another name or other types in another backend",
            operation.id
        );
        adopted.extend(operation.sent().chain(operation.received()).cloned());
    }
    for name in model.reachable(&adopted) {
        shared.definitions.entry(name.clone()).or_insert_with(|| model.definitions[&name].clone());
    }
    Ok(())
}

/// Gives the shared enums the values that this backend adds.
fn widen_enums(shared: &mut Model, vendor: &Model) {
    for (name, theirs) in &vendor.definitions {
        let ours = shared.definitions.get_mut(name).map(|it| &mut it.shape);
        if let (Some(Shape::Words(ours)), Shape::Words(theirs)) = (ours, &theirs.shape) {
            add_words(ours, theirs);
        }
    }
}
