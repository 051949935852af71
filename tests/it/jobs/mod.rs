//! Waiting, batches and webhooks.

mod batch_files;

use std::time::{Duration, SystemTime};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use futures_util::StreamExt;
use hmac::{Hmac, KeyInit, Mac};
use openai_dialects::reqwest::header::HeaderMap;
use openai_dialects::testing::FakeReply;
use openai_dialects::types::{ChatRequest, WebhookEvent};
use openai_dialects::webhooks::Verifier;
use openai_dialects::{ErrorKind, Limits};
use serde_json::{Value, json};

use crate::support::*;

/// An object with the fields that any of the jobs requires.
fn job(status: &str) -> FakeReply {
    let counts = json!({"in_progress": 0, "completed": 0, "failed": 0, "cancelled": 0, "total": 0});
    let error = (status == "failed").then(|| json!({"code": "server_error", "message": "It broke"}));
    let job = json!({
        "id": "j", "status": status, "error": error, "output": [], "created_at": 1, "name": "n", "usage_bytes": 0,
        "file_counts": counts, "model": "m", "progress": 0, "size": "720x1280", "seconds": "4",
        "organization_id": "o", "training_file": "f",
    });
    FakeReply::json(job).header("openai-poll-after-ms", "1")
}

#[tokio::test]
async fn waiting_polls_until_a_job_has_settled_even_as_a_failure() {
    macro_rules! check {
        ($($api:ident).+, $pending:literal, $settled:literal) => {
            let (server, client) = openai();
            server.reply(job($pending)).reply(FakeReply::error(503, "Later")).reply(job($pending)).reply(job($settled));
            let job = client$(.$api())+.wait("j", FOREVER).await.unwrap();
            assert_eq!((&json!(*job)["status"], server.requests().len()), (&json!($settled), 4));
        };
    }
    check!(batches, "finalizing", "completed");
    check!(files, "uploaded", "processed");
    check!(vector_stores, "in_progress", "completed");
    check!(fine_tuning.jobs, "running", "failed");
    check!(videos, "queued", "failed");
    check!(responses, "queued", "failed");
}

#[tokio::test]
async fn waiting_ends_at_its_deadline() {
    let (server, client) = openai();
    server.respond_with(|_| job("in_progress"));
    let error = client.batches().wait("j", Duration::from_millis(50)).await.unwrap_err();
    assert!(error.kind() == ErrorKind::Timeout && error.message().contains("50ms"), "{error}");
}

#[tokio::test]
async fn waiting_outlasts_an_outage_and_statuses_that_it_does_not_know() {
    let (server, client) = openai();
    server.reply(job("in_progress"));
    for _ in 0..4 {
        server.reply(FakeReply::error(503, "Later"));
    }
    let no_status = FakeReply::json(json!({"id": "j"})).header("openai-poll-after-ms", "0");
    server.reply(job("queued")).reply(job("IN_PROGRESS")).reply(no_status.clone()).reply(job("COMPLETED"));
    assert_eq!(json!(*client.batches().wait("j", FOREVER).await.unwrap())["status"], "COMPLETED");
    server.reply(job("pending")).reply(job("succeeded"));
    assert_eq!(json!(*client.fine_tuning().jobs().wait("j", FOREVER).await.unwrap())["status"], "succeeded");
    server.reply(no_status);
    assert_eq!(client.files().wait("j", FOREVER).await.unwrap().id, "j");
    server.reply(FakeReply::error(401, "No"));
    assert_eq!(client.batches().wait("j", FOREVER).await.unwrap_err().kind(), ErrorKind::Authentication);
}

#[tokio::test]
async fn a_deadline_that_passes_in_an_outage_names_it() {
    let (server, client) = openai();
    server.respond_with(|_| FakeReply::error(503, "Down for repairs"));
    let error = client.batches().wait("j", Duration::ZERO).await.unwrap_err();
    assert!(error.kind() == ErrorKind::Timeout && error.message().contains("Down for repairs"), "{error}");
}

#[tokio::test]
async fn a_zero_deadline_looks_once_and_a_zero_interval_does_not_flood() {
    let (server, client) = openai();
    server.reply(job("completed")).respond_with(|_| job("in_progress").header("openai-poll-after-ms", "0"));
    client.batches().wait("j", Duration::ZERO).await.unwrap();
    client.batches().wait("j", Duration::from_millis(300)).await.unwrap_err();
    assert!(server.requests().len() <= 1 + 7);
}

#[tokio::test]
async fn a_line_that_is_too_long_or_has_half_a_character_loses_no_other_result() {
    let line = |id: &str, text: &str| {
        format!(
            r#"{{"custom_id":"{id}","response":{{"body":{{"choices":[{{"message":{{"content":"{text}"}}}}]}}}}}}"#
        )
    };
    let server = server();
    let file = [line("a", r"\ud83d"), line("b", &"long".repeat(100)), line("c", "Hi")].join("\n");
    server.reply(FakeReply::new(200, file).split_at([150, 400]));
    let client = builder(&server).limits(Limits::default().event(200)).build().unwrap();
    let results = client.batches().results::<ChatRequest>("f");
    let seen =
        results.map(|line| line.map(|it| it.custom_id + &it.result.unwrap().text()).map_err(|it| it.kind()));
    let wanted = [Ok("a\u{fffd}".to_owned()), Err(ErrorKind::UnexpectedReply), Ok("cHi".to_owned())];
    assert_eq!(seen.collect::<Vec<_>>().await, wanted);
}

#[test]
fn a_batchs_input_has_a_line_for_each_request_in_its_backends_spelling() {
    let mut writer = backend("mistral").1.batches().writer(Vec::new());
    writer.push("a", &hi().seed(1)).unwrap();
    assert_eq!(writer.push("a", &hi()).unwrap_err().kind(), ErrorKind::InvalidRequest);
    writer.push("b", &ChatRequest::new("m", "Two\nlines")).unwrap();
    let file = String::from_utf8(writer.finish().unwrap()).unwrap();
    let lines: Vec<Value> = file.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let body = json!({"model": "m", "messages": [{"role": "user", "content": "Hi"}], "random_seed": 1});
    assert_eq!(
        lines[0],
        json!({"custom_id": "a", "method": "POST", "url": "/v1/chat/completions", "body": body})
    );
    assert_eq!(lines.len(), 2);
}

#[tokio::test]
async fn a_batchs_output_is_read_line_by_line_as_replies_or_errors() {
    let (server, client) = openai();
    let body = json!({"choices": [{"message": {"content": "Hé"}}]});
    let file = format!(
        "{}\r\n\n{}\n{{broken\n{}",
        json!({"custom_id": "a", "response": {"status_code": 200, "body": body}, "error": null}),
        json!({"custom_id": "b", "response": {"status_code": 429, "body": {"error": {"code": "insufficient_quota"}}}}),
        json!({"custom_id": "c", "response": null, "error": {"code": "batch_expired", "message": "Late"}}),
    );
    server
        .reply(FakeReply::new(200, file.clone()).split_at(0..200))
        .reply(FakeReply::new(200, file).cut_after(150));
    let mut results = client.batches().results::<ChatRequest>("f");
    let first = results.next().await.unwrap().unwrap();
    assert_eq!((&*first.custom_id, &*first.result.unwrap().text()), ("a", "Hé"));
    assert_eq!(results.next().await.unwrap().unwrap().result.unwrap_err().kind(), ErrorKind::Quota);
    assert!(results.next().await.unwrap().unwrap_err().message().contains("line 4"));
    assert_eq!(results.next().await.unwrap().unwrap().result.unwrap_err().code(), Some("batch_expired"));
    assert!(results.next().await.is_none());

    let cut = client.batches().results::<ChatRequest>("f").into_vec().await;
    assert_eq!(cut.unwrap_err().kind(), ErrorKind::Truncated);
}

fn signed(body: &str) -> HeaderMap {
    let mut mac = Hmac::<sha2::Sha256>::new_from_slice(b"secret").unwrap();
    mac.update(format!("id.1000.{body}").as_bytes());
    let signature = format!("v1,AAAA v1,{}", STANDARD.encode(mac.finalize().into_bytes()));
    let headers = [("webhook-id", "id"), ("webhook-timestamp", "1000"), ("webhook-signature", &signature)];
    headers.iter().map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap())).collect()
}

#[test]
fn all_16_webhook_events_are_verified_and_typed() {
    let verifier = Verifier::new(format!("whsec_{}", STANDARD.encode("secret"))).unwrap();
    let at = |seconds| SystemTime::UNIX_EPOCH + Duration::from_secs(seconds);
    let kinds = "batch.cancelled batch.completed batch.expired batch.failed eval.run.canceled eval.run.failed \
        eval.run.succeeded fine_tuning.job.cancelled fine_tuning.job.failed fine_tuning.job.succeeded \
        live.call.incoming realtime.call.incoming response.cancelled response.completed response.failed response.incomplete";
    for kind in kinds.split(' ') {
        let data = json!({"id": "x", "call_id": "c", "session_id": "s", "sip_headers": []});
        let json = json!({"id": "e", "object": "event", "created_at": 1, "type": kind, "data": data});
        let (body, headers) = (json.to_string(), signed(&json.to_string()));
        let event = verifier.verify_at(&headers, &body, at(1300)).unwrap();
        assert!(!matches!(event, WebhookEvent::Unrecognized(_)) && json!(event) == json, "{kind}");
        let refused = [
            verifier.verify_at(&headers, format!("{body} "), at(1000)),
            verifier.verify_at(&headers, &body, at(1301)),
            verifier.verify_at(&HeaderMap::new(), &body, at(1000)),
        ];
        assert_eq!(refused.map(|it| it.unwrap_err().kind()), [ErrorKind::Authentication; 3]);
    }
}
