use serde::de::DeserializeOwned;

use crate::error::{Error, ErrorKind, Result};

/// A function call that a model made, read the same from chat and from Responses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ToolCall<'a> {
    /// The id to answer it under. Some servers leave it empty.
    pub id: &'a str,
    /// The function's name.
    pub name: &'a str,
    /// The arguments as the model wrote them, which may not be valid JSON.
    pub arguments: &'a str,
}

impl ToolCall<'_> {
    /// Reads the arguments into a type. No arguments at all count as `{}`.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        serde_json::from_str(self.json()).map_err(|error| {
            let message = format!("the arguments of `{}` do not fit: {error}", self.name);
            Error::new(ErrorKind::Mismatch, message).with_text(self.arguments).with_source(error)
        })
    }

    pub(crate) fn json(&self) -> &str {
        if self.arguments.trim().is_empty() { "{}" } else { self.arguments }
    }
}

/// Makes a call's arguments fit to be sent back. Servers refuse a history in which they are not JSON.
#[cfg(any(feature = "chat", feature = "responses"))]
pub(crate) fn repair_arguments(arguments: &mut Option<String>) {
    if arguments.as_deref().is_none_or(|text| serde_json::from_str::<serde::de::IgnoredAny>(text).is_err()) {
        *arguments = Some("{}".to_owned());
    }
}
