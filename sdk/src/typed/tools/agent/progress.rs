//! What a session's events say of one turn: its calls, its answer and its end.

use std::collections::{BTreeMap, HashSet, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};

use serde_json::{Value, json};

use crate::error::{Error, ErrorKind, Partial, Result};
use crate::inference::ToolCall;
use crate::model::{Node, View};
use crate::read::too_large;
use crate::typed::PendingCall;
use crate::types::{
    AgentFunctionCallStatus, AgentOutputItem, AgentOutputItemStatus, AgentRequiredAction,
    AgentSessionAssistantMessage, AgentSessionEvent, AgentSessionItem, AgentTurn, MessagePhase,
};

/// A repeat of an event is looked for among this many before it.
const RECENT_EVENTS: usize = 1024;

/// What a managed agent's turn came to.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct AgentAnswer {
    /// The completed turn, with its token counts.
    pub turn: AgentTurn,
    /// The agent's finished messages, without its commentary and without those of its subagents.
    pub messages: Vec<AgentSessionAssistantMessage>,
}

impl AgentAnswer {
    /// The text of the messages, joined.
    pub fn text(&self) -> String {
        text_of(&self.messages)
    }
}

fn text_of<'a>(messages: impl IntoIterator<Item = &'a AgentSessionAssistantMessage>) -> String {
    messages.into_iter().flat_map(|it| &it.content).map(|part| part.text.as_str()).collect()
}

pub(super) struct TurnCall {
    /// A subagent's call has that agent's turn.
    pub turn_id: String,
    pub call: PendingCall,
    pub is_edited: bool,
}

#[derive(Default)]
pub(super) struct Progress {
    /// Hashes, since an id can be as long as an event.
    recent_events: VecDeque<u64>,
    /// The turn's id, and the turn as the server last described it.
    turn: Option<(String, AgentTurn)>,
    /// How the turn ended. The session becomes idle a little later.
    outcome: Option<Result<()>>,
    /// By their place in the output and their id.
    messages: BTreeMap<(i64, String), AgentSessionAssistantMessage>,
    last_message_is_cut: bool,
    /// The turn and the id of each call so far.
    known_calls: HashSet<(String, String)>,
    pub new_calls: VecDeque<TurnCall>,
    kept_bytes: usize,
}

impl Progress {
    pub fn is_repeat(&mut self, event: &AgentSessionEvent) -> bool {
        let Some(id) = event.view().get("event_id").text().filter(|it| !it.is_empty()) else { return false };
        let mut hasher = DefaultHasher::new();
        id.hash(&mut hasher);
        if self.recent_events.contains(&hasher.finish()) {
            return true;
        }
        self.recent_events.truncate(RECENT_EVENTS - 1);
        self.recent_events.push_front(hasher.finish());
        false
    }

    /// Gives the outcome if this event is the turn's last.
    pub fn note(&mut self, event: &AgentSessionEvent, most_bytes: usize) -> Option<Result<()>> {
        use AgentSessionEvent as Event;
        match event {
            Event::TurnCreated(it) if self.turn.is_none() && it.turn.subagent_id.is_none() => {
                self.turn = Some((it.turn_id.clone(), it.turn.clone()));
            }
            Event::TurnCompleted(it) => self.end_turn(&it.turn_id, &it.turn, Ok(())),
            Event::TurnFailed(it) => self.end_turn(&it.turn_id, &it.turn, Err(failure_of(&it.turn))),
            Event::TurnCancelled(it) => {
                self.end_turn(
                    &it.turn_id,
                    &it.turn,
                    Err(Error::new(ErrorKind::CutOff, "the turn was cancelled")),
                );
            }
            Event::TurnItemAdded(it) => self.add_item(&it.item),
            Event::TurnItemDone(it) => self.add_output(it.output_index, &it.item),
            Event::RequiresAction(it) => {
                for action in &it.session.required_actions {
                    if let AgentRequiredAction::FunctionCall(it) = action {
                        self.add_call(&it.turn_id, &it.call_id, &it.name, &it.arguments);
                    }
                }
            }
            Event::BudgetReached(_) if self.turn.is_none() => {
                return Some(Err(Error::new(ErrorKind::Quota, "the session has reached its spending limit")));
            }
            Event::Idle(_) | Event::BudgetReached(_) => return self.outcome.clone(),
            Event::Failed(it) => {
                let cause = it.session.error.as_deref().unwrap_or("no cause was given");
                return Some(Err(
                    Error::new(ErrorKind::Server, format!("the session failed: {cause}")).lasting()
                ));
            }
            Event::Expired(_) => {
                return Some(Err(Error::new(ErrorKind::Truncated, "the session has expired").lasting()));
            }
            _ => {}
        }
        (self.kept_bytes > most_bytes).then(|| Err(too_large("reply", most_bytes)))
    }

    /// Why the turn failed, if the server has said that it did.
    pub fn failure(&self) -> Option<&Error> {
        self.outcome.as_ref()?.as_ref().err()
    }

    pub fn with_what_came(&self, error: Error) -> Error {
        let turn = self.turn.as_ref().map(|(_, turn)| Partial::new(turn.clone()));
        error.with_text(&text_of(self.messages.values())).with_partial(turn)
    }

    pub fn into_answer(self) -> Option<AgentAnswer> {
        Some(AgentAnswer { turn: self.turn?.1, messages: self.messages.into_values().collect() })
    }

    fn is_own(&self, turn_id: &str) -> bool {
        self.turn.as_ref().is_some_and(|(id, _)| id == turn_id)
    }

    fn end_turn(&mut self, id: &str, turn: &AgentTurn, outcome: Result<()>) {
        if !self.is_own(id) || self.failure().is_some() {
            return;
        }
        self.turn = Some((id.to_owned(), turn.clone()));
        self.outcome = Some(match outcome {
            Ok(()) if self.last_message_is_cut => {
                Err(Error::new(ErrorKind::CutOff, "the answer was cut off"))
            }
            outcome => outcome,
        });
    }

    fn add_item(&mut self, item: &AgentSessionItem) {
        if let AgentSessionItem::FunctionCall(it) = item
            && !matches!(it.status, AgentFunctionCallStatus::Incomplete | AgentFunctionCallStatus::Failed)
        {
            self.add_call(&it.turn_id, &it.call_id, &it.name, &it.arguments);
        }
    }

    fn add_call(&mut self, turn_id: &str, id: &str, name: &str, arguments: &Value) {
        let position = self.known_calls.len();
        if !self.known_calls.insert((turn_id.to_owned(), id.to_owned())) {
            return;
        }
        let arguments = match arguments {
            Value::Null => String::new(),
            Value::String(text) => text.clone(),
            other => other.to_string(),
        };
        self.kept_bytes += size_of::<TurnCall>() + turn_id.len() + id.len() + name.len() + arguments.len();
        let call = PendingCall::new(position, ToolCall { id, name, arguments: &arguments });
        self.new_calls.push_back(TurnCall { turn_id: turn_id.to_owned(), call, is_edited: false });
    }

    fn add_output(&mut self, index: i64, item: &AgentOutputItem) {
        let AgentOutputItem::Message(message) = item else { return };
        if !self.is_own(&message.turn_id) || message.phase == Some(MessagePhase::Commentary) {
            return;
        }
        self.last_message_is_cut = message.status != AgentOutputItemStatus::Completed;
        if !self.last_message_is_cut {
            self.kept_bytes += size_of_val(message) + json_length(message.view());
            self.messages.insert((index, message.id.clone()), message.clone());
        }
    }
}

fn json_length(value: View) -> usize {
    serde_json::to_string(&value).map_or(0, |it| it.len())
}

fn failure_of(turn: &AgentTurn) -> Error {
    match &turn.error {
        Some(error) => Error::from_envelope(&json!({ "error": error })),
        None => Error::new(ErrorKind::Server, "the turn failed"),
    }
}
