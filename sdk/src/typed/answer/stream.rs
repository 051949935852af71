//! A structured answer as it is streamed.

use std::fmt;
use std::marker::PhantomData;
use std::ops::Deref;
use std::sync::Arc;
use std::task::{Context, Poll, ready};

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::growing::GrowingAnswer;
use super::{Format, Parsed, parsed};
use crate::call::{Async, EventStream, Mode, iterable};
use crate::error::Result;
use crate::inference::deltas::DeltaStream;
use crate::reply::ReplyInfo;
use crate::typed::Conversation;
use crate::typed::strict::StrictSchema;

/// A structured answer that grows: a `Stream` of its [partial values](crate::PartialJson) when async, and an
/// `Iterator` when blocking. [`finish`](Self::finish) gives it as a `T`.
#[must_use = "a stream is read only as it is polled"]
pub struct ParseStream<T, R: Conversation, M = Async> {
    deltas: DeltaStream<R::Event>,
    format: &'static Format,
    backend: &'static str,
    answer: Box<GrowingAnswer>,
    marker: PhantomData<fn() -> (T, M)>,
}

/// A streamed answer so far. It dereferences to its JSON.
///
/// It shares that with the stream, so it costs nothing, even if you keep the latest while the next is made. Keeping
/// an older one too costs a copy.
#[derive(Clone)]
pub struct PartialValue {
    root: Arc<Value>,
    is_wrapped: bool,
}

iterable!([T, R: Conversation] ParseStream<T, R, Async>, ParseStream<T, R, crate::call::Blocking> => Result<PartialValue>);

impl<T, R: Conversation, M: Mode> ParseStream<T, R, M> {
    pub(super) fn new(events: EventStream<R::Event>, format: &'static Format, backend: &'static str) -> Self {
        let answer = Box::new(GrowingAnswer::new(events.rules().limits));
        Self { deltas: DeltaStream::new(events), format, backend, answer, marker: PhantomData }
    }

    /// Reads the rest, and gives the whole answer as `parse` does.
    pub fn finish(self) -> M::Output<'static, Result<Parsed<T, R::Reply>>>
    where
        T: DeserializeOwned + 'static,
    {
        let Self { deltas, format, backend, .. } = self;
        M::run(Box::pin(async move { parsed::<T, R>(deltas.events.finish().await?, format, backend) }))
    }

    /// The status, headers and warnings.
    pub fn info(&self) -> &ReplyInfo {
        self.deltas.events.info()
    }

    fn poll_item(&mut self, context: &mut Context) -> Poll<Option<Result<PartialValue>>> {
        while !self.answer.is_past_limit() {
            let mut has_grown = Ok(false);
            let event = ready!(self.deltas.poll_deltas(context, &mut |delta| {
                if let Ok(before) = has_grown {
                    has_grown = self.answer.add(delta, self.format.schema.name()).map(|now| before || now);
                }
            }))?;
            let value =
                PartialValue { root: self.answer.share(), is_wrapped: self.format.schema.is_wrapped() };
            if has_grown.map_err(|error| error.with_reply(self.info()))? && !value.is_null() {
                return Poll::Ready(Some(Ok(value)));
            }
            if event.is_none() {
                break;
            }
        }
        Poll::Ready(None)
    }
}

impl Deref for PartialValue {
    type Target = Value;

    fn deref(&self) -> &Value {
        if self.is_wrapped { StrictSchema::unwrapped(&self.root) } else { &self.root }
    }
}

impl fmt::Debug for PartialValue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(&**self, f)
    }
}

impl fmt::Display for PartialValue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&**self, f)
    }
}

impl<T, R: Conversation, M> fmt::Debug for ParseStream<T, R, M> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("ParseStream").field("type", &self.format.schema.name()).finish_non_exhaustive()
    }
}
