//! The passes over an enum that progenitor declared, for a list of words or for a union.

use anyhow::{Context, Result, ensure};
use syn::parse_quote;

use super::dispatch::{JsonKind, Matcher};
use super::syntax::{self, Slot, ident};
use crate::declare::lower;
use crate::describe::{Doc, Links, escape};
use crate::model::{Definition, Member, Type};

/// The variant that holds what the spec does not list.
const CATCH_ALL: &str = "Unrecognized";

pub struct Words {
    pub declaration: syn::ItemEnum,
    /// Each variant and its value on the wire.
    pub words: Vec<(syn::Ident, String)>,
}

pub struct Union {
    pub declaration: syn::ItemEnum,
    pub tag: Option<String>,
    pub variants: Vec<Variant>,
}

pub struct Variant {
    pub ident: syn::Ident,
    pub slot: Slot,
    pub matcher: Matcher,
}

impl Words {
    pub fn refine(
        mut declaration: syn::ItemEnum,
        words: &[String],
        definition: &Definition,
        links: Links,
    ) -> Result<Self> {
        ensure!(declaration.variants.len() == words.len(), "progenitor left out a value");
        let mut paired = Vec::new();
        for ((variant, word), shown) in declaration.variants.iter_mut().zip(words).zip(lower::distinct(words))
        {
            ensure!(syntax::wire_name(&variant.attrs, &variant.ident) == shown, "progenitor moved `{word}`");
            let text = match definition.word_docs.get(word) {
                Some(sentence) => format!("{}: {}", escape(&format!("`{word}`")), links.prose(sentence)),
                None => escape(&format!("`{word}`")),
            };
            variant.attrs = Doc::default().paragraph(&text).attributes();
            variant.ident = unreserved(&variant.ident.to_string());
            paired.push((variant.ident.clone(), word.clone()));
        }
        declaration.variants.push(parse_quote! {
            /// Any other value. Compare it through `as_str`.
            Unrecognized(rt::UnrecognizedWord)
        });
        Ok(Self { declaration, words: paired })
    }
}

impl Union {
    pub fn refine(
        mut declaration: syn::ItemEnum,
        members: &[Member],
        (tag, matchers): (Option<String>, Vec<Matcher>),
        links: Links,
    ) -> Result<Self> {
        ensure!(declaration.variants.len() == members.len(), "progenitor left out a member");
        let mut variants = Vec::new();
        for ((variant, member), matcher) in declaration.variants.iter_mut().zip(members).zip(matchers) {
            // progenitor names a variant after its type or its number, which change more often than its tag.
            variant.ident = unreserved(&member.name);
            variant.attrs = member_doc(member, &matcher, tag.as_deref(), links).attributes();
            let held =
                variant.fields.iter_mut().next().context("progenitor wrote a variant with no value")?;
            syntax::localise(&mut held.ty);
            let slot = Slot { ty: held.ty.clone(), holds: member.ty.clone() };
            variants.push(Variant { ident: variant.ident.clone(), slot, matcher });
        }
        declaration.variants.push(parse_quote! {
            /// Any other member, as it came.
            Unrecognized(rt::Value)
        });
        Ok(Self { declaration, tag, variants })
    }
}

fn unreserved(name: &str) -> syn::Ident {
    if name == CATCH_ALL { ident(&format!("{name}Value")) } else { ident(name) }
}

/// The sentence of the member's type, and how the wire shows that it is this member.
fn member_doc(member: &Member, matcher: &Matcher, tag: Option<&str>, links: Links) -> Doc {
    let definition = |name: &String| {
        links.own.and_then(|it| it.definitions.get(name)).or(links.shared.definitions.get(name))
    };
    let sentence = match &member.ty {
        Type::Named(name) => definition(name).and_then(|it| it.doc.as_deref()),
        _ => None,
    };
    let on_the_wire = match (matcher, tag) {
        (Matcher::Record { tags, .. }, Some(key)) if !tags.is_empty() => {
            format!("Its `{key}` is `{}`.", tags.join("` or `"))
        }
        _ if sentence.is_some() => String::new(),
        (Matcher::Record { .. }, _) => JsonKind::Object.described().to_owned(),
        (Matcher::List(_), _) => JsonKind::List.described().to_owned(),
        (Matcher::Kind(kind), _) => kind.described().to_owned(),
    };
    Doc::default().paragraph(&format!(
        "{} {}",
        links.prose(sentence.unwrap_or_default()),
        escape(&on_the_wire)
    ))
}
