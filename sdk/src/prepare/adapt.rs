//! Removes from a request what a backend would ignore or refuse.

use super::{Json, Rewriter, Situation};
use crate::dialect::{Dialect, Operation};
use crate::model::{Demand, Node, View, read_text};
use crate::reply::Warning;

/// Reads what is left of `request` into `adapted`, and lists what was removed. If nothing was, `adapted` is of no use.
pub(crate) fn adapt(
    request: View,
    adapted: &mut dyn Node,
    backend: &Dialect,
    operation: &Operation,
) -> Vec<Warning> {
    let (Some(route), View::Record(record), Ok(mut body)) =
        (backend.route(operation), request, Json::of_view(request))
    else {
        return Vec::new();
    };
    let is_optional = |path: &str| record.shape().field(path).is_none_or(|it| !it.is_bare());
    let mut rewriter = Rewriter::new(backend, route);
    let situation = Situation { is_pinned: backend.is_pinned, streaming: false, address: None };
    body.object().into_iter().for_each(|fields| rewriter.remove_objections(fields, situation, &is_optional));
    let text = || String::from_utf8_lossy(&body.to_bytes()).into_owned();
    if rewriter.warnings.is_empty() || read_text(adapted, &text(), Demand::Nothing).is_err() {
        return Vec::new();
    }
    rewriter.warnings
}
