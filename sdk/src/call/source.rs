//! Drives a fold with a body's frames, and tries again while nothing has been given out.

use std::task::{Context, Poll, ready};

use bytes::Bytes;
use serde_json::Value;

use crate::call::{BoxFuture, Exchange, Incoming, Plan};
use crate::error::{Error, Result, envelope};
use crate::model::Fault;
use crate::read::frames::{Frames, STRAY, could_be_stream};
use crate::read::{Fold, Setting, Step, decode, first_value, too_large};
use crate::reply::ReplyInfo;

/// How much of a body's start is kept, to show if it turns out to be no stream.
const KEPT_START: usize = 512;

pub(crate) struct Source {
    incoming: Incoming,
    reading: Reading,
    /// Absent while `state` holds it for another attempt.
    exchange: Option<Exchange>,
    setting: Setting,
    state: State,
    gave_event: bool,
}

enum State {
    Reading,
    Retrying(BoxFuture<'static, Result<(Exchange, Incoming)>>),
    Complete,
    Failed(Error),
}

/// One attempt's body on its way into a fold. It does no I/O.
struct Reading {
    frames: Frames,
    setting: Setting,
    start: Vec<u8>,
    length: u64,
    limit: u64,
    body_ended: bool,
    saw_frame: bool,
}

enum Found {
    Event,
    LastEvent,
    End,
    NeedsBytes,
}

impl Reading {
    fn new(exchange: &Exchange) -> Self {
        let (frames, setting, limit) =
            (Frames::new(exchange), Setting::of(exchange), exchange.limits().stream);
        Self { frames, setting, start: Vec::new(), length: 0, limit, body_ended: false, saw_frame: false }
    }

    fn push(&mut self, chunk: Option<Bytes>) -> Result<()> {
        let Some(chunk) = chunk else {
            self.body_ended = true;
            return Ok(());
        };
        self.start.extend(chunk.iter().take(KEPT_START - self.start.len()));
        self.length += chunk.len() as u64;
        if self.length > self.limit {
            return Err(too_large("stream", self.limit));
        }
        self.frames.push(chunk)
    }

    fn next(&mut self, fold: &mut dyn Fold) -> Result<Found> {
        while self.frames.advance()? || (self.body_ended && self.frames.advance_to_unterminated()) {
            self.saw_frame = true;
            let frame = self.frames.current();
            let step = match frame.name {
                "error" => return Err(error_event(&frame.data)),
                STRAY => match first_value(&frame.data) {
                    Ok(value) if envelope::is_error(&value) => return Err(Error::from_envelope(&value)),
                    _ => continue,
                },
                _ if frame.data.trim_start().starts_with("[DONE]") => {
                    return fold.end(true).map(|()| Found::End);
                }
                _ => fold.absorb(&frame)?,
            };
            match step {
                Step::Skipped => {}
                Step::Event => return Ok(Found::Event),
                Step::Last => return Ok(Found::LastEvent),
            }
        }
        if !self.body_ended {
            return Ok(Found::NeedsBytes);
        }
        if self.frames.is_whole() {
            return fold.absorb_whole(&self.frames.current().data).map(|()| Found::LastEvent);
        }
        let start = decode::text(&self.start);
        match first_value(&start) {
            _ if self.saw_frame || could_be_stream(&start) => fold.end(false).map(|()| Found::End),
            Ok(_) => Err(self.setting.decoder.explain(Fault::Shape("it is no stream".to_owned()), &start)),
            Err(error) => Err(self.setting.decoder.explain(Fault::Syntax(error), &start)),
        }
    }
}

fn error_event(data: &str) -> Error {
    Error::from_envelope(
        &first_value(data).ok().filter(|it| !it.is_number()).unwrap_or_else(|| Value::from(data)),
    )
}

/// Folds a body that has been read whole.
pub(crate) fn fold_all(fold: &mut dyn Fold, body: &str, exchange: &Exchange) -> Result<()> {
    let mut reading = Reading::new(exchange);
    reading.push(Some(Bytes::copy_from_slice(body.as_bytes())))?;
    reading.push(None)?;
    while let Found::Event = reading.next(fold).map_err(|error| error.with_partial(fold.partial()))? {}
    Ok(())
}

impl Source {
    pub fn open(plan: Box<Plan>) -> BoxFuture<'static, Result<Box<Self>>> {
        Box::pin(async move {
            let mut exchange = Exchange::new(plan, true)?;
            let incoming = exchange.open().await?.read_ahead();
            let (reading, setting) = (Reading::new(&exchange), Setting::of(&exchange));
            Ok(Box::new(Self {
                incoming,
                reading,
                exchange: Some(exchange),
                setting,
                state: State::Reading,
                gave_event: false,
            }))
        })
    }

    pub fn setting(&self) -> Setting {
        self.setting
    }

    pub fn info(&self) -> &ReplyInfo {
        &self.incoming.info
    }

    /// The text of the event that the fold took last.
    pub fn last_event(&self) -> std::borrow::Cow<'_, str> {
        self.reading.frames.current().data
    }

    /// Adds this call to an error about an event.
    pub fn explain(&self, error: Error) -> Error {
        self.exchange.iter().fold(error, |error, exchange| exchange.explain(error, Some(self.info())))
    }

    /// After the last event: the reply's details, or again the error that ended the stream.
    pub fn into_info(self) -> Result<ReplyInfo> {
        match self.state {
            State::Failed(error) => Err(error),
            _ => Ok(self.incoming.info),
        }
    }

    /// Reads on until the fold has an event, which gives `true`, or the stream is over.
    pub fn poll_event(&mut self, context: &mut Context, fold: &mut dyn Fold) -> Poll<Result<bool>> {
        loop {
            let error = match &mut self.state {
                State::Complete | State::Failed(_) => return Poll::Ready(Ok(false)),
                State::Reading => match ready!(self.poll_frames(context, fold)) {
                    Ok(has_event) => return Poll::Ready(Ok(has_event)),
                    Err(error) => self.recover(error.with_partial(fold.partial())),
                },
                State::Retrying(attempt) => match ready!(attempt.as_mut().poll(context)) {
                    Ok((exchange, incoming)) => {
                        fold.reset();
                        (self.reading, self.incoming) = (Reading::new(&exchange), incoming);
                        (self.exchange, self.state) = (Some(exchange), State::Reading);
                        None
                    }
                    Err(error) => Some(error),
                },
            };
            if let Some(error) = error {
                self.state = State::Failed(error.clone());
                return Poll::Ready(Err(error));
            }
        }
    }

    fn poll_frames(&mut self, context: &mut Context, fold: &mut dyn Fold) -> Poll<Result<bool>> {
        loop {
            let has_event = match self.reading.next(fold)? {
                Found::NeedsBytes => {
                    self.reading.push(ready!(self.incoming.poll_chunk(context))?)?;
                    continue;
                }
                Found::Event => {
                    self.gave_event = true;
                    return Poll::Ready(Ok(true));
                }
                Found::LastEvent => true,
                Found::End => false,
            };
            self.complete(fold);
            return Poll::Ready(Ok(has_event));
        }
    }

    fn complete(&mut self, fold: &dyn Fold) {
        self.state = State::Complete;
        self.incoming.close();
        if let Some(exchange) = self.exchange.as_ref().filter(|it| it.request.trace.is_enabled())
            && let Some(whole) = fold.partial()
        {
            exchange.request.trace.succeeded(whole.view(), self.incoming.info.attempts);
        }
    }

    /// Starts another attempt if no event has been given out, and otherwise gives the error its last form.
    fn recover(&mut self, error: Error) -> Option<Error> {
        self.incoming.close();
        let Some(mut exchange) = self.exchange.take() else { return Some(error) };
        let error = exchange.explain(error, Some(&self.incoming.info));
        if self.gave_event {
            exchange.request.trace.failed(&error, self.incoming.info.attempts);
            return Some(error);
        }
        self.state = State::Retrying(Box::pin(async move {
            exchange.back_off(error).await?;
            exchange.open().await.map(|incoming| (exchange, incoming.read_ahead()))
        }));
        None
    }
}
