//! Hides from `Debug` the new fields that may hold a secret. Hiding one too many costs little.

use heck::ToSnakeCase;

use crate::model::{Field, Model, Record, Shape, Type};
use crate::secret_names::SecretNames;

/// Gives the fields that it hid, as Markdown.
pub fn hide_new(old: &Model, model: &mut Model, names: &SecretNames) -> Vec<String> {
    let mut hidden = Vec::new();
    for (name, definition) in &mut model.definitions {
        let Shape::Record(record) = &mut definition.shape else { continue };
        let before = old.record(&Type::Named(name.clone()));
        // A secret that upstream took away is likely to be among what it added, under any name.
        let lost_secret = record.fields.iter().any(|it| it.secret && it.removed);
        let is_new = |field: &Field| before.is_none_or(|it: &Record| it.field(&field.wire).is_none());
        for field in record.fields.iter_mut().filter(|it| is_new(it) && !it.secret && it.ty == Type::Text) {
            if lost_secret || looks_secret(name, &field.wire, names) {
                field.secret = true;
                hidden.push(format!("`{name}.{}`", field.wire));
            }
        }
    }
    hidden
}

fn looks_secret(owner: &str, wire: &str, names: &SecretNames) -> bool {
    let is_of_a_secret = || owner.to_snake_case().split('_').any(|word| names.may_be_secret(word));
    names.may_be_secret(wire) || wire == "value" && is_of_a_secret()
}
