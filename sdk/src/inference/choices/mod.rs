//! What chat and legacy completions have in common: choices, finish reasons, usage and the fold.

pub mod fold;
pub mod keep;

use serde_json::json;

pub use super::finish_reason::early_end;
use crate::error::wordings::FAILED_REASONS;
use crate::error::{Error, ErrorKind, Result, envelope};
use crate::model::{Extra, Node, View};
use crate::reply::Usage;
use crate::types::{CompletionUsage, FinishReason};

/// Choice 0: the one with that index, or else the first.
pub fn first<T>(choices: &[T], index: impl Fn(&T) -> Option<i64>) -> Option<&T> {
    choices.iter().find(|choice| index(choice) == Some(0)).or(choices.first())
}

/// A chunk's part of choice 0. Unlike in a whole reply, a lone choice with another index is not it.
pub fn first_in_chunk<T>(choices: &[T], index: impl Fn(&T) -> Option<i64>) -> Option<&T> {
    first(choices, &index).filter(|choice| index(choice).is_none_or(|it| it == 0))
}

/// Fails if a choice says that generation failed.
pub fn check(finish_reason: Option<&FinishReason>, extra: &Extra) -> Result<()> {
    if let Some(error) = extra.get("error").filter(|error| envelope::says_something(error)) {
        return Err(Error::from_envelope(&json!({ "error": error })));
    }
    let reason = finish_reason.map_or("", FinishReason::as_str);
    let mut words = reason.split(|it: char| !it.is_alphabetic());
    if words.any(|word| FAILED_REASONS.iter().any(|it| word.eq_ignore_ascii_case(it))) {
        let message = format!("generation failed: the finish reason is `{reason}`");
        return Err(Error::new(ErrorKind::Server, message));
    }
    Ok(())
}

/// The counts beside the choices, or else those inside one, given the unknown fields of each.
pub fn usage<'a>(beside: &Option<CompletionUsage>, choices: impl Iterator<Item = &'a Extra>) -> Usage {
    let inside = choices.filter_map(|extra| extra.get("usage")).map(View::Json);
    Usage::first_of([beside.view()].into_iter().chain(inside))
}
