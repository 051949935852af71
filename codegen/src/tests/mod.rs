//! Tests of the stages, on a small spec of our own. `tests/cli` has those of the commands.

mod bad_input;
mod diff;
mod documents;
mod homes;
mod hostile_text;
mod lists;
mod lowering;
mod manual;
mod mistakes;
mod naming;
mod own_root;
mod real_names;
mod reserved;
mod sentences;
mod stages;
mod types;
mod updating;

use anyhow::Result;
use serde_json::{Value, json};

use crate::declare::refine::Api;
use crate::diff::Surface;
use crate::overlay::Overlay;
use crate::pipeline::Project;
use crate::source::{Stale, document};

const ACME: &str = include_str!("../../tests/fixtures/acme.yaml");

fn yaml(text: &str) -> Value {
    document::parse(text).unwrap()
}

fn spec() -> Value {
    yaml(include_str!("../../tests/fixtures/spec.yaml"))
}

/// An overlay named `vendor.yaml` with these actions.
fn overlay(actions: &str) -> Result<Overlay> {
    Overlay::new("vendor.yaml", &json!({ "overlay": "1.1.0", "actions": yaml(actions) }))
}

/// The small spec after these actions.
fn spec_with(actions: &str) -> Value {
    let (mut spec, mut stale) = (spec(), Stale::default());
    overlay(actions).unwrap().apply(&mut spec, &mut stale).unwrap();
    stale.deny().unwrap();
    spec
}

/// The backend `plain`, which changes nothing, and these.
fn project(backends: impl IntoIterator<Item = Overlay>) -> Project {
    let read = |name, text| Overlay::new(name, &yaml(text)).unwrap();
    let plain = read("plain.yaml", include_str!("../../tests/fixtures/plain.yaml"));
    Project {
        common: vec![read("names.yaml", include_str!("../../tests/fixtures/names.yaml"))],
        backends: [plain].into_iter().chain(backends).collect(),
        ..Project::default()
    }
}

/// The generated file whose path ends with this.
#[track_caller]
fn file<'a>(files: &'a crate::emit::Files, ending: &str) -> &'a str {
    let found = files.iter().find(|(path, _)| path.ends_with(ending));
    found.unwrap_or_else(|| panic!("`{ending}` is not among {:?}", files.keys())).1
}

fn with_acme() -> Project {
    project([Overlay::new("acme.yaml", &yaml(ACME)).unwrap()])
}

/// The project with a backend `vendor` that has these actions after the one that names it.
fn with_vendor(actions: &str) -> Result<Project> {
    let named = "- { target: $, update: { x-backend: { name: vendor } } }";
    Ok(project([overlay(&format!("{named}\n{actions}"))?]))
}

/// Fails as `cargo codegen` does, on a stale action first.
fn api(project: &Project, spec: &Value) -> Result<Api> {
    let mut stale = Stale::default();
    let api = project.api(spec, &mut stale);
    stale.deny().and(api)
}

fn surface(project: &Project, spec: &Value) -> Surface {
    Surface::of(&api(project, spec).unwrap())
}

#[track_caller]
fn assert_says(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "`{part}` is not in:\n{text}");
    }
}

#[track_caller]
fn assert_fails<T>(result: Result<T>, parts: &[&str]) {
    let Err(error) = result else { panic!("it should have failed with {parts:?}") };
    assert_says(&format!("{error:#}"), parts);
}
