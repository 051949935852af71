use std::io::{Read, Seek};
use std::sync::Arc;

use openai_dialects::chat::ChatRequest;
use openai_dialects::testing::FakeReply;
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
