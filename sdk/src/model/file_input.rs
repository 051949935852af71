//! A file to upload.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::{fmt, io};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use bytes::Bytes;
use futures_util::stream::BoxStream;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

pub(crate) type Chunks = BoxStream<'static, io::Result<Bytes>>;

const UNKNOWN_TYPE: &str = "application/octet-stream";

/// A file for a multipart request. A path or reader is streamed, never held in memory.
///
/// The media type is guessed from the name. A file in memory serialises as a data URL; a path or reader does not
/// serialise, so that deserialised input can never name a local file.
#[derive(Clone)]
pub struct FileInput {
    name: String,
    media_type: Option<String>,
    /// It is made with the name, so that a program which makes no file links no table of media types.
    guessed_type: &'static str,
    source: FileSource,
}

#[derive(Clone)]
pub(crate) enum FileSource {
    Bytes(Bytes),
    #[cfg(not(target_family = "wasm"))]
    Path(PathBuf),
    Reader(Arc<Mutex<Option<Chunks>>>),
}

impl FileInput {
    /// A file in memory. Servers tell its format from the extension of `name`.
    pub fn bytes(name: impl Into<String>, content: impl Into<Bytes>) -> Self {
        Self::with_source(name.into(), FileSource::Bytes(content.into()))
    }

    /// The constructors for paths and readers are with the code that does I/O.
    pub(crate) fn with_source(name: String, source: FileSource) -> Self {
        Self { guessed_type: guess_media_type(&name), name, media_type: None, source }
    }

    pub(super) fn unnamed(content: Bytes) -> Self {
        Self {
            name: String::new(),
            media_type: None,
            guessed_type: UNKNOWN_TYPE,
            source: FileSource::Bytes(content),
        }
    }

    /// A file that can be read only once.
    pub(crate) fn once(name: String, chunks: Chunks) -> Self {
        Self::with_source(name, FileSource::Reader(Arc::new(Mutex::new(Some(chunks)))))
    }

    /// Sets the name that the server is told.
    pub fn with_name(mut self, name: impl Into<String>) -> Self {
        self.name = name.into();
        self.guessed_type = guess_media_type(&self.name);
        self
    }

    /// Sets the media type, such as `audio/wav`.
    pub fn with_media_type(mut self, media_type: impl Into<String>) -> Self {
        self.media_type = Some(media_type.into());
        self
    }

    /// The name that the server is told.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The media type, as set or as guessed from the name.
    pub fn media_type(&self) -> &str {
        self.media_type.as_deref().unwrap_or(self.guessed_type)
    }

    pub(crate) fn can_be_replayed(&self) -> bool {
        !matches!(self.source, FileSource::Reader(_))
    }

    pub(crate) fn source(&self) -> &FileSource {
        &self.source
    }

    pub(crate) fn to_data_url(&self) -> Result<String, String> {
        let FileSource::Bytes(content) = &self.source else {
            return Err(format!("the file `{}` is not in memory, so it cannot be serialised", self.name));
        };
        let name = utf8_percent_encode(&self.name, NON_ALPHANUMERIC);
        Ok(data_url(&format!("{};name={name}", self.media_type()), content))
    }

    pub(crate) fn from_data_url(url: &str) -> Option<Self> {
        let (head, content) = url.strip_prefix("data:")?.split_once(";base64,")?;
        let (media_type, name) = head.split_once(";name=").unwrap_or((head, "file"));
        let name = percent_decode_str(name).decode_utf8_lossy().into_owned();
        let file = Self { name, ..Self::unnamed(STANDARD.decode(content).ok()?.into()) };
        Some(file.with_media_type(media_type))
    }
}

pub(crate) fn guess_media_type(name: &str) -> &'static str {
    mime_guess::from_path(name).first_raw().unwrap_or(UNKNOWN_TYPE)
}

pub(crate) fn data_url(media_type: &str, content: &[u8]) -> String {
    format!("data:{media_type};base64,{}", STANDARD.encode(content))
}

impl PartialEq for FileInput {
    fn eq(&self, other: &Self) -> bool {
        let same_source = match (&self.source, &other.source) {
            (FileSource::Bytes(ours), FileSource::Bytes(theirs)) => ours == theirs,
            #[cfg(not(target_family = "wasm"))]
            (FileSource::Path(ours), FileSource::Path(theirs)) => ours == theirs,
            (FileSource::Reader(ours), FileSource::Reader(theirs)) => Arc::ptr_eq(ours, theirs),
            _ => false,
        };
        same_source && self.name == other.name && self.media_type() == other.media_type()
    }
}

impl fmt::Debug for FileInput {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut output = f.debug_struct("FileInput");
        output.field("name", &self.name);
        match &self.source {
            FileSource::Bytes(bytes) => output.field("length", &bytes.len()),
            #[cfg(not(target_family = "wasm"))]
            FileSource::Path(path) => output.field("path", path),
            FileSource::Reader(_) => &mut output,
        };
        output.finish_non_exhaustive()
    }
}

crate::__serde_impls!(FileInput);
