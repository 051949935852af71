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
        let function = json!({"name": name, "arguments": arguments.to_string()});
        let call = json!({"id": CALL_ID, "type": "function", "function": function});
        chat(
            json!({"role": "assistant", "content": null, "refusal": null, "tool_calls": [call]}),
            "tool_calls",
        )
    }

    /// [`tool_call`](Self::tool_call) as a stream, with the arguments in fragments.
    pub fn tool_call_stream(name: &str, arguments: Value) -> Self {
        let function = json!({"name": name, "arguments": ""});
        let call = json!({"index": 0, "id": CALL_ID, "type": "function", "function": function});
        let mut deltas = vec![json!({"role": "assistant", "content": null, "tool_calls": [call]})];
        let characters: Vec<char> = arguments.to_string().chars().collect();
        deltas.extend(
            characters
                .chunks(8)
                .map(String::from_iter)
                .map(|fragment| json!({"tool_calls": [{"index": 0, "function": {"arguments": fragment}}]})),
        );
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
        Self::json(completed_response(text.as_ref()))
    }

    /// A streamed Response with a text delta for each piece, from `response.created` to `response.completed`.
    pub fn response_stream(pieces: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let pieces: Vec<String> = pieces.into_iter().map(|piece| piece.as_ref().to_owned()).collect();
        let events = response_events(&pieces).into_iter().enumerate().map(|(number, (kind, mut event))| {
            event["type"] = kind.into();
            event["sequence_number"] = number.into();
            format!("event: {kind}\ndata: {event}\n\n")
        });
        Self::chunks(events).header("content-type", "text/event-stream")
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

fn response_events(pieces: &[String]) -> Vec<(&'static str, Value)> {
    let text = pieces.concat();
    let in_part = |mut event: Value| {
        event["item_id"] = MESSAGE_ID.into();
        event["output_index"] = 0.into();
        event["content_index"] = 0.into();
        event
    };
    let mut events = vec![
        ("response.created", json!({"response": started_response()})),
        ("response.in_progress", json!({"response": started_response()})),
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
        ("response.completed", json!({"response": completed_response(&text)})),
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

fn completed_response(text: &str) -> Value {
    let mut response = started_response();
    response["status"] = "completed".into();
    response["output"] = json!([completed_message(text)]);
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
