//! Writes operations as the paths of OpenAPI 3.0.

use serde_json::{Map, Value, json};

use super::schemas::schema;
use crate::model::{Body, Encoding, Field, Model, Operation, Reply, Type, path_parameters};

const JSON: &str = "application/json";

pub fn paths(model: &Model) -> Value {
    let mut operations: Vec<&Operation> = model.operations.values().collect();
    operations.sort_by_key(|it| &it.path);
    let mut paths = json!({});
    for operation in operations {
        let verb = operation.method.to_lowercase();
        // As in the spec, a fragment tells apart two operations on one route.
        let is_taken = !paths[&operation.path][&verb].is_null();
        let fragment = if is_taken { format!("#{}", operation.chain.dotted()) } else { String::new() };
        paths[format!("{}{fragment}", operation.path)][verb] = lowered(operation);
    }
    paths
}

fn lowered(operation: &Operation) -> Value {
    let mut lowered = json!({ "operationId": operation.id, "tags": [operation.family] });
    if let Some(doc) = &operation.extensions.doc {
        lowered["description"] = doc.as_str().into();
    }
    if operation.deprecated {
        lowered["deprecated"] = true.into();
    }
    lowered["parameters"] = parameters(operation).into();
    // progenitor takes one body. The method for a second is made from the first one's.
    if let Some(body) = operation.bodies.first() {
        lowered["requestBody"] = request_body(body);
    }
    lowered["responses"] = responses(operation);
    lowered
}

fn parameters(operation: &Operation) -> Vec<Value> {
    let in_path =
        |name| json!({ "in": "path", "name": name, "required": true, "schema": schema(&Type::Text) });
    let placed = |place: &str, field: &Field| {
        json!({
            "in": place,
            "name": field.wire,
            "required": field.required,
            "description": field.description(),
            "schema": schema(&field.ty),
        })
    };
    let mut parameters: Vec<Value> = path_parameters(&operation.path).into_iter().map(in_path).collect();
    parameters.extend(operation.query.iter().map(|field| placed("query", field)));
    parameters.extend(operation.headers.iter().map(|field| placed("header", field)));
    parameters
}

fn request_body(body: &Body) -> Value {
    let media = json!({ "schema": schema(&body.ty) });
    match body.encoding {
        Encoding::Json => json!({ "required": true, "content": { JSON: media } }),
        // progenitor refuses multipart, and the other kind of form gives the same signature.
        Encoding::Multipart { .. } => json!({
            "required": true,
            "description": "Send it as multipart/form-data.",
            "x-media-type": "multipart/form-data",
            "content": { "application/x-www-form-urlencoded": media },
        }),
    }
}

fn responses(operation: &Operation) -> Value {
    let mut content = Map::new();
    let mut offer =
        |media: &str, ty: &Type| content.insert(media.to_owned(), json!({ "schema": schema(ty) }));
    match &operation.reply {
        Reply::Json(ty) => offer(JSON, ty),
        Reply::Text => offer("text/plain", &Type::Text),
        Reply::Binary => offer("application/octet-stream", &Type::File),
        Reply::Empty => None,
    };
    if let Some(stream) = &operation.stream {
        offer(if stream.lines { "application/x-ndjson" } else { "text/event-stream" }, &stream.event);
    }
    let mut responses = json!({ "200": { "description": "Success.", "content": content } });
    if let Some(error) = operation.errors.first() {
        responses["4XX"] =
            json!({ "description": "Failure.", "content": { JSON: { "schema": schema(error) } } });
    }
    responses
}
