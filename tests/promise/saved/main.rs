//! What a release serialised has the same values today.

#![allow(deprecated, reason = "deprecating an item is no break")]

extern crate openai_dialects as sdk;

mod lines;
mod replies;
mod samples;
