//! What the last release wrote or listed has the same values today.

#![allow(deprecated, reason = "deprecating an item is no break")]

extern crate openai_dialects as sdk;

mod features;
mod replies;
mod samples;
mod saved;

#[allow(clippy::all, reason = "generated")]
mod surface {
    fn same_word(today: &str, released: &str) {
        assert_eq!(today, released);
    }

    include!(concat!(env!("OUT_DIR"), "/values.rs"));
}
