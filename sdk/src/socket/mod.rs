//! WebSockets: Realtime and Live sessions, and many Responses on one connection.
//!
//! `client.realtime().connect(model)` and `client.responses().connect()` are calls like any other, so a socket has the
//! client's base URL, credential, proxy, certificates, limits and tracing. Each needs its family's feature too.
//!
//! A socket has a task of its own, which answers pings while you are busy and holds up to 16 MiB that you have not
//! read. It closes when the last of its handles is dropped.

#[cfg(feature = "live")]
mod live;
#[cfg(feature = "realtime")]
mod realtime;
#[cfg(feature = "responses")]
mod responses;
#[cfg(any(feature = "live", feature = "realtime"))]
mod session;

#[cfg(feature = "live")]
pub use live::{LiveForkSocket, LiveSidebandSocket, LiveSocket};
#[cfg(feature = "realtime")]
pub use realtime::{RealtimeSocket, TranslationSocket};
#[cfg(feature = "responses")]
pub use responses::{
    ResponsesSocket,
    steering::{KeptInput, Steered, Steering},
};
#[cfg(any(feature = "live", feature = "realtime"))]
pub use session::{Socket, SocketReceiver, SocketSender};
