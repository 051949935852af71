//! What vendors' own specs, clients and servers say, as a caller meets it.

use openai_dialects::testing::FakeReply;
use openai_dialects::types::*;
use openai_dialects::{
    Dialect, Extras, FileInput, WarningKind, anthropic, azure, groq, lm_studio, mistral, ollama, openrouter,
    operations, together, vllm, xai,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::support::*;

fn audio() -> FileInput {
    FileInput::bytes("a.wav", "RIFF")
}

#[test]
fn operations_that_a_vendor_serves_are_there() {
    let served = [
        ("llama-cpp", "createTranscription Getinputtokencounts"),
        ("deepseek", "createFile listFiles retrieveFile deleteFile"),
        ("xai", "ListSkills CreateSkill GetSkill DeleteSkill GetSkillContent"),
        ("together", "createFile listFiles retrieveFile deleteFile downloadFile"),
        ("openrouter", "ListContainerFiles RetrieveContainerFile RetrieveContainerFileContent"),
        ("openrouter", "listBatches retrieveBatch cancelBatch createVideo GetVideo RetrieveVideoContent"),
        ("open-webui", "createSpeech createTranscription"),
        ("ollama", "createImage createImageEdit Compactconversation createSpeech"),
    ];
    for (backend, ids) in served {
        for id in ids.split(' ') {
            let operation = operations::ALL.iter().find(|it| it.id() == id).unwrap();
            assert!(Dialect::named(backend).unwrap().serves_operation(operation), "{backend} lacks {id}");
        }
    }
}

#[tokio::test]
async fn a_field_draws_the_warning_that_its_vendor_gives_cause_for() {
    use WarningKind::{Ignored, Refused};
    let strict_tool = json!([{"type": "function", "function": {"name": "f", "strict": true}}]);
    let word = || json!("x");
    let cases = [
        ("llama-cpp", "chat", "response_format", json!({"type": "json_object"}), None),
        ("llama-cpp", "transcription", "response_format", json!("text"), Some(Refused)),
        ("ollama", "chat", "reasoning_effort", json!("minimal"), None),
        ("ollama", "response", "tool_choice", json!("auto"), None),
        ("ollama", "response", "tool_choice", json!("required"), Some(Ignored)),
        ("ollama", "response", "metadata conversation", word(), Some(Ignored)),
        ("ollama", "response", "truncation", json!("auto"), None),
        ("ollama", "response", "store background", json!(true), Some(Ignored)),
        ("ollama", "response", "parallel_tool_calls", json!(false), Some(Ignored)),
        ("open-webui", "response", "tool_choice conversation", word(), Some(Ignored)),
        ("open-webui", "transcription", "prompt response_format", word(), Some(Ignored)),
        ("xai", "chat", "tools", strict_tool, Some(Ignored)),
        ("xai", "chat", "service_tier", json!("fast"), None),
        ("xai", "chat", "service_tier", json!("flex"), Some(Refused)),
        ("xai", "chat", "search_parameters web_search_options", json!({}), Some(Refused)),
        ("vllm", "response", "prompt_cache_key prompt_cache_options", word(), Some(Ignored)),
        ("vllm", "response", "prompt_cache_retention safety_identifier", word(), Some(Ignored)),
        ("together", "translation", "response_format", json!("srt"), Some(Refused)),
        ("together", "speech", "speed instructions", word(), Some(Ignored)),
        ("together", "completion", "suffix", word(), Some(Ignored)),
        ("openrouter", "speech", "response_format", json!("wav"), None),
        ("openrouter", "speech", "response_format", json!("opus"), Some(Refused)),
        ("openrouter", "speech", "stream_format", json!("sse"), None),
        ("groq", "speech", "stream_format", json!("sse"), Some(Ignored)),
        ("openrouter", "transcription", "response_format", json!("text"), Some(Refused)),
        ("mistral", "chat", "prompt_cache_retention prompt_cache_options moderation", word(), Some(Refused)),
        ("mistral", "chat", "web_search_options stream_options", json!({"a": 1}), Some(Refused)),
        ("mistral", "fim", "stream_options", json!({"include_usage": true}), Some(Refused)),
        ("mistral", "chat", "guardrails prompt_logprobs", word(), None),
        (
            "mistral",
            "response",
            "user safety_identifier service_tier include stream_options",
            word(),
            Some(Ignored),
        ),
        (
            "mistral",
            "response",
            "context_management prompt_cache_retention prompt_cache_options",
            word(),
            Some(Ignored),
        ),
        (
            "groq",
            "chat",
            "safety_identifier prompt_cache_key prompt_cache_retention audio",
            word(),
            Some(Ignored),
        ),
        (
            "groq",
            "chat",
            "prompt_cache_options modalities verbosity web_search_options",
            word(),
            Some(Ignored),
        ),
        ("groq", "chat", "moderation prediction", word(), Some(Ignored)),
        ("groq", "chat", "stream_options compound_custom", json!({"include_usage": true}), None),
        ("groq", "chat", "reasoning_effort", json!("default"), None),
        ("groq", "chat", "reasoning_effort", json!("minimal"), Some(Refused)),
    ];
    for (name, call, fields, value, wanted) in cases {
        let (server, client) = backend_that_may_lose(name);
        server.respond_with(|_| FakeReply::error(400, "No"));
        for field in fields.split(' ') {
            macro_rules! error_of {
                ($call:expr) => {
                    $call.field(field, value.clone()).await.unwrap_err()
                };
            }
            let error = match call {
                "chat" => error_of!(client.chat().create(&hi())),
                "completion" => error_of!(client.completions().create(&CompletionRequest::new("m", "a"))),
                "fim" => error_of!(client.completions().fim(&FimRequest::new("m", "a", "b"))),
                "response" => error_of!(client.responses().create(&ResponseRequest::with_input("m", "a"))),
                "speech" => error_of!(client.audio().speech().create(&SpeechRequest::new("m", "a", "v"))),
                "translation" => {
                    error_of!(client.audio().translations().create(&TranslationRequest::new(audio(), "m")))
                }
                _ => error_of!(
                    client.audio().transcriptions().create(&TranscriptionRequest::new(audio(), "m"))
                ),
            };
            let kinds: Vec<_> = error.warnings().iter().map(|it| it.kind).collect();
            assert_eq!(kinds, Vec::from_iter(wanted), "{name} {call} {field}: {error}");
            assert!(error.status().is_some(), "{error}");
        }
    }
}

/// Checks that the extras declare each of these fields, down to the leaves, and write them back.
#[track_caller]
fn declares<X: Extras + DeserializeOwned + Serialize + std::fmt::Debug>(fields: Value) {
    let extras: X = serde_json::from_value(fields.clone()).unwrap();
    assert!(!format!("{extras:?}").contains("extra:"), "{extras:?}");
    assert_eq!(json!(extras), fields);
}

#[test]
fn vendors_own_fields_are_typed() {
    declares::<xai::ImageRequestExtras>(json!({"aspect_ratio": "16:9", "resolution": "2k"}));
    declares::<xai::ImageEditJsonExtras>(json!({"aspect_ratio": "16:9", "resolution": "2k"}));
    declares::<together::ImageRequestExtras>(
        json!({"image_loras": [{"path": "p", "scale": 0.5}], "disable_safety_checker": true}),
    );
    declares::<together::SpeechExtras>(json!({"bit_rate": 64000}));
    let lists = json!({"tokens": ["a", "b"], "token_ids": [7, null], "token_logprobs": [-0.5, -1.5]});
    declares::<together::ChatLogprobsExtras>(lists.clone());
    declares::<together::ChatChunkChoiceLogprobsExtras>(lists);
    declares::<together::ModelExtras>(json!({"pricing": {"base": 0.5, "finetune": 1.5}}));
    assert_eq!(
        json!(together::RerankRequest::new("m", "q", "d").rank_fields("title"))["rank_fields"][0],
        "title"
    );
    declares::<openrouter::ResponseRequestExtras>(json!({
        "provider": {"sort": "exacto", "max_price": {"audio": 0.5}}, "models": ["a"], "plugins": [{"id": "web"}],
        "session_id": "s", "cache_control": {"type": "ephemeral"}, "top_k": 3,
    }));
    assert_eq!(openrouter::ProviderSort::from("exacto"), openrouter::ProviderSort::Exacto);
    declares::<openrouter::ImageRequestExtras>(json!({
        "aspect_ratio": "1:1", "resolution": "2K", "seed": 1, "provider": {"only": ["a"]},
        "input_references": [{"type": "image_url", "image_url": {"url": "data:,"}}],
    }));
    declares::<ollama::AssistantMessageExtras>(json!({"reasoning": "Hmm"}));
    declares::<mistral::ChatExtras>(
        json!({"guardrails": [{"block_on_error": true}], "prompt_logprobs": true}),
    );
    declares::<mistral::FimExtras>(json!({"prompt_cache_key": "k", "metadata": {"a": 1}}));
    declares::<groq::ChatExtras>(json!({"compound_custom": {
        "models": {"answering_model": "a", "reasoning_model": "r"},
        "tools": {"enabled_tools": ["wolfram_alpha"], "wolfram_settings": {"authorization": "k"}},
    }}));
    declares::<vllm::ResponseRequestExtras>(json!({
        "top_k": 1, "seed": 2, "stop": ["x"], "structured_outputs": {"regex": "a"}, "chat_template_kwargs": {"a": 1},
        "spaces_between_special_tokens": false, "watermarking": false, "session_id": "s",
        "media_io_kwargs": {"video": {"num_frames": 2}}, "kv_transfer_params": {"a": 1}, "ec_transfer_params": {"a": 1},
        "enable_response_messages": true, "previous_input_messages": [{"role": "user"}],
    }));
    declares::<vllm::ResponseExtras>(json!({
        "input_messages": [{"role": "user"}], "output_messages": [{"role": "assistant"}], "kv_transfer_params": {"a": 1},
    }));
    declares::<vllm::CompletionRequestExtras>(json!({"response_format": {"type": "json_object"}}));
    declares::<vllm::ChatExtras>(json!({"mm_processor_kwargs": {"fps": 2}}));
    declares::<anthropic::ModelExtras>(
        json!({"max_input_tokens": 9, "max_tokens": 8, "capabilities": {"a": {}}}),
    );
    declares::<lm_studio::ChatCompletionExtras>(
        json!({"stats": {"tokens_per_second": 1.5, "ignored_draft_tokens_count": 2}}),
    );

    let found = json!({"filtered": false, "detected": true});
    let findings = json!({
        "profanity": found, "indirect_attack": found,
        "custom_blocklists": {"filtered": true, "details": [{"id": "b", "filtered": true}]},
        "custom_topics": {"filtered": true, "details": [{"id": "t", "detected": true}]},
        "ungrounded_material": {"detected": true, "details": [{"completion_start_offset": 0, "completion_end_offset": 4}]},
        "personally_identifiable_information": {
            "detected": true, "redacted_text": "*", "sub_categories": [{"sub_category": "Email", "redacted": true}],
        },
        "error": {"code": 500, "message": "Not filtered"},
    });
    declares::<azure::ChatChoiceExtras>(json!({"content_filter_results": findings}));
    declares::<azure::ErrorObjectExtras>(json!({"innererror": {"content_filter_results": findings}}));
}

#[tokio::test]
async fn speech_is_mp3_unless_another_format_is_asked_for() {
    for name in ["together", "openrouter"] {
        let (server, client) = backend(name);
        server.respond_with(|_| FakeReply::new(200, "ID3").header("content-type", "audio/mpeg"));
        let request = SpeechRequest::new("m", "Hi", "v");
        for (request, format) in [(request.clone(), "mp3"), (request.response_format("wav"), "wav")] {
            drop(client.audio().speech().create(&request).strict(true).await.unwrap());
            assert_eq!(sent(&server).json()["response_format"], format, "{name}");
        }
    }
}

#[tokio::test]
async fn audio_can_be_named_in_place_of_a_file() {
    let (server, client) = backend("groq");
    server.respond_with(|_| FakeReply::json(json!({"text": "Hi"})));
    let (transcriptions, translations) = (client.audio().transcriptions(), client.audio().translations());
    let request = TranscriptionRequest::without_file("m");
    transcriptions
        .create(&request)
        .extras(groq::TranscriptionRequestExtras::new().url("there"))
        .await
        .unwrap();
    let extras = groq::TranslationRequestExtras::new().url("there");
    translations.create(&TranslationRequest::without_file("m")).extras(extras).await.unwrap();
    for form in server.requests().iter().map(|it| it.text()) {
        assert!(form.contains("name=\"url\"\r\n\r\nthere") && !form.contains("name=\"file\""), "{form}");
    }
    transcriptions.create(&request.file(audio())).await.unwrap();
    assert!(sent(&server).text().contains("filename=\"a.wav\""));
}

#[tokio::test]
async fn calls_take_their_vendors_routes() {
    let server = server();
    server.respond_with(|_| FakeReply::error(404, "Not Found"));
    let at = |name| backend_at(name, server.origin());
    at("open-webui").audio().speech().create(&SpeechRequest::new("m", "a", "v")).await.unwrap_err();
    at("open-webui")
        .audio()
        .transcriptions()
        .create(&TranscriptionRequest::new(audio(), "m"))
        .await
        .unwrap_err();
    at("open-webui").completions().raw(&CompletionRequest::new("m", "a")).await.unwrap_err();
    at("deepseek").files().retrieve("f").await.unwrap_err();
    at("openai").evals().runs("e").cancel("r").await.unwrap_err();
    at("azure").evals().runs("e").cancel("r").await.unwrap_err();
    let wanted = [
        "/api/v1/audio/speech",
        "/api/v1/audio/transcriptions",
        "/ollama/api/generate",
        "/files/f",
        "/v1/evals/e/runs/r/cancel",
        "/openai/v1/evals/e/runs/r",
    ];
    assert_eq!(paths(&server), wanted);
}

#[tokio::test]
async fn small_facts_about_headers_and_bodies_hold() {
    let (server, client) = backend("deepseek");
    server.reply(FakeReply::chat("").header("x-deepseek-request-id", "r1"));
    assert_eq!(client.chat().create(&hi()).await.unwrap().request_id(), Some("r1"));

    let (server, client) = backend("xai");
    server.reply(FakeReply::embeddings([vec![0.5]]));
    client.embeddings().create(&EmbeddingRequest::new("m", "a")).await.unwrap();
    assert_eq!(sent(&server).json()["encoding_format"], "base64");

    server.reply(FakeReply::json(json!({"id": "s"})));
    client.skills().create(&SkillRequest::new([audio(), audio()])).await.unwrap();
    assert_eq!(sent(&server).text().matches("name=\"files\"").count(), 2);

    let (server, client) = backend("together");
    server.reply(FakeReply::json(json!({"data": [{"id": "f"}]})));
    assert_eq!(client.files().list().items().into_vec().await.unwrap().len(), 1);
    assert_eq!(server.requests().len(), 1);

    let (server, client) = openai();
    server.reply(FakeReply::error(400, "No"));
    client.realtime().sessions().create(&RealtimeSessionRequest::new()).await.unwrap_err();
    assert_eq!(sent(&server).header("openai-beta"), Some("assistants=v2"));
}

#[tokio::test]
async fn openrouter_gets_price_limits_as_text() {
    let (server, client) = backend("openrouter");
    server.reply(FakeReply::chat(""));
    let limits = json!({"max_price": {"prompt": 2, "request": 1e-7, "image": "0.5"}});
    client.chat().create(&hi().with_extra("provider", limits)).await.unwrap();
    let wanted = json!({"prompt": "2", "request": "0.0000001", "image": "0.5"});
    assert_eq!(sent(&server).json()["provider"]["max_price"], wanted);
}

#[tokio::test]
async fn xai_edits_images_from_json_alone() {
    let (server, client) = backend("xai");
    server.reply(FakeReply::json(json!({"data": []})));
    let request = ImageEditJsonRequest::new([ImageReference::new().image_url("data:,")], "Redder");
    client.images().edit_json(&request).await.unwrap();
    assert_eq!(sent(&server).json()["images"], json!([{"url": "data:,"}]));
    let masked = client.images().edit_json(&request).field("mask", json!({"file_id": "f"}));
    assert!(masked.strict(true).await.unwrap_err().to_string().contains("mask"));
    assert_eq!(server.requests().len(), 1);

    server.reply(FakeReply::error(415, "Unsupported Media Type"));
    let form = ImageEditRequest::new("Redder", FileInput::bytes("a.png", "PNG"));
    let error = client.images().edit(&form).await.unwrap_err();
    assert!(error.hint().unwrap().contains("edit_json"), "{error}");
}

#[tokio::test]
async fn vllm_says_why_a_response_was_not_stored() {
    let (server, client) = backend("vllm");
    server.reply(FakeReply::error(404, "Response with id 'resp_1' not found."));
    let error = client.responses().retrieve("resp_1").await.unwrap_err();
    assert!(error.hint().is_some_and(|it| it.contains("VLLM_ENABLE_RESPONSES_API_STORE")), "{error:?}");
}

#[tokio::test]
async fn together_takes_an_upload_with_its_name_in_a_field() {
    let server = server();
    server.respond_with(|_| FakeReply::json(json!({"id": "f", "purpose": "batch-api"})));
    let client = together::Client::builder().base_url(server.url()).api_key("k").build().unwrap();
    let request = FileRequest::new(FileInput::bytes("día 1.jsonl", "{}"), "batch");
    let part = |name: &str, text: &str| format!("name=\"{name}\"\r\n\r\n{text}\r\n");

    assert_eq!(client.files().create(&request).strict(true).await.unwrap().id, "f");
    assert_eq!(sent(&server).path, "/v1/files/upload");
    let form = sent(&server).text().to_string();
    assert!(form.contains(&part("file_name", "día 1.jsonl")), "{form}");
    assert!(form.contains(&part("purpose", "batch-api")), "{form}");
    assert!(form.contains("name=\"file\"; filename=\"día 1.jsonl\""), "{form}");

    client.files().create(&request).field("file_name", "mine.jsonl").await.unwrap();
    let form = sent(&server).text().to_string();
    assert!(form.contains(&part("file_name", "mine.jsonl")), "{form}");
    assert_eq!(form.matches("name=\"file_name\"").count(), 1, "{form}");
}

#[tokio::test]
async fn json_mode_gets_a_schema_on_llama_server_where_that_overrides_nothing() {
    let (server, client) = backend("llama-cpp");
    server.respond_with(|_| FakeReply::chat("{}"));
    let bare = json!({"type": "json_object"});
    let own = json!({"type": "json_object", "schema": {"required": ["a"]}});
    let json_mode = || hi().response_format("json_object");
    let tools = json!([{"type": "function", "function": {"name": "f"}}]);
    for (request, field, wanted) in [
        (json_mode(), None, json!({"type": "json_object", "schema": {"type": "object"}})),
        (json_mode(), Some(("response_format", own.clone())), own),
        (json_mode(), Some(("tools", tools)), bare.clone()),
        (json_mode(), Some(("grammar", json!("root ::= \"{}\""))), bare.clone()),
        (json_mode(), Some(("json_schema", json!({"required": ["a"]}))), bare),
        (hi().response_format("text"), None, json!({"type": "text"})),
        (hi(), None, Value::Null),
    ] {
        let (name, value) = field.unwrap_or(("seed", json!(1)));
        client.chat().create(&request).field(name, value).strict(true).await.unwrap();
        assert_eq!(sent(&server).json()["response_format"], wanted, "with {name}");
    }
}

#[tokio::test]
async fn openrouter_gets_a_videos_length_as_a_number() {
    let (server, client) = backend("openrouter");
    server.reply(FakeReply::json(json!({"id": "v", "status": "pending"})));
    client.videos().create_json(&VideoJsonRequest::new("A cat").seconds("8")).strict(true).await.unwrap();
    assert_eq!(sent(&server).json(), json!({"prompt": "A cat", "duration": 8}));
}

#[tokio::test]
async fn ollama_says_when_its_image_routes_went() {
    let (server, client) = backend("ollama");
    server.reply(FakeReply::new(404, "404 page not found"));
    let error = client.images().generate(&ImageRequest::new("A cat")).await.unwrap_err();
    assert!(error.hint().is_some_and(|it| it.contains("0.32.6")), "{error:?}");
}

#[tokio::test]
async fn ollama_says_how_it_takes_an_image_to_edit() {
    let (server, client) = backend("ollama");
    server.reply(FakeReply::error(400, "invalid character '-' in numeric literal"));
    let form = ImageEditRequest::new("Redder", FileInput::bytes("a.png", "PNG"));
    let error = client.images().edit(&form).await.unwrap_err();
    assert!(error.hint().is_some_and(|it| it.contains("edit_json")), "{error:?}");

    server.reply(FakeReply::error(400, "image is required"));
    let request = ImageEditJsonRequest::new([ImageReference::new().image_url("data:,")], "Redder");
    let error = client.images().edit_json(&request).await.unwrap_err();
    assert!(error.hint().is_some_and(|it| it.contains(r#".field("image""#)), "{error:?}");

    server.reply(FakeReply::json(json!({"data": []})));
    client.images().edit_json(&request).field("image", "data:,").strict(true).await.unwrap();
    assert_eq!(sent(&server).json()["image"], "data:,");
}

#[tokio::test]
async fn an_older_ollama_says_which_effort_to_ask_for() {
    let (server, client) = backend("ollama");
    server.reply(FakeReply::error(400, "invalid reasoning value: 'minimal'"));
    let error = client.chat().create(&hi()).field("reasoning_effort", "minimal").await.unwrap_err();
    assert!(error.hint().is_some_and(|it| it.contains("`low` for `minimal`")), "{error:?}");
}

#[tokio::test]
async fn deepseek_takes_uploads_for_few_purposes() {
    let (server, client) = backend("deepseek");
    server.respond_with(|_| FakeReply::json(json!({"id": "f"})));
    for (purpose, is_taken) in [("user_data", true), ("text_recognition", true), ("vision", false)] {
        let request = FileRequest::new(FileInput::bytes("a.png", "PNG"), purpose);
        assert_eq!(client.files().create(&request).strict(true).await.is_ok(), is_taken, "{purpose}");
    }
}

#[tokio::test]
async fn gemini_says_what_to_do_with_a_signature_that_it_refuses() {
    let (server, client) = backend("gemini");
    for message in ["Corrupted thought signature.", "Function call is missing a thought_signature"] {
        server.reply(FakeReply::error(400, message));
        let error = client.chat().create(&hi()).await.unwrap_err();
        assert!(error.hint().is_some_and(|it| it.contains("placeholder")), "{error:?}");
    }
}
