//! The format of a recording. `docs/testing.md` describes it, and every later release must read it.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::content::Content;
use super::invalid;
use crate::error::{Error, Result};
use crate::transport::platform::DraftFile;

const VERSION: u64 = 1;

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct File {
    version: u64,
    exchanges: Vec<Exchange>,
}

#[derive(Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Exchange {
    pub request: Asked,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub response: Option<Answered>,
    /// Why no response came or, beside one, why its body broke off.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failure: Option<Failure>,
}

/// All that a request is recognised by. Its origin and headers are left out, so it replays under any address and key.
#[derive(Clone, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Asked {
    pub method: String,
    /// With the query.
    pub path: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub body: Option<Content>,
}

#[derive(Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Answered {
    pub status: u16,
    #[serde(default)]
    pub headers: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub body: Option<Content>,
}

#[derive(Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Failure {
    /// An `ErrorKind` in snake case.
    pub kind: String,
    pub message: String,
    pub may_have_been_sent: bool,
    pub retryable: bool,
}

pub(super) fn read(path: &Path) -> Result<Vec<Exchange>> {
    /// Read first, so that a later format is named as such and not as a fault.
    #[derive(Deserialize)]
    struct Head {
        version: u64,
    }

    let text = std::fs::read_to_string(path).map_err(|error| Error::file("read", path, error))?;
    let text = text.trim_start_matches('\u{feff}');
    let not_a_recording = |error| invalid(path, format!("it is not a recording: {error}"));
    let Head { version } = serde_json::from_str(text).map_err(not_a_recording)?;
    if version != VERSION {
        return Err(invalid(
            path,
            format!("its format is version {version}, and this release reads {VERSION}"),
        ));
    }
    serde_json::from_str::<File>(text).map(|file| file.exchanges).map_err(not_a_recording)
}

pub(super) fn write(path: &Path, exchanges: Vec<Exchange>) -> Result<()> {
    let save = || {
        let text = serde_json::to_string_pretty(&File { version: VERSION, exchanges })?;
        path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        DraftFile::write_whole(path, (text + "\n").as_bytes())
    };
    save().map_err(|error| Error::file("write", path, error))
}
