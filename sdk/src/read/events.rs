//! Puts the events of a backend that has its own into OpenAI's form.

use serde_json::{Value, json};

use super::moves::fill;
use super::{Frame, Weight, first_value};
use crate::dialect::tables::StreamEvents;

pub(super) struct Translator {
    table: &'static StreamEvents,
    /// The text of the events so far, once there has been one, for a backend that sends no last event.
    joined: Option<String>,
}

impl Translator {
    pub fn new(table: &'static StreamEvents) -> Self {
        Self { table, joined: None }
    }

    /// The frame in OpenAI's form, if it has another.
    pub fn translate(&mut self, frame: &Frame) -> Option<Frame<'static>> {
        if self.table.renamed.is_empty() {
            return None;
        }
        let mut event = first_value(&frame.data).ok().filter(Value::is_object)?;
        let name = ["type", "object"].iter().find_map(|key| event[key].as_str()).unwrap_or(frame.name);
        let renamed = self.table.renamed.iter().find(|it| it.theirs == name)?;
        event["type"] = renamed.ours.into();
        fill(&mut event, renamed.moves);
        if let Some(last) = &self.table.last {
            let piece = last.join.and_then(|(from, _)| event[from].as_str());
            self.joined.get_or_insert_default().push_str(piece.unwrap_or_default());
        }
        Some(frame_of(&event))
    }

    pub fn weight(&self) -> Weight {
        Weight::of(&self.joined)
    }

    /// The event that `[DONE]` stands for. It is given once.
    pub fn last_event(&mut self) -> Option<Frame<'static>> {
        let (last, joined) = (self.table.last.as_ref()?, self.joined.take()?);
        let mut event = json!({ "type": last.name });
        if let Some((_, into)) = last.join {
            event[into] = joined.into();
        }
        Some(frame_of(&event))
    }
}

fn frame_of(event: &Value) -> Frame<'static> {
    Frame { name: "", data: event.to_string().into() }
}
