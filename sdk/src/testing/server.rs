//! The handle that a test holds, and the thread behind it.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::{fmt, io};

use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::{self, Runtime};
use tokio::sync::Notify;

use super::state::State;
use super::{FakeReply, Received, connection};

/// Leaves room for thousands of clients that connect at once.
const BACKLOG: u32 = 4096;

/// An HTTP/1.1 server on loopback that answers as it is told to.
///
/// It runs on a thread of its own, so it serves async and blocking tests alike. Dropping it closes the port
/// and every connection.
pub struct FakeServer {
    address: SocketAddr,
    state: Arc<State>,
    stop: Arc<Notify>,
    thread: Option<JoinHandle<()>>,
}

impl FakeServer {
    /// Starts a server on a free port of 127.0.0.1.
    pub fn start() -> io::Result<Self> {
        let (state, stop) = (Arc::new(State::default()), Arc::new(Notify::new()));
        let (report, listening) = mpsc::channel();
        let thread = thread::Builder::new().name("fake-server".to_owned()).spawn({
            let (state, stop) = (state.clone(), stop.clone());
            move || match listen() {
                Ok((runtime, listener, address)) => {
                    let _ = report.send(Ok(address));
                    runtime.spawn(connection::accept_all(listener, state));
                    runtime.block_on(stop.notified());
                }
                Err(error) => drop(report.send(Err(error))),
            }
        })?;
        let address = listening.recv().map_err(io::Error::other)??;
        Ok(Self { address, state, stop, thread: Some(thread) })
    }

    /// `http://127.0.0.1:PORT`.
    pub fn origin(&self) -> String {
        format!("http://{}", self.address)
    }

    /// The base URL to give a client: the origin and `/v1`.
    pub fn url(&self) -> String {
        format!("{}/v1", self.origin())
    }

    /// Queues a reply. Each request, on any path, takes the oldest one.
    pub fn reply(&self, reply: FakeReply) -> &Self {
        self.state.script().queue.push_back(reply);
        self
    }

    /// Answers the requests that find the queue empty, which otherwise get a 400.
    ///
    /// The function runs on the server's thread, so use [`FakeReply::delay`] rather than sleeping in it.
    pub fn respond_with(&self, responder: impl Fn(&Received) -> FakeReply + Send + Sync + 'static) -> &Self {
        self.state.script().responder = Some(Arc::new(responder));
        self
    }

    /// The requests recorded so far, oldest first.
    pub fn requests(&self) -> Vec<Received> {
        self.state.script().requests.clone()
    }

    /// The latest recorded request.
    pub fn last_request(&self) -> Option<Received> {
        self.state.script().requests.last().cloned()
    }

    /// Turns recording on, as it is at the start, or off, which keeps memory level over many calls.
    pub fn record(&self, enabled: bool) -> &Self {
        self.state.script().recording_paused = !enabled;
        self
    }

    /// How many connections are open, counting those that idle in a client's pool.
    pub fn open_connections(&self) -> usize {
        self.state.open_connections.load(Relaxed)
    }

    /// How many connections have been made so far.
    pub fn total_connections(&self) -> usize {
        self.state.total_connections.load(Relaxed)
    }

    /// How many bytes the sockets have taken so far, counting headers and framing.
    pub fn bytes_sent(&self) -> u64 {
        self.state.bytes_sent.load(Relaxed)
    }
}

impl fmt::Debug for FakeServer {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("FakeServer").field("address", &self.address).finish_non_exhaustive()
    }
}

impl Drop for FakeServer {
    fn drop(&mut self) {
        self.stop.notify_one();
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

fn listen() -> io::Result<(Runtime, TcpListener, SocketAddr)> {
    let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
    let socket = TcpSocket::new_v4()?;
    socket.bind((Ipv4Addr::LOCALHOST, 0).into())?;
    let address = socket.local_addr()?;
    let listener = runtime.block_on(async { socket.listen(BACKLOG) })?;
    Ok((runtime, listener, address))
}
