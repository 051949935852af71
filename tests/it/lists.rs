use openai_dialects::ErrorKind;
use openai_dialects::testing::FakeReply;
use serde_json::{Value, json};

use crate::support::*;

fn page(ids: &[&str], mut rest: Value) -> FakeReply {
    let item = |id| json!({"id": id, "name": "n", "permissions": [], "resource_type": "r", "predefined_role": false, "start_time": 1, "end_time": 2, "results": []});
    rest["data"] = ids.iter().map(item).collect();
    FakeReply::json(rest)
}

fn queries(paths: Vec<String>) -> Vec<String> {
    paths.iter().map(|path| path.split_once('?').unwrap_or_default().1.to_owned()).collect()
}

#[tokio::test]
async fn pages_are_fetched_as_needed_by_last_id_or_else_by_the_last_item() {
    let (server, client) = openai();
    server.reply(page(&["a", "b"], json!({"has_more": true}))).reply(page(&["c"], json!({"last_id": "z"})));
    server.reply(page(&[], json!({})));
    let mut files = client.files().list().limit(2).items();
    assert_eq!((files.next().await.unwrap().unwrap().id, server.requests().len()), ("a".to_owned(), 1));
    assert_eq!(files.into_vec().await.unwrap().iter().map(|it| &it.id).collect::<Vec<_>>(), ["b", "c"]);
    assert_eq!(queries(paths(&server)), ["limit=2", "limit=2&after=b", "limit=2&after=z"]);
}

#[tokio::test]
async fn models_are_paged_only_while_the_server_says_that_there_are_more() {
    let (server, client) = openai();
    server.reply(page(&["a"], json!({"has_more": true}))).reply(page(&["b"], json!({"last_id": "b"})));
    assert_eq!(client.models().list().items().into_vec().await.unwrap().len(), 2);
    assert_eq!(queries(paths(&server)), ["", "after=a"]);
}

#[tokio::test]
async fn next_and_next_page_are_cursors_too_and_some_lists_have_none() {
    let (server, client) = openai();
    for cursor in ["next", "next_page"] {
        server.reply(page(&["a"], json!({"has_more": true, cursor: "2"})));
        server.reply(page(&["b"], json!({"has_more": false, cursor: null})));
    }
    server.reply(FakeReply::models(["a", "b"]));
    assert_eq!(client.admin().roles().list().items().into_vec().await.unwrap().len(), 2);
    assert_eq!(client.admin().usage().completions(1).items().into_vec().await.unwrap().len(), 2);
    assert_eq!(client.models().list().items().into_vec().await.unwrap().len(), 2);
    assert_eq!(queries(paths(&server)), ["", "after=2", "start_time=1", "start_time=1&page=2", ""]);
}

#[tokio::test]
async fn a_cursor_that_does_not_advance_is_an_error() {
    for (cycle, items) in [(["a", "a"], 1), (["a", "b"], 2)] {
        let (server, client) = openai();
        server.respond_with(move |it| {
            page(&[cycle[usize::from(it.path.ends_with("=a"))]], json!({"has_more": true}))
        });
        let mut files = client.files().list().items();
        for _ in 0..items {
            files.next().await.unwrap().unwrap();
        }
        let error = files.next().await.unwrap().unwrap_err();
        assert!(error.kind() == ErrorKind::UnexpectedReply && error.message().contains("does not advance"));
        assert!(files.next().await.is_none());
    }
}

#[tokio::test]
async fn an_empty_list_has_no_first_or_last_id() {
    let (server, client) = openai();
    server.respond_with(|_| {
        page(&[], json!({"object": "list", "first_id": null, "last_id": null, "has_more": false}))
    });
    assert_eq!(client.vector_stores().list().items().into_vec().await.unwrap(), []);
    assert_eq!(client.chat().list().items().into_vec().await.unwrap(), []);
    assert_eq!(client.containers().list().items().into_vec().await.unwrap(), []);
}

#[tokio::test]
async fn a_list_that_has_no_pages_is_read_once() {
    let whole = || page(&["a", "b"], json!({"total": 2}));
    let bare = FakeReply::json(json!([{"id": "a"}, {"id": "b"}]));
    for (first, second) in
        [(whole(), whole()), (bare.clone(), bare), (whole(), FakeReply::error(400, "No `after`"))]
    {
        let (server, client) = openai();
        server.reply(first).reply(second);
        assert_eq!(client.files().list().items().into_vec().await.unwrap().len(), 2);
    }
}

#[tokio::test]
async fn empty_pages_are_not_followed_without_end() {
    let (server, client) = openai();
    server.respond_with(|_| {
        page(&[], json!({"has_more": true, "last_id": format!("{:x}", fastrand::u128(..))}))
    });
    let error = client.files().list().items().into_vec().await.unwrap_err();
    assert!(error.message().contains("100 empty pages") && server.requests().len() == 100, "{error}");
}
