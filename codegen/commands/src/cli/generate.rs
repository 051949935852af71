//! `cargo codegen`, with `--check` and `--out`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use openai_dialects_codegen::declare::refine::Api;
use openai_dialects_codegen::emit::{self, Files};
use openai_dialects_codegen::pipeline::Project;
use openai_dialects_codegen::source::{Stale, document};
use openai_dialects_codegen::surface::{Kind, Surface};

use super::{Workspace, manifest, missing_types, output, print, test_tables};
use crate::backend_pages;
use crate::diff::Report;

#[derive(clap::Args)]
pub struct Options {
    /// Writes nothing, and fails with a diff if the generated files are stale.
    #[arg(long, conflicts_with = "out")]
    check: bool,
    /// Writes a standalone crate here instead. The spec need not be the pinned one.
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Turns overlay actions and names that match nothing into warnings.
    #[arg(long, requires = "out")]
    allow_stale: bool,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<bool> {
    let root = &workspace.root;
    let spec = match (&options.out, workspace.given_spec()) {
        (Some(_), Some(path)) => document::read(&path)?,
        _ => workspace.pinned_spec()?,
    };
    let mut stale = Stale::default();
    let api = Project::read(root)?.api(&spec, &mut stale);
    if options.allow_stale {
        stale.messages().iter().for_each(|message| eprintln!("warning: {message}"));
    } else {
        // A stale action is the likely cause of any later failure, so it is reported first.
        stale.deny()?;
    }
    let api = api?;
    let files = files(&api, root)?;

    if let Some(out) = &options.out {
        manifest::write_crate(&files, root, out)?;
        eprintln!("Wrote a crate to {}.", out.display());
        missing_types::warn(&Surface::of(&api), root)?;
    } else if options.check {
        let diff = output::diff(&files, root);
        print(&(diff.clone() + &api_change(&api, root)))?;
        eprintln!(
            "{}",
            if diff.is_empty() {
                "The generated files are up to date."
            } else {
                "The generated files are stale; run `cargo codegen`."
            }
        );
        return Ok(diff.is_empty());
    } else {
        let change = api_change(&api, root);
        eprintln!("Changed {} of {} generated files.", output::write(&files, root)?, files.len());
        print(&change)?;
    }
    Ok(true)
}

/// How the API differs from the recorded one, so that an overlay never alters a shared type in silence.
fn api_change(api: &Api, root: &Path) -> String {
    let report = Surface::recorded(root).map(|before| Report::new(&before, &Surface::of(api)));
    report.filter(|it| !it.is_empty()).map(|it| format!("\n# Changes to the API\n\n{it}")).unwrap_or_default()
}

/// Every generated file in its final form. Nothing is written until all of them exist.
pub fn files(api: &Api, root: &Path) -> Result<Files> {
    let mut files = emit::files(api)?;
    files.extend(test_tables::files(api));
    files.extend(backend_pages::files(api));
    output::format(&mut files, root)?;
    let recorded = Surface::recorded(root).unwrap_or_default();
    let had = recorded.entries(Kind::Feature).map(|(family, _)| family).collect();
    manifest::add(&mut files, root, &api.family_names(), &had)?;
    files.insert(Surface::PATH.into(), Surface::of(api).to_string());
    Ok(files)
}
