//! Built for `build-default`, never run.

use openai_dialects::{chat::ChatRequest, openai};

#[tokio::main]
async fn main() -> openai_dialects::Result<()> {
    #[cfg(feature = "ring")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let reply = openai::Client::from_env()?.chat().create(&ChatRequest::new("m", "Hi")).await?;
    println!("{}", reply.text());
    Ok(())
}
