//! Gives each shared type a file.
//!
//! A type goes beside the types that hold it, if they are all in one file. Otherwise it starts a file of its
//! own name, in its family's folder.

use std::collections::{BTreeMap, BTreeSet};

use heck::ToSnakeCase;

use crate::model::{Model, Type, is_identifier, module_name};

/// The folder for the types of every build, and for those that this many families use.
const SHARED: (&str, usize) = ("shared", 6);
/// The file for the types that only query parameters have.
const PARAMETERS: &str = "parameters";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Home {
    pub folder: String,
    pub file: String,
}

/// By the type's name.
#[derive(Clone, Debug, Default)]
pub struct Homes(pub BTreeMap<String, Home>);

impl Homes {
    /// Of several families that use a type, the first in `precedence` houses it.
    pub fn of(model: &Model, precedence: &[String]) -> Self {
        let mut placer = Placer::new(model, precedence);
        model.definitions.keys().for_each(|name| drop(placer.place(name)));
        Self(placer.homes)
    }
}

struct Placer<'a> {
    model: &'a Model,
    precedence: &'a [String],
    families: BTreeMap<String, BTreeSet<String>>,
    holders: BTreeMap<&'a str, BTreeSet<&'a str>>,
    /// The requests, replies and events.
    entry_points: BTreeSet<&'a str>,
    visiting: BTreeSet<&'a str>,
    homes: BTreeMap<String, Home>,
}

impl<'a> Placer<'a> {
    fn new(model: &'a Model, precedence: &'a [String]) -> Self {
        let mut holders = BTreeMap::<&str, BTreeSet<&str>>::new();
        for (name, definition) in &model.definitions {
            for held in definition.shape.children().into_iter().filter_map(Type::name) {
                holders.entry(held).or_default().insert(name);
            }
        }
        let operations = model.operations.values();
        let exchanged = operations.flat_map(|it| it.bodies.iter().map(|body| &body.ty).chain(it.received()));
        // A root that a union holds, such as one event of a socket, stays with that union.
        let roots = model.roots.iter().filter_map(|it| it.ty.name()).filter(|it| !holders.contains_key(it));
        let entry_points = exchanged.filter_map(Type::name).chain(roots).collect();
        let families = model.families();
        Self {
            model,
            precedence,
            families,
            holders,
            entry_points,
            visiting: BTreeSet::new(),
            homes: BTreeMap::new(),
        }
    }

    /// Gives `None` for a type that is being placed already, which a circle of types leads back to.
    fn place(&mut self, name: &'a str) -> Option<Home> {
        if let Some(home) = self.homes.get(name) {
            return Some(home.clone());
        }
        if !self.visiting.insert(name) {
            return None;
        }
        let folder = self.folder(name);
        let mut holders = self.holders.get(name).cloned().unwrap_or_default();
        let is_parameter = holders.is_empty() && !self.entry_points.contains(name);
        // An inline type stays with the schema that declares it, whoever else includes that schema's fields.
        let declarer =
            self.model.definitions[name].site.rsplit_once('.').and_then(|it| self.model.name_at(it.0));
        if let Some(declarer) = declarer.filter(|it| holders.contains(it)) {
            holders = BTreeSet::from([declarer]);
        }
        let beside: BTreeSet<Home> = holders.into_iter().filter_map(|holder| self.place(holder)).collect();

        let home = match Vec::from_iter(beside).as_slice() {
            [only] if !self.entry_points.contains(name) => only.clone(),
            _ if is_parameter => Home { folder, file: PARAMETERS.to_owned() },
            _ => Home { folder, file: file_name(name) },
        };
        self.homes.insert(name.to_owned(), home.clone());
        Some(home)
    }

    fn folder(&self, name: &str) -> String {
        let (shared, many) = SHARED;
        let families = self.families.get(name).filter(|it| it.len() < many);
        let preferred =
            families.and_then(|all| self.precedence.iter().find(|it| all.contains(*it)).or(all.first()));
        module_name(preferred.map_or(shared, String::as_str))
    }
}

fn file_name(type_name: &str) -> String {
    let name = type_name.to_snake_case();
    if is_identifier(&name) { name } else { format!("{name}_type") }
}
