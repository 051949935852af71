use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use futures_util::StreamExt;
use openai_dialects::ErrorKind;
use openai_dialects::testing::{FakeReply, Received};

use crate::support::*;

fn numbers(request: &Received) -> Vec<f32> {
    request.json()["input"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it.as_str().unwrap().parse().unwrap())
        .collect()
}

/// Embeds each text, a number, as itself.
fn echo(request: &Received) -> FakeReply {
    FakeReply::embeddings(numbers(request).into_iter().map(|number| vec![number]))
}

fn texts(count: usize) -> impl Iterator<Item = String> {
    (0..count).map(|number| number.to_string())
}

#[tokio::test]
async fn batches_come_in_input_order_and_are_bounded_by_count_and_size() {
    let (server, client) = openai();
    server.respond_with(|it| {
        echo(it).delay(Duration::from_millis(if numbers(it)[0] == 0.0 { 100 } else { 0 }))
    });
    let texts = texts(14).chain(["1234567".to_owned(), "1".to_owned()]);
    let batches =
        client.embeddings().bulk("m").batch_size(4).batch_bytes(5).run(texts).into_vec().await.unwrap();
    let ranges: Vec<_> = batches.iter().map(|it| it.range.clone()).collect();
    assert_eq!(ranges, [0..4, 4..8, 8..11, 11..13, 13..14, 14..15, 15..16]);
    let vectors = batches.into_iter().flat_map(|it| it.vectors).flatten();
    assert!(vectors.take(14).eq((0..14).map(|it| it as f32)));
    assert_eq!(sent(&server).json()["encoding_format"], "base64");
}

#[tokio::test]
async fn a_bad_batch_reports_its_range_and_the_rest_go_on() {
    let (server, client) = openai();
    server.respond_with(|request| match numbers(request)[0] as usize {
        0 => FakeReply::error(400, "No"),
        2 => FakeReply::embeddings([vec![1.0]]),
        4 => FakeReply::embeddings([vec![1.0, 2.0], vec![1.0, 2.0]]),
        _ => echo(request),
    });
    let batches = client.embeddings().bulk("m").dimensions(1).batch_size(2).run(texts(8));
    let seen: Vec<_> =
        batches.map(|it| it.map(|it| it.range).map_err(|it| (it.range, it.error.kind()))).collect().await;
    let wrong = ErrorKind::UnexpectedReply;
    assert_eq!(
        seen,
        [Err((0..2, ErrorKind::InvalidRequest)), Err((2..4, wrong)), Err((4..6, wrong)), Ok(6..8)]
    );
}

#[tokio::test]
async fn a_rate_limit_on_one_batch_pauses_the_others() {
    let (server, client) = openai();
    server.reply(FakeReply::error(429, "Slow down").header("retry-after-ms", "300")).respond_with(echo);
    // With no retry of its own, only the shared pause can make the next batch wait.
    let bulk =
        client.embeddings().bulk("m").batch_size(1).concurrency(1).retry(quick_retries().max_retries(0));
    let start = Instant::now();
    assert_eq!(bulk.run(texts(2)).map(|it| it.is_ok()).collect::<Vec<_>>().await, [false, true]);
    assert!(start.elapsed() >= Duration::from_millis(300));
}

#[tokio::test]
async fn an_endless_input_is_read_only_as_far_as_the_concurrency_needs() {
    let ((server, client), taken) = (openai(), AtomicUsize::new(0));
    server.respond_with(echo);
    let endless = std::iter::repeat_with(|| taken.fetch_add(1, Relaxed).to_string());
    let mut batches = client.embeddings().bulk("m").batch_size(10).concurrency(3).run(endless);
    assert_eq!(taken.load(Relaxed), 0);
    assert_eq!(batches.next().await.unwrap().unwrap().range, 0..10);
    assert!(taken.load(Relaxed) <= 31 && server.requests().len() <= 3);
}

#[tokio::test]
async fn a_slow_consumer_does_not_time_out_the_batches_behind() {
    let (server, client) = openai();
    server.respond_with(|it| {
        echo(it).delay(Duration::from_millis(if numbers(it)[0] == 0.0 { 0 } else { 200 }))
    });
    let timeout = Duration::from_secs(3);
    let mut batches =
        client.embeddings().bulk("m").batch_size(1).configure(|it| it.timeout(timeout)).run(texts(4));
    batches.next().await.unwrap().unwrap();
    tokio::time::sleep(timeout).await;
    assert_eq!(batches.into_vec().await.unwrap().len(), 3);
}

#[tokio::test]
async fn a_text_that_is_too_long_fails_alone() {
    let (server, client) = openai();
    server.respond_with(|it| match numbers(it).contains(&5.0) {
        true => {
            FakeReply::json(serde_json::json!({"error": {"code": "context_length_exceeded"}})).status(400)
        }
        false => echo(it),
    });
    let batches = client.embeddings().bulk("m").run(texts(8));
    let seen: Vec<_> = batches.map(|it| it.map(|it| it.range).map_err(|it| it.range)).collect().await;
    assert_eq!(seen, [Ok(0..4), Ok(4..5), Err(5..6), Ok(6..8)]);
}

#[tokio::test]
async fn a_wrong_key_fails_the_remaining_texts_at_once_and_unsent() {
    let (server, client) = openai();
    server.respond_with(|_| FakeReply::error(401, "No"));
    let batches = client.embeddings().bulk("m").batch_size(1).concurrency(2).run(texts(200));
    let failed: Vec<_> = batches.map(|it| it.unwrap_err().range).collect().await;
    assert_eq!((failed, server.requests().len()), (vec![0..1, 1..2, 2..200], 2));
}

#[tokio::test]
async fn texts_from_a_stream_go_without_waiting_for_a_full_batch() {
    let (server, client) = openai();
    server.respond_with(echo);
    let trickle = futures_util::stream::iter(texts(3)).chain(futures_util::stream::pending());
    assert_eq!(client.embeddings().bulk("m").run_stream(trickle).next().await.unwrap().unwrap().range, 0..3);
}

#[tokio::test]
async fn each_input_has_its_vector_or_the_call_fails() {
    use openai_dialects::embeddings::EmbeddingRequest;
    use serde_json::{Value, json};

    let three = json!(["a", "b", "c"]);
    // The input, the indexes of the reply's entries, and the order in which they are then given.
    let cases = [
        (three.clone(), json!([2, 0, 1]), Some(vec![1.0, 2.0, 0.0])),
        (three.clone(), json!([null, null, null]), Some(vec![0.0, 1.0, 2.0])),
        (three.clone(), json!([0, 2]), None),
        (three.clone(), json!([0, 1]), None),
        (three.clone(), json!([0, 2, 2]), None),
        (three.clone(), json!([0, 1, 3]), None),
        (three.clone(), json!([-1, 0, 1]), None),
        (three, json!([0, 1, 2, 3]), None),
        (json!("a"), json!([0]), Some(vec![0.0])),
        (json!("a"), json!([0, 1]), None),
        (json!([5, 6, 7]), json!([0]), Some(vec![0.0])),
        (json!([5, 6]), json!([0, 1]), None),
        (json!([[5, 6], [7]]), json!([1, 0]), Some(vec![1.0, 0.0])),
        (json!([[5, 6], [7]]), json!([0]), None),
        (json!([{"text": "a"}, {"image": "b"}]), json!([0]), None),
    ];
    let (server, client) = openai();
    for (input, indexes, wanted) in cases {
        let entry = |(place, index)| json!({"index": index, "embedding": [place]});
        let data: Value = indexes.as_array().unwrap().iter().enumerate().map(entry).collect();
        server.reply(FakeReply::json(json!({"data": data})));
        let request = EmbeddingRequest::new("m", "replaced");
        let reply = client.embeddings().create(&request).field("input", &input).await;
        let seen = reply.map(|it| it.vectors().concat()).map_err(|it| it.kind());
        assert_eq!(seen, wanted.ok_or(ErrorKind::UnexpectedReply), "{input} {indexes}");
    }

    let twice = json!({"data": [{"index": 0, "embedding": [1]}, {"index": 0, "embedding": [2]}]});
    for reply in [FakeReply::json(twice), FakeReply::embeddings([vec![1.0], vec![]])] {
        server.reply(reply);
        let failed = client.embeddings().bulk("m").run(texts(2)).next().await.unwrap().unwrap_err();
        assert_eq!(failed.error.message(), "no vector came for input 1");
    }
}

#[tokio::test]
async fn a_batchs_result_that_skips_an_input_is_an_error() {
    let data = [0, 2].map(|index| serde_json::json!({"index": index, "embedding": [1]}));
    let line = serde_json::json!({"custom_id": "a", "response": {"body": {"data": data}}});
    let (server, client) = openai();
    server.reply(FakeReply::new(200, line.to_string()));
    let mut results = client.batches().results::<openai_dialects::embeddings::EmbeddingRequest>("f");
    let error = results.next().await.unwrap().unwrap().result.unwrap_err();
    assert_eq!(error.message(), "no vector came for input 1");
}

#[tokio::test]
async fn content_parts_may_share_one_vector() {
    let (server, client) = openai();
    server.reply(FakeReply::embeddings([vec![1.0]]));
    let parts =
        serde_json::json!([{"type": "text", "text": "A cat"}, {"type": "image_url", "image_url": "a.png"}]);
    let request = openai_dialects::embeddings::EmbeddingRequest::new("m", "");
    assert_eq!(client.embeddings().create(&request).field("input", parts).await.unwrap().vectors().len(), 1);
}
