//! Formats generated files, and writes them or compares them with what is there.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use similar::TextDiff;

use crate::emit::{Files, SDK_FOLDER, TESTS_FOLDER};

/// Runs stable rustfmt over the Rust files, with the settings of the workspace at `root`.
pub fn format(files: &mut Files, root: &Path) -> Result<()> {
    for (path, code) in files.iter_mut().filter(|(path, _)| path.extension().is_some_and(|it| it == "rs")) {
        *code = rustfmt(code, root).with_context(|| format!("cannot format {}", path.display()))?;
    }
    Ok(())
}

fn rustfmt(code: &str, root: &Path) -> Result<String> {
    let mut command = Command::new("rustfmt");
    command.args(["--edition", "2024", "--config", "newline_style=Unix"]).current_dir(root);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().context("rustfmt did not start; run `rustup component add rustfmt`")?;
    child.stdin.take().context("rustfmt has no input")?.write_all(code.as_bytes())?;
    let output = child.wait_with_output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

/// A file whose content on disk is not what it should be. Empty text stands for no file.
struct Change<'a> {
    path: PathBuf,
    old: String,
    new: &'a str,
}

fn changes<'a>(files: &'a Files, root: &Path) -> Vec<Change<'a>> {
    let existing = [SDK_FOLDER, TESTS_FOLDER].into_iter().flat_map(|folder| files_under(root, folder));
    let left_over: Vec<_> =
        existing.filter(|path| !files.contains_key(path)).map(|path| (path, "")).collect();
    let wanted = files.iter().map(|(path, code)| (path.clone(), code.as_str())).chain(left_over);
    let read =
        |path: &Path| std::fs::read_to_string(root.join(path)).unwrap_or_default().replace("\r\n", "\n");
    wanted.map(|(path, new)| Change { old: read(&path), path, new }).filter(|it| it.old != it.new).collect()
}

/// The files in `folder`, as paths from `root`.
pub fn files_under(root: &Path, folder: &str) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(root.join(folder)).sort_by_file_name().into_iter().flatten();
    entries
        .filter(|it| it.path().is_file())
        .filter_map(|it| Some(it.path().strip_prefix(root).ok()?.to_owned()))
        .collect()
}

/// A unified diff from what is under `root` to `files`. Empty when they agree.
pub fn diff(files: &Files, root: &Path) -> String {
    let print = |Change { path, old, new }: Change| {
        let path = path.display();
        TextDiff::from_lines(old.as_str(), new)
            .unified_diff()
            .header(&format!("a/{path}"), &format!("b/{path}"))
            .to_string()
    };
    changes(files, root).into_iter().map(print).collect()
}

/// Makes the files under `root` agree with `files`, and says how many that changed.
pub fn write(files: &Files, root: &Path) -> Result<usize> {
    let changes = changes(files, root);
    for Change { path, new, .. } in &changes {
        let path = root.join(path);
        match new.is_empty() {
            true => {
                std::fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?
            }
            false => write_file(&path, new.as_bytes())?,
        }
    }
    Ok(changes.len())
}

/// Writes a file, making its folder if need be.
pub fn write_file(path: &Path, content: &[u8]) -> Result<()> {
    let written =
        path.parent().map_or(Ok(()), std::fs::create_dir_all).and_then(|()| std::fs::write(path, content));
    written.with_context(|| format!("cannot write {}", path.display()))
}
