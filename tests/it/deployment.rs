//! The default transport where programs really run: behind a proxy, in a slim container, before a busy server.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use openai_dialects::chat::ChatRequest;
use openai_dialects::testing::FakeReply;
use openai_dialects::{ClientBuilder, ErrorKind, RetryPolicy, compatible, reqwest};

use crate::support::*;

/// It resolves nowhere, so only a test's own proxy can answer for it.
const ELSEWHERE: &str = "http://llm.invalid/v1";
const HELLO: &str = r#"{"choices":[{"message":{"content":"Hello"}}]}"#;

fn at(url: impl Into<String>) -> ClientBuilder<compatible::Compatible> {
    compatible::Client::builder().base_url(url).api_key(KEY).retry(quick_retries()).timeout(FOREVER)
}

/// Serves each connection of a new port in turn, and gives the port's address.
fn serve(connection: impl Fn(TcpStream) + Send + 'static) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    thread::spawn(move || listener.incoming().flatten().for_each(connection));
    address
}

/// Reads a request's body in pieces of this size, with a pause before each, and answers it.
fn read_slowly(socket: TcpStream, piece: u64, pause: Duration) {
    let mut reader = BufReader::new(&socket);
    let head: Vec<String> =
        reader.by_ref().lines().map(Result::unwrap).take_while(|it| !it.is_empty()).collect();
    let length = head.iter().find_map(|line| line.strip_prefix("content-length: ")).unwrap();
    let mut body = reader.take(length.parse().unwrap());
    while body.limit() > 0 {
        thread::sleep(pause);
        assert_ne!(std::io::copy(&mut body.by_ref().take(piece), &mut std::io::sink()).unwrap(), 0);
    }
    write!(&socket, "HTTP/1.1 200 OK\r\ncontent-length: {}\r\n\r\n{HELLO}", HELLO.len()).unwrap();
}

#[tokio::test]
async fn this_machine_is_reached_directly_and_an_error_through_a_proxy_says_so() {
    let proxy = server();
    proxy.respond_with(|_| FakeReply::new(502, ""));
    if !is_child_with(&[("HTTP_PROXY", &proxy.origin().replace("//", "//me:hush-hush@"))]) {
        let seen = proxy.requests();
        assert_eq!(seen.len(), 3);
        assert!(seen.iter().all(|it| it.path.starts_with(ELSEWHERE)));
        assert_eq!(seen[0].header("proxy-authorization"), Some("Basic bWU6aHVzaC1odXNo"));
        return;
    }
    let local = server();
    local.respond_with(|_| FakeReply::chat("Hello"));
    for url in [local.url(), local.url().replace("127.0.0.1", "localhost")] {
        let own_builder = at(&url).http_builder(reqwest::Client::builder().tls_certs_only([]));
        for client in [at(&url), own_builder] {
            assert_eq!(client.build().unwrap().chat().create(&hi()).await.unwrap().text(), "Hello");
        }
    }
    let error = at(ELSEWHERE).build().unwrap().chat().create(&hi()).await.unwrap_err().to_string();
    assert!(error.contains("through the proxy http://127.0.0.1:") && error.contains("NO_PROXY"), "{error}");
    assert!(!error.contains("hush"), "{error}");
}

#[tokio::test]
async fn a_proxy_that_hangs_up_or_stays_silent_is_named() {
    let proxy = server();
    proxy.reply(FakeReply::hang_up()).reply(FakeReply::hang());
    if !is_child_with(&[("HTTP_PROXY", &proxy.origin())]) {
        return;
    }
    let client = at(ELSEWHERE).retry(RetryPolicy::none()).build().unwrap();
    let error = client.models().list().await.unwrap_err();
    assert!(error.hint().unwrap().starts_with("Check the proxy"), "{error}");
    let error = client.models().list().read_timeout(Duration::from_millis(200)).await.unwrap_err();
    assert!(error.kind() == ErrorKind::Timeout && error.to_string().contains("through the proxy"), "{error}");
}

#[tokio::test]
async fn a_proxy_of_the_callers_own_holds_for_this_machine_too_and_is_named() {
    let (proxy, local) = (server(), server());
    proxy.respond_with(|_| FakeReply::new(502, ""));
    let http = plain_http().proxy(reqwest::Proxy::all(proxy.origin()).unwrap());
    let error = at(local.url()).http_builder(http).build().unwrap().models().list().await.unwrap_err();
    assert!(error.to_string().contains("through the proxy") && local.requests().is_empty(), "{error}");
}

#[tokio::test]
async fn plain_http_needs_no_certificates() {
    let empty = tempfile::tempdir().unwrap();
    let folder = empty.path().to_str().unwrap();
    if !is_child_with(&[("SSL_CERT_FILE", &format!("{folder}/none.pem")), ("SSL_CERT_DIR", folder)]) {
        return;
    }
    let server = server();
    server.reply(FakeReply::chat("Hello"));
    assert_eq!(at(server.url()).build().unwrap().chat().create(&hi()).await.unwrap().text(), "Hello");
    // Nor does building a client for HTTPS, which loads them for its first call.
    at(server.url().replace("http:", "https:")).build().unwrap();
}

#[tokio::test]
async fn a_refused_handshake_is_not_retried_and_names_its_fix() {
    let issued = rcgen::generate_simple_self_signed(["localhost".to_owned()]).unwrap();
    let key = rustls::pki_types::PrivateKeyDer::Pkcs8(issued.signing_key.serialize_der().into());
    let config =
        rustls::ServerConfig::builder_with_provider(rustls::crypto::aws_lc_rs::default_provider().into());
    let config = config.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
    let config = Arc::new(config.with_single_cert(vec![issued.cert.der().clone()], key).unwrap());
    let unknown_ca = serve(move |mut socket| {
        let _ = rustls::ServerConnection::new(config.clone()).unwrap().complete_io(&mut socket);
    });
    let plain_server = server();
    for (address, fix) in
        [(unknown_ca, "SSL_CERT_FILE"), (plain_server.origin().replace("http://", ""), "http://")]
    {
        let builder = || at(format!("https://{address}"));
        for client in [builder(), builder().http_builder(plain_http())] {
            let error = client.build().unwrap().models().list().await.unwrap_err();
            assert_eq!((error.kind(), error.attempts()), (ErrorKind::Connect, 1), "{error}");
            assert!(error.hint().unwrap().contains(fix), "{error}");
        }
    }
}

/// It waits out reqwest's default of 30 seconds for data that the peer does not take.
#[tokio::test]
async fn a_server_that_is_too_busy_to_read_meets_no_hidden_timeout() {
    let busy =
        || format!("http://{}", serve(|socket| read_slowly(socket, u64::MAX, Duration::from_secs(35))));
    let request = ChatRequest::new("m", "a".repeat(1 << 20));
    let ask = |client: ClientBuilder<_>| {
        client.retry(RetryPolicy::none()).build().unwrap().chat().create(&request).send()
    };
    let (default, own) = tokio::join!(ask(at(busy())), ask(at(busy()).http_builder(plain_http())));
    assert_eq!([default.unwrap().text(), own.unwrap().text()], ["Hello"; 2]);
}

#[tokio::test]
async fn a_json_body_that_is_moving_is_not_silence() {
    // The whole takes 6 seconds, and what the sockets' buffers hold at the end takes under one.
    let url = format!("http://{}", serve(|socket| read_slowly(socket, 1 << 20, Duration::from_millis(100))));
    let hooked = at(url).on_request(|request, _| assert!(request.body().unwrap().as_bytes().is_some()));
    let client = hooked.retry(RetryPolicy::none()).read_timeout(Duration::from_secs(4)).build().unwrap();
    assert_eq!(
        client.chat().create(&ChatRequest::new("m", "a".repeat(60 << 20))).await.unwrap().text(),
        "Hello"
    );
}

#[tokio::test]
async fn a_stream_does_not_wait_for_its_bodys_end_and_still_leaves_its_connection() {
    let whole = format!("data: {}\n\ndata: [DONE]\n\n", chunk("Hello"));
    let (server, client) = openai();
    server.reply(FakeReply::chunks([whole.clone(), "\n".to_owned()]).pace(FOREVER * 2));
    assert_eq!(client.chat().stream(&hi()).await.unwrap().finish().await.unwrap().text(), "Hello");
    until("a body that never ends was dropped", || server.open_connections() == 0).await;

    server.respond_with(move |_| {
        FakeReply::chunks([whole.clone(), "\n".to_owned()]).pace(Duration::from_millis(2))
    });
    for _ in 0..20 {
        client.chat().stream(&hi()).await.unwrap().finish().await.unwrap();
    }
    // One is usual. On a loaded machine an end can come late, and a call then opens another.
    assert!(server.total_connections() <= 1 + 5, "{} connections", server.total_connections());
}

#[tokio::test]
async fn a_refusal_after_a_redirect_says_that_the_key_stayed_behind() {
    let ((first, client), second) = (openai(), server());
    first.reply(FakeReply::new(308, "").header("location", format!("{}/models", second.url())));
    second.reply(FakeReply::error(401, "No key"));
    let error = client.models().list().await.unwrap_err().to_string();
    assert!(
        error.contains(&format!("redirected to {}", second.url())) && error.contains("does not follow"),
        "{error}"
    );
}
