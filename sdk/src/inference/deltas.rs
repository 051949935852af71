//! What a stream adds to its answer, the same from chat and from Responses.
//!
//! Events are not that: servers repeat arguments, send snapshots, reuse indexes and leave events out. Each API has a
//! reader, which places a fragment with the same code as the API's fold. So the deltas add up to what the fold gives.

use serde_json::Value;

use super::Usage;
use super::arguments::say_the_same;
use crate::model::View;
use crate::read::Event;
use crate::types::FinishReason;

/// One addition to an answer. No piece of text is empty, and none is given twice.
#[derive(Clone, Copy)]
pub enum Delta<'a> {
    Text(&'a str),
    Reasoning(&'a str),
    Refusal(&'a str),
    /// Calls start in the order of their positions.
    CallStart {
        call: Call<'a>,
        id: Option<&'a str>,
        signature: Option<&'a Value>,
    },
    Arguments(Call<'a>, &'a str),
    /// The call as the whole reply has it, with the signature if that was not there at its start.
    CallEnd {
        call: Call<'a>,
        arguments: &'a str,
        signature: Option<&'a Value>,
        /// The server took back what it had streamed at this position, so the earlier deltas say something else.
        is_revised: bool,
    },
    /// A whole call to something other than a function.
    OtherCall(View<'a>),
    End {
        reason: Option<&'a FinishReason>,
        usage: Usage,
    },
}

/// A function call.
#[derive(Clone, Copy)]
pub struct Call<'a> {
    /// Its place in the whole reply's `tool_calls()`.
    pub position: usize,
    pub name: &'a str,
}

pub type Sink<'a> = &'a mut dyn FnMut(Delta);

/// An event that can be read as deltas.
pub trait HasDeltas: Event {
    /// For the answer that the whole reply's accessors read, given how many choices were asked for.
    #[doc(hidden)]
    fn reader(choices: usize) -> Box<dyn DeltaReader<Self>>;
}

pub trait DeltaReader<E>: Send {
    fn read(&mut self, event: &E, sink: Sink);
    /// The stream is complete. Gives what was held back, and `End` if that has not come.
    fn end(self: Box<Self>, sink: Sink);
}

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

/// The key of a call's signature, which its backend needs back in the next turn. The spec does not declare it.
pub const SIGNATURE: &str = "extra_content";

pub fn signature(call: View<'_>) -> Option<&Value> {
    if let View::Json(content @ Value::Object(_)) = call.get(SIGNATURE) { Some(content) } else { None }
}
