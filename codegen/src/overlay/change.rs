//! Carries out one action's `update`, `copy` or `remove`, and records what that changed.

use anyhow::{Context, Result, bail};
use serde_json::Value;
use serde_json_path::{JsonPath, PathElement};

use super::superseded::copy_of_successor;
use crate::source::document::{Address, Place};
use crate::source::{Edit, EditKind, Origins};

#[derive(Clone, Debug)]
pub enum Change {
    Update(Value),
    Copy(JsonPath),
    Remove,
}

/// One step from a node to a child. Indexes order numerically, which removal relies on.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Step<'a> {
    Key(&'a str),
    Index(usize),
}

/// The matches, last first, so that changing one never moves another.
pub fn locate(path: &JsonPath, document: &Value) -> Vec<Address> {
    let found = path.query_located(document);
    let steps = found.locations().map(|location| {
        let steps = location.iter().map(|element| match element {
            PathElement::Name(name) => Step::Key(name),
            PathElement::Index(index) => Step::Index(*index),
        });
        steps.collect::<Vec<_>>()
    });
    let spell = |step: &Step| match step {
        Step::Key(key) => (*key).to_owned(),
        Step::Index(index) => index.to_string(),
    };
    let sorted: std::collections::BTreeSet<_> = steps.collect();
    sorted.iter().rev().map(|steps| steps.iter().map(spell).collect()).collect()
}

/// Writes for one action.
pub struct Editor<'a> {
    pub origins: &'a mut Origins,
    pub action: usize,
    /// Whether the document now says something that it did not before.
    pub has_changed: bool,
}

impl Editor<'_> {
    /// `place` is the action's.
    pub fn apply(
        &mut self,
        change: &Change,
        place: &Place,
        document: &mut Value,
        matches: &[Address],
    ) -> Result<()> {
        let (update, place) = match change {
            Change::Remove => return matches.iter().try_for_each(|it| self.remove(document, it, place)),
            Change::Update(update) => (update.clone(), place.join(["update"])),
            Change::Copy(source) => {
                let copied = source.query(document).exactly_one().cloned();
                let copied = copied.or_else(|error| copy_of_successor(source, document).ok_or(error));
                (copied.context("`copy` must select exactly one node")?, place.join(["copy"]))
            }
        };
        for address in matches {
            match (node(document, address)?, &update) {
                (Value::Array(items), item) if !item.is_array() => self.append(items, item, address, &place),
                (Value::Object(_), update) if !update.is_object() => {
                    bail!("the target is an object, so `update` must be one too")
                }
                (target, update) => self.merge(target, update, address, &place),
            }
        }
        Ok(())
    }

    fn remove(&mut self, document: &mut Value, address: &[String], place: &Place) -> Result<()> {
        let (last, parent) = address.split_last().context("the whole document cannot be removed")?;
        self.record(EditKind::Removed, address.to_vec(), place);
        match (node(document, parent)?, last.parse()) {
            (Value::Object(object), _) => drop(object.shift_remove(last)),
            (Value::Array(items), Ok(index)) => {
                items.remove(index);
                self.origins.close_gap(parent, index);
            }
            _ => {}
        }
        Ok(())
    }

    fn merge(&mut self, target: &mut Value, update: &Value, address: &[String], place: &Place) {
        match (target, update) {
            (Value::Object(target), Value::Object(update)) => {
                for (key, value) in update {
                    let (address, place) = (child(address, key), place.join([key]));
                    match target.get_mut(key) {
                        Some(present) => self.merge(present, value, &address, &place),
                        None => {
                            target.insert(key.clone(), value.clone());
                            self.record(EditKind::Added, address, &place);
                        }
                    }
                }
            }
            (Value::Array(items), Value::Array(update)) => {
                for (index, item) in update.iter().enumerate() {
                    self.append(items, item, address, &place.join([index]));
                }
            }
            (target, update) if target == update => {}
            (target, update) => {
                *target = update.clone();
                self.record(EditKind::Replaced, address.to_vec(), place);
            }
        }
    }

    /// The standard has it appended even if it is there, but in an OpenAPI document a list says no more for that.
    fn append(&mut self, items: &mut Vec<Value>, item: &Value, list: &[String], place: &Place) {
        if !items.contains(item) {
            self.record(EditKind::Added, child(list, items.len()), place);
        }
        items.push(item.clone());
    }

    fn record(&mut self, kind: EditKind, address: Address, place: &Place) {
        self.has_changed = true;
        self.origins.record(Edit { address, kind, place: place.clone(), action: self.action });
    }
}

fn child(address: &[String], step: impl ToString) -> Address {
    address.iter().cloned().chain([step.to_string()]).collect()
}

fn node<'a>(document: &'a mut Value, address: &[String]) -> Result<&'a mut Value> {
    let found = address.iter().try_fold(document, |node, step| match node {
        Value::Array(items) => items.get_mut(step.parse::<usize>().ok()?),
        node => node.get_mut(step),
    });
    found.context("a match disappeared while the action was applied")
}
