//! Relays a chat completion.

mod chunks;
mod writer;

use std::borrow::Cow;

use futures_util::Stream;
use serde_json::{Value, json};

use super::identity::{Identity, Ids, Naming};
use super::relay::{ServerEvent, over_iterator, over_stream};
use super::spec_form::{keep_signature, remove, spec_form, spec_form_as};
use crate::error::Result;
use crate::inference::chat::turn;
use crate::inference::choices::early_end;
use crate::model::{Model, Node, View};
use crate::reply::Usage;
use crate::types::{
    ChatChoice, ChatChunk, ChatCompletion, ChatRequest, ChatToolCall, CompletionUsage, FinishReason,
};
use chunks::Chunks;

const NAMING: Naming = Naming { id_prefix: "chatcmpl-", time_key: "created" };

/// Puts the answer to one chat request into the form that OpenAI's spec requires.
#[derive(Clone, Debug)]
pub struct ChatRelay {
    model: String,
    /// How many choices were asked for.
    choices: usize,
    wants_usage: bool,
    keeps_reasoning: bool,
}

impl ChatRelay {
    /// A relay for the request as your own caller sent it.
    pub fn new(request: &ChatRequest) -> Self {
        let include_usage = request.view().get("stream_options").get("include_usage");
        Self {
            model: request.view().get("model").text().unwrap_or_default().to_owned(),
            choices: request.view().get("n").integer().map_or(1, |n| n.try_into().unwrap_or(0)),
            wants_usage: matches!(include_usage, View::Bool(true)),
            keeps_reasoning: false,
        }
    }

    /// Sends the model's reasoning as `reasoning_content`, which many clients read although OpenAI has no such field.
    pub fn keep_reasoning(mut self) -> Self {
        self.keeps_reasoning = true;
        self
    }

    /// The body of a plain reply.
    pub fn reply(&self, completion: &ChatCompletion) -> Value {
        let mut json = spec_form(completion);
        Identity::of(&json, &NAMING, &self.model).stamp(&mut json, &NAMING);
        let mut choices = Cow::Borrowed(&completion.choices);
        if turn::is_spread(&choices, self.choices) {
            turn::unite(choices.to_mut(), self.choices);
        }
        json["choices"] = choices.iter().zip(0..).map(|(it, index)| self.choice(it, index)).collect();
        match usage(completion.usage.as_ref(), completion.usage()) {
            Some(usage) => json["usage"] = usage,
            None => remove(&mut json, "usage"),
        }
        json
    }

    /// The events of a streamed reply. They end with `[DONE]`, or at the first error with its envelope.
    pub fn stream<S>(self, chunks: S) -> impl Stream<Item = ServerEvent> + Unpin
    where
        S: Stream<Item = Result<ChatChunk>>,
    {
        over_stream(Chunks::new(self), chunks)
    }

    /// [`stream`](Self::stream) for a blocking stream, or any other iterator.
    pub fn events<I>(self, chunks: I) -> impl Iterator<Item = ServerEvent>
    where
        I: IntoIterator<Item = Result<ChatChunk>>,
    {
        over_iterator(Chunks::new(self), chunks.into_iter())
    }

    fn choice(&self, choice: &ChatChoice, position: i64) -> Value {
        let given = choice.message.clone().unwrap_or_else(Model::blank);
        let reason = finish_reason(choice.finish_reason.as_ref(), !given.tool_calls.is_empty());
        let mut json = spec_form(choice);
        json["index"] = choice.index.unwrap_or(position).into();
        json["finish_reason"] = reason.into();

        let message = &mut json["message"];
        let text = given.text();
        let has_no_text = text.is_empty() && (given.content.is_none() || !given.tool_calls.is_empty());
        message["content"] = if has_no_text { Value::Null } else { text.into() };
        self.set_reasoning(message, given.reasoning_text().as_deref());
        if !given.tool_calls.is_empty() {
            let mut ids = Ids::default();
            let mut calls =
                Vec::from_iter(given.tool_calls.iter().filter_map(|it| tool_call(it.view(), &mut ids)));
            // Arguments that the token limit cut off must not pass for none.
            for call in
                calls.iter_mut().filter(|it| it["function"]["arguments"] == "" && reason == "tool_calls")
            {
                call["function"]["arguments"] = "{}".into();
            }
            message["tool_calls"] = calls.into();
        }
        json
    }

    fn set_reasoning(&self, message: &mut Value, reasoning: Option<&str>) {
        remove(message, "reasoning");
        remove(message, "reasoning_content");
        if let Some(reasoning) = reasoning.filter(|_| self.keeps_reasoning) {
            message["reasoning_content"] = reasoning.into();
        }
    }
}

fn tool_call(call: View, ids: &mut Ids) -> Option<Value> {
    let mut json = Some(spec_form_as::<ChatToolCall>(call)).filter(Value::is_object)?;
    json["id"] = ids.unique(json["id"].as_str(), "call_").into();
    keep_signature(call, &mut json);
    Some(json)
}

/// One of OpenAI's five. An answer that ended early for any cause counts as `length`, so that it never looks whole.
fn finish_reason(given: Option<&FinishReason>, has_calls: bool) -> &'static str {
    match given.and_then(early_end) {
        Some(reason) => reason,
        None if has_calls => "tool_calls",
        None if given.is_some_and(|it| it == "function_call") => "function_call",
        None => "stop",
    }
}

/// The backend's `usage`, with the counts moved to where OpenAI has them.
fn usage(given: Option<&CompletionUsage>, counts: Usage) -> Option<Value> {
    counts.input.or(counts.output)?;
    let (input, output) = (counts.input.unwrap_or(0), counts.output.unwrap_or(0));
    let mut json = given.map_or_else(|| json!({}), spec_form);
    json["prompt_tokens"] = input.into();
    json["completion_tokens"] = output.into();
    json["total_tokens"] = input.saturating_add(output).into();
    if let Some(cached) = counts.cached {
        json["prompt_tokens_details"]["cached_tokens"] = cached.into();
    }
    if let Some(reasoning) = counts.reasoning {
        json["completion_tokens_details"]["reasoning_tokens"] = reasoning.into();
    }
    Some(json)
}
