//! A success means that the model saw what was sent, and that the caller has what it said.

mod checks;
mod cuts;
mod dropped;
mod losses;
mod unions;

use openai_dialects::chat::ChatRequest;
use openai_dialects::responses::ResponseRequest;
use serde_json::{Value, json};

fn merged<T: serde::de::DeserializeOwned>(mut request: Value, fields: Value) -> T {
    request.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    serde_json::from_value(request).unwrap()
}

/// A short chat with these fields besides.
fn chat(fields: Value) -> ChatRequest {
    merged(json!({"model": "m", "messages": [{"role": "user", "content": "Hi"}]}), fields)
}

fn response(fields: Value) -> ResponseRequest {
    merged(json!({"model": "m", "input": "Hi"}), fields)
}

/// A chat whose only message has this part after its text.
fn with_part(part: Value) -> Value {
    json!({"messages": [{"role": "user", "content": [{"type": "text", "text": "Read this."}, part]}]})
}
