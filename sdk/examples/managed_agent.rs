//! Runs one turn of an agent that OpenAI manages, and answers its call of a Rust function.
//!
//! `cargo run --example managed_agent [-- openai MODEL]`.

mod support;

use openai_dialects::agents::{
    AgentEnvironmentNone, AgentRequiredAction, AgentSessionEvent, AgentSessionEventRequest,
    AgentSessionRequest, AgentToolResultInput, InputAgentSessionConfig, InputAgentToolFunction,
};
use openai_dialects::testing::FakeReply;
use openai_dialects::{BoxError, openai};
use serde_json::json;
use support::Target;

#[tokio::main]
async fn main() -> Result<(), BoxError> {
    let target = Target::choose(openai::DIALECT, script())?;
    let sessions = target.client.agents().sessions();

    let schema = json!({"type": "object", "properties": {"city": {"type": "string"}}});
    let weather = InputAgentToolFunction::new("Looks up the weather in a city.", "get_weather", schema);
    let agent = InputAgentSessionConfig::new().model(&target.model).tools([weather]);
    let request = AgentSessionRequest::new().agent(agent).environment(AgentEnvironmentNone::new());
    let mut events = sessions.stream(&request.input("What is the weather in Paris?")).await?;

    while let Some(event) = events.next().await {
        match event? {
            AgentSessionEvent::TurnOutputTextDelta(piece) => print!("{}", piece.delta),
            AgentSessionEvent::RequiresAction(event) => {
                for action in event.session.required_actions {
                    let AgentRequiredAction::FunctionCall(call) = action else { continue };
                    println!("The agent calls {} with {}.", call.name, call.arguments);
                    let result =
                        AgentToolResultInput::new(call.call_id, true, call.turn_id).output("18 °C and sunny");
                    sessions
                        .events(&event.session.id)
                        .create(&AgentSessionEventRequest::new([result]))
                        .await?;
                }
            }
            AgentSessionEvent::TurnFailed(event) => return Err(format!("{:?}", event.turn.error).into()),
            AgentSessionEvent::TurnCompleted(_) => break,
            _ => {}
        }
    }
    println!();
    Ok(())
}

fn script() -> [FakeReply; 2] {
    let call = json!({
        "type": "function_call", "name": "get_weather", "arguments": {"city": "Paris"}, "call_id": "c1", "turn_id": "t1",
    });
    let events = [
        json!({"type": "agent.session.requires_action", "session": {"id": "s1", "required_actions": [call]}}),
        json!({"type": "agent.session.turn.output_text.delta", "delta": "It is 18 °C and sunny."}),
        json!({"type": "agent.session.turn.completed", "turn": {"id": "t1"}}),
    ];
    [FakeReply::events(events), FakeReply::new(202, "")]
}
