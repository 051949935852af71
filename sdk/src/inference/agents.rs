//! Short forms for a managed agent's input.

use crate::types::{AgentInputText, AgentUserMessage};

impl From<String> for AgentUserMessage {
    fn from(text: String) -> Self {
        Self::new([AgentInputText::new(text)])
    }
}

impl From<&str> for AgentUserMessage {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}
