//! The call that opens a socket.

use std::time::Duration;

use super::{BoxFuture, Exchange, Plan, RetryPolicy};
use crate::error::{Error, Result};
use crate::model::View;
use crate::read::ReplyRules;
use crate::reply::ReplyInfo;
use crate::transport::socket::{Inbox, Outbox, Wire};

/// What stays of that call while the socket is open: its span, and all that an error says about it.
pub(crate) struct Upgraded {
    exchange: Exchange,
    pub info: ReplyInfo,
}

/// Attached to that call, it lets the socket be opened again, trying as this policy says.
#[derive(Clone)]
pub(crate) struct Reconnect(pub RetryPolicy);

pub(crate) type Opening = BoxFuture<'static, Result<(Upgraded, Outbox, Inbox)>>;

impl Upgraded {
    pub fn open(plan: Box<Plan>) -> Opening {
        Self::open_after(plan, None)
    }

    /// Opens the same socket again, if the caller has asked for that. With a `cause`, it backs off first.
    pub fn reopen(&self, cause: Option<Error>) -> Option<Opening> {
        let Reconnect(policy) = self.exchange.plan.attachments.get()?;
        let mut plan = self.exchange.plan.clone();
        plan.options.retry = *policy;
        Some(Self::open_after(plan, cause))
    }

    fn open_after(plan: Box<Plan>, cause: Option<Error>) -> Opening {
        Box::pin(async move {
            let mut exchange = Exchange::new(plan, false)?;
            if let Some(cause) = cause {
                exchange.back_off(cause).await?;
            }
            let incoming = exchange.open().await?;
            let upgraded = Self { exchange, info: incoming.info };
            let Some(wire) = Wire::take_from(&incoming.extensions) else {
                let error = upgraded.exchange.explain(no_socket(&upgraded.info), Some(&upgraded.info));
                upgraded.failed(&error);
                return Err(error);
            };
            let (outbox, inbox) = wire.start(upgraded.read_timeout());
            Ok((upgraded, outbox, inbox))
        })
    }

    pub fn rules(&self) -> &ReplyRules {
        &self.exchange.rules
    }

    pub fn read_timeout(&self) -> Duration {
        self.exchange.plan.options.read_timeout
    }

    /// The error gets no status, as that of the upgrade says nothing about it.
    pub fn explain(&self, error: Error) -> Error {
        self.exchange.explain(error, None)
    }

    pub fn note_missing(&mut self, event: View) -> Result<()> {
        self.exchange.note_missing(event, &mut self.info)
    }

    pub fn succeeded(&self, response: View) {
        self.exchange.trace.succeeded(response, self.info.attempts);
    }

    pub fn failed(&self, error: &Error) {
        self.exchange.trace.failed(error, self.info.attempts);
    }
}

fn no_socket(reply: &ReplyInfo) -> Error {
    if reply.status.is_success() {
        Error::unexpected("the server gave a plain reply, and opened no socket")
    } else {
        Error::config("this transport cannot open a socket: only `HttpTransport` and what wraps it can")
    }
}
