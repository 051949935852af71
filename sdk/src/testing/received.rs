//! A request as the fake server saw it.

use bytes::Bytes;
use http::header::HeaderMap;
use serde_json::Value;

/// A request that reached a [`FakeServer`](super::FakeServer).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Received {
    /// The method, such as `POST`.
    pub method: String,
    /// The path with its query, as sent.
    pub path: String,
    /// Every header.
    pub headers: HeaderMap,
    /// The body, without chunk framing.
    pub body: Bytes,
}

impl Received {
    /// The first value of a header, if it is there and is text.
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name)?.to_str().ok()
    }

    /// The body as JSON, or `Null` if it is not JSON.
    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap_or_default()
    }

    /// The body as text, with anything that is not UTF-8 replaced.
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }
}
