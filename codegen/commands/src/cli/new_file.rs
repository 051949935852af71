//! Writes a draft without losing a file. `flag` is the option that named it.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};

/// An empty file, such as `mktemp` makes, has nothing to lose.
pub fn ensure_nothing_at(path: &Path, flag: &str) -> Result<()> {
    let is_occupied = fs::metadata(path).is_ok_and(|it| it.len() > 0);
    ensure!(!is_occupied, "{} exists already; remove it, or give another {flag}", path.display());
    Ok(())
}

pub fn write(path: &Path, text: &str, flag: &str) -> Result<()> {
    // The file may have been made while the command ran.
    ensure_nothing_at(path, flag)?;
    path.parent().map_or(Ok(()), fs::create_dir_all).context("its folder cannot be made")?;
    Ok(fs::File::options().create(true).append(true).open(path)?.write_all(text.as_bytes())?)
}
