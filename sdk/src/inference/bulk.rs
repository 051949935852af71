//! Embeds any number of texts.

use std::fmt;
use std::iter::Peekable;
use std::ops::Range;
use std::sync::Arc;

use futures_util::stream::{self, StreamExt};

use crate::call::{Async, Body, Call, Items, Mode, Pause, Plan, Reply, RetryPolicy, finish};
use crate::error::{Error, Result};
use crate::generated::embeddings::EmbeddingsApi;
use crate::inference::Usage;
use crate::operations::EmbeddingsCreate;
use crate::serves;
use crate::types::{EmbeddingRequest, Embeddings};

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

/// A batch that failed. The batches after it still run.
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
        let Self { call, request, batch_size, batch_bytes, concurrency } = self;
        let mut plan = call.plan;
        plan.pause = Some(Arc::new(Pause::default()));
        let mut texts = texts.into_iter().map(Into::into).peekable();
        let mut start = 0;
        let batches = std::iter::from_fn(move || {
            let batch = next_batch(&mut texts, batch_size, batch_bytes)?;
            let range = start..start + batch.len();
            start = range.end;
            Some(embed(plan.clone(), request.clone().input(batch), range))
        });
        Items::new(stream::iter(batches).buffered(concurrency))
    }
}

fn next_batch(
    texts: &mut Peekable<impl Iterator<Item = String>>,
    most_texts: usize,
    most_bytes: usize,
) -> Option<Vec<String>> {
    let mut batch = vec![texts.next()?];
    let mut bytes = batch[0].len();
    while batch.len() < most_texts
        && let Some(text) = texts.next_if(|text| bytes + text.len() <= most_bytes)
    {
        bytes += text.len();
        batch.push(text);
    }
    Some(batch)
}

async fn embed(
    mut plan: Box<Plan>,
    request: EmbeddingRequest,
    range: Range<usize>,
) -> Result<EmbeddedBatch, FailedBatch> {
    plan.body = Body::json(&request);
    let checked = finish::json::<Embeddings>(plan).await.and_then(|reply| {
        match fault(&reply, range.len(), request.dimensions) {
            Some(fault) => Err(Error::unexpected(fault).with_reply(&reply.info)),
            None => Ok(reply.value),
        }
    });
    match checked {
        Ok(reply) => Ok(EmbeddedBatch { range, usage: reply.usage(), vectors: reply.into_vectors() }),
        Err(error) => Err(FailedBatch { range, error }),
    }
}

fn fault(reply: &Embeddings, texts: usize, dimensions: Option<i64>) -> Option<String> {
    let lengths = || reply.data.iter().map(|it| it.embedding.len() as i64);
    if reply.data.len() != texts {
        return Some(format!("{} vectors came for {texts} texts", reply.data.len()));
    }
    let wanted = dimensions.or(lengths().max())?.max(1);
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
