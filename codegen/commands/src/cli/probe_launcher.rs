//! `cargo codegen probe` in a generator that was built without the SDK.
//!
//! The probe calls the SDK, while the generator must run even when the SDK does not compile. So the probe is built
//! only when it is asked for.

use std::ffi::OsString;
use std::process::Command;

use anyhow::{Context, Result};

use super::Workspace;

#[derive(clap::Args)]
#[command(disable_help_flag = true)]
pub struct Options {
    /// The probe reads them itself.
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

pub fn run(_: &Workspace, _: &Options) -> Result<bool> {
    let cargo = |command: &str| {
        let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.args([
            command,
            "--quiet",
            "--features",
            "probe",
            "--bin",
            "openai-dialects-probe",
            "--manifest-path",
        ]);
        cargo.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml"));
        cargo
    };
    // Building comes apart from running, since an exit status of 1 from the probe means drift.
    let built = cargo("build").status().context("cannot run cargo to build the probe")?;
    anyhow::ensure!(built.success(), "the probe did not build; it needs an SDK that compiles");
    let status =
        cargo("run").arg("--").args(std::env::args_os().skip(1)).status().context("cannot run the probe")?;
    std::process::exit(status.code().unwrap_or(2))
}
