//! The command line of `cargo codegen`.

mod audit;
mod client_cache;
mod diff;
pub mod export;
mod generate;
mod manifest;
mod missing_types;
mod new_file;
pub(crate) mod output;
#[cfg_attr(not(feature = "probe"), path = "probe_launcher.rs")]
mod probe;
mod review;
mod spec_cache;
mod test_tables;
mod update;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};
use openai_dialects_codegen::overlay::Overlay;
use openai_dialects_codegen::pipeline::Project;
use openai_dialects_codegen::source::pin::Pin;
use openai_dialects_codegen::source::{Stale, document};
use serde_json::Value;

/// Generates the SDK from OpenAI's spec and the overlays.
///
/// The exit status is 0 for success, 1 when a check finds something, and 2 for an error.
#[derive(Parser)]
#[command(name = "cargo codegen", bin_name = "cargo codegen")]
struct Arguments {
    /// The upstream spec. Without it: OPENAI_SPEC unless the pin has moved on, then the cache, then a download.
    #[arg(long, global = true, value_name = "FILE")]
    spec: Option<PathBuf>,
    /// The workspace to read overlays from and write to. The default is the one that holds the generator.
    #[arg(long, global = true, value_name = "DIR")]
    root: Option<PathBuf>,
    #[command(flatten)]
    generate: generate::Options,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Applies overlays to any OpenAPI document, and prints the result as JSON.
    Apply {
        #[arg(value_name = "SPEC")]
        document: PathBuf,
        #[arg(required = true, value_name = "OVERLAY")]
        overlays: Vec<PathBuf>,
    },
    /// Prints a backend's full OpenAPI document as JSON.
    Export {
        backend: String,
        /// 3.1 is the spec with the overlays applied. 3.0 is what progenitor reads: flat, with our names and docs.
        #[arg(long, value_name = "VERSION", default_value = "3.1")]
        openapi: Version,
    },
    /// Learns a running server's dialect and drafts its overlay, or compares it with one.
    Probe(probe::Options),
    /// Holds a backend's overlay against the vendor's own OpenAPI document. The status is 1 if anything is open.
    Audit(audit::Options),
    /// Reports in Markdown how the generated API has changed since a release, or between two specs. The status is 1 if anything breaks.
    Diff(diff::Options),
    /// Moves the pin to `--commit`, `--spec` or `--client`, regenerates, reports what changed, and writes each break into the changelog.
    Update(update::Options),
    /// Checks that the examples in the spec decode with the SDK, and are written back with nothing lost.
    Examples {
        /// A build of `decode-examples` to use, which saves CI from compiling the SDK again.
        #[arg(long, hide = true)]
        decoder: Option<PathBuf>,
    },
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Version {
    #[value(name = "3.0")]
    Lowered,
    #[value(name = "3.1")]
    Patched,
}

/// Where the overlays and the spec are.
struct Workspace {
    root: PathBuf,
    spec: Option<PathBuf>,
}

impl Workspace {
    fn given_spec(&self) -> Option<PathBuf> {
        self.spec.clone().or_else(Self::spec_in_environment)
    }

    fn spec_in_environment() -> Option<PathBuf> {
        std::env::var_os("OPENAI_SPEC").filter(|it| !it.is_empty()).map(PathBuf::from)
    }

    fn pinned_spec(&self) -> Result<Value> {
        let pin = Pin::read(&self.root)?;
        document::read(&spec_cache::locate(&pin, self)?)
    }

    fn export(&self, backend: &str, version: Version) -> Result<Value> {
        let (project, spec, mut stale) = (Project::read(&self.root)?, self.pinned_spec()?, Stale::default());
        let document = match version {
            Version::Lowered => export::lowered(&project, &spec, backend, &mut stale)?,
            Version::Patched => project.export(&spec, backend, &mut stale)?,
        };
        stale.deny().map(|()| document)
    }
}

/// Runs the command that the process was given.
pub fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

/// Says whether all is well.
fn run(arguments: Arguments) -> Result<bool> {
    let workspace = Workspace {
        root: arguments.root.unwrap_or_else(openai_dialects_codegen::pipeline::own_root),
        spec: arguments.spec,
    };
    match arguments.command {
        None => generate::run(&workspace, &arguments.generate),
        Some(Command::Apply { document, overlays }) => print_json(&apply(&document, &overlays)?),
        Some(Command::Examples { decoder }) => {
            let (report, passed) =
                crate::examples::check(&workspace.root, &workspace.pinned_spec()?, decoder.as_deref())?;
            print(&report).map(|()| passed)
        }
        Some(Command::Audit(options)) => audit::run(&workspace, &options),
        Some(Command::Diff(options)) => diff::run(&workspace, &options),
        Some(Command::Update(options)) => update::run(&workspace, &options),
        Some(Command::Probe(options)) => probe::run(&workspace, &options),
        Some(Command::Export { backend, openapi }) => print_json(&workspace.export(&backend, openapi)?),
    }
}

fn apply(document: &Path, overlays: &[PathBuf]) -> Result<Value> {
    let (mut document, mut stale) = (document::read(document)?, Stale::default());
    overlays.iter().try_for_each(|path| Overlay::read(path)?.apply(&mut document, &mut stale))?;
    stale.deny().map(|()| document)
}

fn print_json(document: &Value) -> Result<bool> {
    print(&format!("{document:#}\n")).map(|()| true)
}

/// Unlike `print!`, this does not panic when the reader has gone, as `head` does.
fn print(text: &str) -> Result<()> {
    match std::io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
