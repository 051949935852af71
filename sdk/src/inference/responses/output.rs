//! The output items of a streamed response, as its events build them up.
//!
//! Servers leave out ids, indexes and whole events, so an item is found by whatever is there, and made if need be.

use std::collections::{HashMap, HashSet, VecDeque};
use std::mem::{Discriminant, discriminant};

use super::agents::{attribute_item, event_speaker, speaker};
use super::pieces::{Address, Change, Piece, Target};
use crate::inference::arguments::Arguments;
use crate::model::{Model, Node};
use crate::read::Weight;
use crate::types::{BetaAgentTag, OutputItem, OutputMessageContent, ResponseEvent};

#[derive(Clone, Default)]
pub struct Output {
    items: Vec<OutputItem>,
    by_id: HashMap<String, usize>,
    by_index: HashMap<i64, usize>,
    latest: HashMap<Discriminant<OutputItem>, usize>,
    /// The arguments of the function calls that are still streaming, by position.
    arguments: HashMap<usize, Arguments>,
    /// Where the latest piece went, unless an item has come since. The next one mostly goes there too.
    recent: Option<Recent>,
}

#[derive(Clone)]
struct Recent {
    target: Target,
    id: Option<String>,
    index: Option<i64>,
    position: usize,
}

impl Output {
    /// Gives the position of the item that the event changed.
    pub fn absorb(&mut self, event: &ResponseEvent) -> Option<usize> {
        let agent = event_speaker(event);
        let position = match event {
            ResponseEvent::OutputItemAdded(it) => self.add(it.item.clone()?, it.output_index),
            ResponseEvent::OutputItemDone(it) => self.complete(it.item.as_ref()?, it.output_index),
            _ => self.add_piece(&Piece::of(event)?, agent),
        };
        attribute_item(&mut self.items[position], agent);
        Some(position)
    }

    pub fn position_of(&self, id: Option<&str>, index: Option<i64>) -> Option<usize> {
        id.and_then(|id| self.by_id.get(id)).or_else(|| self.by_index.get(&index?)).copied()
    }

    pub fn item(&self, position: usize) -> &OutputItem {
        &self.items[position]
    }

    /// The arguments of the call at this position, while they come in fragments.
    pub fn streaming_arguments(&self, position: usize) -> Option<&Arguments> {
        self.arguments.get(&position)
    }

    pub fn weight(&self) -> Weight {
        let labels = Weight::of_keys(&self.by_id) + Weight::of_entries::<(i64, usize)>(self.by_index.len());
        labels + Weight::of(&self.items) + self.arguments.values().map(Arguments::weight).sum()
    }

    fn add_piece(&mut self, piece: &Piece, agent: &Option<BetaAgentTag>) -> usize {
        let mut position = self.position_for(piece.target, piece.address);
        // Without an id, only the agent shows that another item has begun.
        if let (None, Some(new), Some(old)) = (piece.address.id, agent, speaker(&self.items[position]))
            && new.agent_name != old.agent_name
        {
            position = self.add(piece.target.blank_item(), piece.address.index);
        }
        match (&mut self.items[position], piece.change) {
            (OutputItem::FunctionCall(call), Change::Append(fragment)) => {
                let arguments = self.arguments.entry(position).or_default();
                arguments.push(&call.arguments.take().unwrap_or_default());
                arguments.push(fragment);
            }
            (item, _) => {
                if !self.arguments.is_empty() {
                    self.arguments.remove(&position);
                }
                piece.apply_to(item);
            }
        }
        position
    }

    /// The item that a piece belongs to, which is made if need be.
    fn position_for(&mut self, target: Target, Address { id, index, .. }: Address) -> usize {
        if let Some(recent) = &self.recent
            && (recent.target, recent.id.as_deref(), recent.index) == (target, id, index)
        {
            return recent.position;
        }
        let blank = target.blank_item();
        let position = self.find(&blank, id, index).unwrap_or_else(|| {
            self.by_id.extend(id.map(|id| (id.to_owned(), self.items.len())));
            self.add(blank, index)
        });
        self.recent = Some(Recent { target, id: id.map(str::to_owned), index, position });
        position
    }

    fn settle_arguments(&mut self, position: usize) {
        if let (Some(arguments), OutputItem::FunctionCall(call)) =
            (self.arguments.remove(&position), &mut self.items[position])
        {
            call.arguments = Some(arguments.into_text());
        }
    }

    fn add(&mut self, item: OutputItem, index: Option<i64>) -> usize {
        self.recent = None;
        let position = self.items.len();
        self.by_id.extend(ids(&item).map(|id| (id.to_owned(), position)));
        self.by_index.extend(index.map(|index| (index, position)));
        self.latest.insert(discriminant(&item), position);
        self.items.push(item);
        position
    }

    fn complete(&mut self, item: &OutputItem, index: Option<i64>) -> usize {
        self.recent = None;
        let by_id = ids(item).find_map(|id| self.find_by_id(item, id, index));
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
                self.settle_arguments(position);
                self.by_id.extend(ids(item).map(|id| (id.to_owned(), position)));
                self.items[position] =
                    fuller(item.clone(), std::mem::replace(&mut self.items[position], Model::blank()));
                position
            }
            None => self.add(item.clone(), index),
        }
    }

    fn is_like(&self, like: &OutputItem, position: usize) -> bool {
        discriminant(&self.items[position]) == discriminant(like)
    }

    /// Some servers give several items one id, and then the index tells them apart.
    fn find_by_id(&self, like: &OutputItem, id: &str, index: Option<i64>) -> Option<usize> {
        let latest = self.by_id.get(id).copied()?;
        let at_index = index.and_then(|it| self.by_index.get(&it)).copied();
        let namesake = at_index.filter(|it| *it != latest && ids(&self.items[*it]).any(|it| it == id));
        namesake.into_iter().chain([latest]).find(|position| self.is_like(like, *position))
    }

    /// The item of this kind with the id, or else with the index, or else the latest if there is no index.
    fn find(&self, like: &OutputItem, id: Option<&str>, index: Option<i64>) -> Option<usize> {
        let by_place = || match index {
            Some(index) if !self.by_index.is_empty() => {
                self.by_index.get(&index).copied().filter(|it| self.is_like(like, *it))
            }
            _ => self.latest.get(&discriminant(like)).copied(),
        };
        id.and_then(|id| self.find_by_id(like, id, index)).or_else(by_place)
    }

    /// The last event's items, filled up with whatever was streamed and is missing from them.
    pub fn merged_into(self, last: Vec<OutputItem>) -> Vec<OutputItem> {
        self.paired_with(last).into_iter().map(|(_, item)| item).collect()
    }

    /// The same, each with its position if it was streamed.
    pub fn paired_with(mut self, last: Vec<OutputItem>) -> Vec<(Option<usize>, OutputItem)> {
        (0..self.items.len()).for_each(|position| self.settle_arguments(position));
        let mut taken = HashSet::new();
        let named = |(item, index): (&OutputItem, i64)| {
            let twin = ids(item).find_map(|id| self.find_by_id(item, id, Some(index)));
            twin.filter(|position| taken.insert(*position))
        };
        let mut twins: Vec<Option<usize>> = last.iter().zip(0..).map(named).collect();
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
        let mut merged = Vec::new();
        for (item, twin) in last.into_iter().zip(twins) {
            place = place.max(twin.unwrap_or(0));
            merged.push((
                place,
                twin,
                twin.and_then(|it| streamed[it].take()).into_iter().fold(item, fuller),
            ));
        }
        merged.extend(
            streamed
                .into_iter()
                .enumerate()
                .filter_map(|(position, item)| Some((position, Some(position), item?))),
        );
        merged.sort_by_key(|(place, ..)| *place);
        merged.into_iter().map(|(_, position, item)| (position, item)).collect()
    }
}

fn ids(item: &OutputItem) -> impl Iterator<Item = &str> {
    ["id", "call_id"].into_iter().filter_map(|key| item.view().get(key).text()).filter(|id| !id.is_empty())
}

/// The finished item, with what was streamed where it has nothing of its own.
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
    fn fill_list<T>(finished: &mut Vec<T>, streamed: Vec<T>) {
        if finished.is_empty() {
            *finished = streamed;
        }
    }
    fn fill_text(finished: &mut Option<String>, streamed: Option<String>) {
        if finished.as_ref().is_none_or(String::is_empty) && streamed.is_some() {
            *finished = streamed;
        }
    }
    attribute_item(&mut finished, speaker(&streamed));
    match (&mut finished, streamed) {
        (OutputItem::Message(finished), OutputItem::Message(streamed)) if has_text(&finished.content) => {
            for parts in finished.content.iter_mut().zip(streamed.content) {
                if let (
                    OutputMessageContent::OutputText(finished),
                    OutputMessageContent::OutputText(streamed),
                ) = parts
                {
                    fill_list(&mut finished.annotations, streamed.annotations);
                    fill_list(&mut finished.logprobs, streamed.logprobs);
                }
            }
        }
        (OutputItem::Message(finished), OutputItem::Message(streamed)) => {
            fill(&mut finished.content, streamed.content)
        }
        (OutputItem::Reasoning(finished), OutputItem::Reasoning(streamed)) => {
            fill(&mut finished.content, streamed.content);
            fill(&mut finished.summary, streamed.summary);
            fill_text(&mut finished.encrypted_content, streamed.encrypted_content);
        }
        (OutputItem::FunctionCall(finished), OutputItem::FunctionCall(streamed)) => {
            fill_text(&mut finished.call_id, streamed.call_id);
            fill_text(&mut finished.name, streamed.name);
            fill_text(&mut finished.arguments, streamed.arguments);
        }
        (OutputItem::CustomToolCall(finished), OutputItem::CustomToolCall(streamed)) => {
            fill_text(&mut finished.input, streamed.input);
        }
        (OutputItem::McpCall(finished), OutputItem::McpCall(streamed)) => {
            fill_text(&mut finished.arguments, streamed.arguments);
        }
        (OutputItem::CodeInterpreterCall(finished), OutputItem::CodeInterpreterCall(streamed)) => {
            fill_text(&mut finished.code, streamed.code);
        }
        (OutputItem::ImageGenerationCall(finished), OutputItem::ImageGenerationCall(streamed)) => {
            fill_text(&mut finished.result, streamed.result);
        }
        _ => {}
    }
    finished
}
