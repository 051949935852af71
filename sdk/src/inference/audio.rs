use crate::model::{Model, Node, Record};
use crate::types::{Transcription, TranscriptionRequest, Translation, TranslationRequest};

impl TranscriptionRequest {
    /// A request that uploads nothing, for a backend whose extras say where the audio is, such as Groq's `url`.
    pub fn without_file(model: impl Into<String>) -> Self {
        blank_without_file::<Self>().model(model)
    }
}

impl TranslationRequest {
    /// A request that uploads nothing, for a backend whose extras say where the audio is, such as Groq's `url`.
    pub fn without_file(model: impl Into<String>) -> Self {
        blank_without_file::<Self>().model(model)
    }
}

fn blank_without_file<R: Model + Record>() -> R {
    let mut request = R::blank();
    (&mut request as &mut dyn Record).leave_out("file");
    request
}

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
