use serde::{Deserialize, Serialize};

/// What a backend can drop from a request without saying so.
///
/// A call that would lose one of these fails, unless `allow_loss` on the builder or the call names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Loss {
    /// Input that does not fit the model's context.
    Context,
    /// Text that the model should read, such as a completion's `suffix`.
    Text,
    /// An image, audio or a file.
    Media,
    /// A tool that the model should be offered.
    Tools,
    /// A reference to what the server has stored, such as `previous_response_id` or `conversation`.
    History,
    /// A setting that limits who keeps the data, or for how long.
    Privacy,
}

impl Loss {
    /// What to do about a call that failed for it.
    pub(crate) fn advice(self) -> &'static str {
        match self {
            Self::Context => "Shorten the input. To let the server cut it, use `allow_loss(Loss::Context)`.",
            Self::Text => "Put the text in the prompt. To go on without it, use `allow_loss(Loss::Text)`.",
            Self::Media => {
                "Use a model and a backend that read it. To go on without it, use `allow_loss(Loss::Media)`."
            }
            Self::Tools => "Offer it as a function tool. To go on without it, use `allow_loss(Loss::Tools)`.",
            Self::History => {
                "Send the whole conversation instead. To go on without it, use `allow_loss(Loss::History)`."
            }
            Self::Privacy => "To send the data all the same, use `allow_loss(Loss::Privacy)`.",
        }
    }
}

/// A set of losses.
#[derive(Clone, Copy, Default)]
pub(crate) struct Losses(u8);

impl Losses {
    pub fn insert(&mut self, loss: Loss) {
        self.0 |= 1 << loss as u8;
    }

    pub fn contains(self, loss: Loss) -> bool {
        self.0 & 1 << loss as u8 != 0
    }
}
