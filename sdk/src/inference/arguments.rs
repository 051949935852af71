//! Joins the fragments of a tool call's arguments. Some servers send snapshots or repeats in place of deltas.

use serde::de::IgnoredAny;
use serde_json::{Deserializer, Value};

use crate::read::Weight;

/// Longer objects are compared only as text, since their values could take dozens of times their length.
const LONGEST_PARSED: usize = 4 << 20;

#[derive(Clone, Default)]
pub struct Arguments {
    joined: String,
    /// Where the latest fragment begins that restated all that came before it.
    restart: usize,
    /// How far the text from there on has got.
    nesting: Nesting,
    /// Where the first fragment begins that may be something other than a delta.
    doubt: Option<usize>,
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
        if fragment.is_empty() {
            return;
        }
        let (start, was_closed, restates) =
            (self.joined.len(), self.are_closed(), self.are_restated_by(fragment));
        if restates {
            self.restart = start;
            self.nesting = Nesting::default();
        }
        self.joined.push_str(fragment);
        fragment.bytes().for_each(|byte| self.nesting.step(byte));

        // An object that comes whole, or is empty, may stand in for a fuller one.
        let is_doubtful =
            if start == 0 { self.are_closed() } else { was_closed || restates || self.may_be_placeholder() };
        if is_doubtful {
            self.doubt.get_or_insert(start);
        }
    }

    pub fn are_restated_by(&self, fragment: &str) -> bool {
        fragment.starts_with(&self.joined[self.restart..])
    }

    /// Whether they are the `{}` that some servers send before the true ones.
    pub fn may_be_placeholder(&self) -> bool {
        self.joined == "{}"
    }

    pub fn are_empty(&self) -> bool {
        self.joined.is_empty()
    }

    /// Whether an object has been opened and closed, so that no delta can follow.
    pub fn are_closed(&self) -> bool {
        self.nesting.has_closed && self.nesting.depth == 0
    }

    /// The start of the text that came as deltas. It only grows.
    pub fn undoubted(&self) -> &str {
        &self.joined[..self.doubt.unwrap_or(self.joined.len())]
    }

    pub fn weight(&self) -> Weight {
        Weight::of_text(&self.joined)
    }

    /// The fragments joined if that is JSON, and otherwise what they say, once.
    pub fn into_text(self) -> String {
        self.into_texts(1).swap_remove(0)
    }

    /// The same for what may be the arguments of up to `most` calls in a row. There is always one.
    pub fn into_texts(self, most: usize) -> Vec<String> {
        if serde_json::from_str::<IgnoredAny>(&self.joined).is_ok() {
            return vec![self.joined];
        }
        let restated = &self.joined[self.restart..];
        distinct(restated, most).unwrap_or_else(|| vec![restated]).into_iter().map(str::to_owned).collect()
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

/// Whether two texts are the same JSON, however each is spelt.
pub fn say_the_same(one: &str, other: &str) -> bool {
    let (one, other) = (Object::of(one), Object::of(other));
    one.holds(&other) && other.holds(&one)
}

/// Up to `most` objects that stand in a row. Of neighbours such as `{}{"a":1}`, only the one counts that holds the other.
fn distinct(text: &str, most: usize) -> Option<Vec<&str>> {
    let mut values = Deserializer::from_str(text).into_iter::<IgnoredAny>();
    let (mut found, mut latest, mut start) = (Vec::new(), Object::of("{}"), 0);
    while let Some(value) = values.next() {
        // What is no JSON runs to the end.
        let end = if value.is_ok() { values.byte_offset() } else { text.len() };
        let object = Object::of(text[start..end].trim());
        if !object.text.starts_with('{') || (start == 0 && value.is_err()) {
            return None;
        }
        if start == 0 || object.holds(&latest) {
            latest = object;
        } else if !latest.holds(&object) {
            found.push(std::mem::replace(&mut latest, object).text);
        }
        if found.len() >= most {
            return None;
        }
        if value.is_err() {
            break;
        }
        start = end;
    }
    found.push(latest.text);
    (start > 0).then_some(found)
}

struct Object<'a> {
    text: &'a str,
    value: Option<Value>,
}

impl<'a> Object<'a> {
    fn of(text: &'a str) -> Self {
        Self {
            text,
            value: (text.len() <= LONGEST_PARSED).then(|| serde_json::from_str(text).ok()).flatten(),
        }
    }

    fn holds(&self, earlier: &Self) -> bool {
        match (&self.value, &earlier.value) {
            (Some(later), Some(earlier)) => holds(later, earlier),
            _ => self.text == earlier.text || earlier.text == "{}",
        }
    }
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
        (Value::Number(later), Value::Number(earlier)) => {
            later.as_f64() == earlier.as_f64() && later.is_f64() != earlier.is_f64()
                || later.to_string().starts_with(&earlier.to_string())
        }
        // A resend may have mended a number's type.
        (Value::Number(later), Value::String(earlier)) => earlier.parse().ok() == later.as_f64(),
        (_, Value::Null) => true,
        _ => later == earlier,
    }
}
