//! Clients, requests and waits that the tests share.

use std::process::Command;
use std::time::{Duration, Instant};

use openai_dialects::chat::ChatRequest;
use openai_dialects::testing::{FakeReply, FakeServer, Received};
use openai_dialects::{AnyClient, ClientBuilder, Dialect, Mode, RetryPolicy, openai, reqwest};
use serde_json::{Value, json};

pub const KEY: &str = "sk-test-0123456789abcdef";
/// Only a hang reaches this, however loaded the machine is.
pub const FOREVER: Duration = Duration::from_secs(120);

pub fn server() -> FakeServer {
    FakeServer::start().unwrap()
}

/// Loads no certificates, which would take most of a test's time. With OpenSSL, every client would load the system's.
pub fn plain_http() -> reqwest::ClientBuilder {
    reqwest::Client::builder().no_proxy().tls_backend_rustls().tls_certs_only([])
}

pub fn quick_retries() -> RetryPolicy {
    RetryPolicy::default().backoff(Duration::from_millis(1), Duration::from_millis(1))
}

pub fn aimed_at<B, M: Mode>(url: impl Into<String>, builder: ClientBuilder<B, M>) -> ClientBuilder<B, M> {
    builder.base_url(url).api_key(KEY).retry(quick_retries()).timeout(FOREVER).http_builder(plain_http())
}

pub fn builder(server: &FakeServer) -> ClientBuilder<openai::OpenAi> {
    aimed_at(server.url(), openai::Client::builder())
}

pub fn openai() -> (FakeServer, openai::Client) {
    let server = server();
    let client = builder(&server).admin_key("admin-key").build().unwrap();
    (server, client)
}

pub fn backend_at(name: &str, url: String) -> AnyClient {
    aimed_at(url, AnyClient::builder_for(Dialect::named(name).unwrap())).build().unwrap()
}

pub fn backend(name: &str) -> (FakeServer, AnyClient) {
    let server = server();
    let client = backend_at(name, server.origin());
    (server, client)
}

pub fn hi() -> ChatRequest {
    ChatRequest::new("m", "Hi")
}

pub fn sent(server: &FakeServer) -> Received {
    server.last_request().expect("nothing was sent")
}

pub fn paths(server: &FakeServer) -> Vec<String> {
    server.requests().into_iter().map(|request| request.path).collect()
}

/// A chat chunk that adds text and does not finish.
pub fn chunk(text: &str) -> Value {
    json!({"choices": [{"index": 0, "delta": {"content": text}}]})
}

pub fn chat_reply(message: Value, finish_reason: &str) -> FakeReply {
    FakeReply::json(json!({"choices": [{"index": 0, "message": message, "finish_reason": finish_reason}]}))
}

pub async fn until(what: &str, holds: impl Fn() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < FOREVER, "it never happened that {what}");
        tokio::time::sleep(Duration::from_millis(2)).await;
    }
}

/// Runs the calling test again in a child process. True in the child, which has only these variables. The parent checks that the child passed.
pub fn is_child_with(variables: &[(&str, &str)]) -> bool {
    if std::env::var_os("IS_CHILD").is_some() {
        return true;
    }
    run_in_child(variables).unwrap();
    false
}

/// Runs the calling test again in a child process that has only these variables. The error is what the child printed.
pub fn run_in_child(variables: &[(&str, &str)]) -> anyhow::Result<()> {
    let mut child = Command::new(std::env::current_exe()?);
    child.args(["--exact", std::thread::current().name().unwrap()]);
    let output = child.env_clear().env("IS_CHILD", "1").envs(variables.iter().copied()).output()?;
    let printed = String::from_utf8_lossy(&output.stdout);
    anyhow::ensure!(printed.contains("1 passed"), "{printed}");
    Ok(())
}
