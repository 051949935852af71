//! Built for `build-user`, never run.

use async_openai::Client;
use async_openai::error::OpenAIError;
use async_openai::types::responses::{CreateResponseArgs, ResponseStreamEvent};
use futures_util::StreamExt;

#[tokio::main]
async fn main() -> Result<(), OpenAIError> {
    let request = CreateResponseArgs::default().model("m").input("Hi").build()?;
    let mut stream = Client::new().responses().create_stream(request).await?;
    while let Some(event) = stream.next().await {
        if let ResponseStreamEvent::ResponseOutputTextDelta(event) = event? {
            print!("{}", event.delta);
        }
    }
    Ok(())
}
