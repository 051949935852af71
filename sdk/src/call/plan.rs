//! A call that has not been sent, and the client behind it.

use std::sync::Arc;
use std::time::Duration;

use super::retry::Pause;
use super::upload::ProgressHook;
use super::{Carrier, Credentials, Lingering, RetryPolicy};
use crate::dialect::Operation;
use crate::error::Secrets;
use crate::prepare::{Body, Destination, Intent};
use crate::read::{Limits, ThinkTags};
use crate::reply::Losses;
use crate::transport::Transport;

/// What all the calls of a client share.
pub(crate) struct Core {
    pub destination: Destination,
    pub transport: Arc<dyn Transport>,
    pub credentials: Credentials,
    /// Every credential that the client was built with.
    pub secrets: Arc<Secrets>,
    pub options: Options,
    pub limits: Limits,
    pub trace_content: bool,
    pub lingering: Lingering,
    /// Empty until a check has asked for it.
    pub server_version: futures_util::lock::Mutex<Vec<u32>>,
}

/// The settings that a client gives its calls, and each call may change.
#[derive(Clone, Copy)]
pub(crate) struct Options {
    pub retry: RetryPolicy,
    pub timeout: Option<Duration>,
    pub read_timeout: Duration,
    pub strict: bool,
    pub allowed: Losses,
    pub think_tags: ThinkTags,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            retry: RetryPolicy::default(),
            timeout: None,
            read_timeout: Duration::from_secs(600),
            strict: false,
            allowed: Losses::default(),
            think_tags: ThinkTags::Keep,
        }
    }
}

/// Everything about a call but its types.
#[derive(Clone)]
pub struct Plan {
    pub(crate) core: Arc<Core>,
    /// What is asked.
    pub(crate) intent: Intent,
    pub(super) options: Options,
    pub(super) progress: Option<ProgressHook>,
    /// How long to poll until the reply is no longer pending.
    pub(super) patience: Option<Duration>,
    pub(crate) pause: Option<Arc<Pause>>,
    /// The socket that it goes over.
    pub(crate) carrier: Option<Arc<dyn Carrier>>,
    /// How the socket that it opens is opened again.
    pub(crate) reconnect: Option<RetryPolicy>,
    /// The operation of the call that it is a check for.
    pub(super) checks_for: Option<&'static Operation>,
}

impl Plan {
    pub(crate) fn new(
        core: Arc<Core>,
        operation: &'static Operation,
        ids: Vec<String>,
        body: Body,
    ) -> Box<Self> {
        let intent = Intent::new(operation, ids, body);
        Box::new(Self {
            options: core.options,
            core,
            intent,
            progress: None,
            patience: None,
            pause: None,
            carrier: None,
            reconnect: None,
            checks_for: None,
        })
    }

    /// A turn that fails takes the socket's memory of its lane along, so a second try would only hide the first error.
    pub(crate) fn go_over(&mut self, carrier: Arc<dyn Carrier>) {
        self.carrier = Some(carrier);
        self.options.retry = RetryPolicy::none();
    }

    /// Another operation's call on behalf of this one, with its headers, query, timeouts and retries.
    pub(super) fn related(&self, operation: &'static Operation, ids: Vec<String>, body: Body) -> Box<Self> {
        let mut plan = Self::new(self.core.clone(), operation, ids, body);
        plan.intent.headers.clone_from(&self.intent.headers);
        plan.intent.query.clone_from(&self.intent.query);
        plan.options = self.options;
        plan
    }

    /// The same call with another request.
    pub(crate) fn with_body(&self, body: Body) -> Box<Self> {
        let mut plan = Box::new(self.clone());
        plan.intent.body = body;
        plan
    }
}
