//! What a stream adds to its answer, the same from chat and from Responses.
//!
//! Events are not that: servers repeat arguments, send snapshots, reuse indexes and leave events out. Each API has a
//! reader, which places a fragment with the same code as the API's fold. So the deltas add up to what the fold gives.

mod calls;
mod stream;

use serde_json::Value;

use crate::model::View;
use crate::read::Event;
use crate::reply::Usage;
use crate::reply::field_names::CALL_SIGNATURE;
use crate::types::FinishReason;
pub use calls::GivenCalls;
pub use stream::DeltaStream;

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

/// A call's signature, which its backend needs back in the next turn. The spec does not declare it.
pub fn signature(call: View<'_>) -> Option<&Value> {
    if let View::Json(content @ Value::Object(_)) = call.get(CALL_SIGNATURE) { Some(content) } else { None }
}
