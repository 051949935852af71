//! Flattens an object schema, with all its `allOf` parts, into a [`Record`].

use anyhow::{Result, ensure};
use indexmap::{IndexMap, IndexSet};
use serde_json::Value;

use super::Flattener;
use super::schemas::{Typed, has_shape, listed_alternatives, words};
use crate::model::{Field, Payload, Record, Shape, TAG_KEYS, Tag, Type};
use crate::naming::Site;
use crate::source::document::{elements, entries, referenced_schema};

#[derive(Default)]
struct Parts {
    /// Each property, with the site of the schema that declares it.
    properties: IndexMap<String, (Value, Site)>,
    required: IndexSet<String>,
}

impl Flattener<'_> {
    pub(super) fn record(&mut self, schema: &Value, site: &Site) -> Result<Typed> {
        let mut parts = Parts::default();
        self.gather(schema, site, &mut parts, 0)?;
        if parts.properties.is_empty() {
            return Ok(Type::Object.into());
        }
        let mut record = Record::default();
        for (wire, (property, owner)) in &parts.properties {
            let required = parts.required.contains(wire);
            match self.constant(property) {
                Some(value)
                    if required && TAG_KEYS.contains(&wire.as_str())
                        || wire == "type"
                        || wire == "object" =>
                {
                    record.tags.push(Tag { wire: wire.clone(), value, required });
                }
                Some(value) if required => {
                    let field = self.field(wire, property, required, owner)?;
                    record.fields.push(Field {
                        default: Some(value.into()),
                        constant: true,
                        preset: true,
                        ..field
                    });
                }
                _ => {
                    let field = self.field(wire, property, required, owner)?;
                    // Were it inherited, serving one more operation could alter a shared type.
                    let shared = field.shared && owner.path == site.path;
                    record.fields.push(Field { shared, ..field });
                }
            }
        }
        record.required = parts.required.into_iter().filter(|wire| record.field(wire).is_some()).collect();
        Ok(self.define(site, schema, Shape::Record(record))?.into())
    }

    pub(super) fn field(
        &mut self,
        wire: &str,
        schema: &Value,
        required: bool,
        owner: &Site,
    ) -> Result<Field> {
        let site = self.names.child(owner, wire);
        let Typed { ty, nullable } = self.type_of(schema, &site)?;
        let payload = match &schema["x-payload"] {
            Value::Bool(true) => Payload::Typed,
            Value::String(_) => Payload::Required,
            _ => Payload::No,
        };
        Ok(Field {
            wire: wire.to_owned(),
            ty,
            required,
            nullable,
            optional: false,
            default: self
                .layers(schema)
                .iter()
                .find_map(|it| it.get("default").filter(|it| is_scalar(it)).cloned()),
            constant: false,
            preset: false,
            payload,
            shared: schema["x-shared"] == true,
            secret: schema["x-secret"] == true,
            doc: schema["x-doc"].as_str().map(str::to_owned),
            deprecated: self.layers(schema).iter().find_map(|it| it["deprecated"].as_bool()) == Some(true),
            facts: self.facts(schema),
        })
    }

    fn gather(&mut self, schema: &Value, site: &Site, parts: &mut Parts, depth: usize) -> Result<()> {
        ensure!(depth < 32, "{}: `allOf` includes itself", site.path);
        if let Some(name) = referenced_schema(schema) {
            let site = self.names.schema(name);
            self.gather(self.declared(name)?, &site, parts, depth + 1)?;
        }
        let nullable_part = only_alternative(schema);
        for part in elements(&schema["allOf"]).iter().chain(nullable_part) {
            self.gather(part, site, parts, depth + 1)?;
        }
        for (wire, property) in entries(&schema["properties"]) {
            match parts.properties.get_mut(wire) {
                Some((Value::Object(earlier), _)) if !has_shape(property) => {
                    earlier.extend(entries(property).map(|(key, value)| (key.to_owned(), value.clone())));
                }
                _ => drop(parts.properties.insert(wire.to_owned(), (property.clone(), site.clone()))),
            }
        }
        parts
            .required
            .extend(elements(&schema["required"]).iter().filter_map(Value::as_str).map(str::to_owned));
        Ok(())
    }

    /// The schema itself, then what it refers to or wraps.
    fn layers<'s>(&'s self, schema: &'s Value) -> Vec<&'s Value> {
        let inner = |it: &&'s Value| match (referenced_schema(it), elements(&it["allOf"])) {
            // A reference to an object is not followed: it holds neither a constant nor a range.
            (Some(name), _) => self.declared(name).ok().filter(|it| it.get("properties").is_none()),
            (_, [first, ..]) => Some(first),
            _ => only_alternative(it),
        };
        std::iter::successors(Some(schema), inner).take(4).collect()
    }

    /// The one string that a property allows, if so.
    pub(super) fn constant(&self, property: &Value) -> Option<String> {
        let [word] = <[String; 1]>::try_from(words(self.layers(property).last()?)).ok()?;
        Some(word)
    }

    fn facts(&self, schema: &Value) -> Vec<String> {
        let layers = self.layers(schema);
        let find = |key: &str| {
            let is_short = |it: &&Value| {
                it.is_number()
                    || it.is_boolean()
                    || it.as_str().is_some_and(|it| it.len() < 30 && !it.contains('`'))
            };
            layers.iter().find_map(|layer| layer.get(key).filter(is_short))
        };
        // A bound that is only the limit of a 64-bit integer tells nobody anything.
        let bound = |key: &str| find(key).filter(|it| it.as_f64().is_some_and(|it| it.abs() < 1e18));
        let range = match (bound("minimum"), bound("maximum")) {
            (Some(low), Some(high)) => Some(format!("From {low} to {high}.")),
            (Some(low), None) => Some(format!("At least {low}.")),
            (None, Some(high)) => Some(format!("At most {high}.")),
            (None, None) => None,
        };
        let default =
            find("default").filter(|it| *it != "").map(|it| format!("The server's default is `{it}`."));
        [range, default].into_iter().flatten().collect()
    }
}

fn is_scalar(value: &Value) -> bool {
    value.is_string() || value.is_number() || value.is_boolean()
}

/// The one member of a union that is not null, if so.
fn only_alternative(schema: &Value) -> Option<&Value> {
    let mut members = listed_alternatives(schema)?.iter().filter(|it| it["type"] != "null");
    members.next().filter(|_| members.next().is_none())
}
