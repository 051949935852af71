//! A caller's side of a tool conversation, in either API, through the SDK's public functions.

use openai_dialects::chat::ChatRequest;
use openai_dialects::responses::ResponseRequest;
use openai_dialects::types::{ChatMessage, InputItem};
use openai_dialects::{AnyClient, Result};
use serde_json::{Value, json};

use super::fake::Fake;
use super::history::Api;
use super::replies::TOOL;

pub enum Conversation {
    Chat(Box<ChatRequest>),
    Responses(Box<ResponseRequest>),
}

impl Conversation {
    pub fn new(api: Api) -> Self {
        let question = json!([{"role": "user", "content": "Hi"}]);
        let parameters = json!({"type": "object", "properties": {"topic": {"type": "string"}}});
        match api {
            Api::Chat => {
                let tool = json!({"type": "function", "function": {"name": TOOL, "parameters": parameters}});
                let request = json!({"model": "m", "messages": question, "tools": [tool]});
                Self::Chat(serde_json::from_value(request).unwrap())
            }
            Api::Responses => {
                let tool =
                    json!({"type": "function", "name": TOOL, "parameters": parameters, "strict": false});
                let request = json!({"model": "m", "input": question, "tools": [tool]});
                Self::Responses(serde_json::from_value(request).unwrap())
            }
        }
    }

    pub fn ask(&mut self, question: &str) {
        match self {
            Self::Chat(request) => request.push(ChatMessage::user(question)),
            Self::Responses(request) => request.push(InputItem::user(question)),
        }
    }

    pub fn give_result(&mut self, id: &str, result: &str) {
        match self {
            Self::Chat(request) => request.push(ChatMessage::tool(id, result)),
            Self::Responses(request) => request.push(InputItem::tool(id, result)),
        }
    }

    /// Adapts the conversation for the fake, sends it, appends the reply, and gives the ids of its calls.
    pub async fn take_turn(&mut self, fake: &Fake, is_streamed: bool) -> Result<Vec<String>> {
        let Fake { client, vendor, .. } = fake;
        match self {
            Self::Chat(request) => chat_turn(client, vendor.model, request, is_streamed).await,
            Self::Responses(request) => response_turn(client, vendor.model, request, is_streamed).await,
        }
    }
}

/// The two APIs have the same functions, but no trait in common.
macro_rules! turn {
    ($name:ident, $request:ty, $family:ident, $history:literal, $append:ident($to_history:ident)) => {
        async fn $name(
            client: &AnyClient,
            model: &str,
            request: &mut $request,
            is_streamed: bool,
        ) -> Result<Vec<String>> {
            let history = |request: &$request| -> Value { json!(request)[$history].take() };
            let before = history(request);
            *request = request.clone().model(model);
            request.adapt_for(client.dialect());
            let reply = if is_streamed {
                client.$family().stream(&*request).await?.finish().await?
            } else {
                client.$family().create(&*request).await?
            };
            assert_eq!(history(request), before, "the caller's own history was changed");
            request.$append(reply.$to_history());
            Ok(reply.tool_calls().iter().map(|call| call.id.to_owned()).collect())
        }
    };
}

turn!(chat_turn, ChatRequest, chat, "messages", push(to_message));
turn!(response_turn, ResponseRequest, responses, "input", extend(to_input));
