//! A reply's body as it arrives, under the call's timeouts.

use std::future::poll_fn;
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use bytes::Bytes;
use futures_util::stream::{self, BoxStream, StreamExt, TryStreamExt};
use tokio::io::AsyncWriteExt;
use tokio::time::{Instant, Sleep, sleep_until};
use tokio_util::io::ReaderStream;
use tokio_util::task::AbortOnDropHandle;

use super::exchange::causes;
use super::plan::Options;
use crate::error::{Error, ErrorKind, Result};
use crate::read::too_large;
use crate::reply::ReplyInfo;

/// Stands for a timeout that is too long to add to an `Instant`.
const LONGEST: Duration = Duration::from_secs(10 * 365 * 86_400);
/// A server's `Content-Length` is trusted this far when memory is reserved.
const MOST_RESERVED: u64 = 64 << 20;
const READ_AHEAD: usize = 32 << 10;

#[derive(Clone, Copy)]
pub(super) struct Clock {
    read_timeout: Duration,
    timeout: Option<Duration>,
    pub deadline: Option<Instant>,
}

impl Clock {
    pub fn start(options: &Options) -> Self {
        let deadline = options.timeout.map(|timeout| Instant::now() + timeout.min(LONGEST));
        Self { read_timeout: options.read_timeout.min(LONGEST), timeout: options.timeout, deadline }
    }

    /// Whether the call has more than this long left.
    pub fn allows(&self, wait: Duration) -> bool {
        self.deadline.is_none_or(|deadline| deadline.saturating_duration_since(Instant::now()) > wait)
    }

    pub fn silence_ends(&self, began: Instant) -> Instant {
        let end = began + self.read_timeout;
        self.deadline.map_or(end, |deadline| deadline.min(end))
    }

    pub fn expired(&self) -> Error {
        let message = match self.timeout.filter(|_| !self.allows(Duration::ZERO)) {
            Some(timeout) => format!("the call took longer than its timeout of {timeout:?}"),
            None => {
                format!("the server was silent for longer than the read timeout of {:?}", self.read_timeout)
            }
        };
        Error::new(ErrorKind::Timeout, message)
    }
}

pub(crate) struct Incoming {
    pub info: ReplyInfo,
    /// The length of the body, if the server gave it and it is not compressed.
    pub length: Option<u64>,
    body: BoxStream<'static, Result<Bytes>>,
    clock: Clock,
    silent_since: Option<Instant>,
    timer: Option<Pin<Box<Sleep>>>,
}

impl Incoming {
    pub(super) fn new(reply: reqwest::Response, info: ReplyInfo, clock: Clock) -> Self {
        Self {
            info,
            length: reply.content_length(),
            body: reply.bytes_stream().map_err(broken).boxed(),
            clock,
            silent_since: None,
            timer: None,
        }
    }

    /// Moves the reading of the body to a task that stays up to [`READ_AHEAD`] bytes ahead.
    ///
    /// The connection hands over one HTTP chunk at a time, and waking the caller for each costs as much as decoding it.
    /// This way the events that have piled up come in one piece.
    pub fn read_ahead(self) -> Self {
        let mut body = self.body;
        let (mut writer, reader) = tokio::io::duplex(READ_AHEAD);
        let task = AbortOnDropHandle::new(tokio::spawn(async move {
            while let Some(chunk) = body.try_next().await? {
                writer.write_all(&chunk).await.map_err(stopped)?;
            }
            Ok(())
        }));
        let failure = stream::once(task).filter_map(|ended| {
            std::future::ready(ended.unwrap_or_else(|error| Err(stopped(error))).err().map(Err))
        });
        let body =
            ReaderStream::with_capacity(reader, READ_AHEAD / 4).map_err(stopped).chain(failure).boxed();
        Self { body, ..self }
    }

    /// Closes the connection, unless the body has been read to its end.
    pub fn close(&mut self) {
        self.body = stream::empty().boxed();
    }

    /// Makes a body that was read whole readable again.
    pub(super) fn put_back(&mut self, body: Bytes) {
        self.body = stream::iter([Ok(body)]).boxed();
    }

    pub fn poll_chunk(&mut self, context: &mut Context) -> Poll<Result<Option<Bytes>>> {
        if !self.clock.allows(Duration::ZERO) {
            return Poll::Ready(Err(self.clock.expired()));
        }
        if let Poll::Ready(chunk) = self.body.poll_next_unpin(context) {
            self.silent_since = None;
            return Poll::Ready(chunk.transpose());
        }
        // Resetting the timer for every chunk would cost more than reading it, so it is moved only when it fires.
        let end = self.clock.silence_ends(*self.silent_since.get_or_insert_with(Instant::now));
        let timer = self.timer.get_or_insert_with(|| Box::pin(sleep_until(end)));
        loop {
            ready!(timer.as_mut().poll(context));
            if timer.deadline() >= end {
                return Poll::Ready(Err(self.clock.expired()));
            }
            timer.as_mut().reset(end);
        }
    }

    pub async fn chunk(&mut self) -> Result<Option<Bytes>> {
        poll_fn(|context| self.poll_chunk(context)).await
    }

    /// The rest of the body, which must not be longer than `limit`.
    pub async fn whole(&mut self, limit: usize) -> Result<Bytes> {
        let Some(first) = self.chunk().await? else { return Ok(Bytes::new()) };
        if self.length.unwrap_or(0).max(first.len() as u64) > limit as u64 {
            return Err(too_large("reply", limit));
        }
        let Some(second) = self.chunk().await? else { return Ok(first) };
        let mut body = Vec::with_capacity(self.length.unwrap_or(0).min(MOST_RESERVED) as usize);
        body.extend_from_slice(&first);
        drop(first);
        let mut next = Some(second);
        while let Some(chunk) = next {
            if body.len() + chunk.len() > limit {
                return Err(too_large("reply", limit));
            }
            body.extend_from_slice(&chunk);
            // The connection's buffer is reused only once its last chunk is gone.
            drop(chunk);
            next = self.chunk().await?;
        }
        Ok(body.into())
    }

    /// As much of the first `limit` bytes as arrives. A failure status counts even if its body breaks off.
    pub(super) async fn start(&mut self, limit: usize) -> Vec<u8> {
        let mut body = Vec::new();
        while body.len() < limit
            && let Ok(Some(chunk)) = self.chunk().await
        {
            body.extend_from_slice(&chunk[..chunk.len().min(limit - body.len())]);
        }
        body
    }
}

fn broken(error: reqwest::Error) -> Error {
    let error = error.without_url();
    let kind = if error.is_timeout() { ErrorKind::Timeout } else { ErrorKind::Truncated };
    Error::new(kind, format!("the reply broke off: {}", causes(&error))).with_source(error)
}

fn stopped(cause: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Truncated, format!("the reply is no longer being read: {cause}"))
}
