//! Splits the shared types into files: by the families that need them, then by name.

use std::collections::{BTreeMap, BTreeSet};

use heck::ToSnakeCase;

use super::text::{cfg, doc, module_name};
use super::{items, methods};
use crate::refine::Api;

/// A file with more types than this is split by the next word of their names.
const MOST_TYPES: usize = 60;
/// A word gets a file of its own from this many types.
const FEWEST_TYPES: usize = 8;

pub fn files(api: &Api) -> Vec<(String, String)> {
    let mut groups = BTreeMap::<&BTreeSet<String>, Vec<&str>>::new();
    for (name, families) in &api.families {
        groups.entry(families).or_default().push(name);
    }
    let traits = methods::type_traits(&api.shared);
    let mut files = Vec::new();
    let mut index =
        "//! Every model type. Each family's module re-exports those that it uses.\n\n".to_owned();
    for (families, names) in groups {
        let stem = match families.len() {
            0 => "always".to_owned(),
            1..=3 => families.iter().map(|it| module_name(it)).collect::<Vec<_>>().join("_and_"),
            // The first type's name keeps apart the sets that are too long to spell out.
            _ => format!("common_{}", names[0].to_snake_case()),
        };
        for (module, names) in split(&stem, names, 0) {
            let gate = cfg([families]);
            index += &format!("{gate}mod {module};\n{gate}pub use {module}::*;\n");
            let print = |name: &&str| {
                let extra = traits.iter().filter(|(ty, _)| ty == name).map(|(_, code)| code.as_str());
                items::item(name, &api.shared.items[*name], "") + &extra.collect::<String>()
            };
            let code: String = names.iter().map(print).collect();
            files.push((
                format!("types/{module}.rs"),
                format!("use super::*;\nuse crate::__private as rt;\n\n{code}"),
            ));
        }
    }
    for (old, new) in &api.aliases {
        let (text, gate) = (doc(&format!("The former name of `{new}`.")), cfg([&api.families[new]]));
        index += &format!("\n{text}{gate}#[deprecated(note = \"use `{new}`\")]\npub type {old} = {new};\n");
    }
    files.push(("types/mod.rs".to_owned(), index));
    files
}

fn split<'a>(stem: &str, names: Vec<&'a str>, depth: usize) -> Vec<(String, Vec<&'a str>)> {
    if names.len() <= MOST_TYPES {
        return vec![(stem.to_owned(), names)];
    }
    let mut by_word = BTreeMap::<String, Vec<&str>>::new();
    for name in names {
        by_word
            .entry(name.to_snake_case().split('_').nth(depth).unwrap_or_default().to_owned())
            .or_default()
            .push(name);
    }
    let (large, small): (Vec<_>, Vec<_>) =
        by_word.into_iter().partition(|(word, it)| it.len() >= FEWEST_TYPES && !word.is_empty());
    let rest: Vec<&str> = small.into_iter().flat_map(|(_, names)| names).collect();
    let mut parts = Vec::from_iter((!rest.is_empty()).then(|| (stem.to_owned(), rest)));
    parts.extend(
        large.into_iter().flat_map(|(word, names)| split(&format!("{stem}_{word}"), names, depth + 1)),
    );
    parts
}
