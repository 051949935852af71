//! An open WebSocket. A request asks for one in its extensions, and the response has it in its own.

#[cfg(target_family = "wasm")]
pub(super) mod browser;
mod ending;
mod pump;
#[cfg(target_family = "wasm")]
mod subprotocols;
#[cfg(not(target_family = "wasm"))]
mod tungstenite;

use std::pin::Pin;
use std::sync::{Arc, Mutex};

use bytes::Bytes;
use futures_util::Sink;
use futures_util::stream::BoxStream;
use http::Extensions;

use crate::error::BoxError;
pub(crate) use ending::Ending;
pub(crate) use pump::{Inbox, Outbox, UNREAD_BYTES};
#[cfg(not(target_family = "wasm"))]
pub(super) use tungstenite::Handshake;

/// In a request's extensions: the request opens a socket.
#[derive(Clone, Copy)]
pub(crate) struct Upgrade {
    pub largest_message: usize,
}

/// The messages of a socket, whatever carries them.
pub(crate) struct Wire {
    outgoing: Pin<Box<dyn Sink<Outgoing, Error = BoxError> + Send>>,
    /// `None` is a ping or a pong. The last item says how the socket ended.
    incoming: BoxStream<'static, Result<Option<Bytes>, Ending>>,
    /// A browser does not let a page send pings.
    can_ping: bool,
}

enum Outgoing {
    Text(String),
    Ping,
}

/// An extension must be `Clone` and `Sync`.
#[derive(Clone)]
struct Opened(Arc<Mutex<Option<Wire>>>);

impl Wire {
    fn put_into(self, extensions: &mut Extensions) {
        extensions.insert(Opened(Arc::new(Mutex::new(Some(self)))));
    }

    pub fn take_from(extensions: &Extensions) -> Option<Self> {
        extensions.get::<Opened>()?.0.lock().ok()?.take()
    }
}
