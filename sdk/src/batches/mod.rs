#![doc = include_str!("../generated/batches.md")]

mod entry;
mod input;
mod output;

pub use crate::generated::batches::*;
pub use input::{BatchItem, BatchWriter};
pub use output::BatchResult;
