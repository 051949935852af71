//! Finds the upstream spec and checks it against the pin.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// Which upstream file the committed code is generated from.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Pin {
    /// The GitHub repository, as `owner/name`.
    pub repository: String,
    /// Absent when the pin was moved to a local file.
    pub commit: Option<String>,
    /// The file's path in the repository.
    pub file: String,
    /// The file's SHA-256, in hexadecimal.
    pub sha256: String,
}

impl Pin {
    /// Where the pin lives in a workspace.
    pub const PATH: &str = "openapi/pin.json";

    /// Reads the pin of the workspace at `root`.
    pub fn read(root: &Path) -> Result<Self> {
        let path = root.join(Self::PATH);
        serde_json::from_value(crate::document::read(&path)?).with_context(|| path.display().to_string())
    }

    /// The download address, if the pin names a commit.
    pub fn url(&self) -> Option<String> {
        let commit = self.commit.as_ref()?;
        Some(format!("https://raw.githubusercontent.com/{}/{commit}/{}", self.repository, self.file))
    }

    /// The pinned spec: the file given, else the cached one, else a download.
    pub fn locate(&self, root: &Path, given: Option<&Path>) -> Result<PathBuf> {
        let path = match given {
            Some(path) => path.to_owned(),
            None if cache_path(root, &self.sha256).exists() => cache_path(root, &self.sha256),
            None => self.download(root, "`--spec FILE` or in OPENAI_SPEC")?,
        };
        ensure!(
            self.matches(&path)?,
            "{} is not the pinned spec: its SHA-256 is {}, and {} has {}. Move the pin with \
             `cargo codegen update --spec FILE`, or generate elsewhere with `--out DIR`",
            path.display(),
            sha256(&path)?,
            Self::PATH,
            self.sha256
        );
        Ok(path)
    }

    /// Whether this is the pinned file, perhaps with the line ends or byte-order mark that Windows gave it.
    pub fn matches(&self, path: &Path) -> Result<bool> {
        let as_text = || crate::document::read_text(path).map(|text| hex::encode(Sha256::digest(text)));
        Ok(sha256(path)? == self.sha256 || as_text()? == self.sha256)
    }

    /// Downloads the file into the cache, without checking its hash. `instead` is how to give it by hand.
    pub fn download(&self, root: &Path, instead: &str) -> Result<PathBuf> {
        let advice = format!(
            "the spec is not cached and could not be downloaded. Get {} from github.com/{} at commit {}, \
             and pass it with {instead}",
            self.file,
            self.repository,
            self.commit.as_deref().unwrap_or("(none pinned)")
        );
        let fetch = || -> Result<_> {
            let client = reqwest::blocking::Client::builder().timeout(Duration::from_secs(120)).build()?;
            Ok(client
                .get(self.url().context("the pin has no commit")?)
                .send()?
                .error_for_status()?
                .bytes()?)
        };
        cache(root, &fetch().context(advice)?)
    }
}

/// Keeps a spec in the git-ignored cache, under its hash.
pub fn cache(root: &Path, spec: &[u8]) -> Result<PathBuf> {
    let path = cache_path(root, &hex::encode(Sha256::digest(spec)));
    crate::output::write_file(&path, spec)?;
    Ok(path)
}

/// A file's SHA-256, in hexadecimal.
pub fn sha256(path: &Path) -> Result<String> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read the spec {}", path.display()))?;
    Ok(hex::encode(Sha256::digest(bytes)))
}

fn cache_path(root: &Path, sha256: &str) -> PathBuf {
    root.join(".cache/specs").join(sha256)
}
