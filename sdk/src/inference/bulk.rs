//! Embeds any number of texts.

use std::fmt;
use std::ops::Range;
use std::pin::Pin;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use futures_util::stream::{self, Peekable, Stream, StreamExt};
use http::StatusCode;
use tracing::Instrument;
use tracing::instrument::WithSubscriber;

use super::pause::Pause;
use crate::call::{Async, BoxFuture, Call, Items, Mode, Plan, Reply, RetryPolicy, finish};
use crate::error::{Error, ErrorKind, Result};
use crate::generated::embeddings::EmbeddingsApi;
use crate::operations::EmbeddingsCreate;
use crate::prepare::Body;
use crate::reply::Usage;
use crate::serves;
use crate::transport::platform::timeout;
use crate::types::{EmbeddingRequest, Embeddings};

/// A batch goes without being full once its stream has had no text for this long.
const LONGEST_GAP: Duration = Duration::from_millis(100);

/// After an error of one of these kinds, no other batch could succeed.
const FATAL: [ErrorKind; 6] = [
    ErrorKind::Authentication,
    ErrorKind::Quota,
    ErrorKind::ModelNotFound,
    ErrorKind::EndpointNotFound,
    ErrorKind::Unsupported,
    ErrorKind::Config,
];

type Outcome = Result<EmbeddedBatch, FailedBatch>;

type EmbeddingsCall<B, M> = Call<Reply<Embeddings>, EmbeddingsCreate, B, M>;

impl<B, M: Mode> EmbeddingsApi<B, M> {
    /// Sets up the embedding of many texts with this model. [`BulkEmbeddings::run`] takes the texts.
    pub fn bulk(&self, model: impl Into<String>) -> BulkEmbeddings<B, M>
    where
        B: serves::EmbeddingsCreate,
    {
        let request = EmbeddingRequest::new(model, "");
        BulkEmbeddings {
            call: self.create(&request),
            request,
            batch_size: 96,
            batch_bytes: 200_000,
            concurrency: 4,
        }
    }
}

/// Embeds an iterator of any length in batches. Memory depends on the batch size and the concurrency, not on the length.
#[must_use = "nothing is embedded until `run` is called"]
pub struct BulkEmbeddings<B, M = Async> {
    call: EmbeddingsCall<B, M>,
    request: EmbeddingRequest,
    batch_size: usize,
    batch_bytes: usize,
    concurrency: usize,
}

/// The vectors of one batch.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct EmbeddedBatch {
    /// The positions of its texts among the inputs.
    pub range: Range<usize>,
    /// One vector for each of them, in order.
    pub vectors: Vec<Vec<f32>>,
    /// The batch's token counts.
    pub usage: Usage,
}

/// A batch that failed. The batches after it still run, unless none could succeed, as with a wrong key: then the
/// remaining texts fail with the same error, unsent.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FailedBatch {
    /// The positions of its texts among the inputs.
    pub range: Range<usize>,
    /// Why it failed.
    pub error: Error,
}

impl<B, M: Mode> BulkEmbeddings<B, M> {
    /// Asks for vectors of this length. A batch whose vectors have another fails.
    pub fn dimensions(self, dimensions: u32) -> Self {
        Self { request: self.request.dimensions(dimensions), ..self }
    }

    /// The most texts in a batch. The default is 96.
    pub fn batch_size(self, texts: usize) -> Self {
        Self { batch_size: texts.max(1), ..self }
    }

    /// The most bytes of text in a batch. A longer text goes alone. The default is 200,000.
    pub fn batch_bytes(self, bytes: usize) -> Self {
        Self { batch_bytes: bytes, ..self }
    }

    /// The most batches in flight. The default is 4.
    pub fn concurrency(self, batches: usize) -> Self {
        Self { concurrency: batches.max(1), ..self }
    }

    /// When a batch is tried again. A rate limit on one batch holds back all of them.
    pub fn retry(self, policy: RetryPolicy) -> Self {
        self.configure(|call| call.retry(policy))
    }

    /// Sets options, such as headers or extras, for every batch's call.
    pub fn configure(self, change: impl FnOnce(EmbeddingsCall<B, M>) -> EmbeddingsCall<B, M>) -> Self {
        Self { call: change(self.call), ..self }
    }

    /// The batches, in the order of the texts. They are embedded as they are asked for.
    pub fn run<'a>(
        self,
        texts: impl IntoIterator<Item: Into<String> + 'a, IntoIter: Send + 'a>,
    ) -> Items<'a, EmbeddedBatch, M, FailedBatch> {
        self.run_stream(stream::iter(texts))
    }

    /// The same for texts that come over time. A batch goes when it is full, or when no text has come for a moment.
    pub fn run_stream<'a>(
        self,
        texts: impl Stream<Item: Into<String> + 'a> + Send + 'a,
    ) -> Items<'a, EmbeddedBatch, M, FailedBatch> {
        let Self { call, request, batch_size, batch_bytes, concurrency } = self;
        let mut plan = call.plan;
        plan.interceptors.push(Arc::new(Pause::default()));
        let run = Arc::new(Run { plan, request, batch_size, batch_bytes, fatal: OnceLock::new() });
        let texts = Box::pin(texts.map(Into::<String>::into).peekable());
        let started = stream::unfold((run, texts, 0), |(run, mut texts, start)| async move {
            let (outcomes, end) = run.start_next::<M>(texts.as_mut(), start).await?;
            Some((outcomes, (run, texts, end)))
        });
        Items::new(started.buffered(concurrency).flat_map(stream::iter))
    }
}

/// What the batches of one run share.
struct Run {
    plan: Box<Plan>,
    request: EmbeddingRequest,
    batch_size: usize,
    batch_bytes: usize,
    fatal: OnceLock<Error>,
}

type Texts<'a, S> = Pin<&'a mut Peekable<S>>;

impl Run {
    /// Starts the next batch, and gives the position after it.
    ///
    /// It runs by itself, or its timeouts would count the time that the caller spends on earlier batches.
    async fn start_next<M: Mode>(
        self: &Arc<Self>,
        mut texts: Texts<'_, impl Stream<Item = String>>,
        start: usize,
    ) -> Option<(BoxFuture<'static, Vec<Outcome>>, usize)> {
        let batch = self.next_batch(texts.as_mut()).await?;
        let mut range = start..start + batch.len();
        if let Some(error) = self.fatal.get().cloned() {
            // One failure can stand for all the rest, if they have an end.
            if texts.size_hint().1.is_some() {
                range.end += texts.count().await;
            }
            return Some((
                Box::pin(std::future::ready(vec![Err(FailedBatch { range: range.clone(), error })])),
                range.end,
            ));
        }
        let work = self.clone().embed_or_divide(batch, start).in_current_span().with_current_subscriber();
        let (task, end) = (M::spawn(Box::pin(work)), range.end);
        let stopped = |cause| {
            let error = Error::new(ErrorKind::Truncated, format!("the batch was stopped: {cause}"));
            vec![Err(FailedBatch { range, error })]
        };
        Some((Box::pin(async move { task.await.unwrap_or_else(stopped) }), end))
    }

    async fn next_batch(&self, mut texts: Texts<'_, impl Stream<Item = String>>) -> Option<Vec<String>> {
        let mut batch = vec![texts.next().await?];
        let mut bytes = batch[0].len();
        while batch.len() < self.batch_size {
            let fitting = texts.as_mut().next_if(|text| bytes + text.len() <= self.batch_bytes);
            let Ok(Some(text)) = timeout(LONGEST_GAP, fitting).await else { break };
            bytes += text.len();
            batch.push(text);
        }
        Some(batch)
    }

    /// A batch that is too long for the model is halved, until only the texts at fault fail.
    async fn embed_or_divide(self: Arc<Self>, texts: Vec<String>, start: usize) -> Vec<Outcome> {
        let mut outcomes = Vec::new();
        let mut waiting = vec![(start, &texts[..])];
        while let Some((start, texts)) = waiting.pop() {
            let range = start..start + texts.len();
            match self.embed(texts).await {
                Ok(reply) => outcomes.push(Ok(EmbeddedBatch {
                    range,
                    usage: reply.usage(),
                    vectors: reply.into_vectors(),
                })),
                Err(error) if is_too_long(&error) && texts.len() > 1 => {
                    let (first, second) = texts.split_at(texts.len() / 2);
                    waiting.extend([(start + first.len(), second), (start, first)]);
                }
                Err(error) => {
                    if FATAL.contains(&error.kind()) {
                        self.fatal.get_or_init(|| error.clone());
                    }
                    outcomes.push(Err(FailedBatch { range, error }));
                }
            }
        }
        outcomes
    }

    async fn embed(&self, texts: &[String]) -> Result<Embeddings> {
        let body = Body::json(&self.request.clone().input(texts));
        let reply = finish::json::<Embeddings>(self.plan.with_body(body)).await?;
        match odd_length(&reply, self.request.dimensions) {
            Some(fault) => Err(Error::unexpected(fault).with_reply(&reply.info)),
            None => Ok(reply.value),
        }
    }
}

fn is_too_long(error: &Error) -> bool {
    error.kind() == ErrorKind::ContextLength || error.status() == Some(StatusCode::PAYLOAD_TOO_LARGE)
}

fn odd_length(reply: &Embeddings, dimensions: Option<i64>) -> Option<String> {
    let lengths = || reply.data.iter().map(|it| it.embedding.len() as i64);
    let wanted = dimensions.or(lengths().max())?;
    lengths()
        .find(|length| *length != wanted)
        .map(|length| format!("a vector has {length} dimensions, not {wanted}"))
}

impl fmt::Display for FailedBatch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "inputs {:?}: {}", self.range, self.error)
    }
}

impl std::error::Error for FailedBatch {}

impl From<FailedBatch> for Error {
    fn from(failed: FailedBatch) -> Self {
        failed.error
    }
}

impl<B, M> fmt::Debug for BulkEmbeddings<B, M> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("BulkEmbeddings").field("model", &self.request.model).finish_non_exhaustive()
    }
}
