//! Rewrites a chat stream. Finish reasons and usage wait for its end, as some servers give them early or often.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::calls::CallDeltas;
use super::{ChatRelay, NAMING, finish_reason, usage};
use crate::error::Error;
use crate::inference::choices::{self, keep::keep_usage};
use crate::model::{Extra, Model};
use crate::serving::ErrorReply;
use crate::serving::identity::Identity;
use crate::serving::relay::{Rewriter, ServerEvent};
use crate::serving::spec_form::{remove, spec_form};
use crate::types::{ChatChunk, ChatChunkChoice, CompletionUsage, FinishReason};

pub struct Chunks {
    relay: ChatRelay,
    /// What every chunk has beside its choices, from the first that had any.
    head: Option<Value>,
    choices: BTreeMap<i64, Choice>,
    usage: Option<CompletionUsage>,
    /// The unknown fields of the latest choice that had the usage among them.
    usage_in_choice: Option<Extra>,
}

#[derive(Default)]
struct Choice {
    calls: CallDeltas,
    finish_reason: Option<FinishReason>,
}

impl Chunks {
    pub fn new(relay: ChatRelay) -> Self {
        Self { relay, head: None, choices: BTreeMap::new(), usage: None, usage_in_choice: None }
    }

    fn head_of(&self, chunk: &ChatChunk) -> Value {
        let mut head = spec_form(chunk);
        Identity::of(&head, &NAMING, &self.relay.model).stamp(&mut head, &NAMING);
        remove(&mut head, "usage");
        remove(&mut head, "obfuscation");
        head
    }

    fn chunk(&self, choices: Value) -> Value {
        let mut chunk = self.head.clone().unwrap_or_default();
        chunk["choices"] = choices;
        chunk
    }

    fn events_of(&self, choices: Vec<Value>) -> Vec<ServerEvent> {
        choices.into_iter().map(|choice| ServerEvent::json(&self.chunk(json!([choice])))).collect()
    }

    /// The choices to send for one that came, each for a chunk of its own.
    fn rewrite(&mut self, mut given: ChatChunkChoice, position: i64) -> Vec<Value> {
        let index = given.index.take().unwrap_or(position);
        let mut rewritten = Vec::new();
        let choice = self.choices.entry(index).or_insert_with(|| {
            rewritten.push(adding(index, json!({"role": "assistant"})));
            Choice::default()
        });
        if let Some(reason) = given.finish_reason.take().filter(|it| !it.as_str().is_empty()) {
            choice.finish_reason = Some(reason);
        }
        if given.extra.get("usage").is_some_and(Value::is_object) {
            self.usage_in_choice = Some(given.extra.clone());
        }
        let fragments = given.delta.as_mut().map(|it| std::mem::take(&mut it.tool_calls)).unwrap_or_default();

        let mut json = spec_form(&given);
        json["index"] = index.into();
        // The accessors know where each backend puts text and reasoning.
        let alone = ChatChunk { choices: vec![given], ..Model::blank() };
        let delta = &mut json["delta"];
        remove(delta, "role");
        delta["content"] = alone.text().into();
        self.relay.set_reasoning(delta, alone.reasoning_text().as_deref());
        if let Some(fields) = delta.as_object_mut() {
            fields.retain(|_, value| *value != "");
        }
        if json["delta"] != json!({}) || json["logprobs"].is_object() {
            rewritten.push(json);
        }
        let calls = fragments.iter().flat_map(|fragment| choice.calls.push(fragment));
        rewritten.extend(calls.map(|call| adding(index, json!({"tool_calls": [call]}))));
        rewritten
    }
}

impl Rewriter for Chunks {
    type Event = ChatChunk;

    fn event(&mut self, mut chunk: ChatChunk) -> Vec<ServerEvent> {
        keep_usage(&mut self.usage, chunk.usage.as_ref());
        let choices = std::mem::take(&mut chunk.choices);
        if self.head.is_none() && !choices.is_empty() {
            self.head = Some(self.head_of(&chunk));
        }
        let rewritten = choices.into_iter().zip(0..).flat_map(|(it, position)| self.rewrite(it, position));
        let rewritten = rewritten.collect();
        self.events_of(rewritten)
    }

    fn end(mut self) -> Vec<ServerEvent> {
        let mut events =
            if self.choices.is_empty() { self.event(ChatChunk::from_text("")) } else { Vec::new() };
        let mut last = Vec::new();
        for (index, choice) in std::mem::take(&mut self.choices) {
            let reason = finish_reason(choice.finish_reason.as_ref(), !choice.calls.is_empty());
            let calls = choice.calls.finish(reason).into_iter();
            last.extend(calls.map(|call| adding(index, json!({"tool_calls": [call]}))));
            last.push(json!({"index": index, "delta": {}, "finish_reason": reason}));
        }
        events.extend(self.events_of(last));

        let counts = choices::usage(&self.usage, self.usage_in_choice.iter());
        if let Some(usage) = usage(self.usage.as_ref(), counts).filter(|_| self.relay.wants_usage) {
            let mut chunk = self.chunk(json!([]));
            chunk["usage"] = usage;
            events.push(ServerEvent::json(&chunk));
        }
        events.push(ServerEvent::done());
        events
    }

    fn fail(self, error: &Error) -> Vec<ServerEvent> {
        vec![ServerEvent::json(&ErrorReply::new(error).body)]
    }
}

fn adding(index: i64, delta: Value) -> Value {
    json!({"index": index, "delta": delta, "finish_reason": null})
}
