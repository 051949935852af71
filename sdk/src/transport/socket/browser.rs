//! A socket over JavaScript's `WebSocket`.

use std::pin::{Pin, pin};
use std::task::{Context, Poll, ready};
use std::time::Duration;

use bytes::Bytes;
use futures_channel::oneshot;
use futures_util::future::{Either, select};
use futures_util::{FutureExt, Sink, StreamExt, stream};
use http::StatusCode;
use http::request::Parts;
use js_sys::{Array, Uint8Array};
use send_wrapper::SendWrapper;
use wasm_bindgen::prelude::{Closure, JsCast, JsValue};
use web_sys::{BinaryType, CloseEvent, MessageEvent, WebSocket};

use super::ending::NORMAL;
use super::{Ending, Outgoing, UNREAD_BYTES, Upgrade, Wire, subprotocols};
use crate::error::{BoxError, Error, ErrorKind, Result};
use crate::transport::platform::{QueueSender, Sleep, describe, queue, sleep};
use crate::transport::{Body, Response, TransportError};

/// Stands for a connection that ended with no close frame.
const LOST: u16 = 1006;
/// The browser's own buffer has no bound, so sending waits while it holds more than this.
const MOST_BUFFERED: u32 = 1 << 20;
/// No event says that the buffer has drained.
const BUFFER_CHECK: Duration = Duration::from_millis(10);

type Arrivals = QueueSender<Result<Bytes, Ending>>;

pub(in crate::transport) async fn open(head: &Parts, upgrade: Upgrade) -> Result<Response, TransportError> {
    let (arrivals, mut arrived) = queue(UNREAD_BYTES);
    let (on_open, opened) = oneshot::channel();
    let mut socket = Socket::connect(head).map_err(|error| TransportError::new(error, false))?;
    socket.listen(on_open, arrivals, upgrade);
    if let Either::Right(_) = select(opened, pin!(arrived.next())).await {
        let error =
            Error::new(ErrorKind::Connect, "the socket did not open, and a browser does not tell why")
                .with_hint(
                    "A wrong key or model, a redirect and a server that is down all look the same here.",
                );
        return Err(TransportError::new(error, false));
    }
    let outgoing = Writer { socket: SendWrapper::new(socket), pause: None };
    let incoming = stream::unfold(arrived, |mut arrived| async { Some((arrived.next().await?, arrived)) });
    let mut response = Response::new(Body::default());
    *response.status_mut() = StatusCode::SWITCHING_PROTOCOLS;
    let incoming = incoming.map(|message| message.map(Some)).boxed();
    Wire { outgoing: Box::pin(outgoing), incoming, can_ping: false }.put_into(response.extensions_mut());
    Ok(response)
}

/// It closes when it is dropped.
struct Socket {
    inner: WebSocket,
    listeners: Vec<Closure<dyn FnMut(JsValue)>>,
}

impl Socket {
    fn connect(head: &Parts) -> Result<Self> {
        let offer: Array = subprotocols::offered(&head.headers)?.into_iter().map(JsValue::from).collect();
        let url = head.uri.to_string().replacen("http", "ws", 1);
        let inner = WebSocket::new_with_str_sequence(&url, &offer).map_err(|thrown| {
            Error::config(format!("a socket cannot be made here: {}", describe(&thrown)))
        })?;
        inner.set_binary_type(BinaryType::Arraybuffer);
        Ok(Self { inner, listeners: Vec::new() })
    }

    fn listen(&mut self, on_open: oneshot::Sender<()>, arrivals: Arrivals, upgrade: Upgrade) {
        let mut on_open = Some(on_open);
        self.on(WebSocket::set_onopen, move |_| {
            if let Some(signal) = on_open.take() {
                let _ = signal.send(());
            }
        });
        let (socket, messages) = (self.inner.clone(), arrivals.clone());
        self.on(WebSocket::set_onmessage, move |event| {
            if let Err(ending) = accept(&event.unchecked_into(), &messages, upgrade) {
                messages.force(Err(ending));
                socket.set_onmessage(None);
                let _ = socket.close_with_code(NORMAL);
            }
        });
        // Node follows an error with no close event if the socket never opened.
        let failures = arrivals.clone();
        self.on(WebSocket::set_onerror, move |_| {
            failures.force(Err(Ending::broken("the connection failed")))
        });
        self.on(WebSocket::set_onclose, move |event| arrivals.force(Err(ending(&event.unchecked_into()))));
    }

    fn on(
        &mut self,
        set: fn(&WebSocket, Option<&js_sys::Function>),
        listener: impl FnMut(JsValue) + 'static,
    ) {
        let listener = Closure::<dyn FnMut(JsValue)>::new(listener);
        set(&self.inner, Some(listener.as_ref().unchecked_ref()));
        self.listeners.push(listener);
    }

    fn is_open(&self) -> bool {
        self.inner.ready_state() == WebSocket::OPEN
    }

    /// What is buffered still goes out.
    fn close(&self) {
        let _ = self.inner.close_with_code(NORMAL);
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.inner.set_onopen(None);
        self.inner.set_onmessage(None);
        self.inner.set_onerror(None);
        self.inner.set_onclose(None);
        self.close();
    }
}

/// A browser cannot make the server wait, so a message that finds no room ends the socket.
fn accept(event: &MessageEvent, arrivals: &Arrivals, upgrade: Upgrade) -> Result<(), Ending> {
    let data = event.data();
    let message = data.as_string().map_or_else(|| Uint8Array::new(&data).to_vec(), String::into_bytes);
    if message.len() > upgrade.largest_message {
        return Err(Ending::too_large(upgrade.largest_message));
    }
    let Some(room) = arrivals.try_reserve(message.len()) else {
        let error =
            Error::unexpected("too many events are unread, and a browser cannot make the server wait");
        return Err(Ending::failed(error.with_hint("Keep reading the socket while other work runs.")));
    };
    room.put(Ok(message.into()));
    Ok(())
}

fn ending(event: &CloseEvent) -> Ending {
    match event.code() {
        LOST => Ending::broken("the connection ended"),
        code => Ending::by_server(code, &event.reason()),
    }
}

struct Writer {
    socket: SendWrapper<Socket>,
    pause: Option<Sleep>,
}

impl Sink<Outgoing> for Writer {
    type Error = BoxError;

    fn poll_ready(self: Pin<&mut Self>, context: &mut Context) -> Poll<Result<(), BoxError>> {
        self.poll_flush(context)
    }

    fn start_send(self: Pin<&mut Self>, message: Outgoing) -> Result<(), BoxError> {
        let Outgoing::Text(message) = message else { return Err("a browser cannot send a ping".into()) };
        if !self.socket.is_open() {
            return Err("the socket is closed".into());
        }
        self.socket.inner.send_with_str(&message).map_err(|thrown| describe(&thrown).into())
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<Result<(), BoxError>> {
        while self.socket.is_open() && self.socket.inner.buffered_amount() > MOST_BUFFERED {
            ready!(self.pause.get_or_insert_with(|| sleep(BUFFER_CHECK)).poll_unpin(context));
            self.pause = None;
        }
        Poll::Ready(Ok(()))
    }

    fn poll_close(self: Pin<&mut Self>, _: &mut Context) -> Poll<Result<(), BoxError>> {
        self.socket.close();
        Poll::Ready(Ok(()))
    }
}
