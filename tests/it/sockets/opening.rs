//! Where a socket opens, with what, and how that fails.

use std::sync::Arc;

use openai_dialects::transport::{Body, Request, Response, Sending, Transport};
use openai_dialects::{azure, reqwest};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufStream};

use super::*;

#[tokio::test]
async fn each_session_has_its_route_and_the_clients_headers() {
    let server = server();
    server.respond_with(|_| FakeReply::socket().header("x-request-id", "req_1"));
    let client =
        builder(&server).base_url(format!("{}?team=a", server.url())).header("x-mine", "1").build().unwrap();
    let realtime = client.realtime();
    assert_eq!(realtime.connect("a&b/c").await.unwrap().info().request_id(), Some("req_1"));
    drop(realtime.connect_transcription().await.unwrap());
    drop(realtime.connect_translation("m").await.unwrap());
    drop(realtime.connect_call("rtc_1").await.unwrap());
    drop(client.responses().connect().await.unwrap());

    let wanted = [
        "/v1/realtime?team=a&model=a%26b%2Fc",
        "/v1/realtime?team=a&intent=transcription",
        "/v1/realtime/translations?team=a&model=m",
        "/v1/realtime?team=a&call_id=rtc_1",
        "/v1/responses?team=a",
    ];
    assert_eq!(paths(&server), wanted);
    for request in server.requests() {
        assert_eq!((&*request.method, request.header("x-mine")), ("GET", Some("1")));
        assert_eq!(request.header("authorization"), Some(&*format!("Bearer {KEY}")));
    }
}

#[tokio::test]
async fn azure_has_its_key_header_and_a_dated_route() {
    let server = server();
    server.respond_with(|_| FakeReply::socket());
    let builder = || aimed_at(server.origin(), azure::Client::builder());
    for builder in [builder(), builder().api_version("2025-04-01-preview")] {
        drop(builder.build().unwrap().realtime().connect("voice").await.unwrap());
        assert_eq!(sent(&server).header("api-key"), Some(KEY));
    }
    let dated = "/openai/realtime?api-version=2025-04-01-preview&deployment=voice&model=voice";
    assert_eq!(paths(&server), ["/openai/v1/realtime?model=voice", dated]);
}

#[tokio::test]
async fn a_refused_upgrade_is_an_ordinary_error() {
    let (server, client) = openai();
    for (reply, kind) in [
        (FakeReply::error(401, format!("Incorrect API key: {KEY}")), ErrorKind::Authentication),
        (FakeReply::new(403, ""), ErrorKind::Permission),
        (FakeReply::error(404, "The model `m` does not exist"), ErrorKind::ModelNotFound),
        (FakeReply::new(200, "<html></html>"), ErrorKind::UnexpectedReply),
    ] {
        server.reply(reply);
        let error = client.realtime().connect("m").await.unwrap_err();
        assert_eq!(error.kind(), kind, "{error}");
        assert!(error.status().is_some() && !error.to_string().contains(KEY), "{error}");
    }
    server.reply(FakeReply::error(503, "Busy")).reply(FakeReply::socket());
    assert_eq!(client.responses().connect().await.unwrap().info().attempts(), 2);
}

#[tokio::test]
async fn a_socket_that_a_backend_lacks_is_refused_unsent() {
    let (server, client) = backend("ollama");
    assert_eq!(client.responses().connect().await.unwrap_err().kind(), ErrorKind::Unsupported);
    assert!(server.requests().is_empty());
    server.reply(FakeReply::socket());
    assert!(client.realtime().connect("m").even_if_unsupported().await.unwrap().is_open());
}

#[tokio::test]
async fn the_key_does_not_follow_an_upgrade_to_another_origin() {
    let ((first, client), other) = (openai(), server());
    first.reply(FakeReply::new(307, "").header("location", format!("{}/realtime", other.url())));
    other.reply(FakeReply::socket());
    drop(client.realtime().connect("m").await.unwrap());
    assert_eq!(sent(&other).header("authorization"), None);
}

#[tokio::test]
async fn a_transport_without_connections_says_so() {
    struct Switching;
    impl Transport for Switching {
        fn send(&self, _: Request) -> Sending<'_> {
            let mut response = Response::new(Body::default());
            *response.status_mut() = 101.try_into().unwrap();
            Box::pin(async { Ok(response) })
        }
    }
    let client =
        openai::Client::builder().base_url(server().url()).api_key(KEY).transport(Switching).build().unwrap();
    assert_eq!(client.realtime().connect("m").await.unwrap_err().kind(), ErrorKind::Config);
}

#[tokio::test]
async fn a_socket_goes_through_the_clients_proxy_and_trusts_its_certificates() {
    let issued = rcgen::generate_simple_self_signed(["voice.test".to_owned()]).unwrap();
    let key = rustls::pki_types::PrivateKeyDer::Pkcs8(issued.signing_key.serialize_der().into());
    let tls =
        rustls::ServerConfig::builder_with_provider(rustls::crypto::aws_lc_rs::default_provider().into());
    let tls = tls.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
    let tls = tls.with_single_cert(vec![issued.cert.der().clone()], key).unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let proxy = reqwest::Proxy::all(format!("http://{}", listener.local_addr().unwrap())).unwrap();

    // The proxy is also the far end of its tunnel.
    let tunnel = tokio::spawn(async move {
        let (mut connection, mut head) = (BufStream::new(listener.accept().await.unwrap().0), String::new());
        while !head.ends_with("\r\n\r\n") {
            connection.read_line(&mut head).await.unwrap();
        }
        connection.write_all(b"HTTP/1.1 200 OK\r\n\r\n").await.unwrap();
        connection.flush().await.unwrap();
        let acceptor = tokio_rustls::TlsAcceptor::from(Arc::new(tls));
        let secured = acceptor.accept(connection.into_inner()).await.unwrap();
        let mut socket = tokio_tungstenite::accept_async(secured).await.unwrap();
        (head, socket.next().await.unwrap().unwrap())
    });
    let trusted = reqwest::Certificate::from_der(issued.cert.der()).unwrap();
    let http = reqwest::Client::builder().tls_backend_rustls().tls_certs_only([trusted]).proxy(proxy);
    let client =
        aimed_at("https://voice.test/v1", openai::Client::builder()).http_builder(http).build().unwrap();
    client.realtime().connect("m").await.unwrap().respond().await.unwrap();

    let (head, message) = tunnel.await.unwrap();
    assert!(head.starts_with("CONNECT voice.test:443 "), "{head}");
    assert_eq!(message, Message::text(r#"{"type":"response.create"}"#));
}

#[tokio::test]
async fn an_upgrade_is_checked_as_the_rfc_says() {
    const USUAL: &str = "upgrade: websocket\nconnection: upgrade\nsec-websocket-accept: PROOF\n";
    for (headers, fault) in [
        (
            "Upgrade: WebSocket\nConnection: keep-alive, Upgrade\nSec-WebSocket-Accept: PROOF\n".to_owned(),
            None,
        ),
        (format!("{USUAL}sec-websocket-protocol: b\n"), None),
        (USUAL.replace("upgrade: websocket\n", ""), Some("`Upgrade` header")),
        (USUAL.replace(": websocket", ": h2c"), Some("`Upgrade` header")),
        (USUAL.replace("connection: upgrade\n", ""), Some("`Connection` header")),
        (USUAL.replace("PROOF", "other"), Some("`Sec-WebSocket-Accept` header")),
        (format!("{USUAL}sec-websocket-extensions: permessage-deflate\n"), Some("extension")),
        (format!("{USUAL}sec-websocket-protocol: c\n"), Some("subprotocols")),
        (format!("{USUAL}sec-websocket-protocol: a, b\n"), Some("subprotocols")),
    ] {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let client = client_at(format!("http://{}/v1", listener.local_addr().unwrap()));
        let answering = async {
            let (mut connection, mut head) =
                (BufStream::new(listener.accept().await.unwrap().0), String::new());
            while !head.ends_with("\r\n\r\n") {
                connection.read_line(&mut head).await.unwrap();
            }
            let key = head.lines().find_map(|it| it.strip_prefix("sec-websocket-key: ")).unwrap();
            let proof = tokio_tungstenite::tungstenite::handshake::derive_accept_key(key.as_bytes());
            let reply = format!("HTTP/1.1 101 Switching\n{headers}\n").replace("PROOF", &proof);
            connection.write_all(reply.replace('\n', "\r\n").as_bytes()).await.unwrap();
            connection.flush().await.unwrap();
            connection
        };
        let opening = client.realtime().connect("m").header("sec-websocket-protocol", "a, b");
        let (_connection, opened) = tokio::join!(answering, soon(opening));
        match (opened, fault) {
            (Ok(_), None) => {}
            (Err(error), Some(fault)) if error.message().contains(fault) => {
                assert_eq!(error.kind(), ErrorKind::UnexpectedReply);
            }
            (other, _) => panic!("{headers}gave {other:?}"),
        }
    }
}
