//! Routes that leave the base URL, or that the server lacks. Each backend's own addresses are rows in `tests/vendors/`.

use openai_dialects::testing::FakeReply;
use openai_dialects::types::FimRequest;
use openai_dialects::{ErrorKind, llama_cpp, vllm};
use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn a_vendors_own_route_leaves_v1_and_keeps_a_proxys_prefix_and_query() {
    let server = server();
    server.respond_with(|_| FakeReply::json(json!({"tokens": [1, 2]})));
    let url = format!("{}/proxy/v1?team=a", server.origin());
    let llama = aimed_at(&url, llama_cpp::Client::builder()).build().unwrap();
    let vllm = aimed_at(&url, vllm::Client::builder()).build().unwrap();
    assert_eq!(llama.tokenize(&llama_cpp::TokenizeRequest::new("Hi")).await.unwrap().tokens, [1, 2]);
    assert_eq!(vllm.tokenize(&vllm::TokenizeRequest::new().prompt("Hi")).await.unwrap().tokens, [1, 2]);
    assert_eq!(paths(&server), ["/proxy/tokenize?team=a"; 2]);
}

#[tokio::test]
async fn a_missing_route_blames_the_base_url_only_if_that_is_odd() {
    let server = server();
    server.respond_with(|_| FakeReply::new(404, "404 page not found"));
    for (ending, is_blamed) in
        [("", false), ("/v1", false), ("/proxy/v1", false), ("/api", true), ("/v1/v1", true)]
    {
        let error = backend_at("ollama", server.origin() + ending).models().list().await.unwrap_err();
        assert_eq!(error.hint().unwrap().contains("base URL"), is_blamed, "{error}");
    }
    let version = backend_at("ollama", server.origin()).request(openai_dialects::Method::GET, "/api/version");
    assert!(version.clone().await.unwrap_err().hint().unwrap().contains("at_root()"));
    version.at_root().await.unwrap_err();
    assert_eq!(sent(&server).path, "/api/version");
}

#[tokio::test]
async fn a_forced_call_keeps_its_operations_headers_and_defaults() {
    let (server, client) = backend("anthropic");
    let embed = openai_dialects::embeddings::EmbeddingRequest::new("m", "Hi");
    client.embeddings().create(&embed).even_if_unsupported().await.unwrap_err();
    assert_eq!(sent(&server).json()["encoding_format"], "base64");
    client.vector_stores().list().even_if_unsupported().await.unwrap_err();
    assert_eq!(sent(&server).header("openai-beta"), Some("assistants=v2"));
}

#[tokio::test]
async fn an_error_says_what_was_sent_where_what_came_back_and_the_likely_fix() {
    let (server, client) = backend("compatible");
    server.reply(
        FakeReply::json(json!({"detail": "Method Not Allowed"})).status(405).header("x-request-id", "r1"),
    );
    let shown = client.chat().create(&hi()).await.unwrap_err().to_string();
    let start = format!(
        "POST {}/chat/completions: 405 Method Not Allowed: the server has no such route",
        server.url()
    );
    assert!(shown.starts_with(&start) && shown.contains("r1") && shown.contains("open-webui"), "{shown}");
}

#[tokio::test]
async fn fill_in_the_middle_is_not_sent_to_a_backend_with_no_route_for_it() {
    let (server, client) = backend("groq");
    let error = client.completions().fim(&FimRequest::new("m", "before", "after")).await.unwrap_err();
    assert_eq!((error.kind(), server.requests().len()), (ErrorKind::Unsupported, 0));
}
