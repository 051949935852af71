//! Reads what an operation takes and gives, in either document.

use std::collections::{BTreeMap, BTreeSet};

use super::schema::Schema;
use crate::node::Node;

pub const JSON: &str = "application/json";
pub const FORM: &str = "multipart/form-data";
const STREAMS: [&str; 2] = ["text/event-stream", "application/x-ndjson"];

/// Schemas by media type.
#[derive(Default)]
pub struct Content<'a>(BTreeMap<String, Vec<Node<'a>>>);

#[derive(Default)]
pub struct Operation<'a> {
    pub query: BTreeSet<&'a str>,
    pub request: Content<'a>,
    /// What comes with a success, apart from a stream.
    pub reply: Content<'a>,
    pub stream: Content<'a>,
}

impl<'a> Operation<'a> {
    /// Adds one description of it. A document can have several, such as `/speech` and `/speech#stream`.
    pub fn add(&mut self, item: &Node<'a>, operation: &Node<'a>) {
        let in_query = parameters(item, operation).into_iter().filter(|it| it.value["in"] == "query");
        self.query.extend(in_query.filter_map(|it| it.value["name"].as_str()));
        for (media, schema) in content(operation.get("requestBody")) {
            self.request.0.entry(media).or_default().push(schema);
        }
        let successes = operation.get("responses").entries().into_iter().filter(|it| it.0.starts_with('2'));
        for (media, schema) in successes.flat_map(|(_, reply)| content(reply)) {
            let content = if STREAMS.contains(&media.as_str()) { &mut self.stream } else { &mut self.reply };
            content.0.entry(media).or_default().push(schema);
        }
    }
}

impl<'a> Content<'a> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has(&self, media: &str) -> bool {
        self.0.contains_key(media)
    }

    pub fn media_types(&self) -> Vec<&str> {
        self.0.keys().map(String::as_str).collect()
    }

    pub fn schema(&self) -> Schema<'a> {
        Schema::of(self.0.values().flatten().cloned())
    }

    /// The schema under the media types that both have or, if there is none, under any.
    pub fn schema_beside(&self, other: &Content) -> Schema<'a> {
        let shared: Vec<_> =
            self.0.iter().filter(|(media, _)| other.has(media)).flat_map(|it| it.1).collect();
        if shared.is_empty() { self.schema() } else { Schema::of(shared.into_iter().cloned()) }
    }
}

/// Those of the path item too.
pub fn parameters<'a>(item: &Node<'a>, operation: &Node<'a>) -> Vec<Node<'a>> {
    let listed = [item, operation].into_iter().flat_map(|it| it.get("parameters").elements());
    listed.map(Node::followed).collect()
}

fn content(body: Node) -> Vec<(String, Node)> {
    let bare = |media: &str| media.split(';').next().unwrap_or_default().trim().to_lowercase();
    let entries = body.followed().get("content").entries();
    entries.into_iter().map(|(media, it)| (bare(media), it.get("schema"))).collect()
}
