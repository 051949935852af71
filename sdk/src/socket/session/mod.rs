//! A socket that carries one session's events in both directions, as Realtime and Live have.

mod owed;
mod receiver;
mod sender;
mod unfinished;

use std::fmt;
use std::ops::Deref;
use std::task::{Context, Poll};

use crate::call::{Async, BoxFuture, Call, Mode, Plan, Reconnect, RetryPolicy, Upgraded, iterable};
use crate::error::Result;
use crate::model::Model;
use crate::reply::ReplyInfo;
pub(super) use owed::Protocol;
pub use receiver::SocketReceiver;
use sender::Link;
pub use sender::SocketSender;

/// A session that takes events of type `S` and gives those of type `R`.
///
/// It sends as the [`SocketSender`] that it dereferences to, and is read as a [`SocketReceiver`] is. To do both at once,
/// [`split`](Self::split) it.
#[must_use = "a socket closes when it is dropped"]
pub struct Socket<S, R, M = Async> {
    sender: SocketSender<S, M>,
    receiver: SocketReceiver<R, M>,
    info: ReplyInfo,
}

iterable!([S, R] Socket<S, R, Async>, Socket<S, R, crate::call::Blocking> => Result<R>);

impl<S, R, M> Socket<S, R, M> {
    /// The two halves, which can go to different tasks or threads. The socket stays open while either lives.
    pub fn split(self) -> (SocketSender<S, M>, SocketReceiver<R, M>) {
        (self.sender, self.receiver)
    }

    /// The headers and the rest of the reply that opened it.
    pub fn info(&self) -> &ReplyInfo {
        &self.info
    }

    fn poll_item(&mut self, context: &mut Context) -> Poll<Option<Result<R>>> {
        self.receiver.poll_item(context)
    }
}

impl<S, R, M> Deref for Socket<S, R, M> {
    type Target = SocketSender<S, M>;

    fn deref(&self) -> &Self::Target {
        &self.sender
    }
}

impl<S, R, M> fmt::Debug for Socket<S, R, M> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Socket").field("is_open", &self.is_open()).finish_non_exhaustive()
    }
}

pub(super) fn open<S: Model, R: Model, M: Mode>(
    plan: Box<Plan>,
    protocol: &'static Protocol,
) -> BoxFuture<'static, Result<Socket<S, R, M>>> {
    Box::pin(async move {
        let (upgraded, outbox, inbox) = Upgraded::open(plan).await?;
        let (link, info) = (Link::new(outbox, protocol), upgraded.info.clone());
        Ok(Socket {
            sender: SocketSender::new(link.clone()),
            receiver: SocketReceiver::new(upgraded, inbox, link),
            info,
        })
    })
}

impl<S, R, P, B, M: Mode> Call<Socket<S, R, M>, P, B, M> {
    /// Opens a new socket when this one is lost for a passing reason, trying as the policy says.
    ///
    /// The receiver does that, and then gives the error [`SessionLost`](crate::ErrorKind::SessionLost): the new session
    /// has none of the old one's settings or items. Until then, sending fails.
    pub fn reconnect(mut self, policy: RetryPolicy) -> Self {
        self.plan.attachments.insert(Reconnect(policy));
        self
    }
}
