//! `cargo codegen diff`.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use openai_dialects_codegen::pipeline::Project;
use openai_dialects_codegen::source::{Stale, document};
use openai_dialects_codegen::surface::Surface;

use super::{Workspace, print};
use crate::diff::{Changelog, Report};

#[derive(clap::Args)]
pub struct Options {
    /// The earlier spec.
    #[arg(required_unless_present = "since", requires = "new")]
    old: Option<PathBuf>,
    /// The later spec.
    new: Option<PathBuf>,
    /// Takes the overlays for OLD from another checkout, to see what a change of overlays does.
    #[arg(long, value_name = "DIR")]
    old_root: Option<PathBuf>,
    /// Compares today's generated API with that at a git commit or tag, or in a saved surface. It needs no spec.
    #[arg(long, value_name = "REF", conflicts_with_all = ["old", "old_root"])]
    since: Option<String>,
    /// Prints only the breaks that `CHANGELOG.md` lacks, as entries for it, and fails only on those.
    #[arg(long)]
    changelog: bool,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<bool> {
    let root = &workspace.root;
    let (old, new) = match (&options.since, &options.old, &options.new) {
        (Some(since), ..) => {
            let today = Surface::recorded(root);
            (
                surface_at(since, root)?,
                today.with_context(|| format!("cannot read {}; run `cargo codegen`", Surface::PATH))?,
            )
        }
        (_, Some(old), Some(new)) => {
            (surface(old, options.old_root.as_ref().unwrap_or(root))?, surface(new, root)?)
        }
        _ => bail!("give two specs, or `--since REF`"),
    };
    if !old.records_behaviour() {
        eprintln!(
            "note: the earlier API has no record of defaults or of the backends' own routes, so those are not compared"
        );
    }
    if options.changelog {
        let changelog = Changelog::read(root)?;
        let lacking = Report::new(&changelog.followed(&old, &new), &new).entries_beyond(&changelog);
        if !lacking.is_empty() {
            eprintln!("{} must tell of these breaks under \"Unreleased\", in \"Breaking\":", Changelog::PATH);
        }
        return print(&lacking).map(|()| lacking.is_empty());
    }
    let report = Report::new(&old, &new);
    print(&report.to_string()).map(|()| !report.breaks())
}

fn surface_at(reference: &str, root: &Path) -> Result<Surface> {
    let text = if Path::new(reference).is_file() {
        document::read_text(Path::new(reference))?
    } else {
        let object = format!("{reference}:./{}", Surface::PATH);
        let output =
            Command::new("git").args(["show", "--end-of-options", &object]).current_dir(root).output();
        let output = output.context("cannot run git")?;
        let why = String::from_utf8_lossy(&output.stderr);
        ensure!(
            output.status.success(),
            "`{reference}` is no file, and git cannot show {object}: {}",
            why.trim()
        );
        String::from_utf8(output.stdout)?
    };
    Surface::parse(&text)
        .with_context(|| format!("`{reference}` does not give a surface like {}", Surface::PATH))
}

/// The API of a spec that the overlays need not fit.
fn surface(spec: &Path, root: &Path) -> Result<Surface> {
    let mut stale = Stale::default();
    let api = Project::read(root)?.api(&document::read(spec)?, &mut stale);
    if let count @ 1.. = stale.messages().len() {
        eprintln!(
            "note: the overlays do not fit {} in {count} place(s), which were skipped; \
             `--spec FILE --out DIR --allow-stale` lists them",
            spec.display()
        );
    }
    Ok(Surface::of(&api.with_context(|| format!("cannot generate from {}", spec.display()))?))
}
