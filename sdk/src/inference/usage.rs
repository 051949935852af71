use std::iter::Sum;
use std::ops::Add;

/// Token counts, read the same from every kind of reply. What the server did not say is `None`, never zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Usage {
    /// Tokens in the prompt.
    pub input: Option<i64>,
    /// Tokens generated.
    pub output: Option<i64>,
    /// Tokens of the prompt that came from a cache.
    pub cached: Option<i64>,
    /// Tokens spent on reasoning.
    pub reasoning: Option<i64>,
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
