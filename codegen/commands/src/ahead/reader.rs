//! Has Python read the official client, whose source only Python can parse.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

const SCRIPT: &str = include_str!("../../python/read_client.py");

/// The structure of the client in this wheel, as an OpenAPI document. Nothing in the wheel is run.
pub fn read_wheel(wheel: &Path) -> Result<Value> {
    let output = Command::new("python3").args(["-I", "-c", SCRIPT]).arg(wheel).output();
    let output = output.context("cannot run `python3`, which reads the official client")?;
    let messages = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "cannot read the client in {}: {}", wheel.display(), messages.trim());
    serde_json::from_slice(&output.stdout)
        .with_context(|| format!("cannot read the client in {}", wheel.display()))
}
