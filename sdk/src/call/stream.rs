//! A streamed reply, as its caller holds it.

use std::fmt;
use std::marker::PhantomData;
use std::task::{Context, Poll, ready};

use super::{Async, Mode, Reply, Source, iterable, reply_accessors};
use crate::error::{Error, Result};
use crate::read::{Event, ReplyRules, Yields};
use crate::reply::ReplyInfo;

type Take<E, T> = fn(&mut dyn Yields<E>, &mut Source) -> Option<Result<T>>;

/// A streamed reply: a `Stream` of events when async, and an `Iterator` when blocking.
///
/// It ends with `None` only if the reply was complete; otherwise its last item is an error, whose
/// [`partial`](crate::Error::partial) has what came before. It reads at most 32 KiB ahead of its caller, and dropping
/// it closes the connection.
#[must_use = "a stream is read only as it is polled"]
pub struct EventStream<E: Event, M = Async, T = E> {
    source: Box<Source>,
    fold: Box<dyn Yields<E>>,
    take: Take<E, T>,
    marker: PhantomData<fn() -> M>,
}

iterable!([E: Event, T] EventStream<E, Async, T>, EventStream<E, crate::call::Blocking, T> => Result<T>);

impl<E: Event, M: Mode, T> EventStream<E, M, T> {
    pub(crate) fn new(source: Box<Source>, take: Take<E, T>) -> Self {
        Self { fold: E::fold(source.rules().setting), source, take, marker: PhantomData }
    }

    /// Reads the rest, and gives the whole reply, including the events that were already taken.
    pub fn finish(self) -> M::Output<'static, Result<Reply<E::Whole>>> {
        let Self { mut source, mut fold, .. } = self;
        M::run(Box::pin(async move {
            while std::future::poll_fn(|context| source.poll_event(context, &mut *fold)).await? {
                while let Some(event) = fold.take() {
                    source.note_missing(event.view())?;
                }
            }
            source.into_info().map(|info| Reply { value: fold.into_whole(), info })
        }))
    }

    /// What has been read until now, as [`finish`](Self::finish) would give it, or `None` before the first event.
    ///
    /// It copies the whole reply, so call it when you stop, not at each event.
    pub fn so_far(&self) -> Option<E::Whole> {
        self.fold.partial()?.into_inner()
    }

    /// The status, headers and the rest, as one value.
    pub fn info(&self) -> &ReplyInfo {
        self.source.info()
    }

    reply_accessors!();

    pub(crate) fn rules(&self) -> &ReplyRules {
        self.source.rules()
    }

    /// For a stream of what happens from now on, where another attempt would miss events.
    pub(crate) fn stop_retrying(&mut self) {
        self.source.stop_retrying();
    }

    /// Adds this call to an error about an event.
    pub(crate) fn explain(&self, error: Error) -> Error {
        self.source.explain(error)
    }

    pub(crate) fn poll_item(&mut self, context: &mut Context) -> Poll<Option<Result<T>>> {
        while self.fold.peek().is_none() {
            if !ready!(self.source.poll_event(context, &mut *self.fold))? {
                return Poll::Ready(None);
            }
        }
        Poll::Ready((self.take)(&mut *self.fold, &mut self.source))
    }
}

impl<E: Event, M, T> fmt::Debug for EventStream<E, M, T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("EventStream").field("info", self.source.info()).finish_non_exhaustive()
    }
}
