use serde::{Deserialize, Serialize};

/// What to do with reasoning that a model writes into its answer, as `<think>…</think>`.
///
/// It applies to chat and Responses, plain and streamed. Only blocks at the start of the text are moved, so an answer
/// can still mention the tags.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ThinkTags {
    /// Leaves the text as it came.
    #[default]
    Keep,
    /// Moves the blocks to the reasoning.
    Move,
    /// The same, for a model whose template puts `<think>` in the prompt: all is reasoning until `</think>` comes,
    /// unless the server has given the reasoning by itself.
    MoveUnopened,
}
