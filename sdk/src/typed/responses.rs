//! Structured output and tools in the spelling of Responses.

use schemars::JsonSchema;
use serde::de::DeserializeOwned;

use super::{Answer, Conversation, Definition, Parsed, ToolLoop, Tools, parse};
use crate::call::{Call, Mode};
use crate::dialect::Dialect;
use crate::error::Result;
use crate::generated::responses::ResponsesApi;
use crate::operations::ResponsesCreate;
use crate::serves;
use crate::types::*;

impl<B, M: Mode> ResponsesApi<B, M> {
    /// Asks for an answer in the shape of `T`, and reads it. It replaces the request's `text.format`.
    pub fn parse<T>(&self, request: &ResponseRequest) -> Call<Parsed<T, Response>, ResponsesCreate, B, M>
    where
        T: DeserializeOwned + JsonSchema + 'static,
        B: serves::ResponsesCreate,
    {
        parse::call(&self.0, request)
    }

    /// Offers the tools, and runs those that the model calls until it answers.
    pub fn run_tools(&self, request: &ResponseRequest, tools: &Tools) -> ToolLoop<ResponseRequest, B, M>
    where
        B: serves::ResponsesCreate,
    {
        ToolLoop::new(&self.0, request, tools)
    }
}

impl Tool {
    /// The function that takes a `T`, named after it in snake case. Read its calls with [`ToolCall::parse`](crate::ToolCall::parse).
    pub fn of<T: JsonSchema>() -> Result<Self> {
        Definition::of_struct_tool::<T>().map(|it| tool(&it))
    }
}

impl TextResponseFormatConfiguration {
    /// The format that asks for a `T`, for a streamed call. A `T` that is not a struct is asked for as `{"value": T}`.
    pub fn of<T: JsonSchema>() -> Result<Self> {
        Definition::of::<T>().map(|it| format(&it))
    }
}

fn tool(definition: &Definition) -> Tool {
    let mut function = FunctionTool::new(&definition.name).parameters(definition.schema.clone()).strict(true);
    function.description.clone_from(&definition.description);
    function.into()
}

fn format(definition: &Definition) -> TextResponseFormatConfiguration {
    TextResponseFormatJsonSchema::new(definition.schema.clone(), &definition.name).strict(true).into()
}

impl Conversation for ResponseRequest {
    type Reply = Response;
    type Event = ResponseEvent;
    type Operation = ResponsesCreate;

    fn read(reply: &Response) -> Answer<'_> {
        let reason =
            reply.incomplete_details.as_ref().and_then(|it| it.reason.as_ref()).map(|it| it.as_str());
        let cut_off = reason.or(reply.status.as_ref().map(|it| it.as_str()).filter(|it| *it == "incomplete"));
        Answer {
            text: reply.output_text(),
            refusal: reply.refusal(),
            cut_off,
            calls: reply.tool_calls(),
            usage: reply.usage(),
        }
    }

    fn ask_for(&mut self, definition: &Definition, _: &Dialect) {
        self.text.get_or_insert_default().format = Some(format(definition));
    }

    fn offer(&mut self, definition: &Definition) {
        let tools = self.tools.get_or_insert_default();
        if !tools
            .iter()
            .any(|it| matches!(it, Tool::Function(it) if it.name.as_ref() == Some(&definition.name)))
        {
            tools.push(tool(definition));
        }
    }

    fn record(&mut self, reply: &Response, results: Vec<(String, String)>) {
        self.extend(reply.to_input());
        self.extend(results.into_iter().map(|(id, text)| InputItem::tool(id, text)));
    }

    // Inline, so that only a program with a tool loop compiles the cloning of a request.
    #[inline]
    fn next_round(&self, results: usize) -> Self {
        let mut next = self.clone();
        // A stored conversation has everything but the results already.
        if next.conversation.is_some() {
            let mut items = next.take_items();
            next.input = Some(items.split_off(items.len().saturating_sub(results)).into());
        }
        match &mut next.tool_choice {
            Some(ToolChoiceParam::AllowedTools(choice)) => choice.mode = Some("auto".into()),
            Some(ToolChoiceParam::Keyword(word)) if ["auto", "none"].contains(&word.as_str()) => {}
            forced => *forced = None,
        }
        next
    }
}
