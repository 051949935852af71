//! The last release's examples and manual, which `run` takes from git. They are only type-checked.
//!
//! An error here is a break for users.

#![allow(warnings, reason = "deprecating an item is no break")]

include!(env!("RELEASED_PROGRAMS"));
