//! Derives a name for each schema from its own site, so that it does not depend on the rest of the spec.
//!
//! It is the type's key in a model, and what variants and a backend's own types are called after.

use std::collections::{BTreeMap, BTreeSet};

use heck::{ToPascalCase, ToSnakeCase};

use super::table::Table;
use crate::language::extensions;
use crate::model::{Model, Shape, is_plain_pascal_case, type_name};
use crate::source::document::Address;
use crate::source::{Origins, Stale};

const LONGEST: usize = 60;
/// Names that generated code and its users need for something else.
const RESERVED: [&str; 9] = ["Box", "Option", "Result", "Self", "String", "Vec", "Default", "From", "Into"];

/// A place in the spec that may need a type.
#[derive(Clone, Debug)]
pub struct Site {
    /// `Schema.field.Variant`. A list and its elements have one path.
    pub path: String,
    pub name: String,
    /// The name of the outermost type, to shorten with.
    root: String,
    /// The name is the spec's or an overlay's, and is used as it is.
    given: bool,
}

pub struct DerivedNames<'a> {
    rust: &'a extensions::Rust,
    /// The names that take the place of the spec's, by path.
    given: BTreeMap<String, String>,
    /// Names already settled for the shared model, by path.
    settled: BTreeMap<String, String>,
    /// Which path each name belongs to.
    owners: BTreeMap<String, String>,
    visited: BTreeSet<String>,
    /// The name that each path would have had, if another had not had it first.
    displaced: BTreeMap<String, String>,
}

impl<'a> DerivedNames<'a> {
    /// `backend` has the shared model and what the backend's overlay wrote, if the document is a backend's.
    pub fn new<'b>(
        rust: &'a extensions::Rust,
        declared: impl Iterator<Item = &'b str>,
        backend: Option<(&Model, &Origins)>,
    ) -> Self {
        let (shared, origins) = backend.unzip();
        let mut names = Self {
            rust,
            given: Table::new(rust, origins).deriving,
            settled: BTreeMap::new(),
            owners: BTreeMap::new(),
            visited: BTreeSet::new(),
            displaced: BTreeMap::new(),
        };
        for (name, definition) in shared.iter().flat_map(|model| &model.definitions) {
            names.settled.insert(definition.site.clone(), name.clone());
            names.owners.insert(name.clone(), definition.site.clone());
        }
        names.owners.extend(RESERVED.map(|name| (name.to_owned(), String::new())));
        for (path, name) in &names.given {
            names.owners.entry(name.clone()).or_insert_with(|| path.clone());
        }
        for schema in declared.collect::<BTreeSet<_>>() {
            let name = names.schema(schema).name;
            names.owners.entry(name).or_insert_with(|| schema.to_owned());
        }
        names
    }

    /// The site of one of the document's schemas.
    pub fn schema(&mut self, schema: &str) -> Site {
        let prefix = self.rust.prefixes.iter().rfind(|(prefix, _)| schema.starts_with(*prefix));
        let name = prefix.map_or(schema.to_owned(), |(old, new)| format!("{new}{}", &schema[old.len()..]));
        self.root(schema, &name)
    }

    pub fn root(&mut self, path: &str, name: &str) -> Site {
        let name = shorten(&type_name(name), "");
        let site = self.site(path.to_owned(), name, String::new());
        Site { root: site.name.clone(), ..site }
    }

    pub fn child(&mut self, parent: &Site, key: &str) -> Site {
        let word = key.to_pascal_case();
        let mut name = join(&parent.name, &word);
        if name.len() > LONGEST {
            name = shorten(&parent.root, &word);
        }
        self.site(format!("{}.{key}", parent.path), type_name(&name), parent.root.clone())
    }

    fn site(&mut self, path: String, derived: String, root: String) -> Site {
        self.visited.insert(path.clone());
        match self.given.get(&path) {
            Some(name) => Site { path, name: name.clone(), root: name.clone(), given: true },
            None => Site { path, name: derived, root, given: false },
        }
    }

    /// The name for a definition at this site: the site's own, unless another site has it.
    pub fn claim(&mut self, site: &Site) -> String {
        if let Some(name) = self.settled.get(&site.path) {
            return name.clone();
        }
        if site.given {
            return site.name.clone();
        }
        let mut name = site.name.clone();
        let mut suffixes = ["Value", "Data", "Info", "Detail", "Spec"].into_iter().cycle();
        while *self.owners.entry(name.clone()).or_insert_with(|| site.path.clone()) != site.path {
            self.displaced.insert(site.path.clone(), site.name.clone());
            name = shorten(&name, suffixes.next().unwrap_or_default());
        }
        name
    }

    /// Gives a site a name of its own, when it turns out to differ from `other`, which it was to share one with.
    /// Returns the address of the entry that joined them.
    pub fn set_apart(&mut self, site: &Site, other: &str) -> Address {
        self.settled.remove(&site.path);
        let name =
            self.claim(&Site { name: shorten(&type_name(&site.path), "Own"), given: false, ..site.clone() });
        self.settled.insert(site.path.clone(), name);
        ["x-rust", "types", if site.given { &site.path } else { other }].map(str::to_owned).into()
    }

    /// The name of a union's variant: an overlay's, or else the derived one.
    pub fn variant(&mut self, union: &str, derived: &str) -> String {
        let key = format!("{union}.{derived}");
        self.visited.insert(key.clone());
        let by_prefix = self.rust.variants.iter().find_map(|(pattern, new)| {
            let rest = key.strip_prefix(pattern.strip_suffix('*')?)?;
            Some(format!("{new}{rest}"))
        });
        self.rust.variants.get(&key).cloned().or(by_prefix).unwrap_or_else(|| shorten(derived, ""))
    }

    pub fn report_unused(&self, stale: &mut Stale) {
        for (table, key) in self.unused() {
            stale.unmatched_entry(table, key, self.visited.iter().map(String::as_str));
        }
    }

    /// A backend has no use for most of the common overlays' entries, but should have for its own.
    pub fn report_unused_by_backend(&self, origins: &Origins, stale: &mut Stale) {
        for (table, key) in self.unused() {
            if let Some(place) = origins.written(&["x-rust", table, key].map(str::to_owned)) {
                let advice = stale.advice(key, self.visited.iter().map(String::as_str)).clause;
                let why = format!("`x-rust.{table}`: there is no `{key}`{advice}");
                stale.mistake(&place, Some(format!("x-rust.{table} {key}")), why);
            }
        }
    }

    fn unused(&self) -> impl Iterator<Item = (&str, &String)> {
        let tables = [("types", &self.given), ("variants", &self.rust.variants)];
        let keys =
            tables.into_iter().flat_map(|(table, entries)| entries.keys().map(move |key| (table, key)));
        keys.filter(|(_, key)| !key.ends_with('*') && !self.visited.contains(*key))
    }

    /// Reports each pinned name that has pushed another type out of its own. A backend's type gives way to a shared one.
    pub fn report_displaced(
        &self,
        model: &Model,
        shared: Option<&Model>,
        origins: &Origins,
        stale: &mut Stale,
    ) {
        for (given, definition) in &model.definitions {
            let site = &definition.site;
            let Some(wanted) = self.displaced.get(site) else { continue };
            let pinned = self.owners.get(wanted).filter(|it| self.given.get(*it) == Some(wanted));
            let Some(pinned) = pinned else { continue };
            let address = ["x-rust", "types", pinned].map(str::to_owned);
            if shared.is_some() && origins.written(&address).is_none() {
                continue;
            }
            let can_be_one = model.definitions.get(wanted).is_some_and(|holder| {
                matches!((&holder.shape, &definition.shape), (Shape::Words(_), Shape::Words(_)))
                    || holder.shape == definition.shape
            });
            let advice = match can_be_one {
                true => format!("To make the two one type, add `{site}: {wanted}`"),
                false => format!("The two differ, so choose another name, or give `{site}` one too"),
            };
            let why = format!(
                "`x-rust.types`: the name `{wanted}` is taken by `{site}`, which would become `{given}`. {advice}"
            );
            stale.mistake(
                &origins.place(&address),
                Some(format!("x-rust.types {pinned} displaces {site}")),
                why,
            );
        }
    }
}

impl Site {
    /// The site of this list's elements.
    pub fn element(&self) -> Self {
        if self.given {
            return self.clone();
        }
        let name = match self.name.strip_suffix("ies") {
            Some(stem) => format!("{stem}y"),
            None if ["ss", "us", "is"].iter().any(|it| self.name.ends_with(it)) => self.name.clone(),
            None => self.name.strip_suffix('s').unwrap_or(&self.name).to_owned(),
        };
        Self { name, ..self.clone() }
    }
}

/// Joins two names without saying a word twice: `Tool` and `ToolChoice` give `ToolChoice`.
fn join(parent: &str, child: &str) -> String {
    let overlap = (1..child.len())
        .rev()
        .filter(|&at| child.is_char_boundary(at) && child[at..].starts_with(char::is_uppercase))
        .find(|&at| parent.ends_with(&child[..at]));
    format!("{parent}{}", &child[overlap.unwrap_or(0)..])
}

/// Joins two names, dropping words from the middle until the result is short enough.
fn shorten(start: &str, end: &str) -> String {
    let joined = join(start, end);
    if joined.len() <= LONGEST && is_plain_pascal_case(&joined) {
        return joined;
    }
    let mut words: Vec<String> = joined.to_snake_case().split('_').map(|it| it.to_pascal_case()).collect();
    while words.concat().len() > LONGEST && words.len() > 2 {
        words.remove(words.len() / 3);
    }
    words.concat()
}
