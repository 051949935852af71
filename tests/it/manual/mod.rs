//! The manual's promises about itself. Its snippets are compiled by `src/manual.rs`.

mod recipes;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use openai_dialects::Dialect;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

#[test]
fn the_four_programs_stay_short() {
    for (page, name, most) in [
        ("README.md", "hello", 10),
        ("docs/streaming.md", "streaming", 14),
        ("docs/tools-and-structured-output.md", "tools", 25),
        ("docs/tools-and-structured-output.md", "structured-output", 18),
    ] {
        let program = program(page, name);
        assert!(program.contains("fn main()"), "`{name}` is not a whole program");
        let lines = formatted(&program).lines().filter(|line| !line.trim().is_empty()).count();
        println!("{name}: {lines} lines");
        assert!(lines <= most, "`{name}` in {page} has {lines} lines, more than {most}");
    }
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

/// The code block that follows `<!-- program: NAME -->`.
fn program(page: &str, name: &str) -> String {
    let (text, marker) =
        (fs::read_to_string(root().join(page)).unwrap(), format!("<!-- program: {name} -->"));
    let block =
        text.lines().skip_while(|line| *line != marker).skip_while(|line| !line.starts_with("```")).skip(1);
    block.take_while(|line| !line.starts_with("```")).collect::<Vec<_>>().join("\n")
}

/// Formats with rustfmt's default settings, as this workspace's own allow longer lines.
fn formatted(program: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("main.rs");
    fs::write(&file, program).unwrap();
    fs::write(folder.path().join("rustfmt.toml"), "").unwrap();
    let status = Command::new("rustfmt").args(["--edition", "2024"]).arg(&file).status();
    assert!(status.expect("rustfmt should be installed").success(), "rustfmt refused:\n{program}");
    fs::read_to_string(file).unwrap()
}
