//! Live's three sockets.

use std::time::Duration;

use openai_dialects::live::*;

use super::*;

fn start() -> LiveSessionStartEvent {
    LiveSessionStartEvent::new(LiveSessionConfig::new("m"))
}

fn speech() -> FakeReply {
    FakeReply::events([
        json!({ "type": "session.output_transcript.delta", "delta": "Hello" }),
        json!({ "type": "session.output_audio.delta", "delta": "AQI=" }),
    ])
}

fn closed() -> FakeReply {
    FakeReply::events([json!({ "type": "session.closed", "reason": "expired" })])
}

#[tokio::test]
async fn a_session_starts_speaks_and_closes() {
    let (server, client) = accepting();
    server.reply(speech()).reply(closed().then_close(1000, ""));
    let mut socket = client.live().connect().await.unwrap();
    socket.send(start()).await.unwrap();
    let started = soon(socket.next()).await.unwrap().unwrap();
    assert!(matches!(started, LiveServerEvent::SessionStarted(it) if it.session.model == "m"));

    socket.append_audio([vec![1; 2], vec![0; 4800]].concat()).await.unwrap();
    assert_eq!(soon(socket.next()).await.unwrap().unwrap().text(), "Hello");
    assert_eq!(soon(socket.next()).await.unwrap().unwrap().audio().unwrap(), [1, 2]);
    socket.send(LiveSessionCloseEvent::new()).await.unwrap();
    assert!(matches!(soon(socket.next()).await, Some(Ok(LiveServerEvent::SessionClosed(_)))));
    assert!(soon(socket.next()).await.is_none());

    let kinds = Vec::from_iter(events_sent(&server).iter().map(|it| it["type"].clone()));
    assert_eq!(kinds, ["session.start", "session.input_audio.append", "session.close"]);
    assert_eq!(paths(&server)[0], "/v1/live/sessions");
}

#[tokio::test]
async fn a_side_channel_and_a_fork_have_their_routes_and_events() {
    let (server, client) = accepting();
    server.reply(FakeReply::events([json!({ "type": "session.paused" })])).reply(FakeReply::socket());
    let mut side = client.live().connect_sideband("a/b").query("graceful_close", true).await.unwrap();
    side.send(LiveResponseCreateEvent::new()).await.unwrap();
    assert!(matches!(soon(side.next()).await, Some(Ok(LiveSidebandServerEvent::SessionPaused(_)))));
    assert_eq!(paths(&server)[0], "/v1/live/sessions/a%2Fb/attach?graceful_close=true");

    let mut fork = client.live().connect_fork("s1").await.unwrap();
    fork.send(LiveForkSessionStartEvent::new(LiveForkSessionConfig::new())).await.unwrap();
    assert!(matches!(soon(fork.next()).await, Some(Ok(LiveForkServerEvent::SessionStarted(_)))));
    assert_eq!(sent(&server).path, "/v1/live/sessions/s1/fork");
    assert_eq!(sent(&server).json(), json!({ "type": "session.start", "session": {} }));
}

#[tokio::test]
async fn only_a_session_that_says_so_has_ended_well() {
    let (server, client) = openai();
    server.reply(FakeReply::socket().then_close(1000, ""));
    let mut socket = client.live().connect().await.unwrap();
    assert_eq!(soon(socket.next()).await.unwrap().unwrap_err().kind(), ErrorKind::Truncated);
    assert!(soon(socket.next()).await.is_none());

    // This code would otherwise be an error, and a reason to reconnect.
    server.reply(FakeReply::socket()).reply(closed().then_close(1011, ""));
    let mut socket = client.live().connect().reconnect(quick_retries()).await.unwrap();
    socket.send(LiveResponseCreateEvent::new()).await.unwrap();
    assert!(matches!(soon(socket.next()).await, Some(Ok(LiveServerEvent::SessionClosed(_)))));
    assert!(soon(socket.next()).await.is_none());
    assert_eq!(server.total_connections(), 2);
}

#[tokio::test]
async fn a_start_must_be_answered_but_a_delegated_response_need_not_be() {
    let (url, _peer) = Peer::serve(async |mut peer| peer.until_closed().await);
    let client = client_at(url);
    let mut socket = client.live().connect().read_timeout(Duration::from_millis(400)).await.unwrap();
    socket.send(LiveResponseCreateEvent::new()).await.unwrap();
    assert!(tokio::time::timeout(Duration::from_millis(600), socket.next()).await.is_err());
    socket.send(start()).await.unwrap();
    assert_eq!(soon(socket.next()).await.unwrap().unwrap_err().kind(), ErrorKind::Timeout);
}

#[tokio::test]
async fn another_backend_opens_none() {
    let (server, client) = backend("azure");
    assert_eq!(client.live().connect().await.unwrap_err().kind(), ErrorKind::Unsupported);
    assert!(server.requests().is_empty());
}
