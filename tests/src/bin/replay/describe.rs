//! What the SDK's accessors say of a reply, an event or an error.

use std::any::Any;

use openai_dialects::types::{
    ChatChunk, ChatCompletion, Completion, Embeddings, ModelList, Response, ResponseEvent,
};
use openai_dialects::{Error, ToolCall, Usage, Warning};
use serde_json::{Value, json};

pub const CHAT_HISTORY: &str = "messages";

pub fn reply(reply: &dyn Any) -> Value {
    if let Some(it) = reply.downcast_ref::<ChatCompletion>() {
        json!({
            "text": it.text(), "reasoning": it.reasoning_text(), "refusal": it.refusal(),
            "tool_calls": calls(&it.tool_calls()), "usage": usage(it.usage()), "finish": it.finish_reason(),
        })
    } else if let Some(it) = reply.downcast_ref::<Response>() {
        json!({
            "text": it.output_text(), "reasoning": it.reasoning_text(), "refusal": it.refusal(),
            "tool_calls": calls(&it.tool_calls()), "usage": usage(it.usage()), "finish": it.status,
        })
    } else if let Some(it) = reply.downcast_ref::<Completion>() {
        json!({ "text": it.text(), "usage": usage(it.usage()), "finish": it.finish_reason() })
    } else if let Some(it) = reply.downcast_ref::<Embeddings>() {
        let ends: Value = it.vectors().iter().map(|it| json!([it.len(), it.first(), it.last()])).collect();
        json!({ "vectors": ends, "usage": usage(it.usage()) })
    } else if let Some(it) = reply.downcast_ref::<ModelList>() {
        json!({ "models": it.data.iter().map(|model| &model.id).collect::<Vec<_>>() })
    } else {
        json!({})
    }
}

/// The reply as history, and the key of a request that it goes under.
pub fn next_turn(reply: &dyn Any) -> Option<(&'static str, Value)> {
    let chat = reply.downcast_ref::<ChatCompletion>().map(|it| (CHAT_HISTORY, json!([it.to_message()])));
    chat.or_else(|| reply.downcast_ref::<Response>().map(|it| ("input", json!(it.to_input()))))
}

pub fn add_event(event: &dyn Any, text: &mut String, reasoning: &mut String) {
    if let Some(it) = event.downcast_ref::<ChatChunk>() {
        text.push_str(&it.text());
        reasoning.extend(it.reasoning_text());
    } else if let Some(it) = event.downcast_ref::<ResponseEvent>() {
        text.push_str(it.text());
        reasoning.extend(it.reasoning_text());
    } else if let Some(it) = event.downcast_ref::<Completion>() {
        text.push_str(it.text());
    }
}

pub fn error(error: &Error) -> Value {
    json!({
        "kind": error.kind().as_str(), "code": error.code(), "message": error.message(), "hint": error.hint(),
        "retryable": error.is_retryable(), "retry_after": error.retry_after().map(|it| it.as_secs_f64()),
    })
}

pub fn warnings(warnings: &[Warning]) -> Value {
    warnings.iter().map(|it| format!("{:?} {}", it.kind, it.field)).collect()
}

fn calls(calls: &[ToolCall]) -> Value {
    calls.iter().map(|it| json!([it.id, it.name, it.arguments])).collect()
}

fn usage(usage: Usage) -> Value {
    json!({ "input": usage.input, "output": usage.output, "cached": usage.cached, "reasoning": usage.reasoning })
}
