use std::io::{Read, Seek};
use std::sync::Arc;

use openai_dialects::chat::ChatRequest;
use openai_dialects::testing::FakeReply;
use openai_dialects::types::{CompletionRequest, EmbeddingRequest, RankRequest, ResponseRequest};
use openai_dialects::{AnyClient, Usage};
use serde_json::json;
use tracing_subscriber::fmt::format::FmtSpan;

use crate::support::*;

/// The trace of a retried call, a stream and a failure.
async fn trace(with_content: bool) -> String {
    let (file, server) = (Arc::new(tempfile::tempfile().unwrap()), server());
    let subscriber = tracing_subscriber::fmt().with_writer(file.clone()).with_span_events(FmtSpan::CLOSE);
    // With one subscriber alone, `tracing` would cache that another test's thread has no interest in the span.
    let _second = tracing::Dispatch::new(tracing::subscriber::NoSubscriber::new());
    let _guard = tracing::subscriber::set_default(subscriber.with_max_level(tracing::Level::TRACE).finish());
    server.reply(FakeReply::error(503, format!("{KEY} private"))).reply(FakeReply::chat("private answer"));
    server
        .reply(FakeReply::chat_stream(["private answer"]))
        .reply(FakeReply::error(401, format!("{KEY} private")));
    let client = builder(&server).base_url(format!("{}?key={KEY}", server.url())).trace_content(with_content);
    let (client, request) =
        (client.build().unwrap(), ChatRequest::new("m", "private prompt").temperature(0.5));
    client.chat().create(&request).await.unwrap();
    client.chat().stream(&request).await.unwrap().finish().await.unwrap();
    client.chat().create(&request).await.unwrap_err();

    let mut trace = String::new();
    (&*file).rewind().and_then(|()| (&*file).read_to_string(&mut trace)).unwrap();
    trace
}

#[tokio::test]
async fn spans_have_the_gen_ai_fields_and_neither_text_nor_keys() {
    let trace = trace(false).await;
    let closed: Vec<&str> =
        trace.lines().filter(|line| line.contains("gen_ai.client") && line.contains("close")).collect();
    let shared =
        [r#"gen_ai.operation.name="chat""#, r#"gen_ai.request.model="m""#, "gen_ai.request.temperature=0.5"];
    let own = ["resend_count=1", "gen_ai.usage.output_tokens=5", r#"error.type="authentication""#];
    assert_eq!(closed.len(), 3, "{trace}");
    for (line, own) in closed.iter().zip(own) {
        assert!(shared.iter().chain([&own]).all(|field| line.contains(field)), "{line}");
    }
    assert!(!trace.contains("private") && !trace.contains(KEY), "{trace}");
}

#[tokio::test]
async fn text_is_traced_when_asked_for() {
    let trace = trace(true).await;
    assert!(
        trace.contains("private prompt") && trace.contains("private answer") && !trace.contains(KEY),
        "{trace}"
    );
}

#[tokio::test]
async fn hooks_run_inside_the_span_and_a_call_that_is_never_sent_has_one() {
    let (file, server) = (Arc::new(tempfile::tempfile().unwrap()), server());
    let subscriber = tracing_subscriber::fmt().with_writer(file.clone()).with_span_events(FmtSpan::CLOSE);
    let _second = tracing::Dispatch::new(tracing::subscriber::NoSubscriber::new());
    let _guard = tracing::subscriber::set_default(subscriber.finish());
    server.reply(FakeReply::error(503, "Later")).reply(FakeReply::chat_stream(["Hello"]));
    let client = builder(&server)
        .on_request(|_, _| tracing::info!("hooked"))
        .on_reply(|_, _| tracing::info!("hooked"));
    let client = client.build().unwrap();
    client.chat().stream(&hi()).await.unwrap().finish().await.unwrap();
    client.chat().create(&hi().temperature(f64::NAN)).await.unwrap_err();

    let mut trace = String::new();
    (&*file).rewind().and_then(|()| (&*file).read_to_string(&mut trace)).unwrap();
    let spans_with =
        |text: &str| trace.lines().filter(|it| it.contains("gen_ai.client{") && it.contains(text)).count();
    assert_eq!((spans_with("hooked"), spans_with(r#"error.type="invalid_request""#)), (4, 1), "{trace}");
}

/// Checks that a call's `usage()` and its span both have these counts of input and output.
async fn check_counts(reply: FakeReply, wanted: [Option<i64>; 2], call: impl AsyncFn(&AnyClient) -> Usage) {
    let (file, (server, client)) = (Arc::new(tempfile::tempfile().unwrap()), backend("vllm"));
    let subscriber = tracing_subscriber::fmt().with_writer(file.clone()).with_span_events(FmtSpan::CLOSE);
    let _second = tracing::Dispatch::new(tracing::subscriber::NoSubscriber::new());
    let _guard = tracing::subscriber::set_default(subscriber.finish());
    server.reply(reply);
    let usage = call(&client).await;

    let mut trace = String::new();
    (&*file).rewind().and_then(|()| (&*file).read_to_string(&mut trace)).unwrap();
    let traced = ["input_tokens=", "output_tokens="].map(|name| {
        let (_, rest) = trace.split_once(name)?;
        rest.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok()
    });
    assert_eq!([[usage.input, usage.output], traced], [wanted; 2], "{trace}");
}

#[tokio::test]
async fn spans_count_the_tokens_that_usage_does() {
    let apart = json!({
        "prompt_tokens": 3, "completion_tokens": 5, "total_tokens": 908,
        "completion_tokens_details": { "reasoning_tokens": 900 },
    });
    let all = [Some(3), Some(905)];
    let choice = json!({ "index": 0, "text": "a", "message": { "content": "a" }, "finish_reason": "stop" });
    let mut counting_choice = choice.clone();
    counting_choice["usage"] = apart.clone();
    let completion = CompletionRequest::new("m", "a");
    for body in [json!({ "choices": [choice], "usage": apart }), json!({ "choices": [counting_choice] })] {
        let (plain, streamed) =
            (|| FakeReply::json(body.clone()), || FakeReply::events([body.clone()]).done());
        check_counts(plain(), all, async |it| it.chat().create(&hi()).await.unwrap().usage()).await;
        check_counts(streamed(), all, async |it| {
            it.chat().stream(&hi()).await.unwrap().finish().await.unwrap().usage()
        })
        .await;
        check_counts(plain(), all, async |it| it.completions().create(&completion).await.unwrap().usage())
            .await;
        check_counts(streamed(), all, async |it| {
            it.completions().stream(&completion).await.unwrap().finish().await.unwrap().usage()
        })
        .await;
    }

    let usage = json!({ "input_tokens": 3, "output_tokens": 5, "output_tokens_details": { "reasoning_tokens": 900 } });
    let response = json!({ "id": "r", "status": "completed", "output": [], "usage": usage });
    let request = ResponseRequest::with_input("m", "a");
    let streamed = FakeReply::events([json!({ "type": "response.completed", "response": response })]);
    check_counts(FakeReply::json(response), all, async |it| {
        it.responses().create(&request).await.unwrap().usage()
    })
    .await;
    check_counts(streamed, all, async |it| {
        it.responses().stream(&request).await.unwrap().finish().await.unwrap().usage()
    })
    .await;

    for usage in [json!({ "prompt_tokens": 3, "completion_tokens": 0 }), json!({ "total_tokens": 3 })] {
        let reply = || {
            FakeReply::json(
                json!({ "data": [{ "embedding": [1.0] }], "results": [{ "index": 0, "relevance_score": 1 }], "usage": usage }),
            )
        };
        let (embed, rank) = (EmbeddingRequest::new("m", "a"), RankRequest::new("m", "a", ["b"]));
        check_counts(reply(), [Some(3), None], async |it| {
            it.embeddings().create(&embed).await.unwrap().usage()
        })
        .await;
        check_counts(reply(), [Some(3), None], async |it| {
            it.embeddings().rerank(&rank).await.unwrap().usage()
        })
        .await;
    }
}
