//! Removes from a request what a backend would ignore or refuse.

use crate::dialect::{Dialect, Endpoint, Operation};
use crate::model::Model;
use crate::operations;
use crate::prepare;
use crate::reply::Warning;
use crate::types;

macro_rules! adaptable {
    ($($feature:literal $request:ident $operation:ident,)*) => {$(
        #[cfg(feature = $feature)]
        impl types::$request {
            /// Removes the fields that this backend ignores or refuses for the request's model, and lists them. Give it
            /// `client.dialect()`, which also knows what the client's base URL changes.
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
    let mut adapted = R::blank();
    let removed = prepare::adapt(request.view(), &mut adapted, backend, operation);
    if !removed.is_empty() {
        *request = adapted;
    }
    removed
}
