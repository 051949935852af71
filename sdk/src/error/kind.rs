use std::fmt;

macro_rules! kinds {
    ($($(#[$doc:meta])* $variant:ident $name:literal,)*) => {
        /// The cause of an [`Error`](super::Error), the same whichever backend reported it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum ErrorKind {
            $($(#[$doc])* $variant,)*
        }

        impl ErrorKind {
            #[cfg(feature = "testing")]
            pub(crate) const ALL: &[Self] = &[$(Self::$variant),*];

            /// The kind in snake case, such as `rate_limit`.
            pub fn as_str(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

kinds! {
    /// The credential is missing or not accepted.
    Authentication "authentication",
    /// The caller may not do this.
    Permission "permission",
    /// The account's funds or paid allowance are spent.
    Quota "quota",
    /// Too many requests or tokens for now.
    RateLimit "rate_limit",
    /// The input, with the output asked for, is more than the model takes.
    ContextLength "context_length",
    /// Moderation refused the request.
    ContentFilter "content_filter",
    /// The model is unknown or not served.
    ModelNotFound "model_not_found",
    /// The server has no such route, or nothing with that id.
    EndpointNotFound "endpoint_not_found",
    /// Any other fault in the request, found by the server or before sending.
    InvalidRequest "invalid_request",
    /// The server or its upstream is busy, loading or unreachable.
    Unavailable "unavailable",
    /// Any other failure on the server.
    Server "server",
    /// The reply stopped before its end.
    Truncated "truncated",
    /// A success status came with neither a result nor an error, or the reply is past a limit.
    UnexpectedReply "unexpected_reply",
    /// A timeout or deadline passed.
    Timeout "timeout",
    /// There was no connection, or it broke before the reply began.
    Connect "connect",
    /// The backend does not serve the operation, would [lose](crate::Loss) a part of the request or, in strict mode,
    /// does not honour a field. The request was not sent.
    Unsupported "unsupported",
    /// The client's settings are wrong or incomplete. Nothing was sent.
    Config "config",
    /// A local file or reader failed.
    Io "io",
    /// Structured output: the model declined to answer.
    Refusal "refusal",
    /// The token limit or a filter ended a structured answer or a tool call early.
    CutOff "cut_off",
    /// The model's output or a tool call's arguments do not fit the Rust type.
    Mismatch "mismatch",
    /// The model was still calling tools in the last round of a tool loop.
    RoundLimit "round_limit",
    /// A tool loop waits for its caller: a call is undecided or was interrupted, or the model asks for something else.
    Unanswered "unanswered",
    /// A socket was lost and another has been opened. The server has forgotten what it knew of the old one.
    SessionLost "session_lost",
}

impl ErrorKind {
    /// Whether the same call may succeed later.
    pub fn is_retryable(self) -> bool {
        matches!(
            self,
            Self::RateLimit
                | Self::Unavailable
                | Self::Server
                | Self::Truncated
                | Self::Timeout
                | Self::Connect
        )
    }
}

impl fmt::Display for ErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.as_str())
    }
}
