//! What one backend adds to the shared model: its address, its extras and its own operations.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, bail, ensure};
use heck::{ToPascalCase, ToSnakeCase};
use serde_json::Value;

use super::reserved::{BUILDER_METHODS, CALL_METHODS, CLIENT_METHODS, MODULE_ITEMS, PRELUDE};
use super::{Route, Vendor, mentions};
use crate::language::extensions;
use crate::model::{
    Definition, Field, Model, Operation, Record, Root, Shape, Type, is_identifier, is_module_word,
    module_name, path_parameters,
};
use crate::naming::{Names, extras_name, join_twins};
use crate::source::Stale;

#[derive(Clone)]
pub struct Backend {
    pub facts: extensions::Backend,
    pub default_url: Option<String>,
    pub own_path: String,
    /// Where the key goes, if not in `Authorization`.
    pub key_header: Option<String>,
    /// Every operation that it serves, by id.
    pub routes: BTreeMap<String, Route>,
    /// The types and operations that it alone has.
    pub own: Model,
    /// The shared type that each extras type adds to.
    pub extras: BTreeMap<String, String>,
    pub notes: Vec<String>,
}

impl Backend {
    /// Describes a backend in terms of a shared model that it may not change.
    pub fn new(vendor: &Vendor, shared: &Model, stale: &mut Stale) -> Result<Self> {
        let facts: extensions::Backend = extensions::at_root(&vendor.document, "x-backend")
            .with_context(|| vendor.place_of_fact(&[]).to_string())?;
        let (default_url, own_path) = address(&vendor.document)
            .with_context(|| vendor.origins.place(&["servers", "0", "url"]).to_string())?;
        let scheme = &vendor.document["components"]["securitySchemes"]["ApiKeyAuth"];
        let key_header = scheme["name"].as_str().filter(|_| scheme["type"] == "apiKey").map(str::to_owned);
        ensure!(
            key_header.is_none() || scheme["in"] == "header",
            "{}: an API key can only be sent in a header",
            vendor.origins.place(&["components", "securitySchemes", "ApiKeyAuth", "in"])
        );

        let routes =
            vendor.model.operations.values().map(|it| (it.id.clone(), Route::new(it, vendor, shared, stale)));
        let mut backend = Self {
            facts,
            default_url,
            own_path,
            key_header,
            routes: routes.collect(),
            own: own_part(&vendor.model, shared),
            extras: BTreeMap::new(),
            notes: vendor.notes.clone(),
        };
        backend.check(vendor, stale)?;
        stale.only_warn(|key| backend.facts.succession(key));
        vendor.model.operations.values().for_each(|it| mentions::check(it, vendor, shared, stale));
        backend.collect_extras(vendor, shared)?;
        backend.own.prune();
        backend.check_own_types(vendor, stale)?;
        backend.check_own_methods(vendor, shared, stale)?;
        Ok(backend)
    }

    /// Takes the chosen names, which `shared` has already.
    pub fn rename(&mut self, names: &Names, shared: &Model) -> Result<()> {
        names.rename_own(&mut self.own, &mut self.extras, shared)?;
        for (extras, base) in &self.extras {
            let doc = format!("The fields that {} adds to `{base}`.", self.title());
            self.own.definitions.entry(extras.clone()).and_modify(|it| it.doc = Some(doc));
        }
        Ok(())
    }

    /// Not for a backend in another crate, whose program may implement one trait for each twin.
    pub fn join_twins(&mut self, shared: &Model) {
        let mut own = std::mem::take(&mut self.own);
        join_twins(&mut own, &self.extras, |it| self.needs_name(it) || shared.definitions.contains_key(it));
        self.own = own;
    }

    pub fn module(&self) -> String {
        module_name(&self.facts.name)
    }

    pub fn marker(&self) -> String {
        self.facts.rust_name.clone().unwrap_or_else(|| self.facts.name.to_pascal_case())
    }

    pub fn title(&self) -> &str {
        self.facts.title.as_deref().unwrap_or(&self.facts.name)
    }

    /// Whether its module has this name for something that is no schema.
    fn needs_name(&self, name: &str) -> bool {
        MODULE_ITEMS.has(name, true) || name == self.marker()
    }

    fn check(&self, vendor: &Vendor, stale: &mut Stale) -> Result<()> {
        let name = &self.facts.name;
        ensure!(
            is_module_word(name),
            "{}: `x-backend.name` must be a word in lower case, with hyphens if you like, not `{name}`",
            vendor.place_of_fact(&["name"])
        );
        for name in self.facts.settings.keys() {
            let place = vendor.place_of_fact(&["settings", name]);
            ensure!(is_identifier(name), "{place}: in `x-backend`, `{name}` is not a Rust identifier");
            if BUILDER_METHODS.has(name, place.is_strict) {
                stale.mistake(
                    &place,
                    None,
                    format!("the builder already has a method `{name}`; rename the setting"),
                );
            }
        }
        ensure!(
            self.facts.env.base_url_suffix.as_ref().is_none_or(|it| it.starts_with('/')),
            "{}: `x-backend.env.base-url-suffix` must start with a slash",
            vendor.place_of_fact(&["env", "base-url-suffix"])
        );
        let in_template = path_parameters(self.facts.url_template.as_deref().unwrap_or_default());
        if let Some(name) = in_template.iter().find(|name| !self.facts.settings.contains_key(*name)) {
            bail!(
                "{}: `url-template` has `{{{name}}}`, which is no setting",
                vendor.place_of_fact(&["url-template"])
            );
        }
        for (index, layout) in self.facts.layouts.iter().enumerate() {
            let (place, setting) = (vendor.place_of_fact(&["layouts", &index.to_string()]), &layout.setting);
            ensure!(
                self.facts.settings.contains_key(setting),
                "{place}: a layout depends on `{setting}`, which is no setting"
            );
            for id in layout.routes.keys().filter(|id| !self.routes.contains_key(*id)) {
                let why = format!("a layout routes `{id}`, which the backend does not serve");
                let key = format!("{}: x-backend.layouts {id}", vendor.source);
                stale.unmatched(key, place.join(["routes", id]).says(why));
            }
        }
        Ok(())
    }

    fn check_own_types(&self, vendor: &Vendor, stale: &mut Stale) -> Result<()> {
        let marker = self.marker();
        let place =
            vendor.place_of_fact(&[if self.facts.rust_name.is_some() { "rust-name" } else { "name" }]);
        ensure!(is_identifier(&marker), "{place}: in `x-backend`, `{marker}` is not a Rust identifier");
        if MODULE_ITEMS.has(&marker, true) || PRELUDE.has(&marker, true) {
            let why =
                format!("the backend's module needs the name `{marker}` for itself; set another `rust-name`");
            stale.mistake(&place, None, why);
        }
        for (name, Definition { site, .. }) in &self.own.definitions {
            ensure!(
                !self.needs_name(name),
                "{}: {site}: the backend's module needs the name `{name}` for itself; rename the schema",
                vendor.place_of_site(site)
            );
        }
        Ok(())
    }

    /// A clash would fail in generated code, or in another crate leave the method out of reach.
    fn check_own_methods(&self, vendor: &Vendor, shared: &Model, stale: &mut Stale) -> Result<()> {
        let accessors = shared.operations.values().filter_map(|it| it.chain.accessors.first());
        let mut taken: BTreeSet<&str> = accessors.map(|it| it.name.as_str()).collect();
        for Operation { id, chain, query, headers, extensions, .. } in self.own.operations.values() {
            let name = &chain.method.name;
            let place = vendor
                .place_in(id, &[if extensions.rust_name.is_some() { "x-rust-name" } else { "operationId" }]);
            ensure!(
                chain.accessors.is_empty(),
                "{place}: `{id}` is this backend's own, so its `x-rust-name` must be one word, not `{}`",
                chain.dotted()
            );
            ensure!(
                !extensions.socket,
                "{place}: `{id}` cannot be a socket; `x-extends` gives those that the SDK has"
            );
            let clash =
                format!("the client already has a method `{name}`; give `{id}` another `x-rust-name`");
            ensure!(taken.insert(name), "{place}: {clash}");
            if CLIENT_METHODS.has(name, place.is_strict) {
                stale.mistake(&place, None, clash);
            }
            // The setter of a parameter gives way to any public method.
            let setters =
                query.iter().filter(|it| !it.required).chain(headers).map(|it| it.wire.to_snake_case());
            for setter in
                setters.filter(|it| CALL_METHODS.has(it, place.is_strict) && !CALL_METHODS.has(it, false))
            {
                let why = format!(
                    "a call already has a method `{setter}`, so `{id}` cannot declare that parameter"
                );
                stale.mistake(&vendor.place_in(id, &["parameters"]), None, why);
            }
        }
        Ok(())
    }

    fn collect_extras(&mut self, vendor: &Vendor, shared: &Model) -> Result<()> {
        let sent = shared.sent();
        for (name, definition) in &vendor.model.definitions {
            let base = Type::Named(name.clone());
            let (Shape::Record(theirs), Some(ours)) = (&definition.shape, shared.record(&base)) else {
                continue;
            };
            let added = theirs.fields.iter().filter(|field| ours.keys().all(|key| key != field.wire));
            let fields: Vec<_> = added.map(|field| Field { required: false, ..field.clone() }).collect();
            if fields.is_empty() {
                continue;
            }
            let extras = extras_name(name, shared);
            let shape = Shape::Record(Record { fields, ..Record::default() });
            let definition = Definition::new(definition.site.clone(), None, shape);
            if let Some(holder) = self.own.definitions.insert(extras.clone(), definition) {
                let place = vendor.place_of_site(&holder.site);
                bail!("{place}: the schema name `{extras}` is needed for the fields added to `{name}`");
            }
            let ty = Type::Named(extras.clone());
            self.own.roots.push(Root { family: String::new(), ty, sent: sent.contains(name) });
            self.extras.insert(extras, name.clone());
        }
        Ok(())
    }
}

/// What a backend's model has and the shared one lacks.
fn own_part(model: &Model, shared: &Model) -> Model {
    fn without<T: Clone>(all: &BTreeMap<String, T>, shared: &BTreeMap<String, T>) -> BTreeMap<String, T> {
        let own = all.iter().filter(|(name, _)| !shared.contains_key(*name));
        own.map(|(name, it)| (name.clone(), it.clone())).collect()
    }
    Model {
        operations: without(&model.operations, &shared.operations),
        definitions: without(&model.definitions, &shared.definitions),
        schemas: model.schemas.clone(),
        ..Model::default()
    }
}

/// The default base URL, if there is one, and its path.
fn address(document: &Value) -> Result<(Option<String>, String)> {
    let url = document["servers"][0]["url"].as_str().context("`servers[0].url` is missing")?;
    if url.starts_with('/') {
        return Ok((None, url.trim_end_matches('/').to_owned()));
    }
    let parsed =
        url::Url::parse(url).with_context(|| format!("`servers[0].url` is `{url}`, not a URL or path"))?;
    Ok((Some(url.to_owned()), parsed.path().trim_end_matches('/').to_owned()))
}
