//! A chat, a stream and a vendor's error.
//!
//! `cargo run --example tour [-- ollama smollm2]`

mod support;

use std::io::Write;
use std::time::Duration;

use openai_dialects::testing::FakeReply;
use openai_dialects::{BoxError, chat::ChatRequest, ollama};
use support::Target;

/// Ollama's error for a model that it does not have.
const NO_SUCH_MODEL: &str =
    r#"{"error":{"message":"model 'no-such-model' not found","type":"api_error","param":null,"code":null}}"#;

#[tokio::main]
async fn main() -> Result<(), BoxError> {
    let script = [
        FakeReply::chat("Air scatters blue light more than red."),
        FakeReply::chat_stream(["One,", " two,", " three,", " four,", " five."])
            .pace(Duration::from_millis(80)),
        FakeReply::new(404, NO_SUCH_MODEL),
    ];
    let target = Target::choose(ollama::DIALECT, script)?;
    let chat = target.client.chat();

    println!("\n1. A chat");
    let request =
        ChatRequest::new(&target.model, "In one sentence, why is the sky blue?").max_completion_tokens(200);
    println!("{}", chat.create(&request).await?.text());

    println!("\n2. A stream");
    let mut stream = chat.stream(&request.clone().messages("Count to five.")).await?;
    while let Some(chunk) = stream.next().await {
        print!("{}", chunk?.text());
        std::io::stdout().flush()?;
    }
    println!();
    let usage = stream.finish().await?.usage();
    if let (Some(input), Some(output)) = (usage.input, usage.output) {
        println!("({input} tokens in, {output} out)");
    }

    println!("\n3. An error");
    match chat.create(&request.model("no-such-model")).await {
        Err(error) => println!("kind: {}\n{error}", error.kind()),
        Ok(_) => println!("None came: this server answers under any model's name."),
    }

    if target.is_fake() {
        println!("\nFor a real backend: cargo run --example tour -- ollama smollm2");
    }
    Ok(())
}
