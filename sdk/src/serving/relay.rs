//! What the relays share: the events that they give, and the way that they run over a stream.

use std::fmt;

use futures_util::{Stream, StreamExt, stream};
use serde_json::Value;

use crate::error::{Error, Result};

/// One server-sent event. `to_string()` gives it as it goes on the wire, with the blank line that ends it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ServerEvent {
    name: Option<String>,
    data: String,
}

impl ServerEvent {
    /// The value of the `event:` line, which Responses has and chat has not.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The value of the `data:` line: JSON, or `[DONE]`.
    pub fn data(&self) -> &str {
        &self.data
    }

    pub(super) fn json(data: &Value) -> Self {
        Self { name: data["type"].as_str().map(str::to_owned), data: json_text(data) }
    }

    #[cfg(feature = "responses")]
    pub(super) fn named(name: String, data: String) -> Self {
        Self { name: Some(name), data }
    }

    #[cfg(feature = "chat")]
    pub(super) fn done() -> Self {
        Self { name: None, data: "[DONE]".to_owned() }
    }
}

impl fmt::Display for ServerEvent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.name.iter().try_for_each(|name| writeln!(f, "event: {name}"))?;
        ["data: ", &self.data, "\n\n"].into_iter().try_for_each(|piece| f.write_str(piece))
    }
}

pub fn json_text(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("a relay writes only what JSON can hold")
}

/// The text that a stream's events have in common, before and after the one field in which they differ.
#[cfg(feature = "chat")]
pub struct Envelope {
    before: String,
    after: String,
}

#[cfg(feature = "chat")]
impl Envelope {
    pub fn around(event: &Value, key: &str) -> Self {
        let mut fields = event.as_object().into_iter().flatten();
        let text = |(name, value): (&String, &Value)| format!("{}:{value}", Value::from(name.as_str()));
        let before = String::from_iter(fields.by_ref().take_while(|it| it.0 != key).map(|it| text(it) + ","));
        let after = String::from_iter(fields.map(|it| format!(",{}", text(it))));
        Self { before: format!("{{{before}{}:", Value::from(key)), after: after + "}" }
    }

    pub fn event(&self, value: &impl serde::Serialize) -> ServerEvent {
        ServerEvent { name: None, data: [&*self.before, &json_text(value), &self.after].concat() }
    }
}

/// Turns one API's events into those to send.
pub trait Rewriter {
    type Event;

    fn event(&mut self, event: Self::Event) -> Vec<ServerEvent>;
    fn end(self) -> Vec<ServerEvent>;
    fn fail(self, error: &Error) -> Vec<ServerEvent>;
}

/// What to send for the next item, and the rewriter again unless the stream is over.
fn step<R: Rewriter>(mut rewriter: R, item: Option<Result<R::Event>>) -> (Vec<ServerEvent>, Option<R>) {
    match item {
        Some(Ok(event)) => (rewriter.event(event), Some(rewriter)),
        Some(Err(error)) => (rewriter.fail(&error), None),
        None => (rewriter.end(), None),
    }
}

pub fn over_stream<R: Rewriter, S: Stream<Item = Result<R::Event>>>(
    rewriter: R,
    upstream: S,
) -> impl Stream<Item = ServerEvent> + Unpin {
    let steps = stream::unfold((Some(rewriter), Box::pin(upstream)), |(rewriter, mut upstream)| async move {
        let (events, rewriter) = step(rewriter?, upstream.next().await);
        Some((stream::iter(events), (rewriter, upstream)))
    });
    Box::pin(steps.flatten())
}

pub fn over_iterator<R: Rewriter>(
    rewriter: R,
    mut upstream: impl Iterator<Item = Result<R::Event>>,
) -> impl Iterator<Item = ServerEvent> {
    let mut running = Some(rewriter);
    let steps = std::iter::from_fn(move || {
        let (events, rewriter) = step(running.take()?, upstream.next());
        running = rewriter;
        Some(events)
    });
    steps.flatten()
}
