//! A reply that is a file.

mod sign_in;

use std::fmt;
use std::marker::PhantomData;
use std::task::{Context, Poll, ready};

use bytes::Bytes;

use super::{Async, Exchange, Incoming, Mode, Progress, iterable, reply_accessors};
use crate::error::{Error, Result};
use crate::reply::ReplyInfo;

/// A binary reply whose headers have come. Read it whole, save it, or take it a chunk at a time.
#[must_use = "a download is read only as it is polled"]
pub struct Download<M = Async> {
    exchange: Exchange,
    incoming: Incoming,
    pub(super) done: u64,
    ended: bool,
    /// Kept so that what is left of a broken download cannot pass for the rest of it.
    failure: Option<Error>,
    marker: PhantomData<fn() -> M>,
}

iterable!([] Download<Async>, Download<crate::call::Blocking> => Result<Bytes>);

impl<M: Mode> Download<M> {
    pub(crate) fn new(exchange: Exchange, incoming: Incoming) -> Self {
        Self { exchange, incoming, done: 0, ended: false, failure: None, marker: PhantomData }
    }

    /// Its length in bytes, if the server said.
    pub fn length(&self) -> Option<u64> {
        self.incoming.length
    }

    /// Reads the rest into memory, up to [`Limits::reply`](crate::Limits::reply).
    pub fn bytes(self) -> M::Output<'static, Result<Bytes>> {
        M::run(Box::pin(async move { self.read_all().await.map(Bytes::from) }))
    }

    /// Reads the rest as UTF-8 text.
    pub fn text(self) -> M::Output<'static, Result<String>> {
        let not_text = |error| Error::unexpected(format!("the reply is not UTF-8 text: {error}"));
        M::run(Box::pin(async move { String::from_utf8(self.read_all().await?).map_err(not_text) }))
    }

    /// The status, headers and the rest, as one value.
    pub fn info(&self) -> &ReplyInfo {
        &self.incoming.info
    }

    reply_accessors!();

    fn poll_item(&mut self, context: &mut Context) -> Poll<Option<Result<Bytes>>> {
        if self.ended {
            return Poll::Ready(None);
        }
        let chunk = ready!(self.incoming.poll_chunk(context))
            .map_err(|it| self.exchange.explain(it, Some(self.info())));
        match &chunk {
            Ok(Some(bytes)) => {
                self.done += bytes.len() as u64;
                self.exchange
                    .download_progress()
                    .iter()
                    .for_each(|report| report(Progress { done: self.done, total: self.length() }));
            }
            ending => {
                (self.ended, self.failure) = (true, ending.clone().err());
                self.incoming.close();
                self.failure.iter().for_each(|error| self.exchange.trace.failed(error, self.attempts()));
            }
        }
        Poll::Ready(chunk.transpose())
    }

    pub(crate) async fn chunk(&mut self) -> Result<Option<Bytes>> {
        self.failure.clone().map_or(Ok(()), Err)?;
        std::future::poll_fn(|context| self.poll_item(context)).await.transpose()
    }

    async fn read_all(mut self) -> Result<Vec<u8>> {
        let (mut body, limit) = (Vec::new(), self.exchange.rules.limits.reply);
        while let Some(chunk) = self.chunk().await? {
            if body.len() + chunk.len() > limit {
                return Err(self.exchange.explain(crate::read::too_large("reply", limit), Some(self.info())));
            }
            body.extend_from_slice(&chunk);
        }
        Ok(body)
    }
}

impl<M> fmt::Debug for Download<M> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Download")
            .field("length", &self.incoming.length)
            .field("info", &self.incoming.info)
            .finish()
    }
}
