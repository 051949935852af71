//! Finds releases of the official client, downloading them if need be.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use openai_dialects_codegen::source::files;
use openai_dialects_codegen::source::pin::{Release, sha256};
use serde_json::Value;

use crate::ahead::read_wheel;

/// A release, and its structure.
pub struct Client {
    pub release: Release,
    pub document: Value,
}

impl Client {
    /// `choice` is a wheel, a version or `latest`.
    pub fn chosen(choice: &str, root: &Path) -> Result<Self> {
        let scratch = tempfile::tempdir().context("cannot make a folder to download into")?;
        let wheel = if choice.ends_with(".whl") { choice.into() } else { download(choice, scratch.path())? };
        let content = std::fs::read(&wheel).with_context(|| format!("cannot read {}", wheel.display()))?;
        let client = Self::read(&wheel)?;
        files::write_file(&cache_path(root, &client.release), &content)?;
        Ok(client)
    }

    /// The release that a pin names: from the cache, or else a download.
    pub fn pinned(release: &Release, root: &Path) -> Result<Self> {
        let cached = cache_path(root, release);
        let client =
            if cached.exists() { Self::read(&cached)? } else { Self::chosen(&release.version, root)? };
        ensure!(
            client.release == *release,
            "the wheel of openai {} is not the pinned one: its SHA-256 is {}, and the pin has {}",
            release.version,
            client.release.sha256,
            release.sha256
        );
        Ok(client)
    }

    fn read(wheel: &Path) -> Result<Self> {
        let document = read_wheel(wheel)?;
        let version = document["info"]["version"].as_str().context("the client has no version")?.to_owned();
        Ok(Self { release: Release { version, sha256: sha256(wheel)? }, document })
    }
}

fn cache_path(root: &Path, release: &Release) -> PathBuf {
    root.join(".cache/clients").join(format!("{}.whl", release.sha256))
}

/// Only a wheel will do, since pip runs code of a source package.
fn download(version: &str, folder: &Path) -> Result<PathBuf> {
    let bound = if version == "latest" { String::new() } else { format!("=={version}") };
    let requirement = format!("openai{bound}");
    let mut pip = Command::new("python3");
    pip.args(["-m", "pip", "download", "--quiet", "--no-deps", "--only-binary", ":all:", "--dest"]);
    let output = pip.arg(folder).arg(&requirement).output().context("cannot run `python3`")?;
    let wheel = files::files_under(folder, "").pop().filter(|_| output.status.success());
    let advice = "Give its wheel with `--client FILE` or `--baseline FILE`";
    let why = String::from_utf8_lossy(&output.stderr);
    Ok(folder
        .join(wheel.with_context(|| format!("pip cannot download {requirement}. {advice}\n{}", why.trim()))?))
}
