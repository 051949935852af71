//! Live's sockets, and the calls that open them.

use super::session::{self, Protocol, Socket, SocketSender};
use crate::call::{Async, BoxFuture, Call, Mode, Plan};
use crate::error::Result;
use crate::generated::live::LiveApi;
use crate::generated::{operations, serves};
use crate::model::Model;
use crate::prepare::Body;
use crate::types::{
    LiveClientEvent, LiveForkClientEvent, LiveForkServerEvent, LiveServerEvent, LiveSidebandClientEvent,
    LiveSidebandServerEvent,
};

const LIVE: Protocol = Protocol {
    requests: &["session.start", "session.close"],
    answers: &["session.started", "session.closed"],
    last_event: Some("session.closed"),
};
const APPEND: &str = "session.input_audio.append";

/// The socket of a Live session, which carries its audio too.
pub type LiveSocket<M = Async> = Socket<LiveClientEvent, LiveServerEvent, M>;

/// The side channel of a Live session that is under way.
pub type LiveSidebandSocket<M = Async> = Socket<LiveSidebandClientEvent, LiveSidebandServerEvent, M>;

/// The socket of a Live session that goes on from a stored one.
pub type LiveForkSocket<M = Async> = Socket<LiveForkClientEvent, LiveForkServerEvent, M>;

fn open<S: Model, R: Model, M: Mode>(plan: Box<Plan>) -> BoxFuture<'static, Result<Socket<S, R, M>>> {
    session::open(plan, &LIVE)
}

impl<B, M: Mode> LiveApi<B, M> {
    /// Opens a socket for a new session. Send a `LiveSessionStartEvent`, and wait for `session.started` before the rest.
    pub fn connect(&self) -> Call<LiveSocket<M>, operations::LiveConnect, B, M>
    where
        B: serves::LiveConnect,
    {
        self.0.call(&[], Body::none(), open)
    }

    /// Joins a session that has started, such as a WebRTC or SIP call, to watch and steer it.
    pub fn connect_sideband(
        &self,
        session_id: impl AsRef<str>,
    ) -> Call<LiveSidebandSocket<M>, operations::LiveConnectSideband, B, M>
    where
        B: serves::LiveConnectSideband,
    {
        self.0.call(&[session_id.as_ref()], Body::none(), open)
    }

    /// Opens a socket for a copy of a stored session. Send a `LiveForkSessionStartEvent` with the settings to change, if
    /// any, and wait for `session.started` before the rest.
    pub fn connect_fork(
        &self,
        session_id: impl AsRef<str>,
    ) -> Call<LiveForkSocket<M>, operations::LiveConnectFork, B, M>
    where
        B: serves::LiveConnectFork,
    {
        self.0.call(&[session_id.as_ref()], Body::none(), open)
    }
}

impl<M: Mode> SocketSender<LiveClientEvent, M> {
    /// Appends raw audio in the format that the session started with.
    pub fn append_audio(&self, audio: impl AsRef<[u8]>) -> M::Output<'static, Result<()>> {
        self.append(APPEND, audio.as_ref())
    }
}

impl<M: Mode> SocketSender<LiveForkClientEvent, M> {
    /// Appends raw audio in the format that the session started with.
    pub fn append_audio(&self, audio: impl AsRef<[u8]>) -> M::Output<'static, Result<()>> {
        self.append(APPEND, audio.as_ref())
    }
}
