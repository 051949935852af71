//! Finds the frames in a body. Its first byte decides how, whatever the headers say or the call asked for.

use bytes::Bytes;

use super::lines::Lines;
use super::{Frame, Limits, ReplyRules, decode, too_large};
use crate::error::Result;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
const FIELDS: [&str; 6] = ["data:", "event:", "id:", "retry:", "error:", ":"];
/// The name of a frame that is a line of JSON between events. Only an error counts there.
pub(super) const STRAY: &str = "\nstray";

#[derive(Clone, Copy, PartialEq)]
enum Framing {
    Undecided,
    Events,
    JsonLines,
    /// One JSON value, or something that is no stream at all.
    Whole,
}

pub(super) struct Frames {
    framing: Framing,
    expects_lines: bool,
    limits: Limits,
    lines: Lines,
    /// The bytes so far, until they turn out to be a stream.
    held: Vec<u8>,
    event: Event,
}

/// The event that is being put together, or was last given out.
#[derive(Default)]
struct Event {
    name: String,
    data: Vec<u8>,
    has_data: bool,
    /// Its `error` field has replaced its data.
    is_error: bool,
    given: bool,
}

/// Whether a whole body is a stream.
pub(super) fn is_framed(body: &str, expects_lines: bool) -> bool {
    match framing(body.as_bytes(), expects_lines) {
        Framing::JsonLines => serde_json::from_str::<serde::de::IgnoredAny>(body).is_err(),
        Framing::Events => {
            body.trim_start().lines().any(|line| FIELDS.iter().any(|field| line.starts_with(field)))
        }
        Framing::Undecided | Framing::Whole => false,
    }
}

fn significant(start: &[u8]) -> &[u8] {
    start.strip_prefix(BYTE_ORDER_MARK).unwrap_or(start).trim_ascii_start()
}

fn framing(start: &[u8], expects_lines: bool) -> Framing {
    match significant(start).first() {
        _ if BYTE_ORDER_MARK.starts_with(start) => Framing::Undecided,
        None => Framing::Undecided,
        Some(b'{') if expects_lines => Framing::JsonLines,
        Some(b'{' | b'[' | b'<') => Framing::Whole,
        Some(_) => Framing::Events,
    }
}

impl Frames {
    pub fn new(rules: &ReplyRules) -> Self {
        Self {
            framing: Framing::Undecided,
            expects_lines: rules.lines,
            limits: rules.limits,
            lines: Lines::default(),
            held: Vec::new(),
            event: Event::default(),
        }
    }

    /// Adds a chunk, once `advance` has found no more frames.
    pub fn push(&mut self, chunk: Bytes) -> Result<()> {
        if matches!(self.framing, Framing::Events | Framing::JsonLines) {
            self.lines.push(chunk);
            return Ok(());
        }
        if self.held.len() + chunk.len() > self.limits.reply {
            return Err(too_large("reply", self.limits.reply));
        }
        self.held.extend_from_slice(&chunk);
        if self.framing == Framing::Undecided {
            self.framing = framing(&self.held, self.expects_lines);
        }
        match self.framing {
            // Blank lines can keep a connection alive for minutes.
            Framing::Undecided if self.held.len() > BYTE_ORDER_MARK.len() => self.held.clear(),
            Framing::Events | Framing::JsonLines => {
                let skipped = self.held.len() - significant(&self.held).len();
                self.lines.push(Bytes::from(std::mem::take(&mut self.held)).slice(skipped..));
            }
            _ => {}
        }
        Ok(())
    }

    /// Moves on to the next frame, and says whether there is one yet.
    pub fn advance(&mut self) -> Result<bool> {
        self.event.clear_if_given();
        while let Some(line) = self.lines.next(self.limits.event)? {
            if self.event.add(line, self.framing) {
                return Ok(true);
            }
            if self.event.data.len() > self.limits.event {
                return Err(too_large("event", self.limits.event));
            }
        }
        Ok(false)
    }

    /// At the end of the body, moves on to an event that lacks only its blank line, and says whether there is one.
    pub fn advance_to_unterminated(&mut self) -> bool {
        self.event.clear_if_given();
        let line = self.lines.remainder();
        let found = self.event.add(&line, self.framing) || self.event.add(b"", self.framing);
        let data = self.event.data.trim_ascii();
        found && (data == b"[DONE]" || serde_json::from_slice::<serde::de::IgnoredAny>(data).is_ok())
    }

    pub fn current(&self) -> Frame<'_> {
        let data = if self.framing == Framing::Whole { &self.held } else { &self.event.data };
        Frame { name: if self.event.is_error { "error" } else { &self.event.name }, data: decode::text(data) }
    }

    /// Whether the body is one value and not a stream. It is then the current frame.
    pub fn is_whole(&self) -> bool {
        self.framing == Framing::Whole
    }
}

/// Whether the start of a body that gave no frame is a stream at all.
pub(super) fn could_be_stream(start: &str) -> bool {
    let start = start.trim_start();
    start.starts_with('{') || FIELDS.iter().any(|field| start.starts_with(field) || field.starts_with(start))
}

impl Event {
    fn clear_if_given(&mut self) {
        if self.given {
            self.name.clear();
            self.data.clear();
            (self.has_data, self.is_error, self.given) = (false, false, false);
        }
    }

    /// Adds a line, and says whether that completes the event.
    fn add(&mut self, line: &[u8], framing: Framing) -> bool {
        if framing == Framing::JsonLines || (line.starts_with(b"{") && !self.has_data) {
            self.data.extend_from_slice(line.trim_ascii());
            self.name = if framing == Framing::JsonLines { String::new() } else { STRAY.to_owned() };
            self.given = !self.data.is_empty();
            return self.given;
        }
        let (field, value) = line.split_at(line.iter().position(|byte| *byte == b':').unwrap_or(line.len()));
        let value = value.strip_prefix(b": ").or(value.strip_prefix(b":")).unwrap_or(value);
        match field {
            _ if line.is_empty() && (self.has_data || self.name == "error") => self.given = true,
            _ if line.is_empty() => self.name.clear(),
            b"event" => decode::text(value).trim().clone_into(&mut self.name),
            b"error" if !self.is_error => {
                (self.data, self.has_data, self.is_error) = (value.to_vec(), true, true)
            }
            b"data" if !self.is_error => {
                if std::mem::replace(&mut self.has_data, true) {
                    self.data.push(b'\n');
                }
                self.data.extend_from_slice(value);
            }
            _ => {}
        }
        self.given
    }
}
