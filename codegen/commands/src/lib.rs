//! The commands of `cargo codegen`, which maintain the SDK in its checkout.

mod ahead;
mod audit;
mod backend_pages;
mod cli;
mod diff;
mod examples;
mod layout;
mod matcher;
mod node;
#[cfg(feature = "probe")]
mod probe;
#[cfg(test)]
mod tests;
mod update;

pub use cli::main;
