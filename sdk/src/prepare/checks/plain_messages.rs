//! Writes a history as the messages that a chat template takes: text in `content`, base64 in `images`, and a call's
//! arguments as an object. It reads chat's messages and the items of Responses alike.

use std::collections::HashMap;

use serde::Serialize;
use serde_json::{Value, json};

use crate::dialect::tables::Parts;
use crate::prepare::json::{Json, Object};

#[derive(Default, Serialize)]
struct Message<'a> {
    role: &'a str,
    content: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    images: Vec<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reasoning: Option<&'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tool_calls: Vec<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tool_call_id: Option<&'a str>,
    /// The tool that a result is from.
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
}

struct History<'a> {
    parts: Parts,
    messages: Vec<Message<'a>>,
    /// A reasoning item's, until the assistant's turn that it belongs to.
    reasoning: Option<&'a str>,
    tool_names: HashMap<&'a str, &'a str>,
}

/// Replaces `instructions` and `messages`.
pub(super) fn rewrite(body: &mut Object, parts: Parts) -> Option<()> {
    let mut take =
        |key| body.remove(key).map_or(Some(Value::Null), |it| serde_json::from_slice(&it.to_bytes()).ok());
    let (instructions, entries) = (take("instructions")?, take("messages")?);
    let mut history = History { parts, messages: Vec::new(), reasoning: None, tool_names: HashMap::new() };
    if instructions.as_str().is_some_and(|it| !it.is_empty()) {
        history.add_content("system", &instructions);
    }
    match &entries {
        Value::Array(entries) => entries.iter().for_each(|entry| history.add(entry)),
        text => drop(history.add_content("user", text)),
    }
    if history.reasoning.is_some() {
        history.add_content("assistant", &Value::Null);
    }
    body.insert("messages", Json::of_text(serde_json::to_vec(&history.messages).ok()?));
    Some(())
}

impl<'a> History<'a> {
    fn add(&mut self, entry: &'a Value) {
        match entry["type"].as_str() {
            Some("reasoning") => self.reasoning = entry["encrypted_content"].as_str(),
            Some("function_call") => {
                if self.messages.last().is_none_or(|it| it.role != "assistant") {
                    self.add_content("assistant", &Value::Null);
                }
                self.add_call(&entry["call_id"], entry);
            }
            Some("function_call_output") => {
                self.add_content("tool", &entry["output"]).tool_call_id = entry["call_id"].as_str();
            }
            _ => self.add_message(entry),
        }
    }

    fn add_message(&mut self, entry: &'a Value) {
        let call_id = entry["tool_call_id"].as_str();
        let name = call_id.and_then(|id| entry["name"].as_str().or(self.tool_names.get(id).copied()));
        let message = self.add_content(entry["role"].as_str().unwrap_or("user"), &entry["content"]);
        (message.tool_call_id, message.name) = (call_id, name);
        message.reasoning = entry["reasoning"].as_str().or(message.reasoning);
        for call in entry["tool_calls"].as_array().into_iter().flatten() {
            self.add_call(&call["id"], &call["function"]);
        }
    }

    /// Adds one message or more, and gives the last.
    fn add_content(&mut self, role: &'a str, content: &'a Value) -> &mut Message<'a> {
        let reasoning = self.reasoning.take_if(|_| role == "assistant");
        let mut message = Message { role, reasoning, ..Message::default() };
        message.content += content.as_str().unwrap_or_default();
        for (index, part) in content.as_array().into_iter().flatten().enumerate() {
            if index > 0 && self.parts == Parts::Apart {
                self.messages.push(std::mem::replace(&mut message, Message { role, ..Message::default() }));
            }
            message.content += part["text"].as_str().unwrap_or_default();
            message.images.extend(base64_of(part));
        }
        let place = self.messages.len();
        self.messages.push(message);
        &mut self.messages[place]
    }

    fn add_call(&mut self, id: &'a Value, function: &'a Value) {
        self.tool_names.extend(id.as_str().zip(function["name"].as_str()));
        let arguments = function["arguments"].as_str().and_then(|it| serde_json::from_str(it).ok());
        let arguments: Value = arguments.unwrap_or_else(|| json!({}));
        if let Some(message) = self.messages.last_mut() {
            message.reasoning = self.reasoning.take().or(message.reasoning);
            message
                .tool_calls
                .push(json!({"id": id, "function": {"name": function["name"], "arguments": arguments}}));
        }
    }
}

fn base64_of(part: &Value) -> Option<&str> {
    let url = part["image_url"].as_str().or(part["image_url"]["url"].as_str());
    let in_url = url.and_then(|url| Some(url.strip_prefix("data:")?.split_once(',')?.1));
    in_url.or(part["input_audio"]["data"].as_str())
}
