//! Reads and rewrites the pieces of Rust that progenitor wrote.

use proc_macro2::Span;
use syn::parse_quote;
use syn::punctuated::Punctuated;
use syn::visit_mut::{self, VisitMut};

use crate::declare::typing::FOREIGN;
use crate::model::{Model, Type};

/// `name` must be an identifier. Those from an overlay are checked when they are read.
pub fn ident(name: &str) -> syn::Ident {
    syn::Ident::new(name, Span::call_site())
}

/// Writes a type as the generated modules have it in scope: `Vec<Tool>` for `&'a ::std::vec::Vec<types::Tool>`.
pub fn localise(ty: &mut syn::Type) {
    Localise.visit_type_mut(ty);
}

struct Localise;

impl VisitMut for Localise {
    fn visit_type_mut(&mut self, ty: &mut syn::Type) {
        if let syn::Type::Reference(reference) = ty {
            *ty = (*reference.elem).clone();
        }
        visit_mut::visit_type_mut(self, ty);
        let syn::Type::Path(syn::TypePath { path, .. }) = ty else { return };
        let (Some(first), Some(last)) = (path.segments.first(), path.segments.last()) else { return };
        *ty = match (first.ident.to_string().as_str(), last.ident.to_string().as_str()) {
            ("serde_json", "Value") => parse_quote!(rt::Value),
            ("serde_json", "Map") => parse_quote!(rt::JsonObject),
            ("str", _) => parse_quote!(String),
            (FOREIGN, _) => parse_quote!(types::#last),
            ("std" | "types", _) => parse_quote!(#last),
            _ => return,
        };
    }
}

/// A type as progenitor would write it in the module of `model`.
pub fn written(ty: &Type, model: &Model) -> syn::Type {
    let inner = match ty {
        Type::List(inner) | Type::Map(inner) | Type::Nullable(inner) => Some(written(inner, model)),
        _ => None,
    };
    let name = ty.name().map(ident);
    match ty {
        Type::Json => parse_quote!(rt::Value),
        Type::Object => parse_quote!(rt::JsonObject),
        Type::Bool => parse_quote!(bool),
        Type::Integer => parse_quote!(i64),
        Type::Number => parse_quote!(f64),
        Type::Text | Type::JsonText => parse_quote!(String),
        Type::Vector => parse_quote!(Vec<f32>),
        Type::File => parse_quote!(rt::FileInput),
        Type::List(_) => parse_quote!(Vec<#inner>),
        Type::Map(_) => parse_quote!(rt::BTreeMap<String, #inner>),
        Type::Nullable(_) => parse_quote!(Option<#inner>),
        Type::Named(own) if model.definitions.contains_key(own) => parse_quote!(#name),
        Type::Named(_) => parse_quote!(types::#name),
    }
}

/// The types between the angle brackets of `Name<A, B>`.
pub fn arguments(ty: &syn::Type) -> Vec<&syn::Type> {
    let syn::Type::Path(it) = ty else { return Vec::new() };
    let Some(syn::PathArguments::AngleBracketed(list)) = it.path.segments.last().map(|it| &it.arguments)
    else {
        return Vec::new();
    };
    let types = list.args.iter().filter_map(|argument| match argument {
        syn::GenericArgument::Type(ty) => Some(ty),
        _ => None,
    });
    types.collect()
}

/// The `T` of `wrapper<T>`.
pub fn inside<'a>(ty: &'a syn::Type, wrapper: &str) -> Option<&'a syn::Type> {
    let syn::Type::Path(it) = ty else { return None };
    let is_wrapper = it.path.segments.last()?.ident == wrapper;
    arguments(ty).pop().filter(|_| is_wrapper)
}

/// What progenitor's `#[doc]` says.
pub fn description(attributes: &[syn::Attribute]) -> Option<String> {
    attributes.iter().find_map(|attribute| text_value(&attribute.meta, "doc"))
}

/// The name on the wire, from progenitor's `#[serde(rename)]`.
pub fn wire_name(attributes: &[syn::Attribute], ident: &syn::Ident) -> String {
    let serde = attributes.iter().filter(|it| it.path().is_ident("serde"));
    let options = serde
        .filter_map(|it| it.parse_args_with(Punctuated::<syn::Meta, syn::Token![,]>::parse_terminated).ok());
    let renamed = options.flatten().find_map(|option| text_value(&option, "rename"));
    renamed.unwrap_or_else(|| ident.to_string())
}

/// The text of `key = "text"`.
fn text_value(meta: &syn::Meta, key: &str) -> Option<String> {
    let pair = meta.require_name_value().ok().filter(|it| it.path.is_ident(key))?;
    match &pair.value {
        syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(text), .. }) => Some(text.value()),
        _ => None,
    }
}

/// A place that holds a value: a field, a parameter or a union's variant.
#[derive(Clone)]
pub struct Slot {
    /// As progenitor declared it.
    pub ty: syn::Type,
    /// What the model says it holds, which decisions are made on.
    pub holds: Type,
}

impl Slot {
    /// What a caller gives for it: the type without its `Option` and `Box`.
    pub fn given(&self) -> &syn::Type {
        let mut ty = &self.ty;
        while let Some(inner) = inside(ty, "Option").or_else(|| inside(ty, "Box")) {
            ty = inner;
        }
        ty
    }

    /// The type of a list's elements or a map's values.
    pub fn element(&self) -> &syn::Type {
        arguments(self.given()).pop().unwrap_or(&self.ty)
    }

    pub fn is_option(&self) -> bool {
        inside(&self.ty, "Option").is_some()
    }

    /// Whether it has no value that stands for a missing one, as `None` and an empty list do.
    pub fn is_needed(&self) -> bool {
        !self.is_option() && !matches!(self.holds, Type::List(_))
    }
}
