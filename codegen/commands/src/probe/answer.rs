//! What came back for one request.

use openai_dialects_codegen::source::document::{elements, entries};
use serde_json::Value;

pub struct Answer {
    pub status: u16,
    pub text: String,
    /// Null unless the body is JSON.
    pub json: Value,
}

impl Answer {
    pub fn new(status: u16, body: &[u8]) -> Self {
        let text = String::from_utf8_lossy(body).trim_start_matches('\u{feff}').to_owned();
        Self { status, json: serde_json::from_str(&text).unwrap_or_default(), text }
    }

    pub fn is_success(&self) -> bool {
        (200..300).contains(&self.status)
    }

    pub fn is_page(&self) -> bool {
        self.text.trim_start().starts_with('<')
    }

    pub fn wants_key(&self) -> bool {
        matches!(self.status, 401 | 403)
    }

    pub fn is_rejection(&self) -> bool {
        matches!(self.status, 400 | 422)
    }

    /// Some servers answer a request that they cannot read with a 500.
    pub fn may_be_about_request(&self) -> bool {
        self.is_rejection() || self.status == 500
    }

    /// Whether the request was rejected on account of this field.
    pub fn blames(&self, field: &str) -> bool {
        self.is_rejection() && mentions(&self.message(), field)
    }

    /// Whether the fault may lie with the model, so that another one would fare better.
    pub fn concerns_model(&self, model: &str) -> bool {
        ["model", "model_not_found", model].iter().any(|word| mentions(&self.message(), word))
    }

    /// Whether the model is given as the cause: "with this model", "tiny does not", "only for models with". A gateway
    /// mentions the model in every error, which is not that.
    pub fn blames_model(&self, model: &str) -> bool {
        let message = self.message().to_lowercase();
        let words: Vec<&str> = message.split_whitespace().collect();
        words.iter().zip(words.iter().skip(1)).any(|(word, next)| {
            let is_pointed_at = ["this", "that", "the", "selected"].contains(word) && mentions(next, "model");
            let is_subject = (mentions(word, model) || mentions(word, "model"))
                && ["does", "doesn't", "cannot", "can't", "is", "has", "only"].contains(next);
            let is_one_of_a_kind = ["for", "by", "on", "with"].contains(word) && mentions(next, "models");
            is_pointed_at || is_subject || is_one_of_a_kind
        })
    }

    /// The words of an error, whatever its shape.
    pub fn message(&self) -> String {
        if self.json.is_null() { self.text.clone() } else { strings(&self.json).join("; ") }
    }

    /// The JSON events, if the body is an event stream.
    pub fn events(&self) -> Vec<Value> {
        let data = self.text.lines().filter_map(|line| line.strip_prefix("data:"));
        data.filter_map(|it| serde_json::from_str(it).ok()).collect()
    }

    /// The text of the first chat choice.
    pub fn content(&self) -> &str {
        self.json["choices"][0]["message"]["content"].as_str().unwrap_or_default().trim()
    }
}

/// Whether `text` has `word` as a whole, in any case.
fn mentions(text: &str, word: &str) -> bool {
    let (text, word) = (text.to_lowercase(), word.to_lowercase());
    let joins = |next: Option<char>| next.is_some_and(|it| it.is_alphanumeric() || it == '_');
    text.match_indices(&word).any(|(start, _)| {
        !joins(text[..start].chars().next_back()) && !joins(text[start + word.len()..].chars().next())
    })
}

fn strings(value: &Value) -> Vec<&str> {
    let children = elements(value).iter().chain(entries(value).map(|(_, it)| it));
    value.as_str().into_iter().chain(children.flat_map(strings)).collect()
}
