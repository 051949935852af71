//! Well-formed replies in OpenAI's own dialect.

use serde_json::{Value, json};

use super::FakeReply;

const MODEL: &str = "fake-model";
const CREATED: u64 = 1_700_000_000;
const CALL_ID: &str = "call_fake";
const MESSAGE_ID: &str = "msg_fake";
const INPUT_TOKENS: u64 = 10;
const OUTPUT_TOKENS: u64 = 5;

/// Ready-made replies from the model `fake-model`, which report 10 input and 5 output tokens.
/// The streams are whole, so they need no [`done`](Self::done).
impl FakeReply {
    /// A chat completion that says `text`.
    pub fn chat(text: impl AsRef<str>) -> Self {
        chat(json!({"role": "assistant", "content": text.as_ref(), "refusal": null}), "stop")
    }

    /// A streamed chat completion: the role, a chunk for each piece, the finish reason, then usage.
    pub fn chat_stream(pieces: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let mut deltas = vec![json!({"role": "assistant", "content": ""})];
        deltas.extend(pieces.into_iter().map(|piece| json!({"content": piece.as_ref()})));
        chat_stream(deltas, "stop")
    }

    /// A chat completion that calls one tool, with the call id `call_fake`.
    pub fn tool_call(name: &str, arguments: Value) -> Self {
        Self::tool_calls([(name, arguments)])
    }

    /// [`tool_call`](Self::tool_call) as a stream, with the arguments in fragments.
    pub fn tool_call_stream(name: &str, arguments: Value) -> Self {
        Self::tool_calls_stream([(name, arguments)])
    }

    /// A chat completion that calls these tools, with the call ids `call_fake`, `call_fake_2` and so on.
    pub fn tool_calls<'a>(calls: impl IntoIterator<Item = (&'a str, Value)>) -> Self {
        let call = |(index, (name, arguments)): (usize, (&str, Value))| {
            let function = json!({"name": name, "arguments": arguments.to_string()});
            json!({"id": call_id(index), "type": "function", "function": function})
        };
        let calls: Value = calls.into_iter().enumerate().map(call).collect();
        chat(
            json!({"role": "assistant", "content": null, "refusal": null, "tool_calls": calls}),
            "tool_calls",
        )
    }

    /// [`tool_calls`](Self::tool_calls) as a stream, with the arguments in fragments.
    pub fn tool_calls_stream<'a>(calls: impl IntoIterator<Item = (&'a str, Value)>) -> Self {
        let mut deltas = Vec::new();
        for (index, (name, arguments)) in calls.into_iter().enumerate() {
            let function = json!({"name": name, "arguments": ""});
            let start =
                json!({"index": index, "id": call_id(index), "type": "function", "function": function});
            deltas.push(json!({"tool_calls": [start]}));
            for fragment in fragments(&arguments.to_string()) {
                deltas.push(json!({"tool_calls": [{"index": index, "function": {"arguments": fragment}}]}));
            }
        }
        if let Some(first) = deltas.first_mut() {
            *first = json!({"role": "assistant", "content": null, "tool_calls": first["tool_calls"]});
        }
        chat_stream(deltas, "tool_calls")
    }

    /// A legacy completion that says `text`.
    pub fn completion(text: impl AsRef<str>) -> Self {
        Self::json(with_usage(completion(json!([text_choice(text.as_ref(), Some("stop"))]))))
    }

    /// A streamed legacy completion: a chunk for each piece, the finish reason, then usage.
    pub fn completion_stream(pieces: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let choices = pieces.into_iter().map(|piece| text_choice(piece.as_ref(), None));
        let chunks = choices.chain([text_choice("", Some("stop"))]).map(|choice| completion(json!([choice])));
        Self::events(chunks.chain([with_usage(completion(json!([])))])).done()
    }

    /// A completed Response that says `text`.
    pub fn response(text: impl AsRef<str>) -> Self {
        Self::json(completed_response(vec![completed_message(text.as_ref())]))
    }

    /// A streamed Response with a text delta for each piece, from `response.created` to `response.completed`.
    pub fn response_stream(pieces: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let pieces: Vec<String> = pieces.into_iter().map(|piece| piece.as_ref().to_owned()).collect();
        response_stream(message_events(&pieces), vec![completed_message(&pieces.concat())])
    }

    /// A completed Response that calls these tools, with the call ids of [`tool_calls`](Self::tool_calls).
    pub fn response_tool_calls<'a>(calls: impl IntoIterator<Item = (&'a str, Value)>) -> Self {
        Self::json(completed_response(calls.into_iter().enumerate().map(function_call).collect()))
    }

    /// [`response_tool_calls`](Self::response_tool_calls) as a stream, with the arguments in fragments.
    pub fn response_tool_calls_stream<'a>(calls: impl IntoIterator<Item = (&'a str, Value)>) -> Self {
        let items: Vec<Value> = calls.into_iter().enumerate().map(function_call).collect();
        response_stream(items.iter().enumerate().flat_map(function_call_events).collect(), items)
    }

    /// These vectors, as floats. Embeddings have no output tokens.
    pub fn embeddings(vectors: impl IntoIterator<Item = Vec<f32>>) -> Self {
        let entry = |(index, vector)| json!({"object": "embedding", "index": index, "embedding": vector});
        let data: Value = vectors.into_iter().enumerate().map(entry).collect();
        let usage = json!({"prompt_tokens": INPUT_TOKENS, "total_tokens": INPUT_TOKENS});
        Self::json(json!({"object": "list", "data": data, "model": MODEL, "usage": usage}))
    }

    /// A list of models with these ids.
    pub fn models(ids: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let model = |id: &str| json!({"id": id, "object": "model", "created": CREATED, "owned_by": "fake"});
        let data: Value = ids.into_iter().map(|id| model(id.as_ref())).collect();
        Self::json(json!({"object": "list", "data": data}))
    }
}

fn envelope(id: &str, object: &str, choices: Value) -> Value {
    json!({"id": id, "object": object, "created": CREATED, "model": MODEL, "choices": choices})
}

fn with_usage(mut envelope: Value) -> Value {
    envelope["usage"] = json!({
        "prompt_tokens": INPUT_TOKENS,
        "completion_tokens": OUTPUT_TOKENS,
        "total_tokens": INPUT_TOKENS + OUTPUT_TOKENS,
    });
    envelope
}

fn chat(message: Value, finish_reason: &str) -> FakeReply {
    let choice = json!({"index": 0, "message": message, "logprobs": null, "finish_reason": finish_reason});
    FakeReply::json(with_usage(envelope("chatcmpl-fake", "chat.completion", json!([choice]))))
}

fn chat_stream(deltas: Vec<Value>, finish_reason: &str) -> FakeReply {
    let chunk = |choices| envelope("chatcmpl-fake", "chat.completion.chunk", choices);
    let steps = deltas.into_iter().map(|delta| (delta, None)).chain([(json!({}), Some(finish_reason))]);
    let chunks = steps.map(|(delta, finish_reason)| {
        chunk(json!([{"index": 0, "delta": delta, "logprobs": null, "finish_reason": finish_reason}]))
    });
    FakeReply::events(chunks.chain([with_usage(chunk(json!([])))])).done()
}

fn completion(choices: Value) -> Value {
    envelope("cmpl-fake", "text_completion", choices)
}

fn text_choice(text: &str, finish_reason: Option<&str>) -> Value {
    json!({"index": 0, "text": text, "logprobs": null, "finish_reason": finish_reason})
}

fn call_id(index: usize) -> String {
    if index == 0 { CALL_ID.to_owned() } else { format!("{CALL_ID}_{}", index + 1) }
}

fn fragments(arguments: &str) -> Vec<String> {
    Vec::from_iter(arguments.chars()).chunks(8).map(String::from_iter).collect()
}

fn response_stream(item_events: Vec<(&'static str, Value)>, output: Vec<Value>) -> FakeReply {
    let start = ["response.created", "response.in_progress"]
        .map(|kind| (kind, json!({"response": started_response()})));
    let end = ("response.completed", json!({"response": completed_response(output)}));
    let events =
        start.into_iter().chain(item_events).chain([end]).enumerate().map(|(number, (kind, mut event))| {
            event["type"] = kind.into();
            event["sequence_number"] = number.into();
            format!("event: {kind}\ndata: {event}\n\n")
        });
    FakeReply::chunks(events).header("content-type", "text/event-stream")
}

fn function_call((index, (name, arguments)): (usize, (&str, Value))) -> Value {
    json!({
        "id": format!("fc_fake_{}", index + 1),
        "type": "function_call",
        "status": "completed",
        "call_id": call_id(index),
        "name": name,
        "arguments": arguments.to_string(),
    })
}

fn function_call_events((index, item): (usize, &Value)) -> Vec<(&'static str, Value)> {
    let (id, arguments) = (&item["id"], item["arguments"].as_str().unwrap_or_default());
    let mut started = item.clone();
    started["status"] = "in_progress".into();
    started["arguments"] = "".into();
    let mut events = vec![("response.output_item.added", json!({"output_index": index, "item": started}))];
    for fragment in fragments(arguments) {
        let delta = json!({"item_id": id, "output_index": index, "delta": fragment});
        events.push(("response.function_call_arguments.delta", delta));
    }
    let done = json!({"item_id": id, "output_index": index, "name": item["name"], "arguments": arguments});
    events.push(("response.function_call_arguments.done", done));
    events.push(("response.output_item.done", json!({"output_index": index, "item": item})));
    events
}

fn message_events(pieces: &[String]) -> Vec<(&'static str, Value)> {
    let text = pieces.concat();
    let in_part = |mut event: Value| {
        event["item_id"] = MESSAGE_ID.into();
        event["output_index"] = 0.into();
        event["content_index"] = 0.into();
        event
    };
    let mut events = vec![
        ("response.output_item.added", json!({"output_index": 0, "item": message("in_progress", json!([]))})),
        ("response.content_part.added", in_part(json!({"part": output_text("")}))),
    ];
    for piece in pieces {
        events.push(("response.output_text.delta", in_part(json!({"delta": piece, "logprobs": []}))));
    }
    events.extend([
        ("response.output_text.done", in_part(json!({"text": text, "logprobs": []}))),
        ("response.content_part.done", in_part(json!({"part": output_text(&text)}))),
        ("response.output_item.done", json!({"output_index": 0, "item": completed_message(&text)})),
    ]);
    events
}

fn started_response() -> Value {
    json!({
        "id": "resp_fake",
        "object": "response",
        "created_at": CREATED,
        "status": "in_progress",
        "error": null,
        "incomplete_details": null,
        "instructions": null,
        "model": MODEL,
        "output": [],
        "parallel_tool_calls": true,
        "temperature": 1.0,
        "top_p": 1.0,
        "tool_choice": "auto",
        "tools": [],
        "metadata": {},
    })
}

fn completed_response(output: Vec<Value>) -> Value {
    let mut response = started_response();
    response["status"] = "completed".into();
    response["output"] = output.into();
    response["usage"] = json!({
        "input_tokens": INPUT_TOKENS,
        "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
        "output_tokens": OUTPUT_TOKENS,
        "output_tokens_details": {"reasoning_tokens": 0},
        "total_tokens": INPUT_TOKENS + OUTPUT_TOKENS,
    });
    response
}

fn message(status: &str, content: Value) -> Value {
    json!({"id": MESSAGE_ID, "type": "message", "role": "assistant", "status": status, "content": content})
}

fn completed_message(text: &str) -> Value {
    message("completed", json!([output_text(text)]))
}

fn output_text(text: &str) -> Value {
    json!({"type": "output_text", "text": text, "annotations": [], "logprobs": []})
}
