//! Works out what must be retained for a new spec to give the API that the old one gave.

mod pairs;
mod renames;
mod secrets;
mod shapes;
mod signatures;
mod spec;
mod structure;
mod update;

use std::collections::BTreeMap;

use super::api::{self, Amendment};
use super::{ApiPatch, Retained};
use crate::merge::{Backend, Merged};
use crate::model::{CORE, Definition, Model, Root, Shape, Type, is_default};
use crate::secret_names::SecretNames;
pub use pairs::{Pair, pairs};
use shapes::Keeper;
pub use update::Update;

/// What a maintainer should know of a plan, as Markdown.
#[derive(Debug, Default)]
pub struct Notes {
    pub hidden: Vec<String>,
    pub held_back: Vec<String>,
}

/// Adds to `retained` what turns the `fresh` API into one that has all of the `old`.
fn api_patches(retained: &mut Retained, old: &Merged, fresh: &Merged, secrets: &SecretNames) -> Notes {
    let mut notes = Notes::default();
    retained.shared = api_patch(&old.shared, &fresh.shared, &[], secrets, &mut notes);
    for backend in &fresh.backends {
        let Some(before) = old.backends.iter().find(|it| it.facts.name == backend.facts.name) else {
            continue;
        };
        let mut backend = backend.clone();
        retained.shared.follow_renames(&mut backend);
        let patch = backend_patch(before, &backend, secrets, &mut notes);
        if !is_default(&patch) {
            retained.backends.insert(backend.facts.name.clone(), patch);
        }
    }
    notes
}

fn backend_patch(old: &Backend, fresh: &Backend, secrets: &SecretNames, notes: &mut Notes) -> ApiPatch {
    // Extras are known by the type that they add to.
    let successor = |base: &String| fresh.extras.iter().find(|(_, it)| *it == base).map(|(name, _)| name);
    let named = |name: &String| Type::Named(name.clone());
    let pairs = old.extras.iter().filter_map(|(name, base)| Some((named(name), named(successor(base)?))));
    let mut patch = api_patch(&old.own, &fresh.own, &Vec::from_iter(pairs), secrets, notes);
    patch.extras = old.extras.clone();
    patch.extras.retain(|name, _| patch.restored.contains_key(name));
    patch
}

/// `known` are pairs of an old and a fresh type that stand for the same thing.
fn api_patch(
    old: &Model,
    fresh: &Model,
    known: &[(Type, Type)],
    secrets: &SecretNames,
    notes: &mut Notes,
) -> ApiPatch {
    let mut renamed = renames::find(old, fresh, known);
    let mut kept = keep(old, fresh, &renamed);
    // A new type that gave all it has to an old one needs no name of its own.
    let reached = &kept.model.sent() | &kept.model.received();
    for (new, heir) in kept.absorbed.iter().filter(|(new, _)| !reached.contains(*new)) {
        let by_rule = renamed.iter().find(|(_, it)| *it == new).map_or(new, |(name, _)| name);
        renamed.insert(by_rule.clone(), heir.clone());
    }
    notes.held_back.append(&mut kept.held_back);

    let mut base = fresh.clone();
    api::rename(&mut base, &renamed);
    kept.model.prune();
    notes.hidden.extend(secrets::hide_new(old, &mut kept.model, secrets));
    difference(&base, &kept.model, renamed)
}

/// The fresh model with all that the old one had.
fn keep<'a>(old: &'a Model, fresh: &Model, renamed: &BTreeMap<String, String>) -> Keeper<'a> {
    let mut model = fresh.clone();
    api::rename(&mut model, renamed);
    let mut keeper = Keeper::new(old, model);
    keeper.keep_types();
    signatures::keep(&mut keeper);
    keep_reach(old, &mut keeper.model);
    keep_options(old, &mut keeper.model);
    keeper
}

/// Adds roots until each type is in every family that it was in, and can be sent if it could be.
fn keep_reach(old: &Model, model: &mut Model) {
    let was_sent = old.sent();
    let (mut families, mut sent) = (model.families(), model.sent());
    let mut by_size = Vec::from_iter(old.families());
    // The outermost types go first, as they bring the others with them.
    by_size
        .sort_by_cached_key(|(name, _)| std::cmp::Reverse(old.reachable([&Type::Named(name.clone())]).len()));
    for (name, mut needed) in by_size {
        if needed.is_empty() {
            needed.insert(CORE.to_owned());
        }
        for family in needed {
            let is_in_family = families.get(&name).is_some_and(|it| it.is_empty() || it.contains(&family));
            let must_be_sent = was_sent.contains(&name);
            if !is_in_family || must_be_sent && !sent.contains(&name) {
                model.roots.push(Root { family, ty: Type::Named(name.clone()), sent: must_be_sent });
                (families, sent) = (model.families(), model.sent());
            }
        }
    }
}

/// Whether a field is an `Option` also depends on whether its type is sent, which is settled only now.
fn keep_options(old: &Model, model: &mut Model) {
    let (was_sent, is_sent) = (old.sent(), model.sent());
    for (name, definition) in &old.definitions {
        let Shape::Record(record) = &definition.shape else { continue };
        for before in &record.fields {
            let was_bare = before.is_bare(was_sent.contains(name));
            let field = model.field_mut(name, &before.wire);
            if let Some(field) = field.filter(|it| it.is_bare(is_sent.contains(name)) != was_bare) {
                field.released_as_option = Some(!was_bare);
            }
        }
    }
}

/// The patch that makes `wanted` out of `base`.
fn difference(base: &Model, wanted: &Model, renamed: BTreeMap<String, String>) -> ApiPatch {
    let mut patch =
        ApiPatch { renamed, roots: wanted.roots[base.roots.len()..].to_vec(), ..ApiPatch::default() };
    for (name, definition) in &wanted.definitions {
        match base.definitions.get(name).map(|given| amendment(given, definition)) {
            None => drop(patch.restored.insert(name.clone(), definition.clone())),
            Some(amendment) if is_default(&amendment) => {}
            Some(amendment) => drop(patch.amended.insert(name.clone(), amendment)),
        }
    }
    for (id, operation) in &wanted.operations {
        if base.operations.get(id).is_some_and(|given| given.signature() != operation.signature()) {
            patch.signatures.insert(id.clone(), operation.signature());
        }
    }
    patch
}

fn amendment(given: &Definition, wanted: &Definition) -> Amendment {
    fn added<T: Clone + PartialEq>(given: &[T], wanted: &[T]) -> Vec<T> {
        wanted.iter().filter(|it| !given.contains(it)).cloned().collect()
    }
    fn replaced<T: Clone + PartialEq>(given: &T, wanted: &T) -> Option<T> {
        (given != wanted).then(|| wanted.clone())
    }
    let mut amendment = Amendment {
        former_names: added(&given.former_names, &wanted.former_names),
        removed: &wanted.removed - &given.removed,
        ..Amendment::default()
    };
    match (&given.shape, &wanted.shape) {
        (Shape::Record(given), Shape::Record(wanted)) => {
            amendment.required = replaced(&given.required, &wanted.required);
            amendment.tags = replaced(&given.tags, &wanted.tags);
            amendment.fields = added(&given.fields, &wanted.fields);
        }
        (Shape::Words(given), Shape::Words(wanted)) => amendment.values = added(given, wanted),
        (Shape::Union(given), Shape::Union(wanted)) => amendment.members = replaced(given, wanted),
        _ => {}
    }
    amendment
}
