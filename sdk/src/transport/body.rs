//! The body of a request or a response.

use std::fmt;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use bytes::{Buf, Bytes};
use futures_core::Stream;
use futures_util::stream::{self, BoxStream, StreamExt, TryStreamExt};
use http_body::{Frame, SizeHint};
use sync_wrapper::SyncWrapper;

use crate::error::BoxError;

/// The most of a watched body that is given out at once.
const PIECE: usize = 64 << 10;

type Watcher = Box<dyn Fn() + Send + Sync>;

/// Bytes in memory, or a stream of them. It is a `futures::Stream` and an `http_body::Body`.
pub struct Body {
    content: Content,
    /// The bytes still to come, if that is known.
    remaining: Option<u64>,
    watcher: Option<Watcher>,
}

enum Content {
    Bytes(Bytes),
    Stream(SyncWrapper<BoxStream<'static, Result<Bytes, BoxError>>>),
}

impl Body {
    /// A body whose chunks come over time.
    pub fn from_stream<T, E>(chunks: impl Stream<Item = Result<T, E>> + Send + 'static) -> Self
    where
        T: Into<Bytes>,
        E: Into<BoxError>,
    {
        let chunks = chunks.map(|chunk| chunk.map(Into::into).map_err(Into::into));
        Self {
            content: Content::Stream(SyncWrapper::new(chunks.fuse().boxed())),
            remaining: None,
            watcher: None,
        }
    }

    /// The body of another HTTP library, such as hyper's or axum's. Trailers are dropped.
    pub fn from_http(body: impl http_body::Body<Error: Into<BoxError>> + Send + 'static) -> Self {
        let length = body.size_hint().exact();
        let mut body = Box::pin(body);
        let chunks = stream::poll_fn(move |context| {
            loop {
                match ready!(body.as_mut().poll_frame(context)).map(|frame| frame.map(Frame::into_data)) {
                    Some(Ok(Ok(mut data))) => {
                        return Poll::Ready(Some(Ok(data.copy_to_bytes(data.remaining()))));
                    }
                    Some(Ok(Err(_trailers))) => {}
                    Some(Err(error)) => return Poll::Ready(Some(Err::<_, BoxError>(error.into()))),
                    None => return Poll::Ready(None),
                }
            }
        });
        Self::from_stream(chunks).with_length(length)
    }

    /// The content, if it is in memory. Every request's is, except a form.
    pub fn as_bytes(&self) -> Option<&Bytes> {
        match &self.content {
            Content::Bytes(bytes) => Some(bytes),
            Content::Stream(_) => None,
        }
    }

    /// How many bytes are left, if that is known.
    pub fn length(&self) -> Option<u64> {
        self.remaining
    }

    /// Reads the rest into memory, with no limit.
    pub async fn into_bytes(mut self) -> Result<Bytes, BoxError> {
        if let Content::Bytes(bytes) = self.content {
            return Ok(bytes);
        }
        let mut whole = Vec::new();
        while let Some(chunk) = self.try_next().await? {
            whole.extend_from_slice(&chunk);
        }
        Ok(whole.into())
    }

    pub(crate) fn with_length(self, length: Option<u64>) -> Self {
        Self { remaining: length, ..self }
    }

    /// Whether it is too long, or too slow, to be handed to the network in one step.
    pub(crate) fn is_gradual(&self) -> bool {
        self.as_bytes().is_none_or(|bytes| bytes.len() > PIECE)
    }

    /// Calls `on_move` whenever a piece is taken.
    pub(crate) fn watched(self, on_move: impl Fn() + Send + Sync + 'static) -> Self {
        Self { watcher: Some(Box::new(on_move)), ..self }
    }
}

impl Stream for Body {
    type Item = Result<Bytes, BoxError>;

    fn poll_next(self: Pin<&mut Self>, context: &mut Context) -> Poll<Option<Self::Item>> {
        let Self { content, remaining, watcher } = self.get_mut();
        let chunk = match content {
            Content::Bytes(bytes) if bytes.is_empty() => None,
            Content::Bytes(bytes) if watcher.is_some() => Some(Ok(bytes.split_to(bytes.len().min(PIECE)))),
            Content::Bytes(bytes) => Some(Ok(std::mem::take(bytes))),
            Content::Stream(chunks) => ready!(chunks.get_mut().poll_next_unpin(context)),
        };
        if let Some(Ok(chunk)) = &chunk {
            *remaining = remaining.map(|bytes| bytes.saturating_sub(chunk.len() as u64));
            watcher.iter().for_each(|on_move| on_move());
        }
        Poll::Ready(chunk)
    }
}

impl http_body::Body for Body {
    type Data = Bytes;
    type Error = BoxError;

    fn poll_frame(
        self: Pin<&mut Self>,
        context: &mut Context,
    ) -> Poll<Option<Result<Frame<Bytes>, BoxError>>> {
        self.poll_next(context).map_ok(Frame::data)
    }

    fn is_end_stream(&self) -> bool {
        self.as_bytes().is_some_and(Bytes::is_empty)
    }

    fn size_hint(&self) -> SizeHint {
        self.remaining.map_or_else(SizeHint::new, SizeHint::with_exact)
    }
}

/// An empty body.
impl Default for Body {
    fn default() -> Self {
        Bytes::new().into()
    }
}

macro_rules! in_memory {
    ($($content:ty),*) => {$(
        impl From<$content> for Body {
            fn from(content: $content) -> Self {
                let bytes: Bytes = content.into();
                Self { remaining: Some(bytes.len() as u64), content: Content::Bytes(bytes), watcher: None }
            }
        }
    )*};
}

in_memory!(Bytes, Vec<u8>, String, &'static str);

/// The content is left out, as it can hold a prompt.
impl fmt::Debug for Body {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Body").field("length", &self.remaining).finish_non_exhaustive()
    }
}
