//! Joins the pieces of text and content that deltas bring.

use serde_json::Value;

use crate::inference::choices::keep::keep_extra;
use crate::model::Model;
use crate::reply::field_names::BLOCK_SIGNATURE;
use crate::types::{ReplyContent, ReplyPart, ReplyTextPart};

pub fn append(text: &mut Option<String>, added: &Option<String>) {
    if let Some(added) = added.as_ref().filter(|it| !it.is_empty()) {
        text.get_or_insert_default().push_str(added);
    }
}

/// Text stays a string until a part comes that is more than text. Neighbouring parts of one kind are joined.
pub fn add_content(content: &mut Option<ReplyContent>, added: Option<&ReplyContent>) {
    match added {
        Some(ReplyContent::Text(text)) => add_text(content, text),
        Some(ReplyContent::List(parts)) => {
            for part in parts {
                match part {
                    ReplyPart::Text(part) if part.extra.is_empty() => {
                        add_text(content, part.text.as_deref().unwrap_or_default())
                    }
                    other => add_part(content, other),
                }
            }
        }
        _ => {}
    }
}

fn add_text(content: &mut Option<ReplyContent>, added: &str) {
    match content {
        Some(ReplyContent::Text(text)) => text.push_str(added),
        Some(ReplyContent::List(_)) if added.is_empty() => {}
        Some(ReplyContent::List(parts)) => match parts.last_mut() {
            Some(ReplyPart::Text(part)) => part.text.get_or_insert_default().push_str(added),
            _ => parts.push(text_part(added.to_owned())),
        },
        _ => *content = Some(ReplyContent::Text(added.to_owned())),
    }
}

fn add_part(content: &mut Option<ReplyContent>, added: &ReplyPart) {
    let mut parts = match content.take() {
        Some(ReplyContent::List(parts)) => parts,
        Some(ReplyContent::Text(text)) if !text.is_empty() => vec![text_part(text)],
        _ => Vec::new(),
    };
    match (parts.last_mut(), added) {
        (Some(ReplyPart::Thinking(last)), ReplyPart::Thinking(added)) => {
            add_content(&mut last.thinking, added.thinking.as_ref());
            keep_extra(&mut last.extra, &added.extra, &[]);
        }
        (Some(ReplyPart::Text(last)), ReplyPart::Text(added)) if last.extra == added.extra => {
            append(&mut last.text, &added.text);
        }
        (Some(ReplyPart::Unrecognized(last)), ReplyPart::Unrecognized(added))
            if is_reasoning(last) && is_reasoning(added) =>
        {
            if let (Value::Array(blocks), Value::Array(pieces)) = (&mut last["summary"], &added["summary"]) {
                pieces.iter().for_each(|piece| add_block(blocks, piece));
            }
        }
        _ => parts.push(added.clone()),
    }
    *content = Some(ReplyContent::List(parts));
}

fn is_reasoning(part: &Value) -> bool {
    part["type"] == "reasoning" && part["summary"].is_array()
}

/// A block's text goes on until a signature closes it. The signature holds only for the whole text.
fn add_block(blocks: &mut Vec<Value>, piece: &Value) {
    let is_open = |block: &Value| block[BLOCK_SIGNATURE].as_str().is_none_or(str::is_empty);
    let open = blocks.last_mut().filter(|last| last["type"] == piece["type"] && is_open(last));
    let Some(last) = open.filter(|last| last["text"].is_string()) else { return blocks.push(piece.clone()) };
    if let Value::String(text) = &mut last["text"] {
        text.push_str(piece["text"].as_str().unwrap_or_default());
    }
    if !is_open(piece) {
        last[BLOCK_SIGNATURE] = piece[BLOCK_SIGNATURE].clone();
    }
}

fn text_part(text: String) -> ReplyPart {
    ReplyPart::Text(ReplyTextPart { text: Some(text), ..Model::blank() })
}
