//! Shows what a client would send, for the generator's probe.

use std::collections::BTreeMap;

use http::HeaderMap;
use serde_json::Value;

use super::{Body, Destination, Intent, Payload};
use crate::dialect::{Address, Dialect, Operation};
use crate::error::Result;
use crate::reply::Warning;

pub struct Preview {
    /// Without its query, user name and password.
    pub base_url: String,
    /// Without its user name and password.
    pub url: String,
    pub body: Value,
    pub warnings: Vec<Warning>,
}

/// A null `body` is none. The operation need not be served.
pub fn preview(
    dialect: &'static Dialect,
    base_url: &str,
    operation: &'static Operation,
    ids: Vec<String>,
    body: &Value,
) -> Result<Preview> {
    let to = Destination::new(dialect, Address::new(dialect, base_url, BTreeMap::new())?, HeaderMap::new());
    let mut intent =
        Intent::new(operation, ids, if body.is_null() { Body::none() } else { Body::of_any(body) });
    intent.forced = true;
    let request = intent.prepare(&to, body["stream"] == true)?;
    let body = match &request.payload {
        Payload::Bytes(json) => serde_json::from_slice(json).unwrap_or_default(),
        _ => Value::Null,
    };
    Ok(Preview { base_url: to.address.shown(), url: request.url.into(), body, warnings: request.warnings })
}
