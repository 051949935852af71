//! Realtime's and Live's events, as the fake server sends them.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::testing::FakeReply;

const RESPONSE_ID: &str = "resp_fake";
const ITEM_ID: &str = "item_fake";
/// A tenth of a second of the default format.
const TENTH: usize = 4800;

/// Ready-made responses for a Realtime [`socket`](Self::socket).
impl FakeReply {
    /// A response with a text delta for each piece.
    pub fn realtime_text(pieces: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let pieces: Vec<String> = pieces.into_iter().map(|piece| piece.as_ref().to_owned()).collect();
        let deltas = pieces.iter().map(|piece| delta("response.output_text.delta", piece)).collect();
        response(deltas, message(json!({ "type": "output_text", "text": pieces.concat() })))
    }

    /// A spoken response: its transcript, and its audio in pieces.
    pub fn realtime_speech(transcript: &str, audio: impl AsRef<[u8]>) -> Self {
        let mut deltas = vec![delta("response.output_audio_transcript.delta", transcript)];
        let pieces = audio.as_ref().chunks(TENTH).map(|piece| BASE64_STANDARD.encode(piece));
        deltas.extend(pieces.map(|piece| delta("response.output_audio.delta", &piece)));
        response(deltas, message(json!({ "type": "output_audio", "transcript": transcript })))
    }

    /// A response that calls one tool, with the call id `call_fake`.
    pub fn realtime_tool_call(name: &str, arguments: Value) -> Self {
        let call = json!({
            "type": "function_call", "id": ITEM_ID, "status": "completed",
            "call_id": "call_fake", "name": name, "arguments": arguments.to_string(),
        });
        response(Vec::new(), call)
    }
}

fn message(part: Value) -> Value {
    json!({ "type": "message", "id": ITEM_ID, "role": "assistant", "status": "completed", "content": [part] })
}

fn delta(kind: &str, delta: &str) -> Value {
    json!({
        "type": kind, "response_id": RESPONSE_ID, "item_id": ITEM_ID,
        "output_index": 0, "content_index": 0, "delta": delta,
    })
}

fn response(deltas: Vec<Value>, item: Value) -> FakeReply {
    let item_done = json!({ "type": "response.output_item.done", "response_id": RESPONSE_ID, "output_index": 0, "item": item });
    let created = about_response("response.created", "in_progress", json!([]));
    let done = about_response("response.done", "completed", json!([item]));
    events([created].into_iter().chain(deltas).chain([item_done, done]))
}

fn about_response(kind: &str, status: &str, output: Value) -> Value {
    let response =
        json!({ "id": RESPONSE_ID, "object": "realtime.response", "status": status, "output": output });
    json!({ "type": kind, "response": response })
}

fn events(events: impl IntoIterator<Item = Value>) -> FakeReply {
    FakeReply::events(events.into_iter().map(|mut event| {
        event["event_id"] = "event_fake".into();
        event
    }))
}

pub(super) fn greeting() -> FakeReply {
    events([json!({ "type": "session.created", "session": { "type": "realtime", "id": "sess_fake" } })])
}

fn with_id(session: &Value) -> Value {
    let mut session = session.as_object().cloned().unwrap_or_default();
    session.insert("id".to_owned(), "sess_fake".into());
    session.into()
}

#[derive(Default)]
pub(super) struct Realtime {
    is_speaking: bool,
}

impl Realtime {
    /// What an event of the client's brings about. `scripted` takes the test's next reply.
    pub fn replies(&mut self, event: &Value, scripted: impl Fn() -> FakeReply) -> Vec<FakeReply> {
        let committed = json!({ "type": "input_audio_buffer.committed", "item_id": ITEM_ID });
        let answer = match event["type"].as_str().unwrap_or_default() {
            "response.create" => return vec![scripted()],
            "session.close" => return vec![scripted(), events([json!({ "type": "session.closed" })])],
            "input_audio_buffer.append" if self.ends_turn(&event["audio"]) => {
                return vec![events([committed]), scripted()];
            }
            "session.input_audio.append" if self.ends_turn(&event["audio"]) => return vec![scripted()],
            "session.start" => json!({ "type": "session.started", "session": with_id(&event["session"]) }),
            "input_audio_buffer.commit" => committed,
            "input_audio_buffer.clear" => json!({ "type": "input_audio_buffer.cleared" }),
            "session.update" => json!({ "type": "session.updated", "session": event["session"] }),
            "conversation.item.create" => json!({ "type": "conversation.item.added", "item": event["item"] }),
            "response.cancel" => about_response("response.done", "cancelled", json!([])),
            _ => return Vec::new(),
        };
        vec![events([answer])]
    }

    fn ends_turn(&mut self, audio: &Value) -> bool {
        let audio = BASE64_STANDARD.decode(audio.as_str().unwrap_or_default()).unwrap_or_default();
        let has_spoken = self.is_speaking || audio.iter().any(|it| *it != 0);
        let is_silent_now = audio.ends_with(&[0; TENTH]);
        self.is_speaking = has_spoken && !is_silent_now;
        has_spoken && is_silent_now
    }
}
