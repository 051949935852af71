//! Lists what an update leaves for a person to look at.

use std::collections::{BTreeMap, BTreeSet};

use openai_dialects_codegen::declare::refine::Api;
use openai_dialects_codegen::model::{Model, Shape};
use openai_dialects_codegen::pipeline::Project;
use openai_dialects_codegen::source::document::{self, entries, referenced_schema};
use serde_json::Value;

use crate::matcher::{Place, changed_places};
use crate::update::Update;

/// The two specs of an update, as the overlays see them.
pub struct Specs<'a> {
    pub old: &'a Value,
    pub new: &'a Value,
}

/// A section of Markdown, or nothing.
pub fn section(update: &Update, former: &Project, specs: Option<Specs>) -> String {
    let Update { api, upstream, ended, withheld, notes, before, .. } = update;
    let inherited = inherited(api, before);
    let mut left = upstream.ahead.left.clone();
    left.retain(|line| !former.upstream.ahead.left.contains(line));
    let model = &api.model;
    let (mut lacking, lacked) = (undescribed(model), undescribed(before));
    lacking.retain(|line| !lacked.contains(line));
    let dormant: Vec<String> = upstream.dormant.iter().map(|it| format!("``{it} ``")).collect();
    let ended: Vec<String> = ended.iter().map(|id| format!("`{id}`")).collect();
    let (reworded, unreached) = match &specs {
        Some(specs) => (reworded(model, specs), unreached(model, specs)),
        None => Default::default(),
    };
    let lists = [
        (
            "New fields that look like secrets. `Debug` hides them until `openapi/upstream.yaml` says otherwise",
            &notes.hidden,
        ),
        (
            "Arguments whose new type may refuse a stored request. Let it read both in an overlay",
            &notes.unreadable,
        ),
        ("Operations that OpenAI has ended, and that stay for the other backends", &ended),
        ("New paths that the part `no-openai-services` now keeps from other backends", withheld),
        (
            "New families that other backends get unasked. Add `lacks` unless the vendor serves them",
            &inherited,
        ),
        ("Changes in the official client that are no additions. An overlay can follow them", &left),
        ("New items with no sentence in `openapi/docs/`", &lacking),
        ("Items whose description upstream has changed, so that our sentence may be wrong", &reworded),
        ("New schemas that nothing reaches. `x-rust.roots` gives one a type", &unreached),
        ("Entries that have nothing to do any more, and clashes that were worked around", &dormant),
    ];
    let mut text = String::new();
    for (title, items) in lists.iter().filter(|(_, items)| !items.is_empty()) {
        text += &format!("\n{title}:\n\n");
        text.extend(items.iter().map(|item| format!("- {item}\n")));
    }
    if text.is_empty() { text } else { format!("\n## Review\n{text}") }
}

/// A line for each new family that more than one backend serves.
fn inherited(api: &Api, before: &Model) -> Vec<String> {
    let known: BTreeSet<&str> = before.operations.values().map(|it| it.family.as_str()).collect();
    let mut servers = BTreeMap::<&str, BTreeSet<&str>>::new();
    for (backend, _) in api.backends.iter().filter(|_| !known.is_empty()) {
        let served = backend.routes.keys().filter_map(|id| api.model.operations.get(id));
        for operation in served.filter(|it| !known.contains(it.family.as_str())) {
            servers.entry(&operation.family).or_default().insert(&backend.facts.name);
        }
    }
    servers.retain(|_, names| names.len() > 1);
    servers
        .into_iter()
        .map(|(family, names)| format!("`{family}`: {}", Vec::from_iter(names).join(", ")))
        .collect()
}

/// A line for each type or operation, with those of its members that lack a sentence.
fn undescribed(model: &Model) -> Vec<String> {
    let line = |name: &str, is_described: bool, members: Vec<&str>| match (is_described, members.is_empty()) {
        (true, true) => None,
        (false, true) => Some(format!("`{name}`")),
        (true, false) => Some(format!("in `{name}`: `{}`", members.join("`, `"))),
        (false, false) => Some(format!("`{name}`, and in it `{}`", members.join("`, `"))),
    };
    let operations = model.operations.values().filter_map(|it| {
        let parameters = it.query.iter().chain(&it.headers).filter(|it| it.doc.is_none());
        line(&it.id, it.extensions.doc.is_some(), parameters.map(|it| it.wire.as_str()).collect())
    });
    let types = model.definitions.iter().filter_map(|(name, definition)| {
        let fields = if let Shape::Record(record) = &definition.shape { &record.fields[..] } else { &[] };
        let fields = fields.iter().filter(|it| it.doc.is_none());
        line(name, definition.doc.is_some(), fields.map(|it| it.wire.as_str()).collect())
    });
    operations.chain(types).collect()
}

fn reworded(model: &Model, Specs { old, new }: &Specs) -> Vec<String> {
    let words = |value: &Value| {
        value["description"].as_str().map(|it| Vec::from_iter(it.split_whitespace()).join(" "))
    };
    let is_reworded =
        |it: &Place| words(it.old.value).zip(words(it.new.value)).is_some_and(|(was, is)| was != is);
    let places = changed_places(old, new).into_iter().filter(is_reworded);
    let names: BTreeSet<String> = places.filter_map(|it| item_at(&it.new.pointer, model, new)).collect();
    names.into_iter().map(|name| format!("`{name}`")).collect()
}

/// The operation, type or field that a pointer into the spec is in.
fn item_at(pointer: &str, model: &Model, spec: &Value) -> Option<String> {
    let steps: Vec<&str> = pointer.split('/').skip(1).collect();
    let properties = steps.windows(2).filter(|it| it[0] == "properties").map(|it| it[1]);
    let owner = match steps[..] {
        ["components", "schemas", schema, ..] => model.name_at(schema).unwrap_or(schema).to_owned(),
        ["paths", path, verb, ref rest @ ..] if rest.first() != Some(&"responses") => {
            let operation = spec.pointer(&format!("/paths/{path}/{verb}"))?;
            let parameter = spec.pointer(pointer).and_then(|it| it["name"].as_str());
            [operation["operationId"].as_str()?].into_iter().chain(parameter).collect::<Vec<_>>().join(".")
        }
        _ => return None,
    };
    Some([owner.as_str()].into_iter().chain(properties).collect::<Vec<_>>().join("."))
}

fn unreached(model: &Model, Specs { old, new }: &Specs) -> Vec<String> {
    let schemas = &new["components"]["schemas"];
    let mut reached: BTreeSet<&str> = BTreeSet::new();
    let mut pending = vec![&new["paths"], &new["webhooks"], &new["components"]["responses"]];
    pending.extend(model.schemas.keys().map(|name| &schemas[name]));
    while let Some(value) = pending.pop() {
        pending
            .extend(referenced_schema(value).filter(|name| reached.insert(name)).map(|name| &schemas[name]));
        pending.extend(entries(value).map(|(_, it)| it).chain(document::elements(value)));
    }
    let is_reached = |name: &str| reached.contains(name) || model.schemas.contains_key(name);
    let is_new = |name: &str| old["components"]["schemas"].get(name).is_none();
    entries(schemas)
        .filter(|(name, _)| is_new(name) && !is_reached(name))
        .map(|(name, _)| format!("`{name}`"))
        .collect()
}
