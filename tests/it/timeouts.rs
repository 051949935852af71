use std::time::Duration;

use openai_dialects::ErrorKind;
use openai_dialects::chat::ChatCompletion;
use openai_dialects::testing::FakeReply;

use crate::support::*;

const SHORT: Duration = Duration::from_millis(50);

#[tokio::test]
async fn silence_is_a_timeout_that_names_its_setting() {
    for reply in [FakeReply::hang(), FakeReply::chat("Hello").stall_after(10)] {
        let server = server();
        server.respond_with(move |_| reply.clone());
        let client = builder(&server).read_timeout(SHORT).build().unwrap();
        let error = client.chat().create(&hi()).await.unwrap_err();
        assert_eq!((error.kind(), error.attempts()), (ErrorKind::Timeout, 3));
        assert!(error.message().contains("read timeout of 50ms"), "{error}");
    }
}

#[tokio::test]
async fn the_total_timeout_ends_a_reply_that_keeps_coming() {
    let (server, client) = openai();
    server.respond_with(|_| FakeReply::events([chunk("a")]).repeat(usize::MAX).pace(SHORT / 10));
    let plain = client.chat().create(&hi()).timeout(SHORT).await;
    let streamed = async { client.chat().stream(&hi()).timeout(SHORT).await?.finish().await }.await;
    for error in [plain.unwrap_err(), streamed.unwrap_err()] {
        assert_eq!((error.kind(), error.attempts()), (ErrorKind::Timeout, 1));
        assert!(error.message().contains("its timeout of 50ms"), "{error}");
    }
}

#[tokio::test]
async fn a_stalled_stream_keeps_what_came_before() {
    let (server, client) = openai();
    server.respond_with(|_| FakeReply::events([chunk("Hel"), chunk("lo")]).split_at([]).stall_after(9999));
    // On a loaded machine the first bytes can be late too, and the retries cover that.
    let call = client.chat().stream(&hi()).read_timeout(SHORT * 4).retry(quick_retries().max_retries(500));
    let error = call.await.unwrap().finish().await.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Timeout);
    assert_eq!(error.partial::<ChatCompletion>().unwrap().text(), "Hello");
    until("the connection closed", || server.open_connections() == 0).await;
}

#[tokio::test]
async fn timeouts_too_long_for_the_clock_mean_no_timeout() {
    let (server, client) = openai();
    server.reply(FakeReply::chat("Hello").delay(SHORT).split_at([5]).pace(SHORT));
    let call = client.chat().create(&hi()).timeout(Duration::MAX).read_timeout(Duration::MAX);
    assert_eq!(call.await.unwrap().text(), "Hello");
}

#[tokio::test]
async fn a_handshake_that_is_never_answered_meets_the_connect_timeout() {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("https://{}", listener.local_addr().unwrap());
    let client = aimed_at(url, openai_dialects::openai::Client::builder()).connect_timeout(SHORT);
    let error = client.build().unwrap().models().list().await.unwrap_err();
    assert!(error.kind() == ErrorKind::Timeout && error.message().contains("connecting"), "{error:?}");
}

#[tokio::test]
async fn a_key_callback_that_hangs_times_out_and_is_asked_again() {
    let server = server();
    let client = builder(&server).read_timeout(SHORT).api_key_with(std::future::pending).build().unwrap();
    let error = tokio::time::timeout(FOREVER / 10, client.chat().create(&hi())).await.unwrap().unwrap_err();
    assert_eq!((error.kind(), error.attempts(), server.requests().len()), (ErrorKind::Timeout, 3, 0));
    assert!(error.message().contains("key callback"), "{error}");
}
