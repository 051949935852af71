//! The rows that measure calls.

use std::process::Command;

use anyhow::{Result, bail, ensure};
use tempfile::NamedTempFile;

use crate::process::{self, median};
use crate::replies::{self, ANSWER, DIMENSIONS, FRAGMENT, TOKEN};
use crate::requests;
use crate::server::{serve, serve_sockets};

const ROUNDS: usize = 31;
const EVENTS: usize = 100_000;
const VECTORS: usize = 256;
const GIBIBYTE: usize = 1 << 30;
/// The program that moves a row's bytes and reads nothing.
const FLOOR: &str = "floor";

struct Workload {
    call: String,
    url: String,
    /// The request as JSON, or the file to transfer.
    file: NamedTempFile,
    repeats: usize,
    /// How many events one call has, or 1.
    units: usize,
    /// The size of what a client must have read.
    size: usize,
}

/// A client's CPU microseconds for each unit, and its peak megabytes.
#[derive(Clone, Copy)]
struct Sample {
    time: f64,
    memory: f64,
}

impl Workload {
    fn new(row: &str, scale: usize) -> Result<Self> {
        let (events, vectors) = (EVENTS * scale, VECTORS * scale);
        let stream = |call, url, piece: &str| (call, url, 1, events, events * piece.len());
        let embeddings = |call, repeats| {
            let url = serve(replies::embeddings(vectors, call == "base64"));
            (call, url, repeats, scale, vectors * DIMENSIONS)
        };
        let chat = |call, repeats| (call, serve(replies::chat()), repeats * scale, 1, ANSWER.len());
        let (call, url, repeats, units, size) = match row {
            "agent-turn" => chat("agent", 500),
            "agent-turn-rules" => chat("agent-rules", 500),
            "small-call" => chat("chat", 3000),
            "response-event" => stream("response-stream", serve(replies::response_stream(events)), TOKEN),
            "stream-chunk" => stream("stream", serve(replies::text_stream(events, false)), TOKEN),
            "stream-burst" => stream("stream", serve(replies::text_stream(events, true)), TOKEN),
            "tool-argument" => stream("tool-stream", serve(replies::tool_stream(events)), FRAGMENT),
            "parse-string" => stream(row, serve(replies::string_answer(events)), FRAGMENT),
            "parse-list" => stream(row, serve(replies::list_answer(events)), FRAGMENT),
            "socket-event" => stream("socket", serve_sockets(replies::realtime_answer(events)), TOKEN),
            "embeddings-float" => embeddings("float", 10),
            "embeddings-base64" => embeddings("base64", 40),
            _ => bail!("there is no workload `{row}`"),
        };
        let file = NamedTempFile::new()?;
        let request = if call.starts_with("agent") { requests::agent_turn() } else { requests::small() };
        std::fs::write(&file, request.to_string())?;
        // A client must send one text for each vector that it will get.
        let call = if row.starts_with("embeddings") { format!("{call} {vectors}") } else { call.to_owned() };
        Ok(Self { call, url: url?, file, repeats, units, size })
    }

    fn run(&self, client: &str) -> Result<Sample> {
        let mut command = Command::new(process::program(client)?);
        command.args([&self.call, &self.url, &self.repeats.to_string()]).arg(self.file.path());
        let [seconds, size, memory] = process::figures(&mut command)?;
        ensure!(client == FLOOR || size == self.size as f64, "{client} read {size}, not {}", self.size);
        Ok(Sample { time: seconds * 1e6 / (self.repeats * self.units) as f64, memory })
    }
}

/// Runs the sides in turn. Gives the medians of each, and the median of each round's ratio of the first two times,
/// which a change in the machine's speed between rounds does not move.
fn alternate<const N: usize>(rounds: usize, sides: [(&Workload, &str); N]) -> Result<([Sample; N], f64)> {
    let mut samples = sides.map(|_| Vec::new());
    for round in 0..rounds {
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
    let workload = Workload::new(row, 1)?;
    let (medians, ratio) = alternate(ROUNDS, ["ours", "peer", FLOOR].map(|client| (&workload, client)))?;
    let [ours, peer, floor] = medians.map(|it| format!("{:>9.2} µs", it.time));
    println!("{row:<18} ours {ours}   async-openai {peer}   floor {floor}   ratio {ratio:.2}");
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
