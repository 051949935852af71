//! Reads YAML as JSON data, and refuses a key that an object has twice.

use std::fmt;

use anyhow::{Result, anyhow};
use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

pub fn parse(text: &str) -> Result<Value> {
    // `n` is a field of the API, so only `true` and `false` may be booleans.
    let options = serde_saphyr::options! {
        strict_booleans: true,
        non_finite_float_policy: serde_saphyr::NonFiniteFloatPolicy::AsString,
        budget: serde_saphyr::budget! { max_nodes: 5_000_000, max_events: 10_000_000 },
    };
    // The parser's usual messages advise its own users to change its options.
    let for_users = |error: serde_saphyr::Error| {
        anyhow!(error.render_with_formatter(&serde_saphyr::UserMessageFormatter))
    };
    serde_saphyr::from_str_with_options(text, options).map(|Json(value)| value).map_err(for_users)
}

/// JSON's own parser would keep the last of two equal keys, and say nothing. Text that is not JSON passes.
pub fn refuse_repeated_keys_in_json(text: &str) -> Result<()> {
    match serde_json::from_str::<Json>(text) {
        Err(error) if error.is_data() => Err(error.into()),
        _ => Ok(()),
    }
}

/// `Value` refuses an integer beyond 64 bits, which upstream has. This reads it as a float, as the JSON parser does.
struct Json(Value);

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(JsonVisitor).map(Self)
    }
}

struct JsonVisitor;

macro_rules! scalars {
    ($($method:ident($ty:ty) $(as $float:ty)?),*) => {
        $(fn $method<E>(self, value: $ty) -> Result<Value, E> {
            Ok((value $(as $float)?).into())
        })*
    };
}

impl<'de> Visitor<'de> for JsonVisitor {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a value that JSON can hold")
    }

    scalars!(visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_f64(f64), visit_str(&str));
    scalars!(visit_i128(i128) as f64, visit_u128(u128) as f64);

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_none<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose()).map(|item| item.map(|Json(it)| it)).collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Value, A::Error> {
        let mut object = serde_json::Map::new();
        while let Some(key) = entries.next_key::<String>()? {
            if object.contains_key(&key) {
                return Err(A::Error::custom(format!("duplicate key `{key}`")));
            }
            object.insert(key, entries.next_value::<Json>()?.0);
        }
        Ok(object.into())
    }
}
