//! Compares two generated APIs as a Rust user sees them.

#[cfg(feature = "cli")]
mod changelog;
#[cfg(feature = "cli")]
mod changes;
mod listing;
#[cfg(feature = "cli")]
mod markdown;
#[cfg(feature = "cli")]
mod renames;
#[cfg(feature = "cli")]
mod report;
#[cfg(feature = "cli")]
mod steps;
mod surface;

#[cfg(feature = "cli")]
pub use self::{changelog::Changelog, renames::renamed_types, report::Report, surface::Kind};
pub use surface::Surface;
