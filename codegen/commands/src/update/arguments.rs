//! Orders the arguments of a constructor or a method, so that a call which still compiles gives no value to a neighbour.

use std::collections::BTreeSet;
use std::mem::{Discriminant, discriminant};

use openai_dialects_codegen::model::{Field, Type, letters};
use openai_dialects_codegen::source::document::{elements, entries};
use serde_json::Value;

use super::operations::{Sign, pair_up};
use crate::matcher::changed_places;

/// The old and the new name of each property or parameter that has kept its description under another name.
pub type Renamings = BTreeSet<(String, String)>;

pub struct Order {
    /// The order to record, or none if the new arguments have it.
    pub wires: Vec<String>,
    /// The new arguments that could each stand for more than one that went. Their order is only a guess.
    pub unsure: Vec<String>,
}

pub fn renamings(old: &Value, new: &Value) -> Renamings {
    let mut found = Renamings::new();
    for place in changed_places(old, new) {
        let (had, has) = (described(place.old.value), described(place.new.value));
        let lacks = |list: &[(&str, &Value)], name: &str| list.iter().all(|it| it.0 != name);
        for (was, text) in had.iter().filter(|it| it.1.is_string() && lacks(&has, it.0)) {
            let heirs = has.iter().filter(|it| it.1 == *text && lacks(&had, it.0));
            found.extend(heirs.map(|it| ((*was).to_owned(), it.0.to_owned())));
        }
    }
    found
}

/// The name and description of each property of a schema, or parameter of an operation.
fn described(holder: &Value) -> Vec<(&str, &Value)> {
    let parameters = elements(&holder["parameters"]).iter().filter_map(|it| Some((it["name"].as_str()?, it)));
    entries(&holder["properties"]).chain(parameters).map(|(name, it)| (name, &it["description"])).collect()
}

/// The order keeps the arguments that went, as `remembered` does, so that one which comes back has its place. One that
/// is added takes the place of one that went, or else goes last.
pub fn order(remembered: &[String], old: &[&Field], new: &[&Field], renamings: &Renamings) -> Order {
    let mut order = remembered.to_vec();
    order.extend(old.iter().map(|it| &it.wire).filter(|it| !remembered.contains(it)).cloned());
    let (mut went, mut came) = (without(old, new), without(new, old));

    let signs: [Sign<&Field>; 5] = [
        &|was, is| remembered.windows(2).any(|it| it[0] == was.wire && it[1] == is.wire),
        &|was, is| renamings.contains(&(was.wire.clone(), is.wire.clone())),
        &|was, is| kind(was) == kind(is) && one_holds_the_other(&was.wire, &is.wire),
        &|was, is| was.ty == is.ty,
        &|was, is| kind(was) == kind(is),
    ];
    let paired = pair_up(&went, &came, &signs);
    let mut heirs = Vec::from_iter(paired.into_iter().map(|(was, is)| (went[was], came[is])));
    went.retain(|field| heirs.iter().all(|it| it.0.wire != field.wire));
    came.retain(|field| heirs.iter().all(|it| it.1.wire != field.wire));

    let has_several =
        |list: &[&Field], like: &Field| list.iter().filter(|it| kind(it) == kind(like)).count() > 1;
    let unsure = came.iter().filter(|is| has_several(&came, is) && has_several(&went, is));
    let unsure = unsure.map(|it| it.wire.clone()).collect();

    let places = went.len().min(came.len());
    heirs.extend(went.into_iter().zip(came.drain(..places)));
    for (was, is) in heirs {
        order.retain(|it| *it != is.wire);
        insert_after(&mut order, Some(&was.wire), &is.wire);
    }

    let is_argument = |wire: &String| new.iter().chain(old).any(|it| it.wire == *wire);
    let mut vacant = remembered.iter().filter(|it| !is_argument(it));
    for is in came.into_iter().filter(|it| !remembered.contains(&it.wire)) {
        insert_after(&mut order, vacant.next(), &is.wire);
    }
    let is_as_new = order.iter().eq(new.iter().map(|it| &it.wire));
    Order { wires: if is_as_new { Vec::new() } else { order }, unsure }
}

fn without<'a>(these: &[&'a Field], those: &[&Field]) -> Vec<&'a Field> {
    these.iter().copied().filter(|field| those.iter().all(|it| it.wire != field.wire)).collect()
}

/// Arguments of one kind may take one value: an enum or a union takes a string, and a number takes an integer.
fn kind(field: &Field) -> Discriminant<Type> {
    discriminant(match &field.ty {
        Type::Named(_) | Type::JsonText => &Type::Text,
        Type::Integer => &Type::Number,
        other => other,
    })
}

/// As with `filename` and `file_name`, or `store_id` and `vector_store_id`. Names that only resemble each other, as
/// `min_value` and `upper_value` do, prove nothing.
fn one_holds_the_other(was: &str, is: &str) -> bool {
    let (was, is) = (letters(was), letters(is));
    was.contains(&is) || is.contains(&was)
}

fn insert_after(order: &mut Vec<String>, place: Option<&String>, wire: &str) {
    let index = order.iter().position(|it| Some(it) == place).map_or(order.len(), |it| it + 1);
    order.insert(index, wire.to_owned());
}
