//! Keeps the SDK's cargo features in step with the generated families, and makes standalone copies of the crate.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use openai_dialects_codegen::emit::{Files, SDK_FOLDER};
use openai_dialects_codegen::source::{document, files};
use toml_edit::{Array, DocumentMut, Item, Table, value};

const PATH: &str = "sdk/Cargo.toml";

/// Adds the manifest to `files`, with a feature for each family and each of those in `full`.
///
/// One of the `former` families that is gone loses its feature. If the manifest or hand-written code still names that,
/// it only leaves `full`, so that the code is not built.
pub fn add(files: &mut Files, root: &Path, families: &BTreeSet<&str>, former: &BTreeSet<&str>) -> Result<()> {
    let text = std::fs::read_to_string(root.join(PATH)).with_context(|| format!("cannot read {PATH}"))?;
    let mut manifest: DocumentMut = text.replace("\r\n", "\n").parse().context(PATH)?;
    let features =
        manifest.get_mut("features").and_then(Item::as_table_mut).context("the SDK has no [features]")?;
    for family in families {
        features.entry(family).or_insert(value(Array::new()));
    }
    let full =
        features.get_mut("full").and_then(Item::as_array_mut).context("the SDK has no feature `full`")?;
    full.retain(|it| it.as_str().is_none_or(|it| families.contains(it) || !former.contains(it)));
    for &family in families {
        if full.iter().all(|it| it.as_str() != Some(family)) {
            full.push_formatted(toml_edit::Value::from(family).decorated("\n    ", ""));
        }
    }
    for family in former.difference(families) {
        let is_named = manifest.to_string().contains(&format!("\"{family}\"")) || gates_code(family, root)?;
        if !is_named && let Some(features) = manifest["features"].as_table_mut() {
            features.remove(family);
        }
    }
    files.insert(PATH.into(), manifest.to_string());
    Ok(())
}

fn gates_code(feature: &str, root: &Path) -> Result<bool> {
    let gate = format!("feature = \"{feature}\"");
    for path in hand_written(root).filter(|path| path.extension().is_some_and(|it| it == "rs")) {
        if document::read_text(&root.join(path))?.contains(&gate) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The SDK's source files that are not generated, as paths from `root`.
pub fn hand_written(root: &Path) -> impl Iterator<Item = PathBuf> {
    files::files_under(root, "sdk/src").into_iter().filter(|path| !path.starts_with(SDK_FOLDER))
}

/// Writes the SDK into `out` as a crate of its own: the hand-written source with these generated files.
pub fn write_crate(files: &Files, root: &Path, out: &Path) -> Result<()> {
    let sdk = root.join("sdk").canonicalize().context("there is no `sdk` folder")?;
    ensure!(
        !out.canonicalize().is_ok_and(|out| sdk.starts_with(out)),
        "`--out {}` would overwrite the workspace; give a folder of its own",
        out.display()
    );
    let old_generated = out.join("src/generated");
    if old_generated.exists() {
        std::fs::remove_dir_all(&old_generated)
            .with_context(|| format!("cannot clear {}", old_generated.display()))?;
    }
    for path in hand_written(root).chain(["sdk/README.md".into()]) {
        let content =
            std::fs::read(root.join(&path)).with_context(|| format!("cannot read {}", path.display()))?;
        files::write_file(&out.join(path.strip_prefix("sdk")?), &content)?;
    }
    for (path, code) in files.iter().filter(|(path, _)| path.starts_with(SDK_FOLDER)) {
        files::write_file(&out.join(path.strip_prefix("sdk")?), code.as_bytes())?;
    }
    let mut manifest: DocumentMut =
        files.get(Path::new(PATH)).context("the manifest was not generated")?.parse()?;
    // Only the library is copied.
    manifest.retain(|key, _| !["example", "test", "bench", "dev-dependencies"].contains(&key));
    if let Ok(lock) = std::fs::read(root.join("Cargo.lock")) {
        files::write_file(&out.join("Cargo.lock"), &lock)?;
    }
    manifest.insert("workspace", Item::Table(Table::new()));
    files::write_file(&out.join("Cargo.toml"), manifest.to_string().as_bytes())
}
