//! Built for `build-default`, never run.

use async_openai::Client;
use async_openai::error::OpenAIError;
use async_openai::types::chat::{ChatCompletionRequestUserMessage, CreateChatCompletionRequestArgs};

#[tokio::main]
async fn main() -> Result<(), OpenAIError> {
    let messages = [ChatCompletionRequestUserMessage::from("Hi").into()];
    let request = CreateChatCompletionRequestArgs::default().model("m").messages(messages).build()?;
    let reply = Client::new().chat().create(request).await?;
    println!("{}", reply.choices[0].message.content.as_deref().unwrap_or_default());
    Ok(())
}
