//! What an overlay may say beyond OpenAPI.

pub mod error_rows;
pub mod extensions;
pub mod field_names;
pub mod rules;
pub mod secret_names;
