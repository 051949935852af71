use openai_dialects::responses::ResponseRequest;
use openai_dialects::testing::FakeReply;
use openai_dialects::{ErrorKind, Tools};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use crate::support::*;

/// Divides two numbers.
#[derive(Deserialize, JsonSchema)]
struct Divide {
    a: i64,
    b: i64,
}

fn tools() -> Tools {
    Tools::new().with(|it: Divide| async move { it.a.checked_div(it.b).ok_or("division by zero") })
}

fn division() -> FakeReply {
    FakeReply::tool_call("divide", json!({"a": 6, "b": 3}))
}

#[tokio::test]
async fn every_call_gets_a_result_even_a_bad_one() {
    let (server, client) = openai();
    let cases = [
        ("divide", r#"{"a":6,"b":3}"#, "2"),
        ("divide", r#"{"a":6,"b":0}"#, "Error: division by zero"),
        ("divide", r#"{"a":6}"#, "missing field `b`"),
        ("divide", r#"{"a":"#, "do not fit"),
        ("multiply", "{}", "`multiply`. The tools are: divide"),
    ];
    let calls = cases
        .map(|(name, arguments, id)| json!({"id": id, "function": {"name": name, "arguments": arguments}}));
    server.reply(chat_reply(json!({"tool_calls": calls}), "tool_calls")).reply(FakeReply::chat("Two"));
    let run = client.chat().run_tools(&hi().tool_choice("required"), &tools()).await.unwrap();

    assert_eq!((&*run.text(), run.transcript.messages.len()), ("Two", 8));
    assert_eq!(run.usage.iter().map(|it| it.input).collect::<Vec<_>>(), [None, Some(10)]);
    let (first, second) = (server.requests()[0].json(), sent(&server).json());
    assert_eq!(first["tools"][0]["function"]["description"], "Divides two numbers.");
    assert_eq!(
        (&first["tools"], &first["tool_choice"], second.get("tool_choice")),
        (&second["tools"], &json!("required"), None)
    );
    for (index, (.., result)) in cases.iter().enumerate() {
        let message = &second["messages"][index + 2];
        assert!(
            message["tool_call_id"] == *result && message["content"].as_str().unwrap().contains(result),
            "{message}"
        );
    }
}

#[tokio::test]
async fn a_failed_loop_gives_its_transcript_and_usage() {
    let (server, client) = openai();
    server.reply(division()).reply(FakeReply::error(402, "Pay")).respond_with(|_| division());
    for (kind, rounds) in [(ErrorKind::Quota, 1), (ErrorKind::RoundLimit, 3)] {
        let failed = client.chat().run_tools(&hi(), &tools()).max_rounds(3).await.unwrap_err();
        assert_eq!((failed.error.kind(), failed.usage.len()), (kind, rounds));
        assert_eq!(failed.transcript.messages.len(), 1 + 2 * rounds);
    }
    assert_eq!(server.requests().len(), 5);
}

#[tokio::test]
async fn a_loop_can_stream() {
    let ((server, client), (sender, texts)) = (openai(), std::sync::mpsc::channel());
    server
        .reply(FakeReply::tool_call_stream("divide", json!({"a": 6, "b": 3})))
        .reply(FakeReply::chat_stream(["T", "wo"]));
    let run = client
        .chat()
        .run_tools(&hi(), &tools())
        .stream(move |chunk| sender.send(chunk.text().into_owned()).unwrap());
    assert_eq!(tokio::spawn(run.send()).await.unwrap().unwrap().text(), "Two");
    assert_eq!(texts.try_iter().collect::<String>(), "Two");
    assert_eq!(sent(&server).json()["messages"][2]["content"], "2");
}

#[tokio::test]
async fn a_responses_loop_sends_back_the_reasoning_the_call_and_its_result() {
    let (server, client) = openai();
    let reasoning = json!({"type": "reasoning", "id": "r", "summary": [], "encrypted_content": "x"});
    let call =
        json!({"type": "function_call", "call_id": "c", "name": "divide", "arguments": r#"{"a":6,"b":3}"#});
    server.reply(FakeReply::json(json!({"output": [reasoning, call]}))).reply(FakeReply::response("Two"));
    let run = client.responses().run_tools(&ResponseRequest::with_input("m", "Hi"), &tools()).await.unwrap();
    assert_eq!(run.text(), "Two");
    let input = sent(&server).json()["input"].take();
    let result = json!({"type": "function_call_output", "call_id": "c", "output": "2"});
    assert_eq!(input.as_array().unwrap()[1..], [reasoning, call, result]);
}

#[tokio::test]
async fn a_mistake_in_the_tools_fails_before_sending() {
    let (server, client) = openai();
    for tools in [tools().with(|_: Divide| async {}), tools().with_named("two words", |_: Divide| async {})] {
        assert_eq!(
            client.chat().run_tools(&hi(), &tools).await.unwrap_err().error.kind(),
            ErrorKind::InvalidRequest
        );
    }
    assert_eq!(server.requests().len(), 0);
}
