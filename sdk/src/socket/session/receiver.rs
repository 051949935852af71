//! The half of a session's socket that reads, and reconnects.

use std::fmt;
use std::marker::PhantomData;
use std::pin::pin;
use std::task::{Context, Poll};

use bytes::Bytes;
use futures_util::future::{Either, select};
use futures_util::stream::{self, BoxStream, StreamExt};
use sync_wrapper::SyncWrapper;

use super::Link;
use super::unfinished::Unfinished;
use crate::call::{Async, Upgraded, iterable};
use crate::error::{Error, ErrorKind, Result};
use crate::model::{Model, Node};
use crate::read::Message;
use crate::transport::platform::sleep;
use crate::transport::silence;
use crate::transport::socket::{Ending, Inbox};

/// The server's events: a `Stream` when async, and an `Iterator` when blocking.
///
/// An `error` event comes as an `Err`, and the session usually goes on after it. So does a silence for the read timeout
/// during a response, or after one was asked for. A socket that ends during one gives [`Truncated`](ErrorKind::Truncated), whose
/// [`partial`](Error::partial) is a `RealtimeResponse`. A Live socket that ends before `session.closed` gives an error too.
/// Once the socket is gone it gives `None`.
#[must_use = "events are given only as they are asked for"]
pub struct SocketReceiver<R, M = Async> {
    events: SyncWrapper<BoxStream<'static, Result<R>>>,
    marker: PhantomData<fn() -> M>,
}

iterable!([R] SocketReceiver<R, Async>, SocketReceiver<R, crate::call::Blocking> => Result<R>);

impl<R: Model, M> SocketReceiver<R, M> {
    pub(super) fn new(upgraded: Upgraded, inbox: Inbox, link: Link) -> Self {
        let events =
            stream::unfold(Box::new(Session::new(upgraded, inbox, link)), |mut session| async move {
                let mut event = R::blank();
                let outcome = session.next(&mut event).await?;
                Some((outcome.map(|()| event), session))
            });
        Self { events: SyncWrapper::new(events.fuse().boxed()), marker: PhantomData }
    }
}

impl<R, M> SocketReceiver<R, M> {
    pub(super) fn poll_item(&mut self, context: &mut Context) -> Poll<Option<Result<R>>> {
        self.events.get_mut().poll_next_unpin(context)
    }
}

impl<R, M> fmt::Debug for SocketReceiver<R, M> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("SocketReceiver").finish_non_exhaustive()
    }
}

/// One socket's life, whatever the type of its events.
struct Session {
    upgraded: Upgraded,
    inbox: Inbox,
    link: Link,
    unfinished: Unfinished,
    has_had_last_event: bool,
    has_told_of_end: bool,
    has_given_up: bool,
}

impl Session {
    fn new(upgraded: Upgraded, inbox: Inbox, link: Link) -> Self {
        let unfinished = Unfinished::new(upgraded.rules().limits.reply);
        Self {
            upgraded,
            inbox,
            link,
            unfinished,
            has_had_last_event: false,
            has_told_of_end: false,
            has_given_up: false,
        }
    }

    async fn next(&mut self, event: &mut dyn Node) -> Option<Result<()>> {
        let outcome = match self.next_message().await {
            Some(Ok(bytes)) => self.read(&bytes, event),
            Some(Err(ending)) => return self.after_end(ending).await.map(Err),
            None => {
                self.link.owed.forget();
                Err(self.unfinished.abandon(silence(self.upgraded.read_timeout())))
            }
        };
        Some(outcome.map_err(|error| self.upgraded.explain(error)))
    }

    /// `None` is a timeout. Silence is no fault while the server owes nothing.
    async fn next_message(&mut self) -> Option<Result<Bytes, Ending>> {
        let (is_responding, read_timeout) = (!self.unfinished.is_empty(), self.upgraded.read_timeout());
        let owed = &self.link.owed;
        let too_late = async {
            if !is_responding {
                owed.something().await;
            }
            sleep(read_timeout).await;
        };
        match select(pin!(self.inbox.next()), pin!(too_late)).await {
            Either::Left((message, _)) => Some(message),
            Either::Right(_) => None,
        }
    }

    fn read(&mut self, bytes: &[u8], event: &mut dyn Node) -> Result<()> {
        let message = Message::of(bytes, self.upgraded.rules().limits);
        let outcome = message.read(self.upgraded.rules(), event);
        self.link.owed.note_received(&message, !self.unfinished.is_empty());
        self.unfinished.note(&message, event.view());
        self.has_had_last_event |= self.link.owed.protocol.last_event == Some(&message.kind);
        if message.kind == "response.done" {
            self.upgraded.succeeded(event.view().get("response"));
        }
        outcome.and_then(|()| self.upgraded.note_missing(event.view()))
    }

    /// What is still to be said of a socket that has ended.
    async fn after_end(&mut self, ending: Ending) -> Option<Error> {
        if self.has_given_up || self.has_had_last_event || self.link.outbox().is_dismissed() {
            return None;
        }
        // Any other end is an error by itself, with a kind that says more.
        let is_unanswered = self.link.owed.forget() && ending.is_orderly;
        if is_unanswered || !self.unfinished.is_empty() {
            let error = self.unfinished.abandon(ending.cut());
            return self.tell_of_end(error);
        }
        let cause = self.upgraded.explain(ending.error.clone());
        let Some(reopening) = self.upgraded.reopen(Some(cause.clone())).filter(|_| cause.is_retryable())
        else {
            return match (ending.is_orderly, self.link.owed.protocol.last_event) {
                (true, None) => None,
                (true, Some(_)) => self.tell_of_end(ending.cut()),
                (false, _) => self.tell_of_end(ending.error),
            };
        };
        let (upgraded, outbox, inbox) = match reopening.await {
            Ok(opened) => opened,
            Err(error) => {
                self.has_given_up = true;
                return Some(error);
            }
        };
        if !self.link.move_to(outbox) {
            return None;
        }
        *self = Self::new(upgraded, inbox, self.link.clone());
        let message =
            format!("{}; a new session is open, without the old one's settings and items", cause.message());
        Some(self.upgraded.explain(Error::new(ErrorKind::SessionLost, message)))
    }

    /// Gives the error the first time.
    fn tell_of_end(&mut self, error: Error) -> Option<Error> {
        if std::mem::replace(&mut self.has_told_of_end, true) {
            return None;
        }
        self.upgraded.failed(&error);
        Some(self.upgraded.explain(error))
    }
}
