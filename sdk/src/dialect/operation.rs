//! The description of an operation, which is the same on every backend.

use std::fmt;

use super::tables::OperationFacts;

/// One operation of the API. [`operations`](crate::operations) has a marker type for each.
pub struct Operation {
    pub(crate) facts: OperationFacts,
}

impl Operation {
    #[doc(hidden)]
    pub const fn __new(facts: OperationFacts) -> Self {
        Self { facts }
    }

    /// Its `operationId` in the spec, such as `createChatCompletion`.
    pub fn id(&self) -> &'static str {
        self.facts.id
    }

    /// Its accessors and method, such as `chat.create`.
    pub fn name(&self) -> &'static str {
        self.facts.name
    }

    /// Its HTTP method.
    pub fn method(&self) -> &'static str {
        self.facts.method
    }

    /// Its path in the spec. A backend may serve it elsewhere.
    pub fn path(&self) -> &'static str {
        self.facts.path
    }
}

impl fmt::Debug for Operation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Operation").field(&self.name()).finish()
    }
}

/// The marker type of an operation.
pub trait Endpoint {
    /// The operation.
    const OPERATION: &'static Operation;
}

/// The operation takes a request of type `R`.
pub trait Takes<R> {}

/// The marker of a call made with [`Client::request`](crate::Client::request).
#[derive(Clone, Copy, Debug)]
pub struct CustomOperation;

impl Endpoint for CustomOperation {
    const OPERATION: &'static Operation = &Operation::__new(OperationFacts::PLAIN);
}
