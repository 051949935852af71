//! Writes types as the schemas of OpenAPI 3.0.

use std::collections::BTreeSet;

use heck::ToPascalCase;
use serde_json::{Map, Value, json};

use crate::model::{Definition, Field, Record, Shape, Type};

/// progenitor declares an enum for each inline constant. Under one title they cost one.
const TAG_TITLE: &str = "DiscriminatingConstant";

pub fn definition(definition: &Definition) -> Value {
    let schema = match &definition.shape {
        Shape::Words(words) => json!({ "type": "string", "enum": distinct(words) }),
        Shape::Record(record) => object(record),
        Shape::Union(members) => {
            json!({ "oneOf": Value::from_iter(members.iter().map(|it| schema(&it.ty))) })
        }
    };
    match &definition.doc {
        Some(doc) => annotated(schema, "description", doc.as_str().into()),
        None => schema,
    }
}

/// An enum's words as progenitor is shown them. It panics on two that give one variant, as `stop` and `STOP` do.
pub fn distinct(words: &[String]) -> Vec<String> {
    let variant = |word: &str| {
        let name = word.replace(|it: char| !it.is_alphanumeric() && it != '_', "X").to_pascal_case();
        if name.starts_with(char::is_alphabetic) { name } else { format!("X{name}") }
    };
    let mut taken = BTreeSet::new();
    let shown = |word: &String| {
        let mut word = word.clone();
        while !taken.insert(variant(&word)) {
            word.push_str("_other");
        }
        word
    };
    words.iter().map(shown).collect()
}

fn object(record: &Record) -> Value {
    let mut properties = Map::new();
    let mut required = Vec::new();
    for tag in &record.tags {
        properties
            .insert(tag.wire.clone(), json!({ "title": TAG_TITLE, "type": "string", "enum": [tag.value] }));
        required.extend(tag.required.then_some(&tag.wire));
    }
    for field in &record.fields {
        properties.insert(field.wire.clone(), property(field));
        let is_omitted = field.optional && !field.nullable;
        required.extend((field.required && !is_omitted).then_some(&field.wire));
    }
    let mut schema = json!({ "type": "object", "properties": properties });
    if !required.is_empty() {
        schema["required"] = json!(required);
    }
    schema
}

fn property(field: &Field) -> Value {
    let mut schema = annotated(schema(&field.ty), "description", field.description().into());
    if field.nullable {
        schema["nullable"] = true.into();
    }
    if field.deprecated {
        schema["deprecated"] = true.into();
    }
    schema
}

pub fn schema(ty: &Type) -> Value {
    match ty {
        Type::Json => json!({}),
        Type::Object => json!({ "type": "object" }),
        Type::Vector => json!({ "type": "array", "items": { "type": "number", "format": "float" } }),
        Type::File => file_schema(),
        Type::Named(name) => json!({ "$ref": format!("#/components/schemas/{name}") }),
        Type::Bool => json!({ "type": "boolean" }),
        Type::Integer => json!({ "type": "integer", "format": "int64" }),
        Type::Number => json!({ "type": "number", "format": "double" }),
        Type::Text | Type::JsonText => json!({ "type": "string" }),
        Type::List(element) => json!({ "type": "array", "items": schema(element) }),
        Type::Map(value) => json!({ "type": "object", "additionalProperties": schema(value) }),
        Type::Nullable(inner) => annotated(schema(inner), "nullable", true.into()),
    }
}

pub fn file_schema() -> Value {
    json!({ "type": "string", "format": "binary" })
}

/// In OpenAPI 3.0, nothing may stand beside a `$ref`.
fn annotated(schema: Value, key: &str, value: Value) -> Value {
    let mut schema = if schema.get("$ref").is_some() { json!({ "allOf": [schema] }) } else { schema };
    schema[key] = value;
    schema
}
