//! Lets the model call a Rust function, and prints its answer.
//!
//! `cargo run --example tools [-- BACKEND MODEL]`, with a model that can call tools.

mod support;

use openai_dialects::testing::FakeReply;
use openai_dialects::{BoxError, Tools, chat::ChatRequest, ollama};
use serde_json::json;
use support::Target;

/// Looks up the weather in a city.
#[derive(serde::Deserialize, schemars::JsonSchema)]
struct GetWeather {
    city: String,
}

async fn get_weather(GetWeather { city }: GetWeather) -> String {
    println!("The model asks for the weather in {city}.");
    format!("18 °C and sunny in {city}")
}

#[tokio::main]
async fn main() -> Result<(), BoxError> {
    let script = [
        FakeReply::tool_call("get_weather", json!({"city": "Paris"})),
        FakeReply::chat("It is 18 °C and sunny."),
    ];
    let target = Target::choose(ollama::DIALECT, script)?;

    let tools = Tools::new().with(get_weather);
    let request = ChatRequest::new(&target.model, "What is the weather in Paris?");
    let run = target.client.chat().run_tools(&request, &tools).max_rounds(4).await?;
    println!("{}\nrounds: {}", run.text(), run.usage.len());
    Ok(())
}
