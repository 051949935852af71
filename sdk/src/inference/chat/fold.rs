//! Folds chat chunks into a completion.

use serde_json::Value;

use super::calls::Calls;
use super::pieces::{add_content, append};
use crate::error::{Error, Partial, Result};
use crate::inference::choices;
use crate::inference::choices::Choices;
use crate::inference::keep::{keep_extra, keep_first, keep_last, keep_usage, merge_extra};
use crate::model::{Demand, Model, read_value, to_value};
use crate::read::{Event, Fold, Frame, Setting, Step, Yields};
use crate::types::{
    ChatChoice, ChatChunk, ChatChunkChoice, ChatCompletion, ChatDelta, ChatReplyMessage, ReplyContent,
};

impl Event for ChatChunk {
    type Whole = ChatCompletion;

    fn fold(setting: Setting) -> Box<dyn Yields<Self>> {
        Box::new(ChatFold::new(setting))
    }

    fn read_whole(setting: &Setting, text: &str) -> Result<ChatCompletion> {
        let mut whole = ChatCompletion::blank();
        setting.decoder.reply(&mut whole, text)?;
        for choice in &mut whole.choices {
            // One chunk in place of a reply is all of it only if it says that it is finished.
            if let Some(delta) = choice.extra.get("delta").filter(|_| choice.message.is_none()) {
                let read = choice.finish_reason.is_some()
                    && read_value(&mut choice.message, delta, Demand::Nothing).is_ok();
                if !read {
                    return Err(Error::unexpected("the reply is one chunk of a stream").with_body(text));
                }
            }
        }
        match whole.choices.iter().try_for_each(|it| choices::check(it.finish_reason.as_ref(), &it.extra)) {
            Ok(()) => Ok(whole),
            Err(error) => Err(error.with_partial(Some(Partial::new(whole)))),
        }
    }
}

#[derive(Clone)]
struct ChatFold {
    setting: Setting,
    /// Everything but the choices, or the whole reply if it came as one.
    head: ChatCompletion,
    choices: Choices<Draft>,
    pending: Option<ChatChunk>,
}

#[derive(Clone)]
struct Draft {
    choice: ChatChoice,
    message: ChatReplyMessage,
    calls: Calls,
    has_answer: bool,
}

impl Default for Draft {
    fn default() -> Self {
        Self { choice: Model::blank(), message: Model::blank(), calls: Calls::default(), has_answer: false }
    }
}

impl ChatFold {
    fn new(setting: Setting) -> Self {
        Self { setting, head: Model::blank(), choices: Choices::default(), pending: None }
    }

    fn add(&mut self, chunk: &mut ChatChunk) {
        let head = &mut self.head;
        keep_first(&mut head.id, &chunk.id);
        keep_first(&mut head.model, &chunk.model);
        keep_first(&mut head.system_fingerprint, &chunk.system_fingerprint);
        head.created = head.created.filter(|it| *it != 0).or(chunk.created);
        keep_last(&mut head.service_tier, &chunk.service_tier);
        keep_last(&mut head.moderation, &chunk.moderation);
        keep_usage(&mut head.usage, chunk.usage.as_ref());
        if !chunk.extra.is_empty() {
            keep_extra(&mut head.extra, &chunk.extra);
            head.extra.remove("object");
        }
        for (position, choice) in chunk.choices.iter_mut().enumerate() {
            let has_content = choice.delta.as_ref().is_some_and(adds_to_answer);
            let draft =
                self.choices.update(choice.index, position, choice.finish_reason.as_ref(), has_content);
            // A whole message counts only where no delta has come: some servers repeat the answer so far in one.
            if let Some(message) =
                choice.extra.get("message").filter(|_| choice.delta.is_none() && !draft.has_answer)
            {
                let _ = read_value(&mut choice.delta, message, Demand::Nothing);
            }
            draft.add(choice);
        }
    }

    fn whole(mut self) -> ChatCompletion {
        self.head.choices.extend(self.choices.into_entries().map(
            |(index, Draft { choice, mut message, calls, .. }, finish_reason)| {
                message.tool_calls = calls.into_calls();
                // These are declared on a message but not on a delta, so they were gathered as unknown fields.
                if let Some(annotations) = message.extra.get("annotations")
                    && read_value(&mut message.annotations, annotations, Demand::Nothing).is_ok()
                {
                    message.extra.remove("annotations");
                }
                if let Some(audio) = message.extra.get("audio")
                    && read_value(&mut message.audio, audio, Demand::Nothing).is_ok()
                {
                    message.extra.remove("audio");
                }
                ChatChoice { index: Some(index), message: Some(message), finish_reason, ..choice }
            },
        ));
        self.head
    }
}

fn adds_to_answer(delta: &ChatDelta) -> bool {
    !delta.tool_calls.is_empty()
        || delta.content.as_ref().is_some_and(|it| !matches!(it, ReplyContent::Text(text) if text.is_empty()))
}

impl Draft {
    fn add(&mut self, choice: &ChatChunkChoice) {
        if !choice.extra.is_empty() {
            keep_extra(&mut self.choice.extra, &choice.extra);
            self.choice.extra.remove("message");
        }
        if let Some(added) = &choice.logprobs {
            let logprobs = self.choice.logprobs.get_or_insert_with(Model::blank);
            logprobs.content.extend_from_slice(&added.content);
            logprobs.refusal.extend_from_slice(&added.refusal);
        }
        let (Some(delta), message) = (&choice.delta, &mut self.message) else { return };
        self.has_answer |= adds_to_answer(delta);
        add_content(&mut message.content, delta.content.as_ref());
        append(&mut message.refusal, &delta.refusal);
        append(&mut message.reasoning_content, &delta.reasoning_content);
        append(&mut message.reasoning, &delta.reasoning);
        delta.tool_calls.iter().for_each(|fragment| self.calls.add(fragment));
        if let Some(added) = &delta.function_call {
            let call = message.function_call.get_or_insert_with(Model::blank);
            keep_first(&mut call.name, &added.name);
            append(&mut call.arguments, &added.arguments);
        }
        merge_extra(&mut message.extra, &delta.extra);
    }
}

impl Fold for ChatFold {
    fn absorb(&mut self, frame: &Frame) -> Result<Step> {
        let mut chunk = ChatChunk::blank();
        let is_chunk = frame.read(&self.setting.decoder, &mut chunk, choices::is_answer)?
            && (!chunk.choices.is_empty()
                || choices::is_chunk_without_choices(frame, chunk.usage.as_ref(), &chunk.extra)?);
        if !is_chunk {
            return Ok(Step::Skipped);
        }
        chunk.choices.iter().try_for_each(|it| choices::check(it.finish_reason.as_ref(), &it.extra))?;
        self.add(&mut chunk);
        self.pending = Some(chunk);
        Ok(Step::Event)
    }

    fn absorb_whole(&mut self, text: &str) -> Result<()> {
        self.head = ChatChunk::read_whole(&self.setting, text)?;
        let mut json = to_value(&self.head).unwrap_or_default();
        json.as_object_mut().map(|fields| fields.shift_remove("object"));
        for choice in json
            .get_mut("choices")
            .and_then(Value::as_array_mut)
            .into_iter()
            .flatten()
            .filter_map(Value::as_object_mut)
        {
            let message = choice.shift_remove("message");
            choice.insert("delta".to_owned(), message.into());
        }
        read_value(&mut self.pending, &json, Demand::Nothing)
            .map_err(|fault| self.setting.decoder.explain(fault, text))
    }

    fn end(&self, marked: bool) -> Result<()> {
        self.choices.end(marked, self.setting.choices)
    }

    fn reset(&mut self) {
        *self = Self::new(self.setting);
    }

    fn partial(&self) -> Option<Partial> {
        Some(self.clone().whole()).filter(|whole| !whole.choices.is_empty()).map(Partial::new)
    }
}

impl Yields<ChatChunk> for ChatFold {
    fn take(&mut self) -> Option<ChatChunk> {
        self.pending.take()
    }

    fn into_whole(self: Box<Self>) -> ChatCompletion {
        self.whole()
    }
}
