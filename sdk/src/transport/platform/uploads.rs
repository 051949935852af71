//! Reads the content of a [`FileInput`].

use std::io::{self, Read};
use std::path::Path;

use futures_util::stream::{self, StreamExt, TryStreamExt};
use tokio::io::AsyncRead;
use tokio_util::io::ReaderStream;

use crate::error::{Error, ErrorKind, Result};
use crate::model::{Chunks, FileInput, FileSource};

const CHUNK: usize = 256 * 1024;

impl FileInput {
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
        FileSource::Path(path) => open_path(path).await.map_err(|error| Error::file("read", path, error)),
        FileSource::Reader(reader) => match reader.lock().ok().and_then(|mut reader| reader.take()) {
            Some(chunks) => Ok((chunks, None)),
            None => Err(Error::new(
                ErrorKind::Io,
                format!("the reader of `{}` has been read already", file.name()),
            )),
        },
    }
}

async fn open_path(path: &Path) -> io::Result<(Chunks, Option<u64>)> {
    let file = tokio::fs::File::open(path).await?;
    let metadata = file.metadata().await?;
    if metadata.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    let chunks = ReaderStream::with_capacity(file, CHUNK).boxed();
    Ok(match metadata.is_file() {
        true => (of_length(chunks, metadata.len()), Some(metadata.len())),
        false => (chunks, None),
    })
}

/// Fails if the file grows or shrinks, since the request has stated its length.
fn of_length(chunks: Chunks, length: u64) -> Chunks {
    let next = move |(mut chunks, before): (Chunks, u64)| async move {
        let chunk = chunks.try_next().await?;
        let read = before + chunk.as_ref().map_or(0, |it| it.len() as u64);
        if read > length || chunk.is_none() && read < length {
            return Err(io::Error::other(format!(
                "it had {length} bytes, and changed while it was being sent"
            )));
        }
        Ok(chunk.map(|chunk| (chunk, (chunks, read))))
    };
    stream::try_unfold((chunks, 0), next).boxed()
}
