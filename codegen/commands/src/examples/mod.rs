//! `cargo codegen examples`: checks the SDK against the examples in the spec, which are read at run time.

mod collect;
mod compare;

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use openai_dialects_codegen::pipeline::Project;
use openai_dialects_codegen::source::{Stale, document};
use serde_json::{Value, json};

use collect::Example;

/// The examples that are simply wrong, by name, each with its reason.
const KNOWN_WRONG: &str = "openapi/errata/wrong-examples.json";
const REQUIRED_PERCENT: usize = 95;

/// The report, and whether the check passes: enough examples decode, and those that do not are the ones listed.
pub fn check(root: &Path, spec: &Value, decoder: Option<&Path>) -> Result<(String, bool)> {
    let mut stale = Stale::default();
    let project = Project::read(root)?;
    let common = project.common_document(spec, &mut stale)?;
    let model = project.named(&common, &mut stale)?.shared;
    stale.deny()?;
    let examples = collect::examples(&common, &model);
    let outcomes = round_trips(decoder.map_or_else(|| decoder_through_cargo(root), Command::new), &examples)?;
    let mut known: BTreeMap<String, String> =
        serde_json::from_value(document::read(&root.join(KNOWN_WRONG))?).context(KNOWN_WRONG)?;

    let (mut report, mut decoded, mut surprises) = (String::new(), 0, 0);
    for (example, outcome) in examples.iter().zip(&outcomes) {
        let lost = || compare::first_loss(&example.value, &outcome["written"], example.is_reply);
        let fault = outcome["fault"].as_str().map(str::to_owned).or_else(lost);
        decoded += usize::from(fault.is_none());
        let line = match (fault, known.remove(&example.name)) {
            (None, None) => continue,
            (Some(_), Some(reason)) => format!("wrong upstream: {}: {reason}", example.name),
            (Some(fault), None) => {
                format!("FAILED: {}: {}", example.name, fault.chars().take(300).collect::<String>())
            }
            (None, Some(_)) => format!("FAILED: {} decodes, so take it out of {KNOWN_WRONG}", example.name),
        };
        surprises += usize::from(line.starts_with("FAILED"));
        report += &format!("{line}\n");
    }
    report.extend(
        known.keys().map(|name| format!("FAILED: {KNOWN_WRONG} lists `{name}`, which is no example\n")),
    );
    report += &format!("{decoded} of {} examples decode\n", examples.len());
    Ok((
        report,
        surprises == 0 && known.is_empty() && decoded * 100 >= examples.len().max(1) * REQUIRED_PERCENT,
    ))
}

fn decoder_through_cargo(root: &Path) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    command.args(["run", "--quiet", "--package", "openai-dialects-tests", "--all-features"]);
    command.args(["--bin", "decode-examples"]).current_dir(root);
    command
}

/// Has a program that uses the SDK read and write each example, since the generator must not depend on its own output.
fn round_trips(mut decoder: Command, examples: &[Example]) -> Result<Vec<Value>> {
    let started = decoder.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    let mut child = started.with_context(|| format!("{} did not start", decoder.get_program().display()))?;
    let input: String =
        examples.iter().map(|it| format!("{}\n", json!({ "type": it.ty, "value": it.value }))).collect();
    let written = child.stdin.take().context("the decoder has no input")?.write_all(input.as_bytes());
    let output = child.wait_with_output()?;
    ensure!(output.status.success() && written.is_ok(), "the SDK's decoder did not run");
    let outcomes: Vec<Value> =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter().collect::<Result<_, _>>()?;
    ensure!(outcomes.len() == examples.len(), "the SDK's decoder skipped examples");
    Ok(outcomes)
}
