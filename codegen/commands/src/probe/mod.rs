//! `cargo codegen probe`: learns a running server's dialect, then drafts its overlay or compares it with one.

mod answer;
mod client;
mod draft;
mod drift;
mod endpoint;
mod findings;
mod known;
mod remedies;
mod secrets;
mod server;
mod shapes;
mod survey;
mod tables;
mod target;
#[cfg(test)]
mod tests;
mod trials;

use std::io::Write;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use openai_dialects_codegen::language::extensions;
use serde_json::Value;

use client::Client;
pub use known::Known;
use server::Server;

// No `Debug`: the key and the URL are secret.
#[derive(clap::Args)]
pub struct Options {
    /// The base URL, as a client would be given it.
    url: String,
    /// A chat model that the server has.
    #[arg(long, value_name = "NAME")]
    model: String,
    /// The model for embeddings, if --model makes none.
    #[arg(long, value_name = "NAME")]
    embedding_model: Option<String>,
    /// The model for completions, if --model takes no suffix.
    #[arg(long, value_name = "NAME")]
    completion_model: Option<String>,
    /// The environment variable that holds the API key.
    #[arg(long, value_name = "VAR", conflicts_with = "api_key")]
    api_key_env: Option<String>,
    /// The API key. Other users of this machine can see it here, so prefer --api-key-env.
    #[arg(long, value_name = "KEY", allow_hyphen_values = true)]
    api_key: Option<String>,
    /// The backend's name in the draft.
    #[arg(long, default_value = "my-server", conflicts_with = "against", value_parser = backend_name)]
    pub name: String,
    /// Reports how the server differs from this backend's overlay instead, and exits with 1 on drift.
    #[arg(long, value_name = "BACKEND")]
    pub against: Option<String>,
    /// How long to wait for each reply.
    #[arg(long, value_name = "SECONDS", default_value_t = 300, value_parser = clap::value_parser!(u32).range(1..))]
    timeout: u32,
}

pub struct Outcome {
    /// The draft, or the report of `--against`.
    pub text: String,
    pub drifted: bool,
}

/// `document` is what the server is measured by: the backend's under `--against`, otherwise OpenAI's.
pub fn run(
    options: &Options,
    document: &Value,
    known: &[Known],
    progress: &mut dyn Write,
) -> Result<Outcome> {
    if options.against.is_none() {
        known::ensure_free(&options.name, known)?;
    }
    let own_path = if options.against.is_some() { client::own_path(document) } else { "/v1".to_owned() };
    let client = Client::new(&options.url, document, &own_path)?;
    let timeout = Duration::from_secs(options.timeout.into());
    let server = Server::new(client, options.key()?.as_deref(), document, timeout, progress)?;
    let findings = survey::run(server, document, options, known)?;
    Ok(match &options.against {
        Some(_) => drift::report(&extensions::at_root(document, "x-backend")?, &findings),
        None => Outcome { text: draft::overlay(&options.name, &findings, document), drifted: false },
    })
}

impl Options {
    fn key(&self) -> Result<Option<String>> {
        let key = match (&self.api_key_env, &self.api_key) {
            // The name is not repeated, since `--api-key-env $KEY` is an easy slip.
            (Some(variable), _) => {
                std::env::var(variable).ok().context("the variable that --api-key-env names is not set")?
            }
            (None, Some(key)) => key.clone(),
            (None, None) => return Ok(None),
        };
        ensure!(!key.trim().is_empty(), "the API key is empty");
        Ok(Some(key.trim().to_owned()))
    }
}

fn backend_name(name: &str) -> Result<String> {
    ensure!(
        name.chars().all(|it| matches!(it, 'a'..='z' | '0'..='9' | '-'))
            && syn::parse_str::<syn::Ident>(&name.replace('-', "_")).is_ok(),
        "it names a Rust module, so it must be a word in lower case, with hyphens if you like"
    );
    Ok(name.to_owned())
}
