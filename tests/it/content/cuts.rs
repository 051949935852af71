//! An answer that was cut never reads as whole, although the server calls it so.

use openai_dialects::testing::FakeReply;
use openai_dialects::types::{ChatCompletion, FinishReason, ResponseEvent, ResponseStatus};
use openai_dialects::{ErrorKind, Tools};
use serde_json::{Value, json};

use super::response;
use crate::support::*;

fn completed(item: Value) -> Value {
    let usage = json!({"input_tokens": 9, "output_tokens": 4, "total_tokens": 13});
    json!({"id": "r", "object": "response", "status": "completed", "output": [item], "usage": usage})
}

#[tokio::test]
async fn a_response_that_has_used_its_whole_cap_is_incomplete_where_the_server_hides_that() {
    let text = json!([{"type": "output_text", "text": "Once upon a time", "annotations": []}]);
    let said = completed(
        json!({"type": "message", "id": "m", "role": "assistant", "status": "completed", "content": text}),
    );
    let cases = [
        ("ollama", json!(4), true),
        ("open-webui", json!(4), true),
        ("llama-cpp", json!(4), true),
        ("llama-cpp", json!(3), true),
        ("ollama", json!(5), false),
        ("ollama", json!(-1), false),
        ("ollama", Value::Null, false),
        ("openai", json!(4), false),
    ];
    for (name, cap, is_cut) in cases {
        let (server, client) = backend(name);
        let as_stream = FakeReply::events([json!({"type": "response.completed", "response": said})]);
        let request = response(json!({"max_output_tokens": cap}));
        let mut replies = Vec::new();
        for reply in [FakeReply::json(said.clone()), as_stream] {
            server.reply(reply.clone()).reply(reply);
            replies.push(client.responses().create(&request).await.unwrap());
            let (mut stream, mut last) = (client.responses().stream(&request).await.unwrap(), None);
            while let Some(event) = stream.next().await {
                last = Some(event.unwrap());
            }
            assert_eq!(matches!(last, Some(ResponseEvent::Incomplete(_))), is_cut, "{name} {cap}");
            replies.push(stream.finish().await.unwrap());
        }
        for reply in replies {
            let (status, reason) = match is_cut {
                true => (ResponseStatus::Incomplete, FinishReason::Length),
                false => (ResponseStatus::Completed, FinishReason::Stop),
            };
            assert_eq!(
                (&reply.status, reply.finish_reason()),
                (&Some(status), Some(&reason)),
                "{name} {cap}"
            );
            assert_eq!(json!(*reply)["incomplete_details"]["reason"] == "max_output_tokens", is_cut);
            assert_eq!(reply.output_text(), "Once upon a time");
        }
    }
}

#[derive(serde::Deserialize, schemars::JsonSchema)]
struct Remove {}

#[tokio::test]
async fn a_call_in_such_a_response_does_not_run() {
    let (server, client) = backend("llama-cpp");
    let call = json!({"type": "function_call", "call_id": "c", "name": "remove", "arguments": "", "status": "completed"});
    server.reply(FakeReply::json(completed(call)));
    let tools = Tools::new().with(|_: Remove| async { "Removed." });
    let failed =
        client.responses().run_tools(&response(json!({"max_output_tokens": 4})), &tools).await.unwrap_err();
    assert_eq!((failed.error.kind(), server.requests().len()), (ErrorKind::CutOff, 1));
}

#[tokio::test]
async fn a_dead_runner_behind_open_webui_truncates_the_stream() {
    let end = |model, usage: Value| json!({"model": model, "choices": [{"index": 0, "delta": {}, "finish_reason": "stop"}], "usage": usage});
    let mut dead = end("ollama", Value::Null);
    dead.as_object_mut().unwrap().remove("usage");
    let cases = [
        ("open-webui", dead.clone(), true),
        ("open-webui", end("ollama", json!({"prompt_tokens": 1, "completion_tokens": 2})), false),
        ("open-webui", end("smol", Value::Null), false),
        ("compatible", dead, false),
    ];
    for (name, last, is_cut) in cases {
        let (server, client) = backend(name);
        server.reply(FakeReply::events([chunk("Half an \"ollama\" \"stop\""), last.clone()]).done());
        let outcome = client.chat().stream(&hi()).await.unwrap().finish().await;
        assert_eq!(outcome.is_err(), is_cut, "{name} {last}");
        if let Err(error) = outcome {
            assert_eq!(error.kind(), ErrorKind::Truncated);
            assert!(error.partial::<ChatCompletion>().unwrap().text().starts_with("Half an"));
        }
    }
}
