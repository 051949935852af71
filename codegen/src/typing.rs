//! The fifth stage: progenitor gives every schema, parameter, body and reply its Rust type.

use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::{Context, Result, anyhow};
use progenitor::{GenerationSettings, Generator};

use crate::lower::{Lowered, PLACEHOLDERS};

/// The module that progenitor is told holds the types that the document does not define.
pub const FOREIGN: &str = "foreign";

pub fn run(lowered: &Lowered) -> Result<syn::File> {
    let mut settings = GenerationSettings::new();
    settings.with_map_type("::std::collections::BTreeMap");
    for name in PLACEHOLDERS.into_iter().chain(lowered.foreign.iter().map(String::as_str)) {
        settings.with_replacement(name, format!("::{FOREIGN}::{name}"), std::iter::empty());
    }
    let document: openapiv3::OpenAPI = serde_json::from_value(lowered.document.clone())
        .context("the lowered document is not OpenAPI 3.0")?;
    // progenitor panics on some input, such as enum values that differ only in case.
    let generated = catch_unwind(AssertUnwindSafe(|| Generator::new(&settings).generate_tokens(&document)));
    let tokens = generated.map_err(|panic| {
        anyhow!(
            "progenitor gave up: {}",
            panic.downcast_ref::<String>().map_or("no reason given", String::as_str)
        )
    })?;
    syn::parse2(tokens.context("progenitor refused the lowered document")?)
        .context("progenitor's output is not Rust")
}
