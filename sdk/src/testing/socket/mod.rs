//! The fake server's side of a WebSocket.

mod realtime;

use std::io;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::sync::mpsc::{self, Sender};
use tokio::task::JoinSet;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::handshake::derive_accept_key;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Message, Role};

use super::reply::{Fault, FaultKind};
use super::state::State;
use super::write::pause;
use super::{FakeReply, Received};
use realtime::Realtime;

pub(super) const SWITCHING_PROTOCOLS: u16 = 101;

/// Sockets, with the feature `websocket`.
impl FakeReply {
    /// Accepts a socket: one for Responses if its path ends so, and otherwise a Realtime or Live session.
    ///
    /// Each event from the client is then recorded as a request with the method `MESSAGE`. A `response.create` takes the
    /// next reply, whose events or error go out as messages, in its lane. So does the end of a spoken turn, which is
    /// audio that ends in zeros, and a `session.close`. A session's other events are acknowledged.
    pub fn socket() -> Self {
        Self::new(SWITCHING_PROTOCOLS, "")
    }

    /// On a socket, closes it with this code after the reply's events.
    pub fn then_close(mut self, code: u16, reason: impl Into<String>) -> Self {
        self.close = Some((code, reason.into()));
        self
    }
}

/// A message for the client, or `None` to drop the connection.
type Step = Option<Message>;

pub(super) async fn serve(
    connection: &mut TcpStream,
    upgrade: Received,
    accepted: FakeReply,
    state: &State,
) -> io::Result<()> {
    pause(accepted.delay).await;
    connection.write_all(head(&upgrade, &accepted).as_bytes()).await?;
    let mut socket = WebSocketStream::from_raw_socket(connection, Role::Server, None).await;

    let is_responses = upgrade.path.split('?').next().is_some_and(|it| it.ends_with("/responses"));
    let mut realtime = (!is_responses).then(Realtime::default);
    let (sender, mut steps) = mpsc::channel(16);
    let mut playing = JoinSet::new();
    let greeting =
        realtime.iter().filter(|_| !upgrade.path.contains("/live/sessions")).map(|_| realtime::greeting());
    playing.spawn(play(
        greeting.chain([accepted.delay(Default::default())]).collect(),
        Value::Null,
        sender.clone(),
    ));
    loop {
        let body = tokio::select! {
            Some(step) = steps.recv() => {
                let Some(message) = step else { return Ok(()) };
                socket.send(message).await.map_err(io::Error::other)?;
                continue;
            }
            Some(_) = playing.join_next() => continue,
            message = socket.next() => match message.transpose().map_err(io::Error::other)? {
                Some(Message::Text(text)) => text.into(),
                Some(_) => continue,
                None => return Ok(()),
            },
        };
        let request = Received { method: "MESSAGE".to_owned(), body, ..upgrade.clone() };
        let event = request.json();
        state.record(&request);
        if event["type"] == "response.cancel" {
            playing.abort_all();
        }
        let scripted = || state.scripted(&request);
        let replies = realtime.as_mut().map_or_else(|| vec![scripted()], |it| it.replies(&event, scripted));
        playing.spawn(play(replies, event["stream_id"].clone(), sender.clone()));
    }
}

fn head(upgrade: &Received, accepted: &FakeReply) -> String {
    let proof = derive_accept_key(upgrade.header("sec-websocket-key").unwrap_or_default().as_bytes());
    let mut head =
        "HTTP/1.1 101 Switching Protocols\r\nconnection: upgrade\r\nupgrade: websocket\r\n".to_owned();
    head += &format!("sec-websocket-accept: {proof}\r\n");
    // A browser fails a socket unless one of its subprotocols is chosen.
    let chosen = upgrade.header("sec-websocket-protocol").and_then(|offered| offered.split(',').next());
    head.extend(chosen.map(|it| format!("sec-websocket-protocol: {it}\r\n")));
    head.extend(accepted.headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")));
    head + "\r\n"
}

async fn play(replies: Vec<FakeReply>, lane: Value, steps: Sender<Step>) -> Option<()> {
    for reply in replies {
        pause(reply.delay).await;
        for message in messages(&reply) {
            steps.send(Some(Message::text(in_lane(message, &lane)))).await.ok()?;
            pause(reply.pace).await;
        }
        if let Some((code, reason)) = reply.close {
            let frame = CloseFrame { code: code.into(), reason: reason.into() };
            steps.send(Some(Message::Close(Some(frame)))).await.ok()?;
        } else if matches!(reply.fault, Some(Fault { kind: FaultKind::Close, .. })) {
            steps.send(None).await.ok()?;
        }
    }
    Some(())
}

/// A reply as the messages that stand for it.
fn messages(reply: &FakeReply) -> Vec<String> {
    let allowance = reply.fault.map_or(usize::MAX, |it| it.after_bytes.unwrap_or(0));
    let body: Vec<u8> = reply.body().flatten().copied().take(allowance).collect();
    let body = String::from_utf8_lossy(&body);
    if reply.header_value("content-type") == Some("text/event-stream") {
        let whole_lines = body.split_inclusive('\n').filter_map(|line| line.strip_suffix('\n'));
        let data = whole_lines.filter_map(|line| line.strip_prefix("data: ")).filter(|it| *it != "[DONE]");
        return data.map(str::to_owned).collect();
    }
    let json: Value = serde_json::from_str(&body).unwrap_or_default();
    match reply.status {
        400.. => vec![error(reply, &json, &body).to_string()],
        _ if json["object"] == "response" => {
            let mut begun = json.clone();
            (begun["status"], begun["output"]) = (json!("in_progress"), json!([]));
            let events = [("response.created", begun), ("response.completed", json)];
            events.map(|(kind, response)| json!({ "type": kind, "response": response }).to_string()).into()
        }
        _ if body.is_empty() => Vec::new(),
        _ => vec![body.into_owned()],
    }
}

fn error(reply: &FakeReply, json: &Value, text: &str) -> Value {
    let mut error =
        json.get("error").filter(|it| it.is_object()).cloned().unwrap_or(json!({ "message": text }));
    error["headers"] = reply.headers.iter().cloned().collect();
    json!({ "type": "error", "status": reply.status, "error": error })
}

fn in_lane(message: String, lane: &Value) -> String {
    match serde_json::from_str(&message) {
        Ok(Value::Object(mut event)) if !lane.is_null() => {
            event.insert("stream_id".to_owned(), lane.clone());
            Value::Object(event).to_string()
        }
        _ => message,
    }
}
