//! Gets the answer as a Rust type.
//!
//! `cargo run --example structured_output [-- ollama smollm2]`

mod support;

use openai_dialects::testing::FakeReply;
use openai_dialects::{BoxError, chat::ChatRequest, ollama};
use support::Target;

#[derive(serde::Deserialize, schemars::JsonSchema)]
struct City {
    name: String,
    country: String,
}

#[tokio::main]
async fn main() -> Result<(), BoxError> {
    let target =
        Target::choose(ollama::DIALECT, [FakeReply::chat(r#"{"name":"Paris","country":"France"}"#)])?;

    let request = ChatRequest::new(&target.model, "In which city is the Louvre?");
    let city: City = target.client.chat().parse(&request).await?.value;
    println!("{}, {}", city.name, city.country);
    Ok(())
}
