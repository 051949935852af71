use std::time::{Duration, Instant, SystemTime};

use openai_dialects::testing::FakeReply;
use openai_dialects::types::{BatchRequest, FileRequest, ResponseRequest, TranscriptionRequest};
use openai_dialects::{ErrorKind, FileInput, Method, RetryPolicy};
use serde_json::json;

use crate::support::*;

fn busy() -> FakeReply {
    FakeReply::error(503, "Try later")
}

#[tokio::test]
async fn only_the_kinds_that_can_pass_are_retried() {
    use ErrorKind::*;
    let coded = |status, code: &str| FakeReply::json(json!({"error": {"code": code}})).status(status);
    let cases = [
        (FakeReply::error(429, "No"), RateLimit, 3),
        (FakeReply::error(408, "No"), Unavailable, 3),
        (FakeReply::error(409, "No"), Unavailable, 3),
        (FakeReply::error(500, "No"), Server, 3),
        (coded(200, "overloaded"), Unavailable, 3),
        (FakeReply::hang_up(), Connect, 3),
        (FakeReply::chat("Hello").cut_after(20), Truncated, 3),
        (FakeReply::error(400, "No"), InvalidRequest, 1),
        (FakeReply::error(401, "No"), Authentication, 1),
        (FakeReply::error(403, "No"), Permission, 1),
        (FakeReply::error(501, "No"), EndpointNotFound, 1),
        (coded(429, "insufficient_quota"), Quota, 1),
        (coded(500, "context_length_exceeded"), ContextLength, 1),
        (FakeReply::json(json!({})), UnexpectedReply, 1),
        (FakeReply::error(400, "No").header("x-should-retry", "true"), InvalidRequest, 3),
        (busy().header("x-should-retry", "false"), Unavailable, 1),
    ];
    for (reply, kind, attempts) in cases {
        let (server, client) = openai();
        server.respond_with(move |_| reply.clone());
        let error = client.chat().create(&hi()).await.unwrap_err();
        assert_eq!((error.kind(), error.attempts(), error.is_retryable()), (kind, attempts, attempts > 1));
        assert_eq!(server.requests().len(), attempts as usize, "{error}");
        assert_eq!(error.to_string().contains("after 3 attempts"), attempts == 3, "{error}");
    }
}

#[tokio::test]
async fn a_retry_sends_the_same_request_and_the_reply_counts_the_attempts() {
    let (server, client) = openai();
    server.reply(busy()).reply(FakeReply::hang_up()).reply(FakeReply::chat("Hello"));
    let reply = client.chat().create(&hi()).await.unwrap();
    assert_eq!((&*reply.text(), reply.attempts()), ("Hello", 3));
    assert_eq!(server.requests()[0].body, server.requests()[2].body);
}

#[tokio::test]
async fn retry_after_is_waited_out_in_each_of_its_forms() {
    let date = httpdate::fmt_http_date(SystemTime::now() + Duration::from_secs(2));
    let date_at = httpdate::parse_http_date(&date).unwrap();
    let (server, client) = openai();
    server.reply(busy().header("retry-after", date)).reply(FakeReply::chat(""));
    client.chat().create(&hi()).await.unwrap();
    assert!(SystemTime::now() >= date_at);

    for (name, value) in [("retry-after-ms", "150"), ("retry-after", "0.15")] {
        server.reply(busy().header(name, value)).reply(FakeReply::chat(""));
        let start = Instant::now();
        client.chat().create(&hi()).await.unwrap();
        assert!(start.elapsed() >= Duration::from_millis(150), "{name}");
    }
}

#[tokio::test]
async fn a_wait_past_the_cap_or_the_deadline_is_left_to_the_caller() {
    let (server, client) = openai();
    let capped = quick_retries().max_retry_after(Duration::from_secs(1));
    let calls = [
        (121, client.chat().create(&hi()).timeout(Duration::MAX)),
        (2, client.chat().create(&hi()).retry(capped)),
        (100, client.chat().create(&hi()).timeout(Duration::from_secs(90))),
    ];
    for (seconds, call) in calls {
        server.reply(busy().header("retry-after", seconds.to_string()));
        let error = call.await.unwrap_err();
        assert_eq!((error.attempts(), error.retry_after()), (1, Some(Duration::from_secs(seconds))));
    }
}

#[tokio::test]
async fn a_senseless_retry_after_falls_back_to_the_backoff() {
    let (server, client) = openai();
    for value in ["-5", "NaN", "soon", "", "0", "Thu, 01 Jan 1970 00:00:00 GMT"] {
        server.reply(busy().header("retry-after", value)).reply(FakeReply::chat(""));
        assert_eq!(client.chat().create(&hi()).await.unwrap().attempts(), 2, "{value}");
    }
}

#[tokio::test]
async fn the_backoff_doubles() {
    let (server, client) = openai();
    server.respond_with(|_| busy());
    let policy = RetryPolicy::default().max_retries(3).backoff(Duration::from_millis(40), FOREVER);
    let start = Instant::now();
    client.chat().create(&hi()).retry(policy).await.unwrap_err();
    assert!(start.elapsed() >= Duration::from_millis((40 + 80 + 160) * 3 / 4));
}

#[tokio::test]
async fn a_call_can_override_its_clients_policy() {
    let server = server();
    server.respond_with(|_| busy());
    let client = builder(&server).retry(RetryPolicy::none()).build().unwrap();
    assert_eq!(client.chat().create(&hi()).await.unwrap_err().attempts(), 1);
    let call = client.chat().create(&hi()).retry(quick_retries().max_retries(4));
    assert_eq!(call.await.unwrap_err().attempts(), 5);
}

#[tokio::test]
async fn a_stream_is_retried_until_it_has_given_an_item() {
    let (server, client) = openai();
    let overloaded = json!({"error": {"type": "overloaded_error"}});
    server.reply(FakeReply::events([overloaded.clone()])).reply(FakeReply::chat_stream(["x"]).cut_after(9));
    server.reply(FakeReply::chat_stream(["Hello"]));
    let whole = client.chat().stream(&hi()).await.unwrap().finish().await.unwrap();
    assert_eq!((&*whole.text(), whole.attempts()), ("Hello", 3));

    server.reply(FakeReply::events([chunk("Hel"), overloaded]));
    let mut stream = client.chat().stream(&hi()).await.unwrap();
    assert_eq!(stream.next().await.unwrap().unwrap().text(), "Hel");
    assert_eq!(stream.next().await.unwrap().unwrap_err().kind(), ErrorKind::Unavailable);
    assert!(stream.next().await.is_none());
    assert_eq!(stream.finish().await.unwrap_err().kind(), ErrorKind::Unavailable);
    assert_eq!(server.requests().len(), 4);
}

#[tokio::test]
async fn a_body_from_a_reader_is_never_sent_twice() {
    let (server, client) = openai();
    server.respond_with(|_| FakeReply::error(429, "No"));
    let files = [
        (FileInput::bytes("a.wav", "sound"), 3),
        (FileInput::reader("a.wav", &b"sound"[..]), 1),
        (FileInput::blocking_reader("a.wav", &b"sound"[..]), 1),
    ];
    for (file, attempts) in files {
        let error = client.audio().transcriptions().create(&TranscriptionRequest::new(file, "m")).await;
        assert_eq!(error.unwrap_err().attempts(), attempts);
        assert!(sent(&server).text().contains("sound"));
    }
}

#[tokio::test]
async fn a_call_that_creates_something_is_repeated_only_if_it_was_turned_away() {
    let replies = [
        (busy(), 1),
        (FakeReply::hang_up(), 1),
        (FakeReply::json(json!({"id": "b"})).cut_after(3), 1),
        (FakeReply::error(429, "No"), 3),
    ];
    for (reply, attempts) in replies {
        let (server, client) = openai();
        server.respond_with(move |_| reply.clone());
        let batch = BatchRequest::new("file", "/v1/embeddings", "24h");
        let file = FileRequest::new(FileInput::bytes("a", "a"), "batch");
        let background = ResponseRequest::with_input("m", "Hi").background(true);
        let errors = [
            client.batches().create(&batch).await.unwrap_err(),
            client.files().create(&file).await.unwrap_err(),
            client.responses().create(&background).await.unwrap_err(),
            client.request(Method::POST, "/things").await.unwrap_err(),
        ];
        assert_eq!(errors.map(|error| error.attempts()), [attempts; 4]);
    }
}

#[tokio::test]
async fn a_call_that_creates_something_is_repeated_if_it_never_connected() {
    // A port that is bound but not listening refuses connections, and no other test can take it.
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let client = backend_at("openai", format!("http://{}", socket.local_addr().unwrap()));
    let error = client.request(Method::POST, "/things").await.unwrap_err();
    assert_eq!((error.kind(), error.attempts()), (ErrorKind::Connect, 3));
}

#[tokio::test]
async fn a_wait_in_the_body_is_kept_unless_a_header_gives_one() {
    let (server, client) = backend("gemini");
    let asking = |wait: &str| {
        FakeReply::json(json!([{"error": {"code": 429, "details": [{"retryDelay": wait}]}}])).status(429)
    };
    server.reply(asking("0.3s")).reply(FakeReply::chat("a"));
    let start = Instant::now();
    assert_eq!(client.chat().create(&hi()).await.unwrap().attempts(), 2);
    assert!(start.elapsed() >= Duration::from_millis(300));

    server.reply(asking("3600s").header("retry-after-ms", "1")).reply(asking("3600s"));
    let error = client.chat().create(&hi()).await.unwrap_err();
    assert_eq!((error.attempts(), error.retry_after()), (2, Some(Duration::from_secs(3600))));
}

#[tokio::test]
async fn some_calls_are_sent_once_unless_they_have_a_policy_of_their_own() {
    fn any<T: serde::de::DeserializeOwned>() -> T {
        serde_json::from_value(json!({"name": "n", "url": "u", "event_types": [], "event_type": "e"}))
            .unwrap()
    }
    let (server, client) = openai();
    server.respond_with(|_| FakeReply::error(429, "Slow down"));
    let endpoints = client.admin().webhook_endpoints();
    assert_eq!(endpoints.create(&any()).await.unwrap_err().attempts(), 1);
    assert_eq!(endpoints.test("w", &any()).await.unwrap_err().attempts(), 1);
    assert_eq!(endpoints.rotate_secret("w", &any()).await.unwrap_err().attempts(), 1);
    assert_eq!(server.requests().len(), 3);
    assert_eq!(endpoints.update("w", &any()).await.unwrap_err().attempts(), 3);
    assert_eq!(endpoints.create(&any()).retry(quick_retries()).await.unwrap_err().attempts(), 3);
}
