//! Structured output and tools from Rust types, for chat and Responses alike.

mod answer;
#[cfg(feature = "chat")]
mod chat;
mod conversation;
mod definition;
mod methods;
mod offer;
mod output;
#[cfg(feature = "responses")]
mod responses;
mod strict;
mod tools;

pub use answer::{ParseStream, Parsed, PartialJson, PartialValue};
pub use conversation::Conversation;
pub use definition::ToolDefinition;
pub use output::{Json, ToolOutput, ToolResult};
#[cfg(feature = "agents")]
pub use tools::agent::{AgentAnswer, AgentStep, AgentSteps};
pub use tools::{
    ArgumentsFragment, PendingCall, ToolLoop, ToolLoopError, ToolRun, ToolStep, ToolSteps, Tools, Transcript,
};
