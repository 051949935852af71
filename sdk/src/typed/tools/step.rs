//! What a tool loop yields.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::ToolResult;
use crate::error::Result;
use crate::inference::ToolCall;
use crate::typed::Conversation;

/// One thing that happens in a tool loop.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum ToolStep<R: Conversation> {
    /// More of the model's answer.
    Text(String),
    /// More of its reasoning.
    Reasoning(String),
    /// More of a call's arguments. A [`PartialJson`](crate::PartialJson) reads them as they grow.
    Arguments(ArgumentsFragment),
    /// All of a call's arguments, in place of the pieces so far at its position. This is rare: the server has changed a
    /// call that it had already streamed.
    Revised(ArgumentsFragment),
    /// A call that awaits your decision: approve, deny, edit or answer it before you take the next step.
    Call(PendingCall),
    /// A call that was started and has no result, because the loop was dropped or its handler panicked. It may have
    /// had its effect. Decide as for a `Call`; approving it runs it again.
    Interrupted(PendingCall),
    /// Something else that the model waits for, such as an MCP approval, a patch or a custom tool. Push its answer
    /// to [`request_mut`](crate::ToolSteps::request_mut) before you take the next step.
    Item(Box<R::Item>),
    /// A call has its result.
    Result(PendingCall, ToolResult),
    /// A reply and all its results are in the transcript. The next step sends the request again, if there were any.
    RoundEnd,
}

/// A function call in a tool loop.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[non_exhaustive]
pub struct PendingCall {
    /// Its place among the calls of its reply, from 0.
    pub position: usize,
    /// The id that its result goes under. Some servers leave it empty.
    pub id: String,
    /// The function's name.
    pub name: String,
    /// The arguments as the model wrote them, or as you edited them. They may not be valid JSON.
    pub arguments: String,
    /// Which of its transcript's rounds it is of, so that a decision on it holds for no later call.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) round: Option<u64>,
}

/// A piece of a call's arguments. A call's pieces add up to what it runs with, even if the server repeats them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ArgumentsFragment {
    /// The call's place among those of its reply, from 0.
    pub position: usize,
    /// The function's name.
    pub name: String,
    /// The piece.
    pub text: String,
}

impl PendingCall {
    pub(super) fn new(position: usize, call: ToolCall) -> Self {
        Self {
            position,
            id: call.id.to_owned(),
            name: call.name.to_owned(),
            arguments: call.arguments.to_owned(),
            round: None,
        }
    }

    /// Reads the arguments into a type. No arguments at all count as `{}`.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        self.as_call().parse()
    }

    pub(super) fn as_call(&self) -> ToolCall<'_> {
        ToolCall { id: &self.id, name: &self.name, arguments: &self.arguments }
    }
}
