//! Reads a body that has come whole.

use bytes::Bytes;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::frames::is_framed;
use super::{Event, Fold, Found, Reader, ReplyRules, decode, density};
use crate::error::{Error, Result};
use crate::model::{Demand, Fault, Node, read_value};

/// Reads JSON, or the plain text that stands for it, into a blank value.
pub fn typed(node: &mut dyn Node, rules: &ReplyRules, body: &str) -> Result<()> {
    let decoder = rules.setting.decoder;
    check_density(rules, body)?;
    let Some(wrapped) = as_text_reply(rules, body)? else { return decoder.reply(node, body) };
    read_value(node, &wrapped, Demand::Nothing).map_err(|fault| decoder.explain(fault, body))
}

/// The reply as the object that stands for it, if plain text was asked for and came.
fn as_text_reply(rules: &ReplyRules, body: &str) -> Result<Option<Value>> {
    let Some(field) = rules.text_field else { return Ok(None) };
    let is_json = body.starts_with('{') && serde_json::from_str::<serde::de::IgnoredAny>(body).is_ok();
    if is_json && rules.setting.decoder.value(body)?.get(field).is_some() {
        return Ok(None);
    }
    Ok(Some(json!({ field: body })))
}

/// Reads a reply that is folded if it came as a stream after all.
pub fn folded<E: Event>(rules: &ReplyRules, body: &str) -> Result<E::Whole> {
    if !is_framed(body, rules.lines) {
        check_density(rules, body)?;
        return E::read_whole(&rules.setting, body);
    }
    let mut fold = E::fold(rules.setting);
    fold_all(&mut *fold, rules, body)?;
    Ok(fold.into_whole())
}

fn fold_all(fold: &mut dyn Fold, rules: &ReplyRules, body: &str) -> Result<()> {
    let mut reader = Reader::new(*rules);
    reader.push(Some(Bytes::copy_from_slice(body.as_bytes())))?;
    reader.push(None)?;
    while reader.next(fold).map_err(|error| error.with_partial(fold.partial()))? == Found::Event {}
    Ok(())
}

/// Reads a reply that is text, unless it is an error or a web page.
pub fn text(rules: &ReplyRules, body: &str) -> Result<String> {
    if body.trim_start().starts_with(['{', '<']) {
        any_value(rules, body)?;
    }
    Ok(body.to_owned())
}

/// Reads a reply of any shape. An empty body is null, and plain text is a string.
pub fn untyped(rules: &ReplyRules, body: &str) -> Result<Value> {
    let is_text = rules.text_field.is_some() || !looks_structured(body);
    match any_value(rules, body) {
        Err(error) if is_text && error.object().is_none() => {
            Ok(Some(body).filter(|it| !it.is_empty()).into())
        }
        read => read,
    }
}

/// Reads an ordinary reply straight into a type of the caller's. Any other is for [`untyped`].
pub fn plainly<T: DeserializeOwned>(rules: &ReplyRules, body: &str) -> Option<T> {
    check_density(rules, body).ok()?;
    rules.setting.decoder.is_plain_result(body).then(|| serde_json::from_str(body).ok())?
}

/// Fails if what should be audio or video is JSON or a web page.
pub fn check_media(rules: &ReplyRules, body: &str) -> Result<()> {
    if !looks_structured(body) {
        return Ok(());
    }
    any_value(rules, body)?;
    Err(rules.setting.decoder.explain(Fault::Shape("it is JSON, not media".to_owned()), body))
}

/// The error in a reply with a failure status.
pub fn failure(rules: &ReplyRules, status: u16, body: &[u8]) -> Error {
    /// Enough for the error's `body()`, and too little to fill the memory.
    const START: usize = 8 << 10;
    let is_dense = density::check(body, "error_body", rules.limits.error_body).is_err();
    let body = if is_dense { &body[..body.len().min(START)] } else { body };
    Error::from_failure(status, &decode::text(body))
}

/// Fails if one line of a file of results would take too much memory.
#[cfg(feature = "batches")]
pub fn check_line(limits: super::Limits, line: &str) -> Result<()> {
    density::check(line.as_bytes(), "event", limits.event)
}

/// Reads such a line, which must be one value.
#[cfg(feature = "batches")]
pub fn line(line: &str) -> serde_json::Result<Value> {
    serde_json::from_str(line).or_else(|error| serde_json::from_str(&super::mend::mended(line).ok_or(error)?))
}

fn any_value(rules: &ReplyRules, body: &str) -> Result<Value> {
    check_density(rules, body)?;
    rules.setting.decoder.value(body)
}

fn check_density(rules: &ReplyRules, body: &str) -> Result<()> {
    if looks_structured(body) { density::check(body.as_bytes(), "reply", rules.limits.reply) } else { Ok(()) }
}

fn looks_structured(body: &str) -> bool {
    body.trim_start().starts_with(['{', '[', '<'])
}
