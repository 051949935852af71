use std::iter::Sum;
use std::ops::Add;

use crate::model::View;

/// The places in a `usage` object where servers put each count.
const INPUT: [&str; 2] = ["prompt_tokens", "input_tokens"];
const OUTPUT: [&str; 2] = ["completion_tokens", "output_tokens"];
const CACHED: [&str; 7] = [
    "prompt_tokens_details.cached_tokens",
    "input_tokens_details.cached_tokens",
    "prompt_cache_hit_tokens",
    "cached_tokens",
    "num_cached_tokens",
    "cache_read_input_tokens",
    "prompt_tokens_details.cache_read_input_tokens",
];
const REASONING: [&str; 3] = [
    "completion_tokens_details.reasoning_tokens",
    "output_tokens_details.reasoning_tokens",
    "reasoning_tokens",
];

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
        Self { input: count(usage, &INPUT).or(usage.get("total_tokens").integer()), ..Self::default() }
    }

    pub(crate) fn read(usage: View) -> Self {
        let (input, output) = (count(usage, &INPUT), count(usage, &OUTPUT));
        let reasoning = count(usage, &REASONING);
        let with_reasoning = output.unwrap_or(0).saturating_add(reasoning.unwrap_or(0));
        // The counts themselves show whether reasoning was left out of the output.
        let is_reasoning_apart = match usage.get("total_tokens").integer() {
            Some(total) => total == input.unwrap_or(0).saturating_add(with_reasoning),
            None => reasoning > output,
        };
        let output = if is_reasoning_apart && reasoning > Some(0) { Some(with_reasoning) } else { output };
        Self { input, output, cached: count(usage, &CACHED), reasoning }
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
