//! Mends what servers write as JSON and a strict parser refuses.

use super::density::string_length;

/// Python writes these for floats that JSON has no spelling for. The largest numbers stand in for the infinities.
const NOT_FINITE: [(&str, &str); 3] =
    [("-Infinity", "-1.7976931348623157e308"), ("Infinity", "1.7976931348623157e308"), ("NaN", "null")];

/// The text with its faults mended, if it has any.
pub(super) fn mended(text: &str) -> Option<String> {
    let whole_characters = without_lone_surrogates(text);
    with_finite_numbers(whole_characters.as_deref().unwrap_or(text)).or(whole_characters)
}

/// Servers that count in UTF-16 can send half of a character. That is valid JSON but no Rust string, so it becomes U+FFFD.
fn without_lone_surrogates(text: &str) -> Option<String> {
    let unit = |at: usize| u16::from_str_radix(text.get(at..at + 6)?.strip_prefix("\\u")?, 16).ok();
    let (mut mended, mut at) = (None, 0);
    while let Some(distance) = text.as_bytes().get(at..).and_then(|rest| memchr::memchr(b'\\', rest)) {
        at += distance;
        at += match (unit(at), unit(at + 6)) {
            (Some(0xD800..=0xDBFF), Some(0xDC00..=0xDFFF)) => 12,
            (Some(0xD800..=0xDFFF), _) => {
                mended.get_or_insert_with(|| text.to_owned()).replace_range(at + 2..at + 6, "fffd");
                6
            }
            _ => 2,
        };
    }
    mended
}

fn with_finite_numbers(text: &str) -> Option<String> {
    if !text.trim_start().starts_with(['{', '[']) {
        return None;
    }
    let bytes = text.as_bytes();
    let (mut mended, mut copied, mut at) = (String::new(), 0, 0);
    while at < bytes.len() {
        if bytes[at] == b'"' {
            at += 1 + string_length(&bytes[at + 1..]);
        } else if let Some((word, number)) =
            NOT_FINITE.iter().find(|it| bytes[at..].starts_with(it.0.as_bytes()))
        {
            mended.extend([&text[copied..at], number]);
            at += word.len();
            copied = at;
        } else {
            at += 1;
        }
    }
    (copied > 0).then(|| mended + &text[copied..])
}
