//! A transport or a tower layer of the caller's own.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use bytes::Bytes;
use futures_util::future::try_join_all;
use openai_dialects::batches::BatchRequest;
use openai_dialects::files::FileRequest;
use openai_dialects::testing::FakeReply;
use openai_dialects::transport::{
    Body, Request, Response, Sending, Tower, Transport, TransportError, TransportService, http,
};
use openai_dialects::{Attempt, BoxError, ClientBuilder, ErrorKind, FileInput, openai};
use tower::{ServiceBuilder, ServiceExt, service_fn};

use crate::support::*;

const HELLO: &str = r#"{"choices":[{"message":{"content":"Hello"}}]}"#;

struct Answering<F>(F);

impl<F: Fn(Request) -> Result<Response, TransportError> + Send + Sync + 'static> Transport for Answering<F> {
    fn send(&self, request: Request) -> Sending<'_> {
        Box::pin(std::future::ready(self.0(request)))
    }
}

fn through(transport: impl Transport) -> ClientBuilder<openai::OpenAi> {
    openai::Client::builder()
        .base_url("http://llm.invalid")
        .api_key(KEY)
        .retry(quick_retries())
        .transport(transport)
}

#[tokio::test]
async fn a_transport_gets_finished_requests_and_the_client_retries_and_reads() {
    let transport = Answering(|request: Request| {
        assert_eq!(request.uri(), "http://llm.invalid/v1/chat/completions");
        assert_eq!(request.headers()["authorization"], format!("Bearer {KEY}"));
        assert!(request.body().as_bytes().unwrap().starts_with(b"{"));
        Ok(match request.extensions().get::<Attempt>().unwrap().number {
            1 => http::Response::builder().status(503).body(Body::default()).unwrap(),
            _ => Response::new(HELLO.into()),
        })
    });
    let reply = through(transport).build().unwrap().chat().create(&hi()).await.unwrap();
    assert_eq!((&*reply.text(), reply.attempts()), ("Hello", 2));
}

#[tokio::test]
async fn a_lasting_call_is_repeated_only_if_the_transport_says_that_it_was_not_sent() {
    type Failure = fn() -> TransportError;
    let failures: [(Failure, _, _); 3] = [
        (|| TransportError::not_sent("no line"), ErrorKind::Connect, 3),
        (|| TransportError::maybe_sent("no line"), ErrorKind::Connect, 1),
        (|| TransportError::not_sent("no line").with_kind(ErrorKind::Quota), ErrorKind::Quota, 1),
    ];
    for (failure, kind, attempts) in failures {
        let client = through(Answering(move |_| Err(failure()))).build().unwrap();
        let error =
            client.batches().create(&BatchRequest::new("f", "/v1/responses", "24h")).await.unwrap_err();
        assert_eq!((error.kind(), error.attempts(), error.message()), (kind, attempts, "no line"));
    }
}

#[tokio::test]
async fn a_body_that_fails_is_a_cut_reply() {
    let chunks = || futures_util::stream::iter([Ok(format!("data: {}\n\n", chunk("Hel"))), Err("gone")]);
    let client = through(Answering(move |_| Ok(Response::new(Body::from_stream(chunks()))))).build().unwrap();
    let error = client.chat().stream(&hi()).await.unwrap().finish().await.unwrap_err();
    assert!(error.kind() == ErrorKind::Truncated && error.message().contains("gone"), "{error}");
}

#[test]
fn a_setting_of_the_default_transport_is_refused_with_another() {
    let builder = through(Answering(|_| unreachable!())).on_request(|_, _| {});
    assert!(builder.build().unwrap_err().message().contains("`on_request`"));
}

#[tokio::test]
async fn a_service_gets_a_form_with_its_length_and_may_answer_with_any_body() {
    let service = service_fn(|request: Request| async {
        let length = request.body().length();
        let form = request.into_body().into_bytes().await.unwrap();
        assert!(
            length == Some(form.len() as u64) && String::from_utf8_lossy(&form).contains("\r\n\r\nwords\r\n")
        );
        Ok::<_, Infallible>(http::Response::new(r#"{"id":"f"}"#.to_owned()))
    });
    let client = through(Tower::new(service)).build().unwrap();
    let request = FileRequest::new(FileInput::bytes("a.txt", "words"), "batch");
    assert_eq!(client.files().create(&request).await.unwrap().id, "f");
}

#[tokio::test]
async fn a_layer_can_answer_from_a_cache() {
    let cache = Arc::new(Mutex::new(HashMap::<Bytes, Bytes>::new()));
    let layer = tower::layer::layer_fn(move |inner: TransportService| {
        let cache = cache.clone();
        service_fn(move |request: Request| {
            let (cache, inner) = (cache.clone(), inner.clone());
            async move {
                let key = request.body().as_bytes().unwrap().clone();
                if !cache.lock().unwrap().contains_key(&key) {
                    let body = inner.oneshot(request).await?.into_body().into_bytes().await?;
                    cache.lock().unwrap().insert(key.clone(), body);
                }
                Ok::<_, BoxError>(Response::new(cache.lock().unwrap()[&key].clone().into()))
            }
        })
    });
    let server = server();
    server.reply(FakeReply::chat("First")).reply(FakeReply::chat("Second"));
    let chat = builder(&server).layer(layer).build().unwrap().chat();
    for (request, answer) in [(hi(), "First"), (hi(), "First"), (hi().seed(1), "Second")] {
        assert_eq!(chat.create(&request).await.unwrap().text(), answer);
    }
    assert_eq!(server.requests().len(), 2);
}

#[tokio::test]
async fn layers_limit_concurrency_and_rate_and_need_not_be_clone() {
    let (now, most) = (Arc::new(AtomicUsize::new(0)), Arc::new(AtomicUsize::new(0)));
    let counted = most.clone();
    let service = service_fn(move |_: Request| {
        let (now, most) = (now.clone(), counted.clone());
        async move {
            most.fetch_max(now.fetch_add(1, SeqCst) + 1, SeqCst);
            tokio::time::sleep(Duration::from_millis(5)).await;
            now.fetch_sub(1, SeqCst);
            Ok::<_, Infallible>(Response::new(HELLO.into()))
        }
    });
    let layers = ServiceBuilder::new().rate_limit(5, Duration::from_millis(1)).concurrency_limit(3);
    let chat = through(Tower::new(service)).layer(layers).build().unwrap().chat();
    try_join_all((0..12).map(|_| chat.create(&hi()).send())).await.unwrap();
    assert_eq!(most.load(SeqCst), 3);
}

#[tokio::test]
async fn an_error_keeps_its_meaning_through_a_layer_that_boxes_it() {
    let refused = Answering(|_| Err(TransportError::not_sent("no line")));
    let client = through(refused).layer(tower::timeout::TimeoutLayer::new(FOREVER)).build().unwrap();
    let error = client.batches().create(&BatchRequest::new("f", "/v1/responses", "24h")).await.unwrap_err();
    assert_eq!((error.attempts(), error.message()), (3, "no line"));
}

#[test]
fn each_runtime_reuses_its_own_connections_and_no_others() {
    let server = server();
    server.respond_with(|_| FakeReply::chat("Hello"));
    let client = openai::Client::builder().base_url(server.url()).api_key(KEY).timeout(FOREVER / 10);
    let client = client.build().unwrap();
    let runtime = || tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let attempts_on = |runtime: &tokio::runtime::Runtime| {
        runtime.block_on(async { client.chat().create(&hi()).await.unwrap().attempts() })
    };
    let (first, second) = (runtime(), runtime());
    assert_eq!([&first, &second, &first, &second].map(attempts_on), [1; 4]);
    assert_eq!(server.total_connections(), 2);

    drop(first);
    let (third, fourth) = (runtime(), runtime());
    assert_eq!([&third, &fourth, &second, &third].map(attempts_on), [1; 4]);
    assert_eq!(server.total_connections(), 4);
}
