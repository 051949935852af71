//! A reply that is in the history while its results are not, and where in the history that is.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{PendingCall, ToolResult};
use crate::typed::Conversation;

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub(super) struct OpenRound {
    /// How long the history was with the reply in it. It is 0 if only the server has the reply.
    place: usize,
    pub calls: Vec<OpenCall>,
    pub items: Vec<OpenItem>,
    /// A socket remembers the history, and can go on from it only if it stays as it is.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_remembered: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub(super) struct OpenCall {
    pub call: PendingCall,
    pub state: CallState,
    /// The history has the arguments as they were before the caller's edit.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    edit_is_unseen: bool,
    /// The arguments before each edit. The caller may still hold the call with any of them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier_arguments: Vec<String>,
}

/// A copy cannot know whether a call was started after it was made. So in a saved copy and in a clone, a call that may
/// start with no further step is `Started`.
#[derive(Debug, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum CallState {
    Undecided,
    #[serde(rename = "started")]
    Started,
    Done(ToolResult),
    #[serde(rename = "started", skip_deserializing)]
    Approved,
    /// Undecided, in a loop that approves by default.
    #[serde(rename = "started", skip_deserializing)]
    Presumed,
}

impl Clone for CallState {
    fn clone(&self) -> Self {
        match self {
            Self::Undecided => Self::Undecided,
            Self::Started | Self::Approved | Self::Presumed => Self::Started,
            Self::Done(result) => Self::Done(result.clone()),
        }
    }
}

/// A state equals its copy.
impl PartialEq for CallState {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Done(one), Self::Done(other)) => one == other,
            (Self::Undecided, Self::Undecided) => true,
            (Self::Done(_) | Self::Undecided, _) | (_, Self::Done(_) | Self::Undecided) => false,
            _ => true,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub(super) struct OpenItem {
    pub id: String,
    pub item: Value,
}

/// Where a round is in a history, which the caller may have changed since.
struct Location {
    /// For each call, its entry and which of that entry's calls it is.
    calls: Vec<Option<(usize, usize)>>,
    /// Where the results go.
    end: usize,
}

impl OpenRound {
    pub fn new(place: usize, calls: impl Iterator<Item = PendingCall>, items: Vec<(String, Value)>) -> Self {
        let open = |call| OpenCall {
            call,
            state: CallState::Undecided,
            edit_is_unseen: false,
            earlier_arguments: Vec::new(),
        };
        let items = items.into_iter().map(|(id, item)| OpenItem { id, item }).collect();
        Self { place, calls: calls.map(open).collect(), items, is_remembered: false }
    }

    /// The open call that `call` is, unless it has its result. An id does not tell, as some servers use each again.
    pub fn open_call(&mut self, call: &PendingCall) -> Option<&mut OpenCall> {
        let open = self.calls.get_mut(call.position)?;
        let is_it = (&open.call.id, &open.call.name) == (&call.id, &call.name)
            && (call.round.is_none() || call.round == open.call.round)
            && (open.call.arguments == call.arguments || open.earlier_arguments.contains(&call.arguments));
        (is_it && !matches!(open.state, CallState::Done(_))).then_some(open)
    }

    /// The model is to know what was run. So the history gets the new arguments too, or else the result names them.
    pub fn edit<R: Conversation>(&mut self, position: usize, arguments: String, request: &mut R) {
        let found = self.locate(request).calls[position].filter(|_| !self.is_remembered);
        let in_history = found.and_then(|(entry, call)| request.arguments_mut(entry, call));
        let open = &mut self.calls[position];
        open.edit_is_unseen = in_history.is_none();
        in_history.into_iter().for_each(|it| *it = Some(arguments.clone()));
        open.earlier_arguments.push(std::mem::replace(&mut open.call.arguments, arguments));
    }

    /// The first item from `start` on that nothing names among what the caller has added, with its position.
    pub fn unanswered_item<R: Conversation>(&self, start: usize, request: &R) -> Option<(usize, &OpenItem)> {
        let items = self.items.get(start..).filter(|it| !it.is_empty())?;
        let added = self.locate(request).end..request.history_length();
        let answered: HashSet<_> = added.filter_map(|index| request.entry(index).answers).collect();
        (start..).zip(items).find(|(_, item)| !answered.contains(&*item.id))
    }

    /// Puts the results after their calls. A call that the caller has removed from the history is put back.
    pub fn close<R: Conversation>(self, request: &mut R) {
        let location = self.locate(request);
        let (mut results, mut removed) = (Vec::new(), Vec::new());
        for (open, found) in self.calls.into_iter().zip(location.calls) {
            match found.is_some() || self.place == 0 {
                true => results.push(open.into_result()),
                false => removed.push(open),
            }
        }
        request.insert_results(location.end, results);
        if !removed.is_empty() {
            request.push_calls(removed.iter().map(|open| open.call.as_call()).collect());
            let results = removed.into_iter().map(OpenCall::into_result).collect();
            request.insert_results(request.history_length(), results);
        }
    }

    /// Looks back from the history's end for the round's calls and items.
    fn locate<R: Conversation>(&self, request: &R) -> Location {
        let mut calls = vec![None; self.calls.len()];
        if self.place == 0 {
            return Location { calls, end: 0 };
        }
        let mut positions: HashMap<&str, Vec<usize>> = HashMap::new();
        for (position, open) in self.calls.iter().enumerate() {
            positions.entry(&open.call.id).or_default().push(position);
        }
        let item_ids: HashSet<&str> = self.items.iter().map(|item| &*item.id).collect();
        let (length, mut missing, mut last) = (request.history_length(), calls.len(), None);
        for index in (0..length).rev() {
            let entry = request.entry(index);
            let is_earlier_result = entry.answers.is_some_and(|id| positions.contains_key(&*id));
            if is_earlier_result || last.is_some() && missing == 0 {
                break;
            }
            for (nth, id) in entry.calls.iter().enumerate().rev() {
                let position = positions.get_mut(&**id).and_then(Vec::pop);
                if let Some(position) = position {
                    calls[position] = Some((index, nth));
                    missing -= 1;
                }
                if position.is_some() || item_ids.contains(&**id) {
                    last.get_or_insert(index);
                }
            }
        }
        let is_past_reply = |index: &usize| {
            let entry = request.entry(*index);
            !entry.continues_reply || entry.answers.is_some_and(|id| item_ids.contains(&*id))
        };
        let end = last.and_then(|last| (last + 1..length).find(is_past_reply));
        Location { calls, end: end.unwrap_or(length) }
    }
}

impl OpenCall {
    fn into_result(self) -> (String, ToolResult) {
        let mut result = match self.state {
            CallState::Done(result) => result,
            CallState::Started => {
                ToolResult::error("the call was interrupted, and may or may not have had its effect.")
            }
            CallState::Undecided | CallState::Approved | CallState::Presumed => {
                ToolResult::error("the call was not run.")
            }
        };
        if self.edit_is_unseen {
            result.note_edit(&self.call.arguments);
        }
        (self.call.id, result)
    }
}
