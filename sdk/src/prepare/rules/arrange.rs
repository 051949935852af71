//! Puts a history's messages into an order and a form that the backend takes.

use crate::prepare::json::{Json, Object};

/// Chat templates join two messages of one role, and keep only the calls of the first. This stands between them.
const EMPTY_TURN: &str = r#"{"role":"user","content":""}"#;

/// Moves the text of each message that has tool calls into a message before it.
pub fn part_text_from_calls(messages: &mut Vec<Json>) {
    for mut message in std::mem::take(messages) {
        if let Some(content) = take_text_beside_calls(&mut message) {
            let mut said = Object::default();
            said.insert("role", "assistant".into());
            said.insert("content", content);
            messages.extend([Json::Object(said), Json::of_text(EMPTY_TURN)]);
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
