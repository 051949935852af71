//! What constructors and setters accept.

use std::collections::BTreeMap;
use std::fmt;

/// A number for a setter. An `f32` keeps its decimal digits, so `0.7f32` is sent as `0.7`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Float(f64);

impl Float {
    /// The number.
    pub fn get(self) -> f64 {
        self.0
    }
}

impl From<f64> for Float {
    fn from(number: f64) -> Self {
        Self(number)
    }
}

impl From<f32> for Float {
    fn from(number: f32) -> Self {
        Self(number.to_string().parse().unwrap_or(number.into()))
    }
}

impl From<i32> for Float {
    fn from(number: i32) -> Self {
        Self(number.into())
    }
}

/// A list for a setter: a vector, array or slice of anything that converts to `T`, or a string for a list of one.
pub trait IntoList<T> {
    /// Converts each element.
    fn into_list(self) -> Vec<T>;
}

impl<T, U: Into<T>> IntoList<T> for Vec<U> {
    fn into_list(self) -> Vec<T> {
        self.into_iter().map(Into::into).collect()
    }
}

impl<T, U: Into<T>, const N: usize> IntoList<T> for [U; N] {
    fn into_list(self) -> Vec<T> {
        self.into_iter().map(Into::into).collect()
    }
}

impl<T, U: Into<T> + Clone> IntoList<T> for &[U] {
    fn into_list(self) -> Vec<T> {
        self.iter().cloned().map(Into::into).collect()
    }
}

impl<T, U: Into<T> + Clone> IntoList<T> for &Vec<U> {
    fn into_list(self) -> Vec<T> {
        self.as_slice().into_list()
    }
}

macro_rules! lists_of_one {
    ($($text:ty),*) => {$(
        impl<T: From<String>> IntoList<T> for $text {
            fn into_list(self) -> Vec<T> {
                vec![String::from(self).into()]
            }
        }
    )*};
}

lists_of_one!(&str, String, &String);

pub fn collect_map<T>(
    entries: impl IntoIterator<Item = (impl Into<String>, impl Into<T>)>,
) -> BTreeMap<String, T> {
    entries.into_iter().map(|(key, value)| (key.into(), value.into())).collect()
}

/// An enum value that this version has no variant for.
///
/// It is opaque so that code compares through the enum's `as_str`, and goes on working when the value gains a variant.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct UnrecognizedWord(String);

#[doc(hidden)]
impl UnrecognizedWord {
    pub fn __new(word: &str) -> Self {
        Self(word.to_owned())
    }

    pub fn __as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for UnrecognizedWord {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
