//! The half of a session's socket that sends.

use std::fmt;
use std::marker::PhantomData;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use serde_json::json;

use super::owed::{Owed, Protocol};
use crate::call::{Async, Mode};
use crate::error::{Error, ErrorKind, Result};
use crate::model::Model;
use crate::transport::socket::Outbox;

/// Longer audio goes in several events. It is a whole number of samples, and far below what servers allow.
const AUDIO_PIECE: usize = 192_000;

/// The socket that both halves are on now, which changes on a reconnection.
#[derive(Clone)]
pub(super) struct Link {
    outbox: Arc<Mutex<Outbox>>,
    pub owed: Arc<Owed>,
}

impl Link {
    pub fn new(outbox: Outbox, protocol: &'static Protocol) -> Self {
        Self { outbox: Arc::new(Mutex::new(outbox)), owed: Arc::new(Owed::new(protocol)) }
    }

    pub fn outbox(&self) -> MutexGuard<'_, Outbox> {
        self.outbox.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Says whether it has moved, which it does not if the caller has closed the old socket meanwhile.
    pub fn move_to(&self, new: Outbox) -> bool {
        let mut outbox = self.outbox();
        let is_wanted = !outbox.is_dismissed();
        if is_wanted {
            *outbox = new;
            self.owed.forget();
        }
        is_wanted
    }
}

/// Sends events of type `S`. Its clones send on the same socket.
///
/// A method is done once its event is queued. It waits while 4 MiB are, and fails if the socket has closed.
pub struct SocketSender<S, M = Async> {
    link: Link,
    marker: PhantomData<fn(S) -> M>,
}

impl<S, M> SocketSender<S, M> {
    pub(super) fn new(link: Link) -> Self {
        Self { link, marker: PhantomData }
    }

    /// Whether events can still be sent. After an error from the receiver, it tells whether the session goes on.
    pub fn is_open(&self) -> bool {
        self.link.outbox().is_open()
    }
}

impl<S: Model, M: Mode> SocketSender<S, M> {
    /// Sends an event.
    pub fn send(&self, event: impl Into<S>) -> M::Output<'static, Result<()>> {
        self.send_json(&event.into().view())
    }

    /// Sends any JSON, such as an event that only this server has.
    pub fn send_json(&self, event: &impl Serialize) -> M::Output<'static, Result<()>> {
        self.send_all(vec![serde_json::to_string(event)])
    }

    /// Sends what is queued, and closes the socket. The receiver still gives what had come.
    pub fn close(&self) -> M::Output<'static, ()> {
        let closing = self.link.outbox().close();
        M::run(Box::pin(closing))
    }

    pub(in crate::socket) fn append(&self, kind: &str, audio: &[u8]) -> M::Output<'static, Result<()>> {
        let event =
            |piece| serde_json::to_string(&json!({ "type": kind, "audio": BASE64_STANDARD.encode(piece) }));
        self.send_all(audio.chunks(AUDIO_PIECE).map(event).collect())
    }

    fn send_all(&self, events: Vec<serde_json::Result<String>>) -> M::Output<'static, Result<()>> {
        let (outbox, owed) = (self.link.outbox().clone(), self.link.owed.clone());
        M::run_queueing(Box::pin(async move {
            for event in events {
                let event = event.map_err(|error| Error::input(format!("the event is not JSON: {error}")))?;
                let send = outbox.reserve(event.len()).await;
                if outbox.is_open() {
                    owed.note_sent(&event);
                }
                if !send(event) {
                    return Err(Error::new(
                        ErrorKind::Connect,
                        "the socket has closed; its receiver has the reason",
                    ));
                }
            }
            Ok(())
        }))
    }
}

impl<S, M> Clone for SocketSender<S, M> {
    fn clone(&self) -> Self {
        Self::new(self.link.clone())
    }
}

impl<S, M> fmt::Debug for SocketSender<S, M> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("SocketSender").field("is_open", &self.is_open()).finish_non_exhaustive()
    }
}
