//! What a backend is known to drop fails the call before it is sent.

use openai_dialects::completions::CompletionRequest;
use openai_dialects::testing::FakeReply;
use openai_dialects::types::{FileRequest, ResponseRequest};
use openai_dialects::{Any, Dialect, ollama, open_webui, operations};
use openai_dialects::{AnyClient, Call, Config, ErrorKind, FileInput, Loss, Reply, Support, WarningKind};
use serde_json::{Value, json};

use super::{chat, response, with_part};
use crate::support::*;

fn pdf() -> Value {
    with_part(
        json!({"type": "file", "file": {"filename": "a.pdf", "file_data": "data:application/pdf;base64,JVBE"}}),
    )
}

async fn assert_lost<P: 'static>(
    backend_name: &str,
    call: impl Fn(&AnyClient) -> Call<Reply<Value>, P, Any>,
    field: &str,
    loss: Loss,
) {
    let (server, client) = backend(backend_name);
    server.respond_with(|_| FakeReply::json(json!({})));
    let other = if loss == Loss::Privacy { Loss::Media } else { Loss::Privacy };
    let error = call(&client).allow_loss(other).await.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Unsupported, "{backend_name}: {error}");
    assert!(error.message().contains(&format!("`{field}`")), "{backend_name}: {error}");
    assert!(error.hint().unwrap().contains(&format!("allow_loss(Loss::{loss:?})")), "{error}");
    assert_eq!(paths(&server), [""; 0], "{backend_name}: {field}");

    let reply = call(&client).allow_loss(loss).strict(true).await.unwrap();
    let warnings = Vec::from_iter(reply.warnings().iter().map(|it| (it.field.as_str(), it.loss)));
    assert_eq!(warnings, [(field, Some(loss))], "{backend_name}");
    assert_eq!(server.requests().len(), 1);
}

#[tokio::test]
async fn a_chat_that_would_lose_content_is_sent_only_if_that_loss_is_allowed() {
    let audio = with_part(json!({"type": "input_audio", "input_audio": {"data": "UklG", "format": "wav"}}));
    let custom = json!({"tools": [{"type": "custom", "custom": {"name": "g"}}]});
    let mut in_result = pdf();
    in_result["messages"][0]["role"] = "tool".into();
    in_result["messages"][0]["tool_call_id"] = "c".into();
    let spoken = json!({"messages": [{"role": "assistant", "audio": {"id": "audio_1"}}]});
    let cases = [
        ("open-webui", pdf(), "messages[role=user].content[type=file]", Loss::Media),
        ("open-webui", audio, "messages[role=user].content[type=input_audio]", Loss::Media),
        (
            "open-webui",
            with_part(json!({"type": "new"})),
            "messages[role=user].content[type=new]",
            Loss::Media,
        ),
        ("open-webui", in_result, "messages[role=tool].content[type=file]", Loss::Media),
        ("open-webui", custom.clone(), "tools[type=custom]", Loss::Tools),
        ("ollama", custom, "tools[type=custom]", Loss::Tools),
        ("ollama", json!({"web_search_options": {}}), "web_search_options", Loss::Tools),
        ("llama-cpp", json!({"functions": [{"name": "f"}]}), "functions", Loss::Tools),
        ("cerebras", spoken, "messages[role=assistant].audio", Loss::History),
    ];
    for (name, fields, field, loss) in cases {
        assert_lost(name, |client| client.chat().create(&chat(fields.clone())).raw(), field, loss).await;
    }
}

#[tokio::test]
async fn so_is_a_response() {
    let by_id =
        json!({"input": [{"role": "user", "content": [{"type": "input_image", "file_id": "file_1"}]}]});
    let cases = [
        ("ollama", json!({"previous_response_id": "resp_1"}), "previous_response_id", Loss::History),
        ("open-webui", json!({"conversation": "conv_1"}), "conversation", Loss::History),
        ("llama-cpp", json!({"conversation": {"id": "conv_1"}}), "conversation", Loss::History),
        ("llama-cpp", json!({"prompt": {"id": "pmpt_1"}}), "prompt", Loss::History),
        ("llama-cpp", json!({"tools": [{"type": "web_search"}]}), "tools[type=web_search]", Loss::Tools),
        ("ollama", by_id, "input[].content[type=input_image].file_id", Loss::Media),
    ];
    for (name, fields, field, loss) in cases {
        assert_lost(name, |client| client.responses().create(&response(fields.clone())).raw(), field, loss)
            .await;
    }
}

#[tokio::test]
async fn so_is_a_suffix_a_field_that_is_added_and_a_file_that_should_expire() {
    let gap = CompletionRequest::new("m", "def f(").suffix("):");
    assert_lost("llama-cpp", |it| it.completions().create(&gap).raw(), "suffix", Loss::Text).await;

    let plain = response(json!({}));
    let chained =
        |it: &AnyClient| it.responses().create(&plain).field("previous_response_id", "resp_1").raw();
    assert_lost("ollama", chained, "previous_response_id", Loss::History).await;

    let upload = FileRequest::new(FileInput::bytes("a.jsonl", "{}"), "batch");
    let expiry = json!({"anchor": "created_at", "seconds": 3600});
    let expiring = |it: &AnyClient| it.files().create(&upload).field("expires_after", &expiry).raw();
    assert_lost("mistral", expiring, "expires_after", Loss::Privacy).await;
}

#[tokio::test]
async fn a_knob_a_refusal_and_what_is_not_known_to_be_lost_are_sent() {
    let mut hosted = pdf();
    hosted["model"] = "gpt-4o".into();
    let cases = [
        ("ollama", json!({"logit_bias": {"1": 2}}), Some(WarningKind::Ignored)),
        ("ollama", json!({"functions": []}), Some(WarningKind::Ignored)),
        ("ollama", pdf(), Some(WarningKind::Refused)),
        ("llama-cpp", pdf(), Some(WarningKind::Refused)),
        ("open-webui", hosted, None),
        (
            "open-webui",
            with_part(json!({"type": "image_url", "image_url": {"url": "data:;base64,AA"}})),
            None,
        ),
        ("compatible", pdf(), None),
    ];
    for (name, fields, warning) in cases {
        let (server, client) = backend(name);
        server.reply(FakeReply::chat("Hello."));
        let reply = client.chat().create(&chat(fields.clone())).await.unwrap();
        let kinds = Vec::from_iter(reply.warnings().iter().map(|it| (it.kind, it.loss)));
        assert_eq!(kinds, Vec::from_iter(warning.map(|it| (it, None))), "{name}: {fields}");
    }
}

#[tokio::test]
async fn a_stream_is_refused_too_and_a_builder_or_a_config_can_allow_the_loss() {
    let server = server();
    server.respond_with(|_| FakeReply::chat_stream(["Hello."]));
    let builder = || aimed_at(server.origin(), AnyClient::builder_for(open_webui::DIALECT));
    let error = builder().build().unwrap().chat().stream(&chat(pdf())).await.unwrap_err();
    assert_eq!((error.kind(), server.requests().len()), (ErrorKind::Unsupported, 0));

    let config: Config = toml::from_str("backend = 'open-webui'\nallow_loss = ['history', 'media']").unwrap();
    for builder in
        [builder().allow_loss(Loss::Media), aimed_at(server.origin(), config.into_builder().unwrap())]
    {
        let stream = builder.build().unwrap().chat().stream(&chat(pdf())).await.unwrap();
        assert_eq!(stream.finish().await.unwrap().text(), "Hello.");
    }
    let error = toml::from_str::<Config>("backend = 'ollama'\nallow_loss = ['pdf']").unwrap_err().to_string();
    assert!(error.contains("`pdf`") && error.contains("`media`"), "{error}");
}

#[tokio::test]
async fn open_webui_keeps_history_only_on_its_route_to_other_servers() {
    for (path, is_sent) in [("/ollama/v1", false), ("/openai", true)] {
        let server = server();
        server.reply(FakeReply::response("Hello."));
        let call = backend_at("open-webui", server.origin() + path).responses().create(&response(json!({})));
        assert_eq!(call.field("previous_response_id", "resp_1").await.is_ok(), is_sent, "{path}");
    }
}

#[tokio::test]
async fn hundreds_of_other_warnings_do_not_hide_a_loss() {
    let (_server, client) = backend("llama-cpp");
    let tools = Vec::from_iter((0..300).map(|it| json!({"type": format!("t{it}")})));
    let request = response(json!({"tools": tools}));
    let error =
        client.responses().create(&request).field("prompt", json!({"id": "p"})).allow_loss(Loss::History);
    assert!(error.await.unwrap_err().hint().unwrap().contains("Loss::Tools"));
}

#[test]
fn adapting_a_request_leaves_its_content() {
    for name in ["ollama", "llama-cpp"] {
        let mut request: ResponseRequest = response(json!({"previous_response_id": "resp_1", "store": true}));
        request.adapt_for(Dialect::named(name).unwrap());
        assert_eq!(request.previous_response_id.as_deref(), Some("resp_1"), "{name}");
    }
}

#[test]
fn a_program_can_ask_about_a_type_of_part_or_tool() {
    let support = |field| ollama::DIALECT.support(operations::ResponsesCreate, field);
    assert_eq!(support("tools[type=custom]"), Support::Ignored);
    assert_eq!(support("tools[type=function]"), Support::Honoured);
    assert_eq!(support("input[].content[type=input_file]"), Support::Refused);
}

#[tokio::test]
async fn a_plain_tool_definition_reaches_ollama_in_the_keywords_that_it_reads() {
    let given = json!({"oneOf": [{"const": "celsius"}, {"const": "kelvin"}]});
    let unit = json!({"anyOf": [{"enum": ["celsius"]}, {"enum": ["kelvin"]}]});
    let schema =
        json!({"type": "object", "properties": {"unit": {"$ref": "#/$defs/Unit"}}, "$defs": {"Unit": given}});
    for name in ["ollama", "open-webui"] {
        let (server, client) = backend(name);
        server.reply(FakeReply::chat("Hello.")).reply(FakeReply::response("Hello."));
        let tools = json!({"tools": [{"type": "function", "function": {"name": "f", "parameters": schema}}]});
        client.chat().create(&chat(tools)).await.unwrap();
        assert_eq!(sent(&server).json()["tools"][0]["function"]["parameters"]["properties"]["unit"], unit);
        let tools = json!({"tools": [{"type": "function", "name": "f", "parameters": schema}]});
        client.responses().create(&response(tools)).await.unwrap();
        assert_eq!(sent(&server).json()["tools"][0]["parameters"]["properties"]["unit"], unit);
    }
}

#[tokio::test]
async fn a_recursive_type_reaches_ollama_once_in_full_and_then_by_name() {
    let node = json!({"$ref": "#/$defs/Node"});
    let schema = json!({
        "type": "object",
        "properties": {"tree": node, "again": {"anyOf": [{"$ref": "#"}, {"type": "null"}]}},
        "$defs": {"Node": {"type": "object", "description": "A node.", "properties": {"left": node}}},
    });
    let (server, client) = backend("ollama");
    server.reply(FakeReply::chat("Hello."));
    let tools = json!({"tools": [{"type": "function", "function": {"name": "f", "parameters": schema}}]});
    client.chat().create(&chat(tools)).await.unwrap();
    let left = json!({"type": "object", "description": "It has the same form as the type `Node` above."});
    let again = json!({"type": "object", "description": "It has the same form as the arguments as a whole."});
    let fields = json!({
        "tree": {"type": "object", "description": "A node. This is the type `Node`.", "properties": {"left": left}},
        "again": {"anyOf": [again, {"type": "null"}]},
    });
    let parameters = &sent(&server).json()["tools"][0]["function"]["parameters"];
    assert_eq!(*parameters, json!({"type": "object", "properties": fields}));
}

#[tokio::test]
async fn the_fields_of_an_intersection_and_of_a_union_at_the_root_reach_ollama() {
    let with = |name: &str, kind: &str| json!({"properties": {name: {"type": kind}}, "required": [name]});
    let (text, number) = (json!({"type": "string"}), json!({"type": "number"}));
    let cases = [
        (
            json!({"allOf": [with("a", "string"), with("b", "number")]}),
            json!({"properties": {"a": text, "b": number}, "required": ["a", "b"]}),
        ),
        (
            json!({"properties": {"op": text}, "oneOf": [{"oneOf": [{"properties": {"op": {"const": "add"}}}]}]}),
            json!({"properties": {"op": {"type": "string", "enum": ["add"]}}}),
        ),
        (
            json!({"oneOf": [with("a", "string"), with("a", "number"), with("b", "number")]}),
            json!({"properties": {"a": {"anyOf": [text, number]}, "b": number}}),
        ),
    ];
    for (given, wanted) in cases {
        let (server, client) = backend("ollama");
        server.reply(FakeReply::chat("Hello."));
        let tools = json!({"tools": [{"type": "function", "function": {"name": "f", "parameters": given}}]});
        client.chat().create(&chat(tools)).await.unwrap();
        let parameters = &sent(&server).json()["tools"][0]["function"]["parameters"];
        assert_eq!(
            [&parameters["properties"], &parameters["required"]],
            [&wanted["properties"], &wanted["required"]]
        );
        assert_eq!(parameters.get("allOf"), None);
    }
}

#[tokio::test]
async fn open_webui_gets_the_text_beside_calls_in_a_message_of_its_own() {
    let calls = json!([{"id": "c", "type": "function", "function": {"name": "f", "arguments": "{}"}}]);
    let calling = |text: &str| json!({"role": "assistant", "content": text, "tool_calls": calls});
    let parted =
        json!([{"role": "assistant", "content": "Wait."}, {"role": "user", "content": ""}, calling("")]);
    for (model, text, wanted) in [
        ("qwen3:8b", "Wait.", parted),
        ("qwen3:8b", "\n", json!([calling("\n")])),
        ("deepseek-chat", "Wait.", json!([calling("Wait.")])),
        ("gpt-5", "Wait.", json!([calling("Wait.")])),
    ] {
        let (server, client) = backend("open-webui");
        server.reply(FakeReply::chat("Hello."));
        client.chat().create(&chat(json!({"model": model, "messages": [calling(text)]}))).await.unwrap();
        assert_eq!(sent(&server).json()["messages"], wanted);
    }
}

#[tokio::test]
async fn a_call_with_a_tool_that_the_server_runs_is_not_repeated() {
    let mcp = json!({"type": "mcp", "server_label": "mail", "server_url": "https://mail.example", "require_approval": "never"});
    let cases = [
        (json!({"tools": [{"type": "web_search"}, mcp]}), 1),
        (json!({"tools": [{"type": "code_interpreter", "container": "cntr_1"}]}), 1),
        (json!({"input": [{"type": "additional_tools", "role": "developer", "tools": [mcp]}]}), 1),
        (json!({"prompt": {"id": "pmpt_1"}}), 1),
        (
            json!({"input": [{"type": "mcp_approval_response", "approval_request_id": "a", "approve": true}]}),
            1,
        ),
        (json!({"tools": [{"type": "web_search"}, {"type": "function", "name": "mcp"}]}), 3),
    ];
    for (fields, attempts) in cases {
        let (server, client) = openai();
        server.respond_with(|_| FakeReply::response("Sent.").cut_after(20));
        client.responses().create(&response(fields.clone())).await.unwrap_err();
        assert_eq!(server.requests().len(), attempts, "{fields}");
    }
    let (server, client) = backend("compatible");
    server.respond_with(|_| FakeReply::hang_up());
    client.chat().create(&chat(json!({"tools": [mcp]}))).await.unwrap_err();
    assert_eq!(server.requests().len(), 1);
}
