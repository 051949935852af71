//! Bounds the memory that JSON takes once it is read. `{}` is two bytes, but may become a struct of hundreds.

use crate::error::{Error, Result};

/// About what a value takes in a list or a map, and what an object takes on top of that.
const VALUE: u64 = 48;
const OBJECT: u64 = 384;
/// A number with this many characters, as in an embedding, takes little more than its text.
const LONG_NUMBER: usize = 6;
/// Ordinary replies take less than this many times their length.
const ORDINARY: u64 = 16;

/// The memory that may be spent on what a limit of this many bytes lets in.
pub(super) fn allowance(limit: u64) -> u64 {
    limit.saturating_mul(ORDINARY).min(limit.saturating_mul(2).saturating_add(64 << 20)).max(1 << 20)
}

/// Fails if the JSON would take more memory than the limit with this name allows.
pub(super) fn check(json: &[u8], name: &str, limit: usize) -> Result<()> {
    let allowed = allowance(limit as u64);
    if may_take_over(json, allowed) && memory(json, allowed) > allowed {
        return Err(too_dense(name, allowed));
    }
    Ok(())
}

pub(super) fn too_dense(name: &str, allowed: u64) -> Error {
    Error::unexpected(format!(
        "the {name} has so many small values that reading it would take over {allowed} bytes (`Limits::{name}`)"
    ))
}

/// Ever closer bounds of `memory`, which cost far less than it does. Most replies are too short to pass the first.
fn may_take_over(json: &[u8], allowed: u64) -> bool {
    let length = json.len() as u64;
    if length * (OBJECT + VALUE) <= allowed {
        return false;
    }
    let count = |byte| memchr::memchr_iter(byte, json).count() as u64;
    let objects = count(b'{') * (OBJECT + VALUE);
    objects + length * VALUE > allowed && objects + (count(b'[') + count(b',')) * VALUE > allowed
}

/// An estimate, which stops once it is past `enough`.
fn memory(json: &[u8], enough: u64) -> u64 {
    let (mut total, mut at, mut number_length) = (0, 0, 0);
    while total <= enough
        && let Some(byte) = json.get(at)
    {
        at += 1;
        match byte {
            b'"' => at += string_length(&json[at..]),
            b'{' => total += OBJECT + VALUE,
            b'[' => total += VALUE,
            b',' if number_length < LONG_NUMBER => total += VALUE,
            _ => {}
        }
        number_length = if b"0123456789.-+eE".contains(byte) { number_length + 1 } else { 0 };
    }
    total
}

/// The length of a string after its opening quote, with the closing one.
pub(super) fn string_length(text: &[u8]) -> usize {
    let mut at = 0;
    while let Some(distance) = text.get(at..).and_then(|rest| memchr::memchr2(b'"', b'\\', rest)) {
        at += distance;
        if text[at] == b'"' {
            return at + 1;
        }
        at += 2;
    }
    text.len()
}
