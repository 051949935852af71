//! The points at which a helper above the driver has a say in a call.

use std::time::Duration;

use super::BoxFuture;
use crate::error::{Error, Result};
use crate::prepare::{Intent, Prepared};
use crate::transport::Response;

/// The driver calls these in the order in which they stand. By default, each leaves the call as it is.
pub(crate) trait Interceptor: Send + Sync {
    /// Changes what is asked, once, before the request is prepared.
    fn amend(&self, _intent: &mut Intent) {}

    /// Holds an attempt back. The wait counts towards the call's timeout.
    fn admit(&self) -> Option<BoxFuture<'_, ()>> {
        None
    }

    /// Makes an attempt in the transport's place, and gives the answer in the form of an HTTP response. It keeps the
    /// read timeout itself until then, since a call that waits for its turn hears nothing although the server is not
    /// silent.
    fn send<'a>(
        &'a self,
        _intent: &'a Intent,
        _request: &'a Prepared,
        _read_timeout: Duration,
    ) -> Option<BoxFuture<'a, Result<Response>>> {
        None
    }

    /// Hears that an attempt failed before it gave anything out, and how long the retry policy would wait after it.
    fn note_failure(&self, _error: &Error, _wait: Option<Duration>) {}
}
