//! Relays a Responses stream: it starts and ends as OpenAI's does, and its events and items are numbered from 0.

use serde_json::{Value, json};

use super::ResponseRelay;
use super::draft::Draft;
use super::item::Items;
use crate::error::Error;
use crate::inference::responses::ending::ending;
use crate::inference::responses::reader::ResponseReader;
use crate::model::Model;
use crate::serving::ErrorReply;
use crate::serving::identity::Identity;
use crate::serving::relay::{Rewriter, ServerEvent};
use crate::serving::spec_form::spec_form;
use crate::types::{Response, ResponseEvent, ResponseStatus};

/// The starts of the types of the events that [`Items`] writes, in place of the backend's.
const REMADE: [&str; 7] = [
    "response.output_item.",
    "response.content_part.",
    "response.output_text.delta",
    "response.output_text.done",
    "response.refusal.",
    "response.reasoning_",
    "response.function_call_arguments.",
];

pub struct Events {
    relay: ResponseRelay,
    /// There is one from `response.created` on.
    identity: Option<Identity>,
    reader: ResponseReader,
    items: Items,
    sequence_number: u64,
    /// The latest event says that the response is not done.
    is_pending: bool,
}

impl Events {
    pub fn new(relay: ResponseRelay) -> Self {
        let (identity, reader, items) = Default::default();
        Self { relay, identity, reader, items, sequence_number: 0, is_pending: false }
    }

    fn numbered(&mut self, events: Vec<Draft>) -> Vec<ServerEvent> {
        let number = |event: Draft| {
            self.sequence_number += 1;
            event.numbered(self.sequence_number - 1)
        };
        events.into_iter().map(number).collect()
    }

    fn start(&mut self, response: Option<&Response>) -> Vec<Draft> {
        if self.identity.is_some() {
            return Vec::new();
        }
        let given = response.cloned().unwrap_or_else(Model::blank);
        let started = Response { usage: None, error: None, incomplete_details: None, ..given };
        let json = self.relay.without_output(&started, "in_progress", &mut self.identity);
        ["response.created", "response.in_progress"]
            .map(|kind| Draft::Tree(json!({"type": kind, "response": json})))
            .into()
    }

    fn conclude(&mut self, last: Option<&Response>, status: ResponseStatus) -> Vec<Draft> {
        let mut events = self.start(last);
        let items = &mut self.items;
        let response =
            self.reader.conclude(last, status, &mut |index, it| items.write(index, it, &mut events));
        let status = response.status.as_ref().map_or("completed", |it| it.as_str());
        let mut json = self.relay.without_output(&response, status, &mut self.identity);
        json["output"] = self.items.wholes(&response.output, status);
        events.push(Draft::Tree(json!({"type": format!("response.{status}"), "response": json})));
        events
    }

    /// The events for one that is about an item, or about nothing that the relay keeps track of.
    fn progress(&mut self, event: &ResponseEvent) -> Vec<Draft> {
        let mut events = self.start(None);
        let index =
            self.reader.read_progress(event, &mut |index, it| self.items.write(index, it, &mut events));
        if let ResponseEvent::OutputTextDelta(given) = event
            && let Some(Draft::Piece(piece)) = events.last_mut()
            && let Some(logprobs) = &mut piece.logprobs
        {
            *logprobs = spec_form(&given.logprobs);
        }
        events.extend(self.passed_on(event, index).map(Draft::Tree));
        events
    }

    /// An event that no update stands for, under the relay's own id and index for its item.
    fn passed_on(&self, event: &ResponseEvent, index: Option<usize>) -> Option<Value> {
        let is_remade = REMADE.iter().any(|start| event.event_type().starts_with(start));
        if is_remade || matches!(event, ResponseEvent::Unrecognized(_)) {
            return None;
        }
        let mut json = spec_form(event);
        if json.get("output_index").is_some() {
            let index = index?;
            json["output_index"] = index.into();
            if let Some(id) = json.get_mut("item_id") {
                *id = self.items.id(index).into();
            }
        }
        Some(json)
    }
}

impl Rewriter for Events {
    type Event = ResponseEvent;

    fn event(&mut self, event: ResponseEvent) -> Vec<ServerEvent> {
        let pending = match &event {
            ResponseEvent::Created(it) => Some(&it.response),
            ResponseEvent::Queued(it) => Some(&it.response),
            ResponseEvent::InProgress(it) => Some(&it.response),
            _ => None,
        };
        self.is_pending = pending.is_some();
        let events = match (pending, ending(&event)) {
            _ if self.reader.has_ended() => Vec::new(),
            (Some(response), _) => self.start(response.as_ref()),
            (_, Some((last, status))) => self.conclude(last, status),
            _ => self.progress(&event),
        };
        self.numbered(events)
    }

    fn end(mut self) -> Vec<ServerEvent> {
        let status = if self.is_pending { ResponseStatus::Incomplete } else { ResponseStatus::Completed };
        let events = if self.reader.has_ended() { Vec::new() } else { self.conclude(None, status) };
        self.numbered(events)
    }

    fn fail(mut self, error: &Error) -> Vec<ServerEvent> {
        let object = ErrorReply::new(error).body["error"].take();
        // The spec has the fields in the event. OpenAI's clients raise an error only for the nested object.
        let mut event = object.clone();
        event["type"] = "error".into();
        event["error"] = object;
        let mut events = self.start(None);
        events.push(Draft::Tree(event));
        self.numbered(events)
    }
}
