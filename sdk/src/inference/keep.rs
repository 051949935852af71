//! What a fold keeps of a value that several chunks give.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::Value;

use crate::model::{Extra, JsonObject, Model};
use crate::types::CompletionUsage;

/// Keeps the first value that says something. Some servers blank the id and model in their last chunks.
pub fn keep_first(kept: &mut Option<String>, next: &Option<String>) {
    if kept.as_ref().is_none_or(String::is_empty) && next.is_some() {
        kept.clone_from(next);
    }
}

pub fn keep_last<T: Clone>(kept: &mut Option<T>, next: &Option<T>) {
    if next.is_some() {
        kept.clone_from(next);
    }
}

/// Keeps the last value of each unknown field.
pub fn keep_extra(kept: &mut Extra, next: &Extra) {
    for (name, value) in next.iter().filter(|(_, value)| !value.is_null()) {
        if kept.get(name) != Some(value) {
            kept.insert(name, value.clone());
        }
    }
}

/// Keeps the last of each count. Servers repeat running totals, so they are never added up.
pub fn keep_usage(kept: &mut Option<CompletionUsage>, next: Option<&CompletionUsage>) {
    let Some(next) = next.filter(|it| **it != CompletionUsage::blank()) else { return };
    let kept = kept.get_or_insert_with(CompletionUsage::blank);
    keep_last(&mut kept.prompt_tokens, &next.prompt_tokens);
    keep_last(&mut kept.completion_tokens, &next.completion_tokens);
    keep_last(&mut kept.total_tokens, &next.total_tokens);
    keep_last(&mut kept.prompt_tokens_details, &next.prompt_tokens_details);
    keep_last(&mut kept.completion_tokens_details, &next.completion_tokens_details);
    keep_extra(&mut kept.extra, &next.extra);
}

/// Gathers a delta's unknown fields, which a vendor may need back.
pub fn merge_extra(kept: &mut Extra, added: &Extra) {
    if let Some(added) = added.object() {
        merge_objects(kept.object_mut(), added, false);
    }
}

/// Lists grow and objects merge. Any other value replaces the one before, but for the texts that OpenAI streams.
fn merge_objects(kept: &mut JsonObject, added: &JsonObject, is_streamed: bool) {
    for (key, value) in added.iter().filter(|(_, value)| !value.is_null()) {
        match (kept.get_mut(key), value) {
            (Some(Value::Array(kept)), Value::Array(added)) => kept.extend_from_slice(added),
            (Some(Value::Object(kept)), Value::Object(added)) => {
                merge_objects(kept, added, key == "audio" || key == "custom")
            }
            (Some(Value::String(kept)), Value::String(added)) if is_streamed && key == "data" => {
                append_base64(kept, added)
            }
            (Some(Value::String(kept)), Value::String(added))
                if is_streamed && (key == "transcript" || key == "input") =>
            {
                kept.push_str(added)
            }
            (Some(_), Value::String(added)) if added.is_empty() => {}
            _ => drop(kept.insert(key.clone(), value.clone())),
        }
    }
}

/// Each piece is padded by itself, so the last group of what is kept is encoded again together with the new piece.
fn append_base64(kept: &mut String, added: &str) {
    let tail = kept.len().saturating_sub(4);
    let decoded = kept
        .get(tail..)
        .and_then(|it| Some([STANDARD.decode(it).ok()?, STANDARD.decode(added).ok()?].concat()));
    match decoded {
        Some(bytes) => kept.replace_range(tail.., &STANDARD.encode(bytes)),
        None => kept.push_str(added),
    }
}
