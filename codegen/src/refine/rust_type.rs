//! The types that progenitor writes, reduced to the few forms that lowering allows.

use std::fmt;

use anyhow::{Context, Result, bail};
use quote::ToTokens;

use crate::lower::PLACEHOLDERS;
use crate::typing::FOREIGN;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RustType {
    /// A primitive, or a type of the runtime, as it is written.
    Plain(&'static str),
    /// A generated type of the same namespace.
    Named(String),
    /// A shared type, seen from a backend's module.
    Shared(String),
    Option(Box<RustType>),
    Vec(Box<RustType>),
    Map(Box<RustType>),
    Box(Box<RustType>),
}

impl RustType {
    pub const STRING: Self = Self::Plain("String");

    pub fn read(ty: &syn::Type) -> Result<Self> {
        let path = match ty {
            syn::Type::Reference(reference) => return Self::read(&reference.elem),
            syn::Type::Tuple(tuple) if tuple.elems.is_empty() => return Ok(Self::Plain("()")),
            syn::Type::Path(it) => &it.path,
            other => bail!("progenitor wrote the unexpected type `{}`", other.to_token_stream()),
        };
        let last = path.segments.last().context("progenitor wrote an empty path")?;
        let name = last.ident.to_string();
        if let Some(argument) = type_arguments(last).last() {
            let inner = Box::new(Self::read(argument)?);
            return Ok(match name.as_str() {
                "Option" => Self::Option(inner),
                "Vec" => Self::Vec(inner),
                "BTreeMap" => Self::Map(inner),
                "Box" => Self::Box(inner),
                _ => bail!("progenitor wrote the unexpected type `{}`", path.to_token_stream()),
            });
        }
        let runtime =
            PLACEHOLDERS.into_iter().zip(["rt::Value", "rt::JsonObject", "Vec<f32>", "rt::FileInput"]);
        let primitives =
            [("str", "String"), ("String", "String"), ("bool", "bool"), ("i64", "i64"), ("f64", "f64")];
        Ok(match runtime.chain(primitives).find(|(written, _)| *written == name) {
            Some((_, plain)) => Self::Plain(plain),
            None if path.segments.iter().any(|it| it.ident == FOREIGN) => Self::Shared(name),
            None => Self::Named(name),
        })
    }

    /// What a caller gives for a value of this type: the type without its `Option` and `Box`.
    pub fn unwrapped(&self) -> &Self {
        match self {
            Self::Option(inner) | Self::Box(inner) => inner.unwrapped(),
            other => other,
        }
    }
}

pub fn type_arguments(segment: &syn::PathSegment) -> Vec<&syn::Type> {
    let syn::PathArguments::AngleBracketed(arguments) = &segment.arguments else { return Vec::new() };
    let types = arguments.args.iter().filter_map(|argument| match argument {
        syn::GenericArgument::Type(ty) => Some(ty),
        _ => None,
    });
    types.collect()
}

impl fmt::Display for RustType {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Plain(name) => f.write_str(name),
            Self::Named(name) => f.write_str(name),
            Self::Shared(name) => write!(f, "types::{name}"),
            Self::Option(inner) => write!(f, "Option<{inner}>"),
            Self::Vec(inner) => write!(f, "Vec<{inner}>"),
            Self::Map(inner) => write!(f, "rt::BTreeMap<String, {inner}>"),
            Self::Box(inner) => write!(f, "Box<{inner}>"),
        }
    }
}
