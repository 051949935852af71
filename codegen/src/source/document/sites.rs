//! Finds a site, such as `Schema.field` or `operationId:request.field`, in a document.

use std::collections::VecDeque;

use serde_json::Value;

use super::{Address, elements, entries, find_operation};

/// The address of the site or, if not all of it is there, of the nearest part around it.
pub fn address_of_site(document: &Value, site: &str) -> Address {
    let mut steps = site.split('.');
    let root = steps.next().unwrap_or_default();
    let (mut address, mut value) = root_of(document, root);
    for step in steps {
        // A step that is no property names a member of a union.
        if let Some((way, property)) = nearest_property(value, step) {
            address.extend(way);
            value = property;
        }
    }
    address
}

/// What the value at `holder` has by this name, as in `Schema.field`. It stays the same if the parts of a schema move.
pub fn dotted_name(holder: &[String], name: &str) -> String {
    const WAYS: [&str; 8] =
        ["components", "schemas", "paths", "properties", "items", "allOf", "anyOf", "oneOf"];
    let steps = holder.iter().filter(|it| !WAYS.contains(&it.as_str()) && it.parse::<usize>().is_err());
    Vec::from_iter(steps.map(String::as_str).chain([name])).join(".")
}

fn root_of<'a>(document: &'a Value, root: &str) -> (Address, &'a Value) {
    let (id, part) = root.split_once(':').unwrap_or_default();
    let Some((path, method, operation)) = find_operation(document, id) else {
        let address = ["components", "schemas", root].map(str::to_owned);
        return (address.into(), &document["components"]["schemas"][root]);
    };
    let key = match part {
        "query" => "parameters",
        "request" => "requestBody",
        _ => "responses",
    };
    (["paths", path, method, key].map(str::to_owned).into(), &operation[key])
}

/// A property may lie under `items`, `allOf` and the like.
fn nearest_property<'a>(schema: &'a Value, name: &str) -> Option<(Address, &'a Value)> {
    let mut pending = VecDeque::from([(Address::new(), schema)]);
    while let Some((mut way, value)) = pending.pop_front() {
        if let Some(property) = value["properties"].get(name) {
            way.extend(["properties", name].map(str::to_owned));
            return Some((way, property));
        }
        let keyed =
            entries(value).filter(|(key, _)| *key != "properties").map(|(key, it)| (key.to_owned(), it));
        let listed = elements(value).iter().enumerate().map(|(index, it)| (index.to_string(), it));
        pending.extend(keyed.chain(listed).map(|(step, it)| ([&way[..], &[step]].concat(), it)));
    }
    None
}
