//! Refines each type that progenitor declared, with the passes for its kind and those for all.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};
use syn::parse_quote;

use super::enums::{Union, Words};
use super::structs::Struct;
use super::uses::Uses;
use super::{Namespace, dispatch, syntax};
use crate::describe::Doc;
use crate::model::{Definition, Operation, Shape};
use crate::source::Stale;
use crate::source::document::Place;

pub struct Item {
    /// It can be part of a request, so it needs a constructor and setters.
    pub sent: bool,
    pub received: bool,
    /// It is part of a stream that the runtime folds, so the SDK compiles its table in any case.
    pub folded: bool,
    /// It can be part of the request for such a stream, whose history is written again on every turn.
    pub in_conversation: bool,
    pub kind: Kind,
}

pub enum Kind {
    Struct(Struct),
    Words(Words),
    Union(Union),
}

pub fn refine(
    mut declared: BTreeMap<String, syn::Item>,
    namespace: &Namespace,
    uses: &Uses,
    stale: &mut Stale,
) -> Result<BTreeMap<String, Item>> {
    let (model, links) = (namespace.model(), namespace.links());
    let (sent, received) = (model.sent(), model.received());
    let folding = model.operations.values().filter(|it| it.extensions.stream_folds);
    let folded = model.reachable(folding.clone().flat_map(Operation::received));
    let conversation = model.reachable(folding.flat_map(Operation::sent));

    let mut items = BTreeMap::new();
    for (name, definition) in &model.definitions {
        let place = || format!("in `{name}` ({})", definition.site);
        let sent = sent.contains(name);
        let kind = match (&definition.shape, declared.remove(name)) {
            (Shape::Record(record), Some(syn::Item::Struct(it))) => {
                Struct::refine(it, record, sent, namespace).map(Kind::Struct)
            }
            (Shape::Words(words), Some(syn::Item::Enum(it))) => {
                Words::refine(it, words, definition, links).map(Kind::Words)
            }
            (Shape::Union(members), Some(syn::Item::Enum(it))) => {
                let report = |why| stale.worked_around(&Place::default(), format!("{}: {why}", place()));
                let dispatch = dispatch::decide(members, model, namespace.shared, report);
                Union::refine(it, members, dispatch, links).map(Kind::Union)
            }
            _ => bail!("progenitor wrote no fitting type `{name}` for {}", definition.site),
        };
        let mut kind = kind.with_context(place)?;
        let description = syntax::description(kind.attributes()).filter(|_| definition.doc.is_some());
        let sentence = description.unwrap_or_else(|| placeholder(definition));
        let doc = Doc::default().paragraph(&links.prose(&sentence)).paragraph(&uses.of(name));
        *kind.attributes() = attributes(&doc, definition);

        let (received, folded) = (received.contains(name), folded.contains(name));
        items.insert(
            name.clone(),
            Item { sent, received, folded, in_conversation: conversation.contains(name), kind },
        );
    }
    Ok(items)
}

impl Kind {
    fn attributes(&mut self) -> &mut Vec<syn::Attribute> {
        match self {
            Self::Struct(it) => &mut it.declaration.attrs,
            Self::Words(it) => &mut it.declaration.attrs,
            Self::Union(it) => &mut it.declaration.attrs,
        }
    }
}

/// The docs, the names to search by, the derives, and room to grow. These replace progenitor's.
fn attributes(doc: &Doc, definition: &Definition) -> Vec<syn::Attribute> {
    let mut attributes = doc.attributes();
    // rustdoc refuses an alias with quotes or spaces in it.
    let is_plain = |name: &&String| {
        !name.is_empty() && name.chars().all(|it| it.is_alphanumeric() || "_-.".contains(it))
    };
    let aliases: Vec<&String> = definition.search_names.iter().filter(is_plain).collect();
    attributes.extend((!aliases.is_empty()).then(|| parse_quote!(#[doc(alias(#(#aliases),*))])));
    attributes.push(match definition.shape {
        Shape::Words(_) => parse_quote!(#[derive(Clone, Debug, PartialEq, Eq, Hash)]),
        // The type's table stands in for serde's derives, and for `Debug` and `PartialEq`.
        _ => parse_quote!(#[derive(Clone)]),
    });
    attributes.push(parse_quote!(#[non_exhaustive]));
    attributes
}

/// What is said of a type that has no sentence yet.
fn placeholder(definition: &Definition) -> String {
    match definition.site.split_once(':') {
        Some((id, part)) => format!("`{part}` of the operation `{id}` in the API's schema."),
        None => format!("`{}` in the API's schema.", definition.site),
    }
}
