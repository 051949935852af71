//! Lets hand-written code carry the fields that it does not name, so that it loses none that a type gains later.

use std::borrow::Cow;

use super::blank::clear;
use super::read::as_read;
use super::{Demand, Extra, Record, View, read_value};

/// The unknown fields, together with the declared ones that are set and are not among the `named`.
pub(crate) fn unnamed<'a>(record: &'a dyn Record, named: &[&str]) -> Cow<'a, Extra> {
    let (fields, mut rest) = (record.shape().fields, Cow::Borrowed(record.extra()));
    if fields.len() == named.len() {
        return rest;
    }
    for (index, field) in fields.iter().enumerate() {
        let view = record.given(index);
        if !is_unset(view) && !named.contains(&field.wire) {
            rest.to_mut().insert(field.wire, as_read(view));
        }
    }
    rest
}

/// Moves each unknown field that the record declares to its place, if that is empty and it fits.
pub(crate) fn declared<T: Record>(mut record: T) -> T {
    declare(&mut record);
    record
}

fn declare(record: &mut dyn Record) {
    for (index, field) in record.shape().fields.iter().enumerate() {
        let value = record.extra().get(field.wire).filter(|it| !it.is_null());
        let Some(value) = value.filter(|_| is_unset(record.given(index))).cloned() else { continue };
        match read_value(record.field_mut(index), &value, Demand::Nothing) {
            Ok(()) => drop(record.extra_mut().remove(field.wire)),
            Err(_) => clear(record.field_mut(index)),
        }
    }
}

fn is_unset(view: View) -> bool {
    matches!(view, View::Absent) || matches!(view, View::List(list) if list.get(0).is_none())
}
