use openai_dialects::serving::ErrorReply;
use openai_dialects::testing::FakeReply;
use openai_dialects::{Error, ErrorKind};
use serde_json::json;

use super::client_without_retries;
use crate::support::{hi, server};

async fn reply_for(backend: &str, reply: FakeReply) -> ErrorReply {
    let server = server();
    server.reply(reply);
    ErrorReply::new(&client_without_retries(backend, &server).chat().create(&hi()).await.unwrap_err())
}

#[tokio::test]
async fn a_missing_model_is_the_same_error_from_each_backend() {
    let detail = FakeReply::json(json!({"detail": "Model not found"})).status(400);
    for (backend, reply) in [("ollama", FakeReply::error(404, "model 'm' not found")), ("open-webui", detail)]
    {
        let ErrorReply { status, body, .. } = reply_for(backend, reply).await;
        assert_eq!(status, 404);
        assert_eq!(
            [&body["error"]["type"], &body["error"]["code"]],
            ["invalid_request_error", "model_not_found"]
        );
    }
}

#[tokio::test]
async fn a_rate_limit_keeps_its_wait_but_not_the_account() {
    let limited = FakeReply::error(429, "Rate limit reached for org-secret").header("retry-after-ms", "1500");
    let response = reply_for("openai", limited).await.into_http();
    assert_eq!(response.status(), 429);
    assert_eq!([&response.headers()["retry-after"], &response.headers()["x-should-retry"]], ["2", "true"]);
    assert!(!response.body().contains("org-secret"));
}

#[test]
fn a_local_failure_is_a_server_error_that_tells_nothing() {
    for (kind, status) in [(ErrorKind::Connect, 502), (ErrorKind::Timeout, 504), (ErrorKind::Config, 500)] {
        let reply = ErrorReply::new(&Error::new(kind, "models.internal:8000"));
        assert_eq!((reply.status.as_u16(), &reply.body["error"]["type"]), (status, &json!("server_error")));
        assert!(!reply.body.to_string().contains("internal"));
    }
}

#[test]
fn a_fault_in_the_request_keeps_its_message_without_urls() {
    let error = Error::new(ErrorKind::InvalidRequest, "no `n` at (http://models.internal/v1?key=1)\nSorry");
    assert_eq!(ErrorReply::new(&error).body["error"]["message"], "no `n` at [url]\nSorry");
}
