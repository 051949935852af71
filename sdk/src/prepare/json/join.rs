//! Puts a [`Json`] that was taken apart together again.
//!
//! Most of a request is long values that no rule has touched. So the text is put together in the buffer where those
//! were written, and they are at most shifted.

use std::ops::Range;

use bytes::Bytes;

use super::write::{close, write_key};
use super::{Json, Object, Span};

/// A value of this many bytes is worth leaving in its buffer.
const LONG: usize = 128;

impl Json {
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut text = Vec::with_capacity(256);
        self.write_to(&mut text);
        text
    }

    /// Appends it to a text.
    pub fn write_to(&self, text: &mut Vec<u8>) {
        let mut layout = Layout { frame: std::mem::take(text), long_values: Vec::new(), long: usize::MAX };
        layout.add(self);
        *text = layout.frame;
    }

    /// Its text without a copy, unless a clone shares the text.
    pub fn into_bytes(self) -> Bytes {
        let mut layout = Layout { frame: Vec::with_capacity(256), long_values: Vec::new(), long: LONG };
        layout.add(&self);
        drop(self);
        let Layout { frame, long_values, .. } = layout;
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
    fn add(&mut self, json: &Json) {
        match json {
            Json::Closed(span) if span.text().len() < self.long => self.frame.extend_from_slice(span.text()),
            Json::Closed(span) => self.long_values.push((self.frame.len(), span.clone())),
            Json::Scalar(text) => self.frame.extend_from_slice(text),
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
    let (mut of_frame, mut others) = (Vec::with_capacity(long_values.len() + 1), Vec::new());
    let (mut length, mut framed) = (0, 0);
    for (place, value) in long_values {
        of_frame.push((length, &frame[framed..place]));
        length += place - framed;
        framed = place;
        // A value that has changed places with another would be overwritten by it.
        let is_in_order = shifts.last().is_none_or(|(_, before)| before.end <= value.range().start);
        match value.buffer().as_ptr() == buffer.as_ptr() {
            true if is_in_order => shifts.push((length, value.range())),
            true => others.push((length, Bytes::copy_from_slice(value.text()))),
            false => others.push((length, value.buffer().slice(value.range()))),
        }
        length += value.text().len();
    }
    of_frame.push((length, &frame[framed..]));
    length += frame.len() - framed;

    let mut text = Vec::from(buffer);
    text.resize(length.max(text.len()), 0);
    let leftwards = shifts.iter().filter(|(to, from)| *to < from.start);
    let rightwards = shifts.iter().rev().filter(|(to, from)| *to > from.start);
    leftwards.chain(rightwards).for_each(|(to, from)| text.copy_within(from.clone(), *to));
    let pieces = of_frame.into_iter().chain(others.iter().map(|(to, piece)| (*to, &**piece)));
    pieces.for_each(|(to, piece)| text[to..][..piece.len()].copy_from_slice(piece));
    text.truncate(length);
    text
}
