//! Passes on a tool call's arguments as true deltas, although some servers send snapshots or repeats.

use crate::inference::arguments::Arguments;

#[derive(Default)]
pub struct Fragments {
    received: Arguments,
    sent: String,
    /// A later fragment may replace what has come, and what is sent cannot be taken back.
    is_holding: bool,
}

impl Fragments {
    /// What can be sent of this fragment now: all of it, or nothing.
    pub fn push<'a>(&mut self, fragment: &'a str) -> &'a str {
        if fragment.is_empty() {
            return "";
        }
        let is_first = self.sent.is_empty();
        let is_repeat = !is_first && (self.received.are_closed() || self.received.are_restated_by(fragment));
        self.received.push(fragment);
        let may_be_snapshot = is_first && self.received.are_closed();
        self.is_holding |= is_repeat || may_be_snapshot;
        let passed = if self.is_holding { "" } else { fragment };
        self.sent.push_str(passed);
        passed
    }

    /// What was held back, if it makes the arguments whole.
    #[cfg(feature = "chat")]
    pub fn release(&mut self) -> String {
        if !self.is_holding || !self.received.are_closed() {
            return String::new();
        }
        self.rest_of(&self.received.clone().into_text())
    }

    /// The part of the final arguments that has not been sent.
    pub fn rest_of(&mut self, whole: &str) -> String {
        let rest = whole.strip_prefix(&self.sent).unwrap_or_default();
        self.sent.push_str(rest);
        rest.to_owned()
    }
}
