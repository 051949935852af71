//! Tells the edits of a backend's overlay that reach its client from those that only `export` shows.

use std::collections::BTreeSet;

use serde_json::Value;

use super::Report;
use super::node::{Node, is_noting, value_at};
use crate::language::extensions;
use crate::model::CORE;
use crate::source::document::{self, elements, entries};
use crate::source::{Edit, EditKind, Origins};

/// The keys of a shared operation that are read for each backend. The others are read once, for all.
const OF_ROUTE: &str = "
    operationId requestBody responses x-route x-at-root x-fields x-rules x-form-lists x-paging x-unknown-fields x-reply
    x-headers x-history x-stream-switch x-stream-ends x-stream-events x-content x-checks x-cut";

const REMOVED_FIELD: &str = "the shared type keeps the field. If the backend does not take it, give it \
    `support: refused` or `ignored` in `x-fields`. If replies lack it, remove its name from `required`";
const REMOVED_VALUE: &str = "the shared enum keeps the value. To say that the backend does not take it, use \
    `support: refused` with `only` in `x-fields`";
const PARAMETER: &str = "a shared operation has the same parameters on every backend. A fixed header goes in \
    `x-headers` and a client's own in `x-backend.settings`, and a caller can set any with `header` or `query`";

/// A backend's document, with only the operations that it serves.
pub struct Patched<'a> {
    pub document: &'a Value,
    pub origins: &'a Origins,
    shared_ids: BTreeSet<&'a str>,
    /// The schemas that the client's types are made from.
    used: BTreeSet<&'a str>,
    /// Those in a request that refuses unknown fields, where the lack of a property has a meaning.
    closed: BTreeSet<&'a str>,
}

impl<'a> Patched<'a> {
    pub fn new(document: &'a Value, common: &'a Value, origins: &'a Origins) -> Self {
        let schemas = &document["components"]["schemas"];
        let patterns = entries(&document["x-rust"]["roots"][CORE]).flat_map(|(_, it)| elements(it));
        let patterns: Vec<&str> = patterns.filter_map(Value::as_str).collect();
        let roots: Vec<_> = entries(schemas)
            .filter(|(name, _)| patterns.iter().any(|it| extensions::names_root(it, name)))
            .collect();
        let mut used = reached(document, roots.iter().map(|it| it.1).chain([&document["paths"]]).collect());
        used.extend(roots.iter().map(|it| it.0));

        let closed = document::operations(document).filter(|it| it.2["x-unknown-fields"] == "refused");
        Self {
            document,
            origins,
            shared_ids: document::operations(common).filter_map(|it| it.2["operationId"].as_str()).collect(),
            used,
            closed: reached(document, closed.map(|it| &it.2["requestBody"]).collect()),
        }
    }

    pub(super) fn check(&self, action: usize, report: &mut Report) {
        let edits = self.origins.edits.iter().filter(|it| it.action == action);
        let edits: Vec<&Edit> = edits.filter(|it| !self.is_in_absent_operation(it)).collect();
        if edits.is_empty() {
            return report.changes_nothing("the backend does not serve it, or a later action undoes it");
        }
        let unused =
            |edit: &Edit| schema_name(edit).filter(|name| !self.used.contains(name)).map(str::to_owned);
        let is_all_unused = edits.iter().all(|it| unused(it).is_some());
        let (successors, mut reasons) = (&self.document["x-backend"]["superseded"], BTreeSet::new());
        for edit in edits {
            let is_new_schema = edit.kind == EditKind::Added && edit.address.len() == 3;
            let is_removed_schema = edit.kind == EditKind::Removed && edit.address.len() == 3;
            let reason = match unused(edit) {
                Some(old) if successors[&old].is_string() => {
                    let new = successors[&old].as_str().unwrap_or_default();
                    report.misfit(&edit.place, &format!("`{new}` has replaced `{old}`, so this is skipped"));
                    None
                }
                Some(name) if is_new_schema || is_all_unused && !is_removed_schema => {
                    Some(format!("no operation that the backend serves uses `{name}`"))
                }
                Some(_) => None,
                None if self.is_in_addition(edit) => None,
                None => self.why_unread(edit),
            };
            if let Some(reason) = reason.filter(|it| reasons.insert(it.clone())) {
                report.changes_only_export(&edit.place, &reason);
            }
        }
    }

    /// A shared schema's properties are no less shared for a backend having given it the keyword.
    fn is_in_addition(&self, edit: &Edit) -> bool {
        self.origins.addition_around(edit).is_some_and(|addition| {
            let is_keyword = Node::at(&addition.address) == Node::Properties;
            let is_its_property = is_keyword && edit.address.len() == addition.address.len() + 1;
            !is_its_property || edit.kind == EditKind::Removed || self.is_in_addition(addition)
        })
    }

    fn is_in_absent_operation(&self, edit: &Edit) -> bool {
        let Some(operation) = edit.address.get(..3).filter(|it| Node::at(it) == Node::Operation) else {
            return false;
        };
        let removes_it = edit.kind == EditKind::Removed && edit.address.len() == 3;
        !removes_it && value_at(self.document, operation).is_null()
    }

    /// Why the generator does not read this edit of something that all backends share.
    fn why_unread(&self, edit: &Edit) -> Option<String> {
        let address = &edit.address[..];
        let depth = (0..address.len()).rev().find(|&depth| Node::at(&address[..depth]) != Node::Data)?;
        let (holder, key) = (Node::at(&address[..depth]), address[depth].as_str());
        let is_known = holder.keywords().contains(&key) || holder.extensions().contains(&key);
        // Other tools' extensions are their business, and a wrong key has been reported.
        if !is_known && (key.starts_with("x-") || !holder.keywords().is_empty())
            || self.is_backends_own(address)
        {
            return None;
        }
        let is_removal = edit.kind == EditKind::Removed;
        let steps: Vec<&str> = address.iter().map(String::as_str).collect();
        match (holder, &steps[..]) {
            (Node::Properties, _) if is_removal => self.why_kept(edit),
            (Node::Properties, _) => self.why_redeclared(&address[..depth - 1], key),
            _ if holder.is_schema() => self.why_keyword_unread(edit, depth),
            (Node::Members, _) => None,
            (_, ["paths", _, "parameters", ..] | ["paths", _, _, "parameters", ..]) => {
                Some(PARAMETER.to_owned())
            }
            (Node::Operation, _) if !OF_ROUTE.split_whitespace().any(|it| it == key) => {
                Some(format!("`{key}` of a shared operation is the same on every backend"))
            }
            (_, ["x-rust", table, ..]) if !["types", "prefixes", "variants"].contains(table) => {
                Some(format!("`x-rust.{table}` is read only from the overlays in `openapi/`"))
            }
            _ if is_removal => None,
            (_, ["servers", index, ..]) if *index != "0" => Some("only `servers[0]` is read".to_owned()),
            (_, ["components", "securitySchemes", name, ..]) if *name != "ApiKeyAuth" => {
                Some("only the scheme `ApiKeyAuth` is read".to_owned())
            }
            (_, [section @ ("info" | "security" | "tags" | "webhooks"), ..]) => {
                Some(format!("a backend's `{section}` is not read"))
            }
            _ => None,
        }
    }

    /// Whether the backend has made the operation its own, or says what the shared type has for this property.
    fn is_backends_own(&self, address: &[String]) -> bool {
        (1..=address.len()).map(|length| &address[..length]).any(|outer| {
            let value = value_at(self.document, outer);
            match Node::at(outer) {
                Node::Operation => {
                    value["operationId"].as_str().is_some_and(|id| !self.shared_ids.contains(id))
                }
                Node::Property => value["x-shared"] == true,
                _ => false,
            }
        })
    }

    fn why_kept(&self, removal: &Edit) -> Option<String> {
        let is_back = !value_at(self.document, &removal.address).is_null();
        let is_closed = schema_name(removal).is_some_and(|name| self.closed.contains(name));
        (!is_back && !is_closed).then(|| REMOVED_FIELD.to_owned())
    }

    /// `depth` is that of the keyword in the edit's address.
    fn why_keyword_unread(&self, edit: &Edit, depth: usize) -> Option<String> {
        let (schema, keyword) = (&edit.address[..depth], edit.address[depth].as_str());
        let value = value_at(self.document, schema);
        let is_element = edit.address.len() > depth + 1;
        match (keyword, edit.kind) {
            ("enum", EditKind::Removed) if is_element => Some(REMOVED_VALUE.to_owned()),
            ("required", EditKind::Added) => {
                Some("a backend cannot make a shared type require a field".to_owned())
            }
            ("properties", EditKind::Added) if value.get("oneOf").or(value.get("anyOf")).is_some() => {
                Some("a union has no fields, so add them to its members".to_owned())
            }
            ("properties", EditKind::Added) => {
                let later =
                    self.origins.edits.iter().filter_map(|it| it.address.strip_prefix(&edit.address[..]));
                let added_later: Vec<&String> = later.filter(|it| it.len() == 1).flatten().collect();
                let mut names = entries(&value["properties"])
                    .filter(|(name, _)| !added_later.iter().any(|it| it == name));
                names.find_map(|(name, _)| self.why_redeclared(schema, name))
            }
            _ => why_note_unread(keyword),
        }
    }

    /// A property that the schema has from one of its parts is no new field, so only a new shape says something.
    fn why_redeclared(&self, schema: &[String], name: &str) -> Option<String> {
        let property = &value_at(self.document, schema)["properties"][name];
        let mut whole = schema;
        while let [outer @ .., list, _] = whole
            && list == "allOf"
        {
            whole = outer;
        }
        let is_redeclared = self.declarations(value_at(self.document, whole), name, 0) > 1;
        let is_unread = is_redeclared && property["x-shared"] != true;
        entries(property).filter(|_| is_unread).find_map(|(keyword, _)| why_note_unread(keyword))
    }

    fn declarations(&self, schema: &Value, name: &str, depth: usize) -> usize {
        let referent =
            document::referenced_schema(schema).map(|it| &self.document["components"]["schemas"][it]);
        // Flattening reports a schema that includes itself.
        let parts = elements(&schema["allOf"]).iter().chain(referent).filter(|_| depth < 8);
        let inherited: usize = parts.map(|part| self.declarations(part, name, depth + 1)).sum();
        inherited + usize::from(schema["properties"].get(name).is_some())
    }
}

fn why_note_unread(keyword: &str) -> Option<String> {
    let is_ours = keyword != "x-shared" && extensions::ON_PROPERTY.contains(&keyword);
    let advice = match keyword {
        "default" => ". To send a value unasked, give the field a `default` in `x-fields`",
        _ if is_ours => ", which has it from the overlays in `openapi/`",
        _ => ", and the client checks no limits",
    };
    (is_ours || is_noting(keyword))
        .then(|| format!("a backend's `{keyword}` does not reach a shared type{advice}"))
}

fn schema_name(edit: &Edit) -> Option<&str> {
    edit.address.get(2).filter(|_| Node::at(&edit.address[..2]) == Node::Schemas).map(String::as_str)
}

/// The names of the schemas that these values refer to, directly or not.
fn reached<'a>(document: &'a Value, mut pending: Vec<&'a Value>) -> BTreeSet<&'a str> {
    let mut references = BTreeSet::new();
    while let Some(value) = pending.pop() {
        match value {
            Value::Object(object) => pending.extend(object.values()),
            Value::Array(items) => pending.extend(items),
            Value::String(text) if text.starts_with("#/components/") && references.insert(&text[1..]) => {
                pending.extend(document.pointer(&text[1..]));
            }
            _ => {}
        }
    }
    references.into_iter().filter_map(|it| it.strip_prefix("/components/schemas/")).collect()
}
