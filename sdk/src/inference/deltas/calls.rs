//! Gives each call's start, arguments and end once.

use serde_json::Value;

use super::{Call, Delta, Sink};
use crate::inference::arguments::say_the_same;

/// What has been given out of an answer's calls.
#[derive(Default)]
pub struct GivenCalls(Vec<Given>);

struct Given {
    name: String,
    arguments: String,
    is_signed: bool,
}

impl GivenCalls {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Starts the next call, and gives its position.
    pub fn start(&mut self, id: Option<&str>, name: &str, signature: Option<&Value>, sink: Sink) -> usize {
        let position = self.0.len();
        self.0.push(Given {
            name: name.to_owned(),
            arguments: String::new(),
            is_signed: signature.is_some(),
        });
        sink(Delta::CallStart { call: Call { position, name }, id, signature });
        position
    }

    /// Gives what is new in a text that only ever grows. It does not compare, so a fragment costs its own length.
    pub fn extend(&mut self, position: usize, so_far: &str, sink: Sink) {
        let Given { name, arguments, .. } = &mut self.0[position];
        if let Some(added) = so_far.get(arguments.len()..).filter(|it| !it.is_empty()) {
            arguments.push_str(added);
            sink(Delta::Arguments(Call { position, name }, added));
        }
    }

    /// Gives the rest of these arguments, if they start with what has been given. Says whether they do.
    pub fn complete(&mut self, position: usize, arguments: &str, sink: Sink) -> bool {
        let follows = arguments.starts_with(&self.0[position].arguments);
        if follows {
            self.extend(position, arguments, sink);
        }
        follows
    }

    /// Ends the call that the whole reply has at this position.
    pub fn end(&mut self, call: Call, arguments: &str, signature: Option<&Value>, sink: Sink) {
        let follows =
            self.0[call.position].name == call.name && self.complete(call.position, arguments, sink);
        let given = &self.0[call.position];
        let agrees = follows || (given.name == call.name && say_the_same(&given.arguments, arguments));
        let signature = signature.filter(|_| !given.is_signed);
        sink(Delta::CallEnd { call, arguments, signature, is_revised: !agrees });
    }
}
