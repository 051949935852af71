//! Values that a user builds and saves. Add samples freely, but never change one that a release has saved.

use std::fmt::Debug;

use sdk::types::*;
use sdk::{Config, Extras, FileInput, JsonObject, groq, llama_cpp, openrouter};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::replies::through_text;

pub struct Sample {
    pub name: &'static str,
    /// As it is serialised today.
    pub value: Value,
    /// Panics unless what was saved reads as this sample.
    pub assert_reads: Box<dyn Fn(&Value)>,
}

trait Saveable: Debug + DeserializeOwned + PartialEq + Serialize + 'static {}
impl<T: Debug + DeserializeOwned + PartialEq + Serialize + 'static> Saveable for T {}

/// A model must also be written back as it was saved, since a server may be sent it.
fn model<T: Saveable>(name: &'static str, built: T) -> Sample {
    let value = through_text(&built);
    let assert_reads = move |saved: &Value| {
        let read = assert_reads(name, saved, &built);
        assert_eq!(&through_text(&read), saved, "`{name}` is written back differently");
    };
    Sample { name, value, assert_reads: Box::new(assert_reads) }
}

fn config(name: &'static str, built: Config) -> Sample {
    let value = through_text(&built);
    let assert_reads = move |saved: &Value| {
        assert_reads(name, saved, &built);
        let as_toml = toml::to_string(saved).unwrap();
        assert_eq!(toml::from_str::<Config>(&as_toml).unwrap(), built, "`{name}` differs as TOML");
    };
    Sample { name, value, assert_reads: Box::new(assert_reads) }
}

fn assert_reads<T: Saveable>(name: &str, saved: &Value, built: &T) -> T {
    let read: T = serde_json::from_str(&saved.to_string()).unwrap_or_else(|it| panic!("`{name}`: {it}"));
    assert_eq!(&read, built, "`{name}` reads differently");
    read
}

fn parsed<T: DeserializeOwned>(value: Value) -> T {
    serde_json::from_value(value).unwrap()
}

pub fn all() -> Vec<Sample> {
    [chat(), responses(), other_requests(), other_replies(), configs()].into_iter().flatten().collect()
}

fn weather_schema() -> JsonObject {
    parsed(json!({"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}))
}

fn conversation() -> Vec<ChatMessage> {
    let call = ChatFunctionCall::new("call_1", CalledFunction::new("weather", r#"{"city":"Zürich"}"#))
        .with_extra("extra_content", json!({"google": {"thought_signature": "c2ln"}}));
    let asks =
        AssistantMessage::new().clear_content().tool_calls([call]).with_extra("reasoning_content", "Hm.");
    vec![
        ChatMessage::system("Be brief."),
        ChatMessage::developer("Use °C.\n\t\"Quote\" \\ \u{0} 🌦"),
        ChatMessage::user(vec![
            UserPart::text("What are these?"),
            UserPart::image_url("https://example.com/a.png"),
            UserPart::image_bytes(b"\x89PNG", "image/png"),
            UserPart::audio_bytes(b"RIFF", "audio/wav"),
            UserPart::file_bytes(b"%PDF", "a.pdf"),
            UserPart::file_id("file-1"),
        ]),
        asks.into(),
        ChatMessage::tool("call_1", "18"),
        ChatMessage::assistant(""),
    ]
}

fn chat() -> Vec<Sample> {
    let least = || ChatRequest::new("m", "Hi");
    let tool =
        FunctionDefinition::new("weather").description("Today's.").parameters(weather_schema()).strict(true);
    let format = JsonSchemaFormat::new("place").schema(weather_schema());
    let most = ChatRequest::new("m", conversation())
        .tools([ChatFunctionTool::new(tool)])
        .tool_choice("required")
        .response_format(ResponseFormatJsonSchema::new(format))
        .temperature(0.7f32)
        .top_p(1)
        .seed(i64::MIN)
        .max_tokens(5)
        .max_completion_tokens(6)
        .stop(["a", "b"])
        .logit_bias([("50256", -100)])
        .metadata([("team", "search")])
        .stream_options(StreamOptions::new().include_usage(false))
        .reasoning_effort(ReasoningEffort::Low);
    let llama_extras = llama_cpp::ChatExtras::new().min_p(0.05).top_k(40).samplers(["top_k", "min_p"]);
    let mut with_extras = least().with_extra("nested", json!({"list": [1, null, 2.5], "big": u64::MAX}));
    llama_extras.apply_to(&mut with_extras);
    groq::ChatExtras::new().include_reasoning(true).apply_to(&mut with_extras);
    let unknown_members = json!([
        {"role": "narrator", "content": "Meanwhile."},
        {"role": "user", "content": [{"type": "hologram", "depth": 3}, {"type": "text", "text": "Hi", "cache": null}]},
        {"role": "assistant", "tool_calls": [{"id": "c", "function": {"name": "untagged", "arguments": "{}"}}]},
    ]);
    vec![
        model("chat: least", least()),
        model("chat: most", most),
        model("chat: conversation", conversation()),
        model("chat: nulls", least().clear_temperature().clear_stop().with_extra("unknown", ())),
        model(
            "chat: empty lists",
            ChatRequest::new("", Vec::<ChatMessage>::new()).tools(Vec::<ChatTool>::new()),
        ),
        model(
            "chat: unknown words",
            least().reasoning_effort("ludicrous").service_tier("on_demand").stop("x"),
        ),
        model("chat: unknown members", parsed::<Vec<ChatMessage>>(unknown_members)),
        model("chat: extras applied", with_extras),
        model("chat: llama.cpp's extras", llama_extras),
        model("chat: OpenRouter's extras", openrouter::ChatExtras::new().models(["a/b", "c/d"]).top_a(0.5)),
    ]
}

fn responses() -> Vec<Sample> {
    let conversation = vec![
        InputItem::developer("Be brief."),
        InputItem::user(vec![
            InputContent::text("What are these?"),
            InputContent::image_bytes(b"\x89PNG", "image/png"),
            InputContent::file_bytes(b"%PDF", "a.pdf"),
            InputContent::file_id("file-1"),
        ]),
        parsed(json!({"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "c2ln"})),
        parsed(json!({"type": "function_call", "call_id": "c", "name": "weather", "arguments": "{}"})),
        InputItem::tool("c", "18"),
        parsed(json!({"type": "hologram", "depth": 3})),
        InputItem::assistant("It is 18 °C."),
    ];
    let most = ResponseRequest::with_input("m", conversation.clone())
        .instructions("Answer.")
        .tools([FunctionTool::new("weather").parameters(weather_schema()).strict(true)])
        .reasoning(Reasoning::new().effort("high"))
        .include(["reasoning.encrypted_content", "something.new"])
        .store(false)
        .clear_previous_response_id();
    let events = json!([
        {"type": "response.output_text.delta", "item_id": "i", "output_index": 0, "content_index": 0,
         "delta": "Hi", "sequence_number": 3, "logprobs": []},
        {"type": "response.hologram.delta", "depth": 3},
    ]);
    vec![
        model("responses: least", ResponseRequest::with_input("m", "Hi")),
        model("responses: most", most),
        model("responses: conversation", conversation),
        model("responses: events", parsed::<Vec<ResponseEvent>>(events)),
    ]
}

fn other_requests() -> Vec<Sample> {
    let sound = FileInput::bytes("hello.wav", &b"RIFF\0\xff"[..]);
    vec![
        model("completion", CompletionRequest::new("m", "Once").suffix("end.").echo(true).stop("\n")),
        model("fill in the middle", FimRequest::new("m", "fn a(", ") {}").max_tokens(9).clear_stop()),
        model("embedding of texts", EmbeddingRequest::new("m", ["a", "b"]).dimensions(8)),
        model("embedding of tokens", EmbeddingRequest::new("m", [1i64, 2, 3])),
        model("moderation", ModerationRequest::new("Hi").model("m")),
        model("image", ImageRequest::new("A cat").size("256x256").quality("low").clear_style()),
        model("speech", SpeechRequest::new("m", "Hi", "alloy").speed(1.25)),
        model("transcription", TranscriptionRequest::new(sound, "m").timestamp_granularities(["word"])),
        model("batch", BatchRequest::new("file-1", "/v1/chat/completions", "24h").clear_metadata()),
        rerank(),
    ]
}

/// It was saved from llama-server's own request, which needed no model. Its successor cannot be built without one.
fn rerank() -> Sample {
    let built = RankRequest::new("m", "bread?", ["dough", "stone"]).top_n(1);
    let value = through_text(&built);
    let assert_reads = move |saved: &Value| {
        let read: RankRequest = parsed(saved.clone());
        assert_eq!((&read.query, &read.documents, read.top_n), (&built.query, &built.documents, built.top_n));
        assert_eq!(&through_text(&read), saved, "`rerank` is written back differently");
    };
    Sample { name: "rerank", value, assert_reads: Box::new(assert_reads) }
}

fn other_replies() -> Vec<Sample> {
    let chunk = json!({"id": "c", "object": "chat.completion.chunk", "created": "yesterday",
        "choices": [{"index": 0, "delta": {"tool_calls": [{"index": 0, "function": {"arguments": "{\"c"}}]}}]});
    let models = json!({"object": "list", "data": [{"id": "m", "owned_by": "me", "meta": {"n_ctx": 8192}}]});
    let file = json!({"id": "file-1", "object": "file", "bytes": 3, "created_at": 1, "filename": "a.jsonl",
        "purpose": "batch", "status": "simmering"});
    let batch = json!({"id": "b", "object": "batch", "endpoint": "/v1/embeddings", "input_file_id": "file-1",
        "completion_window": "24h", "status": "in_progress", "created_at": 1,
        "request_counts": {"total": 2, "completed": 1, "failed": 0}});
    vec![
        model("chat chunk", parsed::<ChatChunk>(chunk)),
        model("model list", parsed::<ModelList>(models)),
        model("file", parsed::<FileObject>(file)),
        model("batch status", parsed::<Batch>(batch)),
        model(
            "error",
            parsed::<ErrorObject>(json!({"message": "No.", "code": 429, "param": null, "at": [1]})),
        ),
    ]
}

fn configs() -> Vec<Sample> {
    let mut most = Config::new("azure");
    most.base_url = Some("https://example.com/openai".into());
    most.api_key = Some("key".into());
    most.api_key_env = Some("MY_KEY".into());
    most.bearer_token = Some("token".into());
    most.admin_key = Some("admin".into());
    most.headers.insert("x-team".into(), "search".into());
    most.settings.insert("api_version".into(), "2024-10-21".into());
    most.strict = true;
    most.max_retries = Some(0);
    most.timeout_secs = Some(90.0);
    most.read_timeout_secs = Some(0.5);
    most.connect_timeout_secs = Some(3.0);
    vec![config("config: least", Config::new("open-webui")), config("config: most", most)]
}
