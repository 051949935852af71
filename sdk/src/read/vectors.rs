//! Checks that a reply has one vector for each input.

use std::any::Any;

use crate::error::{Error, Result};
use crate::types::Embeddings;

/// Fails if the reply is `Embeddings` without one vector for each input. Where the inputs are not known, no index may
/// be left out.
pub fn check(reply: &dyn Any, inputs: Option<usize>) -> Result<()> {
    let Some(reply) = reply.downcast_ref::<Embeddings>() else { return Ok(()) };
    let count = reply.data.len();
    if let Some(inputs) = inputs.filter(|it| *it != count) {
        return Err(Error::unexpected(format!("{count} vectors came for {inputs} inputs")));
    }
    let mut is_served = vec![false; count];
    for (index, entry) in reply.indexes().zip(&reply.data) {
        if let Some(served) = usize::try_from(index).ok().and_then(|it| is_served.get_mut(it)) {
            *served = !entry.embedding.is_empty();
        }
    }
    match is_served.iter().position(|it| !it) {
        Some(index) => Err(Error::unexpected(format!("no vector came for input {index}"))),
        None => Ok(()),
    }
}

impl Embeddings {
    /// The input that each entry belongs to. Its position stands in where a server gives no index.
    pub(crate) fn indexes(&self) -> impl Iterator<Item = i64> {
        self.data.iter().zip(0..).map(|(entry, position)| entry.index.unwrap_or(position))
    }
}
