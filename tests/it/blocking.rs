use std::time::Duration;

use openai_dialects::chat::ChatRequest;
use openai_dialects::testing::{FakeReply, FakeServer};
use openai_dialects::types::FileRequest;
use openai_dialects::{ErrorKind, FileInput, Tools, openai};
use serde_json::json;

use crate::support::*;

fn client(server: &FakeServer) -> openai::BlockingClient {
    aimed_at(server.url(), openai::BlockingClient::builder()).build().unwrap()
}

fn make_every_kind_of_call() {
    let (server, folder) = (server(), tempfile::tempdir().unwrap());
    let (client, path) = (client(&server), folder.path().join("a"));
    server.reply(FakeReply::error(503, "Later")).reply(FakeReply::chat("Hello"));
    assert_eq!(client.chat().create(&hi()).send().unwrap().text(), "Hello");

    server.reply(FakeReply::chat_stream(["a"; 300]));
    let chunks = client.chat().stream(&hi()).send().unwrap();
    assert_eq!(chunks.map(|chunk| chunk.unwrap().text().len()).sum::<usize>(), 300);

    for (id, has_more) in [("a", true), ("b", false)] {
        server.reply(FakeReply::json(json!({"data": [{"id": id}], "has_more": has_more})));
    }
    assert_eq!(client.files().list().items().map(|file| file.unwrap().id).collect::<String>(), "ab");

    server
        .reply(FakeReply::new(200, "content"))
        .reply(FakeReply::json(json!({"id": "f"})))
        .reply(FakeReply::hang());
    assert_eq!(client.files().content("f").send().unwrap().save(&path).unwrap(), 7);
    client.files().create(&FileRequest::new(FileInput::path(path), "batch")).send().unwrap();
    assert!(sent(&server).text().contains("\r\n\r\ncontent\r\n"));
    let error = client.models().list().timeout(Duration::from_millis(20)).send().unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Timeout);
}

#[test]
fn it_needs_no_runtime() {
    make_every_kind_of_call();
}

#[tokio::test]
async fn it_works_inside_a_runtime_too() {
    make_every_kind_of_call();
}

#[test]
fn a_tool_may_itself_make_a_blocking_call() {
    let server = server();
    server
        .reply(FakeReply::tool_call("ask", json!({"value": "Hi"})))
        .reply(FakeReply::chat("Inner"))
        .reply(FakeReply::chat("Outer"));
    let inner = client(&server);
    let tools = Tools::new().with_named("ask", move |_: String| {
        std::future::ready(inner.chat().create(&hi()).send().map(|reply| reply.text().into_owned()))
    });
    assert_eq!(client(&server).chat().run_tools(&hi(), &tools).send().unwrap().text(), "Outer");
    assert_eq!(sent(&server).json()["messages"][2]["content"], "Inner");
}

#[test]
fn a_hook_may_block_on_async_code_that_makes_a_blocking_call() {
    let (server, other) = (server(), server());
    server.reply(FakeReply::chat("Outer"));
    other.reply(FakeReply::chat("Inner"));
    let inner = client(&other);
    let builder = aimed_at(server.url(), openai::BlockingClient::builder()).on_request(move |_, _| {
        let reply = tokio::runtime::Handle::current().block_on(async { inner.chat().create(&hi()).send() });
        assert_eq!(reply.unwrap().text(), "Inner");
    });
    assert_eq!(builder.build().unwrap().chat().create(&hi()).send().unwrap().text(), "Outer");
    assert_eq!(other.requests().len(), 1);
}

#[test]
fn a_hook_may_make_a_blocking_call_of_its_own() {
    use openai_dialects::{FileInput, files::FileRequest};

    let (uploads, other) = (server(), server());
    uploads
        .reply(FakeReply::json(serde_json::json!({"id": "f"})))
        .respond_with(|_| FakeReply::embeddings([vec![1.0]]));
    other.respond_with(|_| FakeReply::chat("Hello"));
    let inner = aimed_at(other.url(), openai::BlockingClient::builder()).build().unwrap();
    let ask = move || drop(inner.chat().create(&hi()).send().unwrap());
    let ask_too = ask.clone();
    let client = aimed_at(uploads.url(), openai::BlockingClient::builder()).on_request(move |_, _| ask_too());
    let client = client.build().unwrap();
    let request = FileRequest::new(FileInput::bytes("a.txt", "words"), "batch");
    client.files().create(&request).on_progress(move |_| ask()).send().unwrap();
    assert_eq!(client.embeddings().bulk("m").run(["a"]).into_vec().unwrap().len(), 1);
    assert_eq!(other.requests().len(), 3);
}

#[test]
fn threads_in_and_out_of_runtimes_each_get_their_own_answers() {
    let server = server();
    server.respond_with(|request| FakeReply::chat(request.json()["model"].as_str().unwrap()));
    let client = client(&server);
    let ask = |thread: u64| {
        for call in 0..30 {
            let model = format!("{thread}-{call}");
            assert_eq!(client.chat().create(&ChatRequest::new(&model, "Hi")).send().unwrap().text(), model);
            // Some pauses are long enough for the background thread to take over.
            std::thread::sleep(Duration::from_millis(if call % 10 == 9 { 80 } else { thread % 3 }));
        }
    };
    std::thread::scope(|scope| {
        for thread in 0..6 {
            scope.spawn(move || match thread {
                0 | 1 => tokio::runtime::Builder::new_current_thread()
                    .build()
                    .unwrap()
                    .block_on(async { ask(thread) }),
                _ => ask(thread),
            });
        }
    });
}

#[test]
fn a_dropped_stream_is_closed_although_no_call_follows() {
    if is_child_with(&[]) {
        drop_a_stream_and_see_it_closed();
    }
}

fn drop_a_stream_and_see_it_closed() {
    let server = server();
    server.reply(FakeReply::events([chunk("a"), chunk("b")]).pace(FOREVER));
    drop(client(&server).chat().stream(&hi()).send().unwrap());
    let closed = until("the connection closed", || server.open_connections() == 0);
    tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap().block_on(closed);
}

#[test]
fn a_blocking_call_in_a_tools_own_task_is_refused_and_stops_nothing_else() {
    if !is_child_with(&[]) {
        return;
    }
    let (server, other) = (server(), server());
    server.reply(FakeReply::tool_call("ask", json!({"value": "Hi"}))).reply(FakeReply::chat("Outer"));
    let inner = client(&other);
    // Such a task runs inside the runtime that its call would wait for.
    let tools = Tools::new().with_named("ask", move |_: String| {
        let inner = inner.clone();
        let task = tokio::spawn(async move { drop(inner.models().list().send()) });
        async { task.await.unwrap_err().to_string() }
    });
    client(&server).chat().run_tools(&hi(), &tools).send().unwrap();
    assert!(sent(&server).text().contains("use `spawn_blocking`"));
    drop_a_stream_and_see_it_closed();
}

#[test]
fn a_connection_that_was_closed_between_calls_is_not_used() {
    use std::io::{Read, Write};

    if !is_child_with(&[]) {
        return;
    }
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let builder =
        aimed_at(format!("http://{}", listener.local_addr().unwrap()), openai::BlockingClient::builder());
    let client = builder.retry(openai_dialects::RetryPolicy::none()).build().unwrap();
    let (accepted, connections) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        for mut connection in listener.incoming().flatten() {
            assert!(connection.read(&mut [0; 4096]).unwrap() > 0);
            connection.write_all(b"HTTP/1.1 200 OK\r\ncontent-length: 11\r\n\r\n{\"data\":[]}").unwrap();
            accepted.send(connection).unwrap();
        }
    });
    for _ in 0..3 {
        client.models().list().send().unwrap();
        drop(connections.recv().unwrap());
        std::thread::sleep(Duration::from_millis(5));
    }
}
