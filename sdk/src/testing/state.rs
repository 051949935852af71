//! What a test and the server's thread share.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{FakeReply, Received};
use crate::prepare::CHECK_MARK;

type Responder = dyn Fn(&Received) -> FakeReply + Send + Sync;

#[derive(Default)]
pub(super) struct State {
    script: Mutex<Script>,
    pub(super) open_connections: AtomicUsize,
    pub(super) total_connections: AtomicUsize,
    pub(super) bytes_sent: AtomicU64,
}

#[derive(Default)]
pub(super) struct Script {
    pub(super) queue: VecDeque<FakeReply>,
    pub(super) responder: Option<Arc<Responder>>,
    pub(super) requests: Vec<Received>,
    pub(super) recording_paused: bool,
}

impl State {
    pub(super) fn script(&self) -> MutexGuard<'_, Script> {
        self.script.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A test scripts its own calls, so a check that the client makes before one passes unseen.
    pub(super) fn answer(&self, request: &Received) -> FakeReply {
        if request.path.split(['?', '&']).any(|it| it == CHECK_MARK) {
            return FakeReply::new(204, "").header(CHECK_MARK, "passed");
        }
        self.record(request);
        self.scripted(request)
    }

    pub(super) fn record(&self, request: &Received) {
        let mut script = self.script();
        if !script.recording_paused {
            script.requests.push(request.clone());
        }
    }

    pub(super) fn scripted(&self, request: &Received) -> FakeReply {
        let mut script = self.script();
        if let Some(reply) = script.queue.pop_front() {
            return reply;
        }
        let responder = script.responder.clone();
        // The responder is the test's own code, which may be slow or use the server.
        drop(script);
        match responder {
            Some(responder) => responder(request),
            None => FakeReply::error(
                400,
                format!(
                    "The fake server got {} {}, but no reply was scripted. Use `reply` or `respond_with`.",
                    request.method, request.path
                ),
            ),
        }
    }
}
