//! The probe against scripted servers, measured by a small spec of our own.

mod against;
mod drafts;
mod mock;
mod safety;

use anyhow::Result;
use clap::Parser;
use serde_json::Value;

use super::{Options, Outcome};
use crate::{Overlay, Stale, document};
use mock::Mock;

#[derive(Parser)]
struct Command {
    #[command(flatten)]
    options: Options,
}

fn spec() -> Value {
    document::parse(include_str!("spec.yaml")).unwrap()
}

/// The outcome, and the progress that was shown.
fn probe(url: &str, arguments: &[&str], document: &Value) -> (Result<Outcome>, String) {
    let command = Command::parse_from(["probe", url, "--model", "tiny"].iter().chain(arguments));
    let mut progress = Vec::new();
    (super::run(&command.options, document, &mut progress), String::from_utf8(progress).unwrap())
}

fn draft(mock: &Mock, arguments: &[&str]) -> String {
    probe(&mock.url, arguments, &spec()).0.unwrap().text
}

fn failure(url: &str, arguments: &[&str]) -> String {
    format!("{:#}", probe(url, arguments, &spec()).0.err().expect("the probe should fail"))
}

/// The spec under an overlay, which must be valid and give its evidence.
fn applied(overlay: &str) -> Value {
    let overlay = Overlay::new("draft", &document::parse(overlay).unwrap()).unwrap();
    assert!(overlay.descriptions().all(|it| it.starts_with("Recorded: ") || it.starts_with("Unconfirmed: ")));
    let (mut document, mut stale) = (spec(), Stale::default());
    overlay.apply(&mut document, &mut stale).unwrap();
    stale.deny().unwrap();
    document
}

fn operation_ids(document: &Value) -> Vec<&str> {
    document::operations(document).filter_map(|(_, _, it)| it["operationId"].as_str()).collect()
}
