//! Reads generated images.

use base64::Engine;

use crate::error::{Error, Result};
use crate::types::Image;

impl Image {
    /// The image file's content. It fails if the server sent only a `url`, which is not fetched.
    pub fn bytes(&self) -> Result<Vec<u8>> {
        let absent =
            || Error::unexpected("the image has no `b64_json`; ask for that format, or fetch its `url`");
        let encoded = self.b64_json.as_deref().filter(|it| !it.is_empty()).ok_or_else(absent)?;
        let decoded = base64::engine::general_purpose::STANDARD.decode(encoded);
        decoded.map_err(|error| Error::unexpected(format!("the image's `b64_json` is not base64: {error}")))
    }
}
