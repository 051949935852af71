//! Lists and writes files.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// The files in `folder`, as paths from `root`.
pub fn files_under(root: &Path, folder: &str) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(root.join(folder)).sort_by_file_name().into_iter().flatten();
    entries
        .filter(|it| it.path().is_file())
        .filter_map(|it| Some(it.path().strip_prefix(root).ok()?.to_owned()))
        .collect()
}

/// Writes a file, making its folder if need be.
pub fn write_file(path: &Path, content: &[u8]) -> Result<()> {
    let written =
        path.parent().map_or(Ok(()), std::fs::create_dir_all).and_then(|()| std::fs::write(path, content));
    written.with_context(|| format!("cannot write {}", path.display()))
}
