//! Nothing on a socket waits without end, and no wait that is going well times out.

use std::time::Duration;

use futures_util::future::join_all;
use openai_dialects::Limits;

use super::*;

const PATIENCE: Duration = Duration::from_millis(400);

fn impatient(url: String) -> openai::Client {
    aimed_at(url, openai::Client::builder()).read_timeout(PATIENCE).build().unwrap()
}

/// A reply with no events.
fn nothing() -> FakeReply {
    FakeReply::new(200, "")
}

#[tokio::test]
async fn the_turn_after_a_lost_one_goes_over_a_new_socket() {
    for lost in [nothing(), FakeReply::events(begun("r1", "Hel"))] {
        let (server, client) = accepting();
        server.reply(lost).reply(FakeReply::socket()).respond_with(|_| FakeReply::response_stream(["Hi"]));
        let socket = client.responses().connect().reconnect(quick_retries()).await.unwrap();
        let first = socket.create(&ask("1")).read_timeout(PATIENCE).send();
        let (first, queued) =
            soon(async { tokio::join!(biased; first, socket.create(&ask("2")).send()) }).await;
        assert!(matches!(first.unwrap_err().kind(), ErrorKind::Timeout | ErrorKind::Truncated));
        assert_eq!(queued.unwrap().output_text(), "Hi");
        assert_eq!((server.total_connections(), events_sent(&server).len()), (2, 2));
    }
}

#[tokio::test]
async fn without_reconnect_it_fails_unsent_once_the_other_lanes_are_done() {
    let (server, client) = accepting();
    server.reply(FakeReply::response_stream(["a"; 5]).pace(PATIENCE / 8)).reply(nothing());
    let socket = client.responses().connect().await.unwrap();
    let running = socket.lane("a").stream(&ask("0")).await.unwrap();
    let lost = socket.create(&ask("1")).read_timeout(PATIENCE / 4).await;
    assert_eq!(lost.unwrap_err().kind(), ErrorKind::Timeout);

    let error = soon(socket.create(&ask("2"))).await.unwrap_err();
    assert!(error.kind() == ErrorKind::Connect && error.message().contains("never finished"), "{error}");
    assert_eq!(running.finish().await.unwrap().output_text(), "aaaaa");
    assert_eq!(events_sent(&server).len(), 2);
    until("the socket closed", || server.open_connections() == 0).await;
}

#[tokio::test]
async fn a_dropped_turn_that_never_ends_holds_its_lane_only_up_to_the_stream_limit() {
    let (url, _) = Peer::serve(async |mut peer| {
        peer.event().await;
        while peer.0.send(Message::text(begun("r1", "a")[1].to_string())).await.is_ok() {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    });
    let client =
        aimed_at(url, openai::Client::builder()).limits(Limits::default().stream(1000)).build().unwrap();
    let socket = client.responses().connect().await.unwrap();
    drop(socket.stream(&ask("1")).read_timeout(PATIENCE).await.unwrap());
    assert_eq!(soon(socket.create(&ask("2"))).await.unwrap_err().kind(), ErrorKind::Connect);
}

#[tokio::test]
async fn waiting_for_a_lane_is_silence_only_if_the_server_is_silent() {
    let (server, client) = accepting();
    server.respond_with(|_| FakeReply::response_stream(["a"]).pace(PATIENCE / 20));
    let socket = client.responses().connect().await.unwrap();
    let turn = || socket.create(&ask("Hi")).read_timeout(PATIENCE * 2).send();
    for outcome in soon(join_all((0..8).map(|_| turn()))).await {
        assert_eq!(outcome.unwrap().output_text(), "a");
    }

    server.reply(FakeReply::events(begun("r1", "Hel")));
    let _silent = socket.stream(&ask("Hi")).await.unwrap();
    let waiting = socket.create(&ask("Hi")).read_timeout(PATIENCE / 8);
    assert_eq!(soon(waiting).await.unwrap_err().kind(), ErrorKind::Timeout);
}

#[tokio::test]
async fn a_large_turn_that_waits_for_its_lane_holds_up_no_other() {
    let (server, client) = accepting();
    server.reply(FakeReply::events(begun("r1", "Hel"))).reply(FakeReply::response_stream(["Quick"]));
    let socket = client.responses().connect().await.unwrap();
    let _running = socket.lane("a").stream(&ask("1")).await.unwrap();
    let mut large = Box::pin(socket.lane("a").create(&ask(&"a".repeat(4_200_000))).send());
    assert!(futures_util::FutureExt::now_or_never(&mut large).is_none());
    assert_eq!(soon(socket.lane("b").create(&ask("3"))).await.unwrap().output_text(), "Quick");
}

#[tokio::test]
async fn a_realtime_response_that_never_begins_is_a_timeout_for_a_receiver_that_already_waits() {
    let server = server();
    server.reply(FakeReply::socket()).reply(nothing()).reply(FakeReply::realtime_text(["Hi"]));
    let (sender, mut receiver) = impatient(server.url()).realtime().connect("m").await.unwrap().split();
    receiver.next().await.unwrap().unwrap();
    let waiting = tokio::spawn(async move { (receiver.next().await, receiver) });
    tokio::task::yield_now().await;
    sender.send_json(&json!({ "type": "response.create", "response": {} })).await.unwrap();
    let (event, mut receiver) = soon(waiting).await.unwrap();
    assert_eq!(event.unwrap().unwrap_err().kind(), ErrorKind::Timeout);

    sender.respond().await.unwrap();
    while receiver.next().await.unwrap().unwrap().finished_response().is_none() {}
    sender.add_text("response.create").await.unwrap();
    receiver.next().await.unwrap().unwrap();
    assert!(tokio::time::timeout(PATIENCE * 2, receiver.next()).await.is_err(), "nothing is owed");
}

#[tokio::test]
async fn a_close_in_place_of_a_realtime_response_is_truncated() {
    let (server, client) = accepting();
    server.reply(nothing().then_close(1000, ""));
    let socket = client.realtime().connect("m").await.unwrap();
    socket.respond().await.unwrap();
    let last = soon(socket.collect::<Vec<_>>()).await.pop().unwrap();
    assert_eq!(last.unwrap_err().kind(), ErrorKind::Truncated);
}

#[tokio::test]
async fn an_idle_socket_is_pinged_and_ends_once_the_server_is_stuck() {
    let (_release, released) = tokio::sync::oneshot::channel::<()>();
    let (url, _) = Peer::serve(async |mut peer| {
        for _ in 0..3 {
            assert!(peer.next().await.is_ping());
        }
        peer.send(json!({ "type": "pinged" })).await;
        drop(released.await);
    });
    let mut socket = impatient(url).realtime().connect("m").await.unwrap();
    soon(socket.next()).await.unwrap().unwrap();
    let error = soon(socket.next()).await.unwrap().unwrap_err();
    assert!(error.kind() == ErrorKind::Timeout && error.message().contains("ping"), "{error}");
    assert!(socket.next().await.is_none() && !socket.is_open());
}

#[tokio::test]
async fn a_stuck_server_or_a_close_with_no_code_leads_to_a_reconnection() {
    for is_stuck in [true, false] {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let client = impatient(format!("http://{}/v1", listener.local_addr().unwrap()));
        let serving = async {
            let accept =
                async || tokio_tungstenite::accept_async(listener.accept().await.unwrap().0).await.unwrap();
            let mut first = accept().await;
            if !is_stuck {
                first.close(None).await.unwrap();
            }
            (first, accept().await)
        };
        let reading =
            async { client.realtime().connect("m").reconnect(quick_retries()).await?.next().await.unwrap() };
        let (_sockets, event) = soon(async { tokio::join!(serving, reading) }).await;
        assert_eq!(event.unwrap_err().kind(), ErrorKind::SessionLost);
    }
}
