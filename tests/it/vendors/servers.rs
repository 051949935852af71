//! The servers that run a model themselves.

use openai_dialects::testing::FakeReply;
use openai_dialects::types::*;
use openai_dialects::{Dialect, Error, Extras, FileInput, WarningKind, localai, mistral_rs, sglang};
use serde_json::{Value, json};

use crate::support::*;

/// Makes the call with this field set. Gives the body that was sent, and the error that ended the call.
async fn send(name: &str, call: &str, field: &str, value: Value) -> (String, Error) {
    let (server, client) = backend_that_may_lose(name);
    server.reply(FakeReply::error(400, "No"));
    macro_rules! error_of {
        ($call:expr) => {
            $call.field(field, value).await.unwrap_err()
        };
    }
    let error = match call {
        "chat" => error_of!(client.chat().create(&hi())),
        "completion" => error_of!(client.completions().create(&CompletionRequest::new("m", "a"))),
        "response" => error_of!(client.responses().create(&ResponseRequest::with_input("m", "a"))),
        "embedding" => error_of!(client.embeddings().create(&EmbeddingRequest::new("m", "a"))),
        "moderation" => error_of!(client.moderations().create(&ModerationRequest::new("a"))),
        "image" => error_of!(client.images().generate(&ImageRequest::new("a"))),
        "speech" => error_of!(client.audio().speech().create(&SpeechRequest::new("m", "a", "v"))),
        _ => {
            let request = TranscriptionRequest::new(FileInput::bytes("a.wav", "RIFF"), "m");
            error_of!(client.audio().transcriptions().create(&request))
        }
    };
    (sent(&server).text(), error)
}

#[test]
fn each_server_has_its_default_port() {
    for (name, port) in [("localai", 8080), ("mistral-rs", 1234), ("sglang", 30000)] {
        let wanted = format!("http://localhost:{port}/v1");
        assert_eq!(Dialect::named(name).unwrap().default_url(), Some(wanted.as_str()));
    }
}

#[tokio::test]
async fn a_field_draws_the_warning_that_its_server_gives_cause_for() {
    use WarningKind::{Ignored, Refused};
    let cases = [
        ("localai", "chat", "store", json!(true), Ignored),
        ("localai", "completion", "suffix", json!("a"), Ignored),
        ("localai", "response", "text", json!({"format": {"type": "json_object"}}), Ignored),
        ("mistral-rs", "chat", "seed", json!(1), Ignored),
        ("mistral-rs", "response", "parallel_tool_calls", json!(false), Refused),
        ("mistral-rs", "response", "max_tool_calls", json!(1), Refused),
        ("mistral-rs", "embedding", "dimensions", json!(8), Refused),
        ("mistral-rs", "speech", "response_format", json!("mp3"), Refused),
        ("mistral-rs", "image", "size", json!("256x256"), Ignored),
        ("sglang", "completion", "best_of", json!(2), Ignored),
        ("sglang", "transcription", "response_format", json!("srt"), Refused),
    ];
    for (name, call, field, value, wanted) in cases {
        let (_, error) = send(name, call, field, value).await;
        let kinds: Vec<_> = error.warnings().iter().map(|it| it.kind).collect();
        assert_eq!(kinds, [wanted], "{name} {call} {field}");
    }
}

#[tokio::test]
async fn a_field_is_silently_sent_in_its_servers_form() {
    let any_object = json!({"name": "json_object", "schema": {"type": "object"}});
    let cases = [
        ("localai", "moderation", "input", json!("a"), json!(["a"])),
        (
            "localai",
            "response",
            "input",
            json!([{"role": "user", "content": "a"}, {"id": "msg_1"}]),
            json!([{"type": "message", "role": "user", "content": "a"}, {"id": "msg_1"}]),
        ),
        ("mistral-rs", "image", "response_format", json!("b64_json"), json!("B64Json")),
        (
            "mistral-rs",
            "chat",
            "response_format",
            json!({"type": "json_object"}),
            json!({"type": "json_schema", "json_schema": any_object}),
        ),
        (
            "mistral-rs",
            "response",
            "tools",
            json!([{"type": "function", "name": "f", "parameters": {"type": "object"}}]),
            json!([{"type": "function", "function": {"name": "f", "parameters": {"type": "object"}}}]),
        ),
        (
            "mistral-rs",
            "response",
            "tool_choice",
            json!({"type": "function", "name": "f"}),
            json!({"type": "function", "function": {"name": "f"}}),
        ),
        ("mistral-rs", "response", "tool_choice", json!("auto"), json!("auto")),
    ];
    for (name, call, field, given, wanted) in cases {
        let (body, error) = send(name, call, field, given).await;
        assert_eq!(serde_json::from_str::<Value>(&body).unwrap()[field], wanted, "{name} {call}");
        assert!(error.warnings().is_empty(), "{name} {call}: {:?}", error.warnings());
    }
}

#[tokio::test]
async fn mistral_rs_speaks_wav_unless_another_format_is_asked_for() {
    let (body, error) = send("mistral-rs", "speech", "input", json!("Hi")).await;
    assert!(body.contains(r#""response_format":"wav""#) && error.warnings().is_empty(), "{body}");
}

#[tokio::test]
async fn localai_has_typed_extras_and_a_request_id() {
    let (server, client) = backend("localai");
    let body = json!({"choices": [], "usage": {"timing_token_generation": 1.5}});
    server.reply(FakeReply::json(body).header("x-correlation-id", "r1"));
    let extras = localai::ChatExtras::new().grammar("root ::= \"a\"");
    let reply = client.chat().create(&hi()).extras(extras).await.unwrap();
    assert_eq!(sent(&server).json()["grammar"], "root ::= \"a\"");
    let timings = localai::CompletionUsageExtras::of(reply.usage.as_ref().unwrap());
    assert_eq!((reply.request_id(), timings.timing_token_generation), (Some("r1"), Some(1.5)));
}

#[tokio::test]
async fn mistral_rs_takes_a_grammar_and_reports_its_speed() {
    let (server, client) = backend("mistral-rs");
    server.reply(FakeReply::json(json!({"choices": [], "usage": {"avg_tok_per_sec": 20.5}})));
    let extras = mistral_rs::ChatExtras::new().grammar(mistral_rs::Grammar::new("regex", "a+"));
    let reply = client.chat().create(&hi()).extras(extras).await.unwrap();
    assert_eq!(sent(&server).json()["grammar"], json!({"type": "regex", "value": "a+"}));
    let timings = mistral_rs::CompletionUsageExtras::of(reply.usage.as_ref().unwrap());
    assert_eq!(timings.avg_tok_per_sec, Some(20.5));
}

#[tokio::test]
async fn sglang_counts_reasoning_tokens_and_reranks() {
    let server = server();
    let client = aimed_at(server.origin(), sglang::Client::builder()).build().unwrap();
    server.reply(FakeReply::json(json!({"choices": [], "usage": {"reasoning_tokens": 4}})));
    let reply = client.chat().create(&hi()).extras(sglang::ChatExtras::new().regex("a+")).await.unwrap();
    assert_eq!(sent(&server).json()["regex"], "a+");
    assert_eq!(json!(reply.usage)["completion_tokens_details"]["reasoning_tokens"], 4);

    server.reply(FakeReply::json(json!([{"index": 1, "score": 0.75, "document": "b"}])));
    let ranking = client.embeddings().rerank(&RankRequest::new("m", "q", ["a", "b"])).await.unwrap();
    assert_eq!((ranking.results[0].index, ranking.results[0].relevance_score), (1, 0.75));
    assert_eq!(sent(&server).path, "/v1/rerank");
}
