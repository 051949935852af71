//! Keeps a pool of connections to one Tokio runtime at a time.
//!
//! A connection is driven by the runtime that opened it. A call from another would hang while that one is idle.

use futures_channel::oneshot;
use tokio::runtime::{Handle, Id};

pub(super) struct Tenancy {
    runtime: Option<Id>,
    /// Its other end is in a task, which is dropped with the runtime and the runtime's connections.
    presence: oneshot::Sender<()>,
}

impl Tenancy {
    /// For the runtime of the caller.
    pub fn begin() -> Self {
        let (presence, released) = oneshot::channel();
        crate::transport::platform::detach(async { released.await.unwrap_or_default() });
        Self { runtime: current_runtime(), presence }
    }

    pub fn is_callers(&self) -> bool {
        self.runtime == current_runtime() && !self.has_ended()
    }

    pub fn has_ended(&self) -> bool {
        self.presence.is_canceled()
    }
}

fn current_runtime() -> Option<Id> {
    Handle::try_current().ok().map(|it| it.id())
}
