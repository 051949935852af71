//! The generator of `openai-dialects`: OpenAI's spec and overlays in, Rust out.
//!
//! Maintainers run it as `cargo codegen`. To build a client for a backend of your own, call [`Generator`] from a
//! `build.rs`. That needs no feature, and `default-features = false` leaves out the command line, clap and TLS.

#[cfg(feature = "cli")]
mod audit;
#[cfg(feature = "cli")]
pub mod cli;
mod diff;
mod docs;
pub mod document;
mod emit;
mod error_rows;
#[cfg(feature = "cli")]
mod examples;
mod extensions;
mod files;
mod flatten;
mod homes;
mod inputs;
mod lower;
mod merge;
mod model;
mod naming;
mod outside;
mod overlay;
mod pin;
#[cfg(feature = "probe")]
mod probe;
mod project;
mod refine;
mod released;
mod retain;
mod rules;
mod secret_names;
mod stale;
mod suggest;
#[cfg(all(test, feature = "cli"))]
mod tests;
mod typing;

pub use outside::{Generated, Generator};
pub use overlay::Overlay;
pub use project::Project;
pub use stale::Stale;
