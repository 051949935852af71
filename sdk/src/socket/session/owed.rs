//! The answers that the server owes and has not begun, so that waiting for one can time out.

use std::future::poll_fn;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::task::Poll;

use futures_util::task::AtomicWaker;

use crate::read::{Limits, Message};

/// The types of the events that tell what a server still has to send.
pub(in crate::socket) struct Protocol {
    /// The client's events that the server must answer.
    pub requests: &'static [&'static str],
    pub answers: &'static [&'static str],
    /// The event that ends every session, if there is one.
    pub last_event: Option<&'static str>,
}

pub(super) struct Owed {
    pub protocol: &'static Protocol,
    count: AtomicUsize,
    receiver: AtomicWaker,
}

impl Owed {
    pub fn new(protocol: &'static Protocol) -> Self {
        Self { protocol, count: AtomicUsize::new(0), receiver: AtomicWaker::new() }
    }

    pub fn note_sent(&self, event: &str) {
        let requests = self.protocol.requests;
        // Most of what is sent is audio, which is not worth parsing.
        let may_ask = requests.iter().any(|it| event.contains(it));
        if may_ask && requests.contains(&&*Message::of(event.as_bytes(), Limits::default()).kind) {
            self.count.fetch_add(1, SeqCst);
            self.receiver.wake();
        }
    }

    /// `is_responding` says that a response had begun before this message.
    pub fn note_received(&self, message: &Message, is_responding: bool) {
        let ends_unannounced = message.kind == "response.done" && !is_responding;
        if message.error.is_some() || self.protocol.answers.contains(&&*message.kind) || ends_unannounced {
            // Only the receiver lowers the count. The server also responds unasked, when it hears a silence.
            self.count.fetch_sub(self.count.load(SeqCst).min(1), SeqCst);
        }
    }

    /// Waits until something is owed.
    pub async fn something(&self) {
        poll_fn(|context| {
            self.receiver.register(context.waker());
            if self.count.load(SeqCst) > 0 { Poll::Ready(()) } else { Poll::Pending }
        })
        .await;
    }

    /// Says whether something was owed.
    pub fn forget(&self) -> bool {
        self.count.swap(0, SeqCst) > 0
    }
}
