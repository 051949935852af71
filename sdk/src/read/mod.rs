//! Turns a reply's bytes into events, a result or an error. Nothing here does I/O.

pub(crate) mod decode;
mod fold;
mod frame;
pub(crate) mod frames;
mod limits;
mod lines;
mod moves;
#[allow(missing_docs, reason = "only generated code uses it")]
mod until_end;

pub(crate) use decode::{Decoder, first_value};
pub use fold::{Event, Fold, Setting, Step, Yields};
pub use frame::Frame;
pub use limits::Limits;
pub(crate) use limits::too_large;
#[cfg(feature = "batches")]
pub(crate) use lines::Lines;
pub(crate) use moves::apply_moves;
pub use until_end::UntilEnd;
