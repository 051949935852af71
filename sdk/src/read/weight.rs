//! Bounds what a fold keeps of a stream, as if the reply had come whole.

use std::collections::HashMap;
use std::iter::Sum;
use std::ops::Add;

use serde_json::Value;

use super::density::{allowance, too_dense};
use super::{Limits, too_large};
use crate::error::Result;
use crate::model::{JsonObject, Node, View};

/// About what the allocator adds to an allocation.
const ALLOCATION: u64 = 16;
/// About what an object's list of unknown or missing fields takes, before it holds any.
const UNKNOWN_FIELDS: u64 = 192;
/// The most memory that a byte of JSON turns into, as with a list of `{}`.
const MOST_GROWTH: u64 = 128;

/// The memory that something holds, in bytes.
#[derive(Clone, Copy, Default)]
pub struct Weight {
    text: u64,
    /// The structs, lists and maps around the text.
    structure: u64,
}

impl Weight {
    pub(crate) fn of_text(text: &str) -> Self {
        Self { text: text.len() as u64, structure: ALLOCATION }
    }

    /// The room for this many entries, without what they point to.
    pub(crate) fn of_entries<T>(count: usize) -> Self {
        Self::of_structure(size_of::<T>() as u64).times(count)
    }

    pub(crate) fn of_keys(map: &HashMap<String, usize>) -> Self {
        Self::of_entries::<(String, usize)>(map.len()) + map.keys().map(|key| Self::of_text(key)).sum()
    }

    /// All that a value points to.
    pub(crate) fn of(node: &dyn Node) -> Self {
        let entry = |node: &dyn Node| Self::of_structure(size_of_val(node) as u64) + Self::of(node);
        match node.view() {
            View::Text(text) => Self::of_text(text),
            View::Json(value) | View::Unrecognized(value) => Self::of_json(value),
            View::Object(fields) => Self::of_object(fields),
            View::Vector(numbers) => Self::of_entries::<f32>(numbers.len()),
            View::List(list) => (0..).map_while(|index| list.get(index)).map(entry).sum(),
            View::Map(map) => map.entries().into_iter().map(|(key, it)| Self::of_key(key) + entry(it)).sum(),
            View::Record(record) => {
                let extra = record.extra();
                let has_list = !extra.is_empty() || extra.missing().next().is_some();
                let fields = (0..record.shape().fields.len()).map(|index| Self::of(record.field(index)));
                Self::of_structure(if has_list { UNKNOWN_FIELDS } else { 0 }) + Self::of(extra) + fields.sum()
            }
            View::Absent | View::Bool(_) | View::Integer(_) | View::Number(_) | View::File(_) => {
                Self::default()
            }
        }
    }

    pub(crate) fn of_key(key: &str) -> Self {
        Self::of_structure(size_of::<String>() as u64 + ALLOCATION + key.len() as u64)
    }

    pub(crate) fn times(self, count: usize) -> Self {
        let times = |bytes: u64| bytes.saturating_mul(count as u64);
        Self { text: times(self.text), structure: times(self.structure) }
    }

    fn of_structure(bytes: u64) -> Self {
        Self { text: 0, structure: bytes }
    }

    fn of_json(value: &Value) -> Self {
        match value {
            Value::String(text) => Self::of_text(text),
            Value::Array(list) => {
                Self::of_entries::<Value>(list.len()) + list.iter().map(Self::of_json).sum()
            }
            Value::Object(fields) => Self::of_object(fields),
            _ => Self::default(),
        }
    }

    fn of_object(fields: &JsonObject) -> Self {
        let held = fields.iter().map(|(key, value)| Self::of_key(key) + Self::of_json(value));
        Self::of_entries::<Value>(fields.len()) + held.sum()
    }
}

impl Add for Weight {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            text: self.text.saturating_add(other.text),
            structure: self.structure.saturating_add(other.structure),
        }
    }
}

impl Sum for Weight {
    fn sum<I: Iterator<Item = Self>>(weights: I) -> Self {
        weights.fold(Self::default(), Add::add)
    }
}

/// Weighs a fold only when enough has come that it could be too heavy. So most streams are never weighed.
pub(crate) struct Scales {
    /// The lower of `Limits::reply` and `Limits::stream`, and its name.
    limit: u64,
    name: &'static str,
    /// How many more bytes may come unweighed.
    unweighed: u64,
}

impl Scales {
    pub fn new(limits: Limits) -> Self {
        let (limit, name) = (limits.reply as u64, "reply").min((limits.stream, "stream"));
        let mut scales = Self { limit, name, unweighed: 0 };
        scales.unweighed = scales.room_beside(Weight::default());
        scales
    }

    /// Notes an event of this length, and fails if what is kept with it is past the limit.
    pub fn add(&mut self, length: usize, weigh: impl FnOnce() -> Weight) -> Result<()> {
        if let Some(rest) = self.unweighed.checked_sub(length as u64) {
            self.unweighed = rest;
            return Ok(());
        }
        let kept = weigh();
        if kept.text > self.limit {
            return Err(too_large(self.name, self.limit));
        }
        if kept.text.saturating_add(kept.structure) > self.most_memory() {
            return Err(too_dense(self.name, self.most_memory()));
        }
        self.unweighed = self.room_beside(kept);
        Ok(())
    }

    /// Half of what a plain reply may take, since an error carries a copy.
    fn most_memory(&self) -> u64 {
        allowance(self.limit) / 2
    }

    /// Near the limit a little is let past it, or each event would cost a walk over all that is kept.
    fn room_beside(&self, kept: Weight) -> u64 {
        let memory = self.most_memory().saturating_sub(kept.text + kept.structure).max(kept.structure / 4);
        (memory / MOST_GROWTH).min(self.limit - kept.text).max(self.limit / 1024)
    }
}
