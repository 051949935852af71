//! Accessors, constructors and what setters take.

use openai_dialects::testing::FakeReply;
use openai_dialects::types::*;
use openai_dialects::{Client, ErrorKind, Extras, FileInput, JsonObject, ToolCall, Usage, llama_cpp, serves};
use serde_json::{Value, from_value, json};

use crate::support::{backend, chunk, hi, openai, sent};

#[test]
fn a_message_gives_its_role_and_text() {
    let parts = [UserPart::text("a"), UserPart::image_url("http://localhost/a"), UserPart::text("b")];
    let foreign = json!({"role": "critic", "content": [{"type": "thought", "text": "x"}, {"type": "text", "text": "a"}]});
    let cases = [
        (ChatMessage::system("a"), "system", "a"),
        (ChatMessage::developer("a"), "developer", "a"),
        (ChatMessage::user(parts), "user", "ab"),
        (AssistantMessage::new().into(), "assistant", ""),
        (ChatMessage::tool("id", "a"), "tool", "a"),
        (ChatMessage::Unrecognized(foreign), "critic", "a"),
    ];
    for (message, role, text) in cases {
        assert_eq!((message.role(), &*message.text()), (role, text));
    }
}

#[test]
fn a_result_goes_under_its_calls_id() {
    let call = ToolCall::new("c", "f", "{}");
    let message = json!({"role": "tool", "tool_call_id": "c", "content": "5"});
    assert_eq!(json!(ChatMessage::tool_result(call, "5")), message);
    let item = json!({"type": "function_call_output", "call_id": "c", "output": "5"});
    assert_eq!(json!(InputItem::tool_result(call, "5")), item);
}

#[test]
fn a_chunk_gives_its_calls_and_finish_reason() {
    let delta = json!({"tool_calls": [{"index": 1, "function": {"arguments": "{"}}]});
    let last: ChatChunk =
        from_value(json!({"choices": [{"delta": delta, "finish_reason": "stop"}]})).unwrap();
    assert_eq!(last.tool_calls()[0].index, Some(1));
    let reason = last.finish_reason().unwrap();
    assert!(reason == "stop" && *reason == "stop" && reason != "length");

    let first: ChatChunk = from_value(chunk("a")).unwrap();
    assert!(first.tool_calls().is_empty() && first.finish_reason().is_none());
}

#[test]
fn an_image_gives_its_bytes_or_says_why_not() {
    let bytes = |image: Value| from_value::<Image>(image).unwrap().bytes();
    assert_eq!(bytes(json!({"b64_json": "YWJj"})).unwrap(), b"abc");
    assert!(bytes(json!({"b64_json": "?"})).unwrap_err().to_string().contains("not base64"));
    assert!(bytes(json!({"url": "http://localhost/a"})).unwrap_err().to_string().contains("`url`"));
}

#[tokio::test]
async fn a_reply_and_its_usage_can_be_saved() {
    let (server, client) = openai();
    server.reply(FakeReply::chat("Hello"));
    let reply = client.chat().create(&hi()).await.unwrap();
    assert_eq!(json!(reply)["choices"][0]["message"]["content"], "Hello");
    assert!(json!(reply.usage())["output"].is_i64());
    assert_eq!(from_value::<Usage>(json!(reply.usage())).unwrap(), reply.usage());
}

#[tokio::test]
async fn a_live_stream_gives_what_has_been_read() {
    let (server, client) = openai();
    server.reply(FakeReply::events(["a", "b", "c"].map(chunk)).done());
    let mut stream = client.chat().stream(&hi()).await.unwrap();
    assert!(stream.so_far().is_none());
    for wanted in ["a", "ab"] {
        stream.next().await.unwrap().unwrap();
        assert_eq!(stream.so_far().unwrap().text(), wanted);
    }
    assert_eq!(stream.finish().await.unwrap().text(), "abc");

    server.reply(FakeReply::response_stream(["a", "b"]));
    let mut stream = client.responses().stream(&ResponseRequest::with_input("m", "Hi")).await.unwrap();
    while stream.next().await.unwrap().unwrap().text().is_empty() {}
    assert_eq!(stream.so_far().unwrap().output_text(), "a");
}

#[test]
fn tools_and_choices_take_one_call() {
    let function = FunctionDefinition::new("f").parameters(json!({"type": "object"}));
    let chat =
        hi().tools([function]).tool_choice(ChatToolChoice::function("f")).response_format("json_object");
    let cases = [
        (
            json!(chat.tools),
            json!([{"type": "function", "function": {"name": "f", "parameters": {"type": "object"}}}]),
        ),
        (json!(chat.tool_choice), json!({"type": "function", "function": {"name": "f"}})),
        (json!(chat.response_format), json!({"type": "json_object"})),
        (json!(Tool::web_search()), json!({"type": "web_search"})),
        (json!(Tool::file_search("v")), json!({"type": "file_search", "vector_store_ids": ["v"]})),
        (json!(Tool::code_interpreter()), json!({"type": "code_interpreter", "container": {"type": "auto"}})),
        (json!(Tool::image_generation()), json!({"type": "image_generation"})),
        (json!(Tool::mcp("l", "u")), json!({"type": "mcp", "server_label": "l", "server_url": "u"})),
        (json!(ResponseToolChoice::function("f")), json!({"type": "function", "name": "f"})),
        (json!(ResponseToolChoice::built_in("file_search")), json!({"type": "file_search"})),
    ];
    for (built, wanted) in cases {
        assert_eq!(built, wanted);
    }
}

#[test]
fn setters_take_what_they_took_and_more() {
    fn seeded(seed: impl Into<i64>) -> ChatRequest {
        hi().seed(seed)
    }
    fn described(schema: impl Into<JsonObject>) -> FunctionDefinition {
        FunctionDefinition::new("f").parameters(schema)
    }
    for request in [seeded(7u8), hi().seed(7), hi().seed(7usize), hi().seed(Some(7)), hi().seed(Some(7u64))] {
        assert_eq!(request.seed, Some(7));
    }
    assert_eq!(hi().seed(7).seed(None::<usize>).seed, None);
    assert_eq!(hi().temperature(Some(0.7f32)).temperature, Some(0.7));
    assert_eq!(described(JsonObject::new()).parameters, Some(JsonObject::new()));

    let (texts, messages) = (vec!["a".to_owned()], vec![InputItem::user("a")]);
    assert_eq!(json!(EmbeddingRequest::new("m", &texts).input), json!(texts));
    assert_eq!(json!(ResponseRequest::with_input("m", &messages).input), json!(messages));
}

#[tokio::test]
async fn what_a_field_cannot_hold_fails_the_call() {
    let (server, client) = openai();
    let mut with_extras = hi();
    llama_cpp::ChatExtras::new().top_k(u64::MAX).apply_to(&mut with_extras);
    let cases = [
        (hi().seed(u64::MAX), "`seed` cannot be set: 18446744073709551615 does not fit"),
        (
            hi().tools([FunctionDefinition::new("f").parameters(json!([]))]),
            "`parameters` cannot be set: a list is not",
        ),
        (with_extras, "`top_k` cannot be set"),
    ];
    for (request, wanted) in cases {
        let error = client.chat().create(&request).await.unwrap_err();
        assert!(error.kind() == ErrorKind::InvalidRequest && error.to_string().contains(wanted), "{error}");
        assert!(serde_json::to_string(&request).is_err());
    }
    let form = ImageVariationRequest::new(FileInput::bytes("a.png", "abc")).n(u64::MAX);
    let error = client.images().create_variation(&form).await.unwrap_err();
    assert!(error.to_string().contains("`n` cannot be set"), "{error}");
    assert!(server.requests().is_empty());

    let mut assigned = hi().seed(u64::MAX);
    assigned.seed = Some(1);
    assert_eq!(json!(assigned)["seed"], 1);
    assert_eq!(json!(hi().seed(u64::MAX).seed(None::<i64>)), json!(hi()));
}

#[test]
fn segments_make_a_transcript_verbose() {
    let verbose = json!({"text": "a", "segments": [{"id": 0, "start": 0, "end": 1, "text": "a"}]});
    let Transcription::Verbose(read) = from_value(verbose.clone()).unwrap() else { panic!("not verbose") };
    assert_eq!(read.segments.len(), 1);
    assert!(matches!(from_value(verbose).unwrap(), Translation::Verbose(_)));
    assert!(matches!(from_value(json!({"text": "a"})).unwrap(), Transcription::Plain(_)));
    assert!(matches!(from_value(json!({"text": "a"})).unwrap(), Translation::Plain(_)));
}

#[tokio::test]
async fn one_bound_takes_a_typed_client_and_any_client() {
    async fn ask<B: serves::ChatCreate>(client: &Client<B>) -> String {
        client.chat().create(&hi()).await.unwrap().text().into_owned()
    }
    let (server, client) = openai();
    server.reply(FakeReply::chat("a")).reply(FakeReply::chat("b"));
    assert_eq!([ask(&client).await, ask(&client.into_any()).await], ["a", "b"]);
}

#[tokio::test]
async fn one_request_reranks_on_every_backend_that_serves_it() {
    let request = RankRequest::new("m", "q", ["a", "b"]).top_n(2);
    let results = json!([{"index": 0, "relevance_score": -1.5}, {"index": 1, "relevance_score": 0.5}]);
    let routes = [
        ("llama-cpp", "/rerank"),
        ("vllm", "/rerank"),
        ("together", "/v1/rerank"),
        ("openrouter", "/api/v1/rerank"),
    ];
    for (name, path) in routes {
        let (server, client) = backend(name);
        server.reply(FakeReply::json(json!({"results": results, "usage": {"total_tokens": 9}})));
        let ranking = client.embeddings().rerank(&request).await.unwrap();
        assert_eq!(sent(&server).path, path);
        assert_eq!(
            sent(&server).json(),
            json!({"model": "m", "query": "q", "documents": ["a", "b"], "top_n": 2})
        );
        assert_eq!(ranking.best_first().iter().map(|it| it.index).collect::<Vec<_>>(), [1, 0]);
        assert_eq!(ranking.usage().input, Some(9));
    }
    let (server, client) = backend("ollama");
    assert_eq!(client.embeddings().rerank(&request).await.unwrap_err().kind(), ErrorKind::Unsupported);
    assert!(server.requests().is_empty());
}

#[tokio::test]
async fn a_backends_own_reranking_fields_are_extras() {
    use openai_dialects::{openrouter, vllm};

    let (server, client) = backend("vllm");
    let result = json!({"index": 0, "relevance_score": 0.5, "document": {"text": "a"}});
    server.reply(FakeReply::json(json!({"id": "r1", "results": [result], "usage": {"search_units": 1}})));
    let call = client.embeddings().rerank(&RankRequest::new("m", "q", "a"));
    let ranking = call.extras(vllm::RankExtras::new().return_documents(true)).await.unwrap();
    assert_eq!(sent(&server).json()["return_documents"], true);
    assert_eq!(ranking.extras::<vllm::RankingExtras>().id.unwrap(), "r1");
    assert_eq!(vllm::RankedDocumentExtras::of(&ranking.results[0]).document.unwrap().text.unwrap(), "a");
    assert_eq!(openrouter::RankingUsageExtras::of(ranking.usage.as_ref().unwrap()).search_units, Some(1));
}

#[test]
fn lists_and_maps_take_what_they_took_and_any_integer_or_json() {
    use openai_dialects::{IntoList, vllm::ChatExtras};
    fn stopping(ids: impl IntoList<i64>) -> ChatExtras {
        ChatExtras::new().stop_token_ids(ids)
    }
    let (new, wide) = (ChatExtras::new, vec![1usize, 2]);
    for extras in [
        stopping([1u8, 2]),
        new().stop_token_ids([1, 2]),
        new().stop_token_ids(vec![1i64, 2]),
        new().stop_token_ids([1u64, 2]),
        new().stop_token_ids(&wide),
        new().stop_token_ids(&wide[..]),
        new().stop_token_ids(wide.clone()),
    ] {
        assert_eq!(extras.stop_token_ids, Some(vec![1, 2]));
    }
    for request in [hi().logit_bias([("7", 5)]), hi().logit_bias([("7", 5usize)])] {
        assert_eq!(json!(request)["logit_bias"], json!({ "7": 5 }));
    }
    let tool = json!({ "type": "function", "name": "f" });
    assert_eq!(json!(ToolChoiceAllowed::new("auto", [tool.clone()]))["tools"], json!([tool]));

    for (fault, field) in [
        (serde_json::to_value(new().stop_token_ids([1, u64::MAX])), "stop_token_ids"),
        (serde_json::to_value(hi().logit_bias([("7", u64::MAX)])), "logit_bias"),
        (serde_json::to_value(ToolChoiceAllowed::new("auto", [tool, json!("f")])), "tools"),
    ] {
        let fault = fault.unwrap_err().to_string();
        assert!(fault.contains(&format!("`{field}` cannot be set")), "{fault}");
    }
}

#[tokio::test]
async fn constructors_and_parameters_take_any_integer_and_json() {
    let chunks = StaticChunkingStrategy::new(800usize, 400).chunk_overlap_tokens(100u64);
    assert_eq!((chunks.max_chunk_size_tokens, chunks.chunk_overlap_tokens), (800, 100));
    assert_eq!(
        TextResponseFormatJsonSchema::new(json!({ "type": "object" }), "n").schema.unwrap()["type"],
        "object"
    );
    let fault = serde_json::to_value(TextResponseFormatJsonSchema::new(json!([]), "n")).unwrap_err();
    assert!(fault.to_string().contains("`schema` cannot be set"), "{fault}");
    let fault = serde_json::to_value(StaticChunkingStrategy::new(u64::MAX, 1)).unwrap_err();
    assert!(fault.to_string().contains("`max_chunk_size_tokens` cannot be set"), "{fault}");

    let (server, client) = openai();
    for (limit, path) in [(Some(5usize), "/v1/files?limit=5"), (None, "/v1/files")] {
        server.reply(FakeReply::new(200, r#"{"data":[],"has_more":false}"#));
        client.files().list().limit(1).limit(limit).await.unwrap();
        assert_eq!(server.last_request().unwrap().path, path);
    }
    let error = client.files().list().limit(u64::MAX).await.unwrap_err();
    assert!(error.to_string().contains("`limit`"), "{error}");
}

#[tokio::test]
async fn a_header_parameter_has_a_setter() {
    let (server, client) = openai();
    server.reply(FakeReply::new(200, r#"{"id":"r","deleted":true}"#));
    client.responses_beta().delete("r").openai_beta(["responses_multi_agent=v1", "b"]).await.unwrap();
    assert_eq!(server.last_request().unwrap().header("openai-beta"), Some("responses_multi_agent=v1,b"));
}
