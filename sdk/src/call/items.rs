//! A sequence of results that arrive over time.

use std::fmt;
use std::marker::PhantomData;
use std::task::{Context, Poll};

use futures_util::stream::{BoxStream, Stream, StreamExt, TryStreamExt};

use super::{Async, Mode, iterable};
use crate::error::{Error, Result};

/// Results that are fetched as they are asked for: a `Stream` when async, and an `Iterator` when blocking.
#[must_use = "nothing is fetched until the items are asked for"]
pub struct Items<'a, T, M = Async, E = Error> {
    stream: BoxStream<'a, Result<T, E>>,
    marker: PhantomData<fn() -> M>,
}

iterable!([T, E] Items<'_, T, Async, E>, Items<'_, T, crate::call::Blocking, E> => Result<T, E>);

impl<'a, T, M: Mode, E> Items<'a, T, M, E> {
    pub(crate) fn new(stream: impl Stream<Item = Result<T, E>> + Send + 'a) -> Self {
        Self { stream: stream.fuse().boxed(), marker: PhantomData }
    }

    /// Fetches every item, stopping at the first error.
    pub fn into_vec(self) -> M::Output<'a, Result<Vec<T>, E>>
    where
        T: Send + 'a,
        E: 'a,
    {
        M::run(Box::pin(self.stream.try_collect()))
    }

    fn poll_item(&mut self, context: &mut Context) -> Poll<Option<Result<T, E>>> {
        self.stream.poll_next_unpin(context)
    }
}

impl<T, M, E> fmt::Debug for Items<'_, T, M, E> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Items").finish_non_exhaustive()
    }
}
