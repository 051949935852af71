//! A socket over one of reqwest's connections, which gives it the client's proxy and certificates.

use bytes::Bytes;
use futures_util::{SinkExt, StreamExt, stream};
use http::header::{
    CONNECTION, SEC_WEBSOCKET_ACCEPT, SEC_WEBSOCKET_EXTENSIONS, SEC_WEBSOCKET_KEY, SEC_WEBSOCKET_PROTOCOL,
    SEC_WEBSOCKET_VERSION, UPGRADE,
};
use http::{HeaderMap, HeaderName, HeaderValue, StatusCode, Version};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::error::{CapacityError, Error as SocketError};
use tokio_tungstenite::tungstenite::handshake::client::generate_key;
use tokio_tungstenite::tungstenite::handshake::derive_accept_key;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};
use tokio_tungstenite::tungstenite::protocol::{Message, Role, WebSocketConfig};

use super::ending::NO_CODE;
use super::{Ending, Outgoing, Upgrade, Wire};
use crate::error::{BoxError, Error};
use crate::transport::{Body, Request, Response, TransportError};

/// Each socket holds this much while it idles.
const READ_BUFFER: usize = 16 << 10;
/// Pongs that the server does not take pile up to this much, and later pings then share one.
const WRITE_BUFFER: usize = 8 << 20;
/// A frame must fit the write buffer, so a longer message goes in several.
const LARGEST_FRAME: usize = 6 << 20;

pub(in crate::transport) struct Handshake {
    nonce: HeaderValue,
    upgrade: Upgrade,
    subprotocols: Vec<String>,
}

impl Handshake {
    /// Adds the headers of an upgrade, if the request asks for one.
    pub fn begin(mut request: Request) -> (Request, Option<Self>) {
        let Some(upgrade) = request.extensions().get::<Upgrade>().copied() else { return (request, None) };
        let nonce = HeaderValue::try_from(generate_key()).expect("base64 fits a header");
        request.headers_mut().extend([
            (CONNECTION, HeaderValue::from_static("Upgrade")),
            (UPGRADE, HeaderValue::from_static("websocket")),
            (SEC_WEBSOCKET_VERSION, HeaderValue::from_static("13")),
            (SEC_WEBSOCKET_KEY, nonce.clone()),
        ]);
        (request, Some(Self { nonce, upgrade, subprotocols: Vec::new() }))
    }

    /// Notes the subprotocols in the request's last form, to which a hook may have added.
    pub fn offering(self, headers: &HeaderMap) -> Self {
        Self { subprotocols: listed(headers, SEC_WEBSOCKET_PROTOCOL), ..self }
    }

    /// Whether the reply is for [`finish`](Self::finish). Any other is an ordinary one.
    pub fn concerns(&self, reply: &reqwest::Response) -> bool {
        reply.status() == StatusCode::SWITCHING_PROTOCOLS || reply.version() >= Version::HTTP_2
    }

    pub async fn finish(self, reply: reqwest::Response) -> Result<Response, TransportError> {
        if reply.version() >= Version::HTTP_2 {
            let error = Error::config("a socket needs HTTP/1.1, but your `reqwest` client chose HTTP/2");
            return Err(TransportError::new(error.with_hint("Build it with `http1_only()`."), true));
        }
        if let Some(fault) = self.fault_in(reply.headers()) {
            let error = Error::unexpected(format!("the server switched protocols, but {fault}"));
            return Err(TransportError::new(error, true));
        }
        let mut response = Response::new(Body::default());
        *response.status_mut() = reply.status();
        *response.headers_mut() = reply.headers().clone();

        let connection = reply.upgrade().await.map_err(|it| TransportError::maybe_sent(it.without_url()))?;
        let largest = Some(self.upgrade.largest_message);
        let config = WebSocketConfig::default().max_message_size(largest).max_frame_size(largest);
        let config = config.read_buffer_size(READ_BUFFER).max_write_buffer_size(WRITE_BUFFER);
        let (outgoing, incoming) =
            WebSocketStream::from_raw_socket(connection, Role::Client, Some(config)).await.split();
        let outgoing = outgoing.with_flat_map(|message| stream::iter(frames(message).into_iter().map(Ok)));
        let (outgoing, incoming) = (outgoing.sink_err_into::<BoxError>(), incoming.map(content).boxed());
        Wire { outgoing: Box::pin(outgoing), incoming, can_ping: true }.put_into(response.extensions_mut());
        Ok(response)
    }

    /// The checks of RFC 6455, section 4.1.
    fn fault_in(&self, reply: &HeaderMap) -> Option<&'static str> {
        let accept = derive_accept_key(self.nonce.as_bytes());
        let chosen = listed(reply, SEC_WEBSOCKET_PROTOCOL);
        if !matches!(&listed(reply, UPGRADE)[..], [only] if only.eq_ignore_ascii_case("websocket")) {
            Some("its `Upgrade` header is not `websocket`")
        } else if !listed(reply, CONNECTION).iter().any(|it| it.eq_ignore_ascii_case("upgrade")) {
            Some("its `Connection` header does not say `Upgrade`")
        } else if reply.get(SEC_WEBSOCKET_ACCEPT).is_none_or(|it| *it != accept) {
            Some("its `Sec-WebSocket-Accept` header is not for this request")
        } else if !listed(reply, SEC_WEBSOCKET_EXTENSIONS).is_empty() {
            Some("chose an extension, and this client has none")
        } else if chosen.len() > 1 || chosen.iter().any(|it| !self.subprotocols.contains(it)) {
            Some("did not choose one of the subprotocols that were offered")
        } else {
            None
        }
    }
}

/// The items of a header that is a list.
fn listed(headers: &HeaderMap, name: HeaderName) -> Vec<String> {
    let items = headers.get_all(name).iter().flat_map(|it| it.as_bytes().split(|byte| *byte == b','));
    let items = items.map(<[u8]>::trim_ascii).filter(|it| !it.is_empty());
    items.map(|it| String::from_utf8_lossy(it).into_owned()).collect()
}

fn frames(message: Outgoing) -> Vec<Message> {
    let Outgoing::Text(text) = message else { return vec![Message::Ping(Bytes::new())] };
    let (mut rest, mut frames) = (Bytes::from(text), Vec::new());
    while frames.is_empty() || !rest.is_empty() {
        let piece = rest.split_to(rest.len().min(LARGEST_FRAME));
        let kind = if frames.is_empty() { Data::Text } else { Data::Continue };
        frames.push(Message::Frame(Frame::message(piece, OpCode::Data(kind), rest.is_empty())));
    }
    frames
}

/// `None` is a ping or a pong, which tungstenite deals with.
fn content(message: Result<Message, SocketError>) -> Result<Option<Bytes>, Ending> {
    match message {
        Ok(message @ (Message::Text(_) | Message::Binary(_))) => Ok(Some(message.into_data())),
        Ok(Message::Close(Some(frame))) => Err(Ending::by_server(frame.code.into(), &frame.reason)),
        Ok(Message::Close(None)) => Err(Ending::by_server(NO_CODE, "")),
        Ok(_) => Ok(None),
        Err(SocketError::Capacity(CapacityError::MessageTooLong { max_size, .. })) => {
            Err(Ending::too_large(max_size))
        }
        Err(error) => Err(Ending::broken(error)),
    }
}
