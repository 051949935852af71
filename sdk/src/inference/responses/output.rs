//! The output items of a streamed response, as its events build them up.
//!
//! Servers leave out ids, indexes and whole events, so an item is found by whatever is there, and made if need be.

use std::collections::{HashMap, HashSet, VecDeque};
use std::mem::{Discriminant, discriminant};

use crate::model::{Model, Node};
use crate::types::{OutputItem, OutputMessageContent, ResponseEvent};

#[derive(Clone, Default)]
pub struct Output {
    items: Vec<OutputItem>,
    by_id: HashMap<String, usize>,
    by_index: HashMap<i64, usize>,
    latest: HashMap<Discriminant<OutputItem>, usize>,
}

/// A text that events add to.
#[derive(Clone, Copy)]
enum Target {
    Text,
    Refusal,
    Reasoning,
    Summary,
    Arguments,
}

impl Output {
    pub fn absorb(&mut self, event: &ResponseEvent) {
        use ResponseEvent as E;
        use Target::*;

        let (target, id, index, part, text, is_whole) = match event {
            E::OutputItemAdded(it) => {
                return it.item.iter().for_each(|item| self.add(item.clone(), it.output_index));
            }
            E::OutputItemDone(it) => {
                return it.item.iter().for_each(|item| self.complete(item, it.output_index));
            }
            E::OutputTextDelta(it) => {
                (Text, &it.item_id, it.output_index, it.content_index, &it.delta, false)
            }
            E::OutputTextDone(it) => (Text, &it.item_id, it.output_index, it.content_index, &it.text, true),
            E::RefusalDelta(it) => {
                (Refusal, &it.item_id, it.output_index, it.content_index, &it.delta, false)
            }
            E::RefusalDone(it) => {
                (Refusal, &it.item_id, it.output_index, it.content_index, &it.refusal, true)
            }
            E::ReasoningTextDelta(it) => {
                (Reasoning, &it.item_id, it.output_index, it.content_index, &it.delta, false)
            }
            E::ReasoningTextDone(it) => {
                (Reasoning, &it.item_id, it.output_index, it.content_index, &it.text, true)
            }
            E::ReasoningSummaryTextDelta(it) => {
                (Summary, &it.item_id, it.output_index, it.summary_index, &it.delta, false)
            }
            E::ReasoningSummaryTextDone(it) => {
                (Summary, &it.item_id, it.output_index, it.summary_index, &it.text, true)
            }
            E::FunctionCallArgumentsDelta(it) => {
                (Arguments, &it.item_id, it.output_index, None, &it.delta, false)
            }
            E::FunctionCallArgumentsDone(it) => {
                (Arguments, &it.item_id, it.output_index, None, &it.arguments, true)
            }
            _ => return,
        };
        let Some(text) = text.as_deref().filter(|text| !text.is_empty()) else { return };
        let blank = target.blank_item();
        let position = self.find(&blank, id.as_deref(), index).unwrap_or_else(|| {
            self.by_id.extend(id.iter().map(|id| (id.clone(), self.items.len())));
            self.add(blank, index);
            self.items.len() - 1
        });
        if let Some(so_far) = target.text(&mut self.items[position], part) {
            if is_whole {
                so_far.clear();
            }
            so_far.push_str(text);
        }
    }

    fn add(&mut self, item: OutputItem, index: Option<i64>) {
        let position = self.items.len();
        self.by_id.extend(ids(&item).map(|id| (id.to_owned(), position)));
        self.by_index.extend(index.map(|index| (index, position)));
        self.latest.insert(discriminant(&item), position);
        self.items.push(item);
    }

    fn complete(&mut self, item: &OutputItem, index: Option<i64>) {
        let by_id = ids(item).find_map(|id| self.find_by_id(item, id));
        // An item with an id of its own is a new one, unless what was streamed had none.
        let is_anonymous =
            |position: &usize| ids(item).next().is_none() || ids(&self.items[*position]).next().is_none();
        let by_index =
            index.and_then(|it| self.by_index.get(&it)).copied().filter(|it| self.is_like(item, *it));
        let may_be_renamed =
            |position: &usize| !matches!(item, OutputItem::FunctionCall(_)) || is_anonymous(position);
        match by_id.or(by_index.filter(may_be_renamed)).or(self.find(item, None, index).filter(is_anonymous))
        {
            Some(position) => {
                self.by_id.extend(ids(item).map(|id| (id.to_owned(), position)));
                self.items[position] =
                    fuller(item.clone(), std::mem::replace(&mut self.items[position], Model::blank()));
            }
            None => self.add(item.clone(), index),
        }
    }

    fn is_like(&self, like: &OutputItem, position: usize) -> bool {
        discriminant(&self.items[position]) == discriminant(like)
    }

    fn find_by_id(&self, like: &OutputItem, id: &str) -> Option<usize> {
        self.by_id.get(id).copied().filter(|position| self.is_like(like, *position))
    }

    /// The item of this kind with the id, or else with the index, or else the latest if there is no index.
    fn find(&self, like: &OutputItem, id: Option<&str>, index: Option<i64>) -> Option<usize> {
        let by_place = || match index {
            Some(index) if !self.by_index.is_empty() => {
                self.by_index.get(&index).copied().filter(|it| self.is_like(like, *it))
            }
            _ => self.latest.get(&discriminant(like)).copied(),
        };
        id.and_then(|id| self.find_by_id(like, id)).or_else(by_place)
    }

    /// The last event's items, filled up with whatever was streamed and is missing from them.
    pub fn merged_into(self, last: Vec<OutputItem>) -> Vec<OutputItem> {
        let named = |item: &OutputItem| ids(item).find_map(|id| self.find_by_id(item, id));
        let mut twins: Vec<Option<usize>> = last.iter().map(named).collect();
        let taken: HashSet<usize> = twins.iter().flatten().copied().collect();
        let mut spare = HashMap::<_, VecDeque<usize>>::new();
        for (position, item) in
            self.items.iter().enumerate().filter(|(position, _)| !taken.contains(position))
        {
            spare.entry(discriminant(item)).or_default().push_back(position);
        }
        for (twin, item) in twins.iter_mut().zip(&last).filter(|(twin, _)| twin.is_none()) {
            *twin = spare.get_mut(&discriminant(item)).and_then(VecDeque::pop_front);
        }

        let mut streamed: Vec<Option<OutputItem>> = self.items.into_iter().map(Some).collect();
        let mut place = 0;
        let mut merged: Vec<(usize, OutputItem)> = Vec::new();
        for (item, twin) in last.into_iter().zip(twins) {
            place = place.max(twin.unwrap_or(0));
            merged.push((place, twin.and_then(|it| streamed[it].take()).into_iter().fold(item, fuller)));
        }
        merged
            .extend(streamed.into_iter().enumerate().filter_map(|(position, item)| Some((position, item?))));
        merged.sort_by_key(|(place, _)| *place);
        merged.into_iter().map(|(_, item)| item).collect()
    }
}

fn ids(item: &OutputItem) -> impl Iterator<Item = &str> {
    ["id", "call_id"].into_iter().filter_map(|key| item.view().get(key).text()).filter(|id| !id.is_empty())
}

/// The finished item, with the streamed text where it has none of its own.
fn fuller(mut finished: OutputItem, streamed: OutputItem) -> OutputItem {
    fn has_text(parts: &dyn Node) -> bool {
        parts.view().elements().any(|part| {
            ["text", "refusal"].iter().any(|key| part.get(key).text().is_some_and(|it| !it.is_empty()))
        })
    }
    fn fill<T: Node>(finished: &mut T, streamed: T) {
        if !has_text(finished) && has_text(&streamed) {
            *finished = streamed;
        }
    }
    match (&mut finished, streamed) {
        (OutputItem::Message(finished), OutputItem::Message(streamed)) => {
            fill(&mut finished.content, streamed.content)
        }
        (OutputItem::Reasoning(finished), OutputItem::Reasoning(streamed)) => {
            fill(&mut finished.content, streamed.content);
            fill(&mut finished.summary, streamed.summary);
        }
        (OutputItem::FunctionCall(finished), OutputItem::FunctionCall(streamed)) => {
            finished.name = finished.name.take().filter(|it| !it.is_empty()).or(streamed.name);
            finished.arguments = finished.arguments.take().filter(|it| !it.is_empty()).or(streamed.arguments);
        }
        _ => {}
    }
    finished
}

impl Target {
    fn blank_item(self) -> OutputItem {
        match self {
            Self::Text | Self::Refusal => OutputItem::Message(Model::blank()),
            Self::Reasoning | Self::Summary => OutputItem::Reasoning(Model::blank()),
            Self::Arguments => OutputItem::FunctionCall(Model::blank()),
        }
    }

    fn text(self, item: &mut OutputItem, index: Option<i64>) -> Option<&mut String> {
        let text = match (self, item) {
            (Self::Arguments, OutputItem::FunctionCall(call)) => &mut call.arguments,
            (Self::Summary, OutputItem::Reasoning(it)) => {
                &mut part(&mut it.summary, index, Model::blank, |_| true).text
            }
            (Self::Reasoning, OutputItem::Reasoning(it)) => {
                &mut part(it.content.get_or_insert_default(), index, Model::blank, |_| true).text
            }
            (_, OutputItem::Message(message)) => {
                let blank = || match self {
                    Self::Refusal => OutputMessageContent::Refusal(Model::blank()),
                    _ => OutputMessageContent::OutputText(Model::blank()),
                };
                match part(&mut message.content, index, blank, |it| {
                    discriminant(it) == discriminant(&blank())
                }) {
                    OutputMessageContent::OutputText(part) => &mut part.text,
                    OutputMessageContent::Refusal(part) => &mut part.refusal,
                    _ => return None,
                }
            }
            _ => return None,
        };
        Some(text.get_or_insert_default())
    }
}

/// The part with this index. Only the next index adds one, so that a huge index allocates nothing.
fn part<T>(
    parts: &mut Vec<T>,
    index: Option<i64>,
    blank: impl Fn() -> T,
    fits: impl Fn(&T) -> bool,
) -> &mut T {
    let index = index.and_then(|it| usize::try_from(it).ok()).filter(|it| *it <= parts.len());
    let last = parts.len().checked_sub(1).filter(|_| index != Some(parts.len()));
    let position = [index, last].into_iter().flatten().find(|it| parts.get(*it).is_some_and(&fits));
    let position = position.unwrap_or_else(|| {
        parts.push(blank());
        parts.len() - 1
    });
    &mut parts[position]
}
