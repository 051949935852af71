//! Structured output and tools in the spelling of Responses.

use std::collections::HashSet;

use schemars::JsonSchema;
use serde_json::Value;

use super::conversation::{Answer, CallPiece, Delta, schema_instruction};
use super::methods::typed_methods;
use super::{Conversation, ToolDefinition, ToolResult};
use crate::dialect::Dialect;
use crate::dialect::tables::AnswerMode;
use crate::error::Result;
use crate::generated::responses::ResponsesApi;
use crate::model::to_value;
use crate::operations::ResponsesCreate;
use crate::prepare::Body;
use crate::types::*;

typed_methods!(ResponsesApi, ResponseRequest, Response, ResponsesCreate);

impl Tool {
    /// The function that takes a `T`, named after it in snake case. Read its calls with [`ToolCall::parse`](crate::ToolCall::parse).
    pub fn of<T: JsonSchema>() -> Result<Self> {
        ToolDefinition::of_struct_tool::<T>().map(|it| Self::from(&it))
    }
}

impl TextResponseFormatConfiguration {
    /// The format that asks for a `T`, for a call whose answer you read yourself. A `T` that is not a struct is
    /// asked for as `{"value": T}`.
    pub fn of<T: JsonSchema>() -> Result<Self> {
        ToolDefinition::of::<T>().map(|it| format(&it))
    }
}

impl From<&ToolDefinition> for Tool {
    fn from(definition: &ToolDefinition) -> Self {
        let mut function = FunctionTool::new(&definition.name).strict(definition.strict);
        function.description.clone_from(&definition.description);
        function.parameters = Some(definition.schema_object());
        function.into()
    }
}

fn format(definition: &ToolDefinition) -> TextResponseFormatConfiguration {
    TextResponseFormatJsonSchema::new(definition.schema_object(), &definition.name)
        .strict(definition.strict)
        .into()
}

impl Conversation for ResponseRequest {
    type Reply = Response;
    type Event = ResponseEvent;
    type Operation = ResponsesCreate;
    type Item = OutputItem;

    fn read(reply: &Response) -> Answer<'_> {
        Answer {
            text: reply.output_text(),
            reasoning: reply.reasoning_text(),
            refusal: reply.refusal(),
            cut_off: reply.early_end(),
            calls: reply.tool_calls(),
            usage: reply.usage(),
        }
    }

    /// A call that the server ran has no `call_id`, or has its output beside it.
    fn requests(reply: &Response) -> Vec<(String, Value)> {
        let is_ordinary = |it: &&OutputItem| {
            matches!(it, OutputItem::Message(_) | OutputItem::Reasoning(_) | OutputItem::FunctionCall(_))
        };
        let items: Vec<Value> =
            reply.output.iter().filter(|it| !is_ordinary(it)).filter_map(|it| to_value(it).ok()).collect();
        let answered: HashSet<&str> = items.iter().flat_map(answered_ids).collect();
        let open = items.iter().filter_map(|item| {
            let id = awaited_id(item).filter(|id| !answered.contains(id))?;
            Some((id.to_owned(), item.clone()))
        });
        open.collect()
    }

    fn deltas(event: &ResponseEvent) -> Vec<Delta> {
        let piece = match event {
            ResponseEvent::OutputItemAdded(added) => {
                let Some(OutputItem::FunctionCall(call)) = &added.item else { return Vec::new() };
                CallPiece { index: added.output_index, name: call.name.clone(), ..CallPiece::default() }
            }
            ResponseEvent::FunctionCallArgumentsDelta(it) => {
                let arguments = it.delta.clone().unwrap_or_default();
                CallPiece { index: it.output_index, arguments, ..CallPiece::default() }
            }
            _ => match event.reasoning_text() {
                Some(text) => return vec![Delta::Reasoning(text.to_owned())],
                None => return vec![Delta::Text(event.text().to_owned())],
            },
        };
        vec![Delta::Call(piece)]
    }

    fn ask_for(&self, body: &mut Body, definition: &ToolDefinition, mode: Option<AnswerMode>) {
        let mut text = self.text.clone();
        match mode {
            None => text.get_or_insert_default().format = Some(format(definition)),
            Some(AnswerMode::Json) => {
                text.get_or_insert_default().format = Some(ResponseFormatJsonObject::new().into());
                if !matches!(self.input, Some(ResponseInput::List(_))) {
                    body.set("input", &self.input.clone().map_or_else(Vec::new, ResponseInput::into_items));
                }
                body.insert("input", 0, &InputItem::system(schema_instruction(definition)));
            }
            Some(AnswerMode::Tool) => {
                text.iter_mut().for_each(|text| text.format = None);
                self.offer(body, &ToolDefinition { strict: false, ..definition.clone() });
                body.set("tool_choice", &ResponseToolChoice::function(&definition.name));
            }
        }
        if let Some(text) = text {
            body.set("text", &text);
        }
    }

    fn offer(&self, body: &mut Body, definition: &ToolDefinition) {
        let is_it =
            |tool: &Tool| matches!(tool, Tool::Function(it) if it.name.as_ref() == Some(&definition.name));
        if !self.tools.iter().flatten().any(is_it) {
            body.push("tools", &Tool::from(definition));
        }
    }

    fn record(&mut self, reply: &Response, backend: &Dialect, on_socket: bool) -> usize {
        let in_conversation = self.conversation.is_some() && backend.honours(ResponsesCreate, "conversation");
        // A socket remembers its last response although that is not stored, and no earlier one.
        let is_chained = self.previous_response_id.is_some()
            && backend.honours(ResponsesCreate, "previous_response_id")
            && (on_socket || self.store != Some(false))
            && reply.id.is_some();
        if is_chained {
            self.previous_response_id.clone_from(&reply.id);
        }
        let mut items = self.take_items();
        match in_conversation || is_chained {
            true => items.clear(),
            false => items.extend(reply.to_input()),
        }
        let length = items.len();
        self.input = Some(items.into());
        length
    }

    fn insert_results(&mut self, place: usize, results: Vec<(String, ToolResult)>) {
        let mut items = self.take_items();
        let place = place.min(items.len());
        let outputs = results.into_iter().map(|(id, result)| InputItem::tool(id, output(result)));
        items.splice(place..place, outputs);
        self.input = Some(items.into());
    }

    fn arguments_before(&mut self, place: usize) -> Vec<&mut Option<String>> {
        let Some(ResponseInput::List(items)) = &mut self.input else { return Vec::new() };
        let before = items.iter_mut().take(place).rev();
        let arguments = before.filter_map(|item| match item {
            InputItem::FunctionCall(call) => Some(&mut call.arguments),
            _ => None,
        });
        arguments.collect()
    }

    fn entries_from(&self, place: usize) -> Vec<Value> {
        let Some(ResponseInput::List(items)) = &self.input else { return Vec::new() };
        items.iter().skip(place).filter_map(|item| to_value(item).ok()).collect()
    }

    fn stop_forcing(&mut self) {
        match &mut self.tool_choice {
            Some(ResponseToolChoice::AllowedTools(choice)) => choice.mode = Some("auto".into()),
            Some(ResponseToolChoice::Keyword(word)) if ["auto", "none"].contains(&word.as_str()) => {}
            forced => *forced = None,
        }
    }

    fn copy_tool_choice(&mut self, from: &Self) {
        self.tool_choice.clone_from(&from.tool_choice);
    }
}

/// The id that an answer to this item would name. Items are told by their form, so that a later type is known too.
fn awaited_id(item: &Value) -> Option<&str> {
    match item["type"].as_str()? {
        kind if kind.ends_with("_approval_request") => item["id"].as_str(),
        kind if kind.ends_with("_call") => item["call_id"].as_str(),
        _ => None,
    }
}

/// The ids that this item is an answer to. A call's own `call_id` is not among them.
fn answered_ids(item: &Value) -> impl Iterator<Item = &str> {
    let call = item["call_id"].as_str().filter(|_| awaited_id(item).is_none());
    call.into_iter().chain(item["approval_request_id"].as_str())
}

fn output(ToolResult { text, images }: ToolResult) -> FunctionCallOutputContent {
    if images.is_empty() {
        return text.into();
    }
    let text = (!text.is_empty()).then(|| FunctionCallOutputText::new(text).into());
    let images = images.into_iter().map(|url| FunctionCallOutputImage::new().image_url(url).into());
    FunctionCallOutputContent::List(text.into_iter().chain(images).collect())
}
