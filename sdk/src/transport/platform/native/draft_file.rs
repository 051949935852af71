//! Writes a file so that it is replaced whole or not at all.

use std::path::{Path, PathBuf};
use std::{fs, io};

use tokio::io::AsyncWriteExt;
use tokio::task::spawn_blocking;

/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// A file that is being written. Unless it is finished, nothing is left of it.
pub(crate) struct DraftFile {
    file: tokio::fs::File,
    replacement: Replacement,
}

/// The draft and the file that it will replace. A device or pipe has none, and is written as it is.
type Replacement = Option<(DraftPath, PathBuf)>;

/// Removes whatever is still at the path. The crate `tempfile` would add a fortieth to every user's first build.
struct DraftPath(PathBuf);

impl Drop for DraftPath {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}

impl DraftFile {
    pub async fn create(path: PathBuf) -> io::Result<Self> {
        // The draft is made together with its guard, so it is removed even if this future is dropped meanwhile.
        let (file, replacement) = spawn_blocking(move || Self::open(&path)).await??;
        Ok(Self { file: file.into(), replacement })
    }

    /// Writes a whole file on this thread.
    #[cfg(feature = "testing")]
    pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
        let (mut file, replacement) = Self::open(path)?;
        io::Write::write_all(&mut file, bytes)?;
        let Some((draft, target)) = replacement else { return Ok(()) };
        // Some file systems report a full disk only now.
        file.sync_all()?;
        drop(file);
        fs::rename(&draft.0, target)
    }

    fn open(path: &Path) -> io::Result<(fs::File, Replacement)> {
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|it| !it.is_file()) {
            return Ok((fs::File::create(path)?, None));
        }
        let target = behind_links(path)?;
        let draft = target.with_file_name(format!(".{:016x}.part", fastrand::u64(..)));
        let mut options = fs::File::options();
        // What replaces a private file is private from the start.
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, if existing.is_some() { 0o600 } else { 0o666 });
        let file = options.write(true).create_new(true).open(&draft)?;
        let draft = DraftPath(draft);
        if let Some(existing) = existing {
            file.set_permissions(existing.permissions())?;
        }
        Ok((file, Some((draft, target))))
    }

    pub async fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.file.write_all(bytes).await
    }

    pub async fn finish(mut self) -> io::Result<()> {
        self.file.flush().await?;
        drop(self.file);
        let Some((draft, target)) = self.replacement else { return Ok(()) };
        spawn_blocking(move || fs::rename(&draft.0, target)).await?
    }
}

/// Where a path leads, even if nothing is there yet. Renaming onto a link would replace the link.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let Ok(next) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(next);
    }
    Err(io::Error::other("it is a loop of symbolic links"))
}
