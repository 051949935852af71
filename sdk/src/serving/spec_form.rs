//! Writes a value as its field tables describe it: with every required field, and nothing undeclared.

use serde_json::Value;

use crate::inference::deltas::signature;
use crate::model::{InSpec, JsonObject, Model, Node, Place, Record, View};
use crate::reply::field_names::CALL_SIGNATURE;

/// The values of `service_tier` that every reply of OpenAI's may have. The shared type has vendors' too.
const SERVICE_TIERS: [&str; 5] = ["auto", "default", "flex", "scale", "priority"];

/// A required field that is absent becomes null if it may be, and otherwise a blank. A union member that the spec does
/// not list counts as absent.
pub fn spec_form<T: Model>(value: &T) -> Value {
    spec_form_as::<T>(value.view())
}

/// The same for the view of a `T`.
pub fn spec_form_as<T: Model>(view: View) -> Value {
    let mut json = write(view, &mut T::blank()).unwrap_or_default();
    if !json["service_tier"].as_str().is_some_and(|tier| SERVICE_TIERS.contains(&tier)) {
        remove(&mut json, "service_tier");
    }
    json
}

/// Copies a tool call's signature. The spec does not declare it, but leaves a call open to other fields.
pub fn keep_signature(call: View, json: &mut Value) {
    if let Some(signature) = signature(call) {
        json[CALL_SIGNATURE] = signature.clone();
    }
}

pub fn remove(object: &mut Value, key: &str) {
    if let Some(fields) = object.as_object_mut() {
        fields.shift_remove(key);
    }
}

/// An absent field does not show its type, so `pattern`, a scratch value of the view's type, is walked alongside.
fn write(view: View, pattern: &mut dyn Node) -> Option<Value> {
    match view {
        View::Absent | View::Unrecognized(_) => None,
        View::Record(_) | View::List(_) => write_nested(view, pattern),
        _ => serde_json::to_value(view).ok(),
    }
}

fn write_nested(view: View, pattern: &mut dyn Node) -> Option<Value> {
    match (view, pattern.place()) {
        (_, Place::Union(union)) => {
            let mut members = 0..union.members().1.len();
            let member = members.find(|index| is_same_type(view, union.select(*index).view()));
            write(view, union.select(member.unwrap_or(usize::MAX)))
        }
        (View::Record(record), Place::Record(pattern)) if record.shape().name == pattern.shape().name => {
            Some(write_record(Some(record), pattern))
        }
        (View::List(_), Place::List(list)) => {
            let pattern = list.push();
            Some(view.elements().filter_map(|element| write(element, pattern)).collect())
        }
        _ => serde_json::to_value(view).ok(),
    }
}

fn is_same_type(ours: View, theirs: View) -> bool {
    match (ours, theirs) {
        (View::Record(ours), View::Record(theirs)) => ours.shape().name == theirs.shape().name,
        (View::List(_), View::List(_)) => true,
        _ => false,
    }
}

fn write_record(record: Option<&dyn Record>, pattern: &mut dyn Record) -> Value {
    let shape = pattern.shape();
    let mut object: JsonObject =
        shape.tags.iter().map(|tag| (tag.key.to_owned(), tag.value.into())).collect();
    for (index, field) in shape.fields.iter().enumerate() {
        let pattern = pattern.field_mut(index);
        let given = record.and_then(|record| write(record.field(index).view(), pattern));
        let is_empty_list =
            |it: &Value| field.is_empty_if_absent() && it.as_array().is_some_and(Vec::is_empty);
        let value = match given {
            _ if !field.is_required() => given.filter(|it| !is_empty_list(it)),
            Some(given) => Some(given),
            None if field.in_spec == InSpec::RequiredOrNull => Some(Value::Null),
            None => Some(blank(pattern)),
        };
        object.extend(value.map(|value| (field.wire.to_owned(), value)));
    }
    object.into()
}

fn blank(pattern: &mut dyn Node) -> Value {
    match pattern.place() {
        Place::Bool(_) => false.into(),
        Place::Integer(_) | Place::Number(_) => 0.into(),
        Place::Text(_) | Place::Word(_) | Place::File(_) => "".into(),
        Place::List(_) | Place::Vector(_) => Value::Array(Vec::new()),
        Place::Object(_) | Place::Map(_) => JsonObject::new().into(),
        Place::Json(_) => Value::Null,
        Place::Record(record) => write_record(None, record),
        Place::Union(union) => blank(union.select(0)),
    }
}
