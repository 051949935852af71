//! The generator of `openai-dialects`: OpenAI's spec and overlays in, Rust out.
//!
//! To build a client for a backend of your own, call [`Generator`] from a `build.rs`.

// The tests share their fixtures with those of the commands, which know this crate by its name.
#[cfg(test)]
extern crate self as openai_dialects_codegen;

mod describe;
mod outside;
#[cfg(test)]
mod tests;

// The hidden items serve the commands of `cargo codegen`, and may change in any release.
#[doc(hidden)]
pub mod declare;
#[doc(hidden)]
pub mod emit;
#[doc(hidden)]
pub mod flatten;
#[doc(hidden)]
pub mod language;
#[doc(hidden)]
pub mod merge;
#[doc(hidden)]
pub mod model;
#[doc(hidden)]
pub mod naming;
#[doc(hidden)]
pub mod overlay;
#[doc(hidden)]
pub mod pipeline;
#[doc(hidden)]
pub mod source;
#[doc(hidden)]
pub mod surface;
#[doc(hidden)]
pub mod upstream;

pub use outside::{Generated, Generator};
#[doc(hidden)]
pub use {
    overlay::Overlay,
    pipeline::Project,
    source::{Stale, document},
};
