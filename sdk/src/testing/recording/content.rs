//! A body in the form that is easiest to read and to compare.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use bytes::Bytes;
use http::header::{CONTENT_TYPE, HeaderMap};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::read::decode::depth;

/// A longer part of a form is kept as its digest.
const LONGEST_PART: usize = 16 << 10;
/// The file puts a body five levels deep, and must itself be readable.
const DEEPEST: usize = 100;

#[derive(Clone, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Content {
    Json(Value),
    /// Text, divided at each line feed.
    Lines(Vec<String>),
    Base64(String),
    /// Only in a request, which need only be recognised.
    Sha256(String),
    Form(Vec<Part>),
}

#[derive(Clone, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Part {
    pub headers: Vec<String>,
    pub body: Content,
}

impl Content {
    pub fn of_request(headers: &HeaderMap, body: &[u8]) -> Option<Self> {
        let media_type = headers.get(CONTENT_TYPE).and_then(|it| it.to_str().ok()).unwrap_or_default();
        match media_type.split_once("boundary=") {
            Some((_, boundary)) => Some(Self::Form(parts(body, boundary))),
            None => Self::of(body),
        }
    }

    pub fn of(body: &[u8]) -> Option<Self> {
        let Ok(text) = str::from_utf8(body) else { return Some(Self::Base64(STANDARD.encode(body))) };
        match serde_json::from_str::<Value>(text) {
            _ if text.is_empty() => None,
            Ok(value) if value.is_object() && survives_saving(&value) => Some(Self::Json(value)),
            _ => Some(Self::lines(text)),
        }
    }

    /// A download is kept to the byte, even if it is JSON.
    pub fn verbatim(body: &[u8]) -> Option<Self> {
        match Self::of(body)? {
            Self::Json(_) => Some(Self::lines(&String::from_utf8_lossy(body))),
            other => Some(other),
        }
    }

    fn lines(text: &str) -> Self {
        Self::Lines(text.split('\n').map(str::to_owned).collect())
    }

    pub fn to_bytes(&self) -> Result<Bytes, String> {
        match self {
            Self::Json(value) => Ok(value.to_string().into()),
            Self::Lines(lines) => Ok(lines.join("\n").into()),
            Self::Base64(text) => {
                STANDARD.decode(text).map(Bytes::from).map_err(|it| format!("is not base64: {it}"))
            }
            Self::Sha256(_) | Self::Form(_) => Err("must be `json`, `lines` or `base64`".to_owned()),
        }
    }
}

/// A long fraction can come back with another last digit.
fn survives_saving(value: &Value) -> bool {
    depth(value) <= DEEPEST
        && serde_json::from_str::<Value>(&value.to_string()).is_ok_and(|again| again == *value)
}

/// The boundary is left out, since each request has its own.
fn parts(body: &[u8], boundary: &str) -> Vec<Part> {
    let delimiter = format!("--{boundary}");
    let starts: Vec<usize> = memchr::memmem::find_iter(body, &delimiter).collect();
    let between = starts.windows(2).map(|pair| &body[pair[0] + delimiter.len()..pair[1]]);
    between.map(part).collect()
}

fn part(bytes: &[u8]) -> Part {
    let end_of_head = memchr::memmem::find(bytes, b"\r\n\r\n").map_or(0, |at| at + 4);
    let (head, content) = bytes.split_at(end_of_head);
    let content = content.strip_suffix(b"\r\n").unwrap_or(content);
    let body = match str::from_utf8(content) {
        Ok(text) if text.len() <= LONGEST_PART => Content::lines(text),
        _ => Content::Sha256(Sha256::digest(content).iter().map(|byte| format!("{byte:02x}")).collect()),
    };
    Part { headers: String::from_utf8_lossy(head).trim().lines().map(str::to_owned).collect(), body }
}
