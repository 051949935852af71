//! How a constructor, a setter or a method takes a value for a [`Slot`].

use heck::ToPascalCase;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::syntax::{Slot, inside};
use crate::model::Type;

pub struct Argument {
    /// The type parameter that it needs, if any.
    pub generic: Option<syn::Ident>,
    /// `name: impl Into<T>`.
    pub parameter: TokenStream,
    pub value: Conversion,
}

pub enum Conversion {
    /// An expression of the slot's type.
    Sure(TokenStream),
    /// An expression of `Result<Option<T>, String>`, for a value that may not fit.
    Checked(TokenStream),
}

impl Argument {
    pub fn new(name: &syn::Ident, slot: &Slot) -> Self {
        Self::of(name, slot, slot.is_option())
    }

    /// For an optional parameter, whose slot is no `Option` although it can be unset.
    pub fn optional(name: &syn::Ident, slot: &Slot) -> Self {
        Self::of(name, slot, true)
    }

    fn of(name: &syn::Ident, slot: &Slot, can_be_unset: bool) -> Self {
        let given = slot.given();
        let via = match name.to_string().as_str() {
            "value" => format_ident!("Via"),
            other => format_ident!("Via{}", other.to_pascal_case()),
        };
        let checked = |accepted, value| Self {
            generic: Some(via.clone()),
            parameter: quote!(#name: impl #accepted),
            value: Conversion::Checked(value),
        };
        match (&slot.holds, can_be_unset) {
            (holds, true) if can_misfit(holds) => {
                checked(quote!(rt::IntoField<#given, #via>), quote!(#name.into_field()))
            }
            (holds, false) if can_misfit(holds) => {
                checked(quote!(rt::IntoValue<#given, #via>), quote!(#name.into_value().map(Some)))
            }
            (Type::Number, true) => {
                checked(quote!(rt::IntoField<rt::Float, #via>), quote!(rt::float_field(#name)))
            }
            (Type::List(element), _) if can_misfit(element) => {
                let element = slot.element();
                checked(quote!(rt::IntoValues<#element, #via>), quote!(#name.into_values().map(Some)))
            }
            (Type::Map(element), _) if can_misfit(element) => {
                let element = slot.element();
                let entry = quote!((impl Into<String>, impl rt::IntoValue<#element, #via>));
                checked(quote!(IntoIterator<Item = #entry>), quote!(rt::checked_map(#name).map(Some)))
            }
            _ => {
                let (accepted, value) = converted(name, slot);
                let value = Conversion::Sure(wrapped(value, &slot.ty));
                Self { generic: None, parameter: quote!(#name: #accepted), value }
            }
        }
    }

    /// `<A, B>` for a function with these arguments, or nothing.
    pub fn generics<'a>(arguments: impl IntoIterator<Item = &'a Self>) -> syn::Generics {
        let names = arguments.into_iter().filter_map(|it| it.generic.clone());
        let params = names.map(|name| syn::GenericParam::Type(name.into())).collect();
        syn::Generics { params, ..syn::Generics::default() }
    }
}

/// Whether callers have wider values for it: a `usize` for an integer, or any JSON for an object.
fn can_misfit(ty: &Type) -> bool {
    matches!(ty, Type::Integer | Type::Object)
}

/// The parameter's type, and the expression that converts it.
fn converted(name: &syn::Ident, slot: &Slot) -> (TokenStream, TokenStream) {
    let (given, element) = (slot.given(), slot.element());
    match slot.holds {
        Type::Bool => (quote!(bool), quote!(#name)),
        Type::Number => (quote!(impl Into<rt::Float>), quote!(#name.into().get())),
        Type::List(_) => (quote!(impl rt::IntoList<#element>), quote!(#name.into_list())),
        Type::Map(_) => (
            quote!(impl IntoIterator<Item = (impl Into<String>, impl Into<#element>)>),
            quote!(rt::collect_map(#name)),
        ),
        _ => (quote!(impl Into<#given>), quote!(#name.into())),
    }
}

/// Puts a value into the `Option` and `Box` that `ty` has.
pub fn wrapped(value: TokenStream, ty: &syn::Type) -> TokenStream {
    if let Some(inner) = inside(ty, "Option") {
        let value = wrapped(value, inner);
        quote!(Some(#value))
    } else if let Some(inner) = inside(ty, "Box") {
        let value = wrapped(value, inner);
        quote!(Box::new(#value))
    } else {
        value
    }
}
