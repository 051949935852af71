//! The replies that are measured.

use base64::Engine;
use serde_json::{Value, json};

use crate::server::Wire;

pub const TOKEN: &str = " token";
pub const ANSWER: &str = "Hello there! How can I help you today?";
pub const FRAGMENT: &str = "0123456789";
pub const DIMENSIONS: usize = 1536;

const ITEM_ID: &str = "msg_0123456789abcdef0123456789abcdef0123456789abcdef";
const CHUNK_BYTES: usize = 293;
const REPLY_BYTES: usize = 430;
/// Events are written this many at a time.
const EVENTS_PER_PIECE: usize = 1000;

fn head(media_type: &str, length: Option<usize>) -> String {
    let framing =
        length.map_or("transfer-encoding: chunked".to_owned(), |it| format!("content-length: {it}"));
    format!("HTTP/1.1 200 OK\r\ncontent-type: {media_type}\r\n{framing}\r\n\r\n")
}

pub fn json(body: &str) -> Wire {
    vec![((head("application/json", Some(body.len())) + body).into(), 1)]
}

pub fn zeros(megabytes: usize) -> Wire {
    vec![(head("application/octet-stream", Some(megabytes << 20)).into(), 1), (vec![0; 1 << 20], megabytes)]
}

/// Lengthens the id until the text has this size.
fn padded(size: usize, with_id: impl Fn(&str) -> String) -> String {
    with_id(&"x".repeat(size.saturating_sub(with_id("").len())))
}

fn event(delta: &str, finish_reason: &str) -> String {
    padded(CHUNK_BYTES, |id| {
        let head = format!(
            r#""id":"chatcmpl-{id}","object":"chat.completion.chunk","created":1750000000,"model":"gpt-4o-mini-2024-07-18""#
        );
        let choice =
            format!(r#"{{"index":0,"delta":{delta},"logprobs":null,"finish_reason":{finish_reason}}}"#);
        format!(
            "data: {{{head},\"service_tier\":\"default\",\"system_fingerprint\":\"fp_0123456789\",\"choices\":[{choice}]}}\n\n"
        )
    })
}

fn text_delta(text: &str) -> String {
    format!(r#"{{"content":{text:?}}}"#)
}

fn arguments_delta(text: &str) -> String {
    format!(r#"{{"tool_calls":[{{"index":0,"function":{{"arguments":{text:?}}}}}]}}"#)
}

pub fn text_stream(events: usize, one_body: bool) -> Wire {
    stream(text_delta, ["", TOKEN, ""], events, one_body)
}

/// A tool call with one argument, to which each event adds a fragment.
pub fn tool_stream(events: usize) -> Wire {
    stream(arguments_delta, [r#"{"value":""#, FRAGMENT, r#""}"#], events, false)
}

/// A structured answer that is one string, to which each event adds a fragment.
pub fn string_answer(events: usize) -> Wire {
    stream(text_delta, [r#"{"value":""#, FRAGMENT, r#""}"#], events, false)
}

/// A structured answer that is a list, to which each event adds a string.
pub fn list_answer(events: usize) -> Wire {
    stream(text_delta, [r#"{"value":["""#, &format!(r#","{FRAGMENT}""#), "]}"], events, false)
}

/// The texts are those of the first event, of the repeated ones, and of the one after them.
fn stream(delta: fn(&str) -> String, texts: [&str; 3], events: usize, one_body: bool) -> Wire {
    let [start, each, close] = texts.map(|text| event(&delta(text), "null"));
    let end = close + &event("{}", r#""stop""#) + "data: [DONE]\n\n";
    framed(&start, &each, &end, events, one_body)
}

fn framed(start: &str, each: &str, end: &str, events: usize, one_body: bool) -> Wire {
    let length = one_body.then_some(start.len() + each.len() * events + end.len());
    let frame =
        |text: &str| if one_body { text.to_owned() } else { format!("{:x}\r\n{text}\r\n", text.len()) };
    vec![
        ((head("text/event-stream", length) + &frame(start)).into(), 1),
        (frame(each).repeat(EVENTS_PER_PIECE).into(), events / EVENTS_PER_PIECE),
        (frame(end).into(), 1),
        (frame("").into(), 1),
    ]
}

/// The text deltas of one message, with the fields that OpenAI gives them.
pub fn response_stream(events: usize) -> Wire {
    let event = |kind: &str, fields: Value| format!("event: {kind}\ndata: {}\n\n", typed(kind, fields));
    let response = |status: &str| json!({ "id": "resp_1", "object": "response", "created_at": 1750000000, "model": "m", "status": status, "output": [] });
    let item = json!({ "id": ITEM_ID, "type": "message", "status": "in_progress", "content": [], "role": "assistant" });
    let start =
        event("response.created", json!({ "sequence_number": 0, "response": response("in_progress") }))
            + &event(
                "response.output_item.added",
                json!({ "sequence_number": 1, "output_index": 0, "item": item }),
            );
    let delta = json!({
        "sequence_number": 2, "item_id": ITEM_ID, "output_index": 0, "content_index": 0, "delta": TOKEN, "logprobs": [],
        "obfuscation": FRAGMENT,
    });
    let end = event("response.completed", json!({ "sequence_number": 3, "response": response("completed") }));
    framed(&start, &event("response.output_text.delta", delta), &end, events, false)
}

/// The messages of a Realtime session that gives one long answer, each with how often it comes.
pub fn realtime_answer(events: usize) -> Vec<(String, usize)> {
    let response =
        |status: &str| json!({ "event_id": "event_1", "response": { "id": "resp_1", "status": status } });
    let delta = json!({
        "event_id": "event_1", "response_id": "resp_1", "item_id": ITEM_ID, "output_index": 0, "content_index": 0,
        "delta": TOKEN,
    });
    vec![
        (typed("response.created", response("in_progress")), 1),
        (typed("response.output_text.delta", delta), events),
        (typed("response.done", response("completed")), 1),
    ]
}

/// An event's JSON, with its type first.
fn typed(kind: &str, fields: Value) -> String {
    format!(r#"{{"type":"{kind}",{}"#, &fields.to_string()[1..])
}

pub fn chat() -> Wire {
    json(&padded(REPLY_BYTES, |id| {
        let head = format!(
            r#""id":"chatcmpl-{id}","object":"chat.completion","created":1750000000,"model":"gpt-4o-mini-2024-07-18""#
        );
        let message = format!(r#"{{"role":"assistant","content":"{ANSWER}","refusal":null}}"#);
        let choice = format!(r#"{{"index":0,"message":{message},"logprobs":null,"finish_reason":"stop"}}"#);
        let usage = r#"{"prompt_tokens":9,"completion_tokens":10,"total_tokens":19}"#;
        format!(r#"{{{head},"choices":[{choice}],"usage":{usage},"system_fingerprint":"fp_0123456789"}}"#)
    }))
}

pub fn embeddings(vectors: usize, as_base64: bool) -> Wire {
    let mut random = fastrand::Rng::with_seed(1);
    let entry = |index| {
        let floats = (0..DIMENSIONS).map(|_| (random.f32() - 0.5) / 10.0);
        let vector = match as_base64 {
            true => format!(
                "{:?}",
                base64::engine::general_purpose::STANDARD
                    .encode(Vec::from_iter(floats.flat_map(f32::to_le_bytes)))
            ),
            false => format!("[{}]", Vec::from_iter(floats.map(|it| it.to_string())).join(",")),
        };
        format!(r#"{{"object":"embedding","index":{index},"embedding":{vector}}}"#)
    };
    let data = Vec::from_iter((0..vectors).map(entry)).join(",");
    json(&format!(
        r#"{{"object":"list","data":[{data}],"model":"m","usage":{{"prompt_tokens":9,"total_tokens":9}}}}"#
    ))
}
