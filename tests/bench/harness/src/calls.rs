//! The rows that measure calls.

use anyhow::{Result, ensure};
use tempfile::NamedTempFile;

use crate::process::{self, median};
use crate::replies;
use crate::server::serve;
use crate::workloads::Workload;

const ROUNDS: usize = 31;
const GIBIBYTE: usize = 1 << 30;
/// The program that moves a row's bytes and reads nothing.
const FLOOR: &str = "floor";

/// A client's CPU microseconds for each unit, and its peak megabytes.
#[derive(Clone, Copy)]
struct Sample {
    time: f64,
    memory: f64,
}

impl Workload {
    fn run(&self, client: &str) -> Result<Sample> {
        let [seconds, size, memory] = process::figures(&mut self.command(client)?)?;
        ensure!(client == FLOOR || size == self.size as f64, "{client} read {size}, not {}", self.size);
        Ok(Sample { time: seconds * 1e6 / (self.repeats * self.units) as f64, memory })
    }
}

/// Runs the sides in turn. Gives the medians of each, and the median of each round's ratio of the first two times,
/// which a change in the machine's speed between rounds does not move.
fn alternate<const N: usize>(rounds: usize, sides: [(&Workload, &str); N]) -> Result<([Sample; N], f64)> {
    let mut samples = sides.map(|_| Vec::new());
    for round in 0..if crate::is_trial() { 1 } else { rounds } {
        for side in (0..N).map(|turn| (round + turn) % N) {
            let (workload, client) = sides[side];
            samples[side].push(workload.run(client)?);
        }
    }
    let ratios = samples[0].iter().zip(&samples[1]).map(|(first, second)| first.time / second.time);
    let ratio = median(ratios.collect());
    let medians = samples.map(|samples| Sample {
        time: median(samples.iter().map(|it| it.time).collect()),
        memory: median(samples.iter().map(|it| it.memory).collect()),
    });
    Ok((medians, ratio))
}

pub fn compare(row: &str) -> Result<()> {
    report(row, &Workload::new(row, 1)?, ["ours", "peer", FLOOR])
}

/// For a row that sends nothing, or whose requests differ from one to the next.
pub fn compare_without_floor(row: &str) -> Result<()> {
    report(row, &Workload::new(row, 1)?, ["ours", "peer"])
}

pub fn compare_recorded(row: &str) -> Result<()> {
    match std::env::var_os("RECORDINGS") {
        Some(folder) => report(row, &Workload::recorded(row, folder.as_ref())?, ["ours", "peer", FLOOR])?,
        None => println!("{row:<24} skipped, as RECORDINGS is not set"),
    }
    Ok(())
}

fn report<const N: usize>(row: &str, workload: &Workload, clients: [&str; N]) -> Result<()> {
    let rounds = std::env::var("ROUNDS")
        .map_or(Ok(ROUNDS), |it| it.parse::<std::num::NonZero<usize>>().map(usize::from))?;
    let (medians, ratio) = alternate(rounds, clients.map(|client| (workload, client)))?;
    let times = clients.iter().zip(medians).map(|(client, it)| format!("{client} {:>9.2} µs   ", it.time));
    println!("{row:<24} ratio {ratio:.2}   {}", String::from_iter(times).trim_end());
    Ok(())
}

/// A ratio of 1 means that ten times the size takes ten times as long.
pub fn scale(row: &str) -> Result<()> {
    let name = row.trim_start_matches("scale-");
    let (small, large) = (Workload::new(name, 1)?, Workload::new(name, 10)?);
    let ([large, small], ratio) = alternate(3, [(&large, "ours"), (&small, "ours")])?;
    println!(
        "{row:<24} at 1x and 10x: {:.0} and {:.0} MB, {:.2} and {:.2} µs a unit   ratio {ratio:.2}",
        small.memory, large.memory, small.time, large.time
    );
    Ok(())
}

pub fn transfer(row: &str) -> Result<()> {
    const BUDGET_MEGABYTES: f64 = 50.0;
    let file = NamedTempFile::new()?;
    let reply = match row {
        "upload" => file.as_file().set_len(GIBIBYTE as u64).map(|()| replies::json(r#"{"id":"file"}"#))?,
        _ => replies::zeros(GIBIBYTE >> 20),
    };
    let workload =
        Workload { call: row.to_owned(), url: serve(reply)?, file, repeats: 1, units: 1, size: GIBIBYTE };
    let megabytes = workload.run("ours")?.memory;
    ensure!(workload.file.path().metadata()?.len() == GIBIBYTE as u64, "the file is not whole");
    println!(
        "{row:<18} 1 GiB in {megabytes:.1} MB of memory, against {BUDGET_MEGABYTES} MB   ratio {:.2}",
        megabytes / BUDGET_MEGABYTES
    );
    Ok(())
}
