//! Replies as a user saves them: received from a server, then serialised.

use sdk::testing::{FakeReply, FakeServer};
use sdk::types::{
    ChatCompletion, ChatRequest, Completion, CompletionRequest, EmbeddingRequest, Embeddings, Response,
    ResponseRequest,
};
use sdk::{AnyClient, Dialect, Reply, RetryPolicy, ToolCall};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::lines::Saved;

/// Longer replies add only more of the same.
const MOST_BYTES: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub enum Kind {
    Chat,
    Completion,
    Embeddings,
    Response,
}

/// What the typed fields of a reply hold. Writing it back would not show a field that has slipped into `extra`.
#[derive(Debug, PartialEq, Deserialize, Serialize)]
pub struct Reading {
    pub kind: Kind,
    facts: Value,
}

/// The reply as it is written back, and as it reads.
pub fn read(kind: Kind, saved: &Value) -> serde_json::Result<(Value, Reading)> {
    let (written, facts) = match kind {
        Kind::Chat => read_as(saved, |it: &ChatCompletion| {
            let tokens =
                it.usage.as_ref().map(|it| (it.prompt_tokens, it.completion_tokens, it.total_tokens));
            let answer = (it.text(), it.reasoning_text(), calls(it.tool_calls()), it.finish_reason());
            json!([it.id, it.model, it.created, answer, tokens])
        }),
        Kind::Completion => read_as(saved, |it: &Completion| {
            let tokens =
                it.usage.as_ref().map(|it| (it.prompt_tokens, it.completion_tokens, it.total_tokens));
            json!([it.id, it.model, it.created, it.text(), it.finish_reason(), tokens])
        }),
        Kind::Embeddings => read_as(saved, |it: &Embeddings| {
            json!([it.model, it.vectors(), it.usage.as_ref().map(|it| (it.prompt_tokens, it.total_tokens))])
        }),
        Kind::Response => read_as(saved, |it: &Response| {
            let tokens = it.usage.as_ref().map(|it| (it.input_tokens, it.output_tokens, it.total_tokens));
            let answer = (it.output_text(), it.reasoning_text(), calls(it.tool_calls()));
            json!([it.id, it.model, it.status, answer, tokens])
        }),
    }?;
    Ok((written, Reading { kind, facts }))
}

fn read_as<T: DeserializeOwned + Serialize>(
    saved: &Value,
    facts: fn(&T) -> Value,
) -> serde_json::Result<(Value, Value)> {
    let reply: T = serde_json::from_str(&saved.to_string())?;
    Ok((through_text(&reply), through_text(&facts(&reply))))
}

/// As a file would hold it: `to_value` gives an `f32` other digits.
pub fn through_text(value: &impl Serialize) -> Value {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

fn calls(calls: Vec<ToolCall>) -> Value {
    calls.iter().map(|it| json!([it.id, it.name, it.arguments])).collect()
}

/// What a client makes of each wire case that succeeds.
pub async fn of_wire_cases() -> Vec<Saved> {
    let server = FakeServer::start().unwrap();
    let mut saved = Vec::new();
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../wire/cases")).unwrap() {
        let path = entry.unwrap().path();
        let case: Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
        let Some((kind, value)) = receive(&server, &case).await else { continue };
        if value.to_string().len() <= MOST_BYTES {
            let name = path.file_stem().unwrap().to_string_lossy().into_owned();
            saved.push(Saved { name, reading: Some(read(kind, &value).unwrap().1), value });
        }
    }
    saved
}

async fn receive(server: &FakeServer, case: &Value) -> Option<(Kind, Value)> {
    if case["reply"]["status"] != 200 || case.get("send").is_some() {
        return None;
    }
    let reply = FakeReply::new(200, case["reply"]["body"].as_str()?.to_owned());
    server.respond_with(move |_| reply.clone());
    let builder = AnyClient::builder_for(Dialect::named(case["backend"].as_str()?).unwrap());
    let builder = builder.base_url(server.url()).api_key("test-key").retry(RetryPolicy::none());
    let client = builder.http_builder(reqwest::Client::builder().no_proxy()).build().unwrap();

    fn kept<T: Serialize>(kind: Kind, reply: sdk::Result<Reply<T>>) -> Option<(Kind, Value)> {
        Some((kind, through_text(&reply.ok()?.into_inner())))
    }
    // `create` folds a stream that it is sent.
    match case["call"].as_str()?.trim_end_matches("-stream") {
        "chat" => kept(Kind::Chat, client.chat().create(&ChatRequest::new("m", "Hi")).await),
        "completion" => {
            kept(Kind::Completion, client.completions().create(&CompletionRequest::new("m", "Hi")).await)
        }
        "embeddings" => {
            kept(Kind::Embeddings, client.embeddings().create(&EmbeddingRequest::new("m", "Hi")).await)
        }
        "response" => {
            kept(Kind::Response, client.responses().create(&ResponseRequest::with_input("m", "Hi")).await)
        }
        _ => None,
    }
}
