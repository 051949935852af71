//! Structured output and tools in chat's spelling.

use schemars::JsonSchema;
use serde::de::DeserializeOwned;

use super::{Answer, Conversation, Definition, Parsed, ToolLoop, Tools, parse};
use crate::call::{Call, Mode};
use crate::dialect::{Dialect, Endpoint};
use crate::error::Result;
use crate::generated::chat::ChatApi;
use crate::operations::ChatCreate;
use crate::serves;
use crate::types::*;

impl<B, M: Mode> ChatApi<B, M> {
    /// Asks for an answer in the shape of `T`, and reads it. It replaces the request's `response_format`.
    ///
    /// A backend that is known to take JSON mode but no schema gets the schema in a system message.
    pub fn parse<T>(&self, request: &ChatRequest) -> Call<Parsed<T, ChatCompletion>, ChatCreate, B, M>
    where
        T: DeserializeOwned + JsonSchema + 'static,
        B: serves::ChatCreate,
    {
        parse::call(&self.0, request)
    }

    /// Offers the tools, and runs those that the model calls until it answers.
    pub fn run_tools(&self, request: &ChatRequest, tools: &Tools) -> ToolLoop<ChatRequest, B, M>
    where
        B: serves::ChatCreate,
    {
        ToolLoop::new(&self.0, request, tools)
    }
}

impl ChatTool {
    /// The function that takes a `T`, named after it in snake case. Read its calls with [`ToolCall::parse`](crate::ToolCall::parse).
    pub fn of<T: JsonSchema>() -> Result<Self> {
        Definition::of_struct_tool::<T>().map(|it| tool(&it))
    }
}

impl ChatResponseFormat {
    /// The format that asks for a `T`, for a streamed call. A `T` that is not a struct is asked for as `{"value": T}`.
    pub fn of<T: JsonSchema>() -> Result<Self> {
        Definition::of::<T>().map(|it| format(&it))
    }
}

fn tool(definition: &Definition) -> ChatTool {
    let mut function =
        FunctionObject::new(&definition.name).parameters(definition.schema.clone()).strict(true);
    function.description.clone_from(&definition.description);
    ChatFunctionTool::new(function).into()
}

fn format(definition: &Definition) -> ChatResponseFormat {
    ResponseFormatJsonSchema::new(
        JsonSchemaFormat::new(&definition.name).schema(definition.schema.clone()).strict(true),
    )
    .into()
}

impl Conversation for ChatRequest {
    type Reply = ChatCompletion;
    type Event = ChatChunk;
    type Operation = ChatCreate;

    fn read(reply: &ChatCompletion) -> Answer<'_> {
        let reason = reply.finish_reason().map(FinishReason::as_str);
        let cut_off = reason.filter(|it| it.ends_with("length") || *it == "content_filter");
        Answer {
            text: reply.text(),
            refusal: reply.refusal(),
            cut_off,
            calls: reply.tool_calls(),
            usage: reply.usage(),
        }
    }

    fn ask_for(&mut self, definition: &Definition, backend: &Dialect) {
        let takes = |mode| backend.takes_value(ChatCreate::OPERATION, &self.model, "response_format", mode);
        if takes("\"json_schema\"") || !takes("\"json_object\"") {
            self.response_format = Some(format(definition));
            return;
        }
        // JSON mode has no place for a schema, so that joins the instructions.
        self.response_format = Some(ResponseFormatJsonObject::new().into());
        let is_instruction =
            |it: &&ChatMessage| matches!(it, ChatMessage::System(_) | ChatMessage::Developer(_));
        let place = self.messages.iter().take_while(is_instruction).count();
        let schema = serde_json::Value::from(definition.schema.clone());
        self.messages
            .insert(place, ChatMessage::system(format!("Answer with JSON that fits this schema: {schema}")));
    }

    fn offer(&mut self, definition: &Definition) {
        let tools = self.tools.get_or_insert_default();
        if !tools.iter().any(|it| matches!(it, ChatTool::Function(it) if it.function.name == definition.name))
        {
            tools.push(tool(definition));
        }
    }

    fn record(&mut self, reply: &ChatCompletion, results: Vec<(String, String)>) {
        self.messages.push(reply.to_message());
        self.messages.extend(results.into_iter().map(|(id, text)| ChatMessage::tool(id, text)));
    }

    fn next_round(&self, _results: usize) -> Self {
        let mut next = self.clone();
        match &mut next.tool_choice {
            Some(ChatToolChoice::AllowedTools(choice)) => choice.allowed_tools.mode = "auto".into(),
            Some(ChatToolChoice::Keyword(word)) if ["auto", "none"].contains(&word.as_str()) => {}
            forced => *forced = None,
        }
        next
    }
}
