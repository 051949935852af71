//! The rows that measure debug builds, in CPU time.

use std::path::Path;
use std::process::Command;
use std::time::SystemTime;

use anyhow::Result;

use crate::process::{self, Cost, median};

/// The directory of each side's programs, and the crate that they use.
const SIDES: [(&str, &str); 2] = [("ours", "openai-dialects"), ("peer", "async-openai")];
const CLEAN_TARGET: &str = "target/builds";

fn cargo(side: &str, arguments: &[&str]) -> Result<Cost> {
    let mut command = Command::new("cargo");
    command.args(arguments).args(["--quiet", "--target-dir", &format!("{CLEAN_TARGET}/{side}")]);
    // Cargo would build this SDK incrementally, as a path dependency, and the peer not. For users it is neither.
    process::run(command.env("CARGO_INCREMENTAL", "0").env_remove("RUSTC_WRAPPER"))
}

fn build(side: &str, program: &str, features: &str) -> Result<Cost> {
    cargo(
        side,
        &[
            "build",
            "--package",
            &format!("bench-{side}"),
            "--bin",
            &format!("{side}-{program}"),
            "--features",
            features,
        ],
    )
}

fn report(row: &str, [ours, peer]: [Cost; 2]) {
    let show = |cost: &Cost| format!("{:>6.2} s, {:>4.0} MB", cost.cpu_seconds, cost.megabytes);
    println!(
        "{row:<18} ours {}   async-openai {}   ratio {:.2}",
        show(&ours),
        show(&peer),
        ours.cpu_seconds / peer.cpu_seconds
    );
}

/// Hello world and all its dependencies, from nothing.
pub fn default(row: &str) -> Result<()> {
    process::run(Command::new("cargo").args(["fetch", "--quiet"]))?;
    if Path::new(CLEAN_TARGET).exists() {
        std::fs::remove_dir_all(CLEAN_TARGET)?;
    }
    let [ours, peer] = SIDES.map(|(side, _)| build(side, "hello", ""));
    report(row, [ours?, peer?]);
    Ok(())
}

/// The crate alone with every API, once its dependencies are built.
pub fn full(row: &str) -> Result<()> {
    let [ours, peer] = SIDES.map(|(side, library)| {
        let package = format!("bench-{side}");
        let build = || {
            cargo(
                side,
                &[
                    "build",
                    "--package",
                    &package,
                    "--package",
                    library,
                    "--lib",
                    "--features",
                    &format!("{package}/full"),
                ],
            )
        };
        build()?;
        cargo(side, &["clean", "--package", library])?;
        build()
    });
    report(row, [ours?, peer?]);
    Ok(())
}

/// A small program that streams a Response, compiled and linked again.
pub fn user(row: &str) -> Result<()> {
    let rebuild = |side: &str| {
        std::fs::File::options()
            .append(true)
            .open(format!("{side}/src/bin/{side}-response.rs"))?
            .set_modified(SystemTime::now())?;
        build(side, "response", "responses")
    };
    let mut samples = [Vec::new(), Vec::new()];
    // The first round builds the dependencies, and is not counted.
    for _ in 0..6 {
        for (samples, (side, _)) in samples.iter_mut().zip(SIDES) {
            samples.push(rebuild(side)?);
        }
    }
    let typical =
        |samples: &[Cost], figure: fn(&Cost) -> f64| median(samples[1..].iter().map(figure).collect());
    let summary = |it: Vec<Cost>| Cost {
        cpu_seconds: typical(&it, |it| it.cpu_seconds),
        megabytes: typical(&it, |it| it.megabytes),
        output: String::new(),
    };
    report(row, samples.map(summary));
    Ok(())
}
