//! Turns one schema into a [`Type`], defining whatever it needs on the way.

use std::borrow::Cow;

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use super::Flattener;
use crate::model::{Definition, Shape, Type, add_words, type_name};
use crate::naming::Site;
use crate::source::document::{self, elements, referenced_schema};
use crate::source::suggest;

#[derive(Clone, Debug)]
pub struct Typed {
    pub ty: Type,
    pub nullable: bool,
}

impl From<Type> for Typed {
    fn from(ty: Type) -> Self {
        Self { ty, nullable: false }
    }
}

impl<'a> Flattener<'a> {
    pub(super) fn declared(&self, name: &str) -> Result<&'a Value> {
        let schemas = &self.document["components"]["schemas"];
        schemas.get(name).with_context(|| {
            let advice =
                suggest::question(&suggest::near_spellings(name, document::entries(schemas).map(|it| it.0)));
            format!("there is no schema `{name}`{advice}")
        })
    }

    /// The type of one of the document's schemas.
    pub(super) fn named(&mut self, name: &str) -> Result<Typed> {
        if let Some(typed) = self.resolved.get(name) {
            return Ok(typed.clone());
        }
        let schema = self.declared(name)?;
        let site = self.names.schema(name);
        // A schema that refers to itself finds this entry.
        self.resolved.insert(name.to_owned(), Type::Named(self.names.claim(&site)).into());
        let typed = self.type_of(schema, &site).inspect_err(|_| drop(self.resolved.remove(name)))?;
        self.resolved.insert(name.to_owned(), typed.clone());
        Ok(typed)
    }

    pub(super) fn type_of(&mut self, schema: &Value, site: &Site) -> Result<Typed> {
        let mut typed = self.non_null_type(schema, site).inspect_err(|_| self.blame_site(&site.path))?;
        typed.nullable |= schema["nullable"] == true
            || elements(&schema["type"]).iter().any(|it| it == "null")
            || elements(&schema["enum"]).contains(&Value::Null);
        match schema["x-coerce"].as_str() {
            Some("vector") => typed.ty = Type::Vector,
            Some("json-text") => typed.ty = Type::JsonText,
            _ => {}
        }
        Ok(typed)
    }

    fn non_null_type(&mut self, schema: &Value, site: &Site) -> Result<Typed> {
        ensure!(schema.is_object() || schema.is_boolean(), "{}: a schema must be an object", site.path);
        if document::entries(&schema["properties"]).next().is_some() {
            return self.record(schema, site);
        }
        if let Some(name) = referenced_schema(schema) {
            return self.named(name).with_context(|| format!("in {}", site.path));
        }
        if let Some(reference) = schema.get("$ref") {
            bail!("{}: {reference} does not point into #/components/schemas", site.path);
        }
        if schema.get("$recursiveRef").is_some() {
            return self.named(site.path.split('.').next().unwrap_or_default());
        }
        if let Some(parts) = schema["allOf"].as_array() {
            return self.intersection(schema, parts, site);
        }
        if let Some(alternatives) = alternatives(schema) {
            return self.union(schema, &alternatives, site);
        }
        let words = words(schema);
        if !words.is_empty() {
            return Ok(self.define(site, schema, Shape::Words(words))?.into());
        }
        let kind = schema["type"].as_str().or_else(|| kinds(schema).next());
        let ty = match kind.or(schema.get("items").map(|_| "array")) {
            Some("string") if schema["format"] == "binary" => Type::File,
            Some("string") => Type::Text,
            Some("integer") => Type::Integer,
            Some("number") => Type::Number,
            Some("boolean") => Type::Bool,
            Some("array") => Type::List(Box::new(self.element(&schema["items"], site)?)),
            Some("object") => match self.element(&schema["additionalProperties"], site)? {
                Type::Json => Type::Object,
                values => Type::Map(Box::new(values)),
            },
            None | Some("null") => Type::Json,
            Some(other) => bail!("{}: `{other}` is not a JSON Schema type", site.path),
        };
        Ok(ty.into())
    }

    fn element(&mut self, schema: &Value, site: &Site) -> Result<Type> {
        if schema.is_null() {
            return Ok(Type::Json);
        }
        let Typed { ty, nullable } = self.type_of(schema, &site.element())?;
        Ok(if nullable && ty != Type::Json { Type::Nullable(Box::new(ty)) } else { ty })
    }

    fn intersection(&mut self, schema: &Value, parts: &[Value], site: &Site) -> Result<Typed> {
        let shaping: Vec<_> = parts.iter().filter(|part| has_shape(part)).collect();
        let is_union = |part: &&Value| {
            let target = referenced_schema(part).and_then(|name| self.declared(name).ok());
            alternatives(target.unwrap_or(part)).is_some()
        };
        // What is added to a union stays among each member's unknown fields.
        let mut typed = match (shaping.iter().copied().find(is_union), &shaping[..]) {
            (Some(only), _) | (None, &[only]) => self.type_of(only, site)?,
            _ => self.record(schema, site)?,
        };
        typed.nullable |= parts.iter().any(|part| part["nullable"] == true);
        Ok(typed)
    }

    pub(super) fn define(&mut self, site: &Site, schema: &Value, shape: Shape) -> Result<Type> {
        let name = self.names.claim(site);
        ensure!(
            name == type_name(&name),
            "{}: `{name}` cannot name a type; try `{}`",
            site.path,
            type_name(&name)
        );
        match (self.model.definitions.get_mut(&name), shape) {
            (Some(Definition { shape: Shape::Words(ours), .. }), Shape::Words(theirs)) => {
                add_words(ours, &theirs)
            }
            (Some(existing), shape) if existing.shape == shape => {}
            (Some(existing), shape) => {
                let clash = format!(
                    "{} and {} are both named `{name}`, but differ; name one of them in `x-rust.types`",
                    existing.site, site.path
                );
                let Some(misfits) = self.misfits.as_mut().filter(|_| existing.site != site.path) else {
                    bail!(clash)
                };
                misfits.push((self.names.set_apart(site, &existing.site), clash));
                return self.define(site, schema, shape);
            }
            (None, shape) => {
                let doc = schema["x-doc"].as_str().map(str::to_owned);
                self.model.definitions.insert(name.clone(), Definition::new(site.path.clone(), doc, shape));
            }
        }
        Ok(Type::Named(name))
    }
}

/// Whether a schema says more than an annotation does.
pub fn has_shape(schema: &Value) -> bool {
    let keywords =
        ["$ref", "properties", "allOf", "oneOf", "anyOf", "enum", "const", "items", "additionalProperties"];
    keywords.iter().any(|it| schema.get(it).is_some()) || schema.get("type").is_some_and(|it| it != "object")
}

/// The strings that a schema allows, if it lists them.
pub fn words(schema: &Value) -> Vec<String> {
    let listed = elements(&schema["enum"]).iter().chain(schema.get("const")).filter_map(Value::as_str);
    listed.map(str::to_owned).collect::<indexmap::IndexSet<_>>().into_iter().collect()
}

fn kinds(schema: &Value) -> impl Iterator<Item = &str> {
    elements(&schema["type"]).iter().filter_map(Value::as_str).filter(|it| *it != "null")
}

pub fn listed_alternatives(schema: &Value) -> Option<&Vec<Value>> {
    schema["oneOf"].as_array().or(schema["anyOf"].as_array())
}

/// The members of a `oneOf`, an `anyOf` or a list of types.
fn alternatives(schema: &Value) -> Option<Cow<'_, [Value]>> {
    if let Some(listed) = listed_alternatives(schema) {
        return Some(listed.into());
    }
    let with_kind = |kind: &str| {
        let mut member = schema.clone();
        member["type"] = kind.into();
        member
    };
    (kinds(schema).count() > 1).then(|| kinds(schema).map(with_kind).collect())
}
