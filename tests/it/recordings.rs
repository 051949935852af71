//! Record and replay.

use std::path::{Path, PathBuf};

use openai_dialects::chat::ChatRequest;
use openai_dialects::files::FileRequest;
use openai_dialects::testing::{FakeReply, Recording};
use openai_dialects::{ErrorKind, FileInput, Method, RetryPolicy, openai};
use serde_json::json;
use tempfile::TempDir;

use crate::support::*;

fn new_file() -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("recordings/test.json");
    (folder, path)
}

/// A client that could reach no server, with another key than was recorded.
fn replaying(path: &Path) -> (Recording, openai::Client) {
    let recording = Recording::open(path).unwrap();
    assert!(!recording.is_recording());
    let client =
        aimed_at("http://llm.invalid", openai::Client::builder()).api_key("other").recording(&recording);
    (recording, client.build().unwrap())
}

/// What a program sees of each kind of exchange.
async fn everything(client: &openai::Client) -> Vec<String> {
    let upload = FileRequest::new(FileInput::bytes("a.bin", vec![0, 255, 1]), "batch");
    let once = RetryPolicy::none();
    let retried = client.chat().create(&hi().temperature(0.1 + 0.2)).await.unwrap();
    let cut = client.chat().stream(&hi()).await.unwrap().finish().await.unwrap_err();
    let hung_up = client.models().list().retry(once).await.unwrap_err();
    let refused = client.models().list().retry(once).await.unwrap_err();
    vec![
        format!("{} {} {:?}", retried.text(), retried.attempts(), retried.rate_limits().tokens.remaining),
        format!("{} {}", cut.kind(), cut.partial::<openai_dialects::chat::ChatCompletion>().unwrap().text()),
        format!("{} {} {}", hung_up.kind(), refused.kind(), refused.message()),
        client.chat().stream(&hi()).await.unwrap().finish().await.unwrap().text().into_owned(),
        client.files().create(&upload).await.unwrap().id.clone(),
        format!("{:?}", client.files().content("f").await.unwrap().bytes().await.unwrap()),
        client.files().content("g").await.unwrap().text().await.unwrap(),
    ]
}

#[tokio::test]
async fn replies_streams_forms_downloads_and_failures_replay() {
    let ((_folder, path), server) = (new_file(), server());
    server
        .reply(FakeReply::error(503, "Later"))
        .reply(FakeReply::chat("Hello").header("x-ratelimit-remaining-tokens", "7"))
        .reply(FakeReply::events([chunk("Hel")]).cut_after(9999))
        .reply(FakeReply::hang_up())
        .reply(FakeReply::error(401, "No"))
        .reply(FakeReply::chat_stream(["One", " two"]))
        .reply(FakeReply::json(json!({"id": "f"})))
        .reply(FakeReply::new(200, vec![0, 255, 1]))
        .reply(FakeReply::new(200, "{ \"spaced\": 1.0 }\r\n").header("content-type", "application/json"));
    let recording = Recording::open(&path).unwrap();
    let live = everything(&builder(&server).recording(&recording).build().unwrap()).await;
    assert_eq!(live[..4], ["Hello 2 Some(7)", "truncated Hel", "connect authentication No", "One two"]);
    assert!(!path.exists());
    recording.finish().unwrap();
    drop(server);

    let (recording, client) = replaying(&path);
    assert_eq!(everything(&client).await, live);
    recording.finish().unwrap();
}

#[tokio::test]
async fn no_credential_reaches_the_file_and_the_calls_still_replay() {
    let ((_folder, path), server) = (new_file(), server());
    let secrets =
        ["in/the-url", "in-a-header", "from-a-hook", "in-a-body", "ek_just-minted", "a-new-cookie", KEY];
    let echo = format!("{} and {}", secrets[..4].join(" ").replace('/', "\\/"), KEY);
    server
        .reply(
            FakeReply::json(json!({"value": secrets[4], "expires_at": 1})).header("set-cookie", secrets[5]),
        )
        .reply(FakeReply::new(401, echo.clone()).header("x-echo", echo));
    let calls = async |client: openai::Client| {
        let minted = client.realtime().client_secrets().create(&Default::default()).raw().await.unwrap();
        let body = json!({"tools": [{"authorization": secrets[3]}], "session": minted["value"]});
        client.request(Method::POST, "/x").json(&body).await.unwrap_err().kind()
    };
    let recording = Recording::record(&path);
    let client = builder(&server)
        .base_url(format!("{}?access_token=in%2Fthe-url", server.url()))
        .header("x-team-key", secrets[1])
        .on_request(move |request, _| {
            drop(request.headers_mut().insert("x-sig", secrets[2].parse().unwrap()))
        });
    assert_eq!(calls(client.recording(&recording).build().unwrap()).await, ErrorKind::Authentication);
    recording.finish().unwrap();

    let file = std::fs::read_to_string(&path).unwrap();
    for secret in secrets.iter().chain(&["the-url"]) {
        assert!(!file.contains(secret), "{secret} is in {file}");
    }
    let client = openai::Client::builder().base_url("http://llm.invalid?access_token=x").api_key("x");
    let client = client.recording(&Recording::replay(&path).unwrap()).build().unwrap();
    assert_eq!(calls(client).await, ErrorKind::Authentication);
}

#[tokio::test]
async fn a_request_with_no_recording_fails_and_shows_the_nearest() {
    let ((_folder, path), server) = (new_file(), server());
    server.respond_with(|_| FakeReply::chat("Hello"));
    let recording = Recording::record(&path);
    let chat = builder(&server).recording(&recording).build().unwrap().chat();
    for request in [ChatRequest::new("other", "Bye").seed(1), hi()] {
        chat.create(&request).await.unwrap();
    }
    recording.finish().unwrap();

    let (recording, client) = replaying(&path);
    let error = client.chat().create(&ChatRequest::new("m", "Hi!")).await.unwrap_err();
    assert_eq!((error.kind(), error.attempts()), (ErrorKind::Config, 1));
    let nearest =
        r#"exchange 2, POST /v1/chat/completions, where `body.json.messages[0].content` is "Hi", not "Hi!""#;
    assert!(error.message().ends_with(nearest), "{error}");
    client.chat().create(&hi()).await.unwrap();
    assert!(client.chat().create(&hi()).await.unwrap_err().message().contains("has answered already"));
    assert!(recording.finish().unwrap_err().message().starts_with("exchange 1 of"));
}

#[test]
fn a_file_that_cannot_be_replayed_says_why() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let faults = [
        (r#"{"version": 2, "takes": []}"#, "its format is version 2"),
        (r#"{"exchanges": []}"#, "missing field `version`"),
        (
            r#"{"version": 1, "exchanges": [{"request": {"method": "GET"}}]}"#,
            "missing field `path` at line 1",
        ),
    ];
    for (text, why) in faults {
        std::fs::write(&file, text).unwrap();
        let error = Recording::open(&file).unwrap_err();
        assert!(error.message().contains(why), "{error}");
    }
}

/// A second name for the old file shows that it was replaced and never written to, as a full disk would cut it.
#[test]
fn a_recording_is_replaced_whole() {
    let folder = tempfile::tempdir().unwrap();
    let (path, second_name) = (folder.path().join("test.json"), folder.path().join("old.json"));
    std::fs::write(&path, "old").unwrap();
    std::fs::hard_link(&path, &second_name).unwrap();
    Recording::record(&path).finish().unwrap();
    Recording::replay(&path).unwrap();
    assert_eq!(std::fs::read_to_string(second_name).unwrap(), "old");
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}
