//! Reads legacy completions, and folds their streams.

use serde_json::Value;

use super::choices::{self, Choices};
use super::keep::{keep_extra, keep_first, keep_usage, merge_extra};
use crate::error::{Error, Partial, Result};
use crate::inference::Usage;
use crate::model::Model;
use crate::read::{Event, Fold, Frame, Setting, Step, Yields};
use crate::types::{Completion, CompletionChoice, FinishReason};

impl Completion {
    /// Choice 0, which the other accessors read. A chunk that continues another choice has none.
    pub fn choice(&self) -> Option<&CompletionChoice> {
        choices::first_in_chunk(&self.choices, |choice| choice.index)
    }

    /// The generated text or, for a chunk, what it adds.
    pub fn text(&self) -> &str {
        self.choice().and_then(|choice| choice.text.as_deref()).unwrap_or_default()
    }

    /// Why generation stopped, in the server's own word.
    pub fn finish_reason(&self) -> Option<&FinishReason> {
        self.choice()?.finish_reason.as_ref().filter(|it| !it.as_str().is_empty())
    }

    /// The token counts.
    pub fn usage(&self) -> Usage {
        choices::usage(self.usage.as_ref())
    }

    /// In a whole reply with no index 0, the first choice is the answer. Its index is set aside, since with it the
    /// reply would look like a chunk of another choice.
    fn with_choice_by_position(mut self) -> Self {
        if self.choice().is_none()
            && let Some(first) = self.choices.first_mut()
        {
            first.extra.insert("index", first.index.take());
        }
        self
    }

    /// Fills in `text` where a server answers in the shape of chat, and fails if a choice did.
    fn settle(&mut self) -> Result<()> {
        for choice in &mut self.choices {
            choices::check(choice.finish_reason.as_ref(), &choice.extra)?;
            let Some(message) = choice.extra.get("delta").or(choice.extra.get("message")) else { continue };
            match &message["content"] {
                _ if choice.text.as_ref().is_some_and(|text| !text.is_empty()) => {}
                Value::Null => {}
                Value::String(text) => choice.text = Some(text.clone()),
                Value::Array(parts) => {
                    choice.text = Some(
                        parts
                            .iter()
                            .filter(|it| it["type"] == "text")
                            .filter_map(|it| it["text"].as_str())
                            .collect(),
                    );
                }
                _ => {
                    return Err(Error::unexpected(
                        "the content of a choice is neither text nor a list of parts",
                    ));
                }
            }
        }
        Ok(())
    }
}

impl Event for Completion {
    type Whole = Self;

    fn fold(setting: Setting) -> Box<dyn Yields<Self>> {
        Box::new(CompletionFold::new(setting))
    }

    fn read_whole(setting: &Setting, text: &str) -> Result<Self> {
        let mut whole = Self::blank();
        setting.decoder.reply(&mut whole, text)?;
        match whole.settle() {
            Ok(()) => Ok(whole.with_choice_by_position()),
            Err(error) => Err(error.with_partial(Some(Partial::new(whole)))),
        }
    }
}

#[derive(Clone)]
struct CompletionFold {
    setting: Setting,
    /// Everything but the choices, or the whole reply if it came as one.
    head: Completion,
    choices: Choices<Option<CompletionChoice>>,
    pending: Option<Completion>,
}

impl CompletionFold {
    fn new(setting: Setting) -> Self {
        Self { setting, head: Model::blank(), choices: Choices::default(), pending: None }
    }

    fn add(&mut self, chunk: &Completion) {
        let head = &mut self.head;
        keep_first(&mut head.id, &chunk.id);
        keep_first(&mut head.model, &chunk.model);
        keep_first(&mut head.system_fingerprint, &chunk.system_fingerprint);
        head.created = head.created.or(chunk.created);
        keep_usage(&mut head.usage, chunk.usage.as_ref());
        keep_extra(&mut head.extra, &chunk.extra);
        for (position, added) in chunk.choices.iter().enumerate() {
            let text = added.text.as_deref().unwrap_or_default();
            let choice =
                self.choices.update(added.index, position, added.finish_reason.as_ref(), !text.is_empty());
            let choice = choice.get_or_insert_with(Model::blank);
            choice.text.get_or_insert_default().push_str(text);
            keep_extra(&mut choice.extra, &added.extra);
            choice.extra.remove("delta");
            if let Some(added) = &added.logprobs {
                let logprobs = choice.logprobs.get_or_insert_with(Model::blank);
                logprobs.tokens.extend_from_slice(&added.tokens);
                logprobs.token_logprobs.extend_from_slice(&added.token_logprobs);
                logprobs.top_logprobs.extend_from_slice(&added.top_logprobs);
                logprobs.text_offset.extend_from_slice(&added.text_offset);
                merge_extra(&mut logprobs.extra, &added.extra);
            }
        }
    }

    fn whole(mut self) -> Completion {
        let entries = self.choices.into_entries();
        self.head.choices.extend(entries.filter_map(|(index, choice, finish_reason)| {
            Some(CompletionChoice { index: Some(index), finish_reason, ..choice? })
        }));
        self.head
    }
}

impl Fold for CompletionFold {
    fn absorb(&mut self, frame: &Frame) -> Result<Step> {
        let mut chunk = Completion::blank();
        let is_chunk = frame.read(&self.setting.decoder, &mut chunk, choices::is_answer)?
            && (!chunk.choices.is_empty()
                || choices::is_chunk_without_choices(frame, chunk.usage.as_ref(), &chunk.extra)?);
        if !is_chunk {
            return Ok(Step::Skipped);
        }
        chunk.settle()?;
        self.add(&chunk);
        self.pending = Some(chunk);
        Ok(Step::Event)
    }

    fn absorb_whole(&mut self, text: &str) -> Result<()> {
        self.head = Completion::read_whole(&self.setting, text)?;
        self.pending = Some(self.head.clone());
        Ok(())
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

impl Yields<Completion> for CompletionFold {
    fn take(&mut self) -> Option<Completion> {
        self.pending.take()
    }

    fn into_whole(self: Box<Self>) -> Completion {
        self.whole().with_choice_by_position()
    }
}
