//! The steering inputs whose fate the server has not told yet.
//!
//! The server may answer one with a response that no `response.create` asked for. So each holds its lane back, and every
//! lane until the server has said which that is.

use futures_channel::oneshot::{self, Receiver, Sender};
use serde::Deserialize;
use serde_json::{Value, json};

use super::routing::Name;
use super::turn::Piece;
use crate::error::{Error, Result};
use crate::read::{Message, decode};
use crate::transport::platform::QueueReceiver;

const ACCEPTED: &str = "response.steer.accepted";
const FAILED: &str = "response.steer.failed";
const PENDING: &str = "response.steer.pending";

pub(super) enum Fate {
    Successor {
        lane: Name,
        id: Option<String>,
        pieces: QueueReceiver<Piece>,
    },
    /// An earlier input has been given the same successor.
    Shared,
    /// The text of the event that says so, and where a later failure is told.
    Pending(String, Receiver<Error>),
}

/// Where the sender of an input hears of it.
pub(super) struct Receipt {
    /// The id that the server gave it.
    pub acceptance: Receiver<Result<String>>,
    pub fate: Receiver<Result<Fate>>,
}

#[derive(Default)]
pub(super) struct Steers {
    /// The oldest is first.
    unanswered: Vec<Unanswered>,
    accepted: Vec<Accepted>,
    /// The inputs that wait for a later turn, by id. They hold no lane back.
    kept: Vec<(String, Sender<Error>)>,
}

struct Unanswered {
    response_id: String,
    acceptance: Sender<Result<String>>,
    fate: Sender<Result<Fate>>,
}

struct Accepted {
    id: String,
    lane: Name,
    fate: Sender<Result<Fate>>,
}

/// What the three events have in common.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Notice {
    steer: Subject,
    error: Option<Reason>,
}

#[derive(Default, Deserialize)]
struct Subject {
    id: Option<String>,
    previous_response_id: Option<String>,
}

#[derive(Default, Deserialize)]
struct Reason {
    r#type: Option<String>,
    code: Option<String>,
    message: Option<String>,
}

impl Steers {
    pub fn add(&mut self, response_id: &str) -> Receipt {
        let ((accepts, acceptance), (decides, fate)) = (oneshot::channel(), oneshot::channel());
        self.unanswered.push(Unanswered {
            response_id: response_id.to_owned(),
            acceptance: accepts,
            fate: decides,
        });
        Receipt { acceptance, fate }
    }

    pub fn holds(&self, lane: &Name, echoes_lanes: bool) -> bool {
        !self.unanswered.is_empty() || self.accepted.iter().any(|it| it.lane == *lane || !echoes_lanes)
    }

    pub fn awaits_successor(&self, lane: &Name) -> bool {
        self.accepted.iter().any(|it| it.lane == *lane)
    }

    /// Says whether the message is about steering, and so is no turn's.
    pub fn take(&mut self, message: &Message, have_turns_begun: bool) -> bool {
        if let Some(error) = &message.error {
            // It could also be the refusal of a turn that has not begun.
            let is_refusal = !self.unanswered.is_empty()
                && have_turns_begun
                && message.lane.is_none()
                && refuses_an_event(error);
            if is_refusal {
                let _ = self.unanswered.remove(0).acceptance.send(Err(Error::from_envelope(error)));
            }
            return is_refusal;
        }
        if ![ACCEPTED, FAILED, PENDING].contains(&&*message.kind) {
            return false;
        }
        let Notice { steer, error } = decode::leniently(&message.text).unwrap_or_default();
        let known = self.accepted.iter().position(|it| Some(&it.id) == steer.id.as_ref());
        let new = self
            .unanswered
            .iter()
            .position(|it| Some(&it.response_id) == steer.previous_response_id.as_ref());
        let kept = self.kept.iter().position(|(id, _)| Some(id) == steer.id.as_ref());
        if let Some(position) = kept.filter(|_| message.kind == FAILED) {
            let _ = self.kept.remove(position).1.send(failure(error));
            return true;
        }
        match (&*message.kind, known, new, steer.id) {
            (ACCEPTED, None, Some(position), Some(id)) => {
                let Unanswered { acceptance, fate, .. } = self.unanswered.remove(position);
                let _ = acceptance.send(Ok(id.clone()));
                self.accepted.push(Accepted { id, lane: message.lane.clone(), fate });
            }
            (PENDING, Some(position), ..) => {
                let (Accepted { id, fate, .. }, (fails, failure)) =
                    (self.accepted.remove(position), oneshot::channel());
                let _ = fate.send(Ok(Fate::Pending(message.text.to_string(), failure)));
                self.kept.retain(|(_, fails)| !fails.is_canceled());
                self.kept.push((id, fails));
            }
            (FAILED, Some(position), ..) => {
                drop(self.accepted.remove(position).fate.send(Err(failure(error))))
            }
            (FAILED, None, Some(position), _) => {
                drop(self.unanswered.remove(position).acceptance.send(Err(failure(error))));
            }
            _ => {}
        }
        true
    }

    /// Gives a response that has begun to the oldest input of its lane that is still asked after.
    pub fn commit(&mut self, opening: &Message, pieces: QueueReceiver<Piece>) {
        let mut successor =
            Some(Fate::Successor { lane: opening.lane.clone(), id: opening.response_id.clone(), pieces });
        for Accepted { fate, .. } in self.accepted.extract_if(.., |it| it.lane == opening.lane) {
            if !fate.is_canceled() {
                let _ = fate.send(Ok(successor.take().unwrap_or(Fate::Shared)));
            }
        }
    }

    pub fn fail_all(&mut self, error: &Error) {
        self.unanswered.drain(..).for_each(|it| drop(it.acceptance.send(Err(error.clone()))));
        self.accepted.drain(..).for_each(|it| drop(it.fate.send(Err(error.clone()))));
    }
}

/// Whether an error finds fault with what the client sent, and not with a response under way or with a buffer.
fn refuses_an_event(envelope: &Value) -> bool {
    let error = &envelope["error"];
    envelope["status"] == 400 && error["misalignment"].is_null() && error["details"].is_null()
}

fn failure(reason: Option<Reason>) -> Error {
    let Reason { r#type, code, message } = reason.unwrap_or_default();
    let message = message.unwrap_or_else(|| "the server could not apply the steering input".to_owned());
    Error::from_envelope(&json!({ "error": { "type": r#type, "code": code, "message": message } }))
}
