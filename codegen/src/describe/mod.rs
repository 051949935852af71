//! What the generated docs say: our sentences, what the generator knows, and Markdown for both. Also which file
//! each type is in.

mod differences;
mod homes;
mod markdown;
mod sentences;

pub use differences::note_differences;
pub use homes::{Home, Homes};
pub use markdown::{Doc, Links, escape, joined};
pub use sentences::{Sentences, apply_overlay_docs};
