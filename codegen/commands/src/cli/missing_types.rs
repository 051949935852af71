//! Finds the generated types that hand-written code names, and that another spec does not give.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;
use openai_dialects_codegen::source::document;
use openai_dialects_codegen::surface::{Kind, Surface};
use regex::Regex;

use super::manifest;

/// Warns of each type that the workspace's SDK has and uses, but `new` lacks.
pub fn warn(new: &Surface, root: &Path) -> Result<()> {
    let recorded = Surface::recorded(root).unwrap_or_default();
    let lost = &type_names(&recorded) - &type_names(new);
    // The qualifier tells a type from a variant, or from another crate's type of the same name.
    let path_end = Regex::new(r"\b(?:(\w+)::)?([A-Z]\w*)\b")?;

    let mut first_uses = BTreeMap::new();
    for file in manifest::hand_written(root).filter(|path| path.extension().is_some_and(|it| it == "rs")) {
        let source = document::read_text(&root.join(&file))?;
        if !source.contains("crate::types") {
            continue;
        }
        let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
        for found in code.flat_map(|line| path_end.captures_iter(line)) {
            let is_type = found.get(1).is_none_or(|qualifier| qualifier.as_str() == "types");
            if let Some(name) = lost.get(&found[2]).filter(|_| is_type) {
                first_uses.entry(*name).or_insert_with(|| file.clone());
            }
        }
    }
    if !first_uses.is_empty() {
        eprintln!(
            "warning: this spec lacks types that hand-written code needs, so that code will not compile:"
        );
    }
    for (name, file) in first_uses {
        eprintln!("  `{name}`, in {}", file.display());
    }
    Ok(())
}

fn type_names(surface: &Surface) -> BTreeSet<&str> {
    surface.entries(Kind::Type).map(|(name, _)| name).collect()
}
