//! A streamed reply, read as deltas.

use std::task::{Context, Poll, ready};

use futures_util::StreamExt;

use super::{DeltaReader, HasDeltas, Sink};
use crate::call::EventStream;
use crate::error::Result;

pub struct DeltaStream<E: HasDeltas> {
    pub events: EventStream<E>,
    /// Absent once the stream is over.
    reader: Option<Box<dyn DeltaReader<E>>>,
}

impl<E: HasDeltas> DeltaStream<E> {
    pub fn new(events: EventStream<E>) -> Self {
        Self { reader: Some(E::reader(events.rules().setting.choices)), events }
    }

    /// Gives the deltas of the next event, and then the event. At the end it gives those that were held back, and `None`.
    pub fn poll_deltas(&mut self, context: &mut Context, sink: Sink) -> Poll<Result<Option<E>>> {
        let next = ready!(self.events.poll_next_unpin(context)).transpose();
        match (&next, self.reader.take()) {
            (Ok(Some(event)), Some(reader)) => self.reader.insert(reader).read(event, sink),
            (Ok(None), Some(reader)) => reader.end(sink),
            _ => {}
        }
        Poll::Ready(next)
    }
}
