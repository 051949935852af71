//! One question and its answer.
//!
//! `cargo run --example hello [-- ollama smollm2]`

mod support;

use openai_dialects::testing::FakeReply;
use openai_dialects::{BoxError, chat::ChatRequest, ollama};
use support::Target;

#[tokio::main]
async fn main() -> Result<(), BoxError> {
    let target =
        Target::choose(ollama::DIALECT, [FakeReply::chat("Air scatters blue light more than red.")])?;

    let request = ChatRequest::new(&target.model, "Why is the sky blue?");
    println!("{}", target.client.chat().create(&request).await?.text());
    Ok(())
}
