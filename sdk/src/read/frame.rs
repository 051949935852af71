//! Tells an event from what else a stream carries.

use std::borrow::Cow;

use serde_json::Value;

use super::{Decoder, first_value};
use crate::error::{Error, Result, envelope};
use crate::model::{Fault, Model, Template};

/// One server-sent event or JSON line.
pub struct Frame<'a> {
    /// The event's name, or an empty string.
    pub(crate) name: &'a str,
    pub(crate) data: Cow<'a, str>,
}

impl Frame<'_> {
    /// Reads the frame into an event, and says whether it is one. JSON that does not fit is skipped, unless
    /// `is_answer` says that it was meant as part of the answer.
    pub(crate) fn read<T: Model + Clone>(
        &self,
        decoder: &Decoder,
        event: &mut T,
        template: &mut Template<T>,
        is_answer: fn(&Value) -> bool,
    ) -> Result<bool> {
        match decoder.read_event(event, &self.data, template)? {
            Ok(()) => Ok(true),
            Err(fault) => self.excuse(fault, decoder, is_answer).map(|()| false),
        }
    }

    fn excuse(&self, fault: Fault, decoder: &Decoder, is_answer: fn(&Value) -> bool) -> Result<()> {
        let has_foreign_name = !matches!(self.name, "" | "message") && !self.name.contains('.');
        match fault {
            Fault::Syntax(_) if has_foreign_name || !self.data.trim_start().starts_with('{') => Ok(()),
            // The event did end, so this is no cut.
            Fault::Syntax(error) if error.is_eof() => {
                Err(Error::unexpected(format!("an event is broken JSON: {error}")).with_body(&self.data))
            }
            Fault::Shape(_)
                if !first_value(&self.data).is_ok_and(|it| is_answer(&it) || envelope::is_error(&it)) =>
            {
                Ok(())
            }
            fault => Err(decoder.explain(fault, &self.data)),
        }
    }
}
