//! Runs the commands, and the `build.rs` generator, on a small workspace.

mod audit;
mod compliance;
mod diff_and_update;
mod generate;
mod outside;
#[cfg(feature = "probe")]
mod probe;
mod workspace;
