//! Reads the rows, and names those that fail.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::Result;
use openai_dialects::Dialect;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_saphyr::Spanned;

const KINDS: [&str; 5] = ["addresses", "requests", "replies", "errors", "extras"];

pub struct Fact<R> {
    /// The row's file and line.
    pub place: String,
    pub dialect: &'static Dialect,
    pub row: R,
}

/// One backend's rows of a kind.
pub fn of<R: DeserializeOwned>(dialect: &'static Dialect, kind: &str) -> Vec<Fact<R>> {
    let path = format!("tests/vendors/{}.yaml", dialect.name());
    let fact = |row: Spanned<Value>| {
        let place = format!("{path}:{}", row.referenced.line());
        let row = serde_json::from_value(row.value).unwrap_or_else(|error| panic!("{place}: {error}"));
        Fact { place, dialect, row }
    };
    read(&path).remove(kind).into_iter().flatten().map(fact).collect()
}

/// The rows are read as plain values, as the YAML reader is slow to compile for each type.
fn read(path: &str) -> BTreeMap<String, Vec<Spanned<Value>>> {
    let text = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path));
    let text = text.unwrap_or_else(|error| panic!("each backend needs its rows, in {path}: {error}"));
    // `n` is a field of the API, so only `true` and `false` may be booleans.
    let file = serde_saphyr::from_str_with_options(&text, serde_saphyr::options! { strict_booleans: true });
    let file: BTreeMap<String, _> = file.unwrap_or_else(|error| panic!("{path}: {error}"));
    for kind in file.keys() {
        assert!(KINDS.contains(&kind.as_str()), "{path}: `{kind}` is none of {KINDS:?}");
    }
    file
}

/// Checks every backend's rows of a kind, and fails with the place of each that does not hold.
pub async fn check_all<R: DeserializeOwned>(kind: &str, check: impl AsyncFn(&Fact<R>) -> Result<()>) {
    let facts: Vec<_> = Dialect::all().iter().flat_map(|dialect| of(dialect, kind)).collect();
    assert!(!facts.is_empty(), "there are no `{kind}`");
    let mut faults = Vec::new();
    for fact in &facts {
        faults.extend(check(fact).await.err().map(|fault| format!("{}: {fault:#}", fact.place)));
    }
    assert!(faults.is_empty(), "{} of {} rows failed:\n{}", faults.len(), facts.len(), faults.join("\n"));
}

#[test]
fn no_file_of_rows_goes_unread() {
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/vendors")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let is_read = Dialect::all().iter().any(|it| name == format!("{}.yaml", it.name()));
        assert!(is_read || name == "README.md", "tests/vendors/{name} is not named for a backend");
    }
}
