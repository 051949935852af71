//! Writes a typed value as JSON text, and its outline with it.

use serde_json::Result;

use super::span::{Key, Mark};
use super::{Json, Span};
use crate::error::start_of;
use crate::model::{Node, Record, View};

/// The escaper reserves six times what it is given, so it gets a long text in slices of this size.
const SLICE: usize = 64 << 10;
/// A text that has passed the first length gets room for the second.
const LONG_TEXT: usize = 32 << 10;
const ROOM_FOR_LONG_TEXT: usize = 1 << 20;

impl Json {
    /// Fails for what JSON cannot hold.
    pub fn of_view(view: View) -> Result<Self> {
        let mut writer = Writer { text: Vec::with_capacity(512), outline: Vec::with_capacity(16) };
        writer.marked(Key::default(), view)?;
        Ok(Self::Closed(Span::outlined(writer.text.into(), writer.outline)))
    }
}

struct Writer {
    text: Vec<u8>,
    outline: Vec<Mark>,
}

impl Writer {
    fn marked(&mut self, key: Key, view: View) -> Result<()> {
        let (index, start) = (self.outline.len(), self.text.len());
        self.outline.push(Mark { key, range: start..start, inner: 0, is_opaque: false });
        match view {
            View::Text(text) => quote(text, &mut self.text),
            View::Record(record) => self.record(record)?,
            // A list of tokens is long, and no rule looks into it.
            View::List(list) if !matches!(list.get(0).map(Node::view), Some(View::Integer(_))) => {
                self.list(view)?
            }
            other => {
                serde_json::to_writer(&mut self.text, &other)?;
                self.outline[index].is_opaque = self.text[start..].contains(&b'{');
            }
        }
        let inner = self.outline.len() - index - 1;
        let mark = &mut self.outline[index];
        (mark.range.end, mark.inner) = (self.text.len(), inner);
        Ok(())
    }

    fn record(&mut self, record: &dyn Record) -> Result<()> {
        record.check_setters::<serde_json::Error>()?;
        self.text.push(b'{');
        for (key, value) in record.written_tags() {
            self.field(key.into(), View::Text(value))?;
        }
        for (index, field) in record.shape().fields.iter().enumerate() {
            if let Some(view) = record.written(index) {
                self.field(field.wire.into(), view)?;
            }
        }
        for (key, view) in record.written_extras() {
            self.field(key.to_owned().into(), view)?;
        }
        close(b'}', &mut self.text);
        Ok(())
    }

    fn list(&mut self, list: View) -> Result<()> {
        self.text.push(b'[');
        for element in list.elements() {
            self.make_room();
            self.marked(Key::default(), element)?;
            self.text.push(b',');
        }
        close(b']', &mut self.text);
        Ok(())
    }

    /// Doubling all the way to a long history leaves so much behind that the allocator gives memory back after each
    /// request, and asks for it again. Room that is not written to costs nothing.
    fn make_room(&mut self) {
        if self.text.len() > LONG_TEXT {
            self.text.reserve(ROOM_FOR_LONG_TEXT.saturating_sub(self.text.len()));
        }
    }

    #[inline]
    fn field(&mut self, key: Key, view: View) -> Result<()> {
        write_key(&key, &mut self.text);
        self.marked(key, view)?;
        self.text.push(b',');
        Ok(())
    }
}

/// Ends an object or a list in which a comma follows each part.
pub(super) fn close(bracket: u8, out: &mut Vec<u8>) {
    out.pop_if(|last| *last == b',');
    out.push(bracket);
}

/// Appends a key and its colon.
#[inline]
pub(super) fn write_key(key: &str, out: &mut Vec<u8>) {
    // A key is too short for the escaper to pay, and nothing from `]` on needs an escape.
    if key.bytes().all(|byte| byte > b'\\') {
        out.push(b'"');
        out.extend_from_slice(key.as_bytes());
        out.extend_from_slice(b"\":");
    } else {
        quote(key, out);
        out.push(b':');
    }
}

/// Appends a text as a JSON string. Most of a conversation is strings, and serde_json looks at them byte by byte.
pub(super) fn quote(text: &str, out: &mut Vec<u8>) {
    if text.len() <= SLICE {
        return json_escape_simd::escape_into(text, out);
    }
    // With room for what usually follows, an image need not move.
    out.reserve(text.len() + SLICE);
    out.push(b'"');
    let mut rest = text;
    while !rest.is_empty() {
        let slice = start_of(rest, SLICE);
        let quoted = json_escape_simd::escape(slice);
        out.extend_from_slice(&quoted.as_bytes()[1..quoted.len() - 1]);
        rest = &rest[slice.len()..];
    }
    out.push(b'"');
}
