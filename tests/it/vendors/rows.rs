//! Reads the rows, and names those that fail.

use std::fs;
use std::path::Path;

use anyhow::Result;
use openai_dialects::Dialect;
use serde::Deserialize;
use serde_saphyr::Spanned;

use super::{addresses, errors, extras, replies, requests};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct File {
    pub addresses: Vec<Spanned<addresses::Row>>,
    pub requests: Vec<Spanned<requests::Row>>,
    pub replies: Vec<Spanned<replies::Row>>,
    pub errors: Vec<Spanned<errors::Row>>,
    pub extras: Vec<Spanned<extras::Row>>,
}

pub struct Fact<R> {
    /// The row's file and line.
    pub place: String,
    pub dialect: &'static Dialect,
    pub row: R,
}

/// One backend's rows of a kind.
pub fn of<R>(dialect: &'static Dialect, kind: fn(File) -> Vec<Spanned<R>>) -> Vec<Fact<R>> {
    let path = format!("tests/vendors/{}.yaml", dialect.name());
    let text = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(&path));
    let text = text.unwrap_or_else(|error| panic!("each backend needs its rows, in {path}: {error}"));
    // `n` is a field of the API, so only `true` and `false` may be booleans.
    let file = serde_saphyr::from_str_with_options(&text, serde_saphyr::options! { strict_booleans: true });
    let rows = kind(file.unwrap_or_else(|error| panic!("{path}: {error}")));
    let place = |row: &Spanned<R>| format!("{path}:{}", row.referenced.line());
    rows.into_iter().map(|row| Fact { place: place(&row), dialect, row: row.value }).collect()
}

/// Checks every backend's rows of a kind, and fails with the place of each that does not hold.
pub async fn check_all<R>(kind: fn(File) -> Vec<Spanned<R>>, check: impl AsyncFn(&Fact<R>) -> Result<()>) {
    let facts: Vec<_> = Dialect::all().iter().flat_map(|dialect| of(dialect, kind)).collect();
    assert!(!facts.is_empty(), "there are no rows of this kind");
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
