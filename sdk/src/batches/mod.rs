//! Batches: their operations, an input file from typed requests, and its output as typed replies.

mod input;
mod output;

pub use crate::generated::batches::*;
pub use input::{BatchItem, BatchWriter};
pub use output::BatchResult;
