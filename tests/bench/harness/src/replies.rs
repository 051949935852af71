//! The replies that are measured.

use base64::Engine;
use serde_json::{Map, Value, json};

use crate::requests::{arguments, call_id};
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

/// Each is as long as [`TOKEN`], and one in seven needs an escape.
fn token(number: usize) -> &'static str {
    [TOKEN, " which", " words", " of it", "now.\n\n", " there", " again"][number % 7]
}

fn text_delta(text: &str) -> String {
    format!(r#"{{"content":{text:?}}}"#)
}

fn arguments_delta(text: &str) -> String {
    format!(r#"{{"tool_calls":[{{"index":0,"function":{{"arguments":{text:?}}}}}]}}"#)
}

pub fn text_stream(events: usize, one_body: bool) -> Wire {
    let end = event("{}", r#""stop""#) + "data: [DONE]\n\n";
    let each = |number| event(&text_delta(token(number)), "null");
    framed(&event(&text_delta(""), "null"), each, &end, events, one_body)
}

/// A tool call with one argument, to which each event adds a fragment.
pub fn tool_stream(events: usize) -> Wire {
    stream(arguments_delta, [r#"{"value":""#, FRAGMENT, r#""}"#], events)
}

/// A structured answer that is one string, to which each event adds a fragment.
pub fn string_answer(events: usize) -> Wire {
    stream(text_delta, [r#"{"value":""#, FRAGMENT, r#""}"#], events)
}

/// A structured answer that is a list, to which each event adds a string.
pub fn list_answer(events: usize) -> Wire {
    stream(text_delta, [r#"{"value":["""#, &format!(r#","{FRAGMENT}""#), "]}"], events)
}

/// The texts are those of the first event, of the repeated ones, and of the one after them.
fn stream(delta: fn(&str) -> String, texts: [&str; 3], events: usize) -> Wire {
    let [start, each, close] = texts.map(|text| event(&delta(text), "null"));
    let end = close + &event("{}", r#""stop""#) + "data: [DONE]\n\n";
    framed(&start, |_| each.clone(), &end, events, false)
}

/// `each` gives the event with a number. The same thousand are sent again and again.
fn framed(start: &str, each: impl Fn(usize) -> String, end: &str, events: usize, one_body: bool) -> Wire {
    let piece = Vec::from_iter((0..EVENTS_PER_PIECE).map(each));
    let length =
        one_body.then(|| start.len() + piece.concat().len() * (events / EVENTS_PER_PIECE) + end.len());
    let frame = |text: &str| if one_body { text.to_owned() } else { http_chunk(text) };
    vec![
        ((head("text/event-stream", length) + &frame(start)).into(), 1),
        (String::from_iter(piece.iter().map(|it| frame(it))).into(), events / EVENTS_PER_PIECE),
        (frame(end).into(), 1),
        (frame("").into(), 1),
    ]
}

/// Gives each event an HTTP chunk.
pub fn recorded_stream(body: &str) -> Wire {
    let chunks = String::from_iter(body.split_inclusive("\n\n").chain([""]).map(http_chunk));
    vec![((head("text/event-stream", None) + &chunks).into(), 1)]
}

fn http_chunk(text: &str) -> String {
    format!("{:x}\r\n{text}\r\n", text.len())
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
    let delta = |number: usize| {
        let fields = json!({
            "sequence_number": number + 2, "item_id": ITEM_ID, "output_index": 0, "content_index": 0,
            "delta": token(number), "logprobs": [], "obfuscation": format!("{:010}", number * 7919),
        });
        event("response.output_text.delta", fields)
    };
    let end = event("response.completed", json!({ "sequence_number": 3, "response": response("completed") }));
    framed(&start, delta, &end, events, false)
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

pub fn chat(answer: &str) -> Wire {
    json(&completion(&json!({ "role": "assistant", "content": answer, "refusal": null }), "stop"))
}

fn completion(message: &Value, finish_reason: &str) -> String {
    padded(REPLY_BYTES, |id| {
        let choice =
            json!({ "index": 0, "message": message, "logprobs": null, "finish_reason": finish_reason });
        let usage = json!({ "prompt_tokens": 9, "completion_tokens": 10, "total_tokens": 19 });
        let reply = json!({
            "id": format!("chatcmpl-{id}"), "object": "chat.completion", "created": 1750000000,
            "model": "gpt-4o-mini-2024-07-18", "choices": [choice], "usage": usage, "system_fingerprint": "fp_0123456789",
        });
        reply.to_string()
    })
}

/// The answer in `parse-call`, which has three lines.
pub fn order() -> String {
    let line = |product: &str| json!({ "product": product, "quantity": 2, "price": 9.5 });
    let customer = json!({ "name": "A bakery", "address": { "street": "1 High Street", "city": "Leeds" } });
    let lines = ["flour", "yeast", "salt"].map(line);
    json!({ "customer": customer, "lines": lines, "urgency": "High", "note": null }).to_string()
}

/// A call in each round but the last, which has the answer.
pub fn tool_rounds(rounds: usize) -> Vec<Wire> {
    let round = |number: usize| {
        let function = json!({ "name": format!("tool_{}", number % 20), "arguments": format!(r#"{{"p0":"{number}"}}"#) });
        let call = json!({ "id": call_id(number), "type": "function", "function": function });
        json(&completion(
            &json!({ "role": "assistant", "content": null, "tool_calls": [call] }),
            "tool_calls",
        ))
    };
    (1..rounds).map(round).chain([chat(ANSWER)]).collect()
}

pub fn batch_output(lines: usize) -> Wire {
    let body = completion(&json!({ "role": "assistant", "content": ANSWER, "refusal": null }), "stop");
    let line = |number| {
        let response = format!(r#"{{"status_code": 200, "request_id": "req_{number:032}", "body": {body}}}"#);
        let ids = format!(r#""id": "batch_req_{number:032}", "custom_id": "item-{number}""#);
        format!("{{{ids}, \"response\": {response}, \"error\": null}}\n")
    };
    let file = String::from_iter((0..lines).map(line));
    vec![((head("application/octet-stream", Some(file.len())) + &file).into(), 1)]
}

/// A Response with three items for each step, and a last message. As OpenAI writes them, `id` comes before `type`.
pub fn response(steps: usize) -> Wire {
    let message = |text: &str| {
        let part = json!({ "type": "output_text", "annotations": [], "logprobs": [], "text": text });
        json!({ "id": ITEM_ID, "type": "message", "status": "completed", "content": [part], "role": "assistant" })
    };
    let step = |number| {
        let summary =
            json!({ "type": "summary_text", "text": "The file may explain it, so I read it.\n\n".repeat(5) });
        let call = json!({
            "id": ITEM_ID, "type": "function_call", "status": "completed", "arguments": arguments(number),
            "call_id": call_id(number), "name": "read_file",
        });
        [
            json!({ "id": ITEM_ID, "type": "reasoning", "summary": [summary] }),
            message(&ANSWER.repeat(5)),
            call,
        ]
    };
    let output = Vec::from_iter((0..steps).flat_map(step).chain([message(ANSWER)]));
    let response = json!({
        "id": "resp_1", "object": "response", "created_at": 1750000000, "status": "completed", "model": "m", "output": output,
    });
    json(&response.to_string())
}

/// A list in which most of each model is fields that OpenAI's lack, as a router's is.
pub fn models(count: usize) -> Wire {
    let model = |number| {
        let prices = ["prompt", "completion", "request", "image", "web_search", "input_cache_read"];
        let parameters =
            ["max_tokens", "temperature", "top_p", "stop", "seed", "tools", "tool_choice", "response_format"];
        json!({
            "id": format!("maker/model-{number}"), "object": "model", "created": 1750000000, "owned_by": "maker",
            "name": format!("Maker: Model {number}"), "description": "It writes code, and reads long texts. ".repeat(17),
            "context_length": 131072,
            "architecture": { "modality": "text->text", "input_modalities": ["text", "image"], "tokenizer": "Other" },
            "pricing": Map::from_iter(prices.map(|it| (it.to_owned(), "0.0000025".into()))),
            "top_provider": { "context_length": 131072, "max_completion_tokens": 16384, "is_moderated": false },
            "per_request_limits": null, "supported_parameters": parameters,
        })
    };
    json(&json!({ "object": "list", "data": Vec::from_iter((0..count).map(model)) }).to_string())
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
