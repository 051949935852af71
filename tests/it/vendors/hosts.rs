//! The hosts of other makers' models.

use std::time::Duration;

use futures_util::TryStreamExt;
use openai_dialects::testing::FakeReply;
use openai_dialects::types::*;
use openai_dialects::{
    AnyClient, Dialect, Error, Extras, FileInput, WarningKind, baseten, cerebras, deepinfra, fireworks,
    operations, sambanova, venice,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::support::*;

fn audio() -> FileInput {
    FileInput::bytes("a.wav", "RIFF")
}

/// Makes the call with these fields added, and gives the body that was sent and the server's refusal.
async fn refused(name: &str, call: &str, fields: &Value) -> (Value, Error) {
    let (server, client) = backend_that_may_lose(name);
    server.respond_with(|_| FakeReply::error(400, "No"));
    macro_rules! error_of {
        ($resource:expr, $request:expr) => {{
            let (resource, request) = ($resource, $request);
            let fields = fields.as_object().unwrap().iter();
            let call =
                fields.fold(resource.create(&request), |call, (key, value)| call.field(key, value.clone()));
            call.await.unwrap_err()
        }};
    }
    let error = match call {
        "chat" => error_of!(client.chat(), hi()),
        "completion" => error_of!(client.completions(), CompletionRequest::new("m", "a")),
        "response" => error_of!(client.responses(), ResponseRequest::with_input("m", "a")),
        "embedding" => error_of!(client.embeddings(), EmbeddingRequest::new("m", "a")),
        "speech" => error_of!(client.audio().speech(), SpeechRequest::new("m", "a", "v")),
        _ => error_of!(client.audio().transcriptions(), TranscriptionRequest::new(audio(), "m")),
    };
    (serde_json::from_str(&sent(&server).text()).unwrap_or_default(), error)
}

fn base_url_from_env(name: &str) -> String {
    let builder = AnyClient::builder_for(Dialect::named(name).unwrap()).with_env();
    builder.http_builder(plain_http()).build().unwrap().base_url()
}

#[test]
fn each_has_its_address_and_key_variable() {
    let cases = [
        ("cerebras", "https://api.cerebras.ai/v1", "CEREBRAS_API_KEY"),
        ("baseten", "https://inference.baseten.co/v1", "BASETEN_API_KEY"),
        ("venice-ai", "https://api.venice.ai/api/v1", "VENICE_API_KEY"),
        ("fireworks-ai", "https://api.fireworks.ai/inference/v1", "FIREWORKS_API_KEY"),
        ("sambacloud", "https://api.sambanova.ai/v1", "SAMBANOVA_API_KEY"),
        ("deep-infra", "https://api.deepinfra.com/v1/openai", "DEEPINFRA_API_KEY"),
    ];
    for (name, url, variable) in cases {
        let dialect = Dialect::named(name).unwrap();
        assert_eq!((dialect.default_url(), dialect.api_key_variables()[0]), (Some(url), variable));
    }
}

#[test]
fn a_base_url_variable_means_what_it_does_to_the_vendors_client() {
    let gateway = "http://127.0.0.1/gateway";
    let variables = [
        ("CEREBRAS_API_KEY", "k"),
        ("CEREBRAS_BASE_URL", gateway),
        ("FIREWORKS_API_KEY", "k"),
        ("FIREWORKS_BASE_URL", gateway),
        ("DEEPINFRA_TOKEN", "k"),
        ("DEEPINFRA_BASE_URL", gateway),
        ("SAMBANOVA_API_KEY", "k"),
        ("SAMBA_NOVA_BASE_URL", gateway),
        ("BASETEN_API_KEY", "k"),
        ("BASETEN_API_BASE", gateway),
    ];
    if is_child_with(&variables) {
        let endings = [
            ("cerebras", "/v1"),
            ("fireworks", "/v1"),
            ("deepinfra", "/v1/openai"),
            ("sambanova", ""),
            ("baseten", ""),
        ];
        for (name, ending) in endings {
            assert_eq!(base_url_from_env(name), format!("{gateway}{ending}"));
        }
    }
}

#[tokio::test]
async fn a_base_url_leads_to_the_vendors_route() {
    let server = server();
    server.respond_with(|_| FakeReply::error(400, "No"));
    let deployment = "/environments/production/sync/v1";
    let cases = [
        ("venice", "", "/api/v1"),
        ("fireworks", "", "/inference/v1"),
        ("fireworks", "/inference", "/inference/v1"),
        ("fireworks", "/v1", "/v1"),
        ("deepinfra", "", "/v1/openai"),
        ("deepinfra", "/v1", "/v1"),
        ("baseten", deployment, deployment),
    ];
    for (name, given, wanted) in cases {
        backend_at(name, format!("{}{given}", server.origin())).chat().create(&hi()).await.unwrap_err();
        assert_eq!(sent(&server).path, format!("{wanted}/chat/completions"), "{name}");
    }
}

#[test]
fn each_serves_what_its_sources_show() {
    let cases = [
        ("cerebras", "createCompletion retrieveModel createFile createBatch", "createFim createAssistant"),
        ("baseten", "createResponse createEmbedding listModels", "createAssistant"),
        (
            "venice",
            "createResponse createImage createSpeech createTranscription",
            "createImageEdit createBatch",
        ),
        (
            "fireworks",
            "createCompletion deleteResponse rankDocuments createTranscription",
            "createFim createBatch",
        ),
        ("sambanova", "createResponse createTranslation retrieveModel", "createSpeech getResponse"),
        (
            "deepinfra",
            "createResponse createImageEdit downloadFile cancelBatch",
            "getResponse createFineTuningJob",
        ),
    ];
    for (name, served, lacked) in cases {
        let serves = |id| {
            let operation = operations::ALL.iter().find(|it| it.id() == id).unwrap();
            Dialect::named(name).unwrap().serves_operation(operation)
        };
        assert!(served.split(' ').all(serves), "{name} lacks one of {served}");
        assert!(!lacked.split(' ').any(serves), "{name} has one of {lacked}");
    }
}

#[tokio::test]
async fn a_field_draws_the_warning_that_its_vendor_gives_cause_for() {
    use WarningKind::{Ignored, Refused};
    let cases = [
        ("cerebras", "chat", json!({"enable_thinking": true}), Some(Refused)),
        ("cerebras", "chat", json!({"store": false}), Some(Ignored)),
        ("cerebras", "chat", json!({"clear_thinking": false, "logit_bias": {"1": 2}}), None),
        ("cerebras", "completion", json!({"suffix": "x"}), Some(Ignored)),
        ("baseten", "response", json!({"previous_response_id": "r"}), Some(Ignored)),
        ("venice", "chat", json!({"logit_bias": {"1": 2}}), Some(Refused)),
        ("venice", "chat", json!({"user": "u"}), Some(Ignored)),
        ("venice", "chat", json!({"top_k": 2, "reasoning": {"enabled": false}}), None),
        ("venice", "response", json!({"instructions": "Be brief."}), Some(Ignored)),
        ("venice", "response", json!({"text": {"format": {"type": "json_object"}}}), Some(Ignored)),
        ("venice", "embedding", json!({"input_type": "query"}), Some(Refused)),
        ("venice", "transcription", json!({"response_format": "srt"}), Some(Refused)),
        ("fireworks", "chat", json!({"reasoning": {}}), Some(Refused)),
        ("fireworks", "chat", json!({"service_tier": "flex"}), Some(Ignored)),
        ("fireworks", "chat", json!({"service_tier": "priority", "top_k": 2}), None),
        ("sambanova", "chat", json!({"presence_penalty": 1}), Some(Ignored)),
        ("sambanova", "response", json!({"store": true}), Some(Ignored)),
        ("sambanova", "transcription", json!({"response_format": "verbose_json"}), Some(Refused)),
        ("deepinfra", "response", json!({"previous_response_id": "r"}), Some(Refused)),
        ("deepinfra", "response", json!({"truncation": "auto"}), Some(Refused)),
        ("deepinfra", "response", json!({"truncation": "disabled", "background": false}), None),
    ];
    for (name, call, fields, wanted) in cases {
        let (_, error) = refused(name, call, &fields).await;
        let kinds: Vec<_> = error.warnings().iter().map(|it| it.kind).collect();
        assert_eq!(kinds, Vec::from_iter(wanted), "{name} {call} {fields}");
    }
}

#[tokio::test]
async fn a_request_is_respelt_without_a_warning() {
    let from = |role| json!({"messages": [{"role": role, "content": "Be brief."}]});
    let cap = || json!({"max_completion_tokens": 9});
    let renamed_cap = || json!({"max_tokens": 9, "max_completion_tokens": null});
    let signed = || json!({"messages": [{"role": "assistant", "content": "Hi", "thought_signature": "s"}]});
    // A null stands for a field that must not be sent.
    let cases = [
        ("cerebras fireworks sambanova deepinfra", "chat", from("developer"), from("system")),
        ("venice baseten", "chat", from("developer"), from("developer")),
        ("fireworks deepinfra", "chat", cap(), renamed_cap()),
        ("cerebras baseten venice sambanova", "chat", cap(), cap()),
        ("sambanova", "chat", json!({"response_format": {"type": "text"}}), json!({"response_format": null})),
        ("venice", "chat", signed(), signed()),
        ("venice", "speech", json!({"instructions": "Sad"}), json!({"prompt": "Sad", "instructions": null})),
        (
            "venice",
            "response",
            json!({"tool_choice": {"type": "function", "name": "f"}}),
            json!({"tool_choice": {"type": "function", "function": {"name": "f"}}}),
        ),
        ("venice deepinfra", "embedding", json!({}), json!({"encoding_format": null})),
    ];
    for (names, call, given, wanted) in cases {
        for name in names.split(' ') {
            let (body, error) = refused(name, call, &given).await;
            for (key, value) in wanted.as_object().unwrap() {
                assert_eq!(body.get(key), Some(value).filter(|it| !it.is_null()), "{name} {key}");
            }
            assert!(error.warnings().is_empty(), "{name} {given}: {:?}", error.warnings());
        }
    }
}

#[tokio::test]
async fn an_error_says_what_to_do_about_it() {
    let cases = [
        ("cerebras", 400, "store: property 'store' is unsupported", "adapt_for"),
        ("cerebras", 400, "Unsupported JSON schema fields: {'minItems'}", "keywords"),
        ("fireworks", 404, "Model not found", "accounts/fireworks/models/"),
        ("fireworks", 400, "Requests with max_tokens > 4096 must have stream=true", "token cap"),
    ];
    for (name, status, message, advice) in cases {
        let (server, client) = backend(name);
        server.respond_with(move |_| FakeReply::error(status, message));
        let error = client.chat().create(&hi()).await.unwrap_err();
        assert!(error.hint().is_some_and(|hint| hint.contains(advice)), "{name}: {error}");
    }
}

#[tokio::test]
async fn request_ids_and_limits_are_found_in_each_vendors_headers() {
    let cases = [
        ("cerebras", "x-request-id", "x-ratelimit-remaining-tokens-minute"),
        ("baseten", "x-baseten-request-id", "x-ratelimit-remaining-tokens"),
        ("fireworks", "x-fireworks-request-id", "x-ratelimit-remaining-tokens-prompt"),
    ];
    for (name, id, tokens) in cases {
        let (server, client) = backend(name);
        server.respond_with(move |_| {
            chat_reply(json!({"content": "Hi"}), "stop").header(id, "r1").header(tokens, "7")
        });
        let reply = client.chat().create(&hi()).await.unwrap();
        assert_eq!(reply.request_id(), Some("r1"), "{name}");
        assert_eq!(reply.rate_limits().tokens.remaining, Some(7), "{name}");
    }
}

#[tokio::test]
async fn a_cerebras_limit_is_read_from_one_window() {
    let (server, client) = backend("cerebras");
    server.respond_with(|_| {
        chat_reply(json!({"content": "Hi"}), "stop")
            .header("x-ratelimit-remaining-requests-minute", "3")
            .header("x-ratelimit-remaining-requests-day", "900")
            .header("x-ratelimit-reset-requests-day", "7200.5")
    });
    let reply = client.chat().create(&hi()).await.unwrap();
    let requests = reply.rate_limits().requests;
    assert_eq!((requests.remaining, requests.reset), (Some(900), Some(Duration::from_millis(7_200_500))));
}

#[tokio::test]
async fn a_fireworks_ranking_is_read_from_data() {
    let (server, client) = backend("fireworks");
    server.respond_with(|_| FakeReply::json(json!({"data": [{"index": 1, "relevance_score": 0.5}]})));
    let ranking = client.embeddings().rerank(&RankRequest::new("m", "q", ["a", "b"])).await.unwrap();
    assert_eq!((ranking.results[0].index, ranking.results[0].relevance_score), (1, 0.5));
    assert_eq!(sent(&server).path, "/inference/v1/rerank");
}

#[tokio::test]
async fn a_sambanova_transcript_is_streamed_in_chat_chunks() {
    let (server, client) = backend("sambanova");
    let of = |choices| json!({"object": "chat.completion.chunk", "choices": choices});
    let deltas = [json!({"content": "One "}), json!({"content": "two"}), json!({})];
    let chunks = deltas.map(|delta| of(json!([{"index": 0, "delta": delta}])));
    server.reply(FakeReply::events(chunks.into_iter().chain([of(json!([]))])).done());
    let stream =
        client.audio().transcriptions().stream(&TranscriptionRequest::new(audio(), "m")).await.unwrap();
    let events: Vec<_> = stream.try_collect().await.unwrap();
    let Some(TranscriptionEvent::TranscriptTextDone(done)) = events.last() else { panic!("{events:?}") };
    assert_eq!(done.text.as_deref(), Some("One two"));
}

#[tokio::test]
async fn a_typed_venice_response_is_asked_for_by_a_forced_call() {
    #[derive(serde::Deserialize, schemars::JsonSchema)]
    struct City {
        name: String,
    }
    let (server, client) = backend("venice");
    server.respond_with(|request| {
        let tool = &request.json()["tool_choice"]["function"]["name"];
        let call = json!({"type": "function_call", "call_id": "c", "name": tool, "arguments": r#"{"name": "Bern"}"#});
        FakeReply::json(json!({"status": "completed", "output": [call]}))
    });
    let city = client.responses().parse::<City>(&ResponseRequest::with_input("m", "a")).await.unwrap();
    assert_eq!(city.value.name, "Bern");
    assert_eq!(sent(&server).json().pointer("/text/format"), None);
}

/// Checks that the extras declare each of these fields, down to the leaves, and write them back.
#[track_caller]
fn declares<X: Extras + DeserializeOwned + Serialize + std::fmt::Debug>(fields: Value) {
    let extras: X = serde_json::from_value(fields.clone()).unwrap();
    assert!(!format!("{extras:?}").contains("extra:"), "{extras:?}");
    assert_eq!(json!(extras), fields);
}

#[test]
fn their_own_fields_are_typed() {
    declares::<cerebras::ChatExtras>(json!({"reasoning_format": "hidden", "clear_thinking": false}));
    declares::<cerebras::ChatChunkExtras>(json!({"time_info": {"queue_time": 0.5, "total_time": 1.5}}));
    declares::<baseten::ChatExtras>(json!({"chat_template_args": {"enable_thinking": true}, "top_k": 2}));
    declares::<baseten::ModelExtras>(json!({"context_length": 9, "pricing": {"prompt": "0.000002"}}));
    declares::<venice::ChatExtras>(
        json!({"venice_parameters": {"enable_web_search": "on", "include_venice_system_prompt": false}}),
    );
    declares::<venice::ChatCompletionExtras>(json!({
        "cost": {"usd": 0.5, "diem": 0.25},
        "venice_parameters": {"web_search_citations": [{"url": "u", "title": "t", "content": "c", "date": ""}]},
    }));
    declares::<fireworks::ChatExtras>(
        json!({"reasoning_history": "preserved", "context_length_exceeded_behavior": "error", "min_p": 0.5}),
    );
    declares::<fireworks::ChatCompletionExtras>(json!({"perf_metrics": {"prompt-tokens": 3}}));
    declares::<sambanova::ChatExtras>(json!({"do_sample": false, "chat_template_kwargs": {"a": 1}}));
    declares::<sambanova::CompletionUsageExtras>(json!({"time_to_first_token": 0.5, "total_latency": 1.5}));
    declares::<deepinfra::ChatExtras>(json!({"reasoning": {"enabled": true, "effort": "low"}}));
    declares::<deepinfra::EmbeddingRequestExtras>(json!({"input_type": "query"}));
    declares::<deepinfra::CompletionUsageExtras>(json!({"estimated_cost": 0.5}));
}

#[tokio::test]
async fn venice_knows_the_other_names_of_its_chat_fields() {
    let (server, client) = backend("venice");
    server.respond_with(|_| FakeReply::chat(""));
    let cases = [
        ("input", json!([]), None),
        ("text", json!({"verbosity": "low"}), None),
        ("web_search", json!(true), None),
        ("max_output_tokens", json!(9), None),
        ("promptCacheKey", json!("a"), None),
        ("include", json!(["a"]), Some(WarningKind::Ignored)),
        ("made_up", json!(1), Some(WarningKind::Refused)),
    ];
    for (field, value, wanted) in cases {
        let reply = client.chat().create(&hi()).field(field, value).await.unwrap();
        assert_eq!(reply.warnings().first().map(|it| it.kind), wanted, "{field}");
    }
}
