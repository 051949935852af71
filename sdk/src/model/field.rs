//! What the setter of an optional number or JSON object accepts.

use std::marker::PhantomData;

use serde_json::Value;

use super::{JsonObject, Kind};

/// A value for an optional number or JSON object: anything that converts to `T`, any integer for an `i64`, a
/// `serde_json::Value` for a [`JsonObject`], or an `Option` of one of these, where `None` unsets the field.
///
/// An integer that is too large, or JSON that is no object, fails the call. `Via` is always inferred: it keeps the
/// impls apart, which would otherwise overlap.
pub trait IntoField<T, Via> {
    /// The field's value, or what is wrong with this one.
    #[doc(hidden)]
    fn into_field(self) -> Result<Option<T>, String>;
}

pub struct Converted;
pub struct Checked;
pub struct Optional<Via>(PhantomData<Via>);

impl<T, U: Into<T>> IntoField<T, Converted> for U {
    fn into_field(self) -> Result<Option<T>, String> {
        Ok(Some(self.into()))
    }
}

impl<T, Via, U: IntoField<T, Via>> IntoField<T, Optional<Via>> for Option<U> {
    fn into_field(self) -> Result<Option<T>, String> {
        self.map_or(Ok(None), U::into_field)
    }
}

macro_rules! wide_integers {
    ($($integer:ty),*) => {$(
        impl IntoField<i64, Checked> for $integer {
            fn into_field(self) -> Result<Option<i64>, String> {
                i64::try_from(self).map(Some).map_err(|_| format!("{self} does not fit a signed 64-bit integer"))
            }
        }
    )*};
}

wide_integers!(usize, isize, u64, i128, u128);

impl IntoField<JsonObject, Checked> for Value {
    fn into_field(self) -> Result<Option<JsonObject>, String> {
        match self {
            Value::Object(object) => Ok(Some(object)),
            other => {
                Err(format!("{} is not a JSON object", Kind::of(&other).map_or("null", Kind::described)))
            }
        }
    }
}
