//! A value is never read as one thing and sent as another.

use openai_dialects::testing::FakeReply;
use openai_dialects::types::{
    ChatMessage, ChatRequest, ChatToolCall, InputItem, McpToolCallError, OutputItem, ResponseRequest,
};
use serde_json::{from_str, from_value, json, to_value};

use super::response;
use crate::support::*;

#[tokio::test]
async fn an_item_that_fits_no_member_is_unrecognized_and_sent_as_it_came() {
    let items = [
        json!({"role": "tool", "tool_call_id": "c1", "content": "noon"}),
        json!({"role": "User", "content": "x"}),
        json!({"role": "function", "name": "f", "content": "x"}),
        json!({"call_id": "c", "output": "x"}),
        json!({"role": "tool", "content": "x", "id": "m"}),
        json!({"id": "doc1", "title": "T", "summary": "The user is vegan"}),
        json!({"parts": [{"text": "x"}]}),
    ];
    let (server, client) = openai();
    server.respond_with(|_| FakeReply::response("Hello."));
    for item in items {
        let read: InputItem = from_value(item.clone()).unwrap();
        assert!(matches!(read, InputItem::Unrecognized(_)), "{item} is {read:?}");
        let reply = client.responses().create(&response(json!({"input": [item]}))).await.unwrap();
        assert_eq!((&sent(&server).json()["input"], reply.warnings()), (&json!([item]), &[][..]));
    }
    let roleless: ChatMessage = from_value(json!({"content": "x"})).unwrap();
    assert!(matches!(roleless, ChatMessage::Unrecognized(_)), "{roleless:?}");
    let vague = json!({"id": "x", "content": "y"});
    assert_eq!(to_value(from_value::<InputItem>(vague.clone()).unwrap()).unwrap(), vague);
}

#[test]
fn a_missing_tag_is_supplied_where_the_keys_leave_no_doubt() {
    let call = json!({"call_id": "c", "name": "f", "arguments": "{}"});
    assert!(matches!(from_value(call).unwrap(), InputItem::FunctionCall(_)));
    assert!(matches!(from_value(json!({"function": {"name": "f"}})).unwrap(), ChatToolCall::Function(_)));
    let message = json!({"role": "user", "content": "x", "phase": "new"});
    assert!(!matches!(from_value(message).unwrap(), InputItem::Unrecognized(_)));
}

#[test]
fn a_tag_with_two_values_is_refused() {
    let messages = [
        r#"{"role":"user","content":"x","role":"system"}"#,
        r#"{"content":"x","role":"user","role":"system"}"#,
        r#"{"role":"user","content":[{"type":"text","text":"x","type":"image_url"}]}"#,
        r#"{"content":[{"type":"text","text":"x","type":"image_url"}],"role":"user"}"#,
        r#"{"name":"a","content":[{"text":"x","type":"text","type":"image_url"}],"role":"user"}"#,
        r#"{"role":"user","content":"x","r\u006fle":"system"}"#,
    ];
    for message in messages {
        let error =
            from_str::<ChatRequest>(&format!(r#"{{"model":"m","messages":[{message}]}}"#)).unwrap_err();
        assert!(error.to_string().contains("is given twice"), "{message}: {error}");
    }
    let input = r#"{"input":[{"role":"user","content":"x","role":"system"}]}"#;
    assert!(from_str::<ResponseRequest>(input).is_err());
    assert!(from_str::<InputItem>(r#"{"type":"function_call","call_id":"c","type":"reasoning"}"#).is_err());
    let repeated = from_str(r#"{"role":"user","content":"x","role":"user"}"#).unwrap();
    assert!(matches!(repeated, ChatMessage::User(_)));
}

#[test]
fn a_failed_mcp_call_keeps_a_reason_that_is_only_text() {
    let item = json!({"type": "mcp_call", "id": "m", "server_label": "s", "name": "f", "arguments": "{}", "error": "No route"});
    let read: OutputItem = from_value(item.clone()).unwrap();
    let OutputItem::McpCall(call) = &read else { panic!("{read:?}") };
    assert!(
        matches!(&call.error, Some(McpToolCallError::Unrecognized(reason)) if reason == "No route"),
        "{call:?}"
    );
    assert_eq!(to_value(&read).unwrap(), item);
}

#[tokio::test]
async fn so_does_a_failed_video() {
    for name in ["openrouter", "compatible"] {
        let (server, client) = backend(name);
        server.reply(FakeReply::json(
            json!({"id": "v", "status": "failed", "error": "The prompt was refused."}),
        ));
        let video = client.videos().retrieve("v").await.unwrap();
        assert_eq!(
            video.error.as_ref().and_then(|it| it.message.as_deref()),
            Some("The prompt was refused."),
            "{name}"
        );

        server.respond_with(|_| FakeReply::json(json!({"error": "No such video."})));
        assert_eq!(client.videos().retrieve("v").await.unwrap_err().message(), "No such video.");
    }
}
