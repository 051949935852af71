//! Follows a structured answer through a stream's deltas.

use std::sync::Arc;

use serde_json::Value;

use super::shared::SharedJson;
use crate::error::Result;
use crate::inference::deltas::Delta;
use crate::read::{Limits, Scales, Weight};

/// A long delta is read this many bytes at a time, as its values can take far more room than its text.
const SLICE: usize = 64 << 10;

pub(super) struct GrowingAnswer {
    json: SharedJson,
    /// The position of the call that holds the answer. Until there is one, the text does.
    call: Option<usize>,
    scales: Scales,
    is_past_limit: bool,
}

impl GrowingAnswer {
    pub fn new(limits: Limits) -> Self {
        Self { json: SharedJson::default(), call: None, scales: Scales::new(limits), is_past_limit: false }
    }

    /// Says whether the value has changed. An answer that was asked for as a forced call is in a call to `format`.
    pub fn add(&mut self, delta: Delta, format: &str) -> Result<bool> {
        match delta {
            Delta::Text(text) if self.call.is_none() => self.push(text),
            Delta::CallStart { call, .. } if call.name == format && self.call.is_none() => {
                self.start_again(call.position, "")
            }
            Delta::Arguments(call, text) if self.call == Some(call.position) => self.push(text),
            Delta::CallEnd { call, arguments, is_revised: true, .. } if call.name == format => {
                self.start_again(call.position, arguments)
            }
            _ => Ok(false),
        }
    }

    pub fn share(&self) -> Arc<Value> {
        self.json.share()
    }

    pub fn is_past_limit(&self) -> bool {
        self.is_past_limit
    }

    fn start_again(&mut self, call: usize, text: &str) -> Result<bool> {
        (self.json, self.call) = (SharedJson::default(), Some(call));
        self.push(text)
    }

    fn push(&mut self, mut text: &str) -> Result<bool> {
        let mut has_grown = false;
        while !text.is_empty() {
            let end = (SLICE..text.len()).find(|it| text.is_char_boundary(*it)).unwrap_or(text.len());
            has_grown |= self.json.push(&text[..end]);
            self.scales
                .add(end, || Weight::of(&*self.json.share()))
                .inspect_err(|_| self.is_past_limit = true)?;
            text = &text[end..];
        }
        Ok(has_grown)
    }
}
