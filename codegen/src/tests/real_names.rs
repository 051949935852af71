//! The names of the SDK's own types keep the house rules.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

use super::*;
use crate::merge::Merged;
use crate::naming::{is_reserved, split};
use crate::pipeline::own_root;

/// Names with a word that is usually left over from the spec. A beta twin counts as its twin.
const EXCEPTIONS: [&str; 7] = [
    // The plain names are `std::fs::File` and the SDK's `Error`.
    "FileObject",
    "ErrorObject",
    // The word is on the wire: `json_object`, `role.bound_to_resource`.
    "ResponseFormatJsonObject",
    "AuditLogRoleBoundToResource",
    "AuditLogRoleBoundToResourceSource",
    "AuditLogRoleUnboundFromResource",
    "AuditLogRoleUnboundFromResourceSource",
];

static NAMED: LazyLock<Merged> = LazyLock::new(|| {
    let path = std::env::var_os("OPENAI_SPEC").expect("OPENAI_SPEC should name the pinned spec");
    let (project, mut stale) = (Project::read(&own_root()).unwrap(), Stale::default());
    let common = project.common_document(&document::read(Path::new(&path)).unwrap(), &mut stale).unwrap();
    let merged = project.named(&common, &mut stale).unwrap();
    stale.deny().unwrap();
    merged
});

fn shared_names(is_wanted: impl Fn(&str) -> bool) -> Vec<&'static str> {
    NAMED.shared.definitions.keys().map(String::as_str).filter(|it| is_wanted(it)).collect()
}

#[test]
#[ignore = "needs OPENAI_SPEC"]
fn few_names_are_long() {
    let (long, all) = (shared_names(|name| name.len() > 40), NAMED.shared.definitions.len());
    assert!(long.len() * 100 <= all * 3, "{} of {all} names are over 40 characters: {long:?}", long.len());
}

#[test]
#[ignore = "needs OPENAI_SPEC"]
fn no_name_stutters() {
    let stutters = |name: &str| {
        let words: Vec<&str> = split(name).into_iter().map(|it| it.trim_end_matches('s')).collect();
        (1..words.len()).any(|run| words.windows(run * 2).any(|it| it[..run] == it[run..]))
    };
    assert!(["UserUser", "PartImageUrlImageUrl", "McpToolsTool"].into_iter().all(stutters));
    assert_eq!(shared_names(stutters), [""; 0]);
}

#[test]
#[ignore = "needs OPENAI_SPEC"]
fn only_the_exceptions_have_a_word_left_over() {
    let leftover =
        "(Object|Resource|Params?|Body|Enum|Public)([A-Z]|$)|^(Create|Modify|Update|Delete)|^List.*Response";
    let leftover = Regex::new(leftover).unwrap();
    let twin = |name: &str| name.trim_start_matches("Beta").to_owned();
    let found: BTreeSet<String> =
        shared_names(|name| leftover.is_match(&twin(name))).into_iter().map(twin).collect();
    assert_eq!(found, EXCEPTIONS.map(str::to_owned).into());
}

/// The public types that a file declares or re-exports by name.
fn exported(items: &[syn::Item]) -> Vec<String> {
    fn used(tree: &syn::UseTree) -> Vec<String> {
        match tree {
            syn::UseTree::Path(it) => used(&it.tree),
            syn::UseTree::Group(it) => it.items.iter().flat_map(used).collect(),
            syn::UseTree::Name(it) => vec![it.ident.to_string()],
            syn::UseTree::Rename(it) => vec![it.rename.to_string()],
            syn::UseTree::Glob(_) => Vec::new(),
        }
    }
    let names = items.iter().filter_map(|item| match item {
        syn::Item::Use(it) => Some((&it.vis, used(&it.tree))),
        syn::Item::Struct(it) => Some((&it.vis, vec![it.ident.to_string()])),
        syn::Item::Enum(it) => Some((&it.vis, vec![it.ident.to_string()])),
        syn::Item::Trait(it) => Some((&it.vis, vec![it.ident.to_string()])),
        syn::Item::Type(it) => Some((&it.vis, vec![it.ident.to_string()])),
        syn::Item::Mod(it) if it.ident != "__private" => Some((&it.vis, exported_by_module(it))),
        _ => None,
    });
    let public = names.filter(|(visibility, _)| matches!(visibility, syn::Visibility::Public(_)));
    public.flat_map(|(_, names)| names).filter(|it| it.starts_with(char::is_uppercase)).collect()
}

fn exported_by_module(module: &syn::ItemMod) -> Vec<String> {
    match (&module.content, &module.vis) {
        (Some((_, items)), _) => exported(items),
        (None, syn::Visibility::Public(_)) => exported_by_file(&format!("{}/mod.rs", module.ident)),
        _ => Vec::new(),
    }
}

fn exported_by_file(path: &str) -> Vec<String> {
    let source = document::read_text(&own_root().join("sdk/src").join(path)).unwrap();
    exported(&syn::parse_file(&source).unwrap().items)
}

#[test]
fn what_the_sdk_exports_by_hand_is_reserved() {
    let names = exported_by_file("lib.rs");
    assert!(["Usage", "BatchWriter", "BulkEmbeddings"].iter().all(|name| names.iter().any(|it| it == name)));
    // `transport::Response` is written with its module, and the shared type was there first.
    let free: Vec<_> = names.iter().filter(|it| !is_reserved(it) && *it != "Response").collect();
    assert!(
        free.is_empty(),
        "add {free:?} to codegen/src/naming/reserved.rs, unless a shared type has the name"
    );
}

#[test]
#[ignore = "needs OPENAI_SPEC"]
fn no_shared_type_has_a_reserved_name() {
    assert_eq!(shared_names(is_reserved), [""; 0]);
}

#[test]
#[ignore = "needs OPENAI_SPEC"]
fn a_backend_outside_sees_the_shared_types_of_the_whole_sdk() {
    let (project, mut stale) = (Project::read(&own_root()).unwrap(), Stale::default());
    let spec = document::read(Path::new(&std::env::var("OPENAI_SPEC").unwrap())).unwrap();
    let crate::pipeline::Shared { model: mut shared, names, .. } =
        project.shared(&project.common_document(&spec, &mut stale).unwrap(), &mut stale).unwrap();
    stale.deny().unwrap();
    names.rename(&mut shared);
    let whole = &NAMED.shared;
    assert!(shared.operations.keys().eq(whole.operations.keys()));
    assert!(shared.definitions.keys().eq(whole.definitions.keys()));
    for (name, definition) in &whole.definitions {
        assert_eq!(shared.definitions[name].shape, definition.shape, "{name}");
    }
}
