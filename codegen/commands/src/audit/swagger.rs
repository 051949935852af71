//! Rewrites the operations of Swagger 2.0 in the form of OpenAPI 3. Its schemas can be read where they are.

use std::borrow::Cow;

use openai_dialects_codegen::source::document::{self, elements, entries};
use serde_json::{Map, Value, json};

use super::operation::{self, FORM, JSON};
use crate::node::Node;

pub fn upgraded(document: &Value) -> Cow<'_, Value> {
    if document.get("swagger").is_none() {
        return Cow::Borrowed(document);
    }
    let mut upgraded = document.clone();
    upgraded["servers"] = json!([{ "url": document["basePath"] }]);
    for (path, method, _) in document::operations(document).filter(|it| it.2.is_object()) {
        let item = Node::root(document).get("paths").get(path);
        let old = item.get(method);
        let media = |key| old.value.get(key).unwrap_or(&document[key]);
        let new = &mut upgraded["paths"][path][method];
        new["requestBody"] = request(&operation::parameters(&item, &old), media("consumes"));
        new["responses"] = replies(&old, media("produces"));
    }
    Cow::Owned(upgraded)
}

fn request(parameters: &[Node], consumes: &Value) -> Value {
    let placed =
        |place: &'static str| parameters.iter().map(|it| it.value).filter(move |it| it["in"] == place);
    if let Some(body) = placed("body").next() {
        return content(consumes, JSON, &body["schema"]);
    }
    // Such a parameter has the keywords of a schema.
    let fields: Map<_, _> =
        placed("formData").filter_map(|it| Some((it["name"].as_str()?.to_owned(), it.clone()))).collect();
    if fields.is_empty() { Value::Null } else { content(consumes, FORM, &json!({ "properties": fields })) }
}

fn replies(operation: &Node, produces: &Value) -> Value {
    let reply = |status: &str| {
        let old = operation.get("responses").get(status).followed();
        let schema = &old.value["schema"];
        // A file is described as a string, and often under the media type of the whole document.
        let is_file = schema["type"] == "file" || schema["type"] == "string";
        if schema.is_null() || is_file { Value::Null } else { content(produces, JSON, schema) }
    };
    entries(&operation.value["responses"]).map(|(status, _)| (status, reply(status))).collect()
}

fn content(media_types: &Value, usual: &str, schema: &Value) -> Value {
    let mut listed: Vec<_> = elements(media_types).iter().filter_map(Value::as_str).collect();
    if listed.is_empty() {
        listed.push(usual);
    }
    let content: Value = listed.into_iter().map(|media| (media, json!({ "schema": schema }))).collect();
    json!({ "content": content })
}
