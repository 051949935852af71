//! Numbers, also as serde_json presents them when any crate of the build turns on its `arbitrary_precision`.

use serde::de::{Error, MapAccess};
use serde_json::{Number, Value};

use super::Place;

/// Every whole number below this is exact in an `f64`.
const EXACT: f64 = (1u64 << 53) as f64;

/// The same number as an integer, if it is one for certain.
pub(super) fn whole(number: f64) -> Option<i64> {
    (number.fract() == 0.0 && number.abs() < EXACT).then_some(number as i64)
}

/// Stores a number, and says whether the place could take it.
pub(super) fn store(place: &mut Place, number: &Number) -> bool {
    let stored = match place {
        Place::Number(slot) => number.as_f64().map(|it| **slot = it),
        Place::Integer(slot) => number.as_i64().or_else(|| whole(number.as_f64()?)).map(|it| **slot = it),
        _ => None,
    };
    stored.is_some()
}

/// With that feature a fraction comes as a map of one private key. Reads the number, if `key` is that one.
pub(super) fn behind_key<'de, A: MapAccess<'de>>(key: &str, map: &mut A) -> Result<Option<Value>, A::Error> {
    let has_feature = || Number::from_u128(u128::MAX).is_some();
    if key != "$serde_json::private::Number" || !has_feature() {
        return Ok(None);
    }
    let digits: String = map.next_value()?;
    Ok(Some(Value::Number(digits.parse().map_err(Error::custom)?)))
}
