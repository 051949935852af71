//! A file to upload.

use std::fmt;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use bytes::Bytes;
use futures_util::stream::{self, BoxStream, StreamExt};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use tokio::io::AsyncRead;
use tokio_util::io::ReaderStream;

use crate::error::{Error, ErrorKind, Result};

const CHUNK: usize = 256 * 1024;

type Chunks = BoxStream<'static, io::Result<Bytes>>;

/// A file for a multipart request. A path or reader is streamed, never held in memory.
///
/// The media type is guessed from the name. A file in memory serialises as a data URL; a path or reader does not
/// serialise, so that deserialised input can never name a local file.
#[derive(Clone)]
pub struct FileInput {
    name: String,
    media_type: Option<String>,
    source: Source,
}

#[derive(Clone)]
enum Source {
    Bytes(Bytes),
    Path(PathBuf),
    Reader(Arc<Mutex<Option<Chunks>>>),
}

impl FileInput {
    /// A file in memory. Servers tell its format from the extension of `name`.
    pub fn bytes(name: impl Into<String>, content: impl Into<Bytes>) -> Self {
        Self { name: name.into(), media_type: None, source: Source::Bytes(content.into()) }
    }

    /// A file on disk, opened when the call is sent.
    pub fn path(path: impl Into<PathBuf>) -> Self {
        let path = path.into();
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Self { name, media_type: None, source: Source::Path(path) }
    }

    /// A file from an async reader. It can be read only once, so its call is never retried.
    pub fn reader(name: impl Into<String>, reader: impl AsyncRead + Send + 'static) -> Self {
        Self::once(name.into(), ReaderStream::with_capacity(reader, CHUNK).boxed())
    }

    /// A file from a blocking reader. It can be read only once, so its call is never retried.
    pub fn blocking_reader(name: impl Into<String>, reader: impl Read + Send + 'static) -> Self {
        let next = |mut reader: Box<dyn Read + Send>| async move {
            let read = tokio::task::spawn_blocking(move || {
                let mut chunk = Vec::with_capacity(CHUNK);
                let length = reader.by_ref().take(CHUNK as u64).read_to_end(&mut chunk)?;
                Ok((length > 0).then(|| (chunk.into(), reader)))
            });
            read.await?
        };
        Self::once(name.into(), stream::try_unfold(Box::new(reader) as Box<dyn Read + Send>, next).boxed())
    }

    fn once(name: String, chunks: Chunks) -> Self {
        Self { name, media_type: None, source: Source::Reader(Arc::new(Mutex::new(Some(chunks)))) }
    }

    /// Sets the name that the server is told.
    pub fn with_name(mut self, name: impl Into<String>) -> Self {
        self.name = name.into();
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
        self.media_type.as_deref().unwrap_or_else(|| guess_media_type(&self.name))
    }

    pub(crate) fn can_be_replayed(&self) -> bool {
        !matches!(self.source, Source::Reader(_))
    }

    /// The content, and its length if that is known.
    pub(crate) async fn open(&self) -> Result<(Chunks, Option<u64>)> {
        match &self.source {
            Source::Bytes(bytes) => {
                let bytes = bytes.clone();
                let length = bytes.len();
                let chunks =
                    (0..length).step_by(CHUNK).map(move |at| Ok(bytes.slice(at..length.min(at + CHUNK))));
                Ok((stream::iter(chunks).boxed(), Some(length as u64)))
            }
            Source::Path(path) => {
                let failed = |error| Error::file("read", path, error);
                let file = tokio::fs::File::open(path).await.map_err(failed)?;
                let metadata = file.metadata().await.map_err(failed)?;
                if metadata.is_dir() {
                    return Err(failed(io::ErrorKind::IsADirectory.into()));
                }
                Ok((
                    ReaderStream::with_capacity(file, CHUNK).boxed(),
                    metadata.is_file().then_some(metadata.len()),
                ))
            }
            Source::Reader(reader) => match reader.lock().ok().and_then(|mut reader| reader.take()) {
                Some(chunks) => Ok((chunks, None)),
                None => Err(Error::new(
                    ErrorKind::Io,
                    format!("the reader of `{}` has been read already", self.name),
                )),
            },
        }
    }

    pub(crate) fn to_data_url(&self) -> Result<String, String> {
        let Source::Bytes(content) = &self.source else {
            return Err(format!("the file `{}` is not in memory, so it cannot be serialised", self.name));
        };
        let name = utf8_percent_encode(&self.name, NON_ALPHANUMERIC);
        Ok(data_url(&format!("{};name={name}", self.media_type()), content))
    }

    pub(crate) fn from_data_url(url: &str) -> Option<Self> {
        let (head, content) = url.strip_prefix("data:")?.split_once(";base64,")?;
        let (media_type, name) = head.split_once(";name=").unwrap_or((head, "file"));
        let file = Self::bytes(percent_decode_str(name).decode_utf8_lossy(), STANDARD.decode(content).ok()?);
        Some(file.with_media_type(media_type))
    }
}

pub(crate) fn guess_media_type(name: &str) -> &'static str {
    mime_guess::from_path(name).first_raw().unwrap_or("application/octet-stream")
}

pub(crate) fn data_url(media_type: &str, content: &[u8]) -> String {
    format!("data:{media_type};base64,{}", STANDARD.encode(content))
}

impl From<PathBuf> for FileInput {
    fn from(path: PathBuf) -> Self {
        Self::path(path)
    }
}

impl From<&Path> for FileInput {
    fn from(path: &Path) -> Self {
        Self::path(path)
    }
}

impl PartialEq for FileInput {
    fn eq(&self, other: &Self) -> bool {
        let same_source = match (&self.source, &other.source) {
            (Source::Bytes(ours), Source::Bytes(theirs)) => ours == theirs,
            (Source::Path(ours), Source::Path(theirs)) => ours == theirs,
            (Source::Reader(ours), Source::Reader(theirs)) => Arc::ptr_eq(ours, theirs),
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
            Source::Bytes(bytes) => output.field("length", &bytes.len()),
            Source::Path(path) => output.field("path", path),
            Source::Reader(_) => &mut output,
        };
        output.finish_non_exhaustive()
    }
}

crate::__serde_impls!(FileInput);
