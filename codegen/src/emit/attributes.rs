//! The attributes that generated items share: feature gates and lints.

use std::collections::BTreeSet;

use proc_macro2::TokenStream;
use quote::quote;

use crate::declare::refine::ident;

/// Lints that follow from the API's shape, not from how the code is written.
pub fn allowed_lints() -> TokenStream {
    quote! {
        deprecated, unused_imports, clippy::large_enum_variant, clippy::module_inception, clippy::needless_update,
        clippy::too_many_arguments, clippy::wrong_self_convention, clippy::should_implement_trait,
        clippy::type_complexity
    }
}

/// The attribute for an item that needs one family out of each set. An empty set asks for nothing.
pub fn gate<'a>(needs: impl IntoIterator<Item = &'a BTreeSet<String>>) -> TokenStream {
    let needs: BTreeSet<_> = needs.into_iter().filter(|it| !it.is_empty()).collect();
    let is_implied = |set: &BTreeSet<String>| needs.iter().any(|other| *other != set && other.is_subset(set));
    let any_of =
        |set: &BTreeSet<String>| combined("any", set.iter().map(|it| quote!(feature = #it)).collect());
    let conditions: Vec<TokenStream> =
        needs.iter().filter(|set| !is_implied(set)).map(|set| any_of(set)).collect();
    if conditions.is_empty() {
        return TokenStream::new();
    }
    let condition = combined("all", conditions);
    quote!(#[cfg(#condition)])
}

fn combined(operator: &str, conditions: Vec<TokenStream>) -> TokenStream {
    let operator = ident(operator);
    match &conditions[..] {
        [only] => only.clone(),
        _ => quote!(#operator(#(#conditions),*)),
    }
}
