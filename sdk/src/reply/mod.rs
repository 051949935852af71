//! What surrounds a reply's body. A result and an error both carry it.

mod info;
mod warning;

pub use info::{RateLimit, RateLimits, ReplyInfo};
pub use warning::{Warning, WarningKind};
