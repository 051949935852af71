//! A fake server on loopback for tests: scripted replies, streams and faults, and a record of requests.
//!
//! ```
//! use openai_dialects::testing::{FakeReply, FakeServer};
//!
//! let server = FakeServer::start()?;
//! server.reply(FakeReply::error(429, "Slow down")).reply(FakeReply::chat("Hello"));
//! // Give a client `server.url()`, make calls, then look at `server.requests()`.
//! # Ok::<(), std::io::Error>(())
//! ```

mod canned;
mod connection;
mod read;
mod received;
mod reply;
mod server;
mod state;
mod write;

pub use received::Received;
pub use reply::FakeReply;
pub use server::FakeServer;
