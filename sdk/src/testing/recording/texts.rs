//! Finds secrets inside a body's strings: in a tool's arguments or its result, and across the events of a stream.

use std::collections::HashMap;
use std::ops::Range;

use crate::error::secrets::places::{self, Token};
use crate::error::secrets::{Secrets, is_plain_word};
use crate::model::REDACTED;

/// The strings that make up one text, as they are written.
type Pieces = Vec<Range<usize>>;

/// Adds each value with a secret's name inside a string, unless it could as well be a placeholder or a piece of code.
/// It looks through this many levels of JSON in a string.
pub(super) fn add_secrets(body: &[u8], levels: u8, secrets: &mut Secrets) {
    let has_escapes = |pieces: &Pieces| pieces.iter().any(|it| body[it.clone()].contains(&b'\\'));
    for pieces in texts(body).into_iter().filter(has_escapes) {
        let Ok(text) = serde_json::from_str::<String>(&format!("\"{}\"", joined(body, &pieces))) else {
            continue;
        };
        let is_json = text.trim_start().starts_with(['{', '[']);
        let named =
            places::find(text.as_bytes(), false).into_iter().filter(|it| it.is_named && !it.is_in_prose);
        for value in named.map(|it| &text.as_bytes()[it.range]) {
            if looks_like_a_credential(value, is_json) {
                secrets.add_as_written(value);
            }
        }
        if levels > 1 {
            add_secrets(text.as_bytes(), levels - 1, secrets);
        }
    }
}

/// Prose and source code name a secret far more often than they hold one, so there it must have a digit too.
fn looks_like_a_credential(value: &[u8], is_in_json: bool) -> bool {
    let token = value.rsplit(|byte| *byte == b' ').next().unwrap_or_default();
    if is_in_json {
        return !is_plain_word(token);
    }
    token.iter().any(u8::is_ascii_digit) && !token.iter().any(|byte| b"(<${".contains(byte))
}

/// Hides each secret that a stream gives in pieces. The first piece becomes the mark, and the others are left out.
pub(super) fn without_split_secrets(body: &[u8], secrets: &Secrets) -> Vec<u8> {
    let mut cuts: Vec<(Range<usize>, &str)> = Vec::new();
    for pieces in texts(body).into_iter().filter(|it| it.len() > 1) {
        let offsets: Vec<usize> = pieces.iter().flat_map(Range::clone).collect();
        for found in secrets.find(&joined(body, &pieces)) {
            let runs = offsets[found].chunk_by(|one, next| one + 1 == *next).enumerate();
            cuts.extend(
                runs.map(|(nth, run)| (run[0]..run[0] + run.len(), if nth == 0 { REDACTED } else { "" })),
            );
        }
    }
    cuts.sort_by_key(|(range, _)| range.start);
    let (mut hidden, mut done) = (Vec::with_capacity(body.len()), 0);
    for (range, mark) in cuts {
        hidden.extend(body[done..range.start].iter().chain(mark.as_bytes()));
        done = range.end;
    }
    hidden.extend(&body[done..]);
    hidden
}

/// Each string is a text. In a stream of events, so are all the strings under one key together.
fn texts(body: &[u8]) -> Vec<Pieces> {
    let is_stream = body.split(|byte| *byte == b'\n').any(|line| line.starts_with(b"data:"));
    let (mut texts, mut by_key, mut key) = (Vec::new(), HashMap::<_, Pieces>::new(), &body[..0]);
    for token in places::tokens(body) {
        match token {
            Token::Text { range, is_key: true } => key = &body[range],
            Token::Text { range, .. } if str::from_utf8(&body[range.clone()]).is_ok() => {
                texts.push(vec![range.clone()]);
                if is_stream {
                    by_key.entry(key).or_default().push(range);
                }
            }
            _ => {}
        }
    }
    texts.extend(by_key.into_values());
    texts
}

fn joined(body: &[u8], pieces: &Pieces) -> String {
    pieces.iter().map(|it| String::from_utf8_lossy(&body[it.clone()])).collect()
}
