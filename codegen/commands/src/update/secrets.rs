//! Finds the fields that `Debug` must hide although no overlay says so. Hiding one too many costs little.

use heck::ToSnakeCase;
use openai_dialects_codegen::language::secret_names::SecretNames;
use openai_dialects_codegen::model::{Field, Model, Record, Shape, Type};

/// A field whose name ends in one of these only tells of a secret, as `secret_name` and `token_type` do.
const TELLING: &str =
    "count details endpoint hint id ids location method name names ocid origin type types usage version";

/// The wire names of such fields in the type `name`, which `old` may have had too.
pub fn unmarked(name: &str, record: &Record, old: &Model, fresh: &Model, names: &SecretNames) -> Vec<String> {
    let before = old.record(&Type::Named(name.to_owned()));
    // A secret that upstream took away is likely to be among what it added, under any name.
    let had = before.into_iter().flat_map(|it| &it.fields);
    let lost = Vec::from_iter(had.filter(|it| it.secret && record.field(&it.wire).is_none()));
    let is_secret = |field: &&Field| match before.and_then(|it| it.field(&field.wire)) {
        Some(was) => was.secret,
        None => {
            let is_suspect = !lost.is_empty() || looks_secret(name, record, &field.wire, names);
            is_suspect && can_hold_text(&field.ty, fresh)
                || lost.iter().any(|it| it.ty == field.ty)
                || is_secret_in_a_like_type(record, &field.wire, old)
        }
    };
    record.fields.iter().filter(|it| !it.secret).filter(is_secret).map(|it| it.wire.clone()).collect()
}

/// A number, a flag or one of an enum's words opens nothing.
fn can_hold_text(ty: &Type, model: &Model) -> bool {
    match ty {
        Type::Text | Type::JsonText | Type::Json | Type::Object => true,
        Type::List(inner) | Type::Map(inner) | Type::Nullable(inner) => can_hold_text(inner, model),
        Type::Named(_) => !matches!(model.shape(ty), Some(Shape::Words(_))),
        Type::Bool | Type::Integer | Type::Number | Type::Vector | Type::File => false,
    }
}

fn looks_secret(owner: &str, record: &Record, wire: &str, names: &SecretNames) -> bool {
    let marks_a_token =
        |key: &str| names.beside_a_models_token.contains(&key.to_snake_case().replace('_', " "));
    match wire {
        "token" if record.keys().any(marks_a_token) => false,
        "value" => owner.to_snake_case().split('_').any(|word| names.may_be_secret(word)),
        // Programs get their secrets this way.
        "env" => true,
        _ => names.may_be_secret(wire) || has_a_secret_word(wire, names),
    }
}

/// Whether a word before the last names a secret, as in `secret_value`.
fn has_a_secret_word(wire: &str, names: &SecretNames) -> bool {
    let name = wire.to_snake_case();
    let only_tells = TELLING.split(' ').any(|word| name.rsplit('_').next() == Some(word));
    !only_tells && name.match_indices('_').any(|(end, _)| names.may_be_secret(&name[..end]))
}

/// A type that upstream splits off from another takes that one's secrets with it.
fn is_secret_in_a_like_type(record: &Record, wire: &str, old: &Model) -> bool {
    old.definitions.values().any(|definition| {
        let Shape::Record(other) = &definition.shape else { return false };
        let shared = || other.fields.iter().filter(|it| record.field(&it.wire).is_some()).count();
        other.field(wire).is_some_and(|it| it.secret)
            && shared() * 2 > other.fields.len().max(record.fields.len())
    })
}
