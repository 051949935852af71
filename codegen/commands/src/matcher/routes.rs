//! Lists a document's operations, and their parts, under keys that do not depend on its names.

use indexmap::IndexMap;
use openai_dialects_codegen::model::path_parameters;
use openai_dialects_codegen::source::document;

use crate::node::Node;

pub const JSON_REQUEST: &str = "request application/json";
pub const FORM_REQUEST: &str = "request multipart/form-data";

/// `/files/{}/content`.
pub fn without_names(path: &str) -> String {
    path_parameters(path)
        .iter()
        .fold(path.to_owned(), |path, name| path.replace(&format!("{{{name}}}"), "{}"))
}

/// By `GET /files/{}/content`.
pub fn operations<'a>(root: &Node<'a>) -> IndexMap<String, Node<'a>> {
    let keyed = |(path, verb, _): (&str, &str, _)| {
        (format!("{} {}", verb.to_uppercase(), without_names(path)), root.get("paths").get(path).get(verb))
    };
    document::operations(root.value).map(keyed).collect()
}

/// Those of the query and the headers.
pub fn parameters<'a>(operation: &Node<'a>) -> IndexMap<String, Node<'a>> {
    let keyed = |parameter: Node<'a>| {
        let name = parameter.value["name"].as_str().filter(|_| parameter.value["in"] != "path")?;
        Some((name.trim_end_matches("[]").to_lowercase(), parameter))
    };
    operation.get("parameters").elements().into_iter().map(Node::followed).filter_map(keyed).collect()
}

/// The schemas of the request, and of the replies that have a structure.
pub fn bodies<'a>(operation: &Node<'a>) -> IndexMap<String, Node<'a>> {
    let mut found = IndexMap::new();
    for (media, body) in operation.get("requestBody").followed().get("content").entries() {
        found.insert(format!("request {media}"), body.get("schema"));
    }
    let replies = operation.get("responses").entries().into_iter();
    for (_, reply) in replies.filter(|(status, _)| status.starts_with('2')) {
        for media in ["application/json", "text/event-stream"] {
            let schema = reply.clone().followed().get("content").get(media).get("schema");
            if !schema.value.is_null() {
                found.entry(format!("reply {media}")).or_insert(schema);
            }
        }
    }
    found
}

pub fn webhook_bodies<'a>(root: &Node<'a>) -> Vec<Node<'a>> {
    let webhooks = root.get("webhooks").entries().into_iter();
    webhooks.flat_map(|(_, it)| bodies(&it.get("post")).shift_remove(JSON_REQUEST)).collect()
}
