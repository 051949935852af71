//! A way for calls to go that is no HTTP request of their own.

use std::sync::Arc;

use serde_json::Value;

use crate::call::{Interceptor, Plan, RetryPolicy};
use crate::dialect::Operation;

/// An open socket that takes the calls of one operation. The rest of such a call is as over HTTP.
pub(crate) trait Carrier: Interceptor {
    fn carries(&self, operation: &Operation) -> bool;

    /// Notes that the server has the conversation in `request`, which the response with this id ends.
    #[cfg_attr(not(feature = "schemars"), allow(dead_code, reason = "only the tool loop knows that"))]
    fn remember(&self, response_id: &str, request: Value);
}

impl Plan {
    /// A turn that fails takes the socket's memory of its lane along, so a second try would only hide the first error.
    pub(super) fn go_over(&mut self, carrier: Arc<dyn Carrier>) {
        self.interceptors.push(carrier.clone());
        self.attachments.insert(carrier);
        self.options.retry = RetryPolicy::none();
    }

    #[cfg_attr(not(feature = "schemars"), allow(dead_code, reason = "only the tool loop asks"))]
    pub(crate) fn carrier(&self) -> Option<&Arc<dyn Carrier>> {
        self.attachments.get()
    }
}
