//! How a socket ended.

use std::fmt::Display;
use std::time::Duration;

use serde_json::json;

use crate::error::{Error, ErrorKind};

pub(super) const NORMAL: u16 = 1000;
/// Stands for a close frame that has no code.
pub(super) const NO_CODE: u16 = 1005;
/// The codes after which another socket may well work: going away, no code, a lost connection, a fault, a restart,
/// overload, a bad gateway and a failed TLS handshake.
const PASSING: [u16; 8] = [1001, NO_CODE, 1006, 1011, 1012, 1013, 1014, 1015];

#[derive(Clone)]
pub(crate) struct Ending {
    /// Nothing went wrong, unless a response was under way.
    pub is_orderly: bool,
    pub error: Error,
}

impl Ending {
    pub(super) fn by_client() -> Self {
        Self {
            is_orderly: true,
            error: Error::new(ErrorKind::Connect, "the socket has been closed").lasting(),
        }
    }

    /// A reason that names a cause, such as a wrong key, gives the error its kind.
    pub(super) fn by_server(code: u16, reason: &str) -> Self {
        let kind = match Error::from_envelope(&json!({ "error": { "message": reason } })).kind() {
            ErrorKind::Server => ErrorKind::Connect,
            named => named,
        };
        let separator = if reason.is_empty() { "" } else { ": " };
        let error =
            Error::new(kind, format!("the server closed the socket with code {code}{separator}{reason}"));
        let error = if PASSING.contains(&code) { error } else { error.lasting() };
        Self { is_orderly: [NORMAL, NO_CODE].contains(&code), error }
    }

    pub(super) fn broken(cause: impl Display) -> Self {
        Self::failed(Error::new(ErrorKind::Connect, format!("the socket broke: {cause}")))
    }

    #[cfg(feature = "responses")]
    pub fn stuck() -> Self {
        let error =
            Error::new(ErrorKind::Connect, "the socket was closed, as the server never finished a turn");
        Self::failed(error.with_hint("Open another socket, or give `connect` a `reconnect`."))
    }

    pub(super) fn timed_out(what: &str, read_timeout: Duration) -> Self {
        let message = format!("the server {what} for the read timeout of {read_timeout:?}");
        Self::failed(Error::new(ErrorKind::Timeout, message))
    }

    pub(super) fn too_large(limit: usize) -> Self {
        Self::failed(Error::unexpected(format!("an event is larger than {limit} bytes (`Limits::event`)")))
    }

    pub(super) fn failed(error: Error) -> Self {
        Self { is_orderly: false, error }
    }

    /// The error for a response that was under way.
    pub fn cut(&self) -> Error {
        match self.error.kind() {
            ErrorKind::UnexpectedReply | ErrorKind::Timeout => self.error.clone(),
            _ => Error::new(ErrorKind::Truncated, self.error.message()),
        }
    }
}
