//! Reads the content of a [`FileInput`].

use futures_util::stream::{self, StreamExt};
use tokio::io::AsyncRead;
use tokio_util::io::ReaderStream;

use super::CHUNK;
use crate::error::{Error, ErrorKind, Result};
use crate::model::{Chunks, FileInput, FileSource};

impl FileInput {
    /// A file from an async reader. It can be read only once, so its call is never retried.
    pub fn reader(name: impl Into<String>, reader: impl AsyncRead + Send + 'static) -> Self {
        Self::once(name.into(), ReaderStream::with_capacity(reader, CHUNK).boxed())
    }
}

/// The content, and its length if that is known.
pub(crate) async fn open_upload(file: &FileInput) -> Result<(Chunks, Option<u64>)> {
    match file.source() {
        FileSource::Bytes(bytes) => {
            let (bytes, length) = (bytes.clone(), bytes.len());
            let chunks =
                (0..length).step_by(CHUNK).map(move |at| Ok(bytes.slice(at..length.min(at + CHUNK))));
            Ok((stream::iter(chunks).boxed(), Some(length as u64)))
        }
        #[cfg(not(target_family = "wasm"))]
        FileSource::Path(path) => {
            super::native::open_path(path).await.map_err(|error| Error::file("read", path, error))
        }
        FileSource::Reader(reader) => match reader.lock().ok().and_then(|mut reader| reader.take()) {
            Some(chunks) => Ok((chunks, None)),
            None => Err(Error::new(
                ErrorKind::Io,
                format!("the reader of `{}` has been read already", file.name()),
            )),
        },
    }
}
