//! What a fold keeps of a value that several chunks give.

use serde_json::Value;

pub use crate::inference::first_said::keep_first;
use crate::model::{Extra, JsonObject, Model, unnamed};
use crate::types::CompletionUsage;

pub fn keep_last<T: Clone>(kept: &mut Option<T>, next: &Option<T>) {
    if next.is_some() {
        kept.clone_from(next);
    }
}

/// Keeps the unknown fields that stand beside the answer, but for those to `skip`. Most are restated in each chunk.
pub fn keep_extra(kept: &mut Extra, next: &Extra, skip: &[&str]) {
    for (name, value) in next.iter().filter(|(name, _)| !skip.contains(name)) {
        if !value.is_null() {
            update(kept.object_mut(), name, value);
        }
    }
}

/// Objects merge, and a list grows by what is new. Any other value replaces the one before, unless it is empty.
fn update(fields: &mut JsonObject, name: &str, next: &Value) {
    match (fields.get_mut(name), next) {
        (None, _) => drop(fields.insert(name.to_owned(), next.clone())),
        (Some(Value::Object(kept)), Value::Object(next)) => {
            next.iter().for_each(|(name, value)| update(kept, name, value));
        }
        (Some(Value::Array(kept)), Value::Array(next)) => {
            // Numbers are tokens, of which the same may come twice.
            let are_tokens = next.first().is_some_and(Value::is_number);
            if are_tokens || !kept.ends_with(next) {
                let known = if !are_tokens && next.starts_with(kept) { kept.len() } else { 0 };
                kept.extend_from_slice(&next[known..]);
            }
        }
        (Some(kept), _) if next.is_null() || next == "" || kept == next => {}
        (Some(kept), _) => kept.clone_from(next),
    }
}

/// Joins the unknown fields of two pieces of `logprobs`, whose lists have an entry for each token.
pub fn append_extra(kept: &mut Extra, next: &Extra) {
    for (name, value) in next.iter().filter(|(_, value)| !value.is_null()) {
        match (kept.object_mut().get_mut(name), value) {
            (Some(Value::Array(kept)), Value::Array(added)) => kept.extend_from_slice(added),
            _ => update(kept.object_mut(), name, value),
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
    keep_details(&mut kept.prompt_tokens_details, &next.prompt_tokens_details);
    keep_details(&mut kept.completion_tokens_details, &next.completion_tokens_details);
    let named = [
        "prompt_tokens",
        "completion_tokens",
        "total_tokens",
        "prompt_tokens_details",
        "completion_tokens_details",
    ];
    keep_extra(&mut kept.extra, &unnamed(next, &named), &[]);
}

fn keep_details<T: Model + Clone + PartialEq>(kept: &mut Option<T>, next: &Option<T>) {
    if kept.is_none() || next.as_ref().is_some_and(|it| *it != T::blank()) {
        kept.clone_from(next);
    }
}
