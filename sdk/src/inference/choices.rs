//! What chat and legacy completions have in common: choices, finish reasons and usage.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::error::{Error, ErrorKind, Result, envelope};
use crate::inference::Usage;
use crate::model::Extra;
use crate::read::Frame;
use crate::types::{CompletionUsage, FinishReason};

/// Choice 0: the one with that index, or else the first.
pub(super) fn first<T>(choices: &[T], index: impl Fn(&T) -> Option<i64>) -> Option<&T> {
    choices.iter().find(|choice| index(choice) == Some(0)).or(choices.first())
}

/// A chunk's part of choice 0. Unlike in a whole reply, a lone choice with another index is not it.
pub(super) fn first_in_chunk<T>(choices: &[T], index: impl Fn(&T) -> Option<i64>) -> Option<&T> {
    first(choices, &index).filter(|choice| index(choice).is_none_or(|it| it == 0))
}

pub(super) fn is_answer(event: &Value) -> bool {
    event.get("choices").is_some()
}

/// Fails if a choice says that generation failed.
pub(super) fn check(finish_reason: Option<&FinishReason>, extra: &Extra) -> Result<()> {
    match extra.get("error").filter(|error| envelope::says_something(error)) {
        Some(error) => Err(Error::from_envelope(&json!({ "error": error }))),
        None if finish_reason.is_some_and(|it| it.as_str() == "error") => {
            Err(Error::new(ErrorKind::Server, "generation failed: the finish reason is `error`"))
        }
        None => Ok(()),
    }
}

/// Whether an event with no choices is still a chunk. It may also be a keep-alive, or an error in a less explicit envelope.
pub(super) fn is_chunk_without_choices(
    frame: &Frame,
    usage: Option<&CompletionUsage>,
    extra: &Extra,
) -> Result<bool> {
    match extra.object().map(|fields| Value::from(fields.clone())).filter(envelope::is_error) {
        Some(envelope) => Err(Error::from_envelope(&envelope)),
        None => Ok(usage.is_some() || frame.data.contains("\"choices\"")),
    }
}

/// The choices of a stream so far. An index is a label, so a huge one costs nothing.
#[derive(Clone, Default)]
pub(super) struct Choices<T>(BTreeMap<i64, (T, Option<FinishReason>)>);

impl<T: Default> Choices<T> {
    /// The choice that a chunk's entry continues. `has_content` says that the entry adds to the answer.
    pub fn update(
        &mut self,
        index: Option<i64>,
        position: usize,
        finish_reason: Option<&FinishReason>,
        has_content: bool,
    ) -> &mut T {
        let (choice, reason) = self.0.entry(index.unwrap_or(position as i64)).or_default();
        match finish_reason.filter(|it| !it.as_str().is_empty()) {
            Some(given) => *reason = Some(given.clone()),
            // A reason that more of the answer follows was not the end.
            None if has_content => *reason = None,
            None => {}
        }
        choice
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn end(&self, marked: bool, asked_for: usize) -> Result<()> {
        let finished = self.0.values().filter(|(_, reason)| reason.is_some()).count();
        match marked {
            true if self.is_empty() => Err(Error::unexpected("the stream ended without any choice")),
            false if finished < self.0.len().max(asked_for).max(1) => Err(Error::new(
                ErrorKind::Truncated,
                "the stream ended before the answer did, with no finish reason or [DONE]",
            )),
            _ => Ok(()),
        }
    }

    pub fn into_entries(self) -> impl Iterator<Item = (i64, T, Option<FinishReason>)> {
        self.0.into_iter().map(|(index, (choice, reason))| (index, choice, reason))
    }
}

pub(super) fn usage(usage: Option<&CompletionUsage>) -> Usage {
    usage.map_or_else(Usage::default, |usage| Usage {
        input: usage.prompt_tokens,
        output: usage.completion_tokens,
        cached: usage.prompt_tokens_details.as_ref().and_then(|it| it.cached_tokens),
        reasoning: usage.completion_tokens_details.as_ref().and_then(|it| it.reasoning_tokens),
    })
}
