//! What a release serialised has the same values today.

#![allow(deprecated, reason = "deprecating an item is no break")]

extern crate openai_dialects as sdk;

mod lines;
#[path = "../releases.rs"]
mod releases;
mod replies;
mod samples;
