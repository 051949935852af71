//! Uploads from disk and from blocking readers.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use futures_util::stream::{self, StreamExt, TryStreamExt};
use tokio_util::io::ReaderStream;

use crate::model::{Chunks, FileInput, FileSource};
use crate::transport::platform::CHUNK;

impl FileInput {
    /// A file on disk, opened when the call is sent.
    pub fn path(path: impl Into<PathBuf>) -> Self {
        let path = path.into();
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Self::with_source(name, FileSource::Path(path))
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

pub(in crate::transport) async fn open_path(path: &Path) -> io::Result<(Chunks, Option<u64>)> {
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
