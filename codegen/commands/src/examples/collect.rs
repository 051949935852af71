//! Finds the examples under `x-oaiMeta` that are JSON, and the type of each.

use openai_dialects_codegen::model::{Model, Operation, Type};
use openai_dialects_codegen::source::document::{self, elements, entries};
use serde_json::Value;

pub struct Example {
    /// `reply createFile`, `reply createChatCompletion 2` or `schema Batch`.
    pub name: String,
    pub ty: Option<String>,
    pub value: Value,
    /// It is of a type that servers send, in which an empty list is the same as none.
    pub is_reply: bool,
}

pub fn examples(document: &Value, model: &Model) -> Vec<Example> {
    let mut found = Vec::new();
    for (_, _, described) in document::operations(document) {
        let Some(operation) = described["operationId"].as_str().and_then(|id| model.operations.get(id))
        else {
            continue;
        };
        let listed = &described["x-oaiMeta"]["examples"];
        let all = if listed.is_array() { elements(listed) } else { std::slice::from_ref(listed) };
        for (index, example) in all.iter().enumerate() {
            let Some(value) = json(&example["response"]) else { continue };
            let number = if all.len() > 1 { format!(" {}", index + 1) } else { String::new() };
            let ty = reply_type(operation, example).and_then(Type::name).map(str::to_owned);
            found.push(Example {
                name: format!("reply {}{number}", operation.id),
                ty,
                value,
                is_reply: true,
            });
        }
    }
    let received = model.received();
    for (name, schema) in entries(&document["components"]["schemas"]) {
        let Some(value) = json(&schema["x-oaiMeta"]["example"]) else { continue };
        let ty = model.schemas.get(name).and_then(Type::name).map(str::to_owned);
        let is_reply = ty.as_ref().is_some_and(|it| received.contains(it));
        found.push(Example { name: format!("schema {name}"), ty, value, is_reply });
    }
    found
}

/// Many examples are prose, event streams, or JSON with an ellipsis in it.
fn json(example: &Value) -> Option<Value> {
    match example {
        Value::String(text) => serde_json::from_str(text).ok(),
        Value::Null => None,
        value => Some(value.clone()),
    }
}

fn reply_type<'a>(operation: &'a Operation, example: &Value) -> Option<&'a Type> {
    let is_streamed = example["title"].as_str().is_some_and(|title| title.contains("Streaming"));
    operation.stream.as_ref().filter(|_| is_streamed).map(|stream| &stream.event).or(operation.json_reply())
}
