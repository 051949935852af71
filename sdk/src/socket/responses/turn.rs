//! Translates between a turn on a socket and the HTTP exchange that it stands for.

use std::collections::BTreeMap;

use bytes::Bytes;
use futures_util::stream::{self, StreamExt};
use http::StatusCode;
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

use super::routing::Answer;
use crate::error::{Error, ErrorKind, Result, envelope};
use crate::model::Model;
use crate::prepare::{Intent, Payload, Prepared, header};
use crate::read::Message;
use crate::transport::platform::QueueReceiver;
use crate::transport::{Body, Response, TransportError};

const EVENT_PREFIX: &str = "data: ";

/// What a turn gets from its socket.
pub(super) enum Piece {
    /// In the form of a server-sent event.
    Event(Bytes),
    Error(Value),
    /// The socket has ended.
    Cut(Error),
}

impl Piece {
    pub fn of(message: Message) -> Self {
        // In JSON a line break is only white space, but it would end a server-sent event.
        let as_event = || format!("{EVENT_PREFIX}{}\n\n", message.text.replace(['\r', '\n'], " "));
        message.error.map_or_else(|| Self::Event(as_event().into()), Self::Error)
    }

    fn into_chunk(self) -> Result<Bytes, TransportError> {
        match self {
            Self::Event(event) => Ok(event),
            Self::Error(envelope) => Ok(format!("event: error\ndata: {envelope}\n\n").into()),
            Self::Cut(error) => Err(TransportError::new(error, true)),
        }
    }
}

/// An event that takes a turn in a lane.
pub(super) struct Outgoing {
    pub event: String,
    pub answer: Answer,
    /// It names a previous response.
    pub continues: bool,
}

impl Outgoing {
    /// The `response.create` for a request.
    pub fn create(intent: &Intent, request: &Prepared, lane: Option<&str>) -> Result<Self> {
        if !intent.headers.is_empty() || !intent.query.is_empty() {
            let message =
                "a turn on a socket cannot have a header or a query parameter; give it to `connect`";
            return Err(Error::input(message));
        }
        let Payload::Bytes(body) = &request.payload else {
            return Err(Error::input("a turn needs a request"));
        };
        Self::of_body(body, lane).map_err(|error| Error::input(format!("the request is not JSON: {error}")))
    }

    fn of_body(body: &[u8], lane: Option<&str>) -> serde_json::Result<Self> {
        let (kind, lane) = (to_raw_value("response.create")?, lane.map(to_raw_value).transpose()?);
        let mut fields: BTreeMap<String, &RawValue> = serde_json::from_slice(body)?;
        fields.remove("stream");
        fields.insert("type".to_owned(), &kind);
        fields.extend(lane.as_deref().map(|lane| ("stream_id".to_owned(), lane)));
        let continues = fields.get("previous_response_id").is_some_and(|it| it.get() != "null");
        Ok(Self { event: serde_json::to_string(&fields)?, answer: Answer::Response, continues })
    }
}

pub(super) fn text_of(event: &impl Model) -> Result<String> {
    serde_json::to_string(&event.view())
        .map_err(|error| Error::input(format!("the event is not JSON: {error}")))
}

/// The one event that answers a command.
pub(super) async fn acknowledgement(mut pieces: QueueReceiver<Piece>) -> Result<Bytes> {
    match pieces.next().await {
        Some(Piece::Event(event)) => Ok(event.slice(EVENT_PREFIX.len()..)),
        Some(Piece::Error(envelope)) => Err(Error::from_envelope(&envelope)),
        Some(Piece::Cut(error)) => Err(error),
        None => Err(task_stopped()),
    }
}

pub(super) fn task_stopped() -> Error {
    Error::new(ErrorKind::Truncated, "the socket's task has stopped")
}

/// Waits for the first piece, so that a refusal fails the call as it does over HTTP.
pub(super) async fn response(mut pieces: QueueReceiver<Piece>) -> Result<Response> {
    let first = match pieces.next().await {
        Some(Piece::Event(event)) => event,
        Some(Piece::Error(envelope)) => return refusal(&envelope),
        Some(Piece::Cut(error)) => return Err(error),
        None => return Err(task_stopped()),
    };
    let rest =
        stream::unfold(pieces, |mut pieces| async { Some((pieces.next().await?.into_chunk(), pieces)) });
    Ok(Response::new(Body::from_stream(stream::iter([Ok(first)]).chain(rest))))
}

fn refusal(error: &Value) -> Result<Response> {
    let status = envelope::failure_status(&error["status"]).and_then(|it| StatusCode::from_u16(it).ok());
    let Some(status) = status else { return Err(Error::from_envelope(error)) };
    let mut response = Response::new(error.to_string().into());
    *response.status_mut() = status;
    let headers = error["error"]["headers"].as_object().into_iter().flatten();
    response.headers_mut().extend(headers.filter_map(|(name, value)| header(name, value.as_str()?).ok()));
    Ok(response)
}
