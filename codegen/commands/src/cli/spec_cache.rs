//! Finds the pinned spec, downloading it if need be.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use openai_dialects_codegen::source::files;
use openai_dialects_codegen::source::pin::{Pin, sha256};
use sha2::{Digest, Sha256};

use super::Workspace;

/// The pinned spec: the file of `--spec`, else that of OPENAI_SPEC, else the cached one, else a download.
pub fn locate(pin: &Pin, workspace: &Workspace) -> Result<PathBuf> {
    if let Some(path) = &workspace.spec {
        let advice =
            "Move the pin with `cargo codegen update --spec FILE`, or generate elsewhere with `--out DIR`";
        return checked(pin, path.clone(), advice);
    }
    let cached = cache_path(&workspace.root, &pin.sha256);
    if let Some(path) = Workspace::spec_in_environment() {
        // `update` moves the pin and fills the cache, but cannot change the variable.
        if !cached.exists() || pin.matches(&path).unwrap_or(false) {
            return checked(pin, path, "Set OPENAI_SPEC to the pinned spec, or unset it to download that");
        }
        eprintln!("note: OPENAI_SPEC ({}) is not the pinned spec, so the cached one is used", path.display());
    }
    if cached.exists() {
        return checked(pin, cached, "Delete it to download it again");
    }
    let downloaded = download(pin, &workspace.root, "`--spec FILE` or in OPENAI_SPEC")?;
    checked(pin, downloaded, "The pin's commit and hash disagree")
}

fn checked(pin: &Pin, path: PathBuf, advice: &str) -> Result<PathBuf> {
    ensure!(
        pin.matches(&path)?,
        "{} is not the pinned spec: its SHA-256 is {}, and {} has {}. {advice}",
        path.display(),
        sha256(&path)?,
        Pin::PATH,
        pin.sha256
    );
    Ok(path)
}

/// Downloads the file into the cache, without checking its hash. `instead` is how to give it by hand.
pub fn download(pin: &Pin, root: &Path, instead: &str) -> Result<PathBuf> {
    let advice = format!(
        "the spec is not cached and could not be downloaded. Get {} from github.com/{} at commit {}, \
             and pass it with {instead}",
        pin.file,
        pin.repository,
        pin.commit.as_deref().unwrap_or("(none pinned)")
    );
    let fetch = || -> Result<_> {
        let client = reqwest::blocking::Client::builder().timeout(Duration::from_secs(120)).build()?;
        Ok(client.get(pin.url().context("the pin has no commit")?).send()?.error_for_status()?.bytes()?)
    };
    keep(root, &fetch().context(advice)?)
}

/// Keeps a spec in the git-ignored cache, under its hash.
pub fn keep(root: &Path, spec: &[u8]) -> Result<PathBuf> {
    let path = cache_path(root, &hex::encode(Sha256::digest(spec)));
    files::write_file(&path, spec)?;
    Ok(path)
}

fn cache_path(root: &Path, sha256: &str) -> PathBuf {
    root.join(".cache/specs").join(sha256)
}
