//! Prints an answer as it comes, then reads the whole reply.
//!
//! `cargo run --example streaming [-- ollama smollm2]`

mod support;

use std::io::Write;

use openai_dialects::testing::FakeReply;
use openai_dialects::{BoxError, chat::ChatRequest, ollama};
use support::Target;

#[tokio::main]
async fn main() -> Result<(), BoxError> {
    let target = Target::choose(ollama::DIALECT, [FakeReply::chat_stream(["One,", " two,", " three."])])?;

    let request = ChatRequest::new(&target.model, "Count to three.");
    let mut stream = target.client.chat().stream(&request).await?;
    while let Some(chunk) = stream.next().await {
        print!("{}", chunk?.text());
        std::io::stdout().flush()?;
    }

    let whole = stream.finish().await?;
    println!("\nfinish reason: {}", whole.finish_reason().map_or("none", |reason| reason.as_str()));
    Ok(())
}
