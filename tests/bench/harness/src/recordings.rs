//! Real streams, from the folder that `RECORDINGS` names.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use anyhow::{Context, Result};
use flate2::read::GzDecoder;
use serde_json::Value;

use crate::replies;
use crate::server::Wire;

/// Each stream that was recorded byte for byte from this backend and route.
pub fn streams(folder: &Path, backend: &str, route: &str) -> Result<Vec<Wire>> {
    let path = folder.join("exchanges.jsonl.gz");
    let file = File::open(&path).with_context(|| format!("cannot open {}", path.display()))?;
    let mut streams = Vec::new();
    for line in BufReader::new(GzDecoder::new(file)).lines() {
        let exchange: Value = serde_json::from_str(&line?)?;
        let is_wanted = exchange["backend"] == backend && exchange["route"] == route;
        let is_stream = exchange["status"] == 200 && exchange["request"]["stream"] == true;
        if is_wanted && is_stream && exchange["fidelity"] == "wire" {
            streams.extend(exchange["body"].as_str().map(replies::recorded_stream));
        }
    }
    Ok(streams)
}
