//! Says which upstream spec the code is generated from, and whether a file is that one.

use std::path::Path;

use anyhow::{Context, Result};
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
    /// The releases of the official Python client that `openapi/ahead.json` was made from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub client: Option<Releases>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Releases {
    /// What this one had beyond the spec is the client's own, and is not added.
    pub baseline: Release,
    pub current: Release,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Release {
    pub version: String,
    /// Of its wheel.
    pub sha256: String,
}

impl Pin {
    /// Where the pin lives in a workspace.
    pub const PATH: &str = "openapi/pin.json";

    /// Reads the pin of the workspace at `root`.
    pub fn read(root: &Path) -> Result<Self> {
        let path = root.join(Self::PATH);
        serde_json::from_value(crate::source::document::read(&path)?)
            .with_context(|| path.display().to_string())
    }

    /// The download address, if the pin names a commit.
    pub fn url(&self) -> Option<String> {
        let commit = self.commit.as_ref()?;
        Some(format!("https://raw.githubusercontent.com/{}/{commit}/{}", self.repository, self.file))
    }

    /// Whether this is the pinned file, perhaps with the line ends or byte-order mark that Windows gave it.
    pub fn matches(&self, path: &Path) -> Result<bool> {
        let as_text =
            || crate::source::document::read_text(path).map(|text| hex::encode(Sha256::digest(text)));
        Ok(sha256(path)? == self.sha256 || as_text()? == self.sha256)
    }
}

/// A file's SHA-256, in hexadecimal.
pub fn sha256(path: &Path) -> Result<String> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read the spec {}", path.display()))?;
    Ok(hex::encode(Sha256::digest(bytes)))
}
