//! That a backend's extras hold a vendor's value in typed fields, down to the leaves, and write it back.

use anyhow::{Context, Result, ensure};
use openai_dialects_tests::audit::{self, Audit};
use openai_dialects_tests::calls::EXTRAS;
use serde::Deserialize;
use serde_json::Value;

use super::rows::{self, Fact};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Row {
    of: String,
    holds: Value,
}

#[tokio::test]
async fn each_value_of_a_vendors_own_is_typed() {
    rows::check_all("extras", check).await;
}

async fn check(Fact { dialect, row, .. }: &Fact<Row>) -> Result<()> {
    let found = EXTRAS.iter().find(|(backend, of, _)| *backend == dialect.name() && *of == row.of);
    let (.., read) = found.with_context(|| format!("the backend adds nothing to `{}`", row.of))?;
    let extras = read(&row.holds)?;

    let mut audit = Audit::new(dialect.name());
    audit.visit(extras.view(), ("extras", ""));
    ensure!(audit.notes.is_empty(), "not all of it is typed: {:?}", audit.notes);
    let changes = audit::differences(&row.holds, &audit::written(&*extras));
    ensure!(changes.is_empty(), "it is written back differently: {changes:?}");
    Ok(())
}
