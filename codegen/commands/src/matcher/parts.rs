//! Says which parts of two unions or two `allOf`s are the same, as they are written. Their order plays no part.

use openai_dialects_codegen::source::document::referenced_schema;

use super::choices::{Choice, Form, choices};
use super::records::{likeness, matches};
use crate::node::Node;

pub fn same_parts<'a>(old: Vec<Node<'a>>, new: Vec<Node<'a>>) -> Vec<(Node<'a>, Node<'a>)> {
    let mut pairs: Vec<(usize, usize)> = Vec::new();
    for find in [unchanged, records, others] {
        let free_old = Vec::from_iter((0..old.len()).filter(|index| pairs.iter().all(|it| it.0 != *index)));
        let free_new = Vec::from_iter((0..new.len()).filter(|index| pairs.iter().all(|it| it.1 != *index)));
        let ours = Vec::from_iter(free_old.iter().map(|index| old[*index].clone()));
        let theirs = Vec::from_iter(free_new.iter().map(|index| new[*index].clone()));
        for (was, is) in find(&ours, &theirs) {
            let (was, is) = (free_old[was], free_new[is]);
            if pairs.iter().all(|it| it.0 != was && it.1 != is) {
                pairs.push((was, is));
            }
        }
    }
    pairs.sort_unstable();
    pairs.into_iter().map(|(was, is)| (old[was].clone(), new[is].clone())).collect()
}

fn unchanged(old: &[Node], new: &[Node]) -> Vec<(usize, usize)> {
    let is_same = |was: &Node, is: &Node| {
        let name = referenced_schema(was.value);
        was.value == is.value || name.is_some() && name == referenced_schema(is.value)
    };
    all_pairs(old, new).filter(|&(was, is)| is_same(&old[was], &new[is])).collect()
}

fn records(old: &[Node], new: &[Node]) -> Vec<(usize, usize)> {
    let (old, new) = (only_records(old), only_records(new));
    let found =
        matches(&Vec::from_iter(old.iter().map(|it| &it.1)), &Vec::from_iter(new.iter().map(|it| &it.1)));
    found.into_iter().filter(|it| !it.is_partial).map(|it| (old[it.ours].0, new[it.theirs].0)).collect()
}

/// The parts that are one record each, with their indexes.
fn only_records<'a>(parts: &[Node<'a>]) -> Vec<(usize, Choice<'a>)> {
    let record = |(index, part): (usize, &Node<'a>)| match &choices(part)[..] {
        [only] if only.form == Form::Record => Some((index, only.clone())),
        _ => None,
    };
    parts.iter().enumerate().filter_map(record).collect()
}

/// Lists, enums and inner unions, the most alike first.
fn others(old: &[Node], new: &[Node]) -> Vec<(usize, usize)> {
    let scored = all_pairs(old, new).filter_map(|(was, is)| Some((likeness(&old[was], &new[is])?, was, is)));
    let mut scored = Vec::from_iter(scored);
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    scored.into_iter().map(|(_, was, is)| (was, is)).collect()
}

fn all_pairs(old: &[Node], new: &[Node]) -> impl Iterator<Item = (usize, usize)> + use<> {
    let count = new.len();
    (0..old.len()).flat_map(move |was| (0..count).map(move |is| (was, is)))
}
