//! The second stage: reads an OpenAPI 3.1 document into a [`Model`].

mod chains;
mod operations;
mod records;
mod schemas;
mod unions;

use std::collections::BTreeMap;

use anyhow::{Result, anyhow, bail, ensure};
use serde_json::{Value, json};

use crate::language::extensions;
use crate::model::{CORE, Model, Root, Type, is_module_word};
use crate::naming::DerivedNames;
use crate::source::document::{self, Address};
use crate::source::{Origins, Stale};
use schemas::Typed;

struct Flattener<'a> {
    document: &'a Value,
    rust: &'a extensions::Rust,
    names: DerivedNames<'a>,
    model: Model,
    resolved: BTreeMap<String, Typed>,
    /// What was worked around so that the rest can be generated, and its address in the document. `None` for a backend,
    /// whose faults are errors.
    misfits: Option<Vec<(Address, String)>>,
    /// The innermost part of the document that could not be read.
    fault: Option<Address>,
}

/// Flattens OpenAI's own document, with every root, and reports the names in `x-rust` that it lacks.
pub fn shared(document: &Value, stale: &mut Stale) -> Result<Model> {
    let rust: extensions::Rust = extensions::at_root(document, "x-rust")?;
    let origins = stale.origins.clone();
    let mut flattener = Flattener::new(document, &rust, None);
    flattener.read(&origins, |it| {
        it.operations(None)?;
        it.webhooks()?;
        rust.roots.keys().try_for_each(|family| it.roots(family, stale))
    })?;
    for (address, message) in flattener.misfits.iter().flatten() {
        stale.worked_around(&origins.place(address), message.clone());
    }
    flattener.names.report_unused(stale);
    let ids = || flattener.model.operations.keys().map(String::as_str);
    for id in rust.methods.keys().filter(|id| !flattener.model.operations.contains_key(*id)) {
        stale.unmatched_entry("methods", id, ids());
    }
    flattener.names.report_displaced(&flattener.model, None, &origins, stale);
    Ok(flattener.finish())
}

/// Flattens a backend's document. What it shares with `shared` gets the same names.
pub fn backend(document: &Value, shared: &Model, origins: &Origins, stale: &mut Stale) -> Result<Model> {
    let rust: extensions::Rust = extensions::at_root(document, "x-rust")?;
    let mut flattener = Flattener::new(document, &rust, Some((shared, origins)));
    flattener.read(origins, |it| {
        it.operations(Some(shared))?;
        // A missing root was reported for the shared document.
        it.roots(CORE, &mut Stale::default())
    })?;
    flattener.names.report_displaced(&flattener.model, Some(shared), origins, stale);
    flattener.names.report_unused_by_backend(origins, stale);
    Ok(flattener.finish())
}

impl<'a> Flattener<'a> {
    fn new(document: &'a Value, rust: &'a extensions::Rust, backend: Option<(&Model, &Origins)>) -> Self {
        let declared = document::entries(&document["components"]["schemas"]).map(|(name, _)| name);
        let names = DerivedNames::new(rust, declared, backend);
        let misfits = backend.is_none().then(Vec::new);
        Self {
            document,
            rust,
            names,
            model: Model::default(),
            resolved: BTreeMap::new(),
            misfits,
            fault: None,
        }
    }

    /// Runs `steps` between the checks of the whole document. An error starts with the overlay's line that caused it.
    fn read(&mut self, origins: &Origins, steps: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let outcome = self.check_root().and_then(|()| steps(self)).and_then(|()| self.check_cycles());
        outcome.map_err(|error| {
            let place = origins.place(&self.fault.take().unwrap_or_else(|| vec!["paths".to_owned()]));
            anyhow!(place.says(format!("{error:#}")))
        })
    }

    /// Notes where a fault lies, unless something further in has it.
    fn blame(&mut self, address: &[impl ToString]) {
        self.fault.get_or_insert_with(|| address.iter().map(ToString::to_string).collect());
    }

    fn blame_site(&mut self, site: &str) {
        self.blame(&document::address_of_site(self.document, site));
    }

    fn check_root(&mut self) -> Result<()> {
        ensure!(self.document["paths"].is_object(), "this is not an OpenAPI document: it has no `paths`");
        let families = self.rust.families.iter().map(|(key, family)| ("families", key, family));
        let roots = self.rust.roots.keys().map(|family| ("roots", family, family));
        if let Some((table, key, family)) = families.chain(roots).find(|(.., family)| !is_module_word(family))
        {
            self.blame(&["x-rust", table, key]);
            bail!("in `x-rust`, `{family}` cannot name a cargo feature");
        }
        Ok(())
    }

    fn check_cycles(&mut self) -> Result<()> {
        let is_undefined =
            |ty: &Type| ty.name().is_some_and(|name| !self.model.definitions.contains_key(name));
        let cyclic = self.resolved.iter().find(|(_, it)| is_undefined(&it.ty));
        if let Some(schema) = cyclic.map(|(schema, _)| schema.clone()) {
            self.blame_site(&schema);
            bail!("the schema `{schema}` contains itself with no object between");
        }
        Ok(())
    }

    fn roots(&mut self, family: &str, stale: &mut Stale) -> Result<()> {
        let Some(roots) = self.rust.roots.get(family) else { return Ok(()) };
        let schemas = &self.document["components"]["schemas"];
        let declared = || document::entries(schemas).map(|(name, _)| name);
        for (list, patterns, sent) in [("sent", &roots.sent, true), ("received", &roots.received, false)] {
            for (index, pattern) in patterns.iter().enumerate() {
                let found: Vec<_> = declared().filter(|name| extensions::names_root(pattern, name)).collect();
                if found.is_empty() {
                    let place = stale.origins.place(&["x-rust", "roots", family, list, &index.to_string()]);
                    let message = place.says(format!("`x-rust.roots`: there is no schema `{pattern}`"));
                    let advice = stale.advice(pattern, declared());
                    stale.unmatched_with(place.key(format!("x-rust.roots {pattern}")), message, advice);
                }
                for name in found {
                    let ty = self.named(name)?.ty;
                    self.model.roots.push(Root { family: family.to_owned(), ty, sent });
                }
            }
        }
        Ok(())
    }

    /// Joins the payloads of the document's webhooks into one union.
    fn webhooks(&mut self) -> Result<()> {
        let payloads: Vec<_> = document::entries(&self.document["webhooks"])
            .filter_map(|(_, hook)| hook.pointer("/post/requestBody/content/application~1json/schema"))
            .collect();
        if !payloads.is_empty() {
            let site = self.names.root("WebhookEvent", "WebhookEvent");
            let ty = self.type_of(&json!({ "oneOf": payloads }), &site)?.ty;
            self.model.roots.push(Root { family: "webhooks".to_owned(), ty, sent: false });
        }
        Ok(())
    }

    fn finish(mut self) -> Model {
        self.model.schemas = self.resolved.into_iter().map(|(name, typed)| (name, typed.ty)).collect();
        self.model.prune();
        self.model
    }
}
