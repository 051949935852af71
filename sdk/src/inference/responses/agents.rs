//! Tells the model's own words from those of its subagents, which are no part of the answer.

use crate::model::View;
use crate::types::{BetaAgentTag, OutputItem};

/// The agent that answers is `/root`, and those that it starts are named as paths below it.
pub fn is_subagent(agent: View) -> bool {
    agent.get("agent_name").text().is_some_and(|name| name.starts_with("/root/"))
}

/// Whose message or reasoning it is.
pub fn speaker(item: &OutputItem) -> &Option<BetaAgentTag> {
    match item {
        OutputItem::Message(it) => &it.agent,
        OutputItem::Reasoning(it) => &it.agent,
        _ => &None,
    }
}
