//! One line of a batch's output.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::{Result, Value};

use crate::model::Scanner;
use crate::read::whole;

pub(super) struct Entry<'a> {
    pub custom_id: Value,
    pub status: Value,
    /// The reply, still as JSON text.
    pub body: Cow<'a, str>,
    pub error: Value,
}

impl<'a> Entry<'a> {
    pub fn of(line: &'a str) -> Result<Self> {
        Self::scanned(line).map_or_else(|| whole::line(line).map(|it| Self::of_value(&it)), Ok)
    }

    fn of_value(line: &Value) -> Self {
        Self {
            custom_id: line["custom_id"].clone(),
            status: line["response"]["status_code"].clone(),
            body: line["response"]["body"].to_string().into(),
            error: line["error"].clone(),
        }
    }

    /// The same for a line of the usual form, without parsing its reply.
    fn scanned(line: &'a str) -> Option<Self> {
        let (mut custom_id, mut status, mut error) = Default::default();
        let (mut scanner, mut body) = (Scanner::new(line), None);
        let mut fields = scanner.open(b'{').ok()?;
        while let Some(key) = fields.next_key().ok()? {
            match key {
                "custom_id" => custom_id = Value::deserialize(&mut *fields.scanner).ok()?,
                "error" => error = Value::deserialize(&mut *fields.scanner).ok()?,
                "response" if body.is_some() => return None,
                "response" => {
                    let mut fields = fields.scanner.open(b'{').ok()?;
                    while let Some(key) = fields.next_key().ok()? {
                        match key {
                            "status_code" => status = Value::deserialize(&mut *fields.scanner).ok()?,
                            "body" => body = Some(fields.scanner.skip().ok()?),
                            _ => _ = fields.scanner.skip().ok()?,
                        }
                    }
                    body.as_ref()?;
                }
                _ => _ = fields.scanner.skip().ok()?,
            }
        }
        let body = line[body?].into();
        scanner.peek().is_none().then_some(Self { custom_id, status, body, error })
    }
}
