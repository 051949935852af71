//! The texts in a message or a reasoning item, and how much of each has been given out.

use super::pieces::Address;
use crate::inference::deltas::Delta;
use crate::types::{OutputItem, OutputMessageContent, ResponseStatus};

#[derive(Clone, Copy, PartialEq)]
pub enum PartKind {
    Text,
    Refusal,
    Reasoning,
    Summary,
}

#[derive(Clone, Copy)]
pub struct Part {
    pub kind: PartKind,
    /// Its place in its list, without the parts of unknown types.
    pub index: usize,
}

/// What happens to an output item: its deltas, and the frame that Responses has around them.
#[derive(Clone, Copy)]
pub enum Update<'a> {
    /// With the id that its events name it by, as it may have none of its own yet.
    ItemStart(&'a OutputItem, Option<&'a str>),
    PartStart(Part),
    Text(Part, &'a str),
    Call(Delta<'a>),
    /// With the status of the response, as far as that is known.
    ItemEnd(&'a OutputItem, &'a ResponseStatus),
}

#[derive(Clone, Copy)]
pub enum List {
    Summary,
    Content,
}

pub const LISTS: [List; 2] = [List::Summary, List::Content];

impl PartKind {
    pub fn delta(self, text: &str) -> Delta<'_> {
        match self {
            Self::Text => Delta::Text(text),
            Self::Refusal => Delta::Refusal(text),
            Self::Reasoning | Self::Summary => Delta::Reasoning(text),
        }
    }
}

impl List {
    /// The kind and the text of each of an item's parts, from this one on. A part of an unknown type has no kind.
    pub fn parts(self, item: &OutputItem, from: usize) -> impl Iterator<Item = (Option<PartKind>, &str)> {
        let part = move |place: usize| match (self, item) {
            (Self::Summary, OutputItem::Reasoning(it)) => {
                Some((Some(PartKind::Summary), it.summary.get(place)?.text.as_deref()))
            }
            (Self::Content, OutputItem::Reasoning(it)) => {
                Some((Some(PartKind::Reasoning), it.content.as_ref()?.get(place)?.text.as_deref()))
            }
            (Self::Content, OutputItem::Message(it)) => Some(match it.content.get(place)? {
                OutputMessageContent::OutputText(it) => (Some(PartKind::Text), it.text.as_deref()),
                OutputMessageContent::Refusal(it) => (Some(PartKind::Refusal), it.refusal.as_deref()),
                _ => (None, None),
            }),
            _ => None,
        };
        (from..).map_while(part).map(|(kind, text)| (kind, text.unwrap_or_default()))
    }
}

/// For each of `LISTS`, what has been given of each part.
#[derive(Default)]
pub struct GivenParts([Vec<Given>; 2]);

struct Given {
    index: usize,
    is_known: bool,
    length: usize,
    /// The last bytes, to notice a finished text that does not go on from them.
    ending: [u8; 16],
}

impl GivenParts {
    /// Gives the parts and the text that are new. A piece changes only the part that it is `addressed` to or the
    /// last, so the earlier ones are then not looked at.
    pub fn catch_up(&mut self, item: &OutputItem, addressed: Option<Address>, sink: &mut dyn FnMut(Update)) {
        let named = addressed.map_or(Some(0), |it| usize::try_from(it.part?).ok());
        for (list, given) in LISTS.into_iter().zip(&mut self.0) {
            let from = given.len().saturating_sub(1).min(named.unwrap_or(usize::MAX));
            // A finished item may have the text that was given in other parts than its pieces named.
            let length = || list.parts(item, 0).map(|(_, text)| text.len()).sum::<usize>();
            let is_all_given =
                addressed.is_none() && length() == given.iter().map(|it| it.length).sum::<usize>();
            for ((kind, text), place) in list.parts(item, from).zip(from..) {
                if place == given.len() {
                    let index = given.last().map_or(0, |it| it.index + usize::from(it.is_known));
                    given.push(Given { index, is_known: kind.is_some(), length: 0, ending: ending("") });
                    kind.into_iter().for_each(|kind| sink(Update::PartStart(Part { kind, index })));
                }
                let given = &mut given[place];
                if let Some(kind) = kind.filter(|_| given.is_known && !is_all_given)
                    && let Some(added) = text.get(given.length..).filter(|it| !it.is_empty())
                    && ending(&text[..given.length]) == given.ending
                {
                    (given.length, given.ending) = (text.len(), ending(text));
                    sink(Update::Text(Part { kind, index: given.index }, added));
                }
            }
        }
    }
}

fn ending(text: &str) -> [u8; 16] {
    let mut last_bytes = text.bytes().rev();
    std::array::from_fn(|_| last_bytes.next().unwrap_or_default())
}
