//! `cargo codegen audit`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use openai_dialects_codegen::pipeline::Project;
use openai_dialects_codegen::source::{Stale, document};

use super::{Workspace, new_file, print};
use crate::audit::{Audit, Documents};

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    /// The backend whose overlay is checked.
    backend: String,
    /// The vendor's document: OpenAPI 3 or Swagger 2.0, in JSON or YAML.
    #[arg(value_name = "SPEC")]
    document: PathBuf,
    /// What comes between the host and OpenAI's routes in the document's URLs. The default is what pairs most routes.
    #[arg(long, value_name = "PATH")]
    prefix: Option<String>,
    /// Writes actions for what can be added to this new file.
    #[arg(long, value_name = "FILE")]
    draft: Option<PathBuf>,
    /// Lists the dismissed findings too, under their reasons.
    #[arg(long)]
    dismissed: bool,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<bool> {
    if let Some(path) = &options.draft {
        new_file::ensure_nothing_at(path, "--draft")?;
    }
    let vendor = document::read(&options.document)?;
    let (project, spec, mut stale) =
        (Project::read(&workspace.root)?, workspace.pinned_spec()?, Stale::default());
    let patched = project.export(&spec, &options.backend, &mut stale)?;
    stale.deny()?;
    let common = project.common_document(&spec, &mut stale)?;

    let documents = Documents { common: &common, patched: &patched, vendor: &vendor };
    let audit = Audit::run(documents, options.prefix.as_deref())
        .with_context(|| format!("cannot audit against {}", options.document.display()))?;
    print(&audit.report(options.dismissed))?;
    if let Some(path) = &options.draft {
        match audit.draft() {
            Some(draft) => {
                let written = new_file::write(path, &draft, "--draft");
                written.with_context(|| format!("cannot write {}", path.display()))?;
                eprintln!("Wrote {}.", path.display());
            }
            None => eprintln!("There is nothing to draft."),
        }
    }
    Ok(audit.is_settled())
}
