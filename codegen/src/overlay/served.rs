//! `serves` and `lacks`: a backend's operations as lists.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::language::extensions;
use crate::source::{Origins, Stale, document};

/// Removes what the backend does not serve. `serves` speaks of the operations in `common` alone, so that those which
/// the overlay adds need no entry. Reports each entry that matches nothing.
pub fn keep_served(
    document: &mut Value,
    common: &Value,
    facts: &extensions::Backend,
    origins: &Origins,
    stale: &mut Stale,
) {
    let shared: BTreeSet<&str> = document::operations(common).map(|(_, _, it)| id(it)).collect();
    let operations: Vec<_> = document::operations(document).collect();
    let is_listed = |list: &[String], path, operation| list.iter().any(|it| covers(it, path, id(operation)));

    let mut absent = Vec::new();
    for &(path, method, operation) in &operations {
        let is_unlisted = facts.serves.as_ref().is_some_and(|serves| !is_listed(serves, path, operation));
        if is_unlisted && shared.contains(id(operation)) || is_listed(&facts.lacks, path, operation) {
            absent.push((path.to_owned(), method.to_owned()));
        }
    }

    let lists = [("serves", facts.serves.as_deref().unwrap_or_default()), ("lacks", &facts.lacks)];
    for (key, list) in lists {
        for (index, entry) in list.iter().enumerate() {
            if !operations.iter().any(|(path, _, operation)| covers(entry, path, id(operation))) {
                let known = operations.iter().flat_map(|(path, _, operation)| [*path, id(operation)]);
                let removed =
                    document::operations(common).filter(|(path, _, it)| covers(entry, path, id(it)));
                let mut removed = removed.map(|(path, method, _)| ["paths", path, method].map(str::to_owned));
                let removal = removed.find_map(|address| origins.removal(&address));
                let advice = removal.unwrap_or_else(|| stale.advice(entry, known));

                let place = origins.place(&["x-backend", key, &index.to_string()]);
                let message = place.says(format!("in `x-backend.{key}`, `{entry}` matches no operation"));
                stale.unmatched(place.key(format!("x-backend.{key} {entry}")), message + &advice.clause);
            }
        }
    }

    for (path, method) in absent {
        if let Some(item) = document["paths"][&path].as_object_mut() {
            item.shift_remove(&method);
        }
    }
}

fn id(operation: &Value) -> &str {
    operation["operationId"].as_str().unwrap_or_default()
}

/// An entry is an operation's id, or a path with all that is below it. A query or a fragment marks another API on the
/// same paths, so it must be the same in both.
fn covers(entry: &str, path: &str, id: &str) -> bool {
    if !entry.starts_with('/') {
        return entry == id;
    }
    fn split(path: &str) -> (&str, &str) {
        path.split_at(path.find(['?', '#']).unwrap_or(path.len()))
    }
    let ((above, wanted_mark), (path, mark)) = (split(entry), split(path));
    let below = path.strip_prefix(above.trim_end_matches('/'));
    mark == wanted_mark && below.is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}
