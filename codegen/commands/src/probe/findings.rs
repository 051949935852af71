//! What a survey learnt. Every string here is safe to print.

use std::collections::{BTreeMap, BTreeSet};

use super::endpoint::{Endpoint, Route};
use super::shapes::Gap;
use super::trials::{Effect, Trial};

#[derive(Default)]
pub struct Findings {
    pub base_url: String,
    pub model: String,
    pub routes: BTreeMap<Endpoint, (Route, Presence)>,
    pub key_needed: Option<bool>,
    pub effects: BTreeMap<Trial, Effect>,
    /// The model of each refusal that mentions one, and so may not hold for another.
    pub refused_for: BTreeMap<Trial, String>,
    /// The effects that the overlay leads a client to expect.
    pub claims: BTreeMap<Trial, Effect>,
    pub gaps: BTreeSet<Gap>,
    /// The statuses that came with each shape of error.
    pub error_shapes: BTreeMap<String, BTreeSet<u16>>,
    /// Questions that stayed open, each with the reason.
    pub unknown: Vec<String>,
}

pub enum Presence {
    Served,
    Absent(String),
    Unknown(String),
}

impl Findings {
    pub fn could_not_tell(&mut self, question: &str, why: &str) {
        self.unknown.push(format!("could not tell {question}, as {why}"));
    }

    /// Whether it was seen served. Fill-in-the-middle is completions with a `suffix`, unless it has its own route.
    pub fn serves(&self, endpoint: Endpoint) -> bool {
        match self.routes.get(&endpoint) {
            Some((_, presence)) => matches!(presence, Presence::Served),
            None => endpoint == Endpoint::Fim && self.has(Trial::Suffix, Effect::Honoured),
        }
    }

    pub fn lacks_fim(&self) -> bool {
        let suffix_fails = self.effects.get(&Trial::Suffix).is_some_and(|it| *it != Effect::Honoured);
        matches!(self.routes.get(&Endpoint::Completions), Some((_, Presence::Absent(_))))
            || suffix_fails && !self.refused_for.contains_key(&Trial::Suffix)
    }

    pub fn has(&self, trial: Trial, effect: Effect) -> bool {
        self.effects.get(&trial) == Some(&effect)
    }
}
