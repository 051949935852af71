//! Tells which turn each message of a socket belongs to.
//!
//! Only a few events name their response, an error names none, and many servers do not echo `stream_id`. A message
//! that may be left over from an earlier turn is dropped, since a turn that times out is better than a wrong answer.

use std::collections::{HashMap, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use serde_json::{Value, json};

use crate::error::envelope::failure_status;
use crate::read::Message;
use crate::transport::platform::Instant;

pub(super) const OPENING: &str = "response.created";
const FAILURE: &str = "response.failed";
const ENDINGS: [&str; 5] =
    ["response.completed", "response.incomplete", FAILURE, "response.cancelled", "response.done"];
const ACKNOWLEDGEMENTS: [&str; 3] =
    ["content_part_buffer.created", "content_part_buffer.appended", "content_part_buffer.deleted"];
/// How many finished responses are remembered.
const REMEMBERED: usize = 4096;
/// How long a response has to begin after an error, which would show that the error did not refuse it.
pub(super) const GRACE: Duration = Duration::from_millis(500);

/// A `stream_id`, or none for the default lane.
pub(super) type Name = Option<String>;

/// The hash of a response's id, since an id can be as long as an event.
type Id = u64;

/// What a turn waits for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Answer {
    Response,
    /// The one event that answers a command about a buffer.
    Acknowledgement,
}

/// The turns that are under way, each with a `T` of its owner's.
pub(super) struct Routing<T> {
    /// The oldest is first.
    turns: Vec<Turn<T>>,
    echoes_lanes: bool,
    /// The server has begun a response with `response.created`, so it is taken to begin each with one.
    opens_responses: bool,
    has_finished_a_turn: bool,
    /// The latest responses that no turn waits for.
    finished: VecDeque<Id>,
    /// The lanes whose last turn got an error before its response had an id. That response may still go on. Unless a status
    /// made the error a plain refusal, it may even begin, so each has the time of such an error.
    unsettled: HashMap<Name, Option<Instant>>,
    /// Errors that named no lane, and wait until it is clear whose they are.
    unplaced: VecDeque<Value>,
}

struct Turn<T> {
    lane: Name,
    answer: Answer,
    response: Option<Id>,
    has_begun: bool,
    is_echoed: bool,
    /// An unplaced error may be its own, as its response has not gone on since.
    is_suspect: bool,
    /// An error that came before its response had begun, and when it will count.
    doubtful_error: Option<(Value, Instant)>,
    owner: T,
}

impl<T> Turn<T> {
    fn grace_left(&self) -> Option<Duration> {
        self.doubtful_error.as_ref().map(|(_, due)| due.saturating_duration_since(Instant::now()))
    }
}

impl<T> Routing<T> {
    pub fn new() -> Self {
        Self {
            turns: Vec::new(),
            echoes_lanes: false,
            opens_responses: false,
            has_finished_a_turn: false,
            finished: VecDeque::new(),
            unsettled: HashMap::new(),
            unplaced: VecDeque::new(),
        }
    }

    pub fn add(&mut self, lane: Name, answer: Answer, owner: T) {
        self.turns.push(Turn {
            lane,
            answer,
            response: None,
            has_begun: false,
            is_echoed: false,
            is_suspect: false,
            doubtful_error: None,
            owner,
        });
    }

    pub fn owners(&self) -> impl ExactSizeIterator<Item = &T> {
        self.turns.iter().map(|it| &it.owner)
    }

    pub fn take_all(&mut self) -> impl Iterator<Item = T> {
        self.turns.drain(..).map(|it| it.owner)
    }

    pub fn have_all_begun(&self) -> bool {
        self.turns.iter().all(|it| it.has_begun)
    }

    pub fn echoes_lanes(&self) -> bool {
        self.echoes_lanes
    }

    /// The turn that keeps another from starting in this lane. Until the server has echoed a lane, any turn does.
    pub fn occupant(&mut self, lane: &Name) -> Option<&mut T> {
        let turn = self.turns.iter_mut().find(|it| it.lane == *lane || !self.echoes_lanes);
        turn.map(|it| &mut it.owner)
    }

    /// How long ago a turn failed whose response could still begin in this lane, and pass for the next turn's.
    pub fn since_unclear_error(&self, lane: &Name) -> Option<Duration> {
        self.unsettled_in(lane).flatten().map(|it| it.elapsed()).min()
    }

    /// Calls `deliver` if the message is known to be one turn's. If it is that turn's last, the lane is then free.
    pub fn route<R>(&mut self, message: &Message, deliver: impl FnOnce(&mut T) -> R) -> Option<R> {
        let id = message.response_id.as_deref().map(hashed);
        let position = self.position_of(message, id);
        self.opens_responses |= message.kind == OPENING;
        let Some(position) = position else {
            self.note_stray(message, id);
            return None;
        };
        self.echoes_lanes |= message.lane.is_some();
        let turn = &mut self.turns[position];
        turn.response = turn.response.or(id);
        turn.is_echoed |= message.lane.is_some();
        let is_doubtful = self.has_finished_a_turn && !turn.has_begun && id.is_none();
        if let Some(error) = message.error.as_ref().filter(|_| is_doubtful) {
            let due = turn.doubtful_error.take().map_or_else(|| Instant::now() + GRACE, |(_, due)| due);
            turn.doubtful_error = Some((error.clone(), due));
            return None;
        }
        if is_about_response(message) {
            (turn.has_begun, turn.doubtful_error) = (true, None);
            if std::mem::take(&mut turn.is_suspect) && message.kind == FAILURE {
                // The error was this turn's, which has now been told in another way.
                self.unplaced.pop_front();
            }
        }
        let delivered = deliver(&mut turn.owner);
        if message.error.is_some()
            || turn.answer == Answer::Acknowledgement
            || ENDINGS.contains(&&*message.kind)
        {
            self.remember(id);
            self.finish(position, message.error.as_ref());
        }
        Some(delivered)
    }

    /// How long until an error that is in doubt counts as its turn's.
    pub fn grace_left(&self) -> Option<Duration> {
        self.turns.iter().filter_map(Turn::grace_left).min()
    }

    /// Ends a turn whose response has not begun after an error: in time or, once the socket has ended, at all.
    pub fn confirm_error(&mut self, has_ended: bool) -> Option<(T, Value)> {
        let is_due = |turn: &Turn<T>| turn.grace_left().is_some_and(|left| has_ended || left.is_zero());
        let position = self.turns.iter().position(is_due)?;
        let (error, _) = self.turns[position].doubtful_error.take()?;
        Some((self.finish(position, Some(&error)), error))
    }

    /// Ends a turn with an unplaced error, once every other turn that it could be for has shown that it goes on.
    pub fn place_error(&mut self) -> Option<(T, Value)> {
        let suspects = self.turns.iter().filter(|it| it.is_suspect).count();
        self.unplaced.truncate(suspects);
        if self.unplaced.is_empty() {
            self.turns.iter_mut().for_each(|it| it.is_suspect = false);
        }
        let position =
            self.turns.iter().position(|it| it.is_suspect).filter(|_| self.unplaced.len() == suspects)?;
        let error = self.unplaced.pop_front()?;
        Some((self.finish(position, Some(&error)), error))
    }

    fn position_of(&self, message: &Message, id: Option<Id>) -> Option<usize> {
        let in_lane = |turn: &Turn<T>| turn.lane == message.lane;
        // Some servers give every response the same id, so an opening goes by its lane.
        let by_id =
            self.only(|it| id.is_some() && it.response == id && (message.lane.is_none() || in_lane(it)));
        if by_id.is_some() && message.kind != OPENING {
            return by_id;
        }
        let may_omit_lane = message.lane.is_none() && (message.error.is_some() || !self.echoes_lanes);
        let position = if may_omit_lane { self.only(|it| !it.is_echoed) } else { self.only(in_lane) };
        // An error with no lane can be no other turn's than the only one.
        let position =
            position.or_else(|| self.only(|_| true).filter(|_| may_omit_lane && message.error.is_some()));
        position.filter(|it| self.may_take(&self.turns[*it], message, id))
    }

    /// The position of the turn that fits, unless several do.
    fn only(&self, fits: impl Fn(&Turn<T>) -> bool) -> Option<usize> {
        let first = self.turns.iter().position(&fits)?;
        (!self.turns[first + 1..].iter().any(fits)).then_some(first)
    }

    /// Whether a message in the turn's lane is not left over from another turn.
    fn may_take(&self, turn: &Turn<T>, message: &Message, id: Option<Id>) -> bool {
        let is_unsettled = self.unsettled_in(&turn.lane).next().is_some();
        let is_known =
            |id| self.finished.contains(&id) || self.turns.iter().any(|it| it.response == Some(id));
        let is_acknowledgement = ACKNOWLEDGEMENTS.contains(&&*message.kind);
        match id {
            _ if turn.answer == Answer::Acknowledgement => is_acknowledgement || message.error.is_some(),
            _ if is_acknowledgement => false,
            _ if message.kind == OPENING && turn.response.is_none() => true,
            Some(id) if is_known(id) => turn.response == Some(id),
            _ if !is_about_response(message) => true,
            // A gateway may give a response another id on the way, and a response may fail before it opens.
            Some(_) if turn.has_begun || message.kind == FAILURE => !is_unsettled,
            _ => turn.has_begun || !(self.opens_responses || is_unsettled),
        }
    }

    fn unsettled_in(&self, lane: &Name) -> impl Iterator<Item = Option<Instant>> {
        self.unsettled.iter().filter(move |(it, _)| *it == lane || !self.echoes_lanes).map(|(_, at)| *at)
    }

    fn note_stray(&mut self, message: &Message, id: Option<Id>) {
        let is_late = id.is_some_and(|it| self.finished.contains(&it));
        if message.kind == OPENING
            && !is_late
            && self.unsettled_in(&message.lane).next().is_some()
            && let Some(position) = self.only(|it| it.lane == message.lane || !self.echoes_lanes)
        {
            let text = "the server began two responses, and one may belong to the turn that failed before";
            self.turns[position].doubtful_error =
                Some((json!({ "error": { "message": text } }), Instant::now()));
        }
        if let Some(error) = message.error.as_ref().filter(|_| message.lane.is_none() && !is_late) {
            self.turns.iter_mut().for_each(|it| it.is_suspect |= !it.is_echoed);
            self.unplaced.push_back(error.clone());
        }
        // A response that no turn waits for now is not the next turn's either.
        self.remember(id);
    }

    fn finish(&mut self, position: usize, error: Option<&Value>) -> T {
        let turn = self.turns.remove(position);
        if turn.answer == Answer::Acknowledgement {
            return turn.owner;
        }
        self.has_finished_a_turn = true;
        self.remember(turn.response);
        if let Some(error) = error.filter(|_| turn.response.is_none()) {
            self.unsettled.insert(turn.lane, failure_status(&error["status"]).is_none().then(Instant::now));
        } else {
            self.unsettled.retain(|lane, _| self.echoes_lanes && *lane != turn.lane);
        }
        turn.owner
    }

    fn remember(&mut self, finished: Option<Id>) {
        let Some(id) = finished.filter(|it| !self.finished.contains(it)) else { return };
        self.finished.truncate(REMEMBERED - 1);
        self.finished.push_front(id);
    }
}

fn is_about_response(message: &Message) -> bool {
    message.kind.starts_with("response.")
}

fn hashed(id: &str) -> Id {
    let mut hasher = DefaultHasher::new();
    id.hash(&mut hasher);
    hasher.finish()
}
