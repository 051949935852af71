//! The tables of `x-checks`. `docs/overlay-reference.md` says what each field means.

use super::rules::Test;
use super::tables::Route;
use crate::reply::Loss;

type Words = &'static [&'static str];
type Pairs = &'static [(&'static str, &'static str)];

/// A request that asks the server whether a call would lose something, made from that call's body.
pub struct Check {
    pub guards: Loss,
    /// Its path from the server's root, and the rules for its body.
    pub route: Route,
    pub when: &'static [Test],
    pub unless: &'static [Test],
    /// Paths of which one must lead to something, if there are any.
    pub if_any: Words,
    /// Input of up to this many bytes needs no check.
    pub longer_than: usize,
    /// Paths in the call's body, each with its key in the check's.
    pub input: Pairs,
    pub settings: Pairs,
    pub plain_messages: Option<Parts>,
    /// Keys whose values get their objects' keys in alphabetical order.
    pub sorted: Words,
    /// An object, as JSON, that is merged in last.
    pub set: Option<&'static str>,
    pub since: Option<Version>,
    /// The backend also has models that this route does not know, and those lose nothing.
    pub other_models: bool,
    pub verdict: Verdict,
}

/// What becomes of a message's content parts.
#[derive(Clone, Copy, PartialEq)]
pub enum Parts {
    /// Each is a message of its own.
    Apart,
    Joined,
}

/// The first version of the server on which a check that passes means anything.
pub struct Version {
    pub route: &'static str,
    pub first: &'static [u32],
}

/// How a check's successful reply is read. The strings are JSON pointers into it.
pub enum Verdict {
    /// The server would have refused.
    Success,
    /// The same, and the reply holds the embeddings that the call asks for.
    Vectors { list: &'static str, tokens: &'static str },
    /// The input was cut if `sent` is more than the sum of `read`.
    Counts { sent: &'static str, read: Words },
    /// The list must have this word.
    Lists { list: &'static str, word: &'static str },
}

impl Check {
    pub const PLAIN: Self = Self {
        guards: Loss::Context,
        route: Route::plain(""),
        when: &[],
        unless: &[],
        if_any: &[],
        longer_than: 0,
        input: &[],
        settings: &[],
        plain_messages: None,
        sorted: &[],
        set: None,
        since: None,
        other_models: false,
        verdict: Verdict::Success,
    };
}
