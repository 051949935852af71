//! Puts a [`Json`] that was taken apart together again.
//!
//! Most of a request is long values that no rule has touched. So the text is put together in the buffer where those
//! were written, and they are at most shifted.

use std::borrow::Cow;
use std::ops::Range;

use bytes::Bytes;

use super::write::{close, write_key};
use super::{Json, Object, Span};

/// A value of this many bytes is worth leaving in its buffer.
const LONG: usize = 128;

impl Json {
    pub fn to_bytes(&self) -> Vec<u8> {
        Layout::of(self, usize::MAX).frame
    }

    /// The same without a copy, unless a clone shares the text.
    pub fn into_bytes(self) -> Bytes {
        let Layout { frame, long_values, .. } = Layout::of(&self, LONG);
        drop(self);
        match long_values.iter().map(|(_, span)| span.buffer()).max_by_key(|it| it.len()).cloned() {
            Some(buffer) => rearranged(buffer, &frame, long_values).into(),
            None => frame.into(),
        }
    }
}

struct Layout {
    /// The text without its long values.
    frame: Vec<u8>,
    /// Each with its place in the frame.
    long_values: Vec<(usize, Span)>,
    long: usize,
}

impl Layout {
    fn of(json: &Json, long: usize) -> Self {
        let mut layout = Self { frame: Vec::with_capacity(256), long_values: Vec::new(), long };
        layout.add(json);
        layout
    }

    fn add(&mut self, json: &Json) {
        match json {
            Json::Closed(span) if span.text().len() < self.long => self.frame.extend_from_slice(span.text()),
            Json::Closed(span) => self.long_values.push((self.frame.len(), span.clone())),
            Json::List(elements) => {
                self.frame.push(b'[');
                for element in elements {
                    self.add(element);
                    self.frame.push(b',');
                }
                close(b']', &mut self.frame);
            }
            Json::Object(Object(fields)) => {
                self.frame.push(b'{');
                for (key, value) in fields {
                    write_key(key, &mut self.frame);
                    self.add(value);
                    self.frame.push(b',');
                }
                close(b'}', &mut self.frame);
            }
        }
    }
}

/// Makes `buffer` hold the frame with its long values.
fn rearranged(buffer: Bytes, frame: &[u8], long_values: Vec<(usize, Span)>) -> Vec<u8> {
    // Each has the place that it goes to.
    let mut shifts: Vec<(usize, Range<usize>)> = Vec::new();
    let mut pieces: Vec<(usize, Cow<[u8]>)> = Vec::new();
    let (mut length, mut framed) = (0, 0);
    for (place, value) in long_values {
        pieces.push((length, frame[framed..place].into()));
        length += place - framed;
        framed = place;
        // A value that has changed places with another would be overwritten by it.
        let is_in_order = shifts.last().is_none_or(|(_, before)| before.end <= value.range().start);
        if value.buffer().as_ptr() == buffer.as_ptr() && is_in_order {
            shifts.push((length, value.range()));
        } else {
            pieces.push((length, value.text().to_vec().into()));
        }
        length += value.text().len();
    }
    pieces.push((length, frame[framed..].into()));
    length += frame.len() - framed;

    let mut text = Vec::from(buffer);
    text.resize(length.max(text.len()), 0);
    let leftwards = shifts.iter().filter(|(to, from)| *to < from.start);
    let rightwards = shifts.iter().rev().filter(|(to, from)| *to > from.start);
    leftwards.chain(rightwards).for_each(|(to, from)| text.copy_within(from.clone(), *to));
    pieces.iter().for_each(|(to, piece)| text[*to..][..piece.len()].copy_from_slice(piece));
    text.truncate(length);
    text
}
