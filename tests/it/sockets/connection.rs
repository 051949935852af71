//! A socket's own task and its queues.

use std::time::{Duration, Instant};

use openai_dialects::Limits;
use tokio::time::timeout;

use super::*;

/// A queue that takes nothing for this long is taken to be full.
const STUCK: Duration = Duration::from_secs(2);

/// Sends more events than a queue of a fixed count would hold, then pings, and goes on only after the pong.
async fn ping_behind_events(mut peer: Peer) -> Peer {
    for number in 0..5000 {
        peer.send(json!({ "type": "tick", "number": number })).await;
    }
    peer.0.send(Message::Ping("there?".into())).await.unwrap();
    assert_eq!(peer.next().await, Message::Pong("there?".into()));
    peer.0.close(None).await.unwrap();
    peer
}

#[tokio::test]
async fn pings_are_answered_while_nobody_reads() {
    let (url, peer) = Peer::serve(async |peer| drop(ping_behind_events(peer).await));
    let socket = client_at(url).realtime().connect("m").await.unwrap();
    until("the ping was answered", || peer.is_finished()).await;
    peer.join().unwrap();
    assert_eq!(socket.filter(|it| std::future::ready(it.is_ok())).count().await, 5000);
}

#[test]
fn pings_are_answered_while_a_blocking_caller_is_busy() {
    let (url, peer) = Peer::serve(async |peer| drop(ping_behind_events(peer).await));
    let client = aimed_at(url, openai::BlockingClient::builder()).build().unwrap();
    let socket = client.realtime().connect("m").send().unwrap();
    peer.join().unwrap();
    assert_eq!(socket.flatten().count(), 5000);
}

#[test]
fn what_a_blocking_caller_sends_goes_out_although_no_call_follows() {
    const EXCHANGES: usize = 21;
    if !is_child_with(&[]) {
        return;
    }
    let (arrived, arrivals) = std::sync::mpsc::channel();
    let (url, _peer) = Peer::serve(async move |mut peer| {
        for _ in 0..EXCHANGES {
            // The caller is to wait for it, and so to drive the runtime.
            tokio::time::sleep(Duration::from_millis(5)).await;
            peer.send(json!({ "type": "tick" })).await;
            peer.event().await;
            arrived.send(Instant::now()).unwrap();
        }
    });
    let client = aimed_at(url, openai::BlockingClient::builder()).build().unwrap();
    let (sender, receiver) = client.realtime().connect("m").send().unwrap().split();
    let mut delays = Vec::from_iter(receiver.take(EXCHANGES).map(|_| {
        let start = Instant::now();
        sender.append_audio([1, 2]).unwrap();
        arrivals.recv().unwrap() - start
    }));
    delays.sort();
    assert!(delays[EXCHANGES / 2] < Duration::from_millis(30), "{delays:?}");
}

#[tokio::test]
async fn a_server_that_is_not_read_is_made_to_wait() {
    let (url, peer) = Peer::serve(async |mut peer| {
        let megabyte = json!({ "type": "bulk", "data": "a".repeat(1 << 20) }).to_string();
        let mut taken = 0;
        while taken < 200 && timeout(STUCK, peer.0.send(Message::text(&megabyte))).await.is_ok() {
            taken += 1;
        }
        taken
    });
    let _socket = client_at(url).realtime().connect("m").await.unwrap();
    until("the server was stuck", || peer.is_finished()).await;
    assert!(peer.join().unwrap() < 100);
}

#[tokio::test]
async fn a_caller_whose_server_does_not_read_is_made_to_wait() {
    let (release, released) = tokio::sync::oneshot::channel::<()>();
    let (url, _) = Peer::serve(async |_peer| drop(released.await));
    let socket = client_at(url).realtime().connect("m").await.unwrap();
    let mut taken = 0;
    while taken < 200 && timeout(STUCK, socket.append_audio(vec![1; 1 << 20])).await.is_ok() {
        taken += 1;
    }
    assert!(taken < 100);
    drop(release);
}

#[tokio::test]
async fn it_stays_open_while_a_half_lives_and_then_closes_in_order() {
    let (url, peer) = Peer::serve(async |mut peer| {
        peer.send(json!({ "type": "unread" })).await;
        (peer.event().await, peer.next().await)
    });
    let (sender, receiver) = client_at(url).realtime().connect("m").await.unwrap().split();
    drop(receiver);
    tokio::spawn(async move { sender.respond().await }).await.unwrap().unwrap();
    until("the socket closed", || peer.is_finished()).await;
    assert_eq!(peer.join().unwrap(), (json!({ "type": "response.create" }), Message::Close(None)));
}

#[tokio::test]
async fn an_event_past_the_limit_ends_the_socket() {
    let server = server();
    server.reply(FakeReply::socket()).reply(FakeReply::realtime_text(["a".repeat(5000)]));
    let client = builder(&server).limits(Limits::default().event(1000)).build().unwrap();
    let socket = client.realtime().connect("m").await.unwrap();
    socket.respond().await.unwrap();
    let error = socket.collect::<Vec<_>>().await.pop().unwrap().unwrap_err();
    assert_eq!(error.kind(), ErrorKind::UnexpectedReply);
    assert!(error.message().contains("`Limits::event`"), "{error}");
}

#[tokio::test]
async fn pongs_that_the_server_does_not_take_do_not_pile_up() {
    use tokio::io::{AsyncReadExt, AsyncWriteExt};

    const FLOOD: usize = 24 << 20;
    let (url, peer) = Peer::serve(async |mut peer| {
        let ping = [&[0x89, 125][..], &[0; 125]].concat();
        let connection = peer.0.get_mut();
        connection.write_all(&ping.repeat(FLOOD / ping.len())).await.unwrap();
        connection.write_all(b"\x81\x0c{\"type\":\"a\"}").await.unwrap();
        // The client closes once it has read that event, so whatever it has kept comes now.
        connection.read_to_end(&mut Vec::new()).await.unwrap_or_default()
    });
    let mut socket = client_at(url).realtime().connect("m").await.unwrap();
    soon(socket.next()).await.unwrap().unwrap();
    drop(socket);
    until("the socket closed", || peer.is_finished()).await;
    let pongs = peer.join().unwrap();
    assert!((1..FLOOD).contains(&pongs), "{pongs}");
}

#[tokio::test]
async fn an_event_that_is_longer_than_the_write_buffer_arrives_whole() {
    let (url, peer) = Peer::serve(async |mut peer| peer.next().await.into_text().unwrap());
    let socket = client_at(url).realtime().connect("m").await.unwrap();
    let text = "é".repeat(9 << 19);
    socket.send_json(&text).await.unwrap();
    until("it arrived", || peer.is_finished()).await;
    assert!(peer.join().unwrap().trim_matches('"') == text);
}
