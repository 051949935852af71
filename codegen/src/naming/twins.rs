//! Gives one type to an inline schema that a backend has in several places, as when one action adds a field to three
//! replies.

use std::collections::BTreeMap;

use heck::{ToPascalCase, ToSnakeCase};

use super::reserved::is_reserved;
use crate::model::{Definition, Model};

/// The type is named after the field, unless the backend's module `has_name` for something else.
pub fn join_twins(own: &mut Model, extras: &BTreeMap<String, String>, has_name: impl Fn(&str) -> bool) {
    // Joining inner types can make their owners equal.
    while let Some((ending, twins)) = find(own, extras) {
        let is_taken = is_reserved(&ending)
            || has_name(&ending)
            || own.operations.values().any(|it| it.marker() == ending)
            || own.definitions.contains_key(&ending);
        let name = if is_taken { twins[0].clone() } else { ending };

        let joined = own.definitions[&twins[0]].clone();
        for twin in &twins {
            own.definitions.remove(twin);
            own.rename_types(|used| (used == twin).then(|| name.clone()));
        }
        own.definitions.insert(name, joined);
    }
}

/// Two or more types with the same ending, shape and doc line.
fn find(own: &Model, extras: &BTreeMap<String, String>) -> Option<(String, Vec<String>)> {
    let own = own.definitions.iter().filter(|(name, _)| !extras.contains_key(*name));
    let inline: Vec<_> =
        own.filter_map(|(name, it)| Some((name, (ending(name, it)?, &it.shape, &it.doc)))).collect();
    inline.iter().find_map(|(_, traits)| {
        let twins = inline.iter().filter(|(_, other)| other == traits).map(|(name, _)| (*name).clone());
        Some((traits.0.clone(), Vec::from_iter(twins))).filter(|(_, twins)| twins.len() > 1)
    })
}

/// The words of an inline type's name that stand for its field: `TimeInfo`, or `Citation` for `citations`.
fn ending(name: &str, definition: &Definition) -> Option<String> {
    let (_, field) = definition.site.rsplit_once('.')?;
    let snake = name.to_snake_case();
    let words: Vec<&str> = snake.split('_').collect();
    let start = words.len().checked_sub(field.to_snake_case().split('_').count())?;
    Some(words[start..].join("_").to_pascal_case())
}
