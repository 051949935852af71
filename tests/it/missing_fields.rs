//! Fields that are no `Option`, and that a server or a saved request leaves out.

use openai_dialects::testing::FakeReply;
use openai_dialects::types::*;
use openai_dialects::{ErrorKind, WarningKind};
use serde_json::{Value, json};

use crate::model_layer::round_trip;
use crate::support::*;

/// A job as Azure gives it, with no `organization_id`.
fn job() -> Value {
    json!({
        "object": "fine_tuning.job", "id": "ftjob-1", "model": "m", "created_at": 5, "status": "queued",
        "training_file": "file-1", "result_files": [],
    })
}

fn with(mut object: Value, key: &str, value: Value) -> Value {
    object[key] = value;
    object
}

#[tokio::test]
async fn a_missing_or_null_field_reads_as_blank_and_is_not_written() {
    let (server, client) = openai();
    for body in [job(), with(job(), "organization_id", Value::Null)] {
        server.reply(FakeReply::json(body));
        let job = client.fine_tuning().jobs().retrieve("ftjob-1").await.unwrap();
        assert!(matches!(job.warnings(), [only] if only.kind == WarningKind::Missing));
        assert_eq!(job.warnings()[0].to_string(), "the reply from OpenAI lacks `organization_id`");
        let job = job.into_inner();
        assert_eq!((job.id.as_str(), job.organization_id.as_str()), ("ftjob-1", ""));
        assert!(job.extra.missing().eq(["organization_id"]) && job.extra.is_empty());
        assert_eq!(json!(job).get("organization_id"), None);
        assert!(!format!("{job:?}").contains("organization_id"));
    }
}

#[tokio::test]
async fn a_list_warns_once_of_each_path_and_strict_mode_fails() {
    let (server, client) = openai();
    let whole = with(job(), "organization_id", json!("o"));
    let list = json!({"object": "list", "data": [whole, job(), with(job(), "model", Value::Null)]});
    server.respond_with(move |_| FakeReply::json(list.clone()));
    let reply = client.fine_tuning().jobs().list().await.unwrap();
    let fields: Vec<_> = reply.warnings().iter().map(|it| it.field.as_str()).collect();
    assert_eq!(fields, ["data[].organization_id", "data[].model"]);

    let error = client.fine_tuning().jobs().list().strict(true).await.unwrap_err();
    assert_eq!(
        (error.kind(), error.warnings(), error.attempts()),
        (ErrorKind::UnexpectedReply, reply.warnings(), 1)
    );
    assert!(
        error.message().contains("`data[].organization_id`") && error.body().unwrap().contains("ftjob-1")
    );
}

#[tokio::test]
async fn a_stream_warns_of_what_its_events_lack() {
    let (server, client) = openai();
    let event = "event: thread.created\ndata: {\"id\": \"t\"}\n\n";
    server.respond_with(move |_| FakeReply::new(200, format!("{event}{event}event: done\ndata: [DONE]\n\n")));
    let stream = |strict| client.threads().runs("t").stream(&RunRequest::new("a")).strict(strict);
    let reply = stream(false).await.unwrap().finish().await.unwrap();
    assert!(matches!(reply.warnings(), [only] if only.field == "data.created_at"), "{:?}", reply.warnings());

    let mut events = stream(true).await.unwrap();
    assert_eq!(events.next().await.unwrap().unwrap_err().kind(), ErrorKind::UnexpectedReply);
    assert!(events.next().await.is_none());
}

#[test]
fn in_a_reply_a_value_of_the_wrong_type_is_set_aside() {
    let body = with(with(job(), "organization_id", json!("o")), "created_at", json!("2026-01-01"));
    let job: FineTuningJob = serde_json::from_value(body).unwrap();
    assert!(job.created_at == 0 && job.extra.missing().eq(["created_at"]));
    assert_eq!(json!(job)["created_at"], "2026-01-01");

    let error = serde_json::from_value::<ChatRequest>(json!({"model": 5, "messages": []})).unwrap_err();
    assert_eq!(error.to_string(), "`model` cannot be this number");
}

#[test]
fn a_missing_field_is_written_once_it_is_set() {
    let saved = json!({"messages": [{"role": "tool", "content": "5"}]});
    let mut request: ChatRequest = round_trip(saved.clone());
    assert_eq!(json!(request.clone().model("")), with(saved.clone(), "model", json!("")));
    assert_ne!(request.clone().model(""), request);
    request.model = "m".to_owned();
    assert_eq!(json!(request), with(saved, "model", json!("m")));
}

#[test]
fn a_request_in_a_vendors_own_form_is_held_whole() {
    let picture = json!({"type": "image_url", "image_url": {"url": "data:,"}});
    round_trip::<ChatRequest>(json!({"model": "m", "messages": [
        {"role": "user", "content": [{"type": "image_url", "image_url": "data:,"}]},
        {"role": "user", "content": [{"type": "input_audio", "input_audio": "AAAA"}]},
        {"role": "tool", "tool_call_id": "c", "content": [picture]},
    ]}));
}

#[test]
fn a_missing_field_holds_the_specs_default() {
    let request: SpeechRequest = round_trip(json!({"input": "Hi"}));
    assert!(request.extra.missing().eq(["model", "voice"]));
    assert_eq!(json!(request.model(""))["model"], "");
    let run: Run = serde_json::from_value(json!({"id": "run_1"})).unwrap();
    assert!(run.parallel_tool_calls && json!(run).get("parallel_tool_calls").is_none());
}

#[tokio::test]
async fn the_id_and_the_payload_must_be_there() {
    let (server, client) = openai();
    server.reply(FakeReply::json(with(job(), "id", Value::Null)));
    let error = client.fine_tuning().jobs().retrieve("j").await.unwrap_err();
    assert!(error.kind() == ErrorKind::UnexpectedReply && error.message().contains("`id`"), "{error}");

    server.reply(FakeReply::json(json!({"id": "v", "object": "vector_store.deleted"})));
    let error = client.vector_stores().delete("v").await.unwrap_err();
    assert!(error.message().contains("`deleted` is missing"), "{error}");
    assert!(serde_json::from_value::<EmbeddingRequest>(json!({"model": "m"})).is_err());
}

#[tokio::test]
async fn an_object_with_none_of_the_fields_is_no_result() {
    let (server, client) = openai();
    let cases = [
        (json!({}), "is missing"),
        (json!({"detail": "No such tenant"}), "No such tenant"),
        (json!({"detail": "No such tenant", "currency": "USD"}), "No such tenant"),
    ];
    for (body, said) in cases {
        server.respond_with(move |_| FakeReply::json(body.clone()));
        let error = client.admin().spend_limit().retrieve().await.unwrap_err();
        assert!(error.message().contains(said), "{error}");
    }
}

#[test]
fn a_member_that_has_all_it_needs_beats_one_that_does_not() {
    let item: InputItem = round_trip(json!({"type": "message", "role": "user", "content": "Hi"}));
    assert!(matches!(item, InputItem::EasyInputMessage(_)), "{item:?}");
    let part: UserPart = round_trip(json!({"type": "input_audio", "input_audio": {"data": "AAAA"}}));
    assert!(matches!(part, UserPart::InputAudio(_)), "{part:?}");
}
