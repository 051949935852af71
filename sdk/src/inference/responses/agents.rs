//! Tells the model's own words from those of its subagents, which are no part of the answer.

use crate::model::Node;
use crate::types::{BetaAgentTag, OutputItem, ResponseEvent};

/// The agent that answers is `/root`, and those that it starts are named as paths below it.
const BELOW_ROOT: &str = "/root/";

pub fn is_subagent(agent: &Option<BetaAgentTag>) -> bool {
    agent.as_ref().and_then(|it| it.agent_name.as_ref()).is_some_and(|name| name.starts_with(BELOW_ROOT))
}

/// The subagent that an event of any type names.
pub fn subagent_of(event: &ResponseEvent) -> Option<&str> {
    event.view().get("agent").get("agent_name").text().filter(|name| name.starts_with(BELOW_ROOT))
}

/// Whose message or reasoning it is.
pub fn speaker(item: &OutputItem) -> &Option<BetaAgentTag> {
    match item {
        OutputItem::Message(it) => &it.agent,
        OutputItem::Reasoning(it) => &it.agent,
        _ => &None,
    }
}

/// Gives a message or reasoning to this agent, unless it names one.
pub fn attribute_item(item: &mut OutputItem, agent: &Option<BetaAgentTag>) {
    match item {
        OutputItem::Message(it) if it.agent.is_none() => it.agent.clone_from(agent),
        OutputItem::Reasoning(it) if it.agent.is_none() => it.agent.clone_from(agent),
        _ => {}
    }
}

macro_rules! events_with_words {
    ($($variant:ident)*) => {
        /// Whose words the event has.
        pub fn event_speaker(event: &ResponseEvent) -> &Option<BetaAgentTag> {
            match event {
                $(ResponseEvent::$variant(it) => &it.agent,)*
                _ => &None,
            }
        }

        /// Marks an event about a subagent's item as that subagent's, unless it names an agent.
        pub fn attribute_event(event: &mut ResponseEvent, item: &OutputItem) {
            match event {
                _ if !is_subagent(speaker(item)) => {}
                $(ResponseEvent::$variant(it) if it.agent.is_none() => it.agent.clone_from(speaker(item)),)*
                _ => {}
            }
        }
    };
}

events_with_words! {
    OutputItemAdded OutputItemDone ContentPartAdded ContentPartDone OutputTextDelta OutputTextDone
    OutputTextAnnotationAdded RefusalDelta RefusalDone
    ReasoningTextDelta ReasoningTextDone ReasoningSummaryTextDelta ReasoningSummaryTextDone
}
