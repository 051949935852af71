use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use openai_dialects::responses::ResponseRequest;
use openai_dialects::testing::{FakeReply, FakeServer};
use openai_dialects::{Error, ErrorKind, Limits, openai};
use serde_json::json;

use crate::support::*;

fn limited(limits: Limits, reply: FakeReply) -> (FakeServer, openai::Client) {
    let server = server();
    server.respond_with(move |_| reply.clone());
    let client = builder(&server).limits(limits).build().unwrap();
    (server, client)
}

fn gzip(body: &[u8]) -> FakeReply {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(body).unwrap();
    FakeReply::new(200, encoder.finish().unwrap()).header("content-encoding", "gzip")
}

async fn stream_error(client: &openai::Client) -> Error {
    client.chat().stream(&hi()).await.unwrap().finish().await.unwrap_err()
}

#[track_caller]
fn assert_past(limit: &str, error: Error) {
    assert_eq!((error.kind(), error.attempts()), (ErrorKind::UnexpectedReply, 1), "{error}");
    assert!(error.message().contains(&format!("Limits::{limit}")), "{error}");
}

#[tokio::test]
async fn a_reply_is_measured_after_decompression() {
    let body = json!({"choices": [{"message": {"content": "a".repeat(1 << 20)}}]}).to_string();
    let (_server, client) = limited(Limits::default().reply(100_000), gzip(body.as_bytes()));
    assert_past("reply", client.chat().create(&hi()).await.unwrap_err());
    assert_past("reply", stream_error(&client).await);
    assert_past("reply", client.files().content("f").await.unwrap().bytes().await.unwrap_err());

    let (_server, client) = limited(Limits::default().reply(body.len()), gzip(body.as_bytes()));
    assert_eq!(client.chat().create(&hi()).await.unwrap().text().len(), 1 << 20);
}

#[tokio::test]
async fn an_endless_body_stops_at_its_limit() {
    let limits = Limits::default().reply(50_000).event(10_000).stream(100_000);
    let endless = |piece: &str| FakeReply::chunks([piece.repeat(100)]).repeat(usize::MAX);
    let streams = [
        ("data: aaaa", "event"),
        ("data: aaaa\n", "event"),
        (": keep-alive\n\n", "stream"),
        ("\n\n\n\n", "stream"),
        ("[0,0,0,0,", "reply"),
    ];
    for (piece, limit) in streams {
        let (_server, client) = limited(limits, endless(piece));
        assert_past(limit, stream_error(&client).await);
        assert_past("reply", client.chat().create(&hi()).await.unwrap_err());
    }
}

#[tokio::test]
async fn an_endless_error_body_is_still_the_servers_error() {
    let reply = FakeReply::chunks(["é".repeat(999)]).repeat(usize::MAX).status(401);
    let (_server, client) = limited(Limits::default().error_body(20_001), reply);
    let error = client.chat().create(&hi()).await.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Authentication);
    assert!(error.body().unwrap().len() <= 4096 && error.to_string().len() < 2000);
}

#[tokio::test]
async fn nesting_past_the_limit_is_an_error_and_not_a_stack_overflow() {
    let nested = |depth: usize| {
        let inner = format!("{}{}", "[".repeat(depth), "]".repeat(depth));
        format!(r#"{{"x":{inner},"choices":[{{"message":{{"content":"a"}}}}]}}"#)
    };
    for (limits, depth) in [(Limits::default(), 100_000), (Limits::default().nesting(8), 8)] {
        let (server, client) = limited(limits, FakeReply::new(200, nested(depth)));
        assert_past("nesting", client.chat().create(&hi()).await.unwrap_err());
        assert_past("nesting", client.chat().create(&hi()).raw().await.unwrap_err());
        server.reply(FakeReply::new(200, format!("data: {}\n\n", nested(depth))));
        assert_past("nesting", stream_error(&client).await);
        server.reply(FakeReply::new(400, nested(depth)));
        assert_eq!(client.chat().create(&hi()).await.unwrap_err().kind(), ErrorKind::InvalidRequest);
        server.reply(FakeReply::new(200, nested(7)));
        assert_eq!(client.chat().create(&hi()).await.unwrap().text(), "a");
    }
}

#[tokio::test]
async fn the_deepest_typed_nesting_fits_on_a_stack() {
    let thought = |inner, _| json!([{"thinking": inner, "type": "thinking"}]);
    let message = json!({"content": (0..60).fold(json!("deep"), thought)});
    let (_server, client) = limited(Limits::default(), chat_reply(message, "stop"));
    assert_eq!(client.chat().create(&hi()).await.unwrap().text(), "");
}

#[tokio::test]
async fn a_huge_index_is_only_a_label() {
    let (server, client) = openai();
    for index in [json!(i64::MAX), json!(u64::MAX), json!(i64::MIN), json!(4e9)] {
        let call = json!({"index": index, "id": "a", "function": {"name": "f", "arguments": "{}"}});
        let choice = json!({"index": index, "delta": {"tool_calls": [call]}, "finish_reason": "stop"});
        server.reply(FakeReply::events([json!({"choices": [choice]})]).done());
        let whole = client.chat().stream(&hi()).await.unwrap().finish().await.unwrap();
        assert_eq!((whole.choices.len(), whole.tool_calls().len()), (1, 1));

        server.reply(FakeReply::events([
            json!({"type": "response.output_text.delta", "output_index": index, "content_index": index, "delta": "a"}),
            json!({"type": "response.completed", "response": {"output": []}}),
        ]));
        let stream = client.responses().stream(&ResponseRequest::with_input("m", "Hi")).await.unwrap();
        let whole = stream.finish().await.unwrap();
        assert_eq!((whole.output.len(), &*whole.output_text()), (1, "a"));
    }
}

#[tokio::test]
async fn a_short_reply_that_would_fill_the_memory_is_refused() {
    let dense = |bytes: usize| format!(r#"{{"choices":[{}{{}}]}}"#, "{},".repeat(bytes / 3));
    let small = Limits::default().reply(1 << 20).event(1 << 20);
    let (server, client) = limited(small, FakeReply::new(200, dense(900_000)));
    assert_past("reply", client.chat().create(&hi()).await.unwrap_err());
    assert_past("reply", client.chat().create(&hi()).raw().await.unwrap_err());
    assert_past("reply", stream_error(&client).await);
    server.reply(FakeReply::new(200, format!("data: {}\n\n", dense(300_000))));
    assert_past("event", stream_error(&client).await);

    let (_server, client) = limited(Limits::default(), gzip(dense(6 << 20).as_bytes()));
    assert_past("reply", client.chat().create(&hi()).await.unwrap_err());
}
