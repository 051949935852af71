//! One message of a socket.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::Value;

use super::{Limits, ReplyRules, decode, density, first_value};
use crate::error::{Error, Result, envelope};
use crate::model::{Demand, Node, View};

pub(crate) struct Message<'a> {
    pub text: Cow<'a, str>,
    /// Its `type`, or an empty string.
    pub kind: String,
    pub lane: Option<String>,
    pub response_id: Option<String>,
    /// The whole message, if it is an error. Real ones do not fit the spec's types.
    pub error: Option<Value>,
}

/// What is needed to tell where a message goes.
#[derive(Default, Deserialize)]
struct Head {
    r#type: Option<String>,
    stream_id: Option<String>,
    response: Option<Identified>,
    response_id: Option<String>,
}

#[derive(Deserialize)]
struct Identified {
    id: Option<String>,
}

impl<'a> Message<'a> {
    pub fn of(bytes: &'a [u8], limits: Limits) -> Self {
        let text = decode::text(bytes);
        let head: Head = decode::leniently(&text).unwrap_or_default();
        let kind = head.r#type.unwrap_or_default();
        let may_be_error =
            matches!(&*kind, "error" | "") && density::check(bytes, "event", limits.event).is_ok();
        let error = may_be_error.then(|| first_value(&text).ok()).flatten().filter(envelope::is_error);
        let response_id = head.response.and_then(|it| it.id).or(head.response_id).filter(|it| !it.is_empty());
        Self { text, kind, lane: head.stream_id, response_id, error }
    }

    /// Reads it as an event. One of an unknown type is kept, whatever it holds.
    pub fn read(&self, rules: &ReplyRules, event: &mut dyn Node) -> Result<()> {
        if let Some(envelope) = &self.error {
            return Err(Error::from_envelope(envelope));
        }
        density::check(self.text.as_bytes(), "event", rules.limits.event)?;
        let decoder = &rules.setting.decoder;
        match decoder.read(event, &self.text, Demand::Nothing) {
            Ok(outcome) => outcome.map_err(|fault| decoder.explain(fault, &self.text)),
            Err(_) if matches!(event.view(), View::Unrecognized(Value::Object(_))) => Ok(()),
            Err(error) => Err(error),
        }
    }
}
