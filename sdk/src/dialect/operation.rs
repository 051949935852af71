//! The description of an operation, which is the same on every backend.

/// One operation of the API. [`operations`](crate::operations) has a marker type for each.
#[derive(Debug)]
pub struct Operation {
    #[doc(hidden)]
    pub id: &'static str,
    #[doc(hidden)]
    pub name: &'static str,
    #[doc(hidden)]
    pub method: &'static str,
    #[doc(hidden)]
    pub path: &'static str,
    /// It is not OpenAI's, so a pinned base URL does not move it.
    #[doc(hidden)]
    pub native: bool,
    #[doc(hidden)]
    pub admin: bool,
    #[doc(hidden)]
    pub repeatable: bool,
    #[doc(hidden)]
    pub lasting_fields: &'static [&'static str],
    /// Field names, with their values as JSON.
    #[doc(hidden)]
    pub stream_switch: &'static [(&'static str, &'static str)],
    #[doc(hidden)]
    pub stream_ends: &'static [&'static str],
    #[doc(hidden)]
    pub text_reply: Option<TextReply>,
    /// The statuses that `wait` waits out.
    #[doc(hidden)]
    pub pending: &'static [&'static str],
    /// The query parameter that asks for the next page, and the reply field that holds its value.
    #[doc(hidden)]
    pub cursor: Option<(&'static str, &'static str)>,
}

/// When the request's field `when` has one of `values`, the reply is plain text, read as the reply's `field`.
#[derive(Debug)]
#[allow(missing_docs, reason = "only generated code uses it")]
pub struct TextReply {
    pub when: &'static str,
    pub values: &'static [&'static str],
    pub field: &'static str,
}

impl Operation {
    #[doc(hidden)]
    pub const PLAIN: Self = Self {
        id: "",
        name: "request",
        method: "",
        path: "",
        native: false,
        admin: false,
        repeatable: false,
        lasting_fields: &[],
        stream_switch: &[],
        stream_ends: &[],
        text_reply: None,
        pending: &[],
        cursor: None,
    };

    /// Its `operationId` in the spec, such as `createChatCompletion`.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// Its accessors and method, such as `chat.create`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Its HTTP method.
    pub fn method(&self) -> &'static str {
        self.method
    }

    /// Its path in the spec. A backend may serve it elsewhere.
    pub fn path(&self) -> &'static str {
        self.path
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
    const OPERATION: &'static Operation = &Operation::PLAIN;
}
