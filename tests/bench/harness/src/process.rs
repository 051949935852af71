//! Runs a program and reads what it cost.

use std::io::Read;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

pub struct Cost {
    /// User and system time, of the program and its children.
    pub cpu_seconds: f64,
    /// The peak resident memory of the largest of them.
    pub megabytes: f64,
    pub output: String,
}

/// One of the programs that were built beside the harness.
pub fn program(name: &str) -> Result<PathBuf> {
    Ok(std::env::current_exe()?.with_file_name(name))
}

pub fn run(command: &mut Command) -> Result<Cost> {
    let mut child = command.stdout(Stdio::piped()).spawn().with_context(|| format!("{command:?}"))?;
    let mut output = String::new();
    child.stdout.take().context("no output")?.read_to_string(&mut output)?;
    let used = child.wait4()?;
    ensure!(used.status.success(), "{command:?} failed");
    let cpu_seconds = (used.rusage.utime + used.rusage.stime).as_secs_f64();
    Ok(Cost { cpu_seconds, megabytes: used.rusage.maxrss as f64 / 1e6, output })
}

/// Runs one of the programs, and gives the figures that it prints.
pub fn figures<const N: usize>(command: &mut Command) -> Result<[f64; N]> {
    let output = run(command.env("NO_PROXY", "127.0.0.1"))?.output;
    let figures: Vec<f64> = output.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
    figures[..].try_into().with_context(|| format!("{command:?} printed {output:?}"))
}

pub fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}
