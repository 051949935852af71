//! Keeps an overlay loading that refers to a schema which upstream has removed.

use serde_json::{Value, json};

use super::Upstream;
use crate::source::document::{self, Address, referenced_schema};
use crate::source::{Origins, Stale};

impl Upstream {
    /// Makes each such reference in a backend's document stand for any JSON, and reports it.
    pub fn loosen_references(&self, document: &mut Value, origins: &Origins, stale: &mut Stale) {
        if self.removed.is_empty() {
            return;
        }
        let mut references = Vec::new();
        find_references(document, &mut Address::new(), &mut references);
        let schemas = &mut document["components"]["schemas"];
        references.retain(|(name, _)| self.removed.contains(name) && schemas.get(name).is_none());
        for (name, address) in references {
            let place = origins.place(&address);
            let why =
                format!("OpenAI has removed the schema `{name}`, so this reference stands for any JSON");
            stale.mistake(&place, Some(format!("$ref {name}")), why);
            schemas[name] = json!({});
        }
    }
}

fn find_references(value: &Value, address: &mut Address, found: &mut Vec<(String, Address)>) {
    found.extend(referenced_schema(value).map(|name| (name.to_owned(), address.clone())));
    let entries = document::entries(value).map(|(key, it)| (key.to_owned(), it));
    let elements = document::elements(value).iter().enumerate().map(|(index, it)| (index.to_string(), it));
    for (step, child) in entries.chain(elements) {
        address.push(step);
        find_references(child, address, found);
        address.pop();
    }
}
