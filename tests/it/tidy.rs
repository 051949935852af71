//! Rules about the source itself.

use std::path::{Path, PathBuf};

use openai_dialects::Dialect;

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|it| it == "rs")).collect()
}

/// Each line of code in a folder, without comments and unit tests.
pub fn code(folder: &str) -> Vec<(PathBuf, String)> {
    let files = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder));
    let read = |path: PathBuf| {
        let text = std::fs::read_to_string(&path).unwrap();
        let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines().map(str::trim);
        lines
            .filter(|line| !line.starts_with("//"))
            .map(|line| (path.clone(), line.to_owned()))
            .collect::<Vec<_>>()
    };
    let is_test =
        |path: &PathBuf| path.ends_with("tests.rs") || path.parent().is_some_and(|it| it.ends_with("tests"));
    files.into_iter().filter(|path| !is_test(path)).flat_map(read).collect()
}

#[test]
fn no_hand_written_code_names_a_backend() {
    let literals: Vec<String> = Dialect::all()
        .iter()
        .flat_map(|it| [it.name(), it.title()])
        .map(|name| format!("\"{name}\""))
        .collect();
    let branches = ["dialect.name ==", "dialect.name() ==", "match dialect.name", "backend.name == \""];
    let mut lines = [code("sdk/src"), code("codegen/src"), code("codegen/commands/src")].concat();
    lines.retain(|(path, _)| path.iter().all(|part| part != "generated"));
    assert!(lines.len() > 5000);
    lines.retain(|(_, line)| literals.iter().map(String::as_str).chain(branches).any(|it| line.contains(it)));
    assert_eq!(lines, []);
}

#[test]
fn no_generated_name_is_long_or_numbered() {
    let lines = code("sdk/src/generated");
    let declared = lines.iter().filter_map(|(_, line)| {
        let starts = ["pub struct ", "pub enum ", "pub type ", "pub trait ", "pub fn ", "pub "];
        let variant = Some(line.as_str()).filter(|it| it.starts_with(char::is_uppercase));
        let rest = starts.iter().find_map(|start| line.strip_prefix(start)).or(variant)?;
        rest.split(|it: char| !it.is_alphanumeric() && it != '_').next()
    });
    let mut names: Vec<&str> = declared.collect();
    assert!(names.len() > 10_000);
    let is_numbered = |name: &str| {
        let stems = name.match_indices(char::is_numeric).map(|(at, _)| name[..at].to_lowercase());
        stems.into_iter().any(|stem| {
            ["variant", "subtype", "member", "item", "object"].iter().any(|it| stem.ends_with(it))
        })
    };
    names.retain(|name| name.len() > 60 || is_numbered(name));
    assert_eq!(names, [""; 0]);
}
