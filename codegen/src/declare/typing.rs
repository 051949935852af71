//! Runs progenitor, and keeps the declarations that it writes: structs, enums and the signatures of methods.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::{Context, Result, anyhow, ensure};
use proc_macro2::TokenStream;
use progenitor::{GenerationSettings, Generator};

use crate::declare::lower::{self, Lowered};

/// The module that progenitor is told holds the types that the document does not define.
pub const FOREIGN: &str = "foreign";

pub struct Declarations {
    /// Each struct and enum, by name.
    pub types: BTreeMap<String, syn::Item>,
    /// By operation id.
    pub signatures: BTreeMap<String, syn::Signature>,
}

pub fn run(lowered: &Lowered) -> Result<Declarations> {
    let document: openapiv3::OpenAPI = serde_json::from_value(lowered.document.clone())
        .context("the lowered document is not OpenAPI 3.0")?;
    let file: syn::File =
        syn::parse2(generate(&document, lowered)?).context("progenitor's output is not Rust")?;

    let mut types = BTreeMap::new();
    let mut signatures = Vec::new();
    for item in file.items {
        match item {
            syn::Item::Mod(syn::ItemMod { ident, content: Some((_, items)), .. }) if ident == "types" => {
                types.extend(items.into_iter().filter_map(named_type));
            }
            syn::Item::Impl(block) => signatures.extend(block.items.into_iter().filter_map(async_signature)),
            _ => {}
        }
    }
    // progenitor writes the methods in the document's order.
    let ids: Vec<String> = document.operations().filter_map(|(_, _, it)| it.operation_id.clone()).collect();
    ensure!(ids.len() == signatures.len(), "progenitor left out an operation");
    Ok(Declarations { types, signatures: ids.into_iter().zip(signatures).collect() })
}

fn generate(document: &openapiv3::OpenAPI, lowered: &Lowered) -> Result<TokenStream> {
    let mut settings = GenerationSettings::new();
    settings.with_map_type("rt::BTreeMap");
    settings.with_conversion(
        serde_json::from_value(lower::file_schema())?,
        "rt::FileInput",
        std::iter::empty(),
    );
    for name in &lowered.foreign {
        settings.with_replacement(name, format!("{FOREIGN}::{name}"), std::iter::empty());
    }
    // progenitor panics on some input, such as a path with a parameter that is not declared.
    let generated = catch_unwind(AssertUnwindSafe(|| Generator::new(&settings).generate_tokens(document)));
    let tokens = generated.map_err(|panic| {
        let reason = panic.downcast_ref::<String>().map_or("no reason given", String::as_str);
        anyhow!("progenitor gave up: {reason}")
    })?;
    tokens.context("progenitor refused the lowered document")
}

fn named_type(item: syn::Item) -> Option<(String, syn::Item)> {
    let name = match &item {
        syn::Item::Struct(it) => it.ident.to_string(),
        syn::Item::Enum(it) => it.ident.to_string(),
        _ => return None,
    };
    Some((name, item))
}

fn async_signature(item: syn::ImplItem) -> Option<syn::Signature> {
    match item {
        syn::ImplItem::Fn(function) if function.sig.asyncness.is_some() => Some(function.sig),
        _ => None,
    }
}
