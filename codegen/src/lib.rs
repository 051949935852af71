//! The generator of `openai-dialects`: OpenAI's spec and overlays in, Rust out.
//!
//! Maintainers run it as `cargo codegen`. To build a client for a backend of your own, call [`Generator`] from a
//! `build.rs`.

pub mod cli;
mod diff;
pub mod document;
mod emit;
mod error_rows;
mod examples;
mod extensions;
mod flatten;
mod lower;
mod manifest;
mod merge;
mod model;
mod output;
mod outside;
mod overlay;
mod pin;
#[cfg(feature = "probe")]
mod probe;
mod project;
mod refine;
mod released;
mod rules;
mod stale;
mod suggest;
#[cfg(test)]
mod tests;
mod typing;

pub use outside::{Generated, Generator};
pub use overlay::Overlay;
pub use project::Project;
pub use stale::Stale;
