//! A way for a call to go that is no HTTP request of its own.

use std::time::Duration;

use serde_json::Value;

use super::BoxFuture;
use crate::dialect::Operation;
use crate::error::Result;
use crate::prepare::{Intent, Prepared};
use crate::transport::Response;

/// An open socket that takes the calls of one operation. The rest of such a call is as over HTTP.
pub(crate) trait Carrier: Send + Sync {
    fn carries(&self, operation: &Operation) -> bool;

    /// Notes that the server has the conversation in `request`, which the response with this id ends.
    #[cfg_attr(not(feature = "schemars"), allow(dead_code, reason = "only the tool loop knows that"))]
    fn remember(&self, response_id: &str, request: Value);

    /// Leaves out of a call what the server remembers.
    fn shorten(&self, intent: &mut Intent);

    /// Gives the answer in the form of an HTTP response. It keeps the read timeout itself until then, since a
    /// call that waits for its turn hears nothing although the server is not silent.
    fn send<'a>(
        &'a self,
        intent: &'a Intent,
        request: &'a Prepared,
        read_timeout: Duration,
    ) -> BoxFuture<'a, Result<Response>>;
}
