//! Built for `build-user`, never run.

use openai_dialects::{openai, responses::ResponseRequest};

#[tokio::main]
async fn main() -> openai_dialects::Result<()> {
    let request = ResponseRequest::with_input("m", "Hi");
    let mut stream = openai::Client::from_env()?.responses().stream(&request).await?;
    while let Some(event) = stream.next().await {
        print!("{}", event?.text());
    }
    Ok(())
}
