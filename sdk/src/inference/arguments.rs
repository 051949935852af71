//! Joins the fragments of a tool call's arguments. Some servers send snapshots or repeats in place of deltas.

use serde::de::IgnoredAny;
use serde_json::{Deserializer, Value};

#[derive(Clone, Default)]
pub struct Arguments {
    joined: String,
    /// Where the latest fragment begins that restated all that came before it.
    restart: usize,
    /// How far the text from there on has got.
    nesting: Nesting,
}

#[derive(Clone, Default)]
struct Nesting {
    depth: usize,
    in_string: bool,
    escaped: bool,
    has_closed: bool,
}

impl Arguments {
    pub fn push(&mut self, fragment: &str) {
        if self.are_restated_by(fragment) {
            self.restart = self.joined.len();
            self.nesting = Nesting::default();
        }
        self.joined.push_str(fragment);
        fragment.bytes().for_each(|byte| self.nesting.step(byte));
    }

    pub fn are_restated_by(&self, fragment: &str) -> bool {
        fragment.starts_with(&self.joined[self.restart..])
    }

    /// Whether an object has been opened and closed, so that no delta can follow.
    pub fn are_closed(&self) -> bool {
        self.nesting.has_closed && self.nesting.depth == 0
    }

    /// The fragments joined if that is JSON, and otherwise what they say, once.
    pub fn into_text(self) -> String {
        if serde_json::from_str::<IgnoredAny>(&self.joined).is_ok() {
            return self.joined;
        }
        let restated = &self.joined[self.restart..];
        fullest(restated).unwrap_or(restated).to_owned()
    }
}

impl Nesting {
    fn step(&mut self, byte: u8) {
        match byte {
            _ if self.escaped => self.escaped = false,
            b'\\' if self.in_string => self.escaped = true,
            b'"' => self.in_string = !self.in_string,
            _ if self.in_string => {}
            b'{' => self.depth += 1,
            b'}' if self.depth > 0 => (self.depth, self.has_closed) = (self.depth - 1, true),
            _ => {}
        }
    }
}

/// Of several objects in a row, such as `{}{"a":1}`, the one that holds all that the others do.
fn fullest(text: &str) -> Option<&str> {
    let mut values = Deserializer::from_str(text).into_iter::<Value>();
    let (mut best, mut best_text, mut start) = (Value::Object(Default::default()), None, 0);
    while let Some(value) = values.next() {
        let (value, end) = (value.ok()?, values.byte_offset());
        if holds(&value, &best) {
            (best, best_text) = (value, Some(text[start..end].trim()));
        } else if !holds(&best, &value) {
            return None;
        }
        start = end;
    }
    best_text
}

/// Whether `later` is `earlier`, or that with more written.
fn holds(later: &Value, earlier: &Value) -> bool {
    match (later, earlier) {
        (Value::Object(later), Value::Object(earlier)) => {
            earlier.iter().all(|(key, earlier)| later.get(key).is_some_and(|later| holds(later, earlier)))
        }
        (Value::Array(later), Value::Array(earlier)) => {
            later.len() >= earlier.len()
                && later.iter().zip(earlier).all(|(later, earlier)| holds(later, earlier))
        }
        (Value::String(later), Value::String(earlier)) => later.starts_with(earlier),
        _ => later == earlier,
    }
}
