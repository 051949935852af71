//! Rewrites what schemars produces into the strict subset, keeping only the keywords that it allows.

use std::collections::HashMap;

use schemars::Schema;
use serde_json::{Value, json};

use super::merge::{self, Merged};
use super::{Object, inexpressible, members, object, safe_name};

const BOUNDS: [&str; 8] = [
    "pattern",
    "minimum",
    "maximum",
    "exclusiveMinimum",
    "exclusiveMaximum",
    "multipleOf",
    "minItems",
    "maxItems",
];
pub(super) const FORMATS: [&str; 9] =
    ["date-time", "time", "date", "duration", "email", "hostname", "ipv4", "ipv6", "uuid"];
/// Keywords that change which JSON a schema describes, as opposed to those that annotate it.
const STRUCTURE: [&str; 13] = [
    "type",
    "enum",
    "const",
    "properties",
    "additionalProperties",
    "unevaluatedProperties",
    "patternProperties",
    "items",
    "prefixItems",
    "allOf",
    "anyOf",
    "oneOf",
    "format",
];
/// Stops a type that merges with itself for ever, well before the stack runs out.
const MAX_RECURSION: usize = 100;

const ANY_JSON: &str = "it accepts any JSON, as `serde_json::Value` does. Use a concrete type, or a `String`";
const MAP: &str =
    "it is a map, whose keys are not known in advance. Use a `Vec` of structs with a key and a value";
const MIXED_TUPLE: &str = "it is a tuple of different types. Use a struct with named fields";

pub(super) struct Rewriter<'a> {
    source: &'a Schema,
    root_name: &'a str,
    /// The name in `definitions` for each `$ref` met so far.
    names: HashMap<String, String>,
    definitions: Object,
    recursion: usize,
}

impl<'a> Rewriter<'a> {
    /// Gives the root and the definitions that it needs. A recursive root is defined under `root_name`, which
    /// no other type gets: `#` would mean the wrapper once there is one, and llama-server cannot follow it.
    pub(super) fn run(source: &'a Schema, root_name: &'a str) -> Result<(Object, Object), String> {
        let mut rewriter =
            Self { source, root_name, names: HashMap::new(), definitions: Object::new(), recursion: 0 };
        // Merging looks through a newtype to the struct in it, which then needs no wrapper.
        let root = rewriter.merged(source.as_value(), root_name)?;
        Ok((root, rewriter.definitions))
    }

    fn schema(&mut self, schema: &Value, path: &str) -> Result<Object, String> {
        let constrained = STRUCTURE.iter().chain(&BOUNDS).any(|keyword| schema.get(keyword).is_some());
        let Some(reference) = schema["$ref"].as_str().filter(|_| !constrained) else {
            return self.merged(schema, path);
        };
        let reference = object([("$ref", format!("#/$defs/{}", self.define(reference, path)?).into())]);
        Ok(match schema.get("description") {
            // `$ref` may have no siblings, and inlining its target would never end for a recursive type.
            Some(description) => {
                object([("description", description.clone()), ("anyOf", json!([reference]))])
            }
            None => reference,
        })
    }

    /// Rewrites a definition where it is first used, so that errors name a field and unused ones are dropped.
    fn define(&mut self, reference: &str, path: &str) -> Result<String, String> {
        if let Some(name) = self.names.get(reference) {
            return Ok(name.clone());
        }
        let target =
            merge::resolve(reference, self.source).map_err(|problem| inexpressible(path, problem))?;
        let name = if reference == "#" { self.root_name.to_owned() } else { self.unused_name(reference) };
        self.names.insert(reference.to_owned(), name.clone());
        // Holds the name and its place while the definition's own references are followed.
        self.definitions.insert(name.clone(), Value::Null);
        let definition = self.schema(target, path)?;
        self.definitions.insert(name.clone(), definition.into());
        Ok(name)
    }

    fn unused_name(&self, reference: &str) -> String {
        let mut name = safe_name(reference.rsplit('/').next().unwrap_or_default());
        while name == self.root_name || self.definitions.contains_key(&name) {
            name.push('_');
        }
        name
    }

    fn merged(&mut self, schema: &Value, path: &str) -> Result<Object, String> {
        if self.recursion == MAX_RECURSION {
            return Err(inexpressible(path, merge::CONTAINS_ITSELF));
        }
        let Merged { mut keywords, unions, .. } =
            Merged::of(schema, self.source).map_err(|problem| inexpressible(path, problem))?;
        let mut strict = Object::new();
        strict.extend(keywords.shift_remove_entry("description"));
        self.recursion += 1;
        strict.extend(match unions.split_first() {
            Some((alternatives, others)) => self.union(alternatives, &keywords, others, path)?,
            None => self.plain(&keywords, path)?,
        });
        self.recursion -= 1;
        Ok(strict)
    }

    /// Objects are closed, so what stands beside a union is repeated inside each alternative.
    fn union(
        &mut self,
        alternatives: &[Value],
        shared: &Object,
        other_unions: &[Vec<Value>],
        path: &str,
    ) -> Result<Object, String> {
        let alone = other_unions.is_empty() && !STRUCTURE.iter().any(|keyword| shared.contains_key(*keyword));
        let mut any_of = Vec::new();
        for alternative in alternatives {
            let strict = if alone {
                self.schema(alternative, path)?
            } else {
                let mut parts = vec![json!(shared), alternative.clone()];
                parts.extend(other_unions.iter().map(|union| json!({"anyOf": union})));
                self.merged(&json!({"allOf": parts}), path)?
            };
            match strict.get("anyOf") {
                Some(Value::Array(nested)) if strict.len() == 1 => any_of.extend_from_slice(nested),
                _ => any_of.push(strict.into()),
            }
        }
        Ok(object([("anyOf", any_of.into())]))
    }

    fn plain(&mut self, keywords: &Object, path: &str) -> Result<Object, String> {
        let values =
            keywords.get("const").map(|only| json!([only])).or_else(|| keywords.get("enum").cloned());
        let kind = keywords.get("type").cloned().or_else(|| type_of(members(values.as_ref())));
        let kind = kind.ok_or_else(|| inexpressible(path, ANY_JSON))?;
        let may_be = |name: &str| members(Some(&kind)).iter().any(|member| member == name);

        let mut strict = object([("type", kind.clone())]);
        strict.extend(values.map(|values| ("enum".to_owned(), values)));
        if may_be("object") {
            strict.extend(self.closed_object(keywords, path)?);
        }
        if may_be("array") {
            strict.insert("items".to_owned(), self.items(keywords, path)?.into());
        }
        for (keyword, value) in keywords {
            if BOUNDS.contains(&keyword.as_str())
                || keyword == "format" && FORMATS.iter().any(|one| value == one)
            {
                strict.insert(keyword.clone(), value.clone());
            }
        }
        Ok(strict)
    }

    /// An `Option` already allows null. A field with a default does not gain it, as serde would refuse it.
    fn closed_object(&mut self, keywords: &Object, path: &str) -> Result<Object, String> {
        let open = ["additionalProperties", "unevaluatedProperties", "patternProperties"];
        if open.iter().filter_map(|keyword| keywords.get(*keyword)).any(|others| others != false) {
            return Err(inexpressible(path, MAP));
        }
        let mut fields: Vec<_> =
            keywords.get("properties").and_then(Value::as_object).into_iter().flatten().collect();
        // A model writes in the schema's order, and should choose the variant before filling it in.
        fields.sort_by_key(|(_, field)| field.get("const").is_none());
        let mut properties = Object::new();
        for (name, field) in fields {
            properties.insert(name.clone(), self.schema(field, &format!("{path}.{name}"))?.into());
        }
        let required = properties.keys().cloned().collect();
        Ok(object([
            ("properties", properties.into()),
            ("required", required),
            ("additionalProperties", false.into()),
        ]))
    }

    /// A tuple of one type becomes a list, whose length `minItems` and `maxItems` already fix.
    fn items(&mut self, keywords: &Object, path: &str) -> Result<Object, String> {
        let rest = keywords.get("items").filter(|items| *items != false);
        let mut items = members(keywords.get("prefixItems")).iter().chain(rest);
        let item_path = format!("{path}[]");
        let first = self.schema(items.next().unwrap_or(&Value::Bool(true)), &item_path)?;
        for item in items {
            if self.schema(item, &item_path)? != first {
                return Err(inexpressible(path, MIXED_TUPLE));
            }
        }
        Ok(first)
    }
}

/// The subset wants a `type` even beside an `enum`.
fn type_of(values: &[Value]) -> Option<Value> {
    let mut kinds: Vec<_> = values
        .iter()
        .map(|value| match value {
            Value::Null => "null",
            Value::Bool(_) => "boolean",
            Value::Number(_) => "number",
            Value::String(_) => "string",
            Value::Array(_) => "array",
            Value::Object(_) => "object",
        })
        .collect();
    kinds.sort_unstable();
    kinds.dedup();
    match kinds[..] {
        [] => None,
        [only] => Some(only.into()),
        _ => Some(kinds.into()),
    }
}
