//! The fake server, seen through a plain HTTP client and a raw socket.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use openai_dialects::testing::{FakeReply, FakeServer};
use serde_json::{Value, json};
use tokio::task::JoinSet;

const FOR_EVER: Duration = Duration::from_secs(3600);
const GET: &str = "GET / HTTP/1.1\r\n\r\n";
const LAST_GET: &str = "GET / HTTP/1.1\r\nconnection: close\r\n\r\n";

fn client() -> reqwest::Client {
    crate::support::plain_http().build().unwrap()
}

fn serving(reply: FakeReply) -> FakeServer {
    let server = FakeServer::start().unwrap();
    server.reply(reply);
    server
}

fn send(server: &FakeServer, request: &str) -> TcpStream {
    let mut socket = TcpStream::connect(server.origin().trim_start_matches("http://")).unwrap();
    socket.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    socket.write_all(request.as_bytes()).unwrap();
    socket
}

fn read_to_close(mut socket: TcpStream) -> String {
    let mut text = String::new();
    socket.read_to_string(&mut text).unwrap();
    text
}

/// Everything that follows the headers, framing included.
fn wire_body(reply: FakeReply) -> String {
    let server = serving(reply);
    read_to_close(send(&server, LAST_GET)).split_once("\r\n\r\n").unwrap().1.to_owned()
}

async fn text_of(reply: FakeReply) -> reqwest::Result<String> {
    let server = serving(reply);
    client().get(server.url()).send().await?.text().await
}

async fn json_of(reply: FakeReply) -> Value {
    serde_json::from_str(&text_of(reply).await.unwrap()).unwrap()
}

async fn events_of(reply: FakeReply) -> Vec<Value> {
    let text = text_of(reply).await.unwrap();
    let data = text.lines().filter_map(|line| line.strip_prefix("data: "));
    data.map(|data| serde_json::from_str(data).unwrap_or_else(|_| data.into())).collect()
}

fn joined(events: &[Value], pointer: &str) -> String {
    events.iter().filter_map(|event| event.pointer(pointer)?.as_str()).collect()
}

#[track_caller]
fn assert_eventually(mut condition: impl FnMut() -> bool) {
    let reached = (0..3000).any(|_| {
        std::thread::sleep(Duration::from_millis(20));
        condition()
    });
    assert!(reached, "the condition never came true");
}

#[tokio::test]
async fn the_queue_answers_first_and_then_the_responder() {
    let (server, client) = (FakeServer::start().unwrap(), client());
    let call = async || {
        let reply = client.get(server.url()).send().await.unwrap();
        (reply.status().as_u16(), reply.text().await.unwrap())
    };
    let (status, text) = call().await;
    assert!(status == 400 && text.contains("no reply was scripted"), "{status} {text}");

    server.respond_with(|request| FakeReply::new(200, request.path.clone()));
    server.reply(FakeReply::new(201, "first")).reply(FakeReply::new(200, "second").status(599));
    assert_eq!(call().await, (201, "first".into()));
    assert_eq!(call().await, (599, "second".into()));
    assert_eq!(call().await, (200, "/v1".into()));
}

#[tokio::test]
async fn requests_are_recorded_until_that_is_turned_off() {
    let server = FakeServer::start().unwrap();
    let call = || client().post(server.url() + "/chat?a=1").bearer_auth("key").body(r#"{"n":1}"#).send();
    call().await.unwrap();
    let request = server.last_request().unwrap();
    assert_eq!((request.method.as_str(), request.path.as_str()), ("POST", "/v1/chat?a=1"));
    assert_eq!(request.header("Authorization"), Some("Bearer key"));
    assert_eq!(request.json(), json!({"n": 1}));

    server.record(false);
    call().await.unwrap();
    assert_eq!(server.requests().len(), 1);
}

#[test]
fn one_connection_carries_chunked_and_sized_bodies() {
    let server = FakeServer::start().unwrap();
    let chunked =
        "POST / HTTP/1.1\r\ntransfer-encoding: chunked\r\n\r\n2;x=y\r\nab\r\n1\r\nc\r\n0\r\nsum: 1\r\n\r\n";
    let large = "d".repeat(1 << 20);
    let sized = format!("POST / HTTP/1.1\r\ncontent-length: {}\r\n\r\n{large}", large.len());
    read_to_close(send(&server, &[chunked, &sized, LAST_GET].concat()));
    let requests = server.requests();
    assert_eq!(requests.iter().map(|request| request.text()).collect::<Vec<_>>(), ["abc", &large, ""]);
    assert_eq!(requests[0].json(), Value::Null);
}

#[test]
fn a_malformed_request_gets_a_400() {
    let server = FakeServer::start().unwrap();
    for request in [
        "\0\r\n\r\n",
        "POST / HTTP/1.1\r\ncontent-length: -1\r\n\r\n",
        "POST / HTTP/1.1\r\ntransfer-encoding: chunked\r\n\r\nfffffffffffffffff\r\n",
        "POST / HTTP/1.1\r\ntransfer-encoding: chunked\r\n\r\n1\r\nabc\r\n",
    ] {
        assert!(read_to_close(send(&server, request)).contains("not valid HTTP"), "{request:?}");
    }
    assert!(server.requests().is_empty());
}

#[test]
fn headers_replace_earlier_ones_and_head_gets_no_body() {
    let server = serving(FakeReply::json(json!(1)).header("Content-Type", "text/html"));
    let reply = read_to_close(send(&server, &LAST_GET.replace("GET", "HEAD")));
    assert_eq!(reply, "HTTP/1.1 200 OK\r\nContent-Type: text/html\r\ncontent-length: 1\r\n\r\n");
    assert_eventually(|| server.bytes_sent() == reply.len() as u64);
}

#[test]
fn chunks_are_framed_as_scripted() {
    let two_chunks = "2\r\nab\r\n1\r\nc\r\n0\r\n\r\n";
    assert_eq!(wire_body(FakeReply::chunks(["ab", "", "c"]).pace(Duration::from_millis(1))), two_chunks);
    assert_eq!(wire_body(FakeReply::new(200, "abc").split_at([9, 2, 0, 2, 3])), two_chunks);
    assert_eq!(wire_body(FakeReply::chunks(["a", "bc"]).split_at([2])), two_chunks);
    assert_eq!(
        wire_body(FakeReply::events([json!(1)]).repeat(2).done()),
        "9\r\ndata: 1\n\n\r\n9\r\ndata: 1\n\n\r\ne\r\ndata: [DONE]\n\n\r\n0\r\n\r\n"
    );
}

#[tokio::test]
async fn a_cut_body_is_unfinished_at_every_length() {
    assert_eq!(wire_body(FakeReply::chunks(["ab", "cd"]).cut_after(3)), "2\r\nab\r\n1\r\nc\r\n");
    assert_eq!(wire_body(FakeReply::new(200, "abcd").cut_after(3)), "abc");
    for bytes in 0..=5 {
        assert!(text_of(FakeReply::new(200, "abcd").cut_after(bytes)).await.is_err(), "{bytes}");
        assert!(text_of(FakeReply::chunks(["ab", "cd"]).cut_after(bytes)).await.is_err(), "{bytes}");
    }
}

#[test]
fn hanging_up_sends_nothing() {
    let server = serving(FakeReply::hang_up());
    assert_eq!(read_to_close(send(&server, GET)), "");
}

#[test]
fn a_client_that_leaves_is_noticed_while_the_reply_waits() {
    let reply = || FakeReply::chunks(["a", "b"]);
    for waiting in
        [FakeReply::hang(), reply().delay(FOR_EVER), reply().pace(FOR_EVER), reply().stall_after(1)]
    {
        let server = serving(waiting);
        let socket = send(&server, LAST_GET);
        assert_eventually(|| server.last_request().is_some());
        assert_eq!(server.open_connections(), 1);
        drop(socket);
        assert_eventually(|| server.open_connections() == 0);
    }
}

#[test]
fn an_endless_reply_waits_for_its_reader() {
    let server = serving(FakeReply::chunks([vec![b'x'; 1 << 16]]).repeat(usize::MAX));
    let mut socket = send(&server, GET);
    let mut sent = 0;
    assert_eventually(|| std::mem::replace(&mut sent, server.bytes_sent()) == sent && sent > 0);
    socket.read_exact(&mut vec![0; sent as usize + 1]).unwrap();
    assert_eventually(|| server.bytes_sent() > sent);
}

#[test]
fn dropping_the_server_closes_its_connections() {
    let server = serving(FakeReply::hang());
    let socket = send(&server, GET);
    assert_eventually(|| server.last_request().is_some());
    drop(server);
    assert_eq!(read_to_close(socket), "");
}

#[tokio::test]
async fn many_streams_are_open_at_once() {
    // Both ends of each connection must fit in the 256 descriptors that some systems allow a process.
    const STREAMS: usize = 64;
    let (server, client) = (FakeServer::start().unwrap(), client());
    server.respond_with(|_| FakeReply::chunks(["a", "b"]).stall_after(1));
    let calls: JoinSet<_> = (0..STREAMS).map(|_| client.get(server.url()).send()).collect();
    let mut replies = calls.join_all().await;
    for reply in &mut replies {
        assert_eq!(reply.as_mut().unwrap().chunk().await.unwrap().unwrap(), "a");
    }
    assert_eq!(server.open_connections(), STREAMS);
}

#[tokio::test]
async fn canned_replies_carry_their_content() {
    for (reply, pointer, expected) in [
        (FakeReply::chat("Hi"), "/choices/0/message/content", json!("Hi")),
        (FakeReply::chat("Hi"), "/usage/total_tokens", json!(15)),
        (
            FakeReply::tool_call("f", json!({})),
            "/choices/0/message/tool_calls/0/function/arguments",
            json!("{}"),
        ),
        (FakeReply::completion("Hi"), "/choices/0/text", json!("Hi")),
        (FakeReply::response("Hi"), "/output/0/content/0/text", json!("Hi")),
        (FakeReply::embeddings([vec![0.5], vec![0.25]]), "/data/1/embedding", json!([0.25])),
        (FakeReply::models(["a", "b"]), "/data/1/id", json!("b")),
        (FakeReply::error(401, "No"), "/error/message", json!("No")),
    ] {
        assert_eq!(json_of(reply).await.pointer(pointer), Some(&expected), "{pointer}");
    }
}

#[tokio::test]
async fn canned_streams_end_with_a_reason_usage_and_done() {
    let arguments = json!({"city": "Zürich, Schweiz"});
    for (reply, pointer, text, reason) in [
        (FakeReply::chat_stream(["a", "b"]), "/delta/content", "ab", "stop"),
        (FakeReply::completion_stream(["a", "b"]), "/text", "ab", "stop"),
        (
            FakeReply::tool_call_stream("f", arguments.clone()),
            "/delta/tool_calls/0/function/arguments",
            &arguments.to_string(),
            "tool_calls",
        ),
    ] {
        let events = events_of(reply).await;
        assert_eq!(joined(&events, &format!("/choices/0{pointer}")), text);
        assert_eq!(joined(&events, "/choices/0/finish_reason"), reason);
        assert_eq!(events[events.len() - 2]["usage"]["total_tokens"], 15);
        assert_eq!(events[events.len() - 1], "[DONE]");
    }
}

#[tokio::test]
async fn a_streamed_response_ends_with_the_plain_one() {
    let events = events_of(FakeReply::response_stream(["a", "b"])).await;
    assert_eq!(joined(&events, "/delta"), "ab");
    assert!(events.iter().enumerate().all(|(number, event)| event["sequence_number"] == number));
    let last = events.last().unwrap();
    assert_eq!(last["type"], "response.completed");
    assert_eq!(last["response"], json_of(FakeReply::response("ab")).await);
}
