//! Falls back to a second backend, but only for errors that another backend could avoid.
//!
//! `cargo run --example fallback [-- BACKEND MODEL BACKEND MODEL]`

mod support;

use openai_dialects::chat::{ChatCompletion, ChatRequest};
use openai_dialects::testing::FakeReply;
use openai_dialects::{BoxError, Error, ErrorKind, Reply, Result, ollama, openai};
use serde_json::json;
use support::Target;

#[tokio::main]
async fn main() -> Result<(), BoxError> {
    let (first, second) = match support::arguments().as_slice() {
        [] => fakes()?,
        [backend, model, other, other_model] => {
            (Target::real(backend, model)?, Target::real(other, other_model)?)
        }
        _ => support::usage("BACKEND MODEL BACKEND MODEL"),
    };

    let request = ChatRequest::new(&first.model, "Say hello.");
    let reply = match ask(&first, &request).await {
        Err(error) if another_backend_may_help(&error) => {
            println!("Falling back after `{}`: {}", error.kind(), error.message());
            ask(&second, &request).await?
        }
        result => result?,
    };
    println!("{}", reply.text());
    Ok(())
}

/// A retryable error has had its retries by now. A bad request would be as bad anywhere.
fn another_backend_may_help(error: &Error) -> bool {
    error.is_retryable()
        || matches!(error.kind(), ErrorKind::Quota | ErrorKind::ModelNotFound | ErrorKind::ContextLength)
}

async fn ask(target: &Target, request: &ChatRequest) -> Result<Reply<ChatCompletion>> {
    let mut request = request.clone().model(&target.model);
    for removed in request.adapt_for(target.client.dialect()) {
        println!("Left out, as {removed}.");
    }
    target.client.chat().create(&request).await
}

/// The quota error has the status of a rate limit, but is told apart and not retried.
fn fakes() -> Result<(Target, Target), BoxError> {
    let spent =
        json!({"error": {"message": "The account has no credit left.", "code": "insufficient_quota"}});
    Ok((
        Target::fake(openai::DIALECT, [FakeReply::json(spent).status(429)])?,
        Target::fake(ollama::DIALECT, [FakeReply::chat("Hello from the second backend.")])?,
    ))
}
