//! Writes the transcripts, the recording and the configs of a new release, with today's code.

use std::path::{Path, PathBuf};

use openai_dialects::chat::{ChatMessage, ChatRequest};
use openai_dialects::responses::{InputItem, ResponseRequest};
use openai_dialects::testing::{FakeReply, Recording};
use openai_dialects::{ToolResult, ToolStep, Transcript};
use serde_json::{Value, json};

use super::{
    Configs, IMAGE, check_recording, check_transcripts, each_releases_configs, read_configs, recorded_calls,
    tools,
};
use crate::support::*;

/// `tests/promise/run save` keeps the files, by naming a folder in `SAVE_TO`.
#[tokio::test]
async fn what_a_release_would_store_today_opens() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = std::env::var_os("SAVE_TO").map_or(scratch.path().to_owned(), PathBuf::from);

    save_transcripts(&folder.join("transcripts")).await;
    check_transcripts(&folder.join("transcripts")).await;
    save_recording(&folder.join("recording.json")).await;
    check_recording(&folder.join("recording.json")).await;

    let configs: Configs = each_releases_configs().flatten().collect();
    write(&folder.join("configs.json"), &configs);
    std::fs::write(folder.join("configs.toml"), toml::to_string(&configs).unwrap()).unwrap();
    assert_eq!(read_configs(&folder.join("configs.toml")), configs);
}

fn write(path: &Path, value: &impl serde::Serialize) {
    std::fs::write(path, serde_json::to_string_pretty(value).unwrap() + "\n").unwrap();
}

/// Takes a loop into a round of six calls, leaves each in another state, and saves it with one more message.
macro_rules! save_in_mid_round {
    ($path:expr, $resource:expr, $request:expr, $message:expr) => {{
        let mut transcript = Transcript::new($request);
        let mut steps = $resource.step_tools(&mut transcript, &tools()).streamed(false);
        let mut calls = Vec::new();
        while calls.len() < 6 {
            if let ToolStep::Call(call) = steps.next().await.unwrap().unwrap() {
                calls.push(call);
            }
        }
        steps.answer(&calls[0], ToolResult::new("receipt").image_url(IMAGE));
        steps.deny(&calls[1], "too much");
        steps.edit(&calls[2], json!({"sum": 20}));
        while !matches!(steps.next().await.unwrap().unwrap(), ToolStep::Result(call, _) if call.id == "c2") {}
        steps.approve(&calls[3]);
        steps.approve(&calls[4]);
        steps.request_mut().push($message);
        write(&$path, steps.transcript());
    }};
}

async fn save_transcripts(folder: &Path) {
    std::fs::create_dir_all(folder).unwrap();
    let (server, client) = openai();
    let function = |n| json!({"name": "pay", "arguments": json!({"sum": n}).to_string()});

    let call = |n| json!({"type": "function", "id": format!("c{n}"), "function": function(n)});
    let calls = Value::from_iter((0..6).map(call));
    server.reply(chat_reply(
        json!({"role": "assistant", "content": "Paying.", "tool_calls": calls}),
        "tool_calls",
    ));
    let request = ChatRequest::new("m", "Pay the bills").temperature(0.5);
    save_in_mid_round!(folder.join("chat.json"), client.chat(), request, ChatMessage::user("And hurry"));

    let mut output =
        vec![json!({"type": "reasoning", "id": "rs_1", "encrypted_content": "gAAA", "summary": []})];
    output.extend((0..6).map(|n| {
        json!({"type": "function_call", "id": format!("fc_{n}"), "call_id": format!("c{n}"), "name": "pay",
            "arguments": function(n)["arguments"], "status": "completed"})
    }));
    output.push(json!({"type": "mcp_approval_request", "id": "mcpr_1", "server_label": "bank", "name": "balance", "arguments": "{}"}));
    let request = || ResponseRequest::with_input("m", "Pay the bills");
    for (name, request) in
        [("responses.json", request()), ("chained.json", request().previous_response_id("resp_0"))]
    {
        server.reply(FakeReply::json(json!({"id": "resp_1", "status": "completed", "output": output,
            "previous_response_id": request.previous_response_id})));
        save_in_mid_round!(folder.join(name), client.responses(), request, InputItem::user("And hurry"));
    }
}

async fn save_recording(path: &Path) {
    let secret = "the-recorded-secret";
    let first_event = format!("data: {}\n\n", chunk("Hel"));
    let file = |id| FakeReply::json(json!({"id": id}));
    let replies = [
        FakeReply::error(503, "Later"),
        FakeReply::chat("Hello").header("x-ratelimit-remaining-tokens", "7"),
        FakeReply::chat_stream(["One", " two"]),
        FakeReply::events([chunk("Hel"), chunk("lo")]).cut_after(first_event.len()),
        FakeReply::hang_up(),
        file("binary"),
        file("short"),
        file("long"),
        FakeReply::new(200, vec![0, 255, 1]),
        FakeReply::error(401, format!("No {secret}")),
    ];
    let server = server();
    for reply in replies {
        server.reply(reply);
    }
    let recording = Recording::record(path);
    recorded_calls(&builder(&server).recording(&recording).build().unwrap(), secret).await;
    recording.finish().unwrap();
}
