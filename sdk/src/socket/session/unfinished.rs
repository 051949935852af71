//! The responses that are under way, so that an error can say what had come of them.

use serde_json::{Value, json};

use crate::error::{Error, Partial};
use crate::model::{Demand, Model, View, read_value};
use crate::read::Message;
#[cfg(feature = "realtime")]
use crate::types::RealtimeResponse;

/// A server that never finishes its responses must not fill the memory.
const MOST_RESPONSES: usize = 16;

pub(super) struct Unfinished {
    /// The latest is last.
    responses: Vec<Running>,
    most_bytes: usize,
}

#[derive(Default)]
struct Running {
    id: Option<String>,
    items: Vec<Value>,
    /// The text or transcript of the item that is not done.
    text: String,
    bytes: usize,
}

impl Unfinished {
    pub fn new(most_bytes: usize) -> Self {
        Self { responses: Vec::new(), most_bytes }
    }

    pub fn is_empty(&self) -> bool {
        self.responses.is_empty()
    }

    pub fn note(&mut self, message: &Message, event: View) {
        let Some(kind) = message.kind.strip_prefix("response.") else { return };
        let id = message.response_id.as_deref();
        let position =
            self.responses.iter().rposition(|it| id.is_none() || it.id.is_none() || it.id.as_deref() == id);
        match (kind, position) {
            ("created", None) => {
                if self.responses.len() == MOST_RESPONSES {
                    self.responses.remove(0);
                }
                self.responses.push(Running { id: id.map(str::to_owned), ..Running::default() });
            }
            ("done", Some(position)) => drop(self.responses.remove(position)),
            (_, Some(position)) if self.responses[position].bytes < self.most_bytes => {
                self.responses[position].add(kind, event, message.text.len());
            }
            _ => {}
        }
    }

    /// Forgets them all, and gives the error the latest as its `partial`, without its audio.
    pub fn abandon(&mut self, error: Error) -> Error {
        let latest = std::mem::take(&mut self.responses).pop();
        error.with_partial(latest.and_then(Running::into_partial))
    }
}

impl Running {
    fn add(&mut self, kind: &str, event: View, bytes: usize) {
        if kind == "output_item.done" {
            self.items.extend(serde_json::to_value(event.get("item")));
            self.text.clear();
            self.bytes += bytes;
        } else if kind.ends_with("text.delta") || kind.ends_with("transcript.delta") {
            self.text += event.get("delta").text().unwrap_or_default();
            self.bytes += bytes;
        }
    }

    #[cfg(not(feature = "realtime"))]
    fn into_partial(self) -> Option<Partial> {
        None
    }

    #[cfg(feature = "realtime")]
    fn into_partial(mut self) -> Option<Partial> {
        if !self.text.is_empty() {
            let content = json!([{ "type": "output_text", "text": self.text }]);
            self.items.push(
                json!({ "type": "message", "role": "assistant", "status": "incomplete", "content": content }),
            );
        }
        let mut response = RealtimeResponse::blank();
        let so_far = json!({ "id": self.id, "status": "incomplete", "output": self.items });
        // Every field is optional, so one that does not fit is set aside and the rest are read.
        let _ = read_value(&mut response, &so_far, Demand::Nothing);
        Some(Partial::new(response))
    }
}
