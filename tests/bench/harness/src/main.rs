//! Serves the replies, runs each client in a process of its own, and prints a line for each row.

mod builds;
mod calls;
mod footprint;
mod process;
mod recordings;
mod replies;
mod requests;
mod server;
mod workloads;

use std::process::Command;

use anyhow::{Result, ensure};

type Row = (&'static str, &'static str, fn(&str) -> Result<()>);

const ROWS: &[Row] = &[
    ("calls", "agent-turn", calls::compare),
    ("calls", "agent-turn-rules", calls::compare),
    ("calls", "agent-turn-short", calls::compare),
    ("calls", "response-turn", calls::compare),
    ("calls", "tool-loop", calls::compare_without_floor),
    ("calls", "stream-chunk", calls::compare),
    ("calls", "stream-threads", calls::compare),
    ("calls", "stream-burst", calls::compare),
    ("calls", "response-event", calls::compare),
    ("calls", "stream-real", calls::compare_recorded),
    ("calls", "stream-vendor-openrouter", calls::compare_recorded),
    ("calls", "stream-vendor-azure", calls::compare_recorded),
    ("calls", "response-stream-real", calls::compare_recorded),
    ("calls", "response-big", calls::compare),
    ("calls", "small-call", calls::compare),
    ("calls", "blocking-call", calls::compare),
    ("calls", "parse-call", calls::compare),
    ("calls", "relay-chunk", calls::compare),
    ("calls", "batch-write", calls::compare_without_floor),
    ("calls", "batch-read", calls::compare),
    ("calls", "serialize-request", calls::compare_without_floor),
    ("calls", "models-list", calls::compare),
    ("calls", "embeddings-float", calls::compare),
    ("calls", "embeddings-base64", calls::compare),
    ("builds", "build-default", builds::default),
    ("builds", "build-full", builds::full),
    ("builds", "build-user", builds::user),
    ("builds", "build-local", builds::local),
    ("builds", "build-ring", builds::ring),
    ("builds", "build-size", builds::size),
    ("scale", "scale-stream-chunk", calls::scale),
    ("scale", "scale-stream-burst", calls::scale),
    ("scale", "scale-small-call", calls::scale),
    ("scale", "scale-embeddings-float", calls::scale),
    ("scale", "scale-embeddings-base64", calls::scale),
    ("scale", "scale-tool-argument", calls::scale),
    ("scale", "scale-parse-string", calls::scale),
    ("scale", "scale-parse-list", calls::scale),
    ("scale", "scale-socket-event", calls::scale),
    ("footprint", "image-call", footprint::image),
    ("footprint", "image-stream", footprint::image),
    ("footprint", "image-parse", footprint::image),
    ("footprint", "image-tool-loop", footprint::image),
    ("footprint", "tls-streams", footprint::tls_streams),
    ("footprint", "client-build", footprint::client_build),
    ("footprint", "idle-sockets", footprint::idle_sockets),
    ("transfer", "upload", calls::transfer),
    ("transfer", "download", calls::transfer),
    ("soak", "soak", soak),
];

fn main() -> Result<()> {
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    for name in &wanted {
        ensure!(
            ROWS.iter().any(|(group, row, _)| name == group || name == row),
            "there is no row or group `{name}`"
        );
    }
    // Some rows hold both ends of 1,000 connections.
    rlimit::increase_nofile_limit(8192)?;
    let is_wanted =
        |(group, row, _): &&Row| wanted.is_empty() || wanted.iter().any(|name| name == group || name == row);
    ROWS.iter().filter(is_wanted).try_for_each(|(_, row, measure)| measure(row))
}

/// The rows are run only to see that they work.
fn is_trial() -> bool {
    std::env::var_os("TRIAL").is_some()
}

fn soak(_: &str) -> Result<()> {
    ensure!(Command::new(process::program("soak")?).status()?.success(), "the soak failed");
    Ok(())
}
