//! The table `x-rust.types`, with the mistakes that it can have. Nothing else reads it.

use std::collections::{BTreeMap, BTreeSet};

use heck::ToPascalCase;

use super::reserved::is_reserved;
use crate::language::extensions::Rust;
use crate::model::{Model, type_name};
use crate::source::{Origins, Stale};

pub struct Table<'a> {
    rust: &'a Rust,
    /// By site or pattern.
    pub names: BTreeMap<&'a String, &'a String>,
    /// The entries that derived names are made from, by site. They are checked as a document is read.
    pub deriving: BTreeMap<String, String>,
}

impl<'a> Table<'a> {
    /// Sites that share a name always derive, as that is what makes them one type. So does each entry that the overlay of
    /// a `backend` has written.
    pub fn new(rust: &'a Rust, backend: Option<&Origins>) -> Self {
        let is_backends = |site: &str| {
            backend.is_some_and(|it| it.written(&["x-rust", "types", site].map(str::to_owned)).is_some())
        };
        let exact = rust.types.iter().filter(|(site, _)| !site.contains('*'));
        let (own, common): (Vec<_>, Vec<_>) = exact.partition(|(site, _)| is_backends(site));
        let is_listed = |site: &String| rust.derive_from.as_ref().is_none_or(|it| it.contains(site));
        let is_shared = |name: &String| common.iter().filter(|(_, other)| *other == name).count() > 1;
        let deriving = common.iter().filter(|(site, name)| is_listed(site) || is_shared(name)).chain(&own);
        let deriving = deriving.map(|&(site, name)| (site.clone(), name.clone())).collect();
        Self { rust, names: rust.types.iter().chain(&rust.renames).collect(), deriving }
    }

    /// The key of `x-rust` under which an overlay wrote this entry.
    pub fn key_of(&self, site: &str) -> &'static str {
        if self.rust.renames.contains_key(site) { "renames" } else { "types" }
    }

    /// What the most exact pattern makes of a site.
    pub fn rewritten(&self, site: &str) -> Option<String> {
        let matches =
            self.names.iter().filter_map(|(pattern, name)| Some((wildcard_part(pattern, site)?, name)));
        let (part, name) = matches.min_by_key(|(part, _)| part.len())?;
        Some(type_name(&name.replace('*', &part.to_pascal_case())))
    }

    pub fn check(&self, model: &Model, stale: &mut Stale) {
        let sites: BTreeSet<&str> = model.definitions.values().map(|it| it.site.as_str()).collect();
        let unchecked = self.names.iter().filter(|(site, name)| self.deriving.get(**site) != Some(**name));
        let official = self.rust.official_names.keys().map(|site| ("official-names", site));
        for (key, entry) in unchecked.map(|(&site, _)| (self.key_of(site), site)).chain(official) {
            if !sites.contains(entry.as_str())
                && sites.iter().all(|site| wildcard_part(entry, site).is_none())
            {
                stale.unmatched_entry(key, entry, sites.iter().copied());
            }
        }
        for (site, name) in self.deriving.iter().filter(|(site, _)| is_reserved(self.names[site])) {
            let why =
                format!("`x-rust.types`: the name `{name}` is reserved for the SDK or the standard library");
            stale.mistake(&stale.place_of_entry("types", site), None, why);
        }
        for (index, site) in self.rust.derive_from.iter().flatten().enumerate() {
            if !self.deriving.contains_key(site) {
                let why = format!("`x-rust.derive-from`: `x-rust.types` does not name `{site}`");
                stale.report(stale.place_of_entry("derive-from", &index.to_string()).says(why));
            }
        }
    }
}

/// What the `*` of a pattern stands for in a site. It does not reach into inline types, which follow their owner.
fn wildcard_part<'a>(pattern: &str, site: &'a str) -> Option<&'a str> {
    let (start, end) = pattern.split_once('*')?;
    let part = site.strip_prefix(start)?.strip_suffix(end)?;
    Some(part).filter(|it| !it.is_empty() && !it.contains('.'))
}
