//! Checks a value against the bounds in its type's schema, which serde does not know and a server may not have been
//! told or may not enforce. Its shape is serde's to check.

use schemars::Schema;
use serde_json::Value;

use super::{members, merge, visit};

type Holds = fn(f64, f64) -> bool;
const AT_LEAST: Holds = |measure, bound| measure >= bound;
const AT_MOST: Holds = |measure, bound| measure <= bound;

/// `uniqueItems` is not among them: it comes from a set, which drops repeats by itself.
const ON_NUMBERS: [(&str, Holds); 5] = [
    ("minimum", AT_LEAST),
    ("maximum", AT_MOST),
    ("exclusiveMinimum", |number, bound| number > bound),
    ("exclusiveMaximum", |number, bound| number < bound),
    ("multipleOf", |number, step| (number / step - (number / step).round()).abs() < 1e-9),
];
const ON_STRINGS: [(&str, Holds); 2] = [("minLength", AT_LEAST), ("maxLength", AT_MOST)];
const ON_LISTS: [(&str, Holds); 2] = [("minItems", AT_LEAST), ("maxItems", AT_MOST)];
const ON_OBJECTS: [(&str, Holds); 2] = [("minProperties", AT_LEAST), ("maxProperties", AT_MOST)];
/// Stops a schema that refers to itself without descending.
const MOST_STEPS: usize = 400;

/// Which bounds a schema has. Checking them takes a second parse, which most answers are spared.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) enum Bounds {
    None,
    /// Only a minimum of 0, as each unsigned integer has.
    NotNegative,
    Any,
}

impl Bounds {
    pub fn of(source: &Schema) -> Self {
        let mut found = Self::None;
        visit(&mut source.clone(), &mut |schema| {
            for (keyword, _) in ON_NUMBERS.iter().chain(&ON_STRINGS).chain(&ON_LISTS).chain(&ON_OBJECTS) {
                let own = match schema.get(*keyword) {
                    None => Self::None,
                    Some(bound) if *keyword == "minimum" && bound == 0 => Self::NotNegative,
                    Some(_) => Self::Any,
                };
                found = if own > found { own } else { found };
            }
        });
        found
    }

    pub fn could_be_broken_by(self, json: &str) -> bool {
        let follows_word = |(at, _)| json[..at].ends_with(|it: char| it.is_alphanumeric());
        self == Self::Any || self == Self::NotNegative && !json.match_indices('-').all(follows_word)
    }
}

pub(super) fn check(source: &Schema, value: &Value) -> Result<(), String> {
    Checker { source }.check(source.as_value(), value, 0).map_err(|fault| format!("`${fault}"))
}

struct Checker<'a> {
    source: &'a Schema,
}

impl<'a> Checker<'a> {
    /// The error is the rest of a path, and what is wrong there.
    fn check(&self, schema: &'a Value, value: &Value, steps: usize) -> Result<(), String> {
        if steps == MOST_STEPS || !schema.is_object() {
            return Ok(());
        }
        let check = |schema, value| self.check(schema, value, steps + 1);
        check_own(schema, value)?;
        self.target(schema)
            .into_iter()
            .chain(members(schema.get("allOf")))
            .try_for_each(|part| check(part, value))?;
        for alternatives in [members(schema.get("anyOf")), members(schema.get("oneOf"))] {
            let outcomes: Vec<_> = alternatives
                .iter()
                .filter(|it| self.could_be(it, value))
                .map(|it| check(it, value))
                .collect();
            if outcomes.iter().all(Result::is_err) {
                outcomes.into_iter().next().unwrap_or(Ok(()))?;
            }
        }
        for (key, field) in value.as_object().into_iter().flatten() {
            let of_field = schema["properties"].get(key).unwrap_or(&schema["additionalProperties"]);
            check(of_field, field).map_err(|fault| format!(".{key}{fault}"))?;
        }
        for (index, element) in value.as_array().into_iter().flatten().enumerate() {
            let of_element = schema["prefixItems"].get(index).unwrap_or(&schema["items"]);
            check(of_element, element).map_err(|fault| format!("[{index}]{fault}"))?;
        }
        Ok(())
    }

    fn target(&self, schema: &Value) -> Option<&'a Value> {
        merge::resolve(schema["$ref"].as_str()?, self.source).ok()
    }

    /// Whether an alternative is the one that the value was written for, by its type, tags and required keys.
    fn could_be(&self, alternative: &'a Value, value: &Value) -> bool {
        let schema = self.target(alternative).unwrap_or(alternative);
        let kinds = members(schema.get("type"));
        let is_kind = |kind: &Value| match value {
            Value::Null => kind == "null",
            Value::Bool(_) => kind == "boolean",
            Value::Number(_) => kind == "number" || kind == "integer",
            Value::String(_) => kind == "string",
            Value::Array(_) => kind == "array",
            Value::Object(_) => kind == "object",
        };
        let fits_constant =
            |schema: &Value, value: &Value| schema.get("const").is_none_or(|only| only == value);
        let mut fields = schema["properties"].as_object().into_iter().flatten();
        let mut required = members(schema.get("required")).iter().filter_map(Value::as_str);
        (kinds.is_empty() || kinds.iter().any(is_kind))
            && fits_constant(schema, value)
            && fields.all(|(key, field)| fits_constant(field, &value[key]))
            && required.all(|key| value.get(key).is_some())
    }
}

fn check_own(schema: &Value, value: &Value) -> Result<(), String> {
    let (measure, bounds) = match value {
        Value::Number(number) => (number.as_f64().unwrap_or_default(), &ON_NUMBERS[..]),
        Value::String(text) => (text.chars().count() as f64, &ON_STRINGS[..]),
        Value::Array(elements) => (elements.len() as f64, &ON_LISTS[..]),
        Value::Object(fields) => (fields.len() as f64, &ON_OBJECTS[..]),
        _ => return Ok(()),
    };
    let is_broken =
        |(keyword, holds): &&(&str, Holds)| schema[keyword].as_f64().is_some_and(|it| !holds(measure, it));
    match bounds.iter().find(is_broken) {
        Some((keyword, _)) => Err(format!("` breaks `{keyword}: {}` with {measure}", schema[keyword])),
        None => Ok(()),
    }
}
