//! What the tests and `cargo observe` share. It uses only the SDK's public API.

pub mod case;
#[cfg(feature = "full")]
mod manual;
pub mod observe;
pub mod score;
