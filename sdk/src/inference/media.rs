//! What chat and Responses share in building and reading content.

use std::borrow::Cow;
use std::path::Path;

use crate::error::{Error, Result};
use crate::model::{data_url, guess_media_type};

/// A file's name and content.
pub(super) fn read(path: &Path) -> Result<(String, Vec<u8>)> {
    let content = std::fs::read(path).map_err(|error| Error::file("read", path, error))?;
    Ok((path.file_name().unwrap_or_default().to_string_lossy().into_owned(), content))
}

/// An image file as a data URL.
pub(super) fn image_url(path: &Path) -> Result<String> {
    let (name, content) = read(path)?;
    match guess_media_type(&name) {
        media_type if media_type.starts_with("image/") => Ok(data_url(media_type, &content)),
        _ => Err(Error::input(format!(
            "the extension of {} is not that of an image; use `image_bytes`",
            path.display()
        ))),
    }
}

/// A file as a data URL, with the media type that its name suggests.
pub(super) fn file_url(name: &str, content: &[u8]) -> String {
    data_url(guess_media_type(name), content)
}

/// Joins texts, without a copy when there is only one.
pub(super) fn joined<'a>(texts: impl Iterator<Item = Cow<'a, str>>) -> Cow<'a, str> {
    texts.reduce(|all, next| all + next).unwrap_or_default()
}
