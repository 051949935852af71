use std::time::Duration;

use openai_dialects::testing::FakeReply;
use openai_dialects::types::{ChatMessage, ChatRequest, CompletionRequest};
use openai_dialects::{
    AnyClient, Async, Config, ErrorKind, Extras, Support, Warning, WarningKind, compatible, groq, llama_cpp,
    mistral, ollama, openai, openrouter, operations,
};
use serde_json::{Value, json};

use crate::support::*;

fn listed(warnings: &[Warning]) -> Vec<(&str, WarningKind)> {
    warnings.iter().map(|it| (it.field.as_str(), it.kind)).collect()
}

#[tokio::test]
async fn an_ignored_field_is_sent_with_a_warning_or_in_strict_mode_not_at_all() {
    let ((server, client), request) = (backend("ollama"), hi().tool_choice("required"));
    server.respond_with(|_| FakeReply::chat(""));
    let reply = client.chat().create(&request).await.unwrap();
    assert_eq!(listed(reply.warnings()), [("tool_choice", WarningKind::Ignored)]);
    assert_eq!(sent(&server).json()["tool_choice"], "required");

    let strict = aimed_at(server.url(), llama_cpp::Client::builder()).strict(true).build().unwrap();
    let errors = [
        (client.chat().create(&request).strict(true).await.unwrap_err(), "tool_choice"),
        (
            strict.completions().create(&CompletionRequest::new("m", "a").suffix("b")).await.unwrap_err(),
            "suffix",
        ),
    ];
    for (error, field) in errors {
        assert!(error.kind() == ErrorKind::Unsupported && error.message().contains(field), "{error}");
    }
    assert_eq!(server.requests().len(), 1);
}

#[tokio::test]
async fn a_rewrite_that_keeps_the_meaning_is_silent() {
    let request = ChatRequest::new("m", [ChatMessage::developer("a")]).max_completion_tokens(5);
    let request = request.temperature(0).seed(1).stop("x");
    let common = json!({
        "model": "m", "messages": [{"role": "system", "content": "a"}], "max_tokens": 5, "temperature": 0, "seed": 1,
    });
    let cases = [
        ("ollama", "", json!({"stop": "x"})),
        ("open-webui", "", json!({"stop": ["x"], "params": {"temperature": 0, "seed": 1}})),
        ("open-webui", "/ollama/v1", json!({"stop": "x"})),
    ];
    let server = server();
    server.respond_with(|_| FakeReply::chat(""));
    for (name, base, mut wanted) in cases {
        let client = backend_at(name, format!("{}{base}", server.origin()));
        assert_eq!(client.chat().create(&request).strict(true).await.unwrap().warnings(), []);
        wanted.as_object_mut().unwrap().extend(common.as_object().unwrap().clone());
        assert_eq!(sent(&server).json(), wanted);
    }
}

#[tokio::test]
async fn typed_extras_go_both_ways_and_only_to_their_own_backend() {
    let (server, client) = backend("groq");
    server.respond_with(|_| {
        FakeReply::json(
            json!({"choices": [], "x_groq": {"id": "r"}, "usage": {"queue_time": 0.5, "cost": 2.0}}),
        )
    });
    let call = client.chat().create(&hi()).extras(groq::ChatExtras::new().reasoning_format("parsed"));
    let reply = call.extras(llama_cpp::ChatExtras::new().top_k(3)).await.unwrap();
    let body = sent(&server).json();
    assert_eq!((&body["reasoning_format"], body.get("top_k")), (&json!("parsed"), None));
    assert_eq!(reply.extras::<groq::ChatCompletionExtras>().x_groq.unwrap().id.unwrap(), "r");
    assert_eq!(reply.extras::<llama_cpp::ChatCompletionExtras>().timings, None);
    let usage = reply.usage.as_ref().unwrap();
    assert_eq!(groq::CompletionUsageExtras::of(usage).queue_time, Some(0.5));
    assert_eq!(openrouter::CompletionUsageExtras::of(usage).cost, Some(2.0));
}

#[tokio::test]
async fn a_config_file_chooses_the_backend() {
    let server = server();
    server.reply(FakeReply::error(503, "Later"));
    let file = format!(
        "backend = 'Ollama'\nurl = '{}'\nkey = 'k'\nmax_retries = 0\nheaders.x-a = 'b'",
        server.origin()
    );
    let builder = toml::from_str::<Config>(&file).unwrap().into_builder::<Async>().unwrap();
    let client = builder.http_builder(plain_http()).build().unwrap();
    assert_eq!(client.chat().create(&hi()).await.unwrap_err().attempts(), 1);
    assert_eq!(
        (sent(&server).header("authorization"), sent(&server).header("x-a")),
        (Some("Bearer k"), Some("b"))
    );
    assert_eq!(client.try_as::<ollama::Ollama>().unwrap().into_any().dialect(), ollama::DIALECT);
    assert_eq!(client.try_as::<groq::Groq>().unwrap_err().kind(), ErrorKind::Unsupported);
}

#[test]
fn a_mistake_in_a_config_is_named() {
    let cases = [
        ("backend = 'olama'", "ollama"),
        ("backend = 'ollama'\ntimeout_secs = -1", "timeout_secs"),
        ("backend = 'ollama'\nsettings.region = 'eu'", "region"),
    ];
    for (file, named) in cases {
        let error = AnyClient::new(toml::from_str(file).unwrap()).unwrap_err();
        assert!(error.kind() == ErrorKind::Config && error.message().contains(named), "{error}");
    }
    assert!(toml::from_str::<Config>("backend = 'ollama'\napikey = 'k'").is_err());
}

#[tokio::test]
async fn an_absent_operation_is_refused_before_sending_unless_forced() {
    let (server, client) = backend("ollama");
    server.reply(FakeReply::json(json!({"id": "b"})));
    let error = client.batches().retrieve("b").await.unwrap_err();
    assert!(error.message().contains("Ollama does not serve GET /batches"), "{error}");
    assert_eq!((error.kind(), server.requests().len()), (ErrorKind::Unsupported, 0));
    assert_eq!(client.batches().retrieve("b").even_if_unsupported().await.unwrap().id, "b");
}

#[test]
fn support_can_be_asked_for() {
    use operations::ChatCreate;
    assert!(ollama::DIALECT.honours(ChatCreate, "max_completion_tokens"));
    assert_eq!(ollama::DIALECT.support(ChatCreate, "tool_choice"), Support::DependsOnValue);
    assert_eq!(groq::DIALECT.support(ChatCreate, "logit_bias"), Support::Refused);
    assert_eq!(mistral::DIALECT.support(ChatCreate, "never_heard_of"), Support::Refused);
    assert_eq!(groq::DIALECT.support(operations::ImagesGenerate, "n"), Support::NotServed);
}

#[test]
fn openai_serves_437_operations_besides_second_forms_and_sockets() {
    let second_forms = ["completions.fim", "audio.voices.create_from_prompt"];
    let served = operations::ALL.iter().filter(|it| openai::DIALECT.serves_operation(it));
    assert_eq!(
        served.filter(|it| !second_forms.contains(&it.name()) && !it.name().contains(".connect")).count(),
        437
    );
}

#[test]
fn compatible_lacks_only_administration_and_what_only_openai_runs() {
    let lacking = "admin. agents. decisions. live. safety. vaults. webhook_endpoints. audio.voices.create_from_prompt \
        audio.voices.delete";
    for operation in operations::ALL.iter().filter(|it| openai::DIALECT.serves_operation(it)) {
        let name = operation.name();
        let is_lacking = lacking.split(' ').any(|it| name.starts_with(it));
        assert_eq!(compatible::DIALECT.serves_operation(operation), !is_lacking, "{name}");
    }
}

#[tokio::test]
async fn request_ids_and_rate_limits_come_from_each_backends_headers() {
    for (name, header) in
        [("groq", "x-request-id"), ("azure", "apim-request-id"), ("mistral", "mistral-correlation-id")]
    {
        let (server, client) = backend(name);
        let headers = [
            (header, "r1"),
            ("x-ratelimit-remaining-requests", "7"),
            ("x-ratelimit-reset-requests", "2m59.5s"),
            ("x-ratelimit-limit-tokens", "-1"),
            ("x-ratelimit-reset-tokens", "250ms"),
        ];
        for reply in [FakeReply::chat(""), FakeReply::error(400, "No")] {
            server.reply(headers.iter().fold(reply, |reply, (name, value)| reply.header(*name, *value)));
        }
        let reply = client.chat().create(&hi()).await.unwrap();
        let (error, limits) = (client.chat().create(&hi()).await.unwrap_err(), reply.rate_limits());
        assert_eq!(
            (reply.request_id(), error.request_id(), error.rate_limits()),
            (Some("r1"), Some("r1"), Some(limits))
        );
        assert_eq!(
            (limits.requests.remaining, limits.requests.reset),
            (Some(7), Some(Duration::from_millis(179_500)))
        );
        assert_eq!((limits.tokens.limit, limits.tokens.reset), (None, Some(Duration::from_millis(250))));
    }
}

#[test]
fn adapt_for_removes_and_lists_what_a_backend_would_not_honour() {
    let mut request = hi().temperature(1).n(2).frequency_penalty(1);
    let removed = request.adapt_for(groq::DIALECT);
    assert_eq!(listed(&removed), [("n", WarningKind::Refused), ("frequency_penalty", WarningKind::Ignored)]);
    assert_eq!(request, hi().temperature(1));
    assert_eq!(request.adapt_for(groq::DIALECT), []);
}

fn has_only(object: &Value, keys: &[&str]) -> bool {
    object.as_object().unwrap().keys().all(|key| keys.contains(&key.as_str()))
}

#[tokio::test]
async fn a_tool_exchange_falls_back_to_a_backend_that_refuses_unknown_fields_and_returns() {
    let ((first, gemini), (second, mistral)) = (backend("gemini"), backend("mistral"));
    let signature = json!({"google": {"thought_signature": "signed"}});
    let call = json!({"index": 0, "id": "abcdefghi", "function": {"name": "f", "arguments": "{}"}, "extra_content": signature});
    let delta = json!({"role": "assistant", "reasoning_content": "Hmm", "tool_calls": [call]});
    first.reply(FakeReply::events([json!({"choices": [{"delta": delta, "finish_reason": "tool_calls"}]})]));
    first.respond_with(|_| FakeReply::error(402, "Pay"));
    second.respond_with(|request| {
        let (body, messages) = (request.json(), request.json()["messages"].take());
        let is_known = has_only(&body, &["model", "messages"])
            && has_only(&messages[1], &["role", "content", "tool_calls"])
            && has_only(&messages[1]["tool_calls"][0], &["id", "type", "function"]);
        if is_known {
            FakeReply::chat("Five")
        } else {
            FakeReply::error(422, format!("Extra inputs: {body}"))
        }
    });

    let mut request = hi().user("me");
    let reply = gemini.chat().stream(&request).await.unwrap().finish().await.unwrap();
    request.push(reply.to_message());
    request.push(ChatMessage::tool(reply.tool_calls()[0].id, "5"));
    assert_eq!(gemini.chat().create(&request).await.unwrap_err().kind(), ErrorKind::Quota);

    let refused = mistral.chat().create(&request).await.unwrap_err();
    assert!(refused.to_string().contains("Mistral refuses `user`"), "{refused}");
    assert_eq!(listed(&request.adapt_for(mistral.dialect())), [("user", WarningKind::Refused)]);
    let answer = mistral.chat().create(&request).strict(true).await.unwrap();
    assert_eq!(answer.warnings().iter().map(|it| it.kind).collect::<Vec<_>>(), [WarningKind::LeftOut; 2]);

    request.push(answer.to_message());
    gemini.chat().create(&request).await.unwrap_err();
    assert_eq!(sent(&first).json()["messages"][1]["tool_calls"][0]["extra_content"], signature);
}

#[tokio::test]
async fn deepseek_gets_its_reasoning_back() {
    let (server, client) = backend("deepseek");
    server.respond_with(|_| chat_reply(json!({"content": "Yes", "reasoning_content": "Hmm"}), "stop"));
    let mut request = hi();
    request.push(client.chat().create(&request).await.unwrap().to_message());
    client.chat().create(&request).await.unwrap();
    let wanted = json!({"role": "assistant", "content": "Yes", "reasoning_content": "Hmm"});
    assert_eq!(sent(&server).json()["messages"][1], wanted);
}
