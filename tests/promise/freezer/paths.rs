//! Finds the paths by which a user can name each item. What is hidden from the docs has none.

use std::collections::{BTreeSet, HashMap};

use rustdoc_types::{Crate, Id, ItemEnum};

pub struct Paths<'a> {
    pub docs: &'a Crate,
    /// This also has the items of other crates that are re-exported.
    pub public: HashMap<Id, BTreeSet<String>>,
}

impl<'a> Paths<'a> {
    pub fn of(docs: &'a Crate, crate_name: &str) -> Self {
        let mut paths = Self { docs, public: HashMap::new() };
        paths.add_members(docs.root, crate_name);
        paths
    }

    fn add_members(&mut self, module: Id, prefix: &str) {
        let docs = self.docs;
        let Some(ItemEnum::Module(module)) = docs.index.get(&module).map(|it| &it.inner) else { return };
        for item in module.items.iter().map(|id| &docs.index[id]) {
            let (id, name) = match &item.inner {
                ItemEnum::Use(import) if import.is_glob => {
                    self.add_members(import.id.expect("a glob imports from a module"), prefix);
                    continue;
                }
                ItemEnum::Use(import) => (import.id, Some(&import.name)),
                _ => (Some(item.id), item.name.as_ref()),
            };
            if let Some((id, name)) = id.zip(name) {
                let path = format!("{prefix}::{name}");
                self.add_members(id, &path);
                self.public.entry(id).or_default().insert(path);
            }
        }
    }

    /// The path to write for an item of any crate.
    pub fn best(&self, id: Id) -> Option<String> {
        match self.docs.paths.get(&id) {
            Some(summary) if summary.crate_id != 0 => Some(foreign(&summary.path)),
            _ => self.public.get(&id)?.iter().min_by_key(|path| path.matches("::").count()).cloned(),
        }
    }
}

/// rustdoc gives the module that defines an item, which is often private.
fn foreign(path: &[String]) -> String {
    let path: Vec<&str> = path.iter().map(String::as_str).collect();
    match path.as_slice() {
        [.., name @ ("Box" | "Clone" | "Copy" | "Default" | "Fn" | "FnMut" | "FnOnce" | "From" | "Into")]
        | [.., name @ ("Option" | "Send" | "String" | "Sync" | "Unpin" | "Vec")] => name.to_string(),
        ["alloc" | "core" | "std", module, .., name] => format!("std::{module}::{name}"),
        ["serde_core", module, .., name] => format!("serde::{module}::{name}"),
        [owner @ ("futures_core" | "tokio"), module, .., name] => format!("{owner}::{module}::{name}"),
        [owner, .., name] => format!("{owner}::{name}"),
        _ => path.concat(),
    }
}
