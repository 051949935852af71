//! `cargo codegen diff`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::{Workspace, print};
use crate::diff::{Report, Surface};
use crate::{Project, Stale, document};

#[derive(clap::Args)]
pub struct Options {
    /// The earlier spec.
    old: PathBuf,
    /// The later spec.
    new: PathBuf,
    /// Takes the overlays for OLD from another checkout, to see what a change of overlays does.
    #[arg(long, value_name = "DIR")]
    old_root: Option<PathBuf>,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<bool> {
    let old = surface(&options.old, options.old_root.as_ref().unwrap_or(&workspace.root))?;
    let report = Report::new(&old, &surface(&options.new, &workspace.root)?);
    print(&report.to_string()).map(|()| !report.breaks())
}

/// The API of a spec that the overlays need not fit.
pub fn surface(spec: &Path, root: &Path) -> Result<Surface> {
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
