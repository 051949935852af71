//! Takes the backend from a config file.
//!
//! `cargo run --example config_file [-- sdk/examples/config_file.toml]`

mod support;

use openai_dialects::testing::FakeReply;
use openai_dialects::{AnyClient, BoxError, Config, Dialect, chat::ChatRequest, operations};

/// A program's own settings, with the client's as one table.
#[derive(serde::Deserialize)]
struct Settings {
    model: String,
    client: Config,
}

#[tokio::main]
async fn main() -> Result<(), BoxError> {
    match support::arguments().as_slice() {
        [] => ask_the_fake().await,
        [path] => {
            let text =
                std::fs::read_to_string(path).map_err(|error| format!("cannot read {path}: {error}"))?;
            let settings: Settings =
                toml::from_str(&text).map_err(|error| format!("{path}: {}", error.message()))?;
            ask(&AnyClient::new(settings.client)?, &settings.model).await
        }
        _ => support::usage("FILE"),
    }
}

async fn ask(client: &AnyClient, model: &str) -> Result<(), BoxError> {
    let backend = client.dialect();
    println!("{} serves embeddings: {}", backend.title(), backend.serves(operations::EmbeddingsCreate));
    println!("{}", client.chat().create(&ChatRequest::new(model, "Say hello.")).await?.text());
    Ok(())
}

/// Uses the sample file, with the fake server's address in place of the real one.
async fn ask_the_fake() -> Result<(), BoxError> {
    let Settings { model, client: config } = toml::from_str(include_str!("config_file.toml"))?;
    let server = support::fake_server(Dialect::named(&config.backend)?, [FakeReply::chat("Hello.")])?;
    ask(&config.into_builder()?.base_url(server.url()).build()?, &model).await
}
