//! Built for `build-default`, never run.

use openai_dialects::{chat::ChatRequest, openai};

#[tokio::main]
async fn main() -> openai_dialects::Result<()> {
    #[cfg(feature = "ring")]
    #[allow(deprecated, reason = "it has no post-quantum algorithms")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let reply = openai::Client::from_env()?.chat().create(&ChatRequest::new("m", "Hi")).await?;
    println!("{}", reply.text());
    Ok(())
}
