//! Structured output and tools from Rust types, for chat and Responses alike.

#[cfg(feature = "chat")]
mod chat;
mod fence;
mod parse;
#[cfg(feature = "responses")]
mod responses;
mod strict;
mod tool_loop;
mod tools;

use std::borrow::Cow;

use crate::dialect::{Dialect, Endpoint};
use crate::inference::{ToolCall, Usage};
use crate::model::Model;
use crate::read::Event;
pub use parse::Parsed;
use strict::StrictSchema;
pub use tool_loop::{ToolLoop, ToolLoopError, ToolRun};
use tools::Definition;
pub use tools::{Json, ToolOutput, Tools};

/// A request that holds a conversation: `ChatRequest` or `ResponseRequest`.
pub trait Conversation: Model + Clone {
    /// The reply to it.
    type Reply: Model;
    /// An event of its streamed reply.
    type Event: Event<Whole = Self::Reply>;
    /// Its operation.
    type Operation: Endpoint + 'static;

    #[doc(hidden)]
    fn read(reply: &Self::Reply) -> Answer<'_>;
    #[doc(hidden)]
    fn ask_for(&mut self, format: &Definition, backend: &Dialect);
    #[doc(hidden)]
    fn offer(&mut self, tool: &Definition);
    /// Appends a reply, and the result of each of its tool calls by id.
    #[doc(hidden)]
    fn record(&mut self, reply: &Self::Reply, results: Vec<(String, String)>);
    /// The request for the next round, when the last one ended with this many results.
    #[doc(hidden)]
    fn next_round(&self, results: usize) -> Self;
}

/// What either kind of reply says.
pub struct Answer<'a> {
    text: Cow<'a, str>,
    refusal: Option<Cow<'a, str>>,
    /// Why the answer ended early, if it did.
    cut_off: Option<&'a str>,
    calls: Vec<ToolCall<'a>>,
    usage: Usage,
}
