//! Writes deltas as chat chunks.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value, json};

use super::{ChatRelay, finish_reason, tool_call, usage};
use crate::error::Error;
use crate::inference::deltas::Delta;
use crate::reply::Usage;
use crate::reply::field_names::CALL_SIGNATURE;
use crate::serving::ErrorReply;
use crate::serving::identity::Ids;
use crate::serving::relay::{Envelope, ServerEvent};
use crate::serving::spec_form::spec_form;
use crate::types::{ChatChunkChoice, CompletionUsage, FinishReason};

pub struct ChunkWriter {
    /// What each chunk has beside its choices.
    head: Value,
    envelope: Envelope,
    keeps_reasoning: bool,
    wants_usage: bool,
    choices: BTreeMap<i64, Choice>,
    /// By choice, the logprobs that go with its next text.
    logprobs: BTreeMap<i64, Value>,
    usage: Usage,
    /// A call is not what was sent of it. That cannot be taken back, so the stream must not end well.
    is_revised: bool,
    events: Vec<ServerEvent>,
}

#[derive(Default)]
struct Choice {
    ids: Ids,
    calls: usize,
    /// The calls that ended with no arguments. Only the finish reason shows whether they were cut off.
    bare_calls: Vec<usize>,
}

/// A delta that has one text.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Text<'a> {
    Content(&'a str),
    Refusal(&'a str),
    ReasoningContent(&'a str),
}

/// A chunk's choice that does not end.
#[derive(Serialize)]
struct Adding<D> {
    index: i64,
    delta: D,
    finish_reason: (),
    #[serde(skip_serializing_if = "Option::is_none")]
    logprobs: Option<Value>,
}

impl ChunkWriter {
    pub fn new(relay: &ChatRelay, head: Value) -> Self {
        let (choices, logprobs, usage, events) = Default::default();
        let ChatRelay { keeps_reasoning, wants_usage, .. } = *relay;
        Self {
            envelope: Envelope::around(&head, "choices"),
            head,
            keeps_reasoning,
            wants_usage,
            choices,
            logprobs,
            usage,
            is_revised: false,
            events,
        }
    }

    /// Takes what a choice has that only chat knows, and so is in no delta.
    pub fn pass_on(&mut self, index: i64, given: &ChatChunkChoice) {
        self.choice(index);
        if let Some(logprobs) = &given.logprobs {
            self.logprobs.insert(index, spec_form(logprobs));
        }
        if let Some(call) = given.delta.as_ref().and_then(|it| it.function_call.as_ref()) {
            self.add(index, json!({"function_call": spec_form(call)}));
        }
    }

    pub fn write(&mut self, index: i64, delta: Delta) {
        let choice = self.choice(index);
        match delta {
            Delta::Text(text) => self.add_text(index, Text::Content(text)),
            Delta::Refusal(text) => self.add_text(index, Text::Refusal(text)),
            Delta::Reasoning(text) => {
                if self.keeps_reasoning {
                    self.add(index, Text::ReasoningContent(text));
                }
            }
            Delta::CallStart { call, id, signature } => {
                choice.calls += 1;
                let (id, function) =
                    (choice.ids.unique(id, "call_"), json!({"name": call.name, "arguments": ""}));
                let start =
                    json!({"index": call.position, "id": id, "type": "function", "function": function});
                self.add_call(index, signed(start, signature));
            }
            Delta::Arguments(call, text) => self.add_call(index, arguments(call.position, text)),
            Delta::CallEnd { call, arguments: whole, signature, is_revised } => {
                choice.bare_calls.extend(whole.is_empty().then_some(call.position));
                self.is_revised |= is_revised;
                if signature.is_some() {
                    self.add_call(index, signed(arguments(call.position, ""), signature));
                }
            }
            Delta::OtherCall(call) => {
                let Some(mut call) = tool_call(call, &mut choice.ids) else { return };
                call["index"] = choice.calls.into();
                choice.calls += 1;
                self.add_call(index, call);
            }
            Delta::End { reason, usage } => {
                self.usage = usage;
                self.end_choice(index, reason);
            }
        }
    }

    /// The events since this was last called.
    pub fn take_events(&mut self) -> Vec<ServerEvent> {
        while let Some(&index) = self.logprobs.keys().next() {
            self.add_text(index, json!({}));
        }
        std::mem::take(&mut self.events)
    }

    /// The last events, given the backend's `usage` if that is chat's.
    pub fn end(mut self, given: Option<&CompletionUsage>) -> Vec<ServerEvent> {
        if self.is_revised {
            let error = Error::unexpected("the backend changed a tool call after it had streamed it");
            return vec![ServerEvent::json(&ErrorReply::new(&error).body)];
        }
        if let Some(usage) = usage(given, self.usage).filter(|_| self.wants_usage) {
            (self.head["choices"], self.head["usage"]) = (json!([]), usage);
            self.events.push(ServerEvent::json(&self.head));
        }
        self.events.push(ServerEvent::done());
        self.events
    }

    /// A choice starts with its role.
    fn choice(&mut self, index: i64) -> &mut Choice {
        if !self.choices.contains_key(&index) {
            self.add(index, json!({"role": "assistant"}));
        }
        self.choices.entry(index).or_default()
    }

    fn end_choice(&mut self, index: i64, given: Option<&FinishReason>) {
        let choice = self.choices.remove(&index).unwrap_or_default();
        let reason = finish_reason(given, choice.calls > 0);
        for position in choice.bare_calls.into_iter().filter(|_| reason == "tool_calls") {
            self.add_call(index, arguments(position, "{}"));
        }
        self.send(json!({"index": index, "delta": {}, "finish_reason": reason}));
    }

    fn add_call(&mut self, index: i64, call: Value) {
        self.add(index, json!({"tool_calls": [call]}));
    }

    fn add_text(&mut self, index: i64, delta: impl Serialize) {
        let logprobs = self.logprobs.remove(&index);
        self.send(Adding { index, delta, finish_reason: (), logprobs });
    }

    fn add(&mut self, index: i64, delta: impl Serialize) {
        self.send(Adding { index, delta, finish_reason: (), logprobs: None });
    }

    fn send(&mut self, choice: impl Serialize) {
        self.events.push(self.envelope.event(&[choice]));
    }
}

fn arguments(position: usize, text: &str) -> Value {
    json!({"index": position, "function": {"arguments": text}})
}

fn signed(mut call: Value, signature: Option<&Value>) -> Value {
    if let Some(signature) = signature {
        call[CALL_SIGNATURE] = signature.clone();
    }
    call
}
