//! Orders the arguments of a constructor or a method, so that a call which still compiles gives no value to a neighbour.

use openai_dialects_codegen::model::Field;
use openai_dialects_codegen::source::suggest;

/// The order to record, or none if `new` has it. It keeps the arguments that went, as `remembered` does, so that one
/// which comes back has its place. One that is added takes the place of one that went, or else goes last.
pub fn order(remembered: &[String], old: &[&Field], new: &[&Field]) -> Vec<String> {
    let mut order = remembered.to_vec();
    order.extend(old.iter().map(|it| &it.wire).filter(|it| !remembered.contains(it)).cloned());
    let (mut went, mut came) = (without(old, new), without(new, old));

    let mut heirs = Vec::new();
    let signs: [fn(&Field, &Field) -> bool; 2] = [|was, is| was.ty == is.ty, |_, _| true];
    while let Some(renamed) = renaming(&went, &came) {
        heirs.push((went.remove(renamed.0), came.remove(renamed.1)));
    }
    for fits in signs {
        went.retain(|was| {
            let heir = came.iter().position(|is| fits(was, is));
            heirs.extend(heir.map(|index| (*was, came.remove(index))));
            heir.is_none()
        });
    }
    for (was, is) in heirs {
        order.retain(|it| *it != is.wire);
        insert_after(&mut order, Some(&was.wire), &is.wire);
    }

    let is_argument = |wire: &String| new.iter().chain(old).any(|it| it.wire == *wire);
    let mut vacant = remembered.iter().filter(|it| !is_argument(it));
    for is in came.into_iter().filter(|it| !remembered.contains(&it.wire)) {
        insert_after(&mut order, vacant.next(), &is.wire);
    }
    if order.iter().eq(new.iter().map(|it| &it.wire)) { Vec::new() } else { order }
}

fn without<'a>(these: &[&'a Field], those: &[&Field]) -> Vec<&'a Field> {
    these.iter().copied().filter(|field| those.iter().all(|it| it.wire != field.wire)).collect()
}

/// The indexes of two arguments of one type whose names resemble each other more than any other.
fn renaming(went: &[&Field], came: &[&Field]) -> Option<(usize, usize)> {
    let closest = |field: &Field, others: &[&Field]| {
        let names = others.iter().filter(|it| it.ty == field.ty).map(|it| it.wire.as_str());
        let name = *suggest::similar(&field.wire, names).first()?;
        others.iter().position(|it| it.wire == name)
    };
    let mut pairs = went.iter().enumerate().filter_map(|(index, was)| Some((index, closest(was, came)?)));
    pairs.find(|&(was, is)| closest(came[is], went) == Some(was))
}

fn insert_after(order: &mut Vec<String>, place: Option<&String>, wire: &str) {
    let index = order.iter().position(|it| Some(it) == place).map_or(order.len(), |it| it + 1);
    order.insert(index, wire.to_owned());
}
