use std::time::Duration;

use openai_dialects::testing::FakeReply;

use crate::support::*;

#[tokio::test]
async fn dropping_a_call_closes_its_connection() {
    for (reply, bytes) in [(FakeReply::hang(), 0), (FakeReply::chat("Hello").stall_after(10), 10)] {
        let (server, client) = openai();
        server.reply(reply);
        let task = tokio::spawn(client.chat().create(&hi()).timeout(Duration::MAX).send());
        until("the call began", || server.requests().len() == 1 && server.bytes_sent() >= bytes).await;
        assert_eq!(server.open_connections(), 1);
        task.abort();
        until("the connection closed", || server.open_connections() == 0).await;
    }
}

#[tokio::test]
async fn dropping_a_stream_or_download_closes_its_connection() {
    let (server, client) = openai();
    server.respond_with(|_| FakeReply::events([chunk("a")]).stall_after(9999));
    let mut stream = client.chat().stream(&hi()).await.unwrap();
    let mut download = client.files().content("f").await.unwrap();
    stream.next().await.unwrap().unwrap();
    download.next().await.unwrap().unwrap();
    assert_eq!(server.open_connections(), 2);
    drop((stream, download));
    until("both connections closed", || server.open_connections() == 0).await;
}

#[tokio::test]
async fn dropping_a_call_during_its_backoff_ends_its_retries() {
    let (server, client) = openai();
    server.respond_with(|_| FakeReply::error(503, "Later").header("retry-after-ms", "200"));
    let mut call = client.chat().create(&hi()).retry(quick_retries().max_retries(1000)).send();
    tokio::select! {
        biased;
        () = until("a request came", || server.bytes_sent() > 0) => {}
        _ = &mut call => panic!("the retries ran out"),
    }
    let _ = tokio::time::timeout(Duration::from_millis(20), call).await;
    let before = server.requests().len();
    tokio::time::sleep(Duration::from_millis(900)).await;
    // If the machine was slow enough, one more was on its way already.
    assert!(server.requests().len() <= before + 1);
}

#[tokio::test]
async fn a_stream_that_is_not_read_holds_the_server_back() {
    let (server, client) = openai();
    server.reply(FakeReply::events([chunk(&"a".repeat(60_000))]).repeat(usize::MAX));
    let mut stream = client.chat().stream(&hi()).await.unwrap();
    stream.next().await.unwrap().unwrap();
    let mut before = 0;
    while before != server.bytes_sent() {
        before = server.bytes_sent();
        assert!(before < 64 << 20, "{before} bytes were taken, more than the sockets hold");
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
    assert!(stream.next().await.unwrap().is_ok());
}
