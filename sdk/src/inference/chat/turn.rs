//! Some servers give a turn's text and each of its calls a choice of their own, although one was asked for.

use std::collections::HashSet;

use super::pieces::{add_content, append};
use crate::inference::choices::early_end;
use crate::model::{Extra, Model, Node};
use crate::types::{ChatChoice, ChatReplyMessage, ChatToolCall, FinishReason};

/// Makes one choice of them all, if one was asked for and any has a call.
pub fn unite(choices: &mut Vec<ChatChoice>, asked_for: usize) {
    if !is_spread(choices, asked_for) {
        return;
    }
    let first = choices.iter().position(|it| it.index == Some(0)).unwrap_or(0);
    let mut turn = choices.remove(first);
    let message = turn.message.get_or_insert_with(Model::blank);
    // After a choice with calls, an equal call is another answer's and has its own id. After one without, it is one more.
    let ids_differ_in_repeats = !message.tool_calls.is_empty();
    let identity = |call: &ChatToolCall| identity(call, ids_differ_in_repeats);
    let mut known: HashSet<_> = message.tool_calls.iter().filter_map(identity).collect();
    for other in choices.drain(..) {
        if let Some(mut more) = other.message {
            more.tool_calls.retain(|call| identity(call).is_none_or(|it| !known.contains(&it)));
            known.extend(more.tool_calls.iter().filter_map(identity));
            add_message(message, more);
        }
        if rank(other.finish_reason.as_ref()) > rank(turn.finish_reason.as_ref()) {
            turn.finish_reason = other.finish_reason;
        }
        add_unknown(&mut turn.extra, &other.extra);
    }
    choices.push(turn);
}

pub fn is_spread(choices: &[ChatChoice], asked_for: usize) -> bool {
    let has_calls = |choice: &ChatChoice| choice.message.as_ref().is_some_and(|it| !it.tool_calls.is_empty());
    asked_for == 1 && choices.len() > 1 && choices.iter().any(has_calls)
}

/// What makes a call in one choice a repeat of that in another.
fn identity(call: &ChatToolCall, ignores_id: bool) -> Option<[String; 3]> {
    let function = call.view().get("function");
    let id = call.view().get("id").text().filter(|_| !ignores_id).unwrap_or_default();
    Some([id, function.get("name").text()?, function.get("arguments").text()?].map(str::to_owned))
}

fn add_message(message: &mut ChatReplyMessage, more: ChatReplyMessage) {
    let is_new = more.content != message.content;
    add_content(&mut message.content, more.content.as_ref().filter(|_| is_new));
    append(&mut message.refusal, &more.refusal);
    append(&mut message.reasoning_content, &more.reasoning_content);
    append(&mut message.reasoning, &more.reasoning);
    message.tool_calls.extend(more.tool_calls);
    message.annotations.extend(more.annotations);
    message.audio = message.audio.take().or(more.audio);
    message.function_call = message.function_call.take().or(more.function_call);
    add_unknown(&mut message.extra, &more.extra);
}

fn add_unknown(kept: &mut Extra, more: &Extra) {
    for (name, value) in more.iter() {
        if kept.get(name).is_none_or(|it| it.is_null()) {
            kept.insert(name, value.clone());
        }
    }
}

/// A turn is cut if any part of it is.
fn rank(reason: Option<&FinishReason>) -> u8 {
    match reason.filter(|it| !it.as_str().is_empty()) {
        Some(reason) if early_end(reason).is_some() => 3,
        Some(FinishReason::ToolCalls) => 2,
        Some(_) => 1,
        None => 0,
    }
}
