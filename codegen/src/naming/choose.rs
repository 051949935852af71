//! Settles which type gets which name: the table first, then the names that `update` kept, then the rules from the outside in.

use std::collections::{BTreeMap, BTreeSet};

use super::operations::{self, Pattern};
use super::reserved::is_reserved;
use super::rules::{self, Parts};
use super::table::Table;
use crate::model::{Model, Operation, Type, type_name};
use crate::source::Stale;

struct Chooser<'a> {
    model: &'a Model,
    table: &'a Table<'a>,
    by_site: BTreeMap<&'a str, &'a str>,
    /// The types that stand in a list or a map.
    elements: BTreeSet<&'a str>,
    patterns: BTreeMap<&'a str, Pattern<'a>>,
    /// The type that each name belongs to.
    owners: BTreeMap<String, &'a str>,
    chosen: BTreeMap<&'a str, Parts>,
}

/// The name of each of the model's types, by its derived name.
pub fn names(
    model: &Model,
    table: &Table,
    kept: &BTreeMap<String, String>,
    stale: &mut Stale,
) -> BTreeMap<String, String> {
    let mut chooser = Chooser::new(model, table);
    let kept =
        kept.iter().filter_map(|(site, name)| Some((*chooser.by_site.get(site.as_str())?, name.as_str())));
    let kept: BTreeMap<&str, &str> = kept.collect();
    chooser.reserve(&kept);
    chooser.follow_table(stale);
    for (derived, name) in &kept {
        if !chooser.chosen.contains_key(derived) && chooser.is_free(name, derived) {
            chooser.take(derived, Parts::whole(*name));
        }
    }
    chooser.follow_rules(stale);
    chooser.chosen.iter().map(|(&derived, parts)| (derived.to_owned(), parts.name())).collect()
}

impl<'a> Chooser<'a> {
    fn new(model: &'a Model, table: &'a Table<'a>) -> Self {
        let held = model.definitions.values().flat_map(|it| it.shape.children());
        let used = held.chain(model.operations.values().flat_map(Operation::sent));
        Self {
            model,
            table,
            by_site: model.definitions.iter().map(|(name, it)| (it.site.as_str(), name.as_str())).collect(),
            elements: used.filter(|it| !matches!(it, Type::Named(_))).filter_map(Type::name).collect(),
            patterns: operations::patterns(model),
            owners: BTreeMap::new(),
            chosen: BTreeMap::new(),
        }
    }

    /// One type's derived name never goes to another by a rule, so a word in an overlay has one meaning.
    fn reserve(&mut self, kept: &BTreeMap<&'a str, &str>) {
        let kept_names = kept.iter().map(|(derived, name)| (*name, *derived));
        let derived_names = self.model.definitions.keys().map(|it| (it.as_str(), it.as_str()));
        for (name, owner) in kept_names.chain(derived_names) {
            self.owners.entry(name.to_owned()).or_insert(owner);
        }
    }

    fn is_free(&self, name: &str, derived: &str) -> bool {
        self.owners.get(name).map_or(!is_reserved(name), |owner| *owner == derived)
    }

    fn take(&mut self, derived: &'a str, parts: Parts) {
        self.owners.insert(parts.name(), derived);
        self.chosen.insert(derived, parts);
    }

    fn follow_table(&mut self, stale: &mut Stale) {
        for (&site, &name) in &self.table.names {
            let Some(&derived) = self.by_site.get(site.as_str()) else { continue };
            if self.table.deriving.get(site) == Some(name) && name != derived {
                // `DerivedNames` has set it apart, as it cannot be one type with the others of that name.
                continue;
            }
            if *name == type_name(name) {
                self.take_first(derived, vec![Parts::whole(name)], stale);
            } else {
                let (key, advice) = (self.table.key_of(site), type_name(name));
                let why = format!("`x-rust.{key}`: `{name}` cannot name a type; try `{advice}`");
                stale.report(stale.place_of_entry(key, site).says(why));
            }
        }
    }

    /// Names the types in rounds, so that each has the names that its own is made from.
    fn follow_rules(&mut self, stale: &mut Stale) {
        let mut rounds = BTreeMap::<_, Vec<&'a str>>::new();
        for (derived, definition) in &self.model.definitions {
            let depth = definition.site.matches('.').count();
            let is_beta = rules::twin_site(&definition.site).is_some();
            let round = (depth, is_beta, self.patterns.contains_key(derived.as_str()));
            if !self.chosen.contains_key(derived.as_str()) {
                rounds.entry(round).or_default().push(derived);
            }
        }
        for round in rounds.into_values() {
            let mut wishes: Vec<_> = round.into_iter().map(|it| (it, self.candidates(it))).collect();
            // A type with no second choice goes first.
            wishes.sort_by_key(|(_, candidates)| candidates.len());
            for (derived, candidates) in wishes {
                self.take_first(derived, candidates, stale);
            }
        }
    }

    fn candidates(&self, derived: &str) -> Vec<Parts> {
        let site = &self.model.definitions[derived].site;
        let name_of = |derived: &str| self.chosen.get(derived).map(Parts::name);
        let twin = rules::twin_site(site).and_then(|site| name_of(self.by_site.get(site)?));
        if let Some(twin) = twin {
            vec![Parts::whole(format!("Beta{twin}"))]
        } else if let Some(pattern) = self.patterns.get(derived) {
            vec![Parts::whole(pattern.name(name_of))]
        } else if let Some(name) = self.table.rewritten(site) {
            rules::from_schema(&name)
        } else if let Some((owner, field)) = self.owner(site) {
            rules::from_owner(owner, field, self.elements.contains(derived))
        } else {
            rules::from_schema(derived)
        }
    }

    /// The innermost type that a site is in, and the path from there.
    fn owner<'b>(&self, site: &'b str) -> Option<(&Parts, &'b str)> {
        site.rmatch_indices('.').find_map(|(at, _)| {
            let owner = self.chosen.get(self.by_site.get(&site[..at])?)?;
            Some((owner, &site[at + 1..]))
        })
    }

    fn take_first(&mut self, derived: &'a str, candidates: Vec<Parts>, stale: &mut Stale) {
        let is_usable = |name: String| name == type_name(&name) && self.is_free(&name, derived);
        if let Some(parts) = candidates.iter().find(|it| is_usable(it.name())) {
            return self.take(derived, parts.clone());
        }
        let wanted = candidates.last().map(Parts::name).unwrap_or_default();
        let mut name = derived.to_owned();
        while !self.is_free(&name, derived) {
            name += "Details";
        }
        // A new schema that is spelled like a kept name has had no name to keep, and needs nobody's help.
        // `DerivedNames` has reported a type that an entry in `types` pushed aside.
        let is_displaced =
            derived.starts_with(&wanted) && self.table.deriving.values().any(|it| *it == wanted);
        if wanted != derived && !is_displaced {
            let holder = self.owners.get(&wanted).copied();
            let holder = holder.map_or("the SDK", |it| &self.model.definitions[it].site);
            let site = &self.model.definitions[derived].site;
            let entry = self
                .table
                .names
                .contains_key(site)
                .then(|| stale.place_of_entry(self.table.key_of(site), site));
            let why = format!(
                "{site}: the name `{wanted}` is taken by {holder}, so the type stays `{name}`; \
                 give it another in `x-rust.types`"
            );
            stale.worked_around(&entry.unwrap_or_default(), why);
        }
        self.take(derived, Parts::whole(name));
    }
}
