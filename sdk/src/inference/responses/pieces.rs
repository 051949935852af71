//! What an event of a Responses stream adds to an output item.

use std::mem::discriminant;

use crate::model::{Demand, Model, Node, View, read_value};
use crate::types::{
    ApplyPatchToolCallOperation, OutputContent, OutputItem, OutputMessageContent, OutputTextContent,
    ResponseEvent, ResponseLogProb,
};

pub struct Piece<'a> {
    pub target: Target,
    pub address: Address<'a>,
    pub change: Change<'a>,
    logprobs: &'a [ResponseLogProb],
}

/// The text that it belongs to.
#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Text,
    Refusal,
    Reasoning,
    Summary,
    Arguments,
    CustomInput,
    McpArguments,
    Code,
    Command,
    Diff,
}

/// The item's id and index, and the index of the part in it.
#[derive(Clone, Copy)]
pub struct Address<'a> {
    pub id: Option<&'a str>,
    pub index: Option<i64>,
    pub part: Option<i64>,
}

#[derive(Clone, Copy)]
pub enum Change<'a> {
    Append(&'a str),
    Replace(&'a str),
    Annotate(View<'a>),
}

impl<'a> Piece<'a> {
    pub fn of(event: &'a ResponseEvent) -> Option<Self> {
        use Change::*;
        use ResponseEvent as E;
        use Target::*;

        macro_rules! at {
            ($it:ident $(. $part:ident)?) => {
                Address { id: $it.item_id.as_deref(), index: $it.output_index, part: None $(.or($it.$part))? }
            };
        }
        let more = |text: &'a Option<String>| text.as_deref().map(Append);
        let all = |text: &'a Option<String>| text.as_deref().map(Replace);

        let (target, address, change) = match event {
            E::OutputTextDelta(it) => (Text, at!(it.content_index), more(&it.delta)),
            E::OutputTextDone(it) => (Text, at!(it.content_index), all(&it.text)),
            E::OutputTextAnnotationAdded(it) => {
                (Text, at!(it.content_index), it.annotation.as_ref().map(|it| Annotate(it.view())))
            }
            E::ContentPartDone(it) => match it.part.as_ref()? {
                OutputContent::OutputText(part) => (Text, at!(it.content_index), all(&part.text)),
                OutputContent::Refusal(part) => (Refusal, at!(it.content_index), all(&part.refusal)),
                _ => return None,
            },
            E::RefusalDelta(it) => (Refusal, at!(it.content_index), more(&it.delta)),
            E::RefusalDone(it) => (Refusal, at!(it.content_index), all(&it.refusal)),
            E::ReasoningTextDelta(it) => (Reasoning, at!(it.content_index), more(&it.delta)),
            E::ReasoningTextDone(it) => (Reasoning, at!(it.content_index), all(&it.text)),
            E::ReasoningSummaryTextDelta(it) => (Summary, at!(it.summary_index), more(&it.delta)),
            E::ReasoningSummaryTextDone(it) => (Summary, at!(it.summary_index), all(&it.text)),
            E::FunctionCallArgumentsDelta(it) => (Arguments, at!(it), more(&it.delta)),
            E::FunctionCallArgumentsDone(it) => (Arguments, at!(it), all(&it.arguments)),
            E::CustomToolCallInputDelta(it) => (CustomInput, at!(it), more(&it.delta)),
            E::CustomToolCallInputDone(it) => (CustomInput, at!(it), all(&it.input)),
            E::McpCallArgumentsDelta(it) => (McpArguments, at!(it), more(&it.delta)),
            E::McpCallArgumentsDone(it) => (McpArguments, at!(it), all(&it.arguments)),
            E::CodeInterpreterCallCodeDelta(it) => (Code, at!(it), more(&it.delta)),
            E::CodeInterpreterCallCodeDone(it) => (Code, at!(it), all(&it.code)),
            other => untyped(other.view())?,
        };
        let logprobs = if let E::OutputTextDelta(it) = event { it.logprobs.as_slice() } else { &[] };
        let change = change.filter(|it| !matches!(it, Append("") | Replace("")) || !logprobs.is_empty())?;
        Some(Self { target, address, change, logprobs })
    }

    /// Gives `None` if the item has no place for the piece.
    pub fn apply_to(&self, item: &mut OutputItem) -> Option<()> {
        let part = self.address.part;
        match self.change {
            Change::Append(text) => self.target.text(item, part)?.push_str(text),
            Change::Replace(text) => text.clone_into(self.target.text(item, part)?),
            Change::Annotate(annotation) => text_part(item, part)?.annotations.push(converted(annotation)?),
        }
        for logprob in self.logprobs {
            text_part(item, part)?.logprobs.push(converted(logprob.view())?);
        }
        Some(())
    }
}

/// The events that not every version of the spec has.
fn untyped(event: View<'_>) -> Option<(Target, Address<'_>, Option<Change<'_>>)> {
    let text = |key| event.get(key).text();
    let kind = match event {
        View::Record(record) => record.shape().tag("type")?.value,
        _ => text("type")?,
    };
    let (target, change) = match kind {
        "response.shell_call_command.delta" => (Target::Command, text("delta").map(Change::Append)),
        "response.shell_call_command.done" => (Target::Command, text("command").map(Change::Replace)),
        "response.apply_patch_call_operation_diff.delta" => (Target::Diff, text("delta").map(Change::Append)),
        _ => return None,
    };
    let (index, part) = (event.get("output_index").integer(), event.get("command_index").integer());
    Some((target, Address { id: text("item_id"), index, part }, change))
}

/// An event and an item may have different types for the same thing.
fn converted<T: Model>(view: View) -> Option<T> {
    let mut value = T::blank();
    read_value(&mut value, &serde_json::to_value(view).ok()?, Demand::Nothing).ok()?;
    Some(value)
}

impl Target {
    pub fn blank_item(self) -> OutputItem {
        match self {
            Self::Text | Self::Refusal => OutputItem::Message(Model::blank()),
            Self::Reasoning | Self::Summary => OutputItem::Reasoning(Model::blank()),
            Self::Arguments => OutputItem::FunctionCall(Model::blank()),
            Self::CustomInput => OutputItem::CustomToolCall(Model::blank()),
            Self::McpArguments => OutputItem::McpCall(Model::blank()),
            Self::Code => OutputItem::CodeInterpreterCall(Model::blank()),
            Self::Command => OutputItem::ShellCall(Model::blank()),
            Self::Diff => OutputItem::ApplyPatchCall(Model::blank()),
        }
    }

    fn text(self, item: &mut OutputItem, index: Option<i64>) -> Option<&mut String> {
        let text = match (self, item) {
            (Self::Text, item) => &mut text_part(item, index)?.text,
            (Self::Refusal, item) => {
                match message_part(item, index, || OutputMessageContent::Refusal(Model::blank()))? {
                    OutputMessageContent::Refusal(part) => &mut part.refusal,
                    _ => return None,
                }
            }
            (Self::Summary, OutputItem::Reasoning(it)) => {
                &mut part(&mut it.summary, index, Model::blank, |_| true).text
            }
            (Self::Reasoning, OutputItem::Reasoning(it)) => {
                &mut part(it.content.get_or_insert_default(), index, Model::blank, |_| true).text
            }
            (_, OutputItem::FunctionCall(call)) => &mut call.arguments,
            (_, OutputItem::CustomToolCall(call)) => &mut call.input,
            (_, OutputItem::McpCall(call)) => &mut call.arguments,
            (_, OutputItem::CodeInterpreterCall(call)) => &mut call.code,
            (_, OutputItem::ShellCall(call)) => {
                let commands = &mut call.action.get_or_insert_with(Model::blank).commands;
                return Some(part(commands, index, String::new, |_| true));
            }
            (_, OutputItem::ApplyPatchCall(call)) => match call.operation.as_mut()? {
                ApplyPatchToolCallOperation::CreateFile(it) => &mut it.diff,
                ApplyPatchToolCallOperation::UpdateFile(it) => &mut it.diff,
                _ => return None,
            },
            _ => return None,
        };
        Some(text.get_or_insert_default())
    }
}

fn text_part(item: &mut OutputItem, index: Option<i64>) -> Option<&mut OutputTextContent> {
    match message_part(item, index, || OutputMessageContent::OutputText(Model::blank()))? {
        OutputMessageContent::OutputText(part) => Some(part),
        _ => None,
    }
}

fn message_part(
    item: &mut OutputItem,
    index: Option<i64>,
    blank: fn() -> OutputMessageContent,
) -> Option<&mut OutputMessageContent> {
    let OutputItem::Message(message) = item else { return None };
    let kind = discriminant(&blank());
    Some(part(&mut message.content, index, blank, |it| discriminant(it) == kind))
}

/// The part with this index. Only the next index adds one, so that a huge index allocates nothing.
fn part<T>(
    parts: &mut Vec<T>,
    index: Option<i64>,
    blank: impl Fn() -> T,
    fits: impl Fn(&T) -> bool,
) -> &mut T {
    let index = index.and_then(|it| usize::try_from(it).ok()).filter(|it| *it <= parts.len());
    let last = parts.len().checked_sub(1).filter(|_| index != Some(parts.len()));
    let position = [index, last].into_iter().flatten().find(|it| parts.get(*it).is_some_and(&fits));
    let position = position.unwrap_or_else(|| {
        parts.push(blank());
        parts.len() - 1
    });
    &mut parts[position]
}
