//! The caller's own HTTP client, hooks and keys, tasks, and the escape hatches.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::mpsc;

use futures_util::StreamExt;
use openai_dialects::testing::FakeReply;
use openai_dialects::{ErrorKind, Method};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::support::*;

#[tokio::test]
async fn the_callers_http_client_is_used_and_a_calls_header_wins() {
    let server = server();
    server.reply(FakeReply::chat(""));
    let own = [("x-own".parse().unwrap(), "yes".parse().unwrap())].into_iter().collect();
    let builder = builder(&server).http_client(plain_http().default_headers(own).build().unwrap());
    let client = builder.header("x-a", "client").header("x-b", "client").build().unwrap();
    client.chat().create(&hi()).header("X-B", "call").header("authorization", "Mine").await.unwrap();
    let sent = sent(&server);
    assert_eq!(
        ["x-own", "x-a", "x-b", "authorization"].map(|it| sent.header(it).unwrap()),
        ["yes", "client", "call", "Mine"]
    );
}

#[tokio::test]
async fn hooks_and_the_key_callback_run_for_every_attempt() {
    let (server, count, (sender, replies)) = (server(), AtomicU32::new(0), mpsc::channel());
    server.reply(FakeReply::error(503, "Later")).reply(FakeReply::chat(""));
    let client = builder(&server)
        .api_key_with(move || std::future::ready(Ok(format!("key-{}\n", count.fetch_add(1, Relaxed)))))
        .on_request(|request, attempt| drop(request.headers_mut().insert("x-attempt", attempt.number.into())))
        .on_reply(move |reply, attempt| {
            sender.send((reply.status().as_u16(), attempt.operation.name())).unwrap()
        });
    client.build().unwrap().chat().create(&hi()).await.unwrap();
    assert_eq!(replies.try_iter().collect::<Vec<_>>(), [(503, "chat.create"), (200, "chat.create")]);
    for (request, wanted) in server.requests().iter().zip([["Bearer key-0", "1"], ["Bearer key-1", "2"]]) {
        assert_eq!(["authorization", "x-attempt"].map(|it| request.header(it).unwrap()), wanted);
    }
}

#[tokio::test]
async fn a_key_callback_that_fails_sends_nothing() {
    let server = server();
    let client =
        builder(&server).api_key_with(|| async { Err("the vault is sealed".into()) }).build().unwrap();
    let error = client.chat().create(&hi()).await.unwrap_err();
    assert!(error.kind() == ErrorKind::Authentication && error.message().contains("sealed"));
    assert_eq!(server.requests().len(), 0);
}

#[tokio::test]
async fn calls_and_streams_outlive_their_client_and_move_into_tasks() {
    fn shareable<T: Send + Sync + Clone + 'static>(value: T) -> T {
        value
    }
    let (server, client) = openai();
    server
        .reply(FakeReply::chat_stream(["a"]))
        .reply(FakeReply::models(["a"]))
        .reply(FakeReply::error(400, "No"));
    let (stream, items) = (client.chat().stream(&hi()).await.unwrap(), client.models().list().items());
    let call = shareable(shareable(client).chat().create(&hi()));
    assert_eq!(tokio::spawn(stream.count()).await.unwrap(), 4);
    assert_eq!(tokio::spawn(items.count()).await.unwrap(), 1);
    assert_eq!(shareable(tokio::spawn(call.send()).await.unwrap().unwrap_err()).message(), "No");
}

#[tokio::test]
async fn a_reply_can_be_raw_json_or_the_callers_own_type() {
    #[derive(Deserialize)]
    struct Mine {
        odd: u8,
    }
    let (server, client) = openai();
    server
        .reply(FakeReply::error(200, "Invalid API key"))
        .respond_with(|_| FakeReply::json(json!({"odd": 5})));
    assert_eq!(client.chat().create(&hi()).raw().await.unwrap_err().kind(), ErrorKind::Authentication);
    assert_eq!(*client.chat().create(&hi()).raw().await.unwrap(), json!({"odd": 5}));
    assert_eq!(client.chat().create(&hi()).decode::<Mine>().await.unwrap().odd, 5);

    server.reply(FakeReply::events([chunk("a")]));
    let mut stream = client.chat().stream(&hi()).raw().await.unwrap();
    assert_eq!(stream.next().await.unwrap().unwrap(), chunk("a"));
    assert_eq!(stream.next().await.unwrap().unwrap_err().kind(), ErrorKind::Truncated);
}

#[tokio::test]
async fn any_path_can_be_called_with_the_clients_key_retries_and_errors() {
    let (server, client) = openai();
    server
        .reply(FakeReply::error(503, "Later"))
        .reply(FakeReply::new(204, ""))
        .reply(FakeReply::error(402, "Pay"));
    let reply = client.request(Method::PUT, "/new?a=1").query("b", 2).json(&json!({"c": 3})).await.unwrap();
    assert_eq!((&*reply, reply.attempts()), (&Value::Null, 2));
    let put = sent(&server);
    assert_eq!((&*put.method, &*put.path, put.json()), ("PUT", "/v1/new?a=1&b=2", json!({"c": 3})));
    assert!(put.header("authorization").unwrap().ends_with(KEY));
    assert_eq!(client.request(Method::GET, "new").await.unwrap_err().kind(), ErrorKind::Quota);

    server.reply(FakeReply::events([json!({"n": 1})]).done()).reply(FakeReply::new(200, "bytes"));
    let mut events = client.request(Method::GET, "new").events().await.unwrap();
    assert_eq!(events.next().await.unwrap().unwrap(), json!({"n": 1}));
    assert_eq!(client.request(Method::GET, "new").download().await.unwrap().text().await.unwrap(), "bytes");
}
