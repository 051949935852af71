//! Walks two descriptions of one API side by side from their routes, and finds which of their schemas are the same.
//!
//! Names and composition play no part, so it can hold a spec against the next spec, or against the official client.

use std::collections::{BTreeMap, HashSet};

use indexmap::{IndexMap, IndexSet};
use openai_dialects_codegen::source::document::{elements, referenced_schema};
use serde_json::Value;

use super::choices::{Choice, Form, choices, member_list, member_lists, unwrapped};
use super::{records, routes};
use crate::node::Node;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Operation,
    Webhook,
    Parameter,
    Body,
    Field,
    Value,
    /// One more thing that a union may be.
    Member,
    /// One more thing that a value may be, where ours is no union.
    Form,
    Required,
    Optional,
    Deprecated,
    /// Only ours has it.
    Missing,
}

/// Something that their document says and ours does not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Difference {
    pub kind: Kind,
    /// A pointer into ours.
    pub at: String,
    pub subject: String,
}

/// Counts, for each of their schemas, how often it stands where each of ours does.
pub type Votes<'a> = BTreeMap<&'a str, IndexMap<&'a str, usize>>;

#[derive(Default)]
pub struct Comparison<'a> {
    /// Each with what their document has there.
    pub differences: IndexMap<Difference, Node<'a>>,
    pub votes: Votes<'a>,
    /// The records that have been compared, by our pointer. A socket adds no field to one that a route has.
    records: HashSet<String>,
    closed_records: HashSet<String>,
    seen: HashSet<(String, String)>,
    is_partial: bool,
}

impl<'a> Comparison<'a> {
    pub fn of(ours: &'a Value, theirs: &'a Value) -> Self {
        let (ours, theirs, mut comparison) = (Node::root(ours), Node::root(theirs), Self::default());
        let (our_operations, their_operations) = (routes::operations(&ours), routes::operations(&theirs));
        for (mine, other) in comparison.pair(Kind::Operation, &ours, our_operations, their_operations) {
            comparison.operation(&mine, &other);
        }
        comparison.closed_records = comparison.records.clone();

        let events = |root| routes::webhook_bodies(root).iter().flat_map(choices).collect::<Vec<_>>();
        let (our_events, their_events) = (events(&ours), events(&theirs));
        for event in comparison.records(&our_events, &their_events).1 {
            comparison.note(Kind::Webhook, "", event.label(), &event.node);
        }
        comparison
    }

    /// Compares two schemas that no route leads to, such as the events of a socket. A new member joins the outermost
    /// union, even if that has only one.
    pub fn add_root(&mut self, ours: &Node<'a>, theirs: &Node<'a>) {
        self.vote(ours.schema_name(), theirs.schema_name());
        self.schemas(ours, theirs, member_list(ours));
    }

    fn note(&mut self, kind: Kind, at: &str, subject: impl Into<String>, theirs: &Node<'a>) {
        let is_lack = matches!(kind, Kind::Missing | Kind::Required | Kind::Optional | Kind::Form);
        if !(self.is_partial && is_lack) {
            let difference = Difference { kind, at: at.to_owned(), subject: subject.into() };
            self.differences.entry(difference).or_insert_with(|| theirs.clone());
        }
    }

    /// Notes what only one side has, and gives the rest in pairs.
    fn pair(
        &mut self,
        kind: Kind,
        owner: &Node<'a>,
        mut ours: IndexMap<String, Node<'a>>,
        theirs: IndexMap<String, Node<'a>>,
    ) -> Vec<(Node<'a>, Node<'a>)> {
        let mut pairs = Vec::new();
        for (key, other) in theirs {
            match ours.shift_remove(&key) {
                Some(mine) => pairs.push((mine, other)),
                None => self.note(kind, &owner.pointer, key, &other),
            }
        }
        for (key, mine) in ours {
            self.note(Kind::Missing, &owner.pointer, key, &mine);
        }
        pairs
    }

    fn operation(&mut self, ours: &Node<'a>, theirs: &Node<'a>) {
        if theirs.value["deprecated"] == true && ours.value["deprecated"] != true {
            self.note(Kind::Deprecated, &ours.pointer, "", theirs);
        }
        for (mine, other) in
            self.pair(Kind::Parameter, ours, routes::parameters(ours), routes::parameters(theirs))
        {
            self.schemas(&mine.get("schema"), &other.get("schema"), None);
        }
        let (our_bodies, their_bodies) = (routes::bodies(ours), routes::bodies(theirs));
        for (mine, other) in self.pair(Kind::Body, ours, our_bodies.clone(), their_bodies.clone()) {
            self.schemas(&mine, &other, None);
        }
        // The client has one set of fields for a request that goes as a form or as JSON.
        if let (Some(json), Some(form)) =
            (our_bodies.get(routes::JSON_REQUEST), their_bodies.get(routes::FORM_REQUEST))
            && !their_bodies.contains_key(routes::JSON_REQUEST)
        {
            self.is_partial = true;
            self.schemas(json, form, None);
            self.is_partial = false;
        }
    }

    /// `list` takes the new members. Without it, our longest list does.
    fn schemas(&mut self, our_node: &Node<'a>, their_node: &Node<'a>, list: Option<Node<'a>>) {
        let are_schemas = our_node.value.is_object() && their_node.value.is_object();
        if !are_schemas || !self.seen.insert((our_node.pointer.clone(), their_node.pointer.clone())) {
            return;
        }
        self.vote(
            referenced_schema(unwrapped(our_node).value),
            referenced_schema(unwrapped(their_node).value),
        );
        let (ours, theirs) = (choices(our_node), choices(their_node));
        if ours.is_empty() || ours.iter().chain(&theirs).any(|it| it.form == Form::Any) {
            return;
        }
        self.values(&ours, &theirs, their_node);
        self.containers(&ours, &theirs, Form::List, "items");
        self.containers(&ours, &theirs, Form::Map, "additionalProperties");

        let (mut gone, mut new) = self.records(&ours, &theirs);
        let lacks = |side: &[Choice], it: &Choice| {
            it.form != Form::Record && side.iter().all(|has| has.form != it.form)
        };
        new.extend(theirs.iter().filter(|it| lacks(&ours, it)));
        gone.extend(ours.iter().filter(|it| lacks(&theirs, it)));

        let lists = member_lists(our_node);
        let longest = lists.iter().rev().max_by_key(|it| elements(it.value).len());
        let list = list.as_ref().or(longest).filter(|_| gone.len() < ours.len());
        let at = &list.unwrap_or(our_node).pointer;
        for choice in new {
            let subject = choice.label();
            let is_noted = |list: &Node| {
                let (at, subject) = (list.pointer.clone(), subject.clone());
                self.differences.contains_key(&Difference { kind: Kind::Member, at, subject })
            };
            if !lists.iter().any(is_noted) {
                let kind = if list.is_some() && choice.tag().is_some() { Kind::Member } else { Kind::Form };
                self.note(kind, at, subject, &choice.node);
            }
        }
        for choice in gone {
            self.note(Kind::Missing, at, choice.label(), their_node);
        }
    }

    pub(super) fn vote(&mut self, ours: Option<&'a str>, theirs: Option<&'a str>) {
        if let (Some(ours), Some(theirs), false) = (ours, theirs, self.is_partial) {
            *self.votes.entry(theirs).or_default().entry(ours).or_default() += 1;
        }
    }

    /// A new value goes to our longest list of them.
    fn values(&mut self, ours: &[Choice<'a>], theirs: &[Choice<'a>], their_node: &Node<'a>) {
        let values = |side: &[Choice<'a>]| side.iter().flat_map(Choice::values).collect::<IndexSet<_>>();
        let (mine, others) = (values(ours), values(theirs));
        let home = ours.iter().rev().max_by_key(|it| it.values().count()).filter(|_| !mine.is_empty());
        let Some(home) = home.map(|it| &it.node.pointer) else { return };
        for value in others.difference(&mine) {
            self.note(Kind::Value, home, value.to_string(), their_node);
        }
        for value in mine.difference(&others) {
            self.note(Kind::Missing, home, value.to_string(), their_node);
        }
    }

    fn containers(&mut self, ours: &[Choice<'a>], theirs: &[Choice<'a>], form: Form, inside: &str) {
        let ours: Vec<_> = ours.iter().filter(|it| it.form == form).collect();
        for other in theirs.iter().filter(|it| it.form == form) {
            if let Some(mine) = ours.iter().find(|it| it.label() == other.label()).or(ours.last()) {
                self.schemas(&mine.node.get(inside), &other.node.get(inside), None);
            }
        }
    }

    /// Compares the records that pair up, and returns those of each side that do not.
    fn records<'c>(
        &mut self,
        ours: &'c [Choice<'a>],
        theirs: &'c [Choice<'a>],
    ) -> (Vec<&'c Choice<'a>>, Vec<&'c Choice<'a>>) {
        let records =
            |side: &'c [Choice<'a>]| side.iter().filter(|it| it.form == Form::Record).collect::<Vec<_>>();
        let (ours, theirs) = (records(ours), records(theirs));
        let matches = records::matches(&ours, &theirs);
        for found in &matches {
            let was_partial = self.is_partial;
            self.is_partial |= found.is_partial;
            self.fields(ours[found.ours], theirs[found.theirs]);
            self.is_partial = was_partial;
        }
        let gone = (0..ours.len()).filter(|index| matches.iter().all(|it| it.ours != *index));
        let new = (0..theirs.len()).filter(|index| matches.iter().all(|it| it.theirs != *index));
        (gone.map(|index| ours[index]).collect(), new.map(|index| theirs[index]).collect())
    }

    fn fields(&mut self, ours: &Choice<'a>, theirs: &Choice<'a>) {
        self.records.insert(ours.node.pointer.clone());
        self.vote(ours.node.schema_name(), theirs.node.schema_name());
        // The client has one class for many kinds of page, so only what it adds says anything.
        let is_page = theirs.node.value.get("x-page").is_some();
        for (name, mine) in
            ours.fields.iter().filter(|(name, _)| !is_page && !theirs.fields.contains_key(*name))
        {
            self.note(Kind::Missing, &ours.home, *name, mine);
        }
        for (name, other) in &theirs.fields {
            let Some(mine) = ours.fields.get(name) else {
                if !self.closed_records.contains(&ours.node.pointer) {
                    self.note(Kind::Field, &ours.home, *name, other);
                }
                continue;
            };
            match (ours.required.contains(name), theirs.required.contains(name)) {
                (false, true) if !is_page => self.note(Kind::Required, &ours.home, *name, other),
                (true, false) if !is_page => self.note(Kind::Optional, &ours.home, *name, other),
                _ => {}
            }
            self.schemas(mine, other, None);
        }
    }
}

/// The name with the most votes, and the first of those.
pub fn winner<'a>(votes: impl IntoIterator<Item = (&'a str, usize)>) -> Option<&'a str> {
    let mut totals: IndexMap<&str, usize> = IndexMap::new();
    for (name, count) in votes {
        *totals.entry(name).or_default() += count;
    }
    totals.into_iter().rev().max_by_key(|(_, count)| *count).map(|(name, _)| name)
}
