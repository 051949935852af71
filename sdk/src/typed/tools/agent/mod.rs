//! One turn of an agent that the server runs, with our tools for its functions.

mod progress;
mod session;
mod steps;

use super::{ToolDefinition, Tools};
use crate::call::{BoxFuture, Call, Mode, Plan};
use crate::error::{Error, Result};
use crate::generated::agents::AgentsSessionsApi;
use crate::generated::{operations, serves};
use crate::model::IntoList;
use crate::prepare::Body;
use crate::types::{
    AgentMessageInput, AgentSessionEventRequest, AgentUserMessage, InputAgentTool, InputAgentToolFunction,
};
pub use progress::AgentAnswer;
pub use steps::{AgentStep, AgentSteps};

impl<B, M: Mode> AgentsSessionsApi<B, M> {
    /// Gives an idle session a message, and follows the turn that it starts. `tools` answer the agent's function calls.
    ///
    /// Nothing else may start a turn in that session meanwhile, as the server does not say which input a turn is for.
    /// The call's options hold for each request of the turn, but an `idempotency_key` is only the message's.
    pub fn step_turn(
        &self,
        session_id: impl AsRef<str>,
        input: impl IntoList<AgentUserMessage>,
        tools: &Tools,
    ) -> Call<AgentSteps<M>, operations::AgentsSessionsEventsCreate, B, M>
    where
        B: serves::AgentsSessionsEventsCreate,
    {
        let message = AgentMessageInput::new(input);
        let is_empty = message.input.is_empty();
        let body = Body::json(&AgentSessionEventRequest::new([message]));
        let mut call = self.0.call(&[session_id.as_ref()], body, open);
        if is_empty {
            call.plan.intent.fail(Error::input("a turn needs a message"));
        }
        if let Err(mistake) = tools.definitions() {
            call.plan.intent.fail(mistake);
        }
        call.plan.attachments.insert(tools.clone());
        call
    }
}

fn open<M: Mode>(mut plan: Box<Plan>) -> BoxFuture<'static, Result<AgentSteps<M>>> {
    Box::pin(async move {
        let tools = plan.attachments.remove().unwrap_or_default();
        let (session, events) = session::Session::begin_turn(plan).await?;
        Ok(AgentSteps::new(session, events, tools))
    })
}

impl From<&ToolDefinition> for InputAgentTool {
    fn from(definition: &ToolDefinition) -> Self {
        let description = definition.description.as_deref().unwrap_or_default();
        InputAgentToolFunction::new(description, &definition.name, definition.schema_object()).into()
    }
}
