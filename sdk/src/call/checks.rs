//! Asks the server whether a call would lose content, before the call is sent.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use http::{Method, StatusCode};
use serde_json::{Value, json};

use super::{Exchange, Plan, Reply, RetryPolicy, finish};
use crate::dialect::tables::{Verdict, Version};
use crate::dialect::{CustomOperation, Endpoint};
use crate::error::{Error, ErrorKind, Result};
use crate::model::JsonObject;
use crate::prepare::{Body, CHECK_MARK, CustomRoute, DueCheck};
use crate::reply::{Loss, Warning, WarningKind};
use crate::transport::Response;

enum Outcome {
    Passed,
    Refused(Error),
    /// The check's reply holds all that the call asks for.
    Answered(Response),
    Unknown,
}

impl Exchange {
    /// Gives the call's reply if a check has brought it.
    pub(super) async fn run_checks(&mut self) -> Result<Option<Response>> {
        while let Some(check) = self.request.checks.first() {
            let outcome = match run(&self.plan, check).await {
                Ok(outcome) => outcome,
                Err(error) if self.fails_the_attempt(&error) => return Err(error),
                Err(_) => {
                    // The call itself has not been tried, and keeps all its retries.
                    self.attempts = 1;
                    Outcome::Unknown
                }
            };
            let check = self.request.checks.remove(0);
            match outcome {
                Outcome::Passed => {}
                Outcome::Refused(error) => return Err(error),
                Outcome::Answered(response) => return Ok(Some(response)),
                Outcome::Unknown => {
                    let backend = self.plan.core.destination.dialect.title();
                    let warning = [Warning::new(check.field, WarningKind::Unchecked, backend)];
                    self.trace.warn(&warning);
                    self.request.warnings.extend(warning);
                }
            }
        }
        Ok(None)
    }

    /// The next attempt checks again. After the last, a fault of the check's route alone lets the call go on, but a
    /// server that is only busy or slow must not get it unchecked.
    fn fails_the_attempt(&self, error: &Error) -> bool {
        let is_busy = error.status() == Some(StatusCode::SERVICE_UNAVAILABLE)
            || matches!(error.kind(), ErrorKind::RateLimit | ErrorKind::Timeout);
        is_busy || self.plan.options.retry.delay(error, self.attempts).is_some()
    }
}

async fn run(plan: &Plan, check: &DueCheck) -> Result<Outcome> {
    let table = check.table;
    let reply = match ask(plan, Method::POST, table.route.path.unwrap_or_default(), check.to_body()).await {
        Ok(reply) if reply.info.headers.contains_key(CHECK_MARK) => return Ok(Outcome::Passed),
        Ok(reply) => reply,
        Err(error) if error.kind() == ErrorKind::ContextLength => return Ok(Outcome::Refused(error)),
        Err(error) if error.kind() == ErrorKind::ModelNotFound && table.other_models => {
            return Ok(Outcome::Passed);
        }
        Err(error) => return Err(error),
    };
    let is_lost = match table.verdict {
        Verdict::Success => Some(false),
        Verdict::Vectors { list, tokens } => {
            let answer = embeddings(&check.body, &reply, list, tokens);
            return Ok(answer.map_or(Outcome::Unknown, Outcome::Answered));
        }
        Verdict::Counts { sent, read } => {
            let read: Option<u64> = read.iter().try_fold(0, |sum, it| size(&reply, it)?.checked_add(sum));
            size(&reply, sent).zip(read).map(|(sent, read)| sent > read)
        }
        Verdict::Lists { list, word } => {
            reply.pointer(list).and_then(Value::as_array).map(|list| !list.iter().any(|it| it == word))
        }
    };
    let Some(is_lost) = is_lost else { return Ok(Outcome::Unknown) };
    if let Some(version) = &table.since
        && !is_new_enough(plan, version).await?
    {
        return Ok(Outcome::Unknown);
    }
    Ok(if is_lost { Outcome::Refused(failure(plan, check)) } else { Outcome::Passed })
}

async fn ask(call: &Plan, method: Method, path: &str, body: Body) -> Result<Reply<Value>> {
    let mut plan = call.related(CustomOperation::OPERATION, Vec::new(), body);
    plan.intent.custom =
        Some(CustomRoute { method, path: format!("{path}?{CHECK_MARK}"), at_root: true, repeatable: true });
    plan.options.retry = RetryPolicy::none();
    plan.checks_for = Some(call.intent.operation);
    finish::custom(plan).await
}

/// An older server ignores what it does not know, and passes every check. Only a yes is remembered, as a server may be updated.
async fn is_new_enough(plan: &Plan, version: &Version) -> Result<bool> {
    let mut known = plan.core.server_version.lock().await;
    if known.as_slice() < version.first {
        let reply = ask(plan, Method::GET, version.route, Body::none()).await?;
        let text = reply["version"].as_str().unwrap_or_default();
        *known =
            text.trim_start_matches('v').split(['.', '-', '+']).map_while(|it| it.parse().ok()).collect();
    }
    Ok(known.as_slice() >= version.first)
}

/// A count, or the most tokens that a list or a text can be.
fn size(reply: &Value, pointer: &str) -> Option<u64> {
    match reply.pointer(pointer)? {
        Value::Array(tokens) => Some(tokens.len() as u64),
        Value::String(text) => Some(text.len() as u64),
        count => count.as_u64(),
    }
}

fn failure(plan: &Plan, check: &DueCheck) -> Error {
    let (backend, loss) = (plan.core.destination.dialect.title(), check.table.guards);
    if loss == Loss::Context {
        let message = format!("the input is longer than the model's context, and {backend} would cut it");
        return Error::new(ErrorKind::ContextLength, message);
    }
    let message = format!("{backend} drops `{}` for this model, so the request was not sent", check.field);
    Error::new(ErrorKind::Unsupported, message).with_hint(loss.advice())
}

/// A check's vectors as the reply to `embeddings.create`, which spares the server making them twice.
fn embeddings(asked: &JsonObject, reply: &Reply<Value>, list: &str, tokens: &str) -> Option<Response> {
    let as_base64 = asked.get("encoding_format").is_some_and(|it| it == "base64");
    let entry = |(index, vector): (usize, &Value)| {
        let embedding = if as_base64 { base64(vector)?.into() } else { vector.clone() };
        Some(json!({"object": "embedding", "index": index, "embedding": embedding}))
    };
    let data: Option<Vec<Value>> = reply.pointer(list)?.as_array()?.iter().enumerate().map(entry).collect();
    let mut answer = json!({"object": "list", "model": asked.get("model"), "data": data?});
    if let Some(tokens) = reply.pointer(tokens) {
        answer["usage"] = json!({"prompt_tokens": tokens, "total_tokens": tokens});
    }
    let mut response = Response::new(answer.to_string().into());
    *response.headers_mut() = reply.info.headers.clone();
    response.headers_mut().remove(http::header::CONTENT_LENGTH);
    Some(response)
}

fn base64(vector: &Value) -> Option<String> {
    let numbers = vector.as_array()?.iter().map(|it| Some((it.as_f64()? as f32).to_le_bytes()));
    Some(STANDARD.encode(numbers.collect::<Option<Vec<_>>>()?.as_flattened()))
}
