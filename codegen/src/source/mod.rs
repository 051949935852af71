//! Reads files, remembers where each value came from, and collects the mistakes in them.

pub mod document;
pub mod files;
mod origins;
pub mod pin;
mod stale;
pub mod suggest;
pub mod words;

pub(crate) use origins::{Edit, EditKind, Origins};
pub use stale::Stale;
pub(crate) use suggest::Advice;
