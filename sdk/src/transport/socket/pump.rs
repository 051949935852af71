//! A socket's own task. Pings are answered only while a socket is read, so one that waited for its caller would die.

use std::pin::pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use bytes::Bytes;
use futures_util::future::{Either, select};
use futures_util::{Sink, SinkExt, Stream, StreamExt};
use tokio::sync::Notify;

use super::{Ending, Outgoing, Wire};
use crate::transport::platform::{QueueReceiver, QueueSender, detach, queue, sleep, timeout};

/// Past this much that the caller has not read, the server is made to wait. It is four minutes of speech.
pub(crate) const UNREAD_BYTES: u32 = 16 << 20;
/// Past this much that the server has not taken, the caller is made to wait.
const UNSENT_BYTES: u32 = 4 << 20;
/// How long the server has to answer a close.
const FAREWELL: Duration = Duration::from_secs(2);
/// A server that has been silent this long gets a ping. Proxies drop a connection that idles for a minute or less.
const IDLE: Duration = Duration::from_secs(20);

enum Order {
    Send(String),
    Close,
}

#[derive(Default)]
struct State {
    ending: OnceLock<Ending>,
    is_dismissed: AtomicBool,
    ping_wanted: Notify,
}

/// Where messages for the server go. The socket closes when the last clone is dropped.
#[derive(Clone)]
pub(crate) struct Outbox {
    orders: QueueSender<Order>,
    state: Arc<State>,
}

/// The server's messages.
pub(crate) struct Inbox {
    messages: QueueReceiver<Bytes>,
    state: Arc<State>,
}

impl Wire {
    /// `patience` is how long the server may leave a message untaken, or a ping unanswered.
    pub fn start(self, patience: Duration) -> (Outbox, Inbox) {
        let (orders, taken_orders) = queue(UNSENT_BYTES);
        let (given_messages, messages) = queue(UNREAD_BYTES);
        let state = Arc::new(State::default());
        detach(self.pump(taken_orders, given_messages, state.clone(), patience));
        (Outbox { orders, state: state.clone() }, Inbox { messages, state })
    }

    async fn pump(
        mut self,
        mut orders: QueueReceiver<Order>,
        messages: QueueSender<Bytes>,
        state: Arc<State>,
        patience: Duration,
    ) {
        let reading = async {
            let idle = if self.can_ping { Some(IDLE.min(patience / 2)) } else { None };
            let _ = state.ending.set(read(&mut self.incoming, &messages, &state, idle, patience).await);
        };
        let writing = async {
            write(&mut self.outgoing, &mut orders, &state, patience).await;
            sleep(FAREWELL).await;
        };
        select(pin!(reading), pin!(writing)).await;
        let _ = state.ending.set(Ending::broken("a message could not be sent"));
        drop(messages);
        // This sends the answer to the server's close.
        let _ = timeout(FAREWELL, self.outgoing.close()).await;
    }
}

/// After `idle` of silence it asks for a ping. The time that it waits for the caller to read is no silence.
async fn read(
    mut incoming: impl Stream<Item = Result<Option<Bytes>, Ending>> + Unpin,
    messages: &QueueSender<Bytes>,
    state: &State,
    idle: Option<Duration>,
    patience: Duration,
) -> Ending {
    loop {
        let mut heard = match idle {
            Some(idle) => timeout(idle, incoming.next()).await,
            None => Ok(incoming.next().await),
        };
        if heard.is_err() {
            state.ping_wanted.notify_one();
            heard = timeout(patience, incoming.next()).await;
        }
        match heard {
            // With nobody to read it, a message is dropped, since the caller may still be sending.
            Ok(Some(Ok(Some(message)))) => drop(messages.reserve(message.len()).await.put(message)),
            Ok(Some(Ok(None))) => {}
            Ok(Some(Err(ending))) => return ending,
            Ok(None) => return Ending::broken("the connection ended"),
            Err(_) => return Ending::timed_out("answered no ping", patience),
        }
    }
}

async fn write(
    mut outgoing: impl Sink<Outgoing> + Unpin,
    orders: &mut QueueReceiver<Order>,
    state: &State,
    patience: Duration,
) {
    loop {
        let message = match select(pin!(state.ping_wanted.notified()), pin!(orders.next())).await {
            Either::Left(_) => Outgoing::Ping,
            Either::Right((Some(Order::Send(text)), _)) => Outgoing::Text(text),
            Either::Right(_) => break,
        };
        match timeout(patience, outgoing.send(message)).await {
            Ok(Ok(())) => {}
            // The reading half finds the reason.
            Ok(Err(_)) => return,
            Err(_) => return drop(state.ending.set(Ending::timed_out("took no message", patience))),
        }
    }
    let _ = timeout(FAREWELL, outgoing.close()).await;
}

impl Outbox {
    /// Waits for room in the queue. What it gives adds a message at once, and says whether the socket was open.
    pub async fn reserve(&self, bytes: usize) -> impl FnOnce(String) -> bool + Send + '_ {
        let room = self.orders.reserve(bytes).await;
        move |message| self.is_open() && room.put(Order::Send(message))
    }

    pub fn is_open(&self) -> bool {
        self.state.ending.get().is_none()
    }

    /// Whether [`close`](Self::close) has been called, even on a socket that had ended before.
    pub fn is_dismissed(&self) -> bool {
        self.state.is_dismissed.load(Ordering::Relaxed)
    }

    /// Closes the socket after what is queued. The future waits for that, and need not be awaited.
    pub fn close(&self) -> impl Future<Output = ()> + Send + use<> {
        self.state.is_dismissed.store(true, Ordering::Relaxed);
        self.abandon(Ending::by_client());
        let orders = self.orders.clone();
        async move { orders.closed().await }
    }

    /// Closes the socket for a reason that is not the caller's, so that it may be opened again.
    pub fn abandon(&self, ending: Ending) {
        let _ = self.state.ending.set(ending);
        self.orders.force(Order::Close);
    }
}

impl Inbox {
    /// The next message. After the last it says how the socket ended, as often as it is asked.
    pub async fn next(&mut self) -> Result<Bytes, Ending> {
        let ending =
            || self.state.ending.get().cloned().unwrap_or_else(|| Ending::broken("its task has stopped"));
        self.messages.next().await.ok_or_else(ending)
    }
}
