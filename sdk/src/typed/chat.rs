//! Structured output and tools in chat's spelling.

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
use crate::generated::chat::ChatApi;
use crate::model::{Model, to_value};
use crate::operations::ChatCreate;
use crate::serves;
use crate::types::*;

impl<B, M: Mode> ChatApi<B, M> {
    /// Asks for an answer in the shape of `T`, and reads it. It replaces the request's `response_format`.
    ///
    /// A model that is known to take no schema is asked in JSON mode or by a forced tool call.
    pub fn parse<T>(&self, request: &ChatRequest) -> Call<Parsed<T, ChatCompletion>, ChatCreate, B, M>
    where
        T: DeserializeOwned + JsonSchema + 'static,
        B: serves::ChatCreate,
    {
        answer::plain::<true, _, _, _, _>(&self.0, request)
    }

    /// The same as a stream, which gives the answer as it grows.
    pub fn parse_stream<T>(
        &self,
        request: &ChatRequest,
    ) -> Call<ParseStream<T, ChatRequest, M>, ChatCreate, B, M>
    where
        T: DeserializeOwned + JsonSchema + 'static,
        B: serves::ChatCreate,
    {
        answer::streamed::<true, _, _, _, _>(&self.0, request)
    }

    /// Like [`parse`](Self::parse) for any type, maps included. The server is not asked to enforce the schema.
    pub fn parse_non_strict<T>(
        &self,
        request: &ChatRequest,
    ) -> Call<Parsed<T, ChatCompletion>, ChatCreate, B, M>
    where
        T: DeserializeOwned + JsonSchema + 'static,
        B: serves::ChatCreate,
    {
        answer::plain::<false, _, _, _, _>(&self.0, request)
    }

    /// The same as a stream, which gives the answer as it grows.
    pub fn parse_non_strict_stream<T>(
        &self,
        request: &ChatRequest,
    ) -> Call<ParseStream<T, ChatRequest, M>, ChatCreate, B, M>
    where
        T: DeserializeOwned + JsonSchema + 'static,
        B: serves::ChatCreate,
    {
        answer::streamed::<false, _, _, _, _>(&self.0, request)
    }

    /// Offers the tools, and runs those that the model calls until it answers.
    pub fn run_tools(&self, request: &ChatRequest, tools: &Tools) -> ToolLoop<ChatRequest, B, M>
    where
        B: serves::ChatCreate,
    {
        ToolLoop::new(self.create(&Model::blank()), request, tools)
    }

    /// The same loop, one step at a time and with your decision on each call. It goes on from where the transcript is.
    pub fn step_tools<'a>(
        &self,
        transcript: &'a mut Transcript<ChatRequest>,
        tools: &Tools,
    ) -> ToolSteps<'a, ChatRequest, B, M>
    where
        B: serves::ChatCreate,
    {
        ToolSteps::new(self.create(&Model::blank()), transcript, tools)
    }
}

impl ChatTool {
    /// The function that takes a `T`, named after it in snake case. Read its calls with [`ToolCall::parse`](crate::ToolCall::parse).
    pub fn of<T: JsonSchema>() -> Result<Self> {
        ToolDefinition::of_struct_tool::<T>().map(|it| Self::from(&it))
    }
}

impl ChatResponseFormat {
    /// The format that asks for a `T`, for a streamed call. A `T` that is not a struct is asked for as `{"value": T}`.
    pub fn of<T: JsonSchema>() -> Result<Self> {
        ToolDefinition::of::<T>().map(|it| format(&it))
    }
}

impl From<&ToolDefinition> for ChatTool {
    fn from(definition: &ToolDefinition) -> Self {
        let mut function = FunctionObject::new(&definition.name);
        function.description.clone_from(&definition.description);
        function.parameters = Some(definition.schema_object());
        function.strict = definition.strict.then_some(true);
        ChatFunctionTool::new(function).into()
    }
}

fn format(definition: &ToolDefinition) -> ChatResponseFormat {
    let format =
        JsonSchemaFormat::new(&definition.name).schema(definition.schema_object()).strict(definition.strict);
    ResponseFormatJsonSchema::new(format).into()
}

impl Conversation for ChatRequest {
    type Reply = ChatCompletion;
    type Event = ChatChunk;
    type Operation = ChatCreate;
    type Item = ChatToolCall;

    fn read(reply: &ChatCompletion) -> Answer<'_> {
        let reason = reply.finish_reason().map(FinishReason::as_str);
        Answer {
            text: reply.text(),
            reasoning: reply.reasoning_text(),
            refusal: reply.refusal(),
            cut_off: reason.filter(|it| it.ends_with("length") || *it == "content_filter"),
            calls: reply.tool_calls(),
            usage: reply.usage(),
        }
    }

    fn requests(reply: &ChatCompletion) -> Vec<(String, Value)> {
        let calls = reply.message().into_iter().flat_map(|message| &message.tool_calls);
        let others = calls
            .filter(|call| !matches!(call, ChatToolCall::Function(_)))
            .filter_map(|call| to_value(call).ok());
        others.map(|call| (call["id"].as_str().unwrap_or_default().to_owned(), call)).collect()
    }

    fn deltas(chunk: &ChatChunk) -> Vec<Delta> {
        let mut deltas =
            Vec::from_iter(chunk.reasoning_text().map(|text| Delta::Reasoning(text.into_owned())));
        deltas.push(Delta::Text(chunk.text().into_owned()));
        for call in chunk.delta().into_iter().flat_map(|delta| &delta.tool_calls) {
            let Some(function) = &call.function else { continue };
            let arguments = function.arguments.clone().unwrap_or_default();
            deltas.push(Delta::Call {
                id: call.id.clone(),
                index: call.index,
                name: function.name.clone(),
                arguments,
            });
        }
        deltas
    }

    fn ask_for(&mut self, definition: &ToolDefinition, mode: Option<AnswerMode>) {
        match mode {
            None => self.response_format = Some(format(definition)),
            Some(AnswerMode::Json) => {
                self.response_format = Some(ResponseFormatJsonObject::new().into());
                let is_instruction =
                    |it: &&ChatMessage| matches!(it, ChatMessage::System(_) | ChatMessage::Developer(_));
                let place = self.messages.iter().take_while(is_instruction).count();
                self.messages.insert(place, ChatMessage::system(schema_instruction(definition)));
            }
            Some(AnswerMode::Tool) => {
                self.response_format = None;
                self.offer(&ToolDefinition { strict: false, ..definition.clone() });
                let function = ChatNamedToolChoiceFunction::new(&definition.name);
                self.tool_choice = Some(ChatNamedToolChoice::new(function).into());
            }
        }
    }

    fn offer(&mut self, definition: &ToolDefinition) {
        let tools = self.tools.get_or_insert_default();
        if !tools.iter().any(|it| matches!(it, ChatTool::Function(it) if it.function.name == definition.name))
        {
            tools.push(definition.into());
        }
    }

    fn record(&mut self, reply: &ChatCompletion, _: &Dialect) -> usize {
        self.messages.push(reply.to_message());
        self.messages.len()
    }

    fn insert_results(&mut self, place: usize, results: Vec<(String, ToolResult)>) {
        let later = self.messages.split_off(place.min(self.messages.len()));
        let mut pictures = Vec::new();
        for (id, ToolResult { text, images }) in results {
            pictures.extend((!images.is_empty()).then(|| UserPart::text("The images from a tool's result:")));
            pictures.extend(images.into_iter().map(UserPart::image_url));
            self.messages.push(ChatMessage::tool(id, text));
        }
        // Nothing may come between the results, and the caller's own are among them.
        let (own_results, others): (Vec<_>, Vec<_>) =
            later.into_iter().partition(|it| matches!(it, ChatMessage::Tool(_)));
        self.messages.extend(own_results);
        self.messages.extend((!pictures.is_empty()).then(|| ChatMessage::user(pictures)));
        self.messages.extend(others);
    }

    fn arguments_before(&mut self, place: usize) -> Vec<&mut Option<String>> {
        let Some(ChatMessage::Assistant(reply)) = self.messages.iter_mut().take(place).next_back() else {
            return Vec::new();
        };
        let calls = reply.tool_calls.iter_mut().flatten().rev();
        let functions =
            calls.filter_map(
                |call| if let ChatToolCall::Function(it) = call { it.function.as_mut() } else { None },
            );
        functions.map(|function| &mut function.arguments).collect()
    }

    fn entries_from(&self, place: usize) -> Vec<Value> {
        self.messages.iter().skip(place).filter_map(|message| to_value(message).ok()).collect()
    }

    fn stop_forcing(&mut self) {
        match &mut self.tool_choice {
            Some(ChatToolChoice::AllowedTools(choice)) => choice.allowed_tools.mode = "auto".into(),
            Some(ChatToolChoice::Keyword(word)) if ["auto", "none"].contains(&word.as_str()) => {}
            forced => *forced = None,
        }
    }

    fn copy_tool_choice(&mut self, from: &Self) {
        self.tool_choice.clone_from(&from.tool_choice);
    }
}
