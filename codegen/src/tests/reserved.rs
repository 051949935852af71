//! The lists of reserved names hold all that the SDK's own code declares.

use quote::ToTokens;

use crate::emit;
use crate::merge::reserved::{BUILDER_METHODS, CALL_METHODS, CLIENT_METHODS, MODULES};
use crate::pipeline::own_root;
use crate::source::{document, files};

fn items_of(path: &std::path::Path) -> Vec<syn::Item> {
    syn::parse_file(&document::read_text(&own_root().join(path)).unwrap()).unwrap().items
}

/// Each method in the inherent blocks of this type, and whether it is public.
fn methods_of(owner: &str, blocks: &[syn::ItemImpl]) -> Vec<(String, bool)> {
    let is_owners = |block: &&syn::ItemImpl| {
        let syn::Type::Path(ty) = &*block.self_ty else { return false };
        // No generated call is a custom one or opens a socket, so their methods never meet.
        let is_custom =
            ["CustomOperation", "Socket"].iter().any(|it| ty.to_token_stream().to_string().contains(it));
        block.trait_.is_none() && !is_custom && ty.path.segments.last().is_some_and(|it| it.ident == owner)
    };
    let methods =
        blocks.iter().filter(is_owners).flat_map(|block| &block.items).filter_map(|item| match item {
            syn::ImplItem::Fn(it) => {
                Some((it.sig.ident.to_string(), matches!(it.vis, syn::Visibility::Public(_))))
            }
            _ => None,
        });
    methods.collect()
}

#[test]
fn the_methods_of_the_runtime_are_reserved() {
    let mut paths = files::files_under(&own_root(), "sdk/src");
    paths.retain(|path| path.extension().is_some_and(|it| it == "rs") && !path.starts_with(emit::SDK_FOLDER));
    let blocks = paths.iter().flat_map(|path| items_of(path)).filter_map(|item| match item {
        syn::Item::Impl(block) => Some(block),
        _ => None,
    });
    let blocks: Vec<_> = blocks.collect();
    for (owner, reserved) in
        [("Client", CLIENT_METHODS), ("ClientBuilder", BUILDER_METHODS), ("Call", CALL_METHODS)]
    {
        let mut methods = methods_of(owner, &blocks);
        assert!(methods.len() > 5, "{owner} has only {methods:?}");
        // An overlay is unlikely to hit on a private helper's long name, and the compiler would say so.
        methods.retain(|(name, is_public)| *is_public || !name.contains('_'));
        methods.retain(|(name, is_public)| !reserved.has(name, !is_public));
        assert!(methods.is_empty(), "add {methods:?} of {owner} to codegen/src/merge/reserved.rs");
    }
}

#[test]
fn the_modules_and_crates_of_the_sdks_root_are_reserved() {
    let names = items_of("sdk/src/lib.rs".as_ref()).into_iter().filter_map(|item| match item {
        syn::Item::Mod(it) => Some(it.ident.to_string()),
        syn::Item::Use(syn::ItemUse { tree: syn::UseTree::Path(it), .. }) => Some(it.ident.to_string()),
        syn::Item::Use(syn::ItemUse { tree: syn::UseTree::Name(it), .. }) => Some(it.ident.to_string()),
        _ => None,
    });
    let mut names: Vec<String> = names.collect();
    assert!(names.iter().any(|it| it == "inference"));
    names.retain(|name| !MODULES.has(name, true));
    assert!(names.is_empty(), "add {names:?} to codegen/src/merge/reserved.rs");
}
