//! Puts a history's messages into an order and a form that the backend takes.

use serde_json::json;

use crate::prepare::json::{Json, Object};

/// Chat templates join two messages of one role, and keep only the calls of the first. This stands between them.
const EMPTY_TURN: &str = r#"{"role":"user","content":""}"#;

/// Moves the text of each message that has tool calls into a message before it.
pub fn part_text_from_calls(messages: &mut Vec<Json>) {
    for mut message in std::mem::take(messages) {
        if let Some(content) = take_text_beside_calls(&mut message) {
            messages.extend([message_of("assistant", content), Json::of_text(EMPTY_TURN)]);
        }
        messages.push(message);
    }
}

fn take_text_beside_calls(message: &mut Json) -> Option<Json> {
    let fields = message.has("tool_calls").then_some(message)?.object()?;
    fields.get("tool_calls").filter(|it| !it.is_empty())?;
    let is_blank =
        |content: &Json| content.is_empty() || content.text().is_some_and(|it| it.trim().is_empty());
    let content = fields.get_mut("content").filter(|it| !is_blank(it))?;
    Some(std::mem::replace(content, "".into()))
}

pub fn move_into_content(message: &mut Object, key: &str) {
    let Some(moved) = message.remove(key).filter(|it| !it.is_empty()) else { return };
    let Some(content) = message.get_mut("content").filter(|it| !it.is_empty()) else {
        return message.insert("content", moved);
    };
    let text = moved.text().unwrap_or_default();
    match content.list() {
        Some(parts) => parts.push(Json::from(&json!({ "type": "text", "text": text }))),
        None => *content = format!("{}\n\n{text}", content.text().unwrap_or_default()).as_str().into(),
    }
}

pub fn move_into_system_message(request: &mut Object, key: &str) {
    let Some(moved) = request.remove(key).filter(|it| !it.is_empty()) else { return };
    let mut items = vec![message_of("system", moved)];
    if let Some(mut input) = request.remove("input").filter(|it| !it.is_null()) {
        match input.list() {
            Some(given) => items.append(given),
            None => items.push(message_of("user", input)),
        }
    }
    request.insert("input", Json::List(items));
}

fn message_of(role: &str, content: Json) -> Json {
    let mut message = Object::default();
    message.insert("role", role.into());
    message.insert("content", content);
    Json::Object(message)
}
