//! `x-rust.twins`: a beta family uses the types of the stable one.
//!
//! It runs once each backend has been described, so that what a backend takes and refuses is still told route by route.

use std::collections::{BTreeMap, VecDeque};

use super::Backend;
use crate::language::extensions::{self, Twin};
use crate::model::{Field, Member, Model, Record, Shape, Tag, Type, add_words};
use crate::source::Stale;

/// What the spec puts into the name of a beta's schema, and of its operation.
const MARKS: [&str; 2] = ["Beta", "beta_"];

/// The twins of each beta type, by derived names. There are several where the stable API spells one shape out in more
/// than one place, and then the first replaces it.
#[derive(Clone, Debug, Default)]
pub struct Twins(BTreeMap<String, Vec<String>>);

impl Twins {
    /// Replaces each beta type that has a twin. A type that only the beta has stays.
    pub fn join(model: &mut Model, rust: &extensions::Rust, stale: &mut Stale) -> Self {
        let mut all = Self::default();
        for (family, twin) in &rust.twins {
            let twins = Self::find(model, family, twin);
            for (beta, stable) in twins.pairs() {
                let beta = model.definitions[beta].clone();
                let Some(stable) = model.definitions.get_mut(stable) else { continue };
                for part in twins.widen(&mut stable.shape, &beta.shape) {
                    let why = format!(
                        "`{}.{part}` has another type than its twin in `{}`, whose type it gets",
                        beta.site, stable.site
                    );
                    stale.worked_around(&stale.place_of_entry("twins", family), why);
                }
            }
            all.0.extend(twins.0);
        }
        model.rename_types(|name| all.replacement(name));
        model.prune();
        all
    }

    /// Points a backend's own types and extras at the stable types.
    pub fn apply(&self, backend: &mut Backend) {
        backend.own.rename_types(|name| self.replacement(name));
        for base in backend.extras.values_mut() {
            *base = self.replacement(base).unwrap_or_else(|| base.clone());
        }
    }

    fn find(model: &Model, family: &str, twin: &Twin) -> Self {
        let families = model.families();
        let is_stable = |name: &str| families[name].is_empty() || families[name].contains(&twin.of);
        let is_beta = |name: &str| families[name].contains(family) && !is_stable(name);
        let by_name = model.definitions.iter().filter(|it| is_beta(it.0)).filter_map(|(name, it)| {
            let site = MARKS.iter().fold(it.site.clone(), |site, mark| site.replacen(mark, "", 1));
            Some((name.as_str(), model.name_at(&site)?))
        });

        let shape = |name: &str| &model.definitions[name].shape;
        let mut pending: VecDeque<_> = by_name.collect();
        let mut twins = Self::default();
        while let Some((beta, stable)) = pending.pop_front() {
            let is_new = is_beta(beta) && is_stable(stable) && !twins.has(beta, stable);
            if is_new && are_of_a_kind(model, shape(beta), shape(stable)) {
                twins.0.entry(beta.to_owned()).or_default().push(stable.to_owned());
                pending.extend(in_the_same_place(shape(beta), shape(stable)));
            }
        }
        // A type that stays apart keeps those that hold it apart too.
        while !twin.widens
            && let Some(beta) = twins.first_to_add_anything(model)
        {
            twins.0.remove(&beta);
        }
        twins
    }

    fn first_to_add_anything(&self, model: &Model) -> Option<String> {
        let found = self.pairs().find(|&(beta, stable)| {
            let [beta, stable] = [beta, stable].map(|name| &model.definitions[name].shape);
            let mut widened = stable.clone();
            !self.widen(&mut widened, beta).is_empty() || widened != *stable
        });
        found.map(|(beta, _)| beta.clone())
    }

    /// Adds what only the beta has. Gives the fields and variants that both have, with types that differ.
    fn widen(&self, stable: &mut Shape, beta: &Shape) -> Vec<String> {
        let mut clashes = Vec::new();
        match (stable, beta) {
            (Shape::Words(ours), Shape::Words(theirs)) => add_words(ours, theirs),
            (Shape::Record(ours), Shape::Record(theirs)) => {
                for field in &theirs.fields {
                    match ours.fields.iter_mut().find(|it| it.wire == field.wire) {
                        Some(known) => {
                            known.secret |= field.secret;
                            known.nullable |= field.nullable && !known.required;
                            clashes.extend((!self.covers(&known.ty, &field.ty)).then(|| field.wire.clone()));
                        }
                        None => {
                            // The stable API does without it, or has it as a tag, whose value `new` goes on giving.
                            let tag = ours.tags.extract_if(.., |it| it.wire == field.wire).next();
                            let preset = tag.is_some();
                            let default = tag.map(|it| it.value.into()).or(field.default.clone());
                            let new = Field { constant: false, preset, default, ..field.clone() };
                            ours.fields.push(Field { required: preset && field.required, ..new });
                        }
                    }
                }
            }
            (Shape::Union(ours), Shape::Union(theirs)) => {
                for member @ Member { name, ty } in theirs {
                    match ours.iter().any(|it| it.name == *name) {
                        _ if ours.iter().any(|it| self.covers(&it.ty, ty)) => {}
                        true => clashes.push(name.clone()),
                        false => ours.push(member.clone()),
                    }
                }
            }
            _ => {}
        }
        clashes
    }

    /// Whether the stable type holds every value of the beta's, once all twins have been widened.
    fn covers(&self, stable: &Type, beta: &Type) -> bool {
        match (stable, beta) {
            (Type::Named(stable), Type::Named(beta)) => stable == beta || self.has(beta, stable),
            (Type::List(stable), Type::List(beta))
            | (Type::Map(stable), Type::Map(beta))
            | (Type::Nullable(stable), Type::Nullable(beta)) => self.covers(stable, beta),
            (Type::JsonText, Type::Text) => true,
            _ => stable == beta,
        }
    }

    fn pairs(&self) -> impl Iterator<Item = (&String, &String)> {
        self.0.iter().flat_map(|(beta, twins)| twins.iter().map(move |stable| (beta, stable)))
    }

    fn has(&self, beta: &str, stable: &str) -> bool {
        // What widening has added to a stable type still goes by the beta's name.
        let stable = self.0.get(stable).map_or(stable, |twins| &twins[0]);
        self.0.get(beta).is_some_and(|twins| twins.iter().any(|it| it == stable))
    }

    fn replacement(&self, beta: &str) -> Option<String> {
        self.0.get(beta)?.first().cloned()
    }
}

fn are_of_a_kind(model: &Model, beta: &Shape, stable: &Shape) -> bool {
    let allows = |record: &Record, Tag { wire, value, .. }: &Tag| match record.field(wire) {
        Some(field) => matches!(model.shape(&field.ty), Some(Shape::Words(words)) if words.contains(value)),
        None => record.tags.iter().any(|it| (&it.wire, &it.value) == (wire, value)),
    };
    match (beta, stable) {
        (Shape::Record(beta), Shape::Record(stable)) => {
            beta.tags.iter().all(|it| allows(stable, it)) && stable.tags.iter().all(|it| allows(beta, it))
        }
        _ => std::mem::discriminant(beta) == std::mem::discriminant(stable),
    }
}

/// The types that two twins hold in a field or a variant of one name, whatever the spec calls them.
fn in_the_same_place<'a>(beta: &'a Shape, stable: &'a Shape) -> Vec<(&'a str, &'a str)> {
    let [beta, stable] = [beta, stable].map(|it| BTreeMap::from_iter(it.parts()));
    beta.into_iter().filter_map(|(key, ty)| Some((ty.name()?, stable.get(key)?.name()?))).collect()
}
