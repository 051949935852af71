//! Structured output and tools in the spelling of Responses.

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::conversation::{Answer, Delta, schema_instruction};
use super::{
    Conversation, ParseStream, Parsed, ToolDefinition, ToolLoop, ToolResult, ToolSteps, Tools, Transcript,
    answer,
};
use crate::call::{Call, Mode};
use crate::dialect::Dialect;
use crate::dialect::tables::AnswerMode;
use crate::error::Result;
use crate::generated::responses::ResponsesApi;
use crate::model::{Model, to_value};
use crate::operations::ResponsesCreate;
use crate::serves;
use crate::types::*;

impl<B, M: Mode> ResponsesApi<B, M> {
    /// Asks for an answer in the shape of `T`, and reads it. It replaces the request's `text.format`.
    ///
    /// A model that is known to take no schema is asked in JSON mode or by a forced tool call.
    pub fn parse<T>(&self, request: &ResponseRequest) -> Call<Parsed<T, Response>, ResponsesCreate, B, M>
    where
        T: DeserializeOwned + JsonSchema + 'static,
        B: serves::ResponsesCreate,
    {
        answer::plain::<true, _, _, _, _>(&self.0, request)
    }

    /// The same as a stream, which gives the answer as it grows.
    pub fn parse_stream<T>(
        &self,
        request: &ResponseRequest,
    ) -> Call<ParseStream<T, ResponseRequest, M>, ResponsesCreate, B, M>
    where
        T: DeserializeOwned + JsonSchema + 'static,
        B: serves::ResponsesCreate,
    {
        answer::streamed::<true, _, _, _, _>(&self.0, request)
    }

    /// Like [`parse`](Self::parse) for any type, maps included. The server is not asked to enforce the schema.
    pub fn parse_non_strict<T>(
        &self,
        request: &ResponseRequest,
    ) -> Call<Parsed<T, Response>, ResponsesCreate, B, M>
    where
        T: DeserializeOwned + JsonSchema + 'static,
        B: serves::ResponsesCreate,
    {
        answer::plain::<false, _, _, _, _>(&self.0, request)
    }

    /// The same as a stream, which gives the answer as it grows.
    pub fn parse_non_strict_stream<T>(
        &self,
        request: &ResponseRequest,
    ) -> Call<ParseStream<T, ResponseRequest, M>, ResponsesCreate, B, M>
    where
        T: DeserializeOwned + JsonSchema + 'static,
        B: serves::ResponsesCreate,
    {
        answer::streamed::<false, _, _, _, _>(&self.0, request)
    }

    /// Offers the tools, and runs those that the model calls until it answers.
    pub fn run_tools(&self, request: &ResponseRequest, tools: &Tools) -> ToolLoop<ResponseRequest, B, M>
    where
        B: serves::ResponsesCreate,
    {
        ToolLoop::new(self.create(&Model::blank()), request, tools)
    }

    /// The same loop, one step at a time and with your decision on each call. It goes on from where the transcript is.
    pub fn step_tools<'a>(
        &self,
        transcript: &'a mut Transcript<ResponseRequest>,
        tools: &Tools,
    ) -> ToolSteps<'a, ResponseRequest, B, M>
    where
        B: serves::ResponsesCreate,
    {
        ToolSteps::new(self.create(&Model::blank()), transcript, tools)
    }
}

impl Tool {
    /// The function that takes a `T`, named after it in snake case. Read its calls with [`ToolCall::parse`](crate::ToolCall::parse).
    pub fn of<T: JsonSchema>() -> Result<Self> {
        ToolDefinition::of_struct_tool::<T>().map(|it| Self::from(&it))
    }
}

impl TextResponseFormatConfiguration {
    /// The format that asks for a `T`, for a streamed call. A `T` that is not a struct is asked for as `{"value": T}`.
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
        let reason =
            reply.incomplete_details.as_ref().and_then(|it| it.reason.as_ref()).map(|it| it.as_str());
        let status = reply.status.as_ref().map(|it| it.as_str());
        Answer {
            text: reply.output_text(),
            reasoning: reply.reasoning_text(),
            refusal: reply.refusal(),
            cut_off: reason.or(status.filter(|it| *it == "incomplete")),
            calls: reply.tool_calls(),
            usage: reply.usage(),
        }
    }

    /// Told by their form, so that a type that is added later is handed over too. A call that the server ran has no
    /// `call_id`, or has its output beside it.
    fn requests(reply: &Response) -> Vec<(String, Value)> {
        let is_ordinary = |it: &&OutputItem| {
            matches!(it, OutputItem::Message(_) | OutputItem::Reasoning(_) | OutputItem::FunctionCall(_))
        };
        let items: Vec<Value> =
            reply.output.iter().filter(|it| !is_ordinary(it)).filter_map(|it| to_value(it).ok()).collect();
        let awaited_id = |item: &Value| {
            let id = match item["type"].as_str()? {
                kind if kind.ends_with("_approval_request") => &item["id"],
                kind if kind.ends_with("_call") => &item["call_id"],
                _ => return None,
            };
            let answers = |other: &Value| {
                other != item && (other["call_id"] == *id || other["approval_request_id"] == *id)
            };
            id.as_str().filter(|_| !items.iter().any(answers)).map(str::to_owned)
        };
        items.iter().filter_map(|item| Some((awaited_id(item)?, item.clone()))).collect()
    }

    fn deltas(event: &ResponseEvent) -> Vec<Delta> {
        let call = |index, name, arguments: &Option<String>| Delta::Call {
            id: None,
            index,
            name,
            arguments: arguments.clone().unwrap_or_default(),
        };
        vec![match event {
            ResponseEvent::OutputItemAdded(added) => match &added.item {
                Some(OutputItem::FunctionCall(it)) => call(added.output_index, it.name.clone(), &None),
                _ => return Vec::new(),
            },
            ResponseEvent::FunctionCallArgumentsDelta(it) => call(it.output_index, None, &it.delta),
            _ => match event.reasoning_text() {
                Some(text) => Delta::Reasoning(text.to_owned()),
                None => Delta::Text(event.text().to_owned()),
            },
        }]
    }

    fn ask_for(&mut self, definition: &ToolDefinition, mode: Option<AnswerMode>) {
        match mode {
            None => self.text.get_or_insert_default().format = Some(format(definition)),
            Some(AnswerMode::Json) => {
                self.text.get_or_insert_default().format = Some(ResponseFormatJsonObject::new().into());
                let mut items = self.take_items();
                items.insert(0, InputItem::system(schema_instruction(definition)));
                self.input = Some(items.into());
            }
            Some(AnswerMode::Tool) => {
                self.text.iter_mut().for_each(|text| text.format = None);
                self.offer(&ToolDefinition { strict: false, ..definition.clone() });
                self.tool_choice = Some(ToolChoiceFunction::new(&definition.name).into());
            }
        }
    }

    fn offer(&mut self, definition: &ToolDefinition) {
        let tools = self.tools.get_or_insert_default();
        if !tools
            .iter()
            .any(|it| matches!(it, Tool::Function(it) if it.name.as_ref() == Some(&definition.name)))
        {
            tools.push(definition.into());
        }
    }

    fn record(&mut self, reply: &Response, backend: &Dialect) -> usize {
        let in_conversation = self.conversation.is_some() && backend.honours(ResponsesCreate, "conversation");
        let is_chained = self.previous_response_id.is_some()
            && backend.honours(ResponsesCreate, "previous_response_id")
            && self.store != Some(false)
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
        items.splice(
            place..place,
            results.into_iter().map(|(id, result)| InputItem::tool(id, output(result))),
        );
        self.input = Some(items.into());
    }

    fn arguments_before(&mut self, place: usize) -> Vec<&mut Option<String>> {
        let Some(ResponseInput::List(items)) = &mut self.input else { return Vec::new() };
        let before = items.iter_mut().take(place).rev();
        before
            .filter_map(
                |item| if let InputItem::FunctionCall(it) = item { Some(&mut it.arguments) } else { None },
            )
            .collect()
    }

    fn entries_from(&self, place: usize) -> Vec<Value> {
        let Some(ResponseInput::List(items)) = &self.input else { return Vec::new() };
        items.iter().skip(place).filter_map(|item| to_value(item).ok()).collect()
    }

    fn stop_forcing(&mut self) {
        match &mut self.tool_choice {
            Some(ToolChoiceParam::AllowedTools(choice)) => choice.mode = Some("auto".into()),
            Some(ToolChoiceParam::Keyword(word)) if ["auto", "none"].contains(&word.as_str()) => {}
            forced => *forced = None,
        }
    }

    fn copy_tool_choice(&mut self, from: &Self) {
        self.tool_choice.clone_from(&from.tool_choice);
    }
}

fn output(ToolResult { text, images }: ToolResult) -> FunctionCallOutputContent {
    if images.is_empty() {
        return text.into();
    }
    let text = (!text.is_empty()).then(|| InputTextContentParam::new(text).into());
    let images = images.into_iter().map(|url| InputImageContentParamAutoParam::new().image_url(url).into());
    FunctionCallOutputContent::List(text.into_iter().chain(images).collect())
}
