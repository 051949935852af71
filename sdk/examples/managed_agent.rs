//! Runs one turn of an agent that OpenAI manages, and answers its call with a Rust function.
//!
//! `cargo run --example managed_agent [-- openai MODEL]`.

mod support;

use openai_dialects::agents::{
    AgentEnvironmentNone, AgentSessionEvent, AgentSessionRequest, InputAgentSessionConfig,
};
use openai_dialects::testing::FakeReply;
use openai_dialects::{AgentStep, BoxError, Tools, openai};
use serde_json::json;
use support::Target;

/// Looks up the weather in a city.
#[derive(serde::Deserialize, schemars::JsonSchema)]
struct GetWeather {
    city: String,
}

#[tokio::main]
async fn main() -> Result<(), BoxError> {
    let target = Target::choose(openai::DIALECT, script())?;
    let sessions = target.client.agents().sessions();
    let tools = Tools::new().with(async |GetWeather { city }| format!("18 °C and sunny in {city}"));

    let agent =
        InputAgentSessionConfig::new().model(&target.model).tools(Vec::from_iter(tools.definitions()?));
    let request = AgentSessionRequest::new().agent(agent).environment(AgentEnvironmentNone::new());
    let session = sessions.create(&request).await?;

    let mut steps = sessions.step_turn(&session.id, "What is the weather in Paris?", &tools).await?;
    while let Some(step) = steps.next().await {
        match step? {
            AgentStep::Call(call) => {
                println!("The agent calls {} with {}.", call.name, call.arguments);
                steps.approve(&call);
            }
            AgentStep::Result(_, result) => println!("It is told: {}.", result.text),
            AgentStep::Event(event) => {
                if let AgentSessionEvent::TurnOutputTextDelta(piece) = *event {
                    print!("{}", piece.delta);
                }
            }
            _ => {}
        }
    }
    println!("\nThe turn is {}.", steps.finish().await?.turn.status.as_str());
    Ok(())
}

/// The session is made and then looked up, its events are opened, and it takes the message and the tool's result.
fn script() -> [FakeReply; 5] {
    let session = json!({"id": "s1", "object": "agent.session", "status": "idle"});
    let call = json!({
        "type": "function_call", "id": "i1", "call_id": "c1", "turn_id": "t1", "status": "in_progress",
        "name": "get_weather", "arguments": {"city": "Paris"},
    });
    let events = FakeReply::events([
        json!({"type": "agent.session.turn.created", "turn_id": "t1", "turn": {"id": "t1", "status": "queued"}}),
        json!({"type": "agent.session.turn.item.added", "item": call}),
        json!({"type": "agent.session.turn.output_text.delta", "delta": "It is 18 °C and sunny."}),
        json!({"type": "agent.session.turn.completed", "turn_id": "t1", "turn": {"id": "t1", "status": "completed"}}),
        json!({"type": "agent.session.idle", "session": session}),
    ]);
    let accepted = FakeReply::new(202, "");
    let paced = events.pace(std::time::Duration::from_millis(50));
    [FakeReply::json(session.clone()), FakeReply::json(session), paced, accepted.clone(), accepted]
}
