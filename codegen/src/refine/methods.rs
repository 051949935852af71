//! Reads the signatures of progenitor's methods.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use serde_json::Value;

use super::RustType;
use super::items::field_doc;
use super::rust_type::type_arguments;
use crate::lower::Form;
use crate::model::{Encoding, Model, Operation, Reply};

#[derive(Debug)]
pub struct Method {
    pub operation: Operation,
    pub name: String,
    /// The identifiers of its path parameters.
    pub path: Vec<String>,
    pub query: Vec<Parameter>,
    pub body: Option<(RustType, Encoding)>,
    pub output: Output,
}

#[derive(Debug)]
pub struct Parameter {
    pub ident: String,
    pub wire: String,
    pub ty: RustType,
    pub required: bool,
    pub doc: String,
}

#[derive(Debug)]
pub enum Output {
    Json(RustType),
    /// A reply that can also be folded from a stream of these events.
    Folded {
        whole: RustType,
        event: RustType,
    },
    /// `folds` says that the runtime has a reader of its own for this event type.
    Stream {
        event: RustType,
        folds: bool,
    },
    Text,
    Download,
    Empty,
}

pub fn read(file: &syn::File, forms: &[Form], shared: &Model) -> Result<Vec<Method>> {
    let blocks = file.items.iter().filter_map(|item| match item {
        syn::Item::Impl(block) => Some(&block.items),
        _ => None,
    });
    let functions = blocks.flatten().filter_map(|item| match item {
        syn::ImplItem::Fn(function) => Some((function.sig.ident.to_string(), &function.sig)),
        _ => None,
    });
    let signatures: BTreeMap<_, _> = functions.collect();
    let signature =
        |index: usize| signatures.get(&format!("m{index}")).copied().context("progenitor left it out");

    let read = |(index, form): (usize, &Form)| {
        let event = form.operation.stream.as_ref().map(|it| &it.event);
        let folding = shared.operations.values().filter(|it| it.extensions.stream_folds);
        let folds = folding.filter_map(|it| it.stream.as_ref()).any(|it| Some(&it.event) == event);
        let reply = reply_type(signature(index)?)?;
        let output = match &form.operation.reply {
            _ if form.streamed => Output::Stream { event: reply, folds },
            // The streamed form comes right after the plain one.
            Reply::Json(_) if folds => {
                Output::Folded { whole: reply, event: reply_type(signature(index + 1)?)? }
            }
            Reply::Json(_) => Output::Json(reply),
            Reply::Text => Output::Text,
            Reply::Binary => Output::Download,
            Reply::Empty => Output::Empty,
        };
        method(form, signature(index)?, output)
    };
    forms
        .iter()
        .enumerate()
        .map(|it| read(it).with_context(|| format!("in {}", it.1.operation.route())))
        .collect()
}

fn method(form: &Form, signature: &syn::Signature, output: Output) -> Result<Method> {
    let operation = form.operation;
    let typed = signature.inputs.iter().filter_map(|input| match input {
        syn::FnArg::Typed(syn::PatType { pat, ty, .. }) => match &**pat {
            syn::Pat::Ident(name) => Some(RustType::read(ty).map(|ty| (name.ident.to_string(), ty))),
            _ => None,
        },
        syn::FnArg::Receiver(_) => None,
    });
    let mut inputs: Vec<(String, RustType)> = typed.collect::<Result<_>>()?;
    let body = form.body.and_then(|body| Some((inputs.pop()?.1, body.encoding.clone())));
    let letters = |name: &str| name.to_lowercase().replace(|it: char| !it.is_alphanumeric(), "");
    let input = |wire: &str| {
        let found = inputs.iter().find(|(ident, _)| letters(ident) == letters(wire));
        found.cloned().with_context(|| format!("progenitor left out the parameter `{wire}`"))
    };

    let switch = operation.stream_switch();
    let query =
        operation.query.iter().filter(|field| !switch.iter().any(|(name, _)| *name == field.wire)).map(
            |field| {
                let (ident, ty) = input(&field.wire)?;
                Ok(Parameter {
                    ident,
                    wire: field.wire.clone(),
                    ty,
                    required: field.required,
                    doc: field_doc(field),
                })
            },
        );
    let mut name = operation.chain.method.name.clone();
    if form.body.is_some_and(|body| Some(body) != operation.bodies.first()) {
        name.push_str("_json");
    }
    if form.streamed {
        name = if name == "create" { "stream".to_owned() } else { format!("{name}_stream") };
    }
    Ok(Method {
        operation: operation.clone(),
        name,
        path: operation
            .chain
            .method
            .arguments
            .iter()
            .map(|wire| Ok(input(wire)?.0))
            .collect::<Result<_>>()?,
        query: query.collect::<Result<_>>()?,
        body,
        output,
    })
}

/// The `T` in `Result<ResponseValue<T>, _>`.
fn reply_type(signature: &syn::Signature) -> Result<RustType> {
    fn first_argument(ty: &syn::Type) -> Option<&syn::Type> {
        let syn::Type::Path(it) = ty else { return None };
        type_arguments(it.path.segments.last()?).first().copied()
    }
    let returned = match &signature.output {
        syn::ReturnType::Type(_, ty) => first_argument(ty).and_then(first_argument),
        syn::ReturnType::Default => None,
    };
    RustType::read(returned.context("progenitor wrote an unexpected return type")?)
}

impl Operation {
    /// The fields that ask for a stream.
    pub fn stream_switch(&self) -> Vec<(String, Value)> {
        match (&self.stream, &self.extensions.stream_switch) {
            (None, _) => Vec::new(),
            (_, Some(fields)) => fields.clone().into_iter().collect(),
            (_, None) => vec![("stream".to_owned(), true.into())],
        }
    }
}
