//! Sends a request's body, and follows it from the caller's own task.
//!
//! A transport reads a body wherever it likes: for blocking clients, on the one thread that they all share. So the
//! body only posts what happens, and the caller's hook runs where the caller waits.

use std::future::poll_fn;
use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::task::Poll;

use futures_channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use futures_util::stream::{self, StreamExt, TryStreamExt};

use super::clock::Clock;
use crate::error::{Error, ErrorKind, Result};
use crate::model::Chunks;
use crate::prepare::{Form, Payload, Piece};
use crate::transport::Body;
use crate::transport::platform::{Instant, open_upload, sleep_until};

pub(super) type ProgressHook = Arc<dyn Fn(Progress) + Send + Sync>;

/// How far an upload or download has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The bytes so far. A retry starts again from zero.
    pub done: u64,
    /// The bytes in all, if that is known.
    pub total: Option<u64>,
}

/// The driver's end of a body that is being sent.
pub(super) struct Upload {
    /// A body that goes in one step has none.
    news: Option<UnboundedReceiver<News>>,
    files: Progress,
}

enum News {
    Moved,
    ReadFromFile(usize),
    FileFailed(Error),
}

impl Upload {
    /// Opens the payload for one attempt.
    pub async fn open(payload: &Payload) -> Result<(Body, Self)> {
        let mut upload = Self { news: None, files: Progress { done: 0, total: Some(0) } };
        let body = match payload {
            Payload::None => Body::default(),
            Payload::Bytes(bytes) => Body::from(bytes.clone()),
            Payload::Form(form) => return Box::pin(upload.open_form(form)).await,
        };
        if !body.is_gradual() {
            return Ok((body, upload));
        }
        let post = upload.listen();
        Ok((watched(body, post), upload))
    }

    async fn open_form(mut self, form: &Form) -> Result<(Body, Self)> {
        let post = self.listen();
        let mut pieces = Vec::new();
        let mut text_length = 0;
        for piece in &form.pieces {
            pieces.push(match piece {
                Piece::Bytes(bytes) => {
                    text_length += bytes.len() as u64;
                    stream::iter([Ok(bytes.clone())]).boxed()
                }
                Piece::File(file) => {
                    let (chunks, length) = open_upload(file).await?;
                    self.files.total = self.files.total.zip(length).map(|(before, added)| before + added);
                    reported(chunks, file.name().to_owned(), post.clone())
                }
            });
        }
        let length = self.files.total.map(|files| files + text_length);
        let body = Body::from_stream(stream::iter(pieces).flatten()).with_length(length);
        Ok((watched(body, post), self))
    }

    fn listen(&mut self) -> UnboundedSender<News> {
        let (post, news) = unbounded();
        self.news = Some(news);
        post
    }

    /// Waits for the reply's headers. A body that is moving does not count as silence.
    pub async fn until_reply<T>(
        mut self,
        sending: impl Future<Output = T>,
        clock: Clock,
        progress: Option<&ProgressHook>,
    ) -> Result<T> {
        let mut sending = pin!(sending);
        let mut silence = pin!(sleep_until(clock.silence_ends(Instant::now())));
        poll_fn(|context| {
            // The news is read second, so that none is missed when the reply is there.
            let reply = sending.as_mut().poll(context);
            while let Some(Poll::Ready(Some(news))) = self.news.as_mut().map(|it| it.poll_next_unpin(context))
            {
                match news {
                    News::Moved => silence.as_mut().reset(clock.silence_ends(Instant::now())),
                    News::ReadFromFile(bytes) => {
                        self.files.done += bytes as u64;
                        progress.iter().for_each(|report| report(self.files));
                    }
                    News::FileFailed(error) => return Poll::Ready(Err(error)),
                }
            }
            match reply {
                Poll::Ready(reply) => Poll::Ready(Ok(reply)),
                Poll::Pending => silence.as_mut().poll(context).map(|()| Err(clock.expired())),
            }
        })
        .await
    }
}

// Posting fails once the reply has come, when nobody needs the news.

fn watched(body: Body, post: UnboundedSender<News>) -> Body {
    body.watched(move || drop(post.unbounded_send(News::Moved)))
}

fn reported(chunks: Chunks, name: String, post: UnboundedSender<News>) -> Chunks {
    let post_failure = post.clone();
    let failed = move |cause: io::Error| {
        let message = format!("cannot read `{name}`: {cause}");
        let error = Error::new(ErrorKind::Io, &message).with_source(cause);
        let _ = post_failure.unbounded_send(News::FileFailed(error));
        io::Error::other(message)
    };
    chunks
        .map_err(failed)
        .inspect_ok(move |it| drop(post.unbounded_send(News::ReadFromFile(it.len()))))
        .boxed()
}
