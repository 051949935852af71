//! Relays a Response.

mod draft;
mod events;
mod item;

use futures_util::Stream;
use serde_json::{Value, json};

use super::identity::{Identity, Ids, Naming};
use super::relay::{ServerEvent, over_iterator, over_stream};
use super::spec_form::{remove, spec_form};
use crate::error::Result;
use crate::model::{Node, View};
use crate::types::{OutputItem, Response, ResponseEvent, ResponseRequest};
use events::Events;
use item::Item;

const NAMING: Naming = Naming { id_prefix: "resp_", time_key: "created_at" };

/// The required fields in which a response repeats its request.
const ECHOED: [&str; 7] =
    ["tools", "tool_choice", "parallel_tool_calls", "instructions", "metadata", "temperature", "top_p"];

/// Puts the answer to one Responses request into the form that OpenAI's spec requires.
#[derive(Clone, Debug)]
pub struct ResponseRelay {
    model: String,
    /// The request's values for the echoed fields, or else OpenAI's defaults.
    settings: Value,
}

impl ResponseRelay {
    /// A relay for the request as your own caller sent it.
    pub fn new(request: &ResponseRequest) -> Self {
        let asked = spec_form(request);
        let mut settings = json!({"tools": [], "tool_choice": "auto", "parallel_tool_calls": true});
        for key in ECHOED.into_iter().filter(|key| !asked[key].is_null()) {
            settings[key] = asked[key].clone();
        }
        Self { model: asked["model"].as_str().unwrap_or_default().to_owned(), settings }
    }

    /// The body of a plain reply.
    pub fn reply(&self, response: &Response) -> Value {
        let status = response.status.as_ref().map_or("completed", |it| it.as_str());
        let mut json = self.without_output(response, status, &mut None);
        let mut ids = Ids::default();
        let known = response.output.iter().filter(|it| !matches!(it, OutputItem::Unrecognized(_)));
        let output = known.map(|it| Item::new(it, None, 0, &mut ids).whole(it, status));
        json["output"] = output.collect();
        json
    }

    /// The events of a streamed reply, from `response.created` to the event that ends it, or to an `error`.
    pub fn stream<S>(self, events: S) -> impl Stream<Item = ServerEvent> + Unpin
    where
        S: Stream<Item = Result<ResponseEvent>>,
    {
        over_stream(Events::new(self), events)
    }

    /// [`stream`](Self::stream) for a blocking stream, or any other iterator.
    pub fn events<I>(self, events: I) -> impl Iterator<Item = ServerEvent>
    where
        I: IntoIterator<Item = Result<ResponseEvent>>,
    {
        over_iterator(Events::new(self), events.into_iter())
    }

    /// The response under `identity`, which becomes its own if there is none yet.
    fn without_output(&self, response: &Response, status: &str, identity: &mut Option<Identity>) -> Value {
        let mut json = spec_form(response);
        identity.get_or_insert_with(|| Identity::of(&json, &NAMING, &self.model)).stamp(&mut json, &NAMING);
        json["status"] = status.into();
        json["output"] = json!([]);
        remove(&mut json, "output_text");
        for key in ECHOED {
            let is_given = match response.view().get(key) {
                View::Absent | View::Unrecognized(_) => false,
                View::List(list) => list.get(0).is_some(),
                _ => true,
            };
            if !is_given {
                json[key] = self.settings[key].clone();
            }
        }
        set_usage(&mut json, response);
        json
    }
}

/// Moves the counts to where OpenAI has them.
fn set_usage(json: &mut Value, response: &Response) {
    let counts = response.usage();
    if counts.input.or(counts.output).is_none() {
        return remove(json, "usage");
    }
    let (input, output) = (counts.input.unwrap_or(0), counts.output.unwrap_or(0));
    let usage = &mut json["usage"];
    usage["input_tokens"] = input.into();
    usage["output_tokens"] = output.into();
    usage["total_tokens"] = input.saturating_add(output).into();
    usage["input_tokens_details"]["cached_tokens"] = counts.cached.unwrap_or(0).into();
    usage["output_tokens_details"]["reasoning_tokens"] = counts.reasoning.unwrap_or(0).into();
}
