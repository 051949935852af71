//! The audio in a session's events.

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::error::{Error, Result};

pub(super) fn decoded(audio: &str) -> Result<Vec<u8>> {
    BASE64_STANDARD
        .decode(audio)
        .map_err(|error| Error::unexpected(format!("the audio is not base64: {error}")))
}
