//! Puts tool calls together from their fragments: by id, then by index.

use std::collections::HashMap;

use crate::inference::keep::merge_extra;
use crate::model::{Demand, Model, read_value, to_value};
use crate::types::{CalledFunction, ChatFunctionCall, ChatToolCall, ChatToolCallChunk};

#[derive(Clone, Default)]
pub struct Calls {
    calls: Vec<ChatFunctionCall>,
    by_id: HashMap<String, usize>,
    /// The latest call with each index. An index is a label: some servers give every call 0, or -1.
    by_index: HashMap<i64, usize>,
}

fn given(text: &Option<String>) -> Option<&str> {
    text.as_deref().filter(|text| !text.is_empty())
}

impl Calls {
    pub fn add(&mut self, fragment: &ChatToolCallChunk) {
        let name = fragment.function.as_ref().and_then(|it| given(&it.name));
        let arguments = fragment.function.as_ref().and_then(|it| given(&it.arguments));
        let id = given(&fragment.id);
        if id.or(name).or(arguments).is_none() && (fragment.extra.is_empty() || self.calls.is_empty()) {
            return;
        }
        let position = self.continued(id, fragment.index, name, arguments).unwrap_or_else(|| {
            self.by_id.extend(id.map(|id| (id.to_owned(), self.calls.len())));
            self.calls.push(ChatFunctionCall { id: fragment.id.clone(), ..Model::blank() });
            self.calls.len() - 1
        });
        self.by_index.extend(fragment.index.map(|index| (index, position)));

        let call = &mut self.calls[position];
        merge_extra(&mut call.extra, &fragment.extra);
        let Some(added) = &fragment.function else { return };
        let function = call.function.get_or_insert_with(CalledFunction::blank);
        if function.name.is_none() {
            function.name = name.map(str::to_owned);
        }
        function.arguments.get_or_insert_default().push_str(arguments.unwrap_or_default());
        merge_extra(&mut function.extra, &added.extra);
    }

    /// The call that a fragment belongs to, unless it starts one.
    fn continued(
        &self,
        id: Option<&str>,
        index: Option<i64>,
        name: Option<&str>,
        arguments: Option<&str>,
    ) -> Option<usize> {
        let latest = self.calls.len().checked_sub(1);
        let position = match (id, index) {
            (Some(id), _) => return self.by_id.get(id).copied(),
            (None, Some(index)) => self.by_index.get(&index).copied().or(latest.filter(|_| name.is_none()))?,
            (None, None) => latest?,
        };
        // Without ids, a second whole call shows by having a name and opening arguments when the first are closed.
        let so_far = self.calls[position].function.as_ref().and_then(|it| given(&it.arguments));
        let is_closed =
            |text: &str| text.ends_with('}') && serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok();
        let starts_another = name.is_some()
            && arguments.is_some_and(|it| it.starts_with('{'))
            && so_far.is_some_and(is_closed);
        (!starts_another).then_some(position)
    }

    pub fn into_calls(self) -> Vec<ChatToolCall> {
        let typed = |call: ChatFunctionCall| {
            // The chunk's schema knows only functions, so another kind of call sits in the unknown fields.
            let mut other = ChatToolCall::blank();
            let is_other = call.extra.get("type").is_some()
                && to_value(&call).is_ok_and(|it| read_value(&mut other, &it, Demand::Nothing).is_ok());
            if is_other { other } else { ChatToolCall::Function(call) }
        };
        self.calls.into_iter().map(typed).collect()
    }
}
