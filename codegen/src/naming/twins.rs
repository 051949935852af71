//! Gives one type to an inline schema that a backend has in several places, as when one action adds a field to three
//! replies.

use heck::{ToPascalCase, ToSnakeCase};

use super::reserved::is_reserved;
use crate::merge::Backend;
use crate::model::{Definition, Model};

/// The type is named after the field if that name is free.
pub fn join(backend: &mut Backend, shared: &Model) {
    // Joining inner types can make their owners equal.
    while let Some((ending, twins)) = find(backend) {
        let is_taken = is_reserved(&ending)
            || backend.needs_name(&ending)
            || backend.own.operations.values().any(|it| it.marker() == ending)
            || [shared, &backend.own].iter().any(|model| model.definitions.contains_key(&ending));
        let name = if is_taken { twins[0].clone() } else { ending };

        let joined = backend.own.definitions[&twins[0]].clone();
        for twin in &twins {
            backend.own.definitions.remove(twin);
            backend.own.rename_types(|used| (used == twin).then(|| name.clone()));
        }
        backend.own.definitions.insert(name, joined);
    }
}

/// Two or more types with the same ending, shape and doc line.
fn find(backend: &Backend) -> Option<(String, Vec<String>)> {
    let own = backend.own.definitions.iter().filter(|(name, _)| !backend.extras.contains_key(*name));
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
