//! Removes from a request what a backend would ignore or refuse.

use serde_json::Value;

use crate::dialect::{Dialect, Endpoint, Operation};
use crate::model::{Demand, Model, View, flags, read_value, to_value};
use crate::operations;
use crate::prepare::Rewriter;
use crate::reply::Warning;
use crate::types;

macro_rules! adaptable {
    ($($feature:literal $request:ident $operation:ident,)*) => {$(
        #[cfg(feature = $feature)]
        impl types::$request {
            /// Removes the fields that this backend ignores or refuses, and lists them.
            ///
            /// What earlier replies brought into the history stays: it is left out when it is sent, if need be, and is
            /// there again for the backend that it came from.
            pub fn adapt_for(&mut self, backend: &Dialect) -> Vec<Warning> {
                adapt(self, backend, operations::$operation::OPERATION)
            }
        }
    )*};
}

adaptable! {
    "chat" ChatRequest ChatCreate,
    "completions" CompletionRequest CompletionsCreate,
    "completions" FimRequest CompletionsFim,
    "embeddings" EmbeddingRequest EmbeddingsCreate,
    "responses" ResponseRequest ResponsesCreate,
}

fn adapt<R: Model>(request: &mut R, backend: &Dialect, operation: &Operation) -> Vec<Warning> {
    let (Some(route), View::Record(record), Ok(Value::Object(mut body))) =
        (backend.route(operation), request.view(), to_value(request))
    else {
        return Vec::new();
    };
    let shape = record.shape();
    let is_optional =
        |path: &str| !shape.fields.iter().any(|(wire, it)| *wire == path && it & flags::NEEDED != 0);
    let mut rewriter = Rewriter::new(backend, route, false);
    rewriter.find_objections(&mut body, &is_optional);
    let mut removed = rewriter.warnings;
    removed.retain(|warning| is_optional(&warning.field));

    let mut adapted = R::blank();
    if removed.is_empty() || read_value(&mut adapted, &body.into(), Demand::Nothing).is_err() {
        return Vec::new();
    }
    *request = adapted;
    removed
}
