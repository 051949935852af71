//! Answers requests from a recording.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use futures_util::stream;
use serde_json::{Value, json};

use super::file::{Answered, Asked, Exchange, Failure};
use super::invalid;
use super::redact::Sent;
use crate::error::{Error, ErrorKind, Result, Secrets, start_of};
use crate::model::REDACTED;
use crate::transport::{Body, Request, Response, TransportError};

pub(super) struct Player {
    path: PathBuf,
    exchanges: Vec<Exchange>,
    played: Mutex<Vec<bool>>,
}

impl Player {
    pub fn new(path: &Path, exchanges: Vec<Exchange>) -> Self {
        Self { path: path.to_owned(), played: Mutex::new(vec![false; exchanges.len()]), exchanges }
    }

    pub async fn answer(&self, request: Request) -> Result<Response, TransportError> {
        let (head, body) = request.into_parts();
        let sent = Sent { head, body: body.into_bytes().await.map_err(TransportError::not_sent)? };
        let unusable = |error: Error| TransportError::new(error, false);
        let place = self.take(&sent).map_err(unusable)?;
        let broken = |why: String| unusable(invalid(&self.path, format!("exchange {}: {why}", place + 1)));
        match &self.exchanges[place] {
            Exchange { response: Some(answered), failure, .. } => {
                response(answered, failure.as_ref()).map_err(broken)
            }
            Exchange { failure: Some(failure), .. } => Err(failed(failure)),
            _ => Err(broken("it has neither a `response` nor a `failure`".to_owned())),
        }
    }

    /// Each exchange answers once, so equal requests get their replies in the recorded order.
    fn take(&self, sent: &Sent) -> Result<usize> {
        let asked = sent.redacted(&Secrets::default());
        let mut played = self.played();
        let mut waiting = self.exchanges.iter().enumerate().filter(|(place, _)| !played[*place]);
        let equal = waiting.clone().find(|(_, it)| it.request == asked);
        // The file may hide a secret that only another call showed to be one, or keep what its release did not know.
        let found = equal.or_else(|| {
            let forms = [json!(asked), json!(sent.unredacted())];
            waiting.find(|(_, it)| forms.iter().any(|form| fits(&json!(it.request), form)))
        });
        let Some((place, _)) = found else { return Err(self.miss(&asked, &played)) };
        played[place] = true;
        Ok(place)
    }

    fn miss(&self, asked: &Asked, played: &[bool]) -> Error {
        let compared = self.exchanges.iter().enumerate().map(|(place, Exchange { request, .. })| {
            let mut found = Vec::new();
            differences("", &json!(request), &json!(asked), &mut found);
            let is_elsewhere = (&request.method, &request.path) != (&asked.method, &asked.path);
            ((is_elsewhere, found.len(), played[place]), place, found)
        });
        let nearest = match compared.min_by_key(|(distance, ..)| *distance) {
            None => "it is empty".to_owned(),
            Some((_, place, found)) if found.is_empty() => {
                format!("exchange {} is the same, but has answered already", place + 1)
            }
            Some((_, place, found)) => {
                let Asked { method, path, .. } = &self.exchanges[place].request;
                let shown = found[..found.len().min(3)].join("; ");
                format!("the nearest is exchange {}, {method} {path}, where {shown}", place + 1)
            }
        };
        Error::config(format!("{} has no answer to this request: {nearest}", self.path.display()))
            .with_hint("If the request was meant to change, delete the file and record it again.")
    }

    pub fn check_all_played(&self) -> Result<()> {
        let Some(place) = self.played().iter().position(|played| !played) else { return Ok(()) };
        let Asked { method, path, .. } = &self.exchanges[place].request;
        let file = self.path.display();
        Err(Error::config(format!("exchange {} of {file}, {method} {path}, was never asked for", place + 1)))
    }

    fn played(&self) -> MutexGuard<'_, Vec<bool>> {
        self.played.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Whether two values are equal, but for what the recorded one hides.
fn fits(recorded: &Value, asked: &Value) -> bool {
    match (recorded, asked) {
        (Value::String(old), Value::String(new)) => fits_text(old, new),
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| fits(old, new))
        }
        (Value::Object(old), Value::Object(new)) => {
            old.len() == new.len()
                && old.iter().all(|(key, old)| new.get(key).is_some_and(|new| fits(old, new)))
        }
        _ => recorded == asked,
    }
}

fn fits_text(recorded: &str, asked: &str) -> bool {
    let mut pieces = recorded.split(REDACTED).peekable();
    let mut before = pieces.next().unwrap_or_default();
    let Some(mut rest) = asked.strip_prefix(before) else { return false };
    while let Some(piece) = pieces.next() {
        let hidden = match pieces.peek() {
            Some(_) => rest.split_once(piece).map(|(hidden, _)| hidden),
            None => rest.strip_suffix(piece),
        };
        // A query's value does not stand for the parameters after it.
        let Some(hidden) = hidden.filter(|it| !(before.ends_with('=') && it.contains('&'))) else {
            return false;
        };
        (before, rest) = (piece, &rest[hidden.len() + piece.len()..]);
    }
    rest.is_empty()
}

fn differences(place: &str, recorded: &Value, asked: &Value, found: &mut Vec<String>) {
    match (recorded, asked) {
        _ if fits(recorded, asked) => {}
        (Value::Object(old), Value::Object(new)) => {
            for key in old.keys().chain(new.keys().filter(|key| !old.contains_key(*key))) {
                differences(&format!("{place}.{key}"), &recorded[key], &asked[key], found);
            }
        }
        (Value::Array(old), Value::Array(new)) => {
            for index in 0..old.len().max(new.len()) {
                differences(&format!("{place}[{index}]"), &recorded[index], &asked[index], found);
            }
        }
        _ => found.push(format!(
            "`{}` is {}, not {}",
            place.trim_start_matches('.'),
            brief(recorded),
            brief(asked)
        )),
    }
}

fn brief(value: &Value) -> String {
    let text = if value.is_null() { "absent".to_owned() } else { value.to_string() };
    let start = start_of(&text, 100);
    if start.len() < text.len() { format!("{start}…") } else { text }
}

fn response(answered: &Answered, failure: Option<&Failure>) -> Result<Response, String> {
    let bytes = answered
        .body
        .as_ref()
        .map(|it| it.to_bytes())
        .transpose()
        .map_err(|why| format!("its body {why}"))?;
    let bytes = bytes.unwrap_or_default();
    let body = match failure {
        Some(failure) => Body::from_stream(stream::iter([Ok(bytes), Err(failed(failure))])),
        None => bytes.into(),
    };
    let head = http::Response::builder().status(answered.status);
    let head = answered.headers.iter().fold(head, |head, (name, value)| head.header(name, value));
    head.body(body).map_err(|error| error.to_string())
}

fn failed(failure: &Failure) -> TransportError {
    let kind = ErrorKind::ALL.iter().find(|kind| kind.as_str() == failure.kind);
    let error = Error::new(kind.copied().unwrap_or(ErrorKind::Connect), &failure.message);
    TransportError::new(if failure.retryable { error } else { error.lasting() }, failure.may_have_been_sent)
}
