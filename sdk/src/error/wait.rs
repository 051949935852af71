//! Reads the wait that an error's body asks for.

use std::time::Duration;

use serde_json::Value;

use super::message::SEARCHED;
use super::start_of;
use super::wordings::{WAIT_KEYS, WAIT_LEADS, WAIT_UNITS};
use crate::reply::{seconds, time_until_reset};

/// The wait in a field, if its name says that it is one.
pub(super) fn in_field(name: &str, value: &Value) -> Option<Duration> {
    let letters = || name.bytes().filter(u8::is_ascii_alphanumeric).map(|it| it.to_ascii_lowercase());
    let key = WAIT_KEYS.iter().find(|key| key.bytes().eq(letters()))?;
    // Protobuf can write a duration as an object.
    let value = value.get("seconds").unwrap_or(value);
    let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    match text.parse::<f64>() {
        Ok(number) if key.ends_with("ms") => seconds(number / 1000.0),
        _ => time_until_reset(&text),
    }
}

/// The first wait in a message, as in "try again in 1m 30s".
pub(super) fn in_message(message: &str) -> Option<Duration> {
    let message = start_of(message, SEARCHED).to_lowercase();
    let ends_of_leads =
        WAIT_LEADS.iter().flat_map(|lead| message.match_indices(lead).map(|(at, it)| at + it.len()));
    let waits = ends_of_leads.filter_map(|end| Some((end, duration_at_start(&message[end..])?)));
    waits.min().map(|(_, wait)| wait)
}

fn duration_at_start(text: &str) -> Option<Duration> {
    let mut rest = text.trim_start_matches([' ', ':', '~']).trim_start_matches("about ");
    let mut total = None;
    while let Some((part, after)) = number_with_unit(rest) {
        total = Some(total.unwrap_or(0.0) + part);
        rest = after.trim_start().trim_start_matches("and ");
    }
    seconds(total?)
}

/// The seconds in the `2.5 min` that a text starts with, and what follows.
fn number_with_unit(text: &str) -> Option<(f64, &str)> {
    let (number, rest) = text.split_at(text.find(|it: char| !it.is_ascii_digit() && it != '.')?);
    let with_unit = |(unit, scale): &(&str, f64)| {
        let after = rest.trim_start().strip_prefix(unit)?;
        (!after.starts_with(|it: char| it.is_ascii_alphabetic())).then_some((*scale, after))
    };
    let (scale, after) = WAIT_UNITS.iter().filter_map(with_unit).min_by_key(|(_, after)| after.len())?;
    Some((number.parse::<f64>().ok()? * scale, after))
}
