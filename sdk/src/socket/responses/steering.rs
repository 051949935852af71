//! Adds a user's input to a response that is under way.

use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use futures_channel::oneshot::Receiver;
use serde_json::Value;

use super::lanes::Lanes;
use super::steers::Fate;
use super::turn::{self, Piece};
use super::{ResponsesSocket, Session};
use crate::call::{Async, BoxFuture, EventStream, Interceptor, Mode, finish};
use crate::client::{Carrier, Scope};
use crate::dialect::{Endpoint, Operation};
use crate::error::{Error, Result};
use crate::generated::responses::{
    InputResponseSteer, ResponseEvent, ResponseSteerEvent, ResponseSteerPendingEvent, ResponsesApi,
};
use crate::generated::{operations, serves};
use crate::prepare::{Intent, Prepared};
use crate::transport::Response;
use crate::transport::platform::QueueReceiver;

/// Steering input that the server has accepted, and may not have applied yet.
///
/// Dropping it does not take the input back. The response that follows from it is then discarded.
#[must_use = "the response that follows from the input is given by `outcome`"]
pub struct Steering<B, M = Async> {
    id: String,
    response_id: String,
    fate: Receiver<Result<Fate>>,
    lanes: Arc<Lanes>,
    session: Arc<Session>,
    scope: Scope<B, M>,
}

/// What came of steering input.
#[derive(Debug)]
#[non_exhaustive]
pub enum Steered<M = Async> {
    /// The server has begun a response that goes on from the steered one, with the input.
    Continued(EventStream<ResponseEvent, M>),
    /// It went into the same response as an earlier input, whose [`Steering`] gives that response.
    Shared,
    /// The steered response waits for tool results or approvals. Send them in its lane, with its id as
    /// `previous_response_id`. The server keeps the input for that turn, so do not send it again.
    Pending(Box<ResponseSteerPendingEvent>, KeptInput),
}

/// Steering input that the server keeps for a later turn.
#[derive(Debug)]
pub struct KeptInput(Receiver<Error>);

impl KeptInput {
    /// Fails if the server has said that it could not apply the input. Call it once that turn has ended.
    pub fn check(mut self) -> Result<()> {
        self.0.try_recv().ok().flatten().map_or(Ok(()), Err)
    }
}

impl<B: 'static, M: Mode> ResponsesSocket<B, M> {
    /// Adds a user's input to a response that is under way on this socket, and waits until the server accepts it.
    ///
    /// That response may then end early, as incomplete with the reason `steered`. Read it to its end, and then ask for the
    /// [`outcome`](Steering::outcome). After a timeout or a lost connection, the server may have the input or not.
    pub fn steer(
        &self,
        response_id: impl Into<String>,
        input: impl Into<InputResponseSteer>,
    ) -> M::Output<'static, Result<Steering<B, M>>> {
        let (session, scope, response_id) = (self.session.clone(), self.api.0.clone(), response_id.into());
        let event = turn::text_of(&ResponseSteerEvent::new(input, response_id.clone()));
        M::run(Box::pin(async move {
            // A new socket would not know the response.
            let lanes = session.lanes.lock().await.clone();
            let accepted = lanes.steer(&response_id, event?, session.upgraded.read_timeout()).await;
            let (id, fate) = accepted.map_err(|error| session.upgraded.explain(error))?;
            Ok(Steering { id, response_id, fate, lanes, session, scope })
        }))
    }
}

impl<B: 'static, M: Mode> Steering<B, M> {
    /// The id that the server gave the input.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Waits until the steered response has ended and the server has decided. An error means that the input was not
    /// applied, unless it is a timeout or a lost connection.
    pub fn outcome(self) -> M::Output<'static, Result<Steered<M>>>
    where
        B: serves::ResponsesRetrieve,
    {
        let Self { response_id, fate, lanes, session, scope, .. } = self;
        M::run(Box::pin(async move {
            let fate = lanes.answer(fate, session.upgraded.read_timeout()).await;
            match fate.map_err(|error| session.upgraded.explain(error))? {
                Fate::Successor { lane, id, pieces } => {
                    // The server now remembers the successor, in place of the steered response.
                    session.memories().remove(&lane);
                    let successor =
                        Arc::new(Successor { pieces: Mutex::new(Some(pieces)), _session: session });
                    let api = ResponsesApi(scope.carried_by(successor));
                    let plan = api.retrieve_stream(id.unwrap_or(response_id)).plan;
                    finish::stream(plan).await.map(Steered::Continued)
                }
                Fate::Shared => Ok(Steered::Shared),
                Fate::Pending(event, failure) => session
                    .read(event.as_bytes())
                    .map(|it| Steered::Pending(Box::new(it), KeptInput(failure))),
            }
        }))
    }
}

impl<B, M> fmt::Debug for Steering<B, M> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Steering").field("id", &self.id).finish_non_exhaustive()
    }
}

/// Answers a call for a response's stream with the events that are already on their way, and sends nothing.
struct Successor {
    pieces: Mutex<Option<QueueReceiver<Piece>>>,
    /// Keeps the socket open while they are read.
    _session: Arc<Session>,
}

impl Carrier for Successor {
    fn carries(&self, operation: &Operation) -> bool {
        operation.id() == operations::ResponsesRetrieve::OPERATION.id()
    }

    fn remember(&self, _response_id: &str, _request: Value) {}
}

impl Interceptor for Successor {
    fn send<'a>(
        &'a self,
        _: &'a Intent,
        _: &'a Prepared,
        _: Duration,
    ) -> Option<BoxFuture<'a, Result<Response>>> {
        let pieces = self.pieces.lock().unwrap_or_else(PoisonError::into_inner).take()?;
        Some(Box::pin(turn::response(pieces)))
    }
}
