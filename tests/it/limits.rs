use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use openai_dialects::testing::{FakeReply, FakeServer};
use openai_dialects::types::{CompletionRequest, ResponseRequest, TranscriptionRequest};
use openai_dialects::{Error, ErrorKind, FileInput, Limits, ThinkTags, openai, vllm};
use serde_json::{Value, json};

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

/// A stream that never ends, of events made from their numbers.
fn numbered(event: impl Fn(usize) -> Value) -> FakeReply {
    FakeReply::chunks((0..3000).map(|it| format!("data: {}\n\n", event(it)))).repeat(usize::MAX)
}

#[tokio::test]
async fn what_a_stream_adds_up_to_is_bounded_as_a_reply_is() {
    let word = "a".repeat(200);
    let limits = Limits::default().reply(40_000);
    let in_choice: [&dyn Fn(usize) -> Value; 10] = [
        &|_| json!({"delta": {"content": word}}),
        &|_| json!({"delta": {"reasoning": word}}),
        &|_| json!({"delta": {"content": [{"type": "other"}]}}),
        &|_| json!({"delta": {"monologue": word}}),
        &|_| json!({"delta": {"notes": [{"a": 1}, {"a": 1}]}}),
        &|_| json!({"delta": {"tool_calls": [{"id": "c", "function": {"arguments": word}}]}}),
        &|number| json!({"delta": {"tool_calls": [{"id": number.to_string()}]}}),
        &|_| json!({"logprobs": {"content": [{}, {}, {}, {}]}}),
        &|_| json!({"token_ids": [1, 2, 3, 4, 5, 6, 7, 8]}),
        &|number| json!({format!("{word}{number}"): 1}),
    ];
    for choice in in_choice {
        let (_server, client) = limited(limits, numbered(|number| json!({"choices": [choice(number)]})));
        assert_past("reply", stream_error(&client).await);
    }

    let events = [
        json!({"type": "response.output_text.delta", "delta": word}),
        json!({"type": "response.function_call_arguments.delta", "delta": word}),
        json!({"type": "response.output_text.delta", "delta": "", "logprobs": [{}, {}, {}, {}]}),
        json!({"type": "response.output_item.added", "item": {"type": "message"}}),
    ];
    for event in events {
        let (_server, client) = limited(limits, numbered(|_| event.clone()));
        let stream = client.responses().stream(&ResponseRequest::with_input("m", "Hi"));
        assert_past("reply", stream.think_tags(ThinkTags::Move).await.unwrap().finish().await.unwrap_err());
    }

    let (_server, client) = limited(limits, numbered(|_| json!({"choices": [{"text": word}]})));
    let stream = client.completions().stream(&CompletionRequest::new("m", "Hi")).await.unwrap();
    assert_past("reply", stream.finish().await.unwrap_err());

    let server = server();
    server.reply(numbered(
        |_| json!({"object": "transcription.chunk", "choices": [{"delta": {"content": word}}]}),
    ));
    let client = aimed_at(server.url(), vllm::Client::builder()).limits(limits).build().unwrap();
    let request = TranscriptionRequest::new(FileInput::bytes("a.wav", "RIFF"), "m");
    assert_past(
        "reply",
        client.audio().transcriptions().stream(&request).await.unwrap().finish().await.unwrap_err(),
    );
}

#[tokio::test]
async fn what_the_mover_of_thoughts_keeps_for_each_agent_is_bounded() {
    // They all go to one item, which stays empty.
    let of_agent = |number| {
        let agent = json!({"agent_name": format!("/root/{number:0200}")});
        json!({"type": "response.output_text.delta", "item_id": "msg_1", "delta": "", "agent": agent})
    };
    let (_server, client) = limited(Limits::default().reply(40_000).stream(2_000_000), numbered(of_agent));
    let stream = client.responses().stream(&ResponseRequest::with_input("m", "Hi"));
    assert_past("reply", stream.think_tags(ThinkTags::Move).await.unwrap().finish().await.unwrap_err());
}

#[tokio::test]
async fn short_events_that_would_fill_the_memory_are_refused_within_the_streams_limit() {
    let dense = json!({"choices": [{"logprobs": {"content": vec![json!({}); 140]}}]});
    let (_server, client) = limited(Limits::default().stream(200_000), numbered(|_| dense.clone()));
    let error = stream_error(&client).await;
    assert!(error.message().contains("so many small values"), "{error}");
    assert_past("stream", error);
}

#[tokio::test]
async fn a_streams_framing_does_not_count_as_its_reply() {
    let padded =
        json!({"id": "x".repeat(200), "vendor": "y".repeat(200), "choices": [{"delta": {"content": "a"}}]});
    let (_server, client) =
        limited(Limits::default().reply(100_000), FakeReply::events(vec![padded; 2000]).done());
    assert_eq!(client.chat().stream(&hi()).await.unwrap().finish().await.unwrap().text().len(), 2000);
}

#[tokio::test]
async fn a_partial_value_that_would_fill_the_memory_is_refused() {
    let answer = format!(r#"{{"value":[{}0]}}"#, "0,".repeat(40_000));
    let (_server, client) = limited(Limits::default().reply(100_000), FakeReply::chat_stream([answer]));
    let mut stream = client.chat().parse_stream::<Vec<u8>>(&hi()).await.unwrap();
    let error = stream.next().await.unwrap().unwrap_err();
    assert!(error.message().contains("Limits::reply"), "{error}");
    assert!(stream.next().await.is_none());
}
