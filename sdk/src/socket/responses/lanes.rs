//! Starts each turn once its lane is free, and hands it its messages.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bytes::Bytes;
use futures_channel::oneshot;

use super::routing::{Answer, GRACE, Name, OPENING, Routing};
use super::steers::{Fate, Steers};
use super::turn::{self, Outgoing, Piece};
use crate::error::{Error, ErrorKind, Result};
use crate::read::{Limits, Message};
use crate::transport::platform::{Instant, QueueReceiver, QueueSender, detach, queue, timeout};
use crate::transport::silence;
use crate::transport::socket::{Ending, Inbox, Outbox, UNREAD_BYTES};

pub(super) struct Lanes {
    pub outbox: Outbox,
    /// The routing task has only this, so that it does not keep the socket open.
    state: Arc<Mutex<State>>,
}

struct State {
    routing: Routing<Turn>,
    steers: Steers,
    /// That of the latest steering input, for the response that follows from it.
    steering_timeout: Duration,
    /// Dropping these wakes the turns that wait for their lane.
    waiting: Vec<oneshot::Sender<()>>,
    /// On a socket that replaces another: the lanes that have had a turn since.
    informed: Option<HashSet<Name>>,
    /// When a turn was last sent, or last had a message.
    active: Option<Instant>,
    /// An error that belonged to no turn, which may be why the socket then closes.
    stray_error: Option<Error>,
    /// What each turn fails with, once the socket has ended.
    closure: Option<Error>,
}

struct Turn {
    pieces: QueueSender<Piece>,
    read_timeout: Duration,
    heard: Instant,
    bytes: u64,
    /// It has been silent for its read timeout, and another turn needs its lane.
    is_lost: bool,
}

enum Start {
    Now(QueueReceiver<Piece>),
    /// When the turns change, or after this long at the latest.
    Later(oneshot::Receiver<()>, Duration),
    /// Only a new socket can free the lane.
    Never,
}

fn lock(state: &Mutex<State>) -> MutexGuard<'_, State> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Lanes {
    pub fn start(outbox: Outbox, inbox: Inbox, limits: Limits, is_reconnected: bool) -> Arc<Self> {
        let state = Arc::new(Mutex::new(State {
            routing: Routing::new(),
            steers: Steers::default(),
            steering_timeout: Duration::ZERO,
            waiting: Vec::new(),
            informed: is_reconnected.then(HashSet::new),
            active: None,
            stray_error: None,
            closure: None,
        }));
        detach(route(inbox, state.clone(), limits));
        Arc::new(Self { outbox, state })
    }

    /// Sends a turn's event once its lane is free. After an error the event is unsent, and still in `outgoing`.
    pub async fn run(
        &self,
        lane: &Name,
        outgoing: &mut Outgoing,
        read_timeout: Duration,
    ) -> Result<QueueReceiver<Piece>> {
        let began = Instant::now();
        loop {
            // With its room reserved, a turn is sent in the same step as it takes the lane, and dropping it cannot part them.
            let room = timeout(read_timeout, self.outbox.reserve(outgoing.event.len())).await;
            let send = room.map_err(|_| silence(read_timeout))?;
            let start = lock(&self.state).start(lane, outgoing, read_timeout)?;
            match start {
                Start::Now(pieces) => {
                    // If the socket has just ended, the turn is about to hear of that.
                    send(std::mem::take(&mut outgoing.event));
                    return Ok(pieces);
                }
                Start::Later(changed, longest) => {
                    // Other lanes need the room meanwhile.
                    drop(send);
                    let left = self.patience(began, read_timeout)?;
                    let _ = timeout(longest.min(left), changed).await;
                }
                Start::Never => {
                    let ending = Ending::stuck();
                    self.outbox.abandon(ending.clone());
                    lock(&self.state).end(&ending);
                }
            }
        }
    }

    /// Sends a command in its lane's turn, and gives the event that acknowledges it.
    pub async fn command(&self, lane: &Name, event: String, read_timeout: Duration) -> Result<Bytes> {
        let mut outgoing = Outgoing { event, answer: Answer::Acknowledgement, continues: false };
        let pieces = self.run(lane, &mut outgoing, read_timeout).await?;
        timeout(read_timeout, turn::acknowledgement(pieces)).await.map_err(|_| silence(read_timeout))?
    }

    /// Sends steering input at once. Gives its id when the server has accepted it.
    pub async fn steer(
        &self,
        response_id: &str,
        event: String,
        read_timeout: Duration,
    ) -> Result<(String, oneshot::Receiver<Result<Fate>>)> {
        let room = timeout(read_timeout, self.outbox.reserve(event.len())).await;
        let send = room.map_err(|_| silence(read_timeout))?;
        let receipt = {
            let mut state = lock(&self.state);
            if let Some(closure) = &state.closure {
                return Err(closure.clone());
            }
            (state.active, state.steering_timeout) = (Some(Instant::now()), read_timeout);
            // Under the lock, so that inputs are noted in the order that the server answers them.
            send(event);
            state.steers.add(response_id)
        };
        Ok((self.answer(receipt.acceptance, read_timeout).await?, receipt.fate))
    }

    /// Waits for word of steering input, for as long as the server is sending events.
    pub async fn answer<T>(
        &self,
        mut word: oneshot::Receiver<Result<T>>,
        read_timeout: Duration,
    ) -> Result<T> {
        let began = Instant::now();
        loop {
            if let Ok(word) = timeout(self.patience(began, read_timeout)?, &mut word).await {
                return word.map_err(|_| turn::task_stopped())?;
            }
        }
    }

    /// How much longer the whole socket may be silent, for a wait that began then.
    fn patience(&self, began: Instant, read_timeout: Duration) -> Result<Duration> {
        let silent_since = lock(&self.state).active.map_or(began, |it| it.max(began));
        let left = read_timeout.saturating_sub(silent_since.elapsed());
        if left.is_zero() { Err(silence(read_timeout)) } else { Ok(left) }
    }

    /// Whether it has ended after it carried a turn. A new socket that ends at once is not, so that reconnecting stops.
    pub fn is_used_up(&self) -> bool {
        let state = lock(&self.state);
        state.closure.is_some() && state.active.is_some()
    }
}

async fn route(mut inbox: Inbox, state: Arc<Mutex<State>>, limits: Limits) {
    loop {
        let grace = lock(&state).hand_out_errors(false);
        let next = match grace {
            Some(left) => timeout(left, inbox.next()).await.ok(),
            None => Some(inbox.next().await),
        };
        let bytes = match next {
            Some(Ok(bytes)) => bytes,
            Some(Err(ending)) => return lock(&state).end(&ending),
            None => continue,
        };
        let message = Message::of(&bytes, limits);
        let Some(pieces) = lock(&state).receiver_of(&message, limits) else { continue };
        pieces.reserve(bytes.len()).await.put(Piece::of(message));
    }
}

impl Turn {
    /// How much longer the server may be silent about it.
    fn patience(&self) -> Duration {
        self.read_timeout.saturating_sub(self.heard.elapsed())
    }
}

impl State {
    fn start(&mut self, lane: &Name, outgoing: &Outgoing, read_timeout: Duration) -> Result<Start> {
        if let Some(closure) = &self.closure {
            return Err(closure.clone());
        }
        if let Some(start) = self.delay(lane, read_timeout) {
            return Ok(start);
        }
        let informed = self.informed.as_mut().filter(|_| outgoing.answer == Answer::Response);
        if informed.is_some_and(|informed| informed.insert(lane.clone())) && outgoing.continues {
            let error =
                Error::new(ErrorKind::SessionLost, "the socket is a new one, and knows no earlier turn");
            return Err(error.with_hint(
                "Send this turn again if that response was stored, or else the whole conversation.",
            ));
        }
        Ok(Start::Now(self.add_turn(lane, outgoing.answer, read_timeout)))
    }

    fn add_turn(&mut self, lane: &Name, answer: Answer, read_timeout: Duration) -> QueueReceiver<Piece> {
        let ((pieces, receiver), now) = (queue(UNREAD_BYTES), Instant::now());
        self.routing.add(
            lane.clone(),
            answer,
            Turn { pieces, read_timeout, heard: now, bytes: 0, is_lost: false },
        );
        (self.active, self.stray_error) = (Some(now), None);
        receiver
    }

    /// Why a turn cannot start now. A lost turn holds back every lane, so that the socket ends once the rest are done.
    fn delay(&mut self, lane: &Name, read_timeout: Duration) -> Option<Start> {
        let occupant = self.routing.occupant(lane).map(|turn| {
            turn.is_lost = turn.patience().is_zero();
            turn.patience()
        });
        let settling =
            self.routing.since_unclear_error(lane).and_then(|it| GRACE.min(read_timeout / 2).checked_sub(it));
        let is_steered = self.steers.holds(lane, self.routing.echoes_lanes());
        let steering =
            self.active.filter(|_| is_steered).map(|it| self.steering_timeout.saturating_sub(it.elapsed()));
        let is_stuck = self.routing.owners().any(|it| it.is_lost)
            || (occupant.is_none() && steering.is_some_and(|it| it.is_zero()));
        let longest = if is_stuck {
            self.routing.owners().map(Turn::patience).max().unwrap_or_default()
        } else {
            occupant.or(steering).or(settling)?
        };
        if is_stuck && longest.is_zero() {
            return Some(Start::Never);
        }
        let (waker, changed) = oneshot::channel();
        self.waiting.retain(|it| !it.is_canceled());
        self.waiting.push(waker);
        Some(Start::Later(changed, longest))
    }

    /// The queue of the turn that a message belongs to.
    fn receiver_of(&mut self, message: &Message, limits: Limits) -> Option<QueueSender<Piece>> {
        if self.steers.take(message, self.routing.have_all_begun()) {
            self.waiting.clear();
            return None;
        }
        if message.kind == OPENING
            && self.steers.awaits_successor(&message.lane)
            && self.routing.occupant(&message.lane).is_none()
        {
            let pieces = self.add_turn(&message.lane, Answer::Response, self.steering_timeout);
            self.steers.commit(message, pieces);
        }
        let occupation = |routing: &Routing<Turn>| (routing.owners().len(), routing.echoes_lanes());
        let before = occupation(&self.routing);
        let pieces = self.routing.route(message, |turn| {
            // A turn that nobody reads must not hold its lane for ever by never ending.
            turn.bytes += message.text.len() as u64;
            if turn.bytes <= limits.stream {
                turn.heard = Instant::now();
                (self.active, self.stray_error) = (Some(turn.heard), None);
                if std::mem::take(&mut turn.is_lost) {
                    self.waiting.clear();
                }
            }
            turn.pieces.clone()
        });
        if let (None, Some(error)) = (&pieces, &message.error) {
            self.stray_error = Some(Error::from_envelope(error));
        }
        if occupation(&self.routing) != before {
            self.waiting.clear();
        }
        pieces
    }

    /// Gives turns the errors that are no longer in doubt, and says when the next one will not be.
    fn hand_out_errors(&mut self, has_ended: bool) -> Option<Duration> {
        while let Some((turn, error)) =
            self.routing.confirm_error(has_ended).or_else(|| self.routing.place_error())
        {
            turn.pieces.force(Piece::Error(error));
            self.stray_error = None;
            self.waiting.clear();
        }
        self.routing.grace_left()
    }

    fn end(&mut self, ending: &Ending) {
        self.hand_out_errors(true);
        self.routing.take_all().for_each(|turn| turn.pieces.force(Piece::Cut(ending.cut())));
        self.steers.fail_all(&ending.cut());
        self.closure.get_or_insert_with(|| self.stray_error.take().unwrap_or_else(|| ending.error.clone()));
        self.waiting.clear();
    }
}
