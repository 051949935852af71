//! What earlier releases stored, in `tests/stored/`, opens whole and behaves as it did.

#[path = "../../promise/releases.rs"]
mod releases;
mod saving;

use std::collections::BTreeMap;
use std::path::Path;

use openai_dialects::chat::ChatRequest;
use openai_dialects::files::FileRequest;
use openai_dialects::responses::{InputItem, ResponseRequest};
use openai_dialects::testing::{FakeReply, FakeServer, Recording};
use openai_dialects::{
    AnyClient, Config, ErrorKind, FileInput, Method, RetryPolicy, ToolDefinition, ToolStep, Tools,
    Transcript, openai,
};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::support::*;

fn read<T: DeserializeOwned>(path: &Path) -> T {
    // A failed test then shows whose file it had come to.
    println!("{}", path.display());
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

fn tools() -> Tools {
    let pay = ToolDefinition::new("pay", json!({"type": "object"}));
    Tools::new().with_definition(pay, |_, arguments| async move { format!("paid {}", arguments["sum"]) })
}

/// Takes a stored loop to its end, and gives what it asked about on the way.
macro_rules! resume {
    ($resource:expr, $transcript:expr, |$steps:ident| $on_item:expr) => {{
        let mut $steps = $resource.step_tools($transcript, &tools()).streamed(false);
        let mut asked = Vec::new();
        while let Some(step) = $steps.next().await {
            match step.unwrap() {
                ToolStep::Call(call) => {
                    asked.push(format!("undecided {}", call.id));
                    $steps.approve(&call);
                }
                ToolStep::Interrupted(call) => {
                    asked.push(format!("interrupted {}", call.id));
                    $steps.answer(&call, "checked");
                }
                ToolStep::Item(item) => {
                    asked.push(format!("item {}", json!(item)["id"].as_str().unwrap()));
                    $on_item;
                }
                _ => {}
            }
        }
        asked
    }};
}

/// Before these came a call that ran, one that was denied and one that was edited.
const OPEN_CALLS: [&str; 3] = ["interrupted c3", "interrupted c4", "undecided c5"];
const RESULTS: [&str; 6] =
    ["receipt", "Error: the call was denied: too much", "paid 20", "checked", "checked", "paid 5"];
const IMAGE: &str = "data:image/png;base64,AQ==";

/// The arguments of each call in the history, where the third was edited.
fn arguments() -> [String; 6] {
    [0, 1, 20, 3, 4, 5].map(|sum| json!({"sum": sum}).to_string())
}

#[tokio::test]
async fn transcripts_resume() {
    for folder in releases::every("transcripts") {
        check_transcripts(&folder).await;
    }
}

async fn check_transcripts(folder: &Path) {
    check_chat(&folder.join("chat.json")).await;
    check_responses(&folder.join("responses.json")).await;
    check_chained(&folder.join("chained.json")).await;
}

async fn check_chat(path: &Path) {
    let (server, client) = openai();
    server.reply(FakeReply::chat("Done"));
    let mut transcript: Transcript<ChatRequest> = read(path);
    assert_eq!(resume!(client.chat(), &mut transcript, |steps| {}), OPEN_CALLS);

    let call = |(n, arguments)| json!({"id": format!("c{n}"), "type": "function", "function": {"name": "pay", "arguments": arguments}});
    let result = |(n, text)| json!({"role": "tool", "tool_call_id": format!("c{n}"), "content": text});
    let body = sent(&server).json();
    let messages = body["messages"].as_array().unwrap();
    assert_eq!((messages.len(), &body["temperature"]), (10, &json!(0.5)));
    assert_eq!(messages[0], json!({"role": "user", "content": "Pay the bills"}));
    assert_eq!(messages[1]["tool_calls"], Value::from_iter(arguments().into_iter().enumerate().map(call)));
    assert_eq!(messages[2..8], Vec::from_iter(RESULTS.into_iter().enumerate().map(result)));
    assert_eq!(messages[8]["content"][1]["image_url"]["url"], IMAGE);
    assert_eq!(messages[9], json!({"role": "user", "content": "And hurry"}));
}

/// The request with which a stored Responses loop goes on.
async fn resumed_responses(path: &Path) -> Value {
    let (server, client) = openai();
    server.reply(FakeReply::response("Done"));
    let mut transcript: Transcript<ResponseRequest> = read(path);
    let approval = || serde_json::from_value::<InputItem>(approval()).unwrap();
    let asked = resume!(client.responses(), &mut transcript, |steps| steps.request_mut().push(approval()));
    assert_eq!(asked, [&OPEN_CALLS[..], &["item mcpr_1"]].concat());
    sent(&server).json()
}

fn approval() -> Value {
    json!({"type": "mcp_approval_response", "approval_request_id": "mcpr_1", "approve": true})
}

fn outputs(results: [&str; 6]) -> Vec<Value> {
    let output =
        |(n, text)| json!({"type": "function_call_output", "call_id": format!("c{n}"), "output": text});
    let mut outputs = Vec::from_iter(results.into_iter().enumerate().map(output));
    outputs[0]["output"] =
        json!([{"type": "input_text", "text": results[0]}, {"type": "input_image", "image_url": IMAGE}]);
    outputs
}

async fn check_responses(path: &Path) {
    let body = resumed_responses(path).await;
    let input = body["input"].as_array().unwrap();
    assert_eq!((input.len(), &body["previous_response_id"]), (17, &Value::Null));
    assert_eq!(
        (&input[0]["content"], &input[1]["encrypted_content"]),
        (&json!("Pay the bills"), &json!("gAAA"))
    );
    assert_eq!(Value::from_iter(input[2..8].iter().map(|it| it["arguments"].clone())), json!(arguments()));
    assert_eq!(input[8]["id"], "mcpr_1");
    assert_eq!(input[9..15], outputs(RESULTS));
    assert_eq!((&input[15]["content"], &input[16]), (&json!("And hurry"), &approval()));
}

/// It sends only what the server lacks.
async fn check_chained(path: &Path) {
    let body = resumed_responses(path).await;
    let input = body["input"].as_array().unwrap();
    assert_eq!((input.len(), &body["previous_response_id"]), (8, &json!("resp_1")));
    let mut results = RESULTS;
    results[2] = "The user changed the arguments to {\"sum\":20}.\npaid 20";
    assert_eq!(input[..6], outputs(results));
    assert_eq!((&input[6]["content"], &input[7]), (&json!("And hurry"), &approval()));
}

/// The calls of each stored recording. c93343d hid `secret` wherever it stood, but kept `private_key` and `sig`.
async fn recorded_calls(client: &openai::Client, secret: &str) -> Vec<String> {
    let once = RetryPolicy::none();
    let binary = FileRequest::new(FileInput::bytes("a.bin", vec![0, 255, 1]), "user_data");
    let line = "{\"body\": {\"private_key\": \"kept-by-the-release\"}}\n";
    let lines =
        |count| FileRequest::new(FileInput::bytes("a.jsonl", line.repeat(count).into_bytes()), "batch");
    let with_secrets = json!({
        "tools": [{"authorization": secret, "headers": {"Accept": "application/json"}}],
        "input": format!("Is {secret} in application/json?"),
        "private_key": "kept-by-the-release",
        "image_url": "https://files.example/a.png?sig=kept-by-the-release",
    });
    let with_secrets =
        client.request(Method::POST, "/echo").json(&with_secrets).query("access_token", secret);
    let retried = client.chat().create(&hi()).await.unwrap();
    vec![
        format!("{} {} {:?}", retried.text(), retried.attempts(), retried.rate_limits().tokens.remaining),
        client.chat().stream(&hi()).await.unwrap().finish().await.unwrap().text().into_owned(),
        client.chat().stream(&hi()).await.unwrap().finish().await.unwrap_err().kind().to_string(),
        client.models().list().retry(once).await.unwrap_err().kind().to_string(),
        client.files().create(&binary).await.unwrap().id.clone(),
        client.files().create(&lines(2)).await.unwrap().id.clone(),
        client.files().create(&lines(1000)).await.unwrap().id.clone(),
        format!("{:?}", client.files().content("binary").await.unwrap().bytes().await.unwrap().to_vec()),
        with_secrets.await.unwrap_err().message().to_owned(),
    ]
}

#[tokio::test]
async fn recordings_replay_with_other_secrets() {
    for path in releases::every("recording.json") {
        check_recording(&path).await;
    }
}

async fn check_recording(path: &Path) {
    println!("{}", path.display());
    let recording = Recording::replay(path).unwrap();
    let client = builder(&server()).api_key("another-key").recording(&recording).build().unwrap();
    let seen = recorded_calls(&client, "another-secret").await;
    let wanted = [
        "Hello 2 Some(7)",
        "One two",
        "truncated",
        "connect",
        "binary",
        "short",
        "long",
        "[0, 255, 1]",
        "No [redacted]",
    ];
    assert_eq!(seen, wanted);
    recording.finish().unwrap();
}

type Configs = BTreeMap<String, Config>;

fn read_configs(path: &Path) -> Configs {
    let configs = read(&path.with_extension("json"));
    assert_eq!(toml::from_str::<Configs>(&std::fs::read_to_string(path).unwrap()).unwrap(), configs);
    configs
}

fn each_releases_configs() -> impl Iterator<Item = Configs> {
    releases::every("configs.toml").into_iter().map(|path| read_configs(&path))
}

/// A stored config's client, at a server of the test's own.
fn configured(config: &Config, url: String) -> AnyClient {
    config.clone().into_builder().unwrap().base_url(url).http_builder(plain_http()).build().unwrap()
}

fn header(server: &FakeServer, name: &str) -> String {
    sent(server).headers[name].to_str().unwrap().to_owned()
}

#[tokio::test]
async fn a_configs_address_credentials_and_headers_take_effect() {
    if !is_child_with(&[("STORED_KEY", "from-the-variable")]) {
        return;
    }
    for configs in each_releases_configs() {
        assert_eq!(
            AnyClient::new(configs["keys"].clone()).unwrap().base_url(),
            "http://localhost:9/proxy/v1"
        );
        let server = server();
        server.respond_with(|_| FakeReply::json(json!({"data": []})));
        let client = configured(&configs["keys"], server.url());
        client.models().list().await.unwrap();
        let headers = ["authorization", "x-team", "openai-organization"].map(|name| header(&server, name));
        assert_eq!(headers, ["Bearer the-key", "search", "org-1"]);
        client.admin().projects().list().await.unwrap();
        assert_eq!(header(&server, "authorization"), "Bearer the-admin-key");

        configured(&configs["token"], server.origin()).models().list().await.unwrap();
        assert_eq!(header(&server, "authorization"), "Bearer the-token");
        assert_eq!(sent(&server).path, "/openai/models?api-version=2024-10-21");
        configured(&configs["behaviour"], server.url()).models().list().await.unwrap();
        assert_eq!(header(&server, "authorization"), "Bearer from-the-variable");
    }
}

#[tokio::test]
async fn a_configs_behaviour_takes_effect() {
    if !is_child_with(&[("STORED_KEY", "from-the-variable")]) {
        return;
    }
    for configs in each_releases_configs() {
        let server = server();
        let chat = configured(&configs["behaviour"], server.url()).chat();
        let ignored = chat.create(&hi().presence_penalty(0.5)).await.unwrap_err();
        assert_eq!((ignored.kind(), server.requests().len()), (ErrorKind::Unsupported, 0));

        server.reply(FakeReply::chat("<think>Hm</think>Hello"));
        assert_eq!(chat.create(&hi()).await.unwrap().text(), "Hello");
        server.respond_with(|_| FakeReply::error(503, "Later").header("retry-after-ms", "1"));
        assert_eq!(chat.create(&hi()).await.unwrap_err().attempts(), 5);
    }
}

#[tokio::test]
async fn a_configs_timeouts_take_effect() {
    let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let cases = [
        ("timeout", "http", "its timeout of 50ms"),
        ("read_timeout", "http", "the read timeout of 50ms"),
        ("connect_timeout", "https", "connecting"),
    ];
    for configs in each_releases_configs() {
        for (name, scheme, wanted) in cases {
            let client = configured(&configs[name], format!("{scheme}://{}", silent.local_addr().unwrap()));
            // Sooner than any default.
            let limit = std::time::Duration::from_secs(8);
            let error = tokio::time::timeout(limit, async { client.models().list().await })
                .await
                .unwrap()
                .unwrap_err();
            assert!(error.kind() == ErrorKind::Timeout && error.message().contains(wanted), "{error:?}");
        }
    }
}

/// Reads a value as `T`, checks that all of it is typed, and writes it again.
fn reopened<T: DeserializeOwned + serde::Serialize + std::fmt::Debug>(value: &Value) -> Value {
    let read: T = serde_json::from_str(&value.to_string()).unwrap_or_else(|it| panic!("{value}: {it}"));
    let shown = format!("{read:?}");
    assert!(!shown.contains("Unrecognized") && !shown.contains("extra:"), "{shown}");
    json!(read)
}

#[test]
fn a_beta_value_opens_whole_in_the_type_that_replaced_its_own() {
    let lines = std::fs::read_to_string(releases::folder().join("c93343d/beta.jsonl")).unwrap();
    for line in lines.lines().map(|it| serde_json::from_str::<Value>(it).unwrap()) {
        let (name, value) = (line["type"].as_str().unwrap(), &line["value"]);
        macro_rules! reopened_as_one_of {
            ($($today:ident)*) => {
                match name.replace("Beta", "") {
                    $(it if it == stringify!($today).replace("Beta", "") => {
                        reopened::<openai_dialects::types::$today>(value)
                    })*
                    _ => panic!("no type is listed for `{name}`"),
                }
            };
        }
        let written = reopened_as_one_of!(
            ResponseRequest Response InputItem OutputItem ResponseEvent Tool ResponseItem ResponseItemList
            CompactedResponse CompactedItem ResponseCompactRequest InputTokenCountRequest InputTokenCount
            BetaResponsesClientEvent ResponseWsError ResponseToolChoice
            RealtimeConversationItemCreate RealtimeInputAudioBufferAppend RealtimeResponseCancel
            RealtimeResponseAudioDelta RealtimeResponseOutputItemDone RealtimeResponseContentPartAdded
            RealtimeRateLimitsUpdated RealtimeErrorEvent RealtimeBetaResponseDone
        );
        assert_eq!(&written, value, "{name}");
    }
}
