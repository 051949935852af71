//! Puts tool calls together from their fragments: by id, then by index.

use std::collections::HashMap;

use super::gather::Gathered;
use crate::inference::arguments::Arguments;
use crate::model::{Demand, Model, declared, read_value, to_value, unnamed};
use crate::read::Weight;
use crate::types::{CalledFunction, ChatFunctionCall, ChatToolCall, ChatToolCallChunk};

#[derive(Clone, Default)]
pub struct Calls {
    calls: Vec<Call>,
    /// The latest call with each id. Some servers give several calls one.
    by_id: HashMap<String, usize>,
    /// The latest call with each index. An index is a label: some servers give every call 0, or -1.
    by_index: HashMap<i64, usize>,
    /// The number of the chunk that is being added.
    chunk: usize,
    /// One of the calls may turn out to be several, which would move those after it.
    may_split: bool,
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
    /// The chunk that first had its name.
    named_in: usize,
    /// Its name has come again since its arguments closed.
    is_named_again: bool,
    /// How often other arguments then began. Only once they are whole does it show whether they restate the first,
    /// or are those of another call under the same id and index.
    new_starts: usize,
}

/// What a fragment says. An empty value says nothing.
#[derive(Clone, Copy)]
struct Said<'a> {
    id: Option<&'a str>,
    index: Option<i64>,
    name: Option<&'a str>,
    arguments: Option<&'a str>,
    chunk: usize,
}

/// A function call that is still streaming.
pub struct OpenCall<'a> {
    pub id: Option<&'a str>,
    pub name: &'a str,
    pub arguments: &'a Arguments,
}

fn given(text: &Option<String>) -> Option<&str> {
    text.as_deref().filter(|text| !text.is_empty())
}

impl Said<'_> {
    fn opens_arguments(self) -> bool {
        self.arguments.is_some_and(|it| it.trim_start().starts_with('{'))
    }
}

impl Calls {
    /// Adds one chunk's fragments. `added` hears of each that says anything, with the position of its call.
    pub fn add(
        &mut self,
        fragments: &[ChatToolCallChunk],
        mut added: impl FnMut(&Self, usize, &ChatToolCallChunk),
    ) {
        self.chunk += 1;
        for fragment in fragments {
            if let Some(position) = self.add_fragment(fragment) {
                added(self, position, fragment);
            }
        }
    }

    /// The call at this position, once it is known to be a function's, and which.
    pub fn open_call(&self, position: usize) -> Option<OpenCall<'_>> {
        let call = self.calls.get(position).filter(|it| !it.extra.has("type"))?;
        let function = call.function.as_ref()?;
        Some(OpenCall {
            id: given(&call.id),
            name: function.name.as_deref()?,
            arguments: &function.arguments,
        })
    }

    /// Whether the whole reply may have the calls at other positions than they have now.
    pub fn may_move(&self) -> bool {
        self.may_split
    }

    pub fn into_calls(self) -> Vec<ChatToolCall> {
        self.calls.into_iter().flat_map(Call::into_typed).collect()
    }

    pub fn weight(&self) -> Weight {
        let labels = Weight::of_entries::<(i64, usize)>(self.by_index.len()) + Weight::of_keys(&self.by_id);
        labels + self.calls.iter().map(Call::weight).sum()
    }

    fn add_fragment(&mut self, fragment: &ChatToolCallChunk) -> Option<usize> {
        let said = Said {
            id: given(&fragment.id),
            index: fragment.index,
            name: fragment.function.as_ref().and_then(|it| given(&it.name)),
            arguments: fragment.function.as_ref().and_then(|it| given(&it.arguments)),
            chunk: self.chunk,
        };
        let is_blank = said.id.or(said.name).or(said.arguments).is_none();
        let rest = unnamed(fragment, &["id", "index", "function"]);
        if is_blank && (rest.is_empty() || self.calls.is_empty()) {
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
        call.extra.add(&rest);
        let Some(added) = &fragment.function else { return Some(position) };
        let function = call.function.get_or_insert_default();
        function.add(said);
        function.extra.add(&unnamed(added, &["name", "arguments"]));
        self.may_split |= function.new_starts > 0;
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
}

impl Function {
    fn add(&mut self, said: Said) {
        let fragment = said.arguments.unwrap_or_default();
        if let Some(name) = said.name {
            self.is_named_again = self.name.is_some() && self.arguments.are_closed();
            if self.name.is_none() {
                (self.name, self.named_in) = (Some(name.to_owned()), said.chunk);
            }
        }
        if self.is_named_again && said.opens_arguments() {
            self.is_named_again = false;
            self.new_starts += usize::from(!self.arguments.are_restated_by(fragment));
        }
        self.arguments.push(fragment);
    }
}

impl Call {
    /// Whether a fragment that seems to belong to this call is the start of another.
    fn is_followed_by_another(&self, said: Said, has_new_index: bool) -> bool {
        let (Some(name), Some(function)) = (said.name, &self.function) else { return false };
        let arguments = &function.arguments;
        let may_start = said.opens_arguments() || said.arguments.is_none();
        if has_new_index {
            return function.name.is_some() && may_start;
        }
        // No server begins one call twice in a chunk.
        let shares_chunk = function.name.is_some() && function.named_in == said.chunk;
        if function.name.as_ref().is_some_and(|it| it != name) {
            let took_no_arguments = arguments.are_empty() && (given(&self.id).is_none() || shares_chunk);
            return may_start && (arguments.are_closed() || took_no_arguments);
        }
        if arguments.are_empty() && said.arguments.is_none() {
            return shares_chunk && given(&self.id).is_none();
        }
        if !said.opens_arguments() || !arguments.are_closed() {
            return false;
        }
        if said.id.is_some() && arguments.may_be_placeholder() && said.arguments != Some("{}") {
            return false;
        }
        let is_labelled = given(&self.id).is_some() || said.index.is_some();
        let is_repeat = is_labelled && said.arguments.is_some_and(|it| arguments.are_restated_by(it));
        shares_chunk || (said.id.is_none() && !is_repeat)
    }

    fn weight(&self) -> Weight {
        let of_function = self.function.iter().map(|it| {
            let split_off = Weight::of_entries::<Self>(it.new_starts);
            // Each call that is split off gets the id and the name again.
            let labels = (Weight::of(&self.id) + Weight::of(&it.name)).times(1 + it.new_starts);
            split_off + labels + it.arguments.weight() + it.extra.weight()
        });
        Weight::of_entries::<Self>(1) + self.extra.weight() + of_function.sum()
    }

    fn into_typed(self) -> Vec<ChatToolCall> {
        let mut extra = self.extra.into_extra();
        let Some(function) = self.function else {
            return vec![typed(ChatFunctionCall { id: self.id, extra, ..Model::blank() })];
        };
        let mut function_extra = function.extra.into_extra();
        let texts = function.arguments.into_texts(1 + function.new_starts);
        let calls = texts.into_iter().map(|arguments| {
            let (name, arguments) = (function.name.clone(), Some(arguments));
            let (extra, function_extra) = (std::mem::take(&mut extra), std::mem::take(&mut function_extra));
            let function =
                Some(declared(CalledFunction { name, arguments, extra: function_extra, ..Model::blank() }));
            typed(ChatFunctionCall { id: self.id.clone(), function, extra, ..Model::blank() })
        });
        calls.collect()
    }
}

/// The chunk's schema knows only functions, so another kind of call sits in the unknown fields.
fn typed(call: ChatFunctionCall) -> ChatToolCall {
    let call = declared(call);
    let mut other = ChatToolCall::blank();
    let is_other = call.extra.get("type").is_some()
        && to_value(&call).is_ok_and(|it| read_value(&mut other, &it, Demand::Nothing).is_ok());
    if is_other { other } else { ChatToolCall::Function(call) }
}
