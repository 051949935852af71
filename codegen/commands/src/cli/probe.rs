//! `cargo codegen probe`.

use std::path::PathBuf;

use anyhow::Result;
use openai_dialects_codegen::overlay::Overlay;
use openai_dialects_codegen::pipeline::Project;
use openai_dialects_codegen::source::Stale;
use openai_dialects_codegen::{flatten, merge};
use serde_json::{Value, json};

use super::{Workspace, new_file, print};
use crate::probe::{self, Known};

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    #[command(flatten)]
    probe: probe::Options,
    /// Writes the draft or the report to this new file instead of to standard output.
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<bool> {
    options.out.as_deref().map_or(Ok(()), |path| new_file::ensure_nothing_at(path, "--out"))?;
    let project = Project::read(&workspace.root)?;
    let document = match &options.probe.against {
        Some(backend) => workspace.export(backend, super::Version::Patched)?,
        None => {
            let mut stale = Stale::default();
            let common = project.common_document(&workspace.pinned_spec()?, &mut stale)?;
            stale.deny()?;
            ensure_generator_takes(&project, &options.probe.name, &common)?;
            common
        }
    };
    let known: Vec<_> = project.backends.iter().filter_map(Known::of).collect();
    let outcome = probe::run(&options.probe, &document, &known, &mut std::io::stderr())?;
    match &options.out {
        Some(path) => {
            if let Err(error) = new_file::write(path, &outcome.text, "--out") {
                print(&outcome.text)?;
                return Err(error.context(format!("cannot write {}, so it was printed", path.display())));
            }
            eprintln!("Wrote {}.", path.display());
        }
        None => print(&outcome.text)?,
    }
    Ok(!outcome.drifted)
}

/// The SDK has modules besides those of its backends, and the generator knows which.
fn ensure_generator_takes(project: &Project, name: &str, common: &Value) -> Result<()> {
    let action = json!({ "target": "$", "update": { "x-backend": { "name": name } } });
    let overlay = Overlay::new("--name", &json!({ "overlay": "1.1.0", "actions": [action] }))?;
    // With the other backends left out, what refers to them is stale.
    let mut stale = Stale::default();
    let shared = flatten::shared(common, &mut stale)?;
    let vendor = project.vendor(common, &overlay, &shared, &mut stale)?;
    merge::merge(
        shared,
        &[vendor],
        openai_dialects_codegen::language::extensions::at_root(common, "x-rust")?,
        &mut stale,
    )
    .map(drop)
}
