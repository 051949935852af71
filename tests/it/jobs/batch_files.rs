//! A batch's input and output files.

use std::io::{self, Write};

use openai_dialects::chat::ChatRequest;
use openai_dialects::files::FileRequest;
use openai_dialects::responses::ResponseRequest;
use openai_dialects::testing::FakeReply;
use openai_dialects::{ErrorKind, FileInput, ThinkTags};
use serde_json::{Value, json};

use crate::support::*;

/// Deeper than serde_json parses.
fn deep() -> Value {
    (0..100).fold(json!("core"), |inner, _| json!({ "a": [inner] }))
}

#[test]
fn a_deeply_nested_request_is_written_whole() {
    let mut request = hi();
    request.extra.insert("deep", deep());
    let mut writer = openai().1.batches().writer(Vec::new());
    writer.push("a", &request).unwrap();
    let line = String::from_utf8(writer.finish().unwrap()).unwrap();
    assert!(line.contains(r#""body":{"#) && line.contains(&deep().to_string()), "{line}");
}

#[tokio::test]
async fn a_form_with_a_deeply_nested_field_keeps_its_file() {
    let (server, client) = openai();
    server.reply(FakeReply::json(json!({ "id": "f" })));
    let mut request = FileRequest::new(FileInput::bytes("a.txt", "The content"), "batch");
    request.extra.insert("deep", deep());
    client.files().create(&request).await.unwrap();
    let body = String::from_utf8_lossy(&sent(&server).body).into_owned();
    assert!(body.contains("The content") && body.contains("core"), "{body}");
}

/// Takes ten bytes, fails once, and then takes everything.
struct Hiccup(usize);

impl Write for Hiccup {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0 += 1;
        match self.0 {
            1 => Ok(10),
            2 => Err(io::Error::other("the disk is full")),
            _ => Ok(bytes.len()),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn a_file_with_half_a_line_is_never_finished() {
    let mut writer = openai().1.batches().writer(Hiccup(0));
    let pushed = ["a", "a", "b"].map(|id| writer.push(id, &hi()).map(drop));
    for outcome in pushed.into_iter().chain([writer.finish().map(drop)]) {
        let error = outcome.unwrap_err();
        assert!(error.kind() == ErrorKind::Io && error.message().contains("disk is full"), "{error}");
    }
}

#[tokio::test]
async fn results_are_read_with_the_clients_think_tags() {
    const TEXT: &str = "<think>Hm</think>Yes";
    let server = server();
    let part = json!({ "type": "output_text", "text": TEXT });
    let body = json!({
        "choices": [{ "message": { "content": TEXT } }],
        "output": [{ "type": "message", "role": "assistant", "content": [part] }],
    });
    server.respond_with(move |_| FakeReply::json(json!({ "custom_id": "a", "response": { "body": body } })));
    for (tags, wanted) in [(ThinkTags::Keep, TEXT), (ThinkTags::Move, "Yes")] {
        let batches = builder(&server).think_tags(tags).build().unwrap().batches();
        let chat = batches.results::<ChatRequest>("f").next().await.unwrap().unwrap().result.unwrap();
        let response = batches.results::<ResponseRequest>("f").next().await.unwrap().unwrap().result.unwrap();
        assert_eq!([chat.text(), response.output_text()], [wanted; 2]);
    }
}
