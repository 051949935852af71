//! The generator of `openai-dialects`: OpenAI's spec and overlays in, Rust out.
//!
//! Maintainers run it as `cargo codegen`. To build a client for a backend of your own, call [`Generator`] from a
//! `build.rs`. That needs no feature, and `default-features = false` leaves out the command line, clap and TLS.

#[cfg(feature = "cli")]
mod audit;
#[cfg(feature = "cli")]
pub mod cli;
mod declare;
mod describe;
mod diff;
mod emit;
#[cfg(feature = "cli")]
mod examples;
mod flatten;
mod language;
mod merge;
mod model;
mod naming;
mod outside;
mod overlay;
mod pipeline;
#[cfg(feature = "probe")]
mod probe;
mod source;
#[cfg(all(test, feature = "cli"))]
mod tests;
#[cfg(feature = "cli")]
mod update;
mod upstream;

pub use outside::{Generated, Generator};
pub use overlay::Overlay;
pub use pipeline::Project;
pub use source::{Stale, document};
