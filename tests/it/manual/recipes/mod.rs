//! Runs code of the manual. Each file beside this one is a block of a page, letter for letter.

use openai_dialects::testing::FakeReply;
use serde_json::json;

use crate::support::*;

include!("batch.rs");
include!("cache.rs");

#[test]
fn the_code_here_is_the_manuals() {
    for (page, code) in [
        (include_str!("../../../../docs/files-lists-and-batches.md"), include_str!("batch.rs")),
        (include_str!("../../../../docs/transports.md"), include_str!("cache.rs")),
    ] {
        assert!(page.contains(&format!("```rust\n{code}```")), "the page no longer has:\n{code}");
    }
}

#[tokio::test]
async fn the_cache_repeats_answers_and_lets_all_else_through() {
    let server = server();
    let client = with_cache(builder(&server)).build().unwrap();
    server.reply(FakeReply::json(json!({ "error": { "message": "Overloaded" } })));
    server.reply(FakeReply::chat("One")).reply(FakeReply::chat("Two"));
    for (question, answer) in [("a", "One"), ("b", "Two"), ("a", "One")] {
        assert_eq!(client.chat().create(&ChatRequest::new("m", question)).await.unwrap().text(), answer);
    }

    server.respond_with(|_| FakeReply::json(json!({ "id": "f", "deleted": true })));
    for _ in 0..2 {
        client.files().retrieve("f").await.unwrap();
        client.files().delete("f").await.unwrap();
        client.batches().create(&BatchRequest::new("f", "/v1/embeddings", "24h")).await.unwrap();
    }
    let methods: Vec<String> = server.requests().into_iter().skip(3).map(|it| it.method).collect();
    assert_eq!(methods, ["GET", "DELETE", "POST"].repeat(2));
}

#[tokio::test]
async fn the_batch_recipe_fails_unless_its_batch_completed() {
    for (status, failure) in
        [("completed", None), ("failed", Some("No such model")), ("expired", Some("Expired"))]
    {
        let (server, client) = openai();
        let batch =
            json!({ "id": "b", "status": status, "errors": { "data": [{ "message": "No such model" }] } });
        server
            .reply(FakeReply::json(json!({ "id": "f" })))
            .respond_with(move |_| FakeReply::json(batch.clone()));
        match (answer_all(&client, "m", &["Hi"]).await, failure) {
            (Ok(()), None) => {}
            (Err(error), Some(words)) if error.to_string().contains(words) => {}
            (outcome, _) => panic!("{status} gave {outcome:?}"),
        }
    }
}
