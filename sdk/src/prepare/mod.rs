//! Turns a call into the request that one backend takes. Nothing here does I/O.

mod field_path;
mod rewrite;

pub(crate) use rewrite::{Rewriter, merge_fields};
