//! Puts tool calls together from their fragments: by id, then by index.

use std::collections::HashMap;

use super::gather::Gathered;
use crate::inference::arguments::Arguments;
use crate::model::{Demand, Model, read_value, to_value};
use crate::types::{CalledFunction, ChatFunctionCall, ChatToolCall, ChatToolCallChunk};

#[derive(Clone, Default)]
pub struct Calls {
    calls: Vec<Call>,
    /// The latest call with each id. Some servers give several calls one.
    by_id: HashMap<String, usize>,
    /// The latest call with each index. An index is a label: some servers give every call 0, or -1.
    by_index: HashMap<i64, usize>,
}

#[derive(Clone, Default)]
struct Call {
    id: Option<String>,
    has_index: bool,
    function: Option<Function>,
    extra: Gathered,
}

#[derive(Clone, Default)]
struct Function {
    name: Option<String>,
    arguments: Arguments,
    extra: Gathered,
}

/// What a fragment says. An empty value says nothing.
#[derive(Clone, Copy)]
struct Said<'a> {
    id: Option<&'a str>,
    index: Option<i64>,
    name: Option<&'a str>,
    arguments: Option<&'a str>,
}

fn given(text: &Option<String>) -> Option<&str> {
    text.as_deref().filter(|text| !text.is_empty())
}

impl Calls {
    /// Gives the position of the call that the fragment belongs to, unless it says nothing.
    pub fn add(&mut self, fragment: &ChatToolCallChunk) -> Option<usize> {
        let said = Said {
            id: given(&fragment.id),
            index: fragment.index,
            name: fragment.function.as_ref().and_then(|it| given(&it.name)),
            arguments: fragment.function.as_ref().and_then(|it| given(&it.arguments)),
        };
        let is_blank = said.id.or(said.name).or(said.arguments).is_none();
        if is_blank && (fragment.extra.is_empty() || self.calls.is_empty()) {
            return None;
        }
        let position = self.continued(said).unwrap_or_else(|| {
            self.by_id.extend(said.id.map(|id| (id.to_owned(), self.calls.len())));
            self.calls.push(Call { id: fragment.id.clone(), ..Call::default() });
            self.calls.len() - 1
        });
        self.by_index.extend(said.index.map(|index| (index, position)));

        let call = &mut self.calls[position];
        call.has_index |= said.index.is_some();
        call.extra.add(&fragment.extra);
        let Some(added) = &fragment.function else { return Some(position) };
        let function = call.function.get_or_insert_default();
        if function.name.is_none() {
            function.name = said.name.map(str::to_owned);
        }
        function.arguments.push(said.arguments.unwrap_or_default());
        function.extra.add(&added.extra);
        Some(position)
    }

    /// The call that a fragment belongs to, unless it starts one.
    fn continued(&self, said: Said) -> Option<usize> {
        let at_index = said.index.and_then(|index| self.by_index.get(&index).copied());
        let latest = self.calls.len().checked_sub(1);
        let position = match (said.id, said.index) {
            (Some(id), _) => {
                let same_id = at_index.filter(|it| self.calls[*it].id.as_deref() == Some(id));
                same_id.or(self.by_id.get(id).copied())?
            }
            (None, Some(_)) => at_index.or(latest.filter(|_| said.name.is_none()))?,
            (None, None) => latest?,
        };
        let call = &self.calls[position];
        let has_new_index = call.has_index && said.index.is_some() && at_index != Some(position);
        (!call.is_followed_by_another(said, has_new_index)).then_some(position)
    }

    pub fn into_calls(self) -> Vec<ChatToolCall> {
        self.calls.into_iter().map(Call::into_typed).collect()
    }
}

impl Call {
    /// Whether a fragment that seems to belong to this call is the start of another.
    fn is_followed_by_another(&self, said: Said, has_new_index: bool) -> bool {
        let (Some(name), Some(function)) = (said.name, &self.function) else { return false };
        let opens_arguments = said.arguments.is_some_and(|it| it.trim_start().starts_with('{'));
        if has_new_index {
            return function.name.is_some() && (opens_arguments || said.arguments.is_none());
        }
        if !opens_arguments || !function.arguments.are_closed() {
            return false;
        }
        let is_labelled = given(&self.id).is_some() || said.index.is_some();
        let is_repeat =
            is_labelled && said.arguments.is_some_and(|it| function.arguments.are_restated_by(it));
        function.name.as_ref().is_some_and(|it| it != name) || (said.id.is_none() && !is_repeat)
    }

    fn into_typed(self) -> ChatToolCall {
        let function = self.function.map(|it| CalledFunction {
            name: it.name,
            arguments: Some(it.arguments.into_text()),
            extra: it.extra.into_extra(),
        });
        let call = ChatFunctionCall { id: self.id, function, extra: self.extra.into_extra() };
        // The chunk's schema knows only functions, so another kind of call sits in the unknown fields.
        let mut other = ChatToolCall::blank();
        let is_other = call.extra.get("type").is_some()
            && to_value(&call).is_ok_and(|it| read_value(&mut other, &it, Demand::Nothing).is_ok());
        if is_other { other } else { ChatToolCall::Function(call) }
    }
}
