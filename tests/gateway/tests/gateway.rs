//! Calls the fake server through the generated client.

use acme_gateway::acme::{self, prelude::*};
use openai_dialects::ErrorKind;
use openai_dialects::chat::ChatRequest;
use openai_dialects::images::ImageRequest;
use openai_dialects::testing::{FakeReply, FakeServer};
use serde_json::json;

fn answering(reply: FakeReply) -> (FakeServer, acme::Client) {
    let server = FakeServer::start().unwrap();
    server.reply(reply);
    let client = acme::Client::builder().base_url(server.origin()).api_key("key").team("search").build();
    (server, client.unwrap())
}

fn request() -> ChatRequest {
    ChatRequest::new("small", "Hello")
}

#[tokio::test]
async fn chat_follows_the_overlay() {
    let (server, client) = answering(FakeReply::chat("Hi"));
    let reply = client.chat().create(&request().max_completion_tokens(5).seed(1)).await.unwrap();
    assert_eq!(reply.text(), "Hi");
    assert!(matches!(reply.warnings(), [only] if only.to_string().contains("seed")));

    let sent = server.last_request().unwrap();
    assert_eq!(sent.path, "/llm/v1/chat/completions");
    assert_eq!(sent.header("acme-team"), Some("search"));
    assert_eq!(sent.json()["max_output"], 5);
    assert_eq!(sent.json().get("max_completion_tokens"), None);
}

#[tokio::test]
async fn an_error_has_its_kind_from_the_overlay_or_else_from_the_shared_wordings() {
    for (code, kind) in [(7001, ErrorKind::Quota), (7002, ErrorKind::ContextLength)] {
        let error = json!({ "error": { "code": code, "message": "The prompt is too long." } });
        let (_server, client) = answering(FakeReply::json(error).status(429));
        assert_eq!(client.chat().create(&request()).await.unwrap_err().kind(), kind);
    }
}

#[tokio::test]
async fn extras_are_typed_both_ways() {
    let reply = json!({ "choices": [{ "message": { "content": "Hi" } }], "cost_cents": 3 });
    let (server, client) = answering(FakeReply::json(reply));
    let extras = acme::ChatExtras::new().priority(acme::ChatRequestPriority::High);
    let reply = client.chat().create(&request()).extras(extras).await.unwrap();
    assert_eq!(reply.extras::<acme::ChatCompletionExtras>().cost_cents, Some(3));
    assert_eq!(server.last_request().unwrap().json()["priority"], "high");
}

#[tokio::test]
async fn an_own_operation_takes_a_shared_request_and_its_extras() {
    let (server, client) = answering(FakeReply::json(json!({ "cents": 7 })));
    let extras = acme::ChatExtras::new().priority(acme::ChatRequestPriority::Low);
    assert_eq!(client.quote(&request()).extras(extras).await.unwrap().cents, 7);
    let sent = server.last_request().unwrap();
    assert_eq!((sent.path.as_str(), &sent.json()["priority"]), ("/llm/v1/quote", &json!("low")));
}

#[tokio::test]
async fn an_own_list_has_query_setters_and_items() {
    let (server, client) = answering(FakeReply::json(json!({ "data": [{ "id": "b1" }] })));
    let budgets = client.list_budgets("search").year(2030).items().into_vec().await.unwrap();
    assert!(matches!(&budgets[..], [only] if only.id == "b1"));
    assert_eq!(server.last_request().unwrap().path, "/llm/v1/teams/search/budgets?year=2030");
}

#[tokio::test]
async fn an_own_operation_streams() {
    let (server, client) = answering(FakeReply::events([json!({ "text": "Dear X" })]).done());
    let mut stream = client.redact_stream(&acme::RedactRequest::new("Dear Ann")).await.unwrap();
    assert_eq!(stream.next().await.unwrap().unwrap().text, "Dear X");
    assert_eq!(server.last_request().unwrap().json(), json!({ "input": "Dear Ann", "stream": true }));
}

#[test]
fn the_blocking_client_has_the_same_methods() {
    let server = FakeServer::start().unwrap();
    server.reply(FakeReply::json(json!({ "cents": 7 })));
    let client = acme::BlockingClient::builder().base_url(server.origin()).api_key("key").build().unwrap();
    assert_eq!(client.quote(&request()).send().unwrap().cents, 7);
}

#[tokio::test]
async fn as_any_client_it_refuses_an_absent_operation_before_sending() {
    let (server, client) = answering(FakeReply::chat("Unused"));
    let error = client.into_any().images().generate(&ImageRequest::new("A cat")).await.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Unsupported);
    assert!(server.requests().is_empty());
}
