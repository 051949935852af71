use std::iter::Sum;
use std::ops::Add;

use super::field_names::{CACHED_TOKENS, INPUT_TOKENS, OUTPUT_TOKENS, REASONING_TOKENS};
use crate::model::View;

/// Token counts, read the same from every kind of reply. What the server did not say is `None`, never zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Usage {
    /// Tokens in the prompt.
    pub input: Option<i64>,
    /// Tokens generated, with those spent on reasoning.
    pub output: Option<i64>,
    /// Tokens of the prompt that came from a cache.
    pub cached: Option<i64>,
    /// Tokens spent on reasoning.
    pub reasoning: Option<i64>,
}

impl Usage {
    /// The counts beside a reply's choices, or else those inside one.
    pub(crate) fn of_reply(reply: View) -> Self {
        let holders = [reply].into_iter().chain(reply.get("choices").elements());
        Self::first_of(holders.map(|it| it.get("usage")))
    }

    /// The first of some `usage` objects that has a count.
    pub(crate) fn first_of<'a>(usages: impl Iterator<Item = View<'a>>) -> Self {
        usages.map(Self::read).find(|it| *it != Self::default()).unwrap_or_default()
    }

    /// For a reply that generates nothing, where a total is all input.
    pub(crate) fn of_input(reply: View) -> Self {
        let usage = reply.get("usage");
        Self { input: count(usage, INPUT_TOKENS).or(usage.get("total_tokens").integer()), ..Self::default() }
    }

    pub(crate) fn read(usage: View) -> Self {
        let (input, output) = (count(usage, INPUT_TOKENS), count(usage, OUTPUT_TOKENS));
        let reasoning = count(usage, REASONING_TOKENS);
        let with_reasoning = output.unwrap_or(0).saturating_add(reasoning.unwrap_or(0));
        // The counts themselves show whether reasoning was left out of the output.
        let is_reasoning_apart = match usage.get("total_tokens").integer() {
            Some(total) => total == input.unwrap_or(0).saturating_add(with_reasoning),
            None => reasoning > output,
        };
        let output = if is_reasoning_apart && reasoning > Some(0) { Some(with_reasoning) } else { output };
        Self { input, output, cached: count(usage, CACHED_TOKENS), reasoning }
    }
}

/// A server that has its own place for a count may leave a zero in OpenAI's.
fn count(usage: View, places: &[&str]) -> Option<i64> {
    let found = places.iter().filter_map(|place| place.split('.').fold(usage, View::get).integer());
    found.reduce(|first, next| if first == 0 { next } else { first })
}

impl Add for Usage {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let add = |a: Option<i64>, b: Option<i64>| a.into_iter().chain(b).reduce(i64::saturating_add);
        Self {
            input: add(self.input, other.input),
            output: add(self.output, other.output),
            cached: add(self.cached, other.cached),
            reasoning: add(self.reasoning, other.reasoning),
        }
    }
}

impl Sum for Usage {
    fn sum<I: Iterator<Item = Self>>(usages: I) -> Self {
        usages.fold(Self::default(), Add::add)
    }
}
