//! What structured output and the tool loop need from a request, whether it is chat's or that of Responses.

use std::borrow::Cow;

use serde_json::Value;

use super::{ToolDefinition, ToolResult};
use crate::dialect::tables::AnswerMode;
use crate::dialect::{Dialect, Endpoint};
use crate::inference::{ToolCall, Usage};
use crate::model::Model;
use crate::prepare::Body;
use crate::read::Event;

/// A request that holds a conversation: `ChatRequest` or `ResponseRequest`.
pub trait Conversation: Model + Clone {
    /// The reply to it.
    type Reply: Model;
    /// An event of its streamed reply.
    type Event: Event<Whole = Self::Reply>;
    /// Its operation.
    type Operation: Endpoint + 'static;
    /// What a reply can ask of the caller: a `ChatToolCall` or an `OutputItem`.
    type Item: Model + Clone + std::fmt::Debug;

    #[doc(hidden)]
    fn read(reply: &Self::Reply) -> Answer<'_>;
    /// What a reply asks of the caller besides function calls, as JSON, each with the id that its answer names.
    #[doc(hidden)]
    fn requests(reply: &Self::Reply) -> Vec<(String, Value)>;
    #[doc(hidden)]
    fn deltas(event: &Self::Event) -> Vec<Delta>;
    /// Makes this request's `body` ask for an answer in a format. With no `mode`, it asks by the schema itself.
    #[doc(hidden)]
    fn ask_for(&self, body: &mut Body, format: &ToolDefinition, mode: Option<AnswerMode>);
    /// Adds a tool to this request's `body`, unless the request has one of that name.
    #[doc(hidden)]
    fn offer(&self, body: &mut Body, tool: &ToolDefinition);
    /// Appends a reply or, if the server stores the conversation, keeps only the way to it. Gives the history's length.
    #[doc(hidden)]
    fn record(&mut self, reply: &Self::Reply, backend: &Dialect, on_socket: bool) -> usize;
    /// Puts results into the history at `place`, each under its call's id.
    #[doc(hidden)]
    fn insert_results(&mut self, place: usize, results: Vec<(String, ToolResult)>);
    /// The arguments of the function calls before `place`, the latest first.
    #[doc(hidden)]
    fn arguments_before(&mut self, place: usize) -> Vec<&mut Option<String>>;
    /// The entries of the history from `place` on, as JSON.
    #[doc(hidden)]
    fn entries_from(&self, place: usize) -> Vec<Value>;
    /// Ends a `tool_choice` that forces a call, or the model could never answer.
    #[doc(hidden)]
    fn stop_forcing(&mut self);
    #[doc(hidden)]
    fn copy_tool_choice(&mut self, from: &Self);
}

/// What either kind of reply says.
pub struct Answer<'a> {
    pub(super) text: Cow<'a, str>,
    pub(super) reasoning: Option<Cow<'a, str>>,
    pub(super) refusal: Option<Cow<'a, str>>,
    /// Why the answer ended early, if it did.
    pub(super) cut_off: Option<&'a str>,
    pub(super) calls: Vec<ToolCall<'a>>,
    pub(super) usage: Usage,
}

/// What an event of either kind adds.
pub enum Delta {
    Text(String),
    Reasoning(String),
    Call(CallPiece),
}

/// A piece of a function call. Its first usually has the name.
#[derive(Default)]
pub struct CallPiece {
    pub(super) id: Option<String>,
    pub(super) index: Option<i64>,
    pub(super) name: Option<String>,
    pub(super) arguments: String,
}

/// Tells which of a streamed reply's calls a piece belongs to.
#[derive(Default)]
pub(super) struct StreamedCalls(Vec<StreamedCall>);

struct StreamedCall {
    id: Option<String>,
    index: Option<i64>,
    name: Option<String>,
}

impl StreamedCalls {
    /// The call's position and name.
    pub fn place(&mut self, piece: &CallPiece) -> (usize, &str) {
        let id = piece.id.as_ref().filter(|it| !it.is_empty());
        let name = piece.name.as_ref().filter(|it| !it.is_empty());
        // Some servers give every call one index and no id, which leaves only the name to tell them apart.
        let is_same = |call: &StreamedCall| {
            (id.is_none() || call.id.as_ref() == id)
                && (piece.index.is_none() || call.index == piece.index)
                && call.name.as_ref().zip(name).is_none_or(|(known, given)| known == given)
        };
        let latest = self.0.len().checked_sub(1).filter(|_| name.is_none());
        let position = self.0.iter().rposition(is_same).or(latest).unwrap_or(self.0.len());
        if position == self.0.len() {
            self.0.push(StreamedCall { id: id.cloned(), index: piece.index, name: None });
        }
        let call = &mut self.0[position];
        if call.name.is_none() {
            call.name = name.cloned();
        }
        (position, call.name.as_deref().unwrap_or_default())
    }
}

/// The instruction that stands in for a schema in JSON mode.
pub(super) fn schema_instruction(format: &ToolDefinition) -> String {
    format!("Answer with JSON that fits this schema: {}", format.schema)
}
