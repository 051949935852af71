//! What a finish reason means, in chat, completions and Responses.

use crate::error::wordings::{CUT_REASONS, FILTERED_REASONS};
use crate::types::FinishReason;

/// OpenAI's word for a finish reason that says the answer is not whole: `length` or `content_filter`.
pub fn early_end(reason: &FinishReason) -> Option<&'static str> {
    let reason = reason.as_str().to_ascii_lowercase();
    let mentions = |words: &[&str]| words.iter().any(|word| reason.contains(word));
    if mentions(CUT_REASONS) {
        Some("length")
    } else {
        mentions(FILTERED_REASONS).then_some("content_filter")
    }
}

impl PartialEq<str> for FinishReason {
    fn eq(&self, word: &str) -> bool {
        self.as_str() == word
    }
}

impl PartialEq<&str> for FinishReason {
    fn eq(&self, word: &&str) -> bool {
        self.as_str() == *word
    }
}
