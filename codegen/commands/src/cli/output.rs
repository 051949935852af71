//! Formats generated files, and writes them or compares them with what is there.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use openai_dialects_codegen::emit::{Files, SDK_FOLDER, SDK_ROOTS};
use openai_dialects_codegen::source::files::{files_under, write_file};
use similar::TextDiff;

use crate::backend_pages;

const SETTINGS: &str = "rustfmt.toml";

/// Runs stable rustfmt over the Rust files, with the settings of the workspace at `root`.
pub fn format(files: &mut Files, root: &Path) -> Result<()> {
    let scratch = tempfile::tempdir().context("cannot make a folder for rustfmt to work in")?;
    let mut sources: Vec<_> = files.iter_mut().filter(|(path, _)| is_rust(path)).collect();
    sources.iter().try_for_each(|(path, code)| write_file(&scratch.path().join(path), code.as_bytes()))?;

    // Starting rustfmt takes longer than formatting a small file, and it finds the files of a module itself.
    let is_outermost = |path: &&PathBuf| {
        let in_sdk = path.strip_prefix(SDK_FOLDER).ok();
        in_sdk.is_none_or(|name| SDK_ROOTS.iter().any(|root| name == Path::new(root)))
    };
    let outermost = sources.iter().map(|(path, _)| *path).filter(is_outermost);
    let mut command = Command::new("rustfmt");
    command.args(["--edition", "2024", "--config", "newline_style=Unix"]).current_dir(root);
    if root.join(SETTINGS).exists() {
        command.args(["--config-path", SETTINGS]);
    }
    let output = command.args(outermost.map(|path| scratch.path().join(path))).output();
    let output = output.context("rustfmt did not start; run `rustup component add rustfmt`")?;
    ensure!(output.status.success(), "rustfmt failed: {}", String::from_utf8_lossy(&output.stderr));

    for (path, code) in &mut sources {
        **code = std::fs::read_to_string(scratch.path().join(path))?;
    }
    Ok(())
}

fn is_rust(path: &Path) -> bool {
    path.extension().is_some_and(|it| it == "rs")
}

/// A file whose content on disk is not what it should be. Empty text stands for no file.
struct Change<'a> {
    path: PathBuf,
    old: String,
    new: &'a str,
}

fn changes<'a>(files: &'a Files, root: &Path) -> Vec<Change<'a>> {
    let folders = [SDK_FOLDER, super::test_tables::FOLDER, backend_pages::FOLDER];
    let existing = folders.into_iter().flat_map(|folder| files_under(root, folder));
    let left_over: Vec<_> =
        existing.filter(|path| !files.contains_key(path)).map(|path| (path, "")).collect();
    let wanted = files.iter().map(|(path, code)| (path.clone(), code.as_str())).chain(left_over);
    let read =
        |path: &Path| std::fs::read_to_string(root.join(path)).unwrap_or_default().replace("\r\n", "\n");
    wanted.map(|(path, new)| Change { old: read(&path), path, new }).filter(|it| it.old != it.new).collect()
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
