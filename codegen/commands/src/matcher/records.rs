//! Says which records of two unions are the same: by their tags, and then by their fields.

use std::collections::BTreeSet;

use super::choices::{Choice, Tags, choices, member_list};
use crate::node::Node;

/// Records without a tag must have this share of their fields in common.
const LEAST_LIKENESS: f64 = 0.4;

pub struct Match {
    pub ours: usize,
    pub theirs: usize,
    /// Theirs is a second, narrower form of ours. It may add to ours, but what it lacks says nothing.
    pub is_partial: bool,
}

pub fn matches(ours: &[&Choice], theirs: &[&Choice]) -> Vec<Match> {
    let our_tags: Vec<Tags> = ours.iter().map(|it| it.tags()).collect();
    let their_tags: Vec<Tags> = theirs.iter().map(|it| it.tags()).collect();
    let is_forced = ours.len() == 1 && theirs.len() == 1;
    let mut candidates = Vec::new();
    for (our_index, mine) in ours.iter().enumerate() {
        for (their_index, other) in theirs.iter().enumerate() {
            let agreement = tags_agree(&our_tags[our_index], &their_tags[their_index]);
            let in_common = share(&mine.fields.keys().collect(), &other.fields.keys().collect());
            if is_forced || agreement.unwrap_or(in_common >= LEAST_LIKENESS) {
                let rank = (agreement.is_some(), in_common, mine.required == other.required);
                candidates.push((rank, our_index, their_index));
            }
        }
    }
    candidates.sort_by(|a, b| b.0.partial_cmp(&a.0).unwrap_or(std::cmp::Ordering::Equal));

    let mut found: Vec<Match> = Vec::new();
    for &(_, ours, theirs) in &candidates {
        if found.iter().all(|it| it.ours != ours && it.theirs != theirs) {
            found.push(Match { ours, theirs, is_partial: false });
        }
    }
    for &(_, our_index, their_index) in &candidates {
        let (mine, other) = (ours[our_index], theirs[their_index]);
        let is_part =
            || other.fields.keys().all(|it| mine.fields.contains_key(it)) || mine.label() == other.label();
        if found.iter().all(|it| it.theirs != their_index) && is_part() {
            found.push(Match { ours: our_index, theirs: their_index, is_partial: true });
        }
    }
    found
}

/// Whether the constants of each are allowed by the other. There is no answer if they have none in common.
fn tags_agree(ours: &Tags, theirs: &Tags) -> Option<bool> {
    let both = ours.iter().filter_map(|(key, mine)| Some((mine, theirs.get(key)?)));
    let constants = both.filter(|(mine, other)| mine.len().min(other.len()) == 1);
    constants.map(|(mine, other)| !mine.is_disjoint(other)).reduce(|a, b| a && b)
}

/// Finds a union that no route leads to, such as a socket's events, among `candidates`. Most of its tags must agree.
pub fn like_union<'a>(union: &Node, candidates: impl Iterator<Item = Node<'a>>) -> Option<Node<'a>> {
    let tags = |node: &Node| choices(node).iter().filter_map(Choice::tag).collect::<BTreeSet<_>>();
    let wanted = tags(union);
    let unions = candidates.filter(|it| member_list(it).is_some());
    let scored = unions.map(|it| (share(&wanted, &tags(&it)), it)).filter(|(share, _)| *share > 0.5);
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, it)| it)
}

/// Whether `new` has at least half of the fields, values or members of `old`, and is of no other kind.
pub fn are_alike(old: &Node, new: &Node) -> bool {
    likeness(old, new).is_some()
}

/// How much two schemas have in common, from 0 to 1, if they [`are_alike`].
pub fn likeness(old: &Node, new: &Node) -> Option<f64> {
    let (old, new) = (choices(old), choices(new));
    if let ([old], [new]) = (&old[..], &new[..])
        && old.tag().is_some_and(|it| it.starts_with("type="))
        && tags_agree(&old.tags(), &new.tags()) == Some(false)
    {
        return None;
    }
    let (had, has) = (outline(&old), outline(&new));
    // Text, a list or a map has only its form to be known by.
    if had.is_empty() && has.is_empty() {
        let (was, is) = (old.first()?, new.first()?);
        return (was.form == is.form).then(|| if was.label() == is.label() { 1.0 } else { 0.0 });
    }
    let shared = had.intersection(&has).count();
    (shared > 0 && shared * 2 >= had.len()).then(|| share(&had, &has))
}

/// Whether a schema has fields, values or members to be known by.
pub fn has_outline(schema: &Node) -> bool {
    !outline(&choices(schema)).is_empty()
}

fn outline(choices: &[Choice]) -> BTreeSet<String> {
    let mut keys = BTreeSet::new();
    for choice in choices {
        keys.extend(choice.values().map(ToString::to_string));
        match choice.tag().filter(|_| choices.len() > 1) {
            Some(tag) => drop(keys.insert(tag)),
            None => keys.extend(choice.fields.keys().map(|name| (*name).to_owned())),
        }
        keys.extend((choices.len() > 1 && choice.fields.is_empty()).then(|| choice.label()));
    }
    keys
}

/// How much of two sets is in both.
fn share<T: Ord>(a: &BTreeSet<T>, b: &BTreeSet<T>) -> f64 {
    a.intersection(b).count() as f64 / a.union(b).count().max(1) as f64
}
