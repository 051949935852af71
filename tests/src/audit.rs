//! Notes what of a value stayed plain JSON, and how it differs from its source when it is written again.

use std::collections::BTreeSet;

use openai_dialects::__private::{Model, Node, Record, View};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::calls::EXTRAS;

pub type Notes = BTreeSet<String>;
pub type ReadExtras = fn(&Value) -> serde_json::Result<Box<dyn Node>>;

pub fn read_extras<X: Model + DeserializeOwned>(fields: &Value) -> serde_json::Result<Box<dyn Node>> {
    Ok(Box::new(X::deserialize(fields)?))
}

pub fn written(value: &dyn Node) -> Value {
    serde_json::to_value(value.view()).unwrap_or_default()
}

pub struct Audit<'a> {
    backend: &'a str,
    pub notes: Notes,
}

impl<'a> Audit<'a> {
    pub fn new(backend: &'a str) -> Self {
        Self { backend, notes: Notes::new() }
    }

    /// `owner` is the type and the field that hold the value.
    pub fn visit(&mut self, view: View, owner: (&str, &str)) {
        match view {
            View::Unrecognized(value) => {
                self.notes.insert(format!("unknown {}.{} {}", owner.0, owner.1, brief(value)));
            }
            View::List(list) => {
                (0..).map_while(|at| list.get(at)).for_each(|it| self.visit(it.view(), owner))
            }
            View::Map(map) => map.entries().into_iter().for_each(|(_, it)| self.visit(it.view(), owner)),
            View::Record(record) => {
                if !record.extra().is_empty() {
                    self.visit_undeclared(record);
                    self.visit_as_extras(record);
                }
                let shape = record.shape();
                for (index, field) in shape.fields.iter().enumerate() {
                    self.visit(record.field(index).view(), (shape.name, field.wire));
                }
            }
            _ => {}
        }
    }

    fn visit_undeclared(&mut self, record: &dyn Record) {
        let shape = record.shape();
        for (key, value) in record.extra().iter().filter(|(_, value)| !value.is_null()) {
            self.notes.insert(if shape.field(key).is_some() {
                format!("set-aside {}.{key} {}", shape.name, brief(value))
            } else if shape.tag(key).is_some() {
                format!("other-tag {}.{key} {value}", shape.name)
            } else {
                format!("extra {}.{key}", shape.name)
            });
        }
    }

    /// Reads the undeclared fields as the backend's typed extras, if it has any for this type.
    fn visit_as_extras(&mut self, record: &dyn Record) {
        let name = record.shape().name;
        let Some((.., read)) = EXTRAS.iter().find(|row| (row.0, row.1) == (self.backend, name)) else {
            return;
        };
        let mut inner = Audit::new(self.backend);
        inner.notes.insert(format!("read {name}"));
        match read(&written(record.extra())) {
            Ok(extras) => inner.visit(extras.view(), ("extras", "")),
            Err(error) => drop(inner.notes.insert(format!("set-aside {name} {error}"))),
        }
        self.notes.extend(inner.notes.iter().map(|note| format!("vendor {note}")));
    }
}

/// How `after` differs from `before`, by path.
pub fn differences(before: &Value, after: &Value) -> Notes {
    let mut notes = Notes::new();
    compare(before, after, "", &mut notes);
    notes
}

fn compare(before: &Value, after: &Value, path: &str, notes: &mut Notes) {
    match (before, after) {
        (Value::Object(before), Value::Object(after)) => compare_objects(before, after, path, notes),
        (Value::Array(before), Value::Array(after)) if before.len() == after.len() => {
            let path = format!("{path}[]");
            before.iter().zip(after).for_each(|(before, after)| compare(before, after, &path, notes));
        }
        (Value::Number(_), Value::Number(_)) if is_same_number(before, after, path) => {}
        _ if before == after => {}
        _ => drop(notes.insert(format!("changed {path} {} -> {}", brief(before), brief(after)))),
    }
}

/// An embedding is held in single precision.
fn is_same_number(before: &Value, after: &Value, path: &str) -> bool {
    let single = |number: &Value| number.as_f64().map(|it| it as f32);
    before.as_f64() == after.as_f64() || (single(before) == single(after) && path.contains("embedding"))
}

fn compare_objects(before: &Map<String, Value>, after: &Map<String, Value>, path: &str, notes: &mut Notes) {
    let tag = before.get("type").and_then(Value::as_str).filter(|_| path.is_empty() || path.ends_with(']'));
    let path = tag.map_or(path.to_owned(), |tag| format!("{path}<{tag}>"));
    for (key, value) in before {
        let note = match after.get(key) {
            Some(kept) => {
                compare(value, kept, &format!("{path}.{key}"), notes);
                continue;
            }
            None if value.is_null() => "lost-null".to_owned(),
            None if value == "" || value.as_array().is_some_and(Vec::is_empty) => {
                format!("lost-empty {path}.{key}")
            }
            None => format!("lost {path}.{key} {}", brief(value)),
        };
        notes.insert(note);
    }
    let added = after.iter().filter(|(key, _)| !before.contains_key(*key));
    notes.extend(added.map(|(key, value)| format!("added {path}.{key} {}", brief(value))));
}

/// The kind of a value, in a few characters.
fn brief(value: &Value) -> String {
    match value {
        Value::Object(fields) => {
            match ["type", "role", "event"].iter().find_map(|key| fields.get(*key)?.as_str()) {
                Some(tag) => format!("{{{tag}}}"),
                None => format!("{{{}}}", fields.keys().take(4).cloned().collect::<Vec<_>>().join(",")),
            }
        }
        Value::Array(items) => format!("[{}]", items.first().map(brief).unwrap_or_default()),
        Value::String(_) => "string".into(),
        Value::Number(number) => if number.is_f64() { "float" } else { "integer" }.into(),
        other => other.to_string(),
    }
}
