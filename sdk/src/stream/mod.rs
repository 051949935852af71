//! Streamed replies: bytes become frames, and a fold turns frames into events and, in the end, the whole reply.

mod frame;
mod frames;
mod lines;
mod source;
#[allow(missing_docs, reason = "only generated code uses it")]
mod until_end;

use std::fmt;
use std::marker::PhantomData;
use std::task::{Context, Poll, ready};

use crate::call::Exchange;
use crate::decode::Decoder;
use crate::error::Partial;
use crate::mode::iterable;
use crate::model::Model;
use crate::reply::reply_accessors;
use crate::{Async, Mode, Reply, ReplyInfo, Result};
pub use frame::Frame;
pub(crate) use frames::is_framed;
#[cfg(feature = "batches")]
pub(crate) use lines::Lines;
pub(crate) use source::{Source, fold_all};
pub use until_end::UntilEnd;

/// An event of a streamed reply.
pub trait Event: Model {
    /// What the stream adds up to: the plain call's reply or, where events do not add up, the last one.
    type Whole: Model;

    #[doc(hidden)]
    fn fold(setting: Setting) -> Box<dyn Yields<Self>>;

    /// Reads a reply that is not a stream.
    #[doc(hidden)]
    fn read_whole(setting: &Setting, text: &str) -> Result<Self::Whole> {
        let mut whole = Self::Whole::blank();
        setting.decoder.reply(&mut whole, text).map(|()| whole)
    }
}

/// What a fold needs to know about its call.
#[derive(Clone, Copy)]
pub struct Setting {
    pub(crate) decoder: Decoder,
    /// How many choices were asked for.
    pub(crate) choices: usize,
    /// The types of the events that end the stream.
    pub(crate) ends: &'static [&'static str],
}

impl Setting {
    #[cfg(feature = "batches")]
    pub(crate) const DETACHED: Self = Self { decoder: Decoder::DETACHED, choices: 1, ends: &[] };

    pub(crate) fn of(exchange: &Exchange) -> Self {
        Self {
            decoder: exchange.decoder(),
            choices: exchange.request.choices,
            ends: exchange.operation().stream_ends,
        }
    }
}

/// What a frame meant.
#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    /// It is no part of the answer.
    Skipped,
    /// There is an event to take.
    Event,
    /// There is an event to take, and it is the last.
    Last,
}

/// The rules of one kind of stream, and what has come so far.
pub trait Fold: Send {
    fn absorb(&mut self, frame: &Frame) -> Result<Step>;
    /// Takes a plain reply in place of a stream.
    fn absorb_whole(&mut self, text: &str) -> Result<()>;
    /// Fails unless the stream may end here. `marked` says that `[DONE]` came.
    fn end(&self, marked: bool) -> Result<()>;
    /// Forgets everything, for another attempt.
    fn reset(&mut self);
    /// A copy of the whole so far, if anything has come.
    fn partial(&self) -> Option<Partial>;
}

#[allow(missing_docs, reason = "only generated code uses it")]
pub trait Yields<E: Event>: Fold {
    fn take(&mut self) -> Option<E>;
    fn into_whole(self: Box<Self>) -> E::Whole;
}

type Take<E, T> = fn(&mut dyn Yields<E>, &Source) -> Option<Result<T>>;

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

iterable!([E: Event, T] EventStream<E, Async, T>, EventStream<E, crate::Blocking, T> => Result<T>);

impl<E: Event, M: Mode, T> EventStream<E, M, T> {
    pub(crate) fn new(source: Box<Source>, take: Take<E, T>) -> Self {
        Self { fold: E::fold(source.setting()), source, take, marker: PhantomData }
    }

    /// Reads the rest, and gives the whole reply, including the events that were already taken.
    pub fn finish(self) -> M::Output<'static, Result<Reply<E::Whole>>> {
        let Self { mut source, mut fold, .. } = self;
        M::run(Box::pin(async move {
            while std::future::poll_fn(|context| source.poll_event(context, &mut *fold)).await? {
                while fold.take().is_some() {}
            }
            source.into_info().map(|info| Reply { value: fold.into_whole(), info })
        }))
    }

    /// The status, headers and the rest, as one value.
    pub fn info(&self) -> &ReplyInfo {
        self.source.info()
    }

    reply_accessors!();

    fn poll_item(&mut self, context: &mut Context) -> Poll<Option<Result<T>>> {
        loop {
            if let Some(item) = (self.take)(&mut *self.fold, &self.source) {
                return Poll::Ready(Some(item));
            }
            if !ready!(self.source.poll_event(context, &mut *self.fold))? {
                return Poll::Ready(None);
            }
        }
    }
}

impl<E: Event, M, T> fmt::Debug for EventStream<E, M, T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("EventStream").field("info", self.source.info()).finish_non_exhaustive()
    }
}
