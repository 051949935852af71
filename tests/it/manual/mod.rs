//! The manual's promises about itself. Its snippets are compiled by `src/manual.rs`.

mod recipes;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use openai_dialects::Dialect;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

#[test]
fn the_readmes_count_and_list_every_backend() {
    let read = |page: &str| fs::read_to_string(root().join(page)).unwrap();
    let count = format!("for {} backends", Dialect::all().len());
    assert!(read("README.md").contains(&count), "README.md should say `{count}`");

    let readme = read("sdk/README.md");
    let (_, rest) = readme.split_once("The backends' modules are").unwrap();
    let (sentence, _) = rest.split_once('.').unwrap();
    let listed: BTreeSet<String> = sentence.split('`').skip(1).step_by(2).map(str::to_owned).collect();
    let modules: BTreeSet<String> = Dialect::all().iter().map(|it| it.name().replace('-', "_")).collect();
    assert_eq!(listed, modules, "sdk/README.md should list each backend's module");
}
