//! The state of a tool loop, which its caller owns.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};

use super::PendingCall;
use super::round::{CallState, OpenRound};
use crate::call::Plan;
use crate::model::to_value;
use crate::typed::Conversation;

const VERSION: u64 = 1;

/// A conversation, with the state of any tool calls that are under way.
///
/// A loop only borrows it, and keeps it whole at every moment. So however the loop ends, the transcript can be saved
/// with serde and given to another, which runs no finished tool again.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Transcript<R> {
    #[serde(deserialize_with = "known_version")]
    version: u64,
    request: R,
    /// How many rounds have been opened.
    #[serde(default, skip_serializing_if = "is_zero")]
    rounds: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) round: Option<OpenRound>,
}

fn is_zero(count: &u64) -> bool {
    *count == 0
}

fn known_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    match u64::deserialize(deserializer)? {
        VERSION => Ok(VERSION),
        other => Err(D::Error::custom(format!(
            "the transcript's format is version {other}, and this release reads {VERSION}"
        ))),
    }
}

impl<R: Conversation> Transcript<R> {
    /// Starts from a request.
    pub fn new(request: R) -> Self {
        Self { version: VERSION, request, rounds: 0, round: None }
    }

    /// The request with every reply and every whole round's results appended. If the server stores the conversation,
    /// it holds only what has not been sent yet.
    pub fn request(&self) -> &R {
        &self.request
    }

    /// The same, to add a message or change a setting. The results of the calls under way go straight after those
    /// calls, wherever they then are. If you remove such a call, it comes back with its result. To give a call its
    /// result, use the loop's `answer`.
    pub fn request_mut(&mut self) -> &mut R {
        &mut self.request
    }

    /// Whether the latest reply still waits for a result or an answer.
    pub fn is_mid_round(&self) -> bool {
        self.round.is_some()
    }

    /// The request, in a form that can be sent: a call that has no result gets one that says so.
    pub fn into_request(mut self) -> R {
        self.close_round();
        self.request
    }

    /// Takes in the reply to a call, and opens a round if it asks for anything.
    pub(super) fn record(&mut self, reply: &R::Reply, call: &Plan) {
        let honours = |field: &str| call.core.destination.dialect.honours_in(call.intent.operation, field);
        let remembered = self.request.record(reply, &honours, call.carrier().is_some());
        if let (Some(id), Some(socket)) = (remembered, call.carrier()) {
            socket.remember(id, to_value(&self.request).unwrap_or_default());
        }
        let (calls, items) = (R::read(reply).calls, R::requests(reply));
        if !calls.is_empty() || !items.is_empty() {
            self.request.stop_forcing();
            self.rounds = self.rounds.wrapping_add(1);
            let calls =
                calls.into_iter().enumerate().map(|(position, call)| PendingCall::new(position, call));
            let round = self.round.insert(OpenRound::new(self.request.history_length(), calls, items));
            round.is_remembered = remembered.is_some();
        }
    }

    /// Readies the open calls for a loop that approves by default, or for one that does not.
    pub(super) fn ready_calls(&mut self, approves: bool) {
        for open in self.round.iter_mut().flat_map(|round| &mut round.calls) {
            open.call.round = Some(self.rounds);
            if matches!(open.state, CallState::Undecided | CallState::Presumed) {
                open.state = if approves { CallState::Presumed } else { CallState::Undecided };
            }
        }
    }

    pub(super) fn edit(&mut self, position: usize, arguments: String) {
        if let Some(round) = &mut self.round {
            round.edit(position, arguments, &mut self.request);
        }
    }

    pub(super) fn close_round(&mut self) {
        if let Some(round) = self.round.take() {
            round.close(&mut self.request);
        }
    }
}

impl<R: Conversation> From<R> for Transcript<R> {
    fn from(request: R) -> Self {
        Self::new(request)
    }
}
