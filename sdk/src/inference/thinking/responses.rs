//! In Responses, a block goes from a message's first part to a reasoning item before that message.

use std::collections::VecDeque;

use super::splitter::{Split, Splitter, split};
use super::{Thinks, given};
use crate::model::Model;
use crate::read::ThinkTags;
use crate::types::{
    OutputContent, OutputItem, OutputMessageContent, ReasoningItem, ReasoningTextContent, Response,
    ResponseCompletedEvent, ResponseEvent, ResponseIncompleteEvent, ResponseOutputItemDoneEvent,
    ResponseReasoningTextDeltaEvent, ResponseTextDeltaEvent,
};

#[derive(Default)]
pub struct Progress {
    /// The text that is streaming, and its first event, which says where it belongs.
    open: Option<(Splitter, ResponseTextDeltaEvent)>,
    has_reasoning: bool,
}

impl Thinks for ResponseEvent {
    type Progress = Progress;

    fn split(mut self, tags: ThinkTags, progress: &mut Progress, events: &mut VecDeque<Self>) {
        progress.has_reasoning |= self.reasoning_text().is_some_and(|it| !it.is_empty());
        let text_tags = given(tags, progress.has_reasoning);
        let is_first = |part: Option<i64>| part.is_none_or(|it| it == 0);
        let mut thought = None;
        match &mut self {
            Self::OutputTextDelta(event) if is_first(event.content_index) => {
                let (splitter, _) =
                    progress.open.get_or_insert_with(|| (Splitter::new(text_tags), address(event)));
                let parts = splitter.push(event.delta.as_deref().unwrap_or_default());
                return push_deltas(parts, event.clone(), events);
            }
            Self::OutputTextDone(event) if is_first(event.content_index) => {
                drop(take_thought(&mut event.text, text_tags))
            }
            Self::ContentPartDone(event) if is_first(event.content_index) => {
                if let Some(OutputContent::OutputText(part)) = &mut event.part {
                    take_thought(&mut part.text, text_tags);
                }
            }
            Self::OutputItemDone(event) if matches!(event.item, Some(OutputItem::Message(_))) => {
                let item = event.item.as_mut().and_then(|item| take_item(item, text_tags));
                let output_index = event.output_index;
                thought = item.map(|it| ResponseOutputItemDoneEvent {
                    item: Some(it),
                    output_index,
                    ..Model::blank()
                });
            }
            Self::Completed(ResponseCompletedEvent { response, .. })
            | Self::Incomplete(ResponseIncompleteEvent { response, .. }) => {
                response.iter_mut().for_each(|it| Self::split_whole(it, tags));
            }
            _ => return events.push_back(self),
        }
        // Each of these events ends a text.
        Self::flush(progress, events);
        events.extend(thought.map(Self::OutputItemDone));
        events.push_back(self);
    }

    fn flush(progress: &mut Progress, events: &mut VecDeque<Self>) {
        let Some((mut splitter, address)) = progress.open.take() else { return };
        let mut held = Split::default();
        splitter.flush(&mut held);
        push_deltas(held, address, events);
    }

    fn split_whole(whole: &mut Response, tags: ThinkTags) {
        let tags = given(tags, whole.reasoning_text().is_some());
        for mut item in std::mem::take(&mut whole.output) {
            whole.output.extend(take_item(&mut item, tags));
            whole.output.push(item);
        }
        take_thought(&mut whole.output_text, tags);
    }
}

fn address(event: &ResponseTextDeltaEvent) -> ResponseTextDeltaEvent {
    let ResponseTextDeltaEvent { output_index, content_index, .. } = *event;
    ResponseTextDeltaEvent { item_id: event.item_id.clone(), output_index, content_index, ..Model::blank() }
}

fn push_deltas(parts: Split, event: ResponseTextDeltaEvent, events: &mut VecDeque<ResponseEvent>) {
    if !parts.reasoning.is_empty() {
        events.push_back(ResponseEvent::ReasoningTextDelta(ResponseReasoningTextDeltaEvent {
            item_id: reasoning_id(&event.item_id),
            output_index: event.output_index,
            content_index: Some(0),
            sequence_number: event.sequence_number,
            delta: Some(parts.reasoning),
            ..Model::blank()
        }));
    }
    if !parts.answer.is_empty() || !event.logprobs.is_empty() {
        let delta = Some(parts.answer);
        events.push_back(ResponseEvent::OutputTextDelta(ResponseTextDeltaEvent { delta, ..event }));
    }
}

/// Leaves the answer in a text, and gives the reasoning if there was any.
fn take_thought(text: &mut Option<String>, tags: ThinkTags) -> Option<String> {
    let Split { reasoning, answer } = split(text.as_ref()?, tags);
    *text = Some(answer);
    Some(reasoning).filter(|it| !it.is_empty())
}

/// The same for a message, with the reasoning as an item.
fn take_item(item: &mut OutputItem, tags: ThinkTags) -> Option<OutputItem> {
    let OutputItem::Message(message) = item else { return None };
    let OutputMessageContent::OutputText(part) = message.content.first_mut()? else { return None };
    let thought = ReasoningTextContent { text: Some(take_thought(&mut part.text, tags)?), ..Model::blank() };
    let (id, content) = (reasoning_id(&message.id), Some(vec![thought]));
    Some(OutputItem::Reasoning(ReasoningItem { id, content, ..Model::blank() }))
}

fn reasoning_id(message_id: &Option<String>) -> Option<String> {
    Some(format!("rs_{}", message_id.as_deref().unwrap_or("think")))
}
