//! An event that lacks only its number.

use serde::Serialize;
use serde_json::Value;

use crate::serving::relay::{ServerEvent, json_text};

pub enum Draft {
    Tree(Value),
    /// Nearly all of a stream's events are these, and a tree would cost more than receiving one does.
    Piece(Box<Piece>),
}

/// More of a text, or of a call's arguments.
#[derive(Default, Serialize)]
pub struct Piece {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub content_index: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub summary_index: Option<usize>,
    pub delta: String,
    pub r#type: String,
    pub item_id: String,
    pub output_index: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub logprobs: Option<Value>,
    pub sequence_number: u64,
}

impl Draft {
    pub fn numbered(self, sequence_number: u64) -> ServerEvent {
        match self {
            Self::Tree(mut event) => {
                event["sequence_number"] = sequence_number.into();
                ServerEvent::json(&event)
            }
            Self::Piece(mut piece) => {
                piece.sequence_number = sequence_number;
                let data = json_text(&piece);
                ServerEvent::named(piece.r#type, data)
            }
        }
    }
}
