//! Folds schemas that must all hold into one, as the subset has no `allOf` and no `$ref` with siblings.
//! schemars writes those for `#[serde(flatten)]` and for internally tagged enums.

use schemars::Schema;
use serde_json::{Value, json};

use super::{Object, members};

/// Far more references than any real type folds into one object.
const MAX_REFERENCES: usize = 64;

#[derive(Default)]
pub(super) struct Merged {
    /// Every keyword but `$ref`, `allOf`, `anyOf` and `oneOf`.
    pub(super) keywords: Object,
    /// The alternatives of each union. One from each must hold as well.
    pub(super) unions: Vec<Vec<Value>>,
    references: usize,
}

impl Merged {
    pub(super) fn of(schema: &Value, source: &Schema) -> Result<Self, &'static str> {
        let mut merged = Self::default();
        merged.add(schema, source)?;
        Ok(merged)
    }

    fn add(&mut self, schema: &Value, source: &Schema) -> Result<(), &'static str> {
        if schema == false {
            return Err("it has no possible value. Remove it, or give it a variant");
        }
        let Some(schema) = schema.as_object() else { return Ok(()) };
        for (keyword, value) in schema {
            match keyword.as_str() {
                "$ref" | "allOf" | "$defs" => {}
                "anyOf" | "oneOf" => self.unions.push(members(Some(value)).to_vec()),
                _ => self.add_keyword(keyword, value)?,
            }
        }
        if let Some(reference) = schema.get("$ref").and_then(Value::as_str) {
            self.references += 1;
            if self.references > MAX_REFERENCES {
                return Err(CONTAINS_ITSELF);
            }
            self.add(resolve(reference, source)?, source)?;
        }
        members(schema.get("allOf")).iter().try_for_each(|part| self.add(part, source))
    }

    fn add_keyword(&mut self, keyword: &str, value: &Value) -> Result<(), &'static str> {
        match (keyword, self.keywords.get_mut(keyword)) {
            (_, None) => drop(self.keywords.insert(keyword.to_owned(), value.clone())),
            ("properties", Some(Value::Object(properties))) => {
                for (name, schema) in value.as_object().into_iter().flatten() {
                    properties
                        .entry(name)
                        .and_modify(|known| *known = json!({"allOf": [known, schema]}))
                        .or_insert_with(|| schema.clone());
                }
            }
            ("type" | "enum" | "const", Some(known)) if known != value => {
                let allowed = members(Some(value));
                let shared: Vec<_> =
                    members(Some(known)).iter().filter(|one| allowed.contains(one)).collect();
                *known = match shared[..] {
                    [] => return Err(CONTRADICTS_ITSELF),
                    [only] if keyword != "enum" => only.clone(),
                    _ => json!(shared),
                };
            }
            // One closed part must not hide that another is a map.
            ("additionalProperties" | "unevaluatedProperties", Some(known)) if value != false => {
                *known = value.clone();
            }
            // The outermost schema wins, so a field's description replaces its type's.
            _ => {}
        }
        Ok(())
    }
}

pub(super) const CONTAINS_ITSELF: &str = "it is flattened into itself. Give the recursive part a named field";
const CONTRADICTS_ITSELF: &str = "it merges parts that no value can satisfy. Flatten or internally tag \
                                  only structs and enums with data, and keep their field names distinct";

pub(super) fn resolve<'a>(reference: &str, source: &'a Schema) -> Result<&'a Value, &'static str> {
    source.pointer(reference).ok_or("its `$ref` leads outside the schema. Describe the type in place")
}
