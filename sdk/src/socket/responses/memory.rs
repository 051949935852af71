//! What the server remembers of a lane's conversation, so that a request which holds all of it can send only its end.

use serde_json::Value;

use crate::model::JsonObject;
use crate::prepare::Intent;

/// A lane's last response, and the conversation that it ends.
pub(super) struct Memory {
    response_id: String,
    /// The response that the conversation went on from.
    start: Value,
    items: Vec<Value>,
}

impl Memory {
    /// `request` has the response's output at the end of its input.
    pub fn new(response_id: &str, mut request: Value) -> Option<Self> {
        let items = std::mem::take(request.get_mut("input")?.as_array_mut()?);
        let start = request.get_mut("previous_response_id")?.take();
        Some(Self { response_id: response_id.to_owned(), start, items })
    }

    /// The fields that make a request go on from the response, if it continues the same conversation.
    pub fn shortcut(&self, intent: &Intent) -> Option<JsonObject> {
        intent.field("previous_response_id").filter(|start| *start == self.start)?;
        let input = intent.field("input")?;
        let new_items = input.as_array()?.strip_prefix(&self.items[..])?;
        Some(JsonObject::from_iter([
            ("previous_response_id".to_owned(), self.response_id.as_str().into()),
            ("input".to_owned(), new_items.into()),
        ]))
    }
}
