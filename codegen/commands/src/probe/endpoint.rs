//! The operations that are probed, and what a document says of their replies.

use anyhow::Result;
use openai_dialects_codegen::language::extensions::Operation;
use openai_dialects_codegen::source::document;
use serde_json::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Endpoint {
    Chat,
    Completions,
    Fim,
    Embeddings,
    Responses,
    Models,
    Model,
}

impl Endpoint {
    pub const ALL: [Self; 7] = [
        Self::Chat,
        Self::Completions,
        Self::Fim,
        Self::Embeddings,
        Self::Responses,
        Self::Models,
        Self::Model,
    ];

    /// The key of its path item.
    pub fn path(self) -> &'static str {
        match self {
            Self::Chat => "/chat/completions",
            Self::Completions => "/completions",
            Self::Fim => "/completions#fim",
            Self::Embeddings => "/embeddings",
            Self::Responses => "/responses",
            Self::Models => "/models",
            Self::Model => "/models/{model}",
        }
    }

    pub fn method(self) -> &'static str {
        if matches!(self, Self::Models | Self::Model) { "get" } else { "post" }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Chat => "chat",
            Self::Completions => "completions",
            Self::Fim => "fill-in-the-middle",
            Self::Embeddings => "embeddings",
            Self::Responses => "Responses",
            Self::Models => "the model list",
            Self::Model => "model retrieval",
        }
    }

    /// The field without which a reply is not this operation's.
    fn payload(self) -> &'static str {
        match self {
            Self::Chat | Self::Completions | Self::Fim => "choices",
            Self::Embeddings | Self::Models => "data",
            Self::Responses => "output",
            Self::Model => "id",
        }
    }

    pub fn id(self, document: &Value) -> Option<&str> {
        document["paths"][self.path()][self.method()]["operationId"].as_str()
    }

    /// The JSONPath of the operation.
    pub fn target(self) -> String {
        format!("$.paths['{}'].{}", self.path(), self.method())
    }
}

#[derive(Clone)]
pub struct Route {
    pub endpoint: Endpoint,
    /// Whether the document has the operation. If not, it is tried at OpenAI's route.
    pub declared: bool,
    pub path: String,
    /// Where the payload comes from, if the server has a reply shape of its own.
    native_payload: Vec<String>,
    /// The reply's schemas by media type.
    content: Value,
}

impl Route {
    pub fn new(endpoint: Endpoint, document: &Value) -> Result<Self> {
        let operation = &document["paths"][endpoint.path()][endpoint.method()];
        let extensions = Operation::of(operation)?;
        let sources = extensions.reply_sources()?.into_iter();
        let native = sources.filter(|(to, _)| to.split('/').nth(1) == Some(endpoint.payload()));
        Ok(Self {
            endpoint,
            declared: !operation.is_null(),
            native_payload: native.map(|(_, source)| source.from).collect(),
            path: extensions.route.unwrap_or_else(|| endpoint.path().replace("#fim", "")),
            content: operation["responses"]["200"]["content"].clone(),
        })
    }

    pub fn has_payload(&self, reply: &Value) -> bool {
        reply.get(self.endpoint.payload()).is_some()
            || self.native_payload.iter().any(|pointer| reply.pointer(pointer).is_some())
    }

    /// The name of the schema that replies of this media type should fit.
    pub fn schema(&self, media_type: &str) -> Option<&str> {
        document::referenced_schema(&self.content[media_type]["schema"])
            .filter(|_| self.native_payload.is_empty())
    }
}
