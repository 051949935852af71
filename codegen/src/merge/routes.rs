//! How one backend serves one operation, with its field rules checked against its schema.

use std::collections::BTreeSet;

use super::{Vendor, paths};
use crate::Stale;
use crate::extensions::{self, FieldRule, Support};
use crate::model::{Model, Operation, Type};

#[derive(Clone, Debug)]
pub struct Route {
    /// The operation's path in this backend's document, or its `x-route`.
    pub path: String,
    pub lines: bool,
    pub extensions: extensions::Operation,
    /// The body's fields, if the backend refuses any other.
    pub known: Option<BTreeSet<String>>,
    pub history: Vec<History>,
}

/// A place in the request that holds earlier replies, and what the backend takes there.
#[derive(Clone, Debug)]
pub struct History {
    pub path: String,
    /// The keys, if the backend refuses any other.
    pub keys: Option<BTreeSet<String>>,
    /// The values of `type`, if the place holds a union.
    pub kinds: BTreeSet<String>,
}

impl Route {
    pub(super) fn new(operation: &Operation, vendor: &Vendor, stale: &mut Stale) -> Self {
        let model = &vendor.model;
        let body = operation.bodies.first().map_or(&Type::Json, |body| &body.ty);
        let mut extensions = operation.extensions.clone();
        let closed = extensions.unknown_fields == Some(Support::Refused);
        let mut follow = |extension: &str, path: &str| {
            let report = |why| {
                stale.report(format!("{}: `{extension}` of {}, `{path}`: {why}", vendor.source, operation.id))
            };
            paths::follow(model, body, path).map_err(report).ok()
        };

        extensions.fields.retain(|path, rule| {
            if rule.support.is_some() && rule.only.is_empty() && rule.except.is_empty() {
                (rule.default, rule.stream_default) = (None, None);
            }
            let does_more =
                FieldRule { default: None, stream_default: None, ..rule.clone() } != FieldRule::default();
            *rule != FieldRule::default() && (!does_more || follow("x-fields", path).is_some())
        });
        let history = operation.extensions.history.iter().filter_map(|path| {
            let types = follow("x-history", path)?;
            let records = || types.iter().filter_map(|ty| model.record(ty));
            let tags = records().flat_map(|record| &record.tags).filter(|tag| tag.wire == "type");
            let kinds: BTreeSet<_> = tags.map(|tag| tag.value.clone()).collect();
            let keys = closed.then(|| keys(model, &types));
            (closed || !kinds.is_empty()).then(|| History { path: path.clone(), keys, kinds })
        });
        Self {
            path: extensions.route.clone().unwrap_or_else(|| operation.path.clone()),
            lines: operation.stream.as_ref().is_some_and(|stream| stream.lines),
            known: closed.then(|| keys(model, &[body])),
            history: history.collect(),
            extensions,
        }
    }
}

fn keys(model: &Model, types: &[&Type]) -> BTreeSet<String> {
    types
        .iter()
        .filter_map(|ty| model.record(ty))
        .flat_map(|record| record.keys())
        .map(str::to_owned)
        .collect()
}
