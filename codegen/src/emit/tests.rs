//! Prints the test that calls every operation, and the tables that the examples check and the replay look up.

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};

use super::text::module_name;
use crate::model::{Body, Encoding, Field, Model, Operation, Payload, Shape, Type};
use crate::refine::{Api, Method, Output};

pub fn files(api: &Api) -> Vec<(String, String)> {
    let files = [("operations.rs", operations(api)), ("replay.rs", replay(api)), ("types.rs", types(api))];
    files.into_iter().map(|(name, code)| (name.to_owned(), code)).collect()
}

fn operations(api: &Api) -> String {
    let mut code =
        "#![allow(deprecated)]\n\nuse crate::every_operation::{Encoding, Harness, Outcome, sample};\n\n"
            .to_owned();
    for family in api.family_names() {
        let calls: String = api
            .shared
            .methods
            .iter()
            .filter(|it| it.operation.family == family)
            .map(|it| call(it, api))
            .collect();
        if !calls.is_empty() {
            code += &format!(
                "#[test]\nfn {}() {{\nlet harness = Harness::new();\nlet client = harness.client();\n{calls}}}\n\n",
                module_name(family)
            );
        }
    }
    code
}

fn body(method: &Method) -> Option<&Body> {
    let (_, encoding) = method.body.as_ref()?;
    method.operation.bodies.iter().find(|body| body.encoding == *encoding)
}

/// The expression that starts a call on `client`. The function `request` makes its body from a sample.
fn invocation(method: &Method, request: &str, api: &Api) -> String {
    let operation = &method.operation;
    let quoted =
        |names: &[String]| names.iter().map(|name| format!("{:?}", format!("my-{name}"))).collect::<Vec<_>>();
    let accessors = operation
        .chain
        .accessors
        .iter()
        .map(|link| format!(".{}({})", link.name, quoted(&link.arguments).join(", ")));
    let mut arguments = quoted(&operation.chain.method.arguments);
    for (parameter, field) in method.query.iter().filter_map(|it| {
        Some((it, operation.query.iter().find(|field| field.wire == it.wire && it.required)?))
    }) {
        arguments.push(format!(
            "sample::<{}>({:?})",
            parameter.ty,
            sample(&field.ty, &api.model).to_string()
        ));
    }
    let least = body(method).map(|body| sample(&body.ty, &api.model).to_string());
    arguments.extend(least.map(|json| format!("&{request}({json:?})")));
    format!("client{}.{}({})", accessors.collect::<String>(), method.name, arguments.join(", "))
}

fn call(method: &Method, api: &Api) -> String {
    let operation = &method.operation;
    let encoding = match body(method).map(|body| &body.encoding) {
        None => "None".to_owned(),
        Some(Encoding::Json) => "Json".to_owned(),
        Some(Encoding::Multipart { parts, bare: Some(field) }) => {
            format!("Bare({:?})", parts.iter().find(|(name, _)| name == field).map_or("", |(_, media)| media))
        }
        Some(Encoding::Multipart { .. }) => "Multipart".to_owned(),
    };
    let outcome = match (&method.output, operation.json_reply()) {
        (Output::Stream { .. }, _) => "Stream".to_owned(),
        (_, Some(reply)) => format!("Json({:?})", sample(reply, &api.model).to_string()),
        _ => "Other".to_owned(),
    };
    format!(
        "harness.check({:?}, {:?}, Encoding::{encoding}, Outcome::{outcome}, || {}.even_if_unsupported().send());\n",
        operation.method,
        operation.extensions.route.as_ref().unwrap_or(&operation.path).replace('{', "my-").replace('}', ""),
        invocation(method, "sample", api),
    )
}

/// A row for each shared method, and one for each backend's extras.
fn replay(api: &Api) -> String {
    let route = |method: &Method| {
        let Operation { method: verb, path, .. } = &method.operation;
        let takes_json = matches!(method.body, Some((_, Encoding::Json)));
        let reader = match method.output {
            Output::Json(_) | Output::Folded { .. } => "whole",
            Output::Stream { .. } => "events",
            Output::Download => "download",
            Output::Text | Output::Empty => "untyped",
        };
        format!(
            "    {verb:?} {path:?} {takes_json} {reader} {};\n",
            invocation(method, "exchange.request", api)
        )
    };
    let routes: String = api.shared.methods.iter().map(route).collect();
    let mut extras = String::new();
    for (backend, _) in &api.backends {
        for (name, base) in &backend.extras {
            extras += &format!("    {:?} {base:?} {}::{name};\n", backend.facts.name, backend.module());
        }
    }
    format!("crate::routes! {{\n    client, exchange;\n{routes}}}\n\ncrate::extras! {{\n{extras}}}\n")
}

/// The smallest valid value of a type.
fn sample(ty: &Type, model: &Model) -> Value {
    match (ty, model.shape(ty)) {
        (_, Some(Shape::Words(words))) => json!(words.first()),
        (_, Some(Shape::Union(members))) => members.first().map_or(Value::Null, |it| sample(&it.ty, model)),
        (_, Some(Shape::Record(record))) => {
            let is_needed = |it: &&Field| (it.required && !it.nullable) || it.payload == Payload::Required;
            let tags = record.tags.iter().map(|tag| (tag.wire.clone(), json!(tag.value)));
            let fields =
                record.fields.iter().filter(is_needed).map(|it| (it.wire.clone(), sample(&it.ty, model)));
            Value::Object(tags.chain(fields).collect())
        }
        (Type::Bool, _) => json!(true),
        (Type::Integer | Type::Number, _) => json!(1),
        (Type::Text | Type::JsonText, _) => json!("x"),
        (Type::File, _) => json!("data:text/plain;name=x.txt;base64,eA=="),
        (Type::List(_) | Type::Vector, _) => json!([]),
        _ => Value::Object(Map::new()),
    }
}

fn types(api: &Api) -> String {
    let received = api.model.operations.values().flat_map(Operation::received);
    let names: BTreeSet<&str> = api.model.schemas.values().chain(received).filter_map(Type::name).collect();
    let arms: String = names.iter().map(|name| format!("{name:?} => decode::<types::{name}>,\n")).collect();
    format!(
        "use openai_dialects::types;\n\nuse crate::{{Decoder, decode}};\n\n\
         pub fn decoder(name: &str) -> Option<Decoder> {{\nSome(match name {{\n{arms}_ => return None,\n}})\n}}\n"
    )
}
