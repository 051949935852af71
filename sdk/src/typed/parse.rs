//! Asks for an answer in the shape of a Rust type, and reads it.

use schemars::JsonSchema;
use serde::de::DeserializeOwned;

use super::fence::unfenced;
use super::{Answer, Conversation, Definition, StrictSchema};
use crate::call::{BoxFuture, Call, Mode, Plan, Reply, finish};
use crate::client::Scope;
use crate::error::{Error, ErrorKind, Partial, Result};
use crate::prepare::Body;

/// A structured answer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Parsed<T, R> {
    /// The answer, as your type.
    pub value: T,
    /// The reply that it was read from.
    pub reply: Reply<R>,
}

pub(super) fn call<T, R, B, M>(
    scope: &Scope<B, M>,
    request: &R,
) -> Call<Parsed<T, R::Reply>, R::Operation, B, M>
where
    T: DeserializeOwned + JsonSchema + 'static,
    R: Conversation,
    M: Mode,
{
    let mut request = request.clone();
    let asked = Definition::of::<T>().map(|format| request.ask_for(&format, scope.client.dialect()));
    let mut call = scope.call(&[], Body::json(&request), read::<T, R>);
    asked.unwrap_or_else(|mistake| call.plan.intent.fail(mistake));
    call
}

fn read<T: DeserializeOwned + JsonSchema + 'static, R: Conversation>(
    plan: Box<Plan>,
) -> BoxFuture<'static, Result<Parsed<T, R::Reply>>> {
    let reply = finish::folded::<R::Event>(plan);
    Box::pin(async move {
        let reply = reply.await?;
        match value(&R::read(&reply), &StrictSchema::of::<T>().map_err(Error::input)?) {
            Ok(value) => Ok(Parsed { value, reply }),
            Err(error) => {
                let error = error.with_reply(&reply.info).with_warnings(reply.warnings());
                Err(error.with_partial(Some(Partial::new(reply.value))))
            }
        }
    })
}

fn value<T: DeserializeOwned>(answer: &Answer, schema: &StrictSchema) -> Result<T> {
    if let Some(refusal) = &answer.refusal {
        return Err(
            Error::new(ErrorKind::Refusal, format!("the model declined: {refusal}")).with_text(refusal)
        );
    }
    let cut_off = |reason: &str| {
        Error::new(ErrorKind::CutOff, format!("the answer was cut off ({reason})")).with_text(&answer.text)
    };
    match (answer.cut_off, schema.parse(unfenced(&answer.text))) {
        (Some(reason), _) => Err(cut_off(reason)),
        (_, Ok(value)) => Ok(value),
        // Some servers call a response completed although the token limit ended it.
        (_, Err(error)) if error.is_eof() && !answer.text.trim().is_empty() => {
            Err(cut_off("its JSON does not end"))
        }
        (_, Err(error)) => {
            let message = format!("the answer is not a `{}`: {error}", schema.name());
            Err(Error::new(ErrorKind::Mismatch, message).with_text(&answer.text).with_source(error))
        }
    }
}
