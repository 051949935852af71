//! A small spec of our own with its overlays, for the tests of the library and of the commands.

use anyhow::Result;
use openai_dialects_codegen::declare::refine::Api;
use openai_dialects_codegen::emit::Files;
use openai_dialects_codegen::overlay::Overlay;
use openai_dialects_codegen::pipeline::Project;
use openai_dialects_codegen::source::{Stale, document};
use openai_dialects_codegen::surface::Surface;
use serde_json::{Value, json};

pub const ACME: &str = include_str!("../fixtures/acme.yaml");

pub fn yaml(text: &str) -> Value {
    document::parse(text).unwrap()
}

pub fn spec() -> Value {
    yaml(include_str!("../fixtures/spec.yaml"))
}

/// An overlay named `vendor.yaml` with these actions.
pub fn overlay(actions: &str) -> Result<Overlay> {
    Overlay::new("vendor.yaml", &json!({ "overlay": "1.1.0", "actions": yaml(actions) }))
}

/// The small spec after these actions.
pub fn spec_with(actions: &str) -> Value {
    let (mut spec, mut stale) = (spec(), Stale::default());
    overlay(actions).unwrap().apply(&mut spec, &mut stale).unwrap();
    stale.deny().unwrap();
    spec
}

/// The backend `plain`, which changes nothing, and these.
pub fn project(backends: impl IntoIterator<Item = Overlay>) -> Project {
    let read = |name, text| Overlay::new(name, &yaml(text)).unwrap();
    let plain = read("plain.yaml", include_str!("../fixtures/plain.yaml"));
    Project {
        common: vec![read("names.yaml", include_str!("../fixtures/names.yaml"))],
        backends: [plain].into_iter().chain(backends).collect(),
        ..Project::default()
    }
}

/// The generated file whose path ends with this.
#[track_caller]
pub fn file<'a>(files: &'a Files, ending: &str) -> &'a str {
    let found = files.iter().find(|(path, _)| path.ends_with(ending));
    found.unwrap_or_else(|| panic!("`{ending}` is not among {:?}", files.keys())).1
}

pub fn with_acme() -> Project {
    project([Overlay::new("acme.yaml", &yaml(ACME)).unwrap()])
}

/// The project with a backend `vendor` that has these actions after the one that names it.
pub fn with_vendor(actions: &str) -> Result<Project> {
    let named = "- { target: $, update: { x-backend: { name: vendor } } }";
    Ok(project([overlay(&format!("{named}\n{actions}"))?]))
}

/// Fails as `cargo codegen` does, on a stale action first.
pub fn api(project: &Project, spec: &Value) -> Result<Api> {
    let mut stale = Stale::default();
    let api = project.api(spec, &mut stale);
    stale.deny().and(api)
}

pub fn surface(project: &Project, spec: &Value) -> Surface {
    Surface::of(&api(project, spec).unwrap())
}

#[track_caller]
pub fn assert_says(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "`{part}` is not in:\n{text}");
    }
}

#[track_caller]
pub fn assert_fails<T>(result: Result<T>, parts: &[&str]) {
    let Err(error) = result else { panic!("it should have failed with {parts:?}") };
    assert_says(&format!("{error:#}"), parts);
}
