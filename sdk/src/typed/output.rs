//! What a tool gives back.

use std::any::Any;
use std::fmt::Display;

use serde::{Deserialize, Serialize};

use crate::error::BoxError;
use crate::model::data_url;

/// What a tool's handler may return: text, JSON, a number, a [`ToolResult`], or a `Result` of one, whose error goes
/// to the model. The causes of a `BoxError` or of anyhow's error go with it.
pub trait ToolOutput {
    /// The text for the model.
    fn into_text(self) -> String;

    /// The text, and any images.
    fn into_tool_result(self) -> ToolResult
    where
        Self: Sized + 'static,
    {
        ToolResult::new(self.into_text())
    }
}

/// A tool's text, with any images.
///
/// Chat takes only text from a tool, so there the images follow in a user's message.
#[derive(Clone, Debug, Default, Eq, Deserialize, Serialize)]
#[non_exhaustive]
pub struct ToolResult {
    /// The text for the model.
    pub text: String,
    /// Each image as a URL or a data URL.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub images: Vec<String>,
    /// Only a managed agent is told this apart from the text.
    #[serde(skip)]
    pub(super) is_error: bool,
}

/// A result equals its saved copy.
impl PartialEq for ToolResult {
    fn eq(&self, other: &Self) -> bool {
        (&self.text, &self.images) == (&other.text, &other.images)
    }
}

impl ToolResult {
    /// Text alone.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), images: Vec::new(), is_error: false }
    }

    /// Adds an image that the server fetches, or a data URL.
    pub fn image_url(mut self, url: impl Into<String>) -> Self {
        self.images.push(url.into());
        self
    }

    /// Adds an image in memory, with a media type such as `image/png`.
    pub fn image_bytes(self, content: impl AsRef<[u8]>, media_type: &str) -> Self {
        self.image_url(data_url(media_type, content.as_ref()))
    }

    pub(super) fn error(problem: impl Display) -> Self {
        Self { is_error: true, ..Self::new(format!("Error: {problem}")) }
    }

    pub(super) fn denial(reason: impl Display) -> Self {
        Self::error(format_args!("the call was denied: {reason}"))
    }

    /// Tells the model of an edit that it cannot see in its history.
    pub(super) fn note_edit(&mut self, arguments: &str) {
        self.text = format!("The user changed the arguments to {arguments}.\n{}", self.text);
    }
}

impl ToolOutput for ToolResult {
    fn into_text(self) -> String {
        self.text
    }

    fn into_tool_result(self) -> ToolResult {
        self
    }
}

/// A tool's output that is sent as JSON.
#[derive(Clone, Copy, Debug)]
pub struct Json<T>(pub T);

macro_rules! displayed_outputs {
    ($($ty:ty),*) => {$(
        impl ToolOutput for $ty {
            fn into_text(self) -> String {
                self.to_string()
            }
        }
    )*};
}

displayed_outputs!(String, &str, serde_json::Value, bool, i32, i64, u32, u64, usize, f32, f64);

impl ToolOutput for () {
    fn into_text(self) -> String {
        "Done.".to_owned()
    }
}

impl<T: Serialize> ToolOutput for Json<T> {
    fn into_text(self) -> String {
        serde_json::to_string(&self.0).into_text()
    }
}

impl<T: ToolOutput, E: Display> ToolOutput for Result<T, E> {
    fn into_text(self) -> String {
        self.map_or_else(|error| ToolResult::error(format_args!("{error:#}")).text, T::into_text)
    }

    fn into_tool_result(self) -> ToolResult
    where
        Self: 'static,
    {
        self.map_or_else(|error| ToolResult::error(with_causes(&error)), T::into_tool_result)
    }
}

/// An error need only be `Display`, so its causes can be had only from the types that usually carry any error, and
/// from those that print them in their alternate form.
fn with_causes<E: Display + 'static>(error: &E) -> String {
    let any: &dyn Any = error;
    let boxed = any.downcast_ref::<BoxError>().map(|it| it.source());
    let local = any.downcast_ref::<Box<dyn std::error::Error>>().map(|it| it.source());
    let io = any.downcast_ref::<std::io::Error>().map(std::error::Error::source);
    let mut text = format!("{error:#}");
    for cause in std::iter::successors(boxed.or(local).or(io).flatten(), |it| (*it).source()) {
        let cause = cause.to_string();
        if !text.contains(&cause) {
            text = format!("{text}: {cause}");
        }
    }
    text
}
