//! The probe against scripted servers, measured by a small spec of our own.

mod against;
mod drafts;
mod mock;
mod refusals;
mod safety;
mod style;

use anyhow::Result;
use clap::Parser;
use openai_dialects_codegen::overlay::Overlay;
use openai_dialects_codegen::pipeline::Project;
use openai_dialects_codegen::source::{Stale, document};
use serde_json::Value;

use super::{Known, Options, Outcome};
use mock::Mock;

#[derive(Parser)]
struct Command {
    #[command(flatten)]
    options: Options,
}

fn spec() -> Value {
    document::parse(include_str!("spec.yaml")).unwrap()
}

/// Some of the real backends.
fn known() -> Vec<Known> {
    let sources = [
        include_str!("../../../../../overlays/groq.yaml"),
        include_str!("../../../../../overlays/llama-cpp.yaml"),
        include_str!("../../../../../overlays/open-webui.yaml"),
    ];
    sources.iter().filter_map(|text| Known::of(&parsed(text))).collect()
}

fn parsed(overlay: &str) -> Overlay {
    Overlay::new("backend.yaml", &document::parse(overlay).unwrap()).unwrap()
}

/// The outcome, and the progress that was shown.
fn probe(url: &str, arguments: &[&str], document: &Value) -> (Result<Outcome>, String) {
    let command = Command::parse_from(["probe", url, "--model", "tiny"].iter().chain(arguments));
    let mut progress = Vec::new();
    (super::run(&command.options, document, &known(), &mut progress), String::from_utf8(progress).unwrap())
}

fn draft(mock: &Mock, arguments: &[&str]) -> String {
    probe(&mock.url, arguments, &spec()).0.unwrap().text
}

fn failure(url: &str, arguments: &[&str]) -> String {
    format!("{:#}", probe(url, arguments, &spec()).0.err().expect("the probe should fail"))
}

/// The spec under an overlay, which must be valid and give its evidence.
fn applied(overlay: &str) -> Value {
    let overlay = parsed(overlay);
    assert!(overlay.descriptions().all(|it| it.starts_with("Recorded: ") || it.starts_with("Unconfirmed: ")));
    let name = overlay.backend_name().unwrap().to_owned();
    let (project, mut stale) = (Project { backends: vec![overlay], ..Project::default() }, Stale::default());
    let document = project.export(&spec(), &name, &mut stale).unwrap();
    stale.deny().unwrap();
    document
}

fn compare(url: &str, document: &Value) -> Outcome {
    probe(url, &["--against", "my-server"], document).0.unwrap()
}

fn rules<'a>(document: &'a Value, path: &str) -> &'a Value {
    &document["paths"][path]["post"]["x-rules"]
}

/// A draft's words on one line, however its text and comments were folded.
fn unfolded(draft: &str) -> String {
    draft.split_whitespace().filter(|it| *it != "#").collect::<Vec<_>>().join(" ")
}

fn operation_ids(document: &Value) -> Vec<&str> {
    document::operations(document).filter_map(|(_, _, it)| it["operationId"].as_str()).collect()
}
