//! Responses over a socket. A turn is an ordinary call that the socket carries, so it has the same rules and fold.

mod buffers;
mod lanes;
mod memory;
mod routing;
pub(super) mod steering;
mod steers;
mod turn;

use std::collections::HashMap;
use std::fmt;
use std::ops::Deref;
use std::sync::{Arc, MutexGuard, PoisonError};
use std::time::Duration;

use futures_util::lock::Mutex;
use serde_json::Value;

use crate::call::{Async, BoxFuture, Call, Interceptor, Mode, Plan, Reconnect, RetryPolicy, Upgraded};
use crate::client::{Carrier, Scope};
use crate::dialect::{Endpoint, Operation};
use crate::error::Result;
use crate::generated::responses::ResponsesApi;
use crate::generated::{operations, serves};
use crate::model::Model;
use crate::prepare::{Body, Intent, Prepared};
use crate::read::Message;
use crate::reply::ReplyInfo;
use crate::transport::platform::timeout;
use crate::transport::{Response, silence};
use lanes::Lanes;
use memory::Memory;

/// Many Responses on one connection. It dereferences to what `client.responses()` gives.
///
/// `create`, `stream`, `parse`, `run_tools` and whatever else makes a response goes over the socket; the other methods
/// use HTTP. The server remembers each lane's last response even with `store: false`, so a turn can name it in
/// `previous_response_id` and hold only what is new. It forgets that when a turn fails, so a turn is tried again only
/// if you give its call a `retry`.
///
/// A turn waits until the one before it in its lane has ended, even if that one's stream was dropped. If the
/// server is silent about that one for its read timeout, the socket is closed.
#[must_use = "a socket closes when it is dropped"]
pub struct ResponsesSocket<B, M = Async> {
    api: ResponsesApi<B, M>,
    session: Arc<Session>,
    lane: Option<String>,
}

/// What all the lanes of a socket share.
struct Session {
    upgraded: Upgraded,
    /// A reconnection replaces them.
    lanes: Mutex<Arc<Lanes>>,
    /// By the name of the lane.
    memories: std::sync::Mutex<HashMap<Option<String>, Memory>>,
}

struct Lane {
    session: Arc<Session>,
    name: Option<String>,
}

impl<B, M: Mode> ResponsesApi<B, M> {
    /// Opens a socket for many responses, which saves a request and its history on each turn.
    pub fn connect(&self) -> Call<ResponsesSocket<B, M>, operations::ResponsesConnect, B, M>
    where
        B: serves::ResponsesConnect,
    {
        self.0.call(&[], Body::none(), open)
    }
}

fn open<B: 'static, M: Mode>(plan: Box<Plan>) -> BoxFuture<'static, Result<ResponsesSocket<B, M>>> {
    Box::pin(async move {
        let scope = Scope::of_plan(&plan);
        let (upgraded, outbox, inbox) = Upgraded::open(plan).await?;
        let lanes = Mutex::new(Lanes::start(outbox, inbox, upgraded.rules().limits, false));
        Ok(ResponsesSocket::new(
            scope,
            Arc::new(Session { upgraded, lanes, memories: Default::default() }),
            None,
        ))
    })
}

impl<B, P, M: Mode> Call<ResponsesSocket<B, M>, P, B, M> {
    /// Lets a turn open a new socket when this one has closed, trying as the policy says.
    ///
    /// The server then remembers nothing that it did not store. So in each lane, if the first turn on the new socket
    /// has a `previous_response_id`, it fails unsent with [`SessionLost`](crate::ErrorKind::SessionLost).
    pub fn reconnect(mut self, policy: RetryPolicy) -> Self {
        self.plan.attachments.insert(Reconnect(policy));
        self
    }
}

impl<B, M: Mode> ResponsesSocket<B, M> {
    fn new(scope: Scope<B, M>, session: Arc<Session>, name: Option<String>) -> Self {
        let carrier = Arc::new(Lane { session: session.clone(), name: name.clone() });
        Self { api: ResponsesApi(scope.carried_by(carrier)), session, lane: name }
    }

    /// The same socket in the lane with this `stream_id`. Lanes run side by side once the server has shown that it tells
    /// them apart, and otherwise take turns.
    pub fn lane(&self, name: impl Into<String>) -> Self {
        Self::new(self.api.0.clone(), self.session.clone(), Some(name.into()))
    }

    /// The headers and the rest of the reply that first opened it.
    pub fn info(&self) -> &ReplyInfo {
        &self.session.upgraded.info
    }

    /// Closes the socket for all its lanes, which cuts the turns that are under way.
    pub fn close(&self) -> M::Output<'static, ()> {
        let session = self.session.clone();
        M::run(Box::pin(async move {
            let closing = session.lanes.lock().await.outbox.close();
            closing.await;
        }))
    }
}

impl Session {
    fn memories(&self) -> MutexGuard<'_, HashMap<Option<String>, Memory>> {
        self.memories.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Reads an event that is no part of a response.
    fn read<T: Model>(&self, bytes: &[u8]) -> Result<T> {
        let (rules, mut event) = (self.upgraded.rules(), T::blank());
        Message::of(bytes, rules.limits)
            .read(rules, &mut event)
            .map_err(|error| self.upgraded.explain(error))?;
        Ok(event)
    }

    async fn open_lanes(&self) -> Result<Arc<Lanes>> {
        let mut lanes = self.lanes.lock().await;
        let is_lost = !lanes.outbox.is_open() && !lanes.outbox.is_dismissed();
        if is_lost && let Some(reopening) = self.upgraded.reopen(None) {
            let (upgraded, outbox, inbox) = reopening.await?;
            *lanes = Lanes::start(outbox, inbox, upgraded.rules().limits, true);
        }
        Ok(lanes.clone())
    }
}

impl Carrier for Lane {
    fn carries(&self, operation: &Operation) -> bool {
        operation.id() == operations::ResponsesCreate::OPERATION.id()
    }

    fn remember(&self, response_id: &str, request: Value) {
        self.session.memories().extend(Memory::new(response_id, request).map(|it| (self.name.clone(), it)));
    }
}

impl Interceptor for Lane {
    /// Leaves out what the server remembers.
    fn amend(&self, intent: &mut Intent) {
        let shortcut = self.session.memories().get(&self.name).and_then(|it| it.shortcut(intent));
        intent.fields.extend(shortcut);
    }

    fn send<'a>(
        &'a self,
        intent: &'a Intent,
        request: &'a Prepared,
        read_timeout: Duration,
    ) -> Option<BoxFuture<'a, Result<Response>>> {
        Some(Box::pin(async move {
            let mut create = turn::Outgoing::create(intent, request, self.name.as_deref())?;
            // However this turn ends, the server forgets the one before.
            self.session.memories().remove(&self.name);
            let mut lanes = self.session.open_lanes().await?;
            let pieces = loop {
                let error = match lanes.run(&self.name, &mut create, read_timeout).await {
                    Ok(pieces) => break pieces,
                    Err(error) if lanes.is_used_up() => error,
                    Err(error) => return Err(error),
                };
                // The socket ended while the turn waited, so it can still go over the next one.
                let next = self.session.open_lanes().await?;
                if Arc::ptr_eq(&next, &lanes) {
                    return Err(error);
                }
                lanes = next;
            };
            timeout(read_timeout, turn::response(pieces)).await.map_err(|_| silence(read_timeout))?
        }))
    }
}

impl<B, M> Deref for ResponsesSocket<B, M> {
    type Target = ResponsesApi<B, M>;

    fn deref(&self) -> &Self::Target {
        &self.api
    }
}

impl<B, M> Clone for ResponsesSocket<B, M> {
    fn clone(&self) -> Self {
        Self { api: ResponsesApi(self.api.0.clone()), session: self.session.clone(), lane: self.lane.clone() }
    }
}

impl<B, M> fmt::Debug for ResponsesSocket<B, M> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("ResponsesSocket").field("client", &self.api.0.client).finish_non_exhaustive()
    }
}
