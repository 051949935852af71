//! Conversations that move between backends, against fakes that answer and refuse as each vendor does.
//!
//! The fakes are written from recordings, vendors' sources and bug reports, never from the overlays, which they check.
//! When one refuses a request, change it only on new evidence.

mod chat_rules;
mod conversation;
mod fake;
mod history;
mod property;
mod replies;
mod reports;
mod response_rules;
mod vendors;
