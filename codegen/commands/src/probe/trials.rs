//! The request fields that are tried, and how a reply shows that one took effect.
//!
//! No verdict compares two texts for equality, since a server may ignore `temperature` too.

use openai_dialects_codegen::source::document::elements;
use serde_json::{Value, json};

use super::answer::Answer;
use super::endpoint::Endpoint;

/// The answer is a few tokens long, so a server that ignores the cap still ends soon.
pub const QUESTION: &str = "What is the capital of France?";
/// Some servers take JSON mode only if the prompt has the word.
const PROSE_QUESTION: &str = "What is the capital of France? Answer in a sentence, not in JSON.";
const SUFFIX: &str = "\n\n\ndef subtract(a, b):\n    return a - b\n\n\ndef multiply(a, b):\n    return a * b\n\n\n\
                      print(add(1, 2), subtract(3, 4), multiply(5, 6))\n";
const CAP: u64 = 2;
/// Almost any answer has these, whatever its wording.
const STOPS: [&str; 4] = ["a", "e", "i", "o"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trial {
    MaxTokens,
    MaxCompletionTokens,
    N,
    StopList,
    StopString,
    JsonObject,
    JsonSchema,
    Suffix,
    IncludeUsage,
    Base64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Honoured,
    Ignored,
    Refused,
    /// It drew a 500, and the request in another form did not.
    Failed,
}

impl Effect {
    pub fn phrase(self) -> &'static str {
        match self {
            Self::Honoured => "takes effect",
            Self::Ignored => "has no effect",
            Self::Refused => "is rejected",
            Self::Failed => "draws a 500",
        }
    }
}

impl Trial {
    pub const ON_CHAT: [Self; 7] = [
        Self::MaxTokens,
        Self::MaxCompletionTokens,
        Self::N,
        Self::StopList,
        Self::StopString,
        Self::JsonObject,
        Self::JsonSchema,
    ];

    pub fn endpoint(self) -> Endpoint {
        match self {
            Self::Suffix => Endpoint::Completions,
            Self::Base64 => Endpoint::Embeddings,
            _ => Endpoint::Chat,
        }
    }

    /// Its path in a rule.
    pub fn field(self) -> &'static str {
        match self {
            Self::MaxTokens => "max_tokens",
            Self::MaxCompletionTokens => "max_completion_tokens",
            Self::N => "n",
            Self::StopList | Self::StopString => "stop",
            Self::JsonObject | Self::JsonSchema => "response_format",
            Self::Suffix => "suffix",
            Self::IncludeUsage => "stream_options.include_usage",
            Self::Base64 => "encoding_format",
        }
    }

    pub fn title(self) -> String {
        match self {
            Self::StopString => "`stop` as a string".to_owned(),
            Self::Base64 => "`encoding_format` as `base64`".to_owned(),
            Self::JsonObject => "`response_format` of type `json_object`".to_owned(),
            Self::JsonSchema => "`response_format` of type `json_schema`".to_owned(),
            _ => format!("`{}`", self.field()),
        }
    }

    pub fn value(self) -> Value {
        match self {
            Self::MaxTokens | Self::MaxCompletionTokens => json!(CAP),
            Self::N => json!(2),
            Self::StopList => json!(STOPS),
            Self::StopString => json!(STOPS[0]),
            Self::JsonObject => json!({ "type": "json_object" }),
            Self::JsonSchema => json!({
                "type": "json_schema",
                "json_schema": { "name": "answer", "strict": true, "schema": {
                    "type": "object",
                    "properties": { "probe": { "type": "string", "enum": ["yes"] } },
                    "required": ["probe"],
                    "additionalProperties": false,
                } },
            }),
            Self::Suffix => json!(SUFFIX),
            Self::IncludeUsage => json!(true),
            Self::Base64 => json!("base64"),
        }
    }

    /// A request that worked, with this field added.
    pub fn added_to(self, plain: &Value) -> Value {
        let mut body = plain.clone();
        match (self, body.as_object_mut()) {
            (Self::MaxTokens | Self::MaxCompletionTokens, Some(fields)) => {
                fields.retain(|name, _| !name.starts_with("max_"))
            }
            // vLLM gives only one choice when it samples greedily.
            (Self::N, Some(fields)) => fields.retain(|name, _| name != "temperature"),
            (Self::JsonObject, _) => body["messages"][0]["content"] = json!(PROSE_QUESTION),
            _ => {}
        }
        *self.field().split('.').fold(&mut body, |parent, key| &mut parent[key]) = self.value();
        body
    }

    /// Judges a successful reply by the one to the plain request. An error says why it shows nothing.
    pub fn judge(self, answer: &Answer, plain: &Answer) -> Result<Effect, &'static str> {
        let text = answer.content();
        let honoured = match self {
            Self::MaxTokens | Self::MaxCompletionTokens => was_capped(answer)?,
            Self::N => elements(&answer.json["choices"]).len() > 1,
            Self::StopList | Self::StopString => {
                let stops = if self == Self::StopList { &STOPS[..] } else { &STOPS[..1] };
                match (runs_past(text, stops), runs_past(plain.content(), stops)) {
                    (false, false) => return Err("the model wrote too little to stop"),
                    (ran_past, _) => !ran_past,
                }
            }
            Self::JsonObject | Self::JsonSchema if text.is_empty() || text.starts_with('<') => {
                return Err("the model wrote no answer within the token cap");
            }
            Self::JsonSchema if text.starts_with('{') && !text.contains("probe") => {
                return Err("the answer began as JSON but did not reach the schema's field");
            }
            Self::JsonObject | Self::JsonSchema => text.starts_with('{'),
            Self::Suffix => {
                let read =
                    |it: &Answer| it.json["usage"]["prompt_tokens"].as_u64().filter(|count| *count > 0);
                let (with, without) = read(answer).zip(read(plain)).ok_or("no prompt tokens were counted")?;
                with != without
            }
            // A client copes without these, so only a refusal matters.
            Self::IncludeUsage | Self::Base64 => true,
        };
        Ok(if honoured { Effect::Honoured } else { Effect::Ignored })
    }
}

fn was_capped(answer: &Answer) -> Result<bool, &'static str> {
    let counted = answer.json["usage"]["completion_tokens"].as_u64().unwrap_or_default();
    let written = counted.max(answer.content().split_whitespace().count() as u64);
    // Some servers count the token that ends the reply.
    if written > CAP + 1 {
        Ok(false)
    } else if counted == CAP || answer.json["choices"][0]["finish_reason"] == "length" {
        Ok(true)
    } else {
        Err("the answer ended before the cap")
    }
}

/// The last word does not count, since some servers keep the token that stopped them.
fn runs_past(text: &str, stops: &[&str]) -> bool {
    text.rsplit_once(char::is_whitespace).is_some_and(|(start, _)| stops.iter().any(|it| start.contains(it)))
}
