//! Makes the values that otherwise only a server gives. They have no id, time or model; a relay adds those.

use http::{HeaderMap, StatusCode};

use crate::call::Reply;
use crate::inference::{ToolCall, Usage};
use crate::reply::{ReplyHeaders, ReplyInfo};

impl<T> Reply<T> {
    /// A reply with this body, the status 200 and no headers.
    pub fn new(body: T) -> Self {
        let info = ReplyInfo {
            status: StatusCode::OK,
            headers: HeaderMap::new(),
            warnings: Vec::new(),
            attempts: 1,
            names: &ReplyHeaders::USUAL,
        };
        Self { value: body, info }
    }
}

impl<'a> ToolCall<'a> {
    /// A call of the function `name`, whose arguments are JSON text.
    pub fn new(id: &'a str, name: &'a str, arguments: &'a str) -> Self {
        Self { id, name, arguments }
    }
}

impl Usage {
    /// These counts of tokens, and no others.
    pub fn new(input: i64, output: i64) -> Self {
        Self { input: Some(input), output: Some(output), ..Self::default() }
    }
}

#[cfg(feature = "models")]
impl crate::types::ModelList {
    /// A list of models with these ids, each created at time 0 and owned by `system`.
    pub fn from_ids(ids: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let model = |id: String| crate::types::Model {
            id,
            created: Some(0),
            owned_by: Some("system".to_owned()),
            ..crate::model::Model::blank()
        };
        Self { data: ids.into_iter().map(|id| model(id.into())).collect(), extra: Default::default() }
    }
}

#[cfg(any(feature = "chat", feature = "responses"))]
fn from_json<T: serde::de::DeserializeOwned>(json: serde_json::Value) -> T {
    serde_json::from_value(json).expect("the constructors write each field in its own type")
}

#[cfg(feature = "chat")]
mod chat {
    use serde_json::{Value, json};

    use super::{ToolCall, from_json};
    use crate::types::{ChatChunk, ChatCompletion};

    impl ChatCompletion {
        /// A finished completion that says `text`.
        pub fn from_text(text: impl Into<String>) -> Self {
            completion(json!({"content": text.into()}), "stop")
        }

        /// A finished completion that calls these functions.
        pub fn from_tool_calls<'a>(calls: impl IntoIterator<Item = ToolCall<'a>>) -> Self {
            completion(json!({"tool_calls": Value::from_iter(calls.into_iter().map(call))}), "tool_calls")
        }
    }

    impl ChatChunk {
        /// A chunk that adds `text`.
        pub fn from_text(text: impl Into<String>) -> Self {
            chunk(json!({"content": text.into()}))
        }

        /// A chunk with these calls, whole, and numbered from 0.
        pub fn from_tool_calls<'a>(calls: impl IntoIterator<Item = ToolCall<'a>>) -> Self {
            let numbered = calls.into_iter().map(call).enumerate().map(|(index, mut call)| {
                call["index"] = index.into();
                call
            });
            chunk(json!({"tool_calls": Value::from_iter(numbered)}))
        }
    }

    fn completion(message: Value, finish_reason: &str) -> ChatCompletion {
        from_json(json!({"choices": [{"index": 0, "message": message, "finish_reason": finish_reason}]}))
    }

    fn chunk(delta: Value) -> ChatChunk {
        from_json(json!({"choices": [{"index": 0, "delta": delta}]}))
    }

    fn call(call: ToolCall) -> Value {
        json!({"id": call.id, "type": "function", "function": {"name": call.name, "arguments": call.arguments}})
    }
}

#[cfg(feature = "responses")]
mod responses {
    use serde_json::{Value, json};

    use super::{ToolCall, from_json};
    use crate::types::{Response, ResponseEvent};

    impl Response {
        /// A completed response that says `text`.
        pub fn from_text(text: impl Into<String>) -> Self {
            let part = json!({"type": "output_text", "text": text.into()});
            completed(json!([{"type": "message", "status": "completed", "content": [part]}]))
        }

        /// A completed response that calls these functions.
        pub fn from_tool_calls<'a>(calls: impl IntoIterator<Item = ToolCall<'a>>) -> Self {
            let item = |ToolCall { id, name, arguments }| json!({"type": "function_call", "call_id": id, "name": name, "arguments": arguments});
            completed(calls.into_iter().map(item).collect())
        }
    }

    impl ResponseEvent {
        /// An event that adds `text` to the answer.
        pub fn from_text(text: impl Into<String>) -> Self {
            from_json(json!({"type": "response.output_text.delta", "delta": text.into()}))
        }
    }

    fn completed(output: Value) -> Response {
        from_json(json!({"status": "completed", "output": output}))
    }
}
