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

/// One part of a form, as it was sent.
pub(super) struct RawPart<'a> {
    pub head: &'a [u8],
    pub content: &'a [u8],
}

/// The parts of a body that is a form. The boundary is left out, since each request has its own.
pub(super) fn form_parts<'a>(headers: &HeaderMap, body: &'a [u8]) -> Option<Vec<RawPart<'a>>> {
    let (_, boundary) = headers.get(CONTENT_TYPE)?.to_str().ok()?.split_once("boundary=")?;
    let delimiter = format!("--{boundary}");
    let starts: Vec<usize> = memchr::memmem::find_iter(body, &delimiter).collect();
    Some(starts.windows(2).map(|pair| RawPart::new(&body[pair[0] + delimiter.len()..pair[1]])).collect())
}

impl<'a> RawPart<'a> {
    fn new(bytes: &'a [u8]) -> Self {
        let end_of_head = memchr::memmem::find(bytes, b"\r\n\r\n").map_or(0, |at| at + 4);
        let (head, content) = bytes.split_at(end_of_head);
        Self { head, content: content.strip_suffix(b"\r\n").unwrap_or(content) }
    }

    pub fn name(&self) -> &str {
        let after_key = str::from_utf8(self.head).ok().and_then(|head| head.split_once(" name=\""));
        after_key.and_then(|(_, rest)| rest.split('"').next()).unwrap_or_default()
    }

    /// The part as a file keeps it. Any text that is kept goes through `edit`.
    pub fn kept(&self, edit: impl Fn(&str) -> String) -> Part {
        let digest = || Sha256::digest(self.content).iter().map(|byte| format!("{byte:02x}")).collect();
        let body = match str::from_utf8(self.content) {
            Ok(text) if text.len() <= LONGEST_PART => Content::lines(&edit(text)),
            _ => Content::Sha256(digest()),
        };
        Part { headers: String::from_utf8_lossy(self.head).trim().lines().map(edit).collect(), body }
    }
}
