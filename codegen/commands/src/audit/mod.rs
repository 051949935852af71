//! `cargo codegen audit`: holds a backend's overlay against the vendor's own OpenAPI document.
//!
//! `flatten` refuses what it cannot generate, and a vendor's document is full of that. So both documents are read here
//! by a reader that takes anything, and compared by position, as their names do not line up.

mod dismissals;
mod draft;
mod fields;
mod finding;
mod likeness;
mod operation;
mod path;
mod report;
mod routes;
mod schema;
mod swagger;
#[cfg(test)]
mod tests;
mod translation;
mod usage;

use anyhow::{Result, ensure};
use openai_dialects_codegen::language::extensions::{self, Backend};
use serde_json::Value;

use dismissals::Verdicts;
use routes::Routes;

/// What an audit compares.
pub struct Documents<'a> {
    /// OpenAI's spec with the common overlays, which has the operations that the backend lacks too.
    pub common: &'a Value,
    /// The same with the backend's overlay.
    pub patched: &'a Value,
    pub vendor: &'a Value,
}

pub struct Audit {
    backend: Backend,
    title: String,
    coverage: routes::Coverage,
    verdicts: Verdicts,
}

impl Audit {
    /// `prefix` is what stands before OpenAI's routes in the vendor's URLs. Without it, the best fit is taken.
    pub fn run(Documents { common, patched, vendor }: Documents, prefix: Option<&str>) -> Result<Self> {
        ensure!(vendor["paths"].is_object(), "this is not an OpenAPI document: it has no `paths`");
        let vendor = swagger::upgraded(vendor);
        let backend: Backend = extensions::at_root(patched, "x-backend")?;
        let routes = Routes::new(Documents { common, patched, vendor: &vendor }, &backend, prefix)?;

        let mut findings = likeness::findings(&routes);
        findings.extend(routes.served().flat_map(|(ours, theirs)| usage::findings(ours, theirs)));
        findings.extend(fields::findings(&routes));

        let title = vendor["info"]["title"].as_str().unwrap_or_default().to_owned();
        let verdicts = Verdicts::new(findings, &backend.dismissed, &title)?;
        Ok(Self { backend, title, coverage: routes.coverage(), verdicts })
    }

    /// Whether no finding is open, and no dismissal idle.
    pub fn is_settled(&self) -> bool {
        self.verdicts.open.is_empty() && self.verdicts.idle.is_empty()
    }
}
