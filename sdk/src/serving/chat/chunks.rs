//! Relays a chat stream: chat's reader, and chat's writer.

use serde_json::Value;

use super::writer::ChunkWriter;
use super::{ChatRelay, NAMING};
use crate::error::Error;
use crate::inference::chat::reader::ChatReader;
use crate::serving::ErrorReply;
use crate::serving::identity::Identity;
use crate::serving::relay::{Rewriter, ServerEvent};
use crate::serving::spec_form::{remove, spec_form};
use crate::types::ChatChunk;

pub struct Chunks {
    relay: ChatRelay,
    reader: ChatReader,
    /// There is one from the first chunk that has a choice.
    writer: Option<ChunkWriter>,
}

impl Chunks {
    pub fn new(relay: ChatRelay) -> Self {
        Self { reader: ChatReader::new(relay.choices).keeping_calls_apart(), relay, writer: None }
    }

    /// What every chunk has beside its choices.
    fn head_of(&self, chunk: &ChatChunk) -> Value {
        let mut head = spec_form(chunk);
        Identity::of(&head, &NAMING, &self.relay.model).stamp(&mut head, &NAMING);
        head["choices"] = Value::Null;
        remove(&mut head, "usage");
        remove(&mut head, "obfuscation");
        head
    }
}

impl Rewriter for Chunks {
    type Event = ChatChunk;

    fn event(&mut self, chunk: ChatChunk) -> Vec<ServerEvent> {
        if self.writer.is_none() && !chunk.choices.is_empty() {
            self.writer = Some(ChunkWriter::new(&self.relay, self.head_of(&chunk)));
        }
        let Some(writer) = &mut self.writer else {
            self.reader.read_all(&chunk, &mut |_, _| {});
            return Vec::new();
        };
        for (choice, position) in chunk.choices.iter().zip(0..) {
            let index = choice.index.unwrap_or(position);
            if self.reader.is_live(index) {
                writer.pass_on(index, choice);
            }
        }
        self.reader.read_all(&chunk, &mut |index, delta| writer.write(index, delta));
        writer.take_events()
    }

    fn end(mut self) -> Vec<ServerEvent> {
        let mut events =
            if self.writer.is_none() { self.event(ChatChunk::from_text("")) } else { Vec::new() };
        if let Some(mut writer) = self.writer {
            let usage = self.reader.usage().cloned();
            self.reader.end_all(&mut |index, delta| writer.write(index, delta));
            events.extend(writer.end(usage.as_ref()));
        }
        events
    }

    fn fail(self, error: &Error) -> Vec<ServerEvent> {
        vec![ServerEvent::json(&ErrorReply::new(error).body)]
    }
}
