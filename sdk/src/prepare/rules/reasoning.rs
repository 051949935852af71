//! Puts earlier reasoning where a backend looks for it.

use crate::prepare::json::{Json, Object};

/// The keys of a chat message in which servers give their reasoning.
const KEYS: [&str; 2] = ["reasoning_content", "reasoning"];

/// Moves a message's reasoning to `target`, unless that has some. A content part is copied, and left to other rules.
pub fn move_to(message: &mut Object, target: &str) {
    let has_text = |message: &Object, key: &str| message.text(key).is_some_and(|text| !text.is_empty());
    if has_text(message, target) {
        return;
    }
    let reasoning = match KEYS.into_iter().find(|key| has_text(message, key)) {
        Some(key) => message.remove(key),
        None => thoughts(message).map(|text| text.as_str().into()),
    };
    if let Some(reasoning) = reasoning {
        message.insert(target, reasoning);
    }
}

fn thoughts(message: &mut Object) -> Option<String> {
    let parts = message.get_mut("content")?.list()?.iter_mut().filter_map(Json::object);
    Some(parts.filter_map(thought).collect::<String>()).filter(|text| !text.is_empty())
}

/// The text of a `thinking` part, or of the summary in a `reasoning` part.
fn thought(part: &mut Object) -> Option<String> {
    let key = if part.text("type").is_some_and(|kind| kind == "reasoning") { "summary" } else { "thinking" };
    let held = part.get_mut(key)?;
    if let Some(text) = held.text() {
        return Some(text.into());
    }
    let blocks = held.list()?.iter_mut().filter_map(Json::object);
    Some(blocks.filter_map(|block| block.text("text").map(String::from)).collect())
}

/// The text of a list of parts, if they hold nothing else.
pub fn plain_text(parts: &mut [Json]) -> Option<String> {
    let mut text = String::new();
    for part in parts {
        let part = part.object()?;
        let is_bare = part.iter().all(|(key, value)| ["type", "text"].contains(&key) || value.is_empty());
        text += &part.text("text").filter(|_| is_bare)?;
    }
    Some(text)
}

/// Gives each step of a Responses input that has calls a reasoning item with text, if it has none.
pub fn put_before_calls(input: &mut Vec<Json>, filler: &'static str) {
    let mut has_reasoning = false;
    for mut item in std::mem::take(input) {
        if let Some(fields) = item.object() {
            match fields.text("type").as_deref() {
                Some("reasoning") => has_reasoning |= fields.get("content").is_some_and(|it| !it.is_empty()),
                Some("function_call") if !has_reasoning => {
                    input.push(Json::of_text(filler));
                    has_reasoning = true;
                }
                Some("function_call") => {}
                _ if fields.text("role").is_some_and(|role| role == "assistant") => {}
                // A result or a user's message ends the step.
                _ => has_reasoning = false,
            }
        }
        input.push(item);
    }
}
