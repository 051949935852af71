//! Reads a value that a union's member will be read from later. A `Value` alone would hide a repeated tag in it.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::Value;
use serde_json::map::Entry;

use super::{JsonObject, number};

/// The tag of every union that can lie inside another.
pub(super) const TAG: &str = "type";

pub(super) struct Buffer;

/// Adds a map's remaining entries to an object.
pub(super) fn read_rest<'de, A: MapAccess<'de>>(
    mut map: A,
    mut object: JsonObject,
    is_tag: impl Fn(&str) -> bool,
) -> Result<Value, A::Error> {
    while let Some(key) = map.next_key::<String>()? {
        if let Some(number) = number::behind_key(&key, &mut map)? {
            return Ok(number);
        }
        let value = map.next_value_seed(Buffer)?;
        match object.entry(key) {
            Entry::Vacant(place) => drop(place.insert(value)),
            Entry::Occupied(earlier) if *earlier.get() != value && is_tag(earlier.key()) => {
                return Err(repeated_tag(earlier.key()));
            }
            Entry::Occupied(mut earlier) => drop(earlier.insert(value)),
        }
    }
    Ok(object.into())
}

impl<'de> DeserializeSeed<'de> for Buffer {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        deserializer.deserialize_any(self)
    }
}

macro_rules! as_they_are {
    ($($visit:ident($scalar:ty)),*) => {$(
        fn $visit<E>(self, scalar: $scalar) -> Result<Value, E> {
            Ok(scalar.into())
        }
    )*};
}

impl<'de> Visitor<'de> for Buffer {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any JSON value")
    }

    as_they_are!(visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_f64(f64), visit_str(&str));

    fn visit_i128<E: Error>(self, number: i128) -> Result<Value, E> {
        serde_json::to_value(number).map_err(E::custom)
    }

    fn visit_u128<E: Error>(self, number: u128) -> Result<Value, E> {
        serde_json::to_value(number).map_err(E::custom)
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_none<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_some<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        self.deserialize(deserializer)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        std::iter::from_fn(|| list.next_element_seed(Self).transpose()).collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Value, A::Error> {
        read_rest(map, JsonObject::new(), |key| key == TAG)
    }
}

/// Whoever checks the first value would be fooled if the second were sent on.
#[cold]
pub(super) fn repeated_tag<E: Error>(key: &str) -> E {
    E::custom(format!("`{key}` is given twice, with different values"))
}
