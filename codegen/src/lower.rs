//! The fourth stage: writes a [`Model`] as the plain OpenAPI 3.0 that progenitor handles well.
//!
//! What this drops (tags, encodings, defaults, ranges) stays in the model, which `refine` reads too.

use std::collections::BTreeSet;

use heck::ToPascalCase;
use serde_json::{Map, Value, json};

use crate::model::{Body, Definition, Field, Model, Operation, Reply, Shape, Type};

/// Schemas that stand for types of the runtime.
pub const PLACEHOLDERS: [&str; 4] = ["RuntimeJson", "RuntimeObject", "RuntimeVector", "RuntimeFile"];

pub struct Lowered<'a> {
    pub document: Value,
    /// The document's operation `m{index}` stands for the form at that index.
    pub forms: Vec<Form<'a>>,
    /// Types that the model uses but does not define: for a backend, the shared ones.
    pub foreign: BTreeSet<String>,
}

/// One way to call an operation: with one of its bodies, plain or streamed. Each becomes a method.
#[derive(Clone, Copy)]
pub struct Form<'a> {
    pub operation: &'a Operation,
    pub body: Option<&'a Body>,
    pub streamed: bool,
}

pub fn lower(model: &Model) -> Lowered<'_> {
    let sent = model.sent();
    let in_types = model.definitions.values().flat_map(|it| it.shape.children());
    let in_operations = model.operations.values().flat_map(|it| it.sent().chain(it.received()));
    let used = in_types.chain(in_operations).filter_map(Type::name);
    let foreign: BTreeSet<_> =
        used.filter(|name| !model.definitions.contains_key(*name)).map(str::to_owned).collect();

    let stubs = PLACEHOLDERS.into_iter().chain(foreign.iter().map(String::as_str));
    let mut schemas: Map<_, _> = stubs.map(|name| (name.to_owned(), json!({ "type": "object" }))).collect();
    schemas.extend(
        model.definitions.iter().map(|(name, it)| (name.clone(), definition(it, sent.contains(name)))),
    );

    let forms: Vec<Form> = model.operations.values().flat_map(forms).collect();
    let paths: Map<_, _> = forms.iter().enumerate().map(|(index, form)| path_item(index, form)).collect();
    let info = json!({ "title": "lowered", "version": "0" });
    let document =
        json!({ "openapi": "3.0.3", "info": info, "paths": paths, "components": { "schemas": schemas } });
    Lowered { document, forms, foreign }
}

fn forms(operation: &Operation) -> Vec<Form<'_>> {
    let bodies = operation.bodies.iter().map(Some).chain(operation.bodies.is_empty().then_some(None));
    let modes = || [false].into_iter().chain(operation.stream.as_ref().map(|_| true));
    bodies.flat_map(|body| modes().map(move |streamed| Form { operation, body, streamed })).collect()
}

fn definition(definition: &Definition, sent: bool) -> Value {
    match &definition.shape {
        Shape::Words(words) => json!({ "type": "string", "enum": distinct(words) }),
        Shape::Record(record) => {
            let properties = record.fields.iter().map(|field| (field.wire.clone(), property(field, sent)));
            let required =
                record.fields.iter().filter(|field| field.is_bare(sent)).map(|field| field.wire.as_str());
            object(properties.collect(), required.collect())
        }
        // Shown as externally tagged, a union keeps the variant names that we chose.
        Shape::Union(members) => {
            let variants = members
                .iter()
                .map(|it| object(Map::from_iter([(it.name.clone(), schema(&it.ty))]), vec![&it.name]));
            json!({ "oneOf": variants.collect::<Vec<_>>() })
        }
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

fn object(properties: Map<String, Value>, required: Vec<&str>) -> Value {
    json!({ "type": "object", "properties": properties, "required": required, "additionalProperties": false })
}

fn property(field: &Field, sent: bool) -> Value {
    let mut schema = schema(&field.ty);
    // progenitor would otherwise give an optional list or map no `Option`.
    if !field.is_bare(sent) && matches!(field.ty, Type::List(_) | Type::Map(_)) {
        schema["nullable"] = true.into();
    }
    schema
}

fn schema(ty: &Type) -> Value {
    let reference = |name: &str| json!({ "$ref": format!("#/components/schemas/{name}") });
    let [any, object, vector, file] = PLACEHOLDERS;
    match ty {
        Type::Json => reference(any),
        Type::Object => reference(object),
        Type::Vector => reference(vector),
        Type::File => reference(file),
        Type::Named(name) => reference(name),
        Type::Bool => json!({ "type": "boolean" }),
        Type::Integer => json!({ "type": "integer", "format": "int64" }),
        Type::Number => json!({ "type": "number", "format": "double" }),
        Type::Text | Type::JsonText => json!({ "type": "string" }),
        Type::List(element) => json!({ "type": "array", "items": schema(element) }),
        Type::Map(value) => json!({ "type": "object", "additionalProperties": schema(value) }),
        Type::Nullable(inner) => json!({ "allOf": [schema(inner)], "nullable": true }),
    }
}

/// Every encoding is shown as JSON, and every form gets a path of its own.
fn path_item(index: usize, form: &Form) -> (String, Value) {
    let operation = form.operation;
    let arguments = || operation.chain.method.arguments.iter();
    let path = arguments().fold(format!("/m{index}"), |path, name| format!("{path}/{{{name}}}"));
    let in_path = arguments()
        .map(|name| json!({ "in": "path", "name": name, "required": true, "schema": schema(&Type::Text) }));
    let in_query = operation
        .query
        .iter()
        .map(|it| json!({ "in": "query", "name": it.wire, "required": true, "schema": schema(&it.ty) }));
    let content = |ty: &Type| json!({ "application/json": { "schema": schema(ty) } });

    let parameters: Vec<_> = in_path.chain(in_query).collect();
    let responses = json!({ "200": { "description": "" } });
    let mut lowered =
        json!({ "operationId": format!("m{index}"), "parameters": parameters, "responses": responses });
    if let Some(body) = form.body {
        lowered["requestBody"] = json!({ "required": true, "content": content(&body.ty) });
    }
    match (&operation.stream, &operation.reply) {
        (Some(stream), _) if form.streamed => lowered["responses"]["200"]["content"] = content(&stream.event),
        (_, Reply::Json(ty)) => lowered["responses"]["200"]["content"] = content(ty),
        _ => {}
    }
    (path, json!({ "post": lowered }))
}
