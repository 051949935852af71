//! Reads an object into a struct through its field table.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, Visitor};
use serde_json::{Value, json};

use super::read::{Demand, Misfit, Outcome, Slot, as_read};
use super::{JsonObject, Place, Record, Shape, View, flags, number};

/// `tag_read` is the key of the union's tag, if that has been read already.
pub(super) fn read<'de, A: MapAccess<'de>>(
    record: &mut dyn Record,
    mut map: A,
    demand: Demand,
    tag_read: Option<&str>,
) -> Result<Outcome, A::Error> {
    let shape = record.shape();
    let mut progress = Progress { filled: 0, nulls: 0, has_gaps: false, fault: None };
    let mut expected = 0;
    // A bit for each of the shape's tags.
    let mut tags_read =
        tag_read.and_then(|key| shape.tags.iter().position(|it| it.0 == key)).map_or(0, |it| 1u32 << it);
    while let Some(key) = map.next_key_seed(KeyOf { shape, expected })? {
        match key {
            Key::Field(index) => {
                let json_text = shape.fields[index].1 & flags::JSON_TEXT != 0;
                match map.next_value_seed(Slot { json_text, ..Slot::new(record.field_mut(index)) })? {
                    Outcome::Filled => progress.filled |= 1 << index,
                    Outcome::Gaps => {
                        progress.filled |= 1 << index;
                        progress.has_gaps = true;
                    }
                    Outcome::Misfit(misfit)
                        if demand != Demand::Payload && keep_reason(record, index, &misfit.value) =>
                    {
                        progress.filled |= 1 << index;
                    }
                    other => progress.note(record, index, other),
                }
                expected = index + 1;
            }
            Key::Tag(index) => {
                let (key, constant, _) = shape.tags[index];
                // An empty tag says nothing, and would be refused if it were sent back.
                let other = map.next_value_seed(Unless(&mut |word| word == constant))?;
                let other = other.filter(|it| !it.is_null() && it != "");
                if tags_read & 1 << index != 0 && other.as_ref() != record.extra().get(key) {
                    return Err(repeated_tag(key));
                }
                tags_read |= 1 << index;
                if let Some(other) = other {
                    record.extra_mut().insert(key, other);
                }
            }
            Key::Unknown(key) => {
                if let Some(number) = number::behind_key(&key, &mut map)? {
                    return Ok(Outcome::wrong_kind(number));
                }
                record.extra_mut().insert(key, map.next_value::<Value>()?);
            }
        }
    }
    record.extra_mut().untagged = tags_read == 0;
    Ok(progress.conclude(record, demand))
}

/// Whoever checks the first value would be fooled if the second were sent on.
#[cold]
pub(super) fn repeated_tag<E: Error>(key: &str) -> E {
    E::custom(format!("`{key}` is given twice, with different values"))
}

/// Puts an `error` that is only a sentence into the typed field, where `None` would pass for a success.
#[cold]
fn keep_reason(record: &mut dyn Record, index: usize, value: &Value) -> bool {
    if record.shape().fields[index].0 != "error" || value.as_str().is_none_or(str::is_empty) {
        return false;
    }
    let field = record.field_mut(index);
    match field.place() {
        Place::Union(union) => matches!(Slot::new(union.select(usize::MAX)).fill(value), Outcome::Filled),
        Place::Record(_) => {
            !matches!(Slot::new(field).fill(&json!({ "message": value })), Outcome::Misfit(_))
        }
        _ => false,
    }
}

struct Progress {
    /// A bit for each field.
    filled: u128,
    nulls: u128,
    has_gaps: bool,
    fault: Option<Box<Misfit>>,
}

impl Progress {
    /// Takes note of a null, or of a value that does not fit.
    fn note(&mut self, record: &mut dyn Record, index: usize, outcome: Outcome) {
        let (wire, flags) = record.shape().fields[index];
        let Outcome::Misfit(mut misfit) = outcome else {
            self.nulls |= 1 << index;
            if flags & flags::KEEPS_NULL != 0 {
                record.extra_mut().insert(wire, ());
            }
            return;
        };
        self.filled &= !(1 << index);
        let is_payload = flags & flags::PAYLOAD != 0;
        if misfit.value.is_null() && !is_payload {
            return;
        }
        // Some vendors take a string in place of an object, as with `image_url`.
        let is_shorthand = misfit.value.is_string() && matches!(record.field(index).view(), View::Record(_));
        record.extra_mut().insert(wire, misfit.value.take());
        let is_lenient = is_shorthand || flags & (flags::LENIENT | flags::CONSTANT) != 0;
        let can_do_without = record.field_mut(index).vacate() || is_lenient;
        if self.fault.is_none() && (is_payload || !can_do_without) {
            misfit.path.push(format!(".{wire}"));
            self.fault = Some(misfit);
        }
    }

    fn conclude(mut self, record: &mut dyn Record, demand: Demand) -> Outcome {
        if let Some(fault) = self.fault.take() {
            return self.misfit(record, fault);
        }
        let fields = record.shape().fields;
        let vital =
            fields.iter().enumerate().filter(|(_, it)| it.1 & (flags::NEEDED | flags::ESSENTIAL) != 0);
        for (index, &(wire, flags)) in vital.filter(|(index, _)| self.filled & 1 << index == 0) {
            if self.cannot_lack(record, index, demand) {
                let (path, problem) = (vec![format!(".{wire}")], "is missing".to_owned());
                return self.misfit(record, Box::new(Misfit { value: Value::Null, path, problem }));
            }
            if flags & flags::CONSTANT != 0 {
                record.reset(index);
            } else if flags & flags::NEEDED != 0 {
                record.leave_out(wire);
            }
        }
        let extra = record.extra_mut();
        extra.has_gaps |= self.has_gaps;
        Outcome::filled(extra.has_gaps)
    }

    fn cannot_lack(&self, record: &dyn Record, index: usize, demand: Demand) -> bool {
        let flags = record.shape().fields[index].1;
        if flags & flags::NEEDED == 0 {
            return demand == Demand::Payload || demand == Demand::PayloadKey && self.nulls & 1 << index == 0;
        }
        // An object with neither a field nor a tag is something else, such as an error. One with another tag is a
        // kind that the spec lacks, and is kept unless it is the whole reply.
        let extra = record.extra();
        let has_other_tag = record.shape().tags.iter().any(|tag| extra.get(tag.0).is_some());
        let is_foreign = self.filled == 0 && (extra.untagged || has_other_tag && demand != Demand::Nothing);
        flags & flags::PAYLOAD != 0 || is_foreign && flags & flags::CONSTANT == 0
    }

    /// Gives the fault the whole object, as it came.
    fn misfit(&self, record: &dyn Record, mut fault: Box<Misfit>) -> Outcome {
        let fields = record.shape().fields;
        let unread = |key: &str| {
            fields.iter().enumerate().any(|(index, it)| it.0 == key && self.filled & 1 << index == 0)
        };
        let read = record.entries().into_iter().filter(|(key, _)| !unread(key));
        let mut whole: JsonObject = read.map(|(key, view)| (key.to_owned(), as_read(view))).collect();
        whole.extend(record.extra().iter().map(|(key, value)| (key.to_owned(), value.clone())));
        fault.value = whole.into();
        Outcome::Misfit(fault)
    }
}

enum Key {
    Field(usize),
    Tag(usize),
    Unknown(String),
}

struct KeyOf {
    shape: &'static Shape,
    /// Servers mostly keep the spec's order, so this field is tried first.
    expected: usize,
}

impl<'de> DeserializeSeed<'de> for KeyOf {
    type Value = Key;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Key, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl Visitor<'_> for KeyOf {
    type Value = Key;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a field name")
    }

    fn visit_str<E>(self, key: &str) -> Result<Key, E> {
        let Shape { fields, tags, .. } = self.shape;
        if fields.get(self.expected).is_some_and(|(wire, _)| *wire == key) {
            return Ok(Key::Field(self.expected));
        }
        let field = fields.iter().position(|(wire, _)| *wire == key).map(Key::Field);
        let tag = || tags.iter().position(|tag| tag.0 == key).map(Key::Tag);
        Ok(field.or_else(tag).unwrap_or_else(|| Key::Unknown(key.to_owned())))
    }
}

/// Reads any value, but spares the allocation and gives `None` when it is a string that passes this test.
pub(super) struct Unless<'a>(pub IsExpected<'a>);

type IsExpected<'a> = &'a mut (dyn FnMut(&str) -> bool + Send + Sync);

impl<'de> DeserializeSeed<'de> for Unless<'_> {
    type Value = Option<Value>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Option<Value>, D::Error> {
        let mut other = Different { is_expected: self.0, value: None };
        match Slot::new(&mut other).deserialize(deserializer)? {
            Outcome::Misfit(misfit) => Ok(Some(misfit.value)),
            _ => Ok(other.value),
        }
    }
}

struct Different<'a> {
    is_expected: IsExpected<'a>,
    value: Option<Value>,
}

impl super::Node for Different<'_> {
    fn view(&self) -> View<'_> {
        self.value.view()
    }

    fn place(&mut self) -> super::Place<'_> {
        super::Place::Word(self)
    }
}

impl super::Word for Different<'_> {
    fn set(&mut self, word: &str) {
        self.value = (!(self.is_expected)(word)).then(|| word.into());
    }
}
