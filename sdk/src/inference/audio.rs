use crate::model::Node;
use crate::types::{Transcription, Translation};

impl Transcription {
    /// The transcript. For the formats `text`, `srt` and `vtt` it is the whole reply.
    pub fn text(&self) -> &str {
        self.view().get("text").text().unwrap_or_default()
    }
}

impl Translation {
    /// The translation. For the formats `text`, `srt` and `vtt` it is the whole reply.
    pub fn text(&self) -> &str {
        self.view().get("text").text().unwrap_or_default()
    }
}
