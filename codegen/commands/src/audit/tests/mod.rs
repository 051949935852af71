//! Audits of small documents of our own. `real` has those of the vendors'.

mod dismissals;
mod drafts;
mod fields;
mod hostile;
mod real;
mod routes;

use openai_dialects_codegen::overlay::Overlay;
use openai_dialects_codegen::pipeline::Project;
use openai_dialects_codegen::source::{Stale, document};
use serde_json::{Value, json};

use super::*;

/// A chat request with no field that ours lacks, and none less.
const SAME_CHAT: &str = "{ model: {}, messages: {}, seed: {}, stop: {}, effort: {}, stream: {} }";

fn yaml(text: &str) -> Value {
    document::parse(text).unwrap()
}

fn spec() -> Value {
    yaml(include_str!("spec.yaml"))
}

/// The backend `acme`, with these actions after the one that names it.
fn overlay(actions: &str) -> Result<Overlay> {
    let actions = yaml(&format!("- {{ target: $, update: {{ x-backend: {{ name: acme }} }} }}\n{actions}"));
    Overlay::new("acme.yaml", &json!({ "overlay": "1.1.0", "actions": actions }))
}

fn try_audit(overlay: Overlay, vendor: &Value, prefix: Option<&str>) -> Result<Audit> {
    let (project, mut stale) = (Project { backends: vec![overlay], ..Project::default() }, Stale::default());
    let patched = project.export(&spec(), "acme", &mut stale)?;
    stale.deny()?;
    Audit::run(Documents { common: &spec(), patched: &patched, vendor }, prefix)
}

fn audit(actions: &str, vendor: &Value) -> Audit {
    try_audit(overlay(actions).unwrap(), vendor, None).unwrap()
}

fn open(audit: &Audit) -> Vec<&str> {
    audit.verdicts.open.iter().map(|it| it.name.as_str()).collect()
}

fn backend(facts: &str) -> String {
    format!("- {{ target: $, update: {{ x-backend: {facts} }} }}\n")
}

fn on_chat(update: &str) -> String {
    format!("- {{ target: \"$.paths['/chat/completions'].post\", update: {update} }}\n")
}

fn content(media: &str, schema: &Value) -> Value {
    json!({ "content": { media: { "schema": schema } } })
}

fn object(properties: &str) -> Value {
    json!({ "type": "object", "properties": yaml(properties) })
}

/// An operation that takes an object in JSON.
fn taking(properties: &str) -> Value {
    json!({ "requestBody": content("application/json", &object(properties)) })
}

fn giving(media: &str, schema: &Value) -> Value {
    json!({ "responses": { "200": content(media, schema) } })
}

fn vendor(paths: Value) -> Value {
    json!({ "openapi": "3.1.0", "info": { "title": "Acme API" }, "paths": paths })
}

fn with_chat(operation: Value) -> Value {
    vendor(json!({ "/v1/chat/completions": { "post": operation } }))
}

/// A document whose chat request is ours, but for these fields. A null removes one.
fn chat_with(changes: &str) -> Value {
    let mut fields = yaml(SAME_CHAT).as_object().unwrap().clone();
    fields.extend(yaml(changes).as_object().unwrap().clone());
    fields.retain(|_, it| !it.is_null());
    with_chat(taking(&Value::from(fields).to_string()))
}

#[track_caller]
fn assert_says(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "`{part}` is not in:\n{text}");
    }
}
