//! The passes over the signature that progenitor gave an operation.
//!
//! Its accessors take the first ids, what is optional moves to setters on the call, the rest is widened, and the
//! result becomes a `Call`. A second body or a stream gives a copy with that type put in.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::parse_quote;

use super::Namespace;
use super::arguments::Argument;
use super::syntax::{self, Slot, ident};
use crate::language::extensions::Wait;
use crate::merge::reserved::CALL_METHODS;
use crate::model::{Body, Encoding, Field, Operation, Reply, api_name, letters, module_name};

pub struct Method {
    pub operation: Operation,
    pub signature: syn::Signature,
    /// The path parameters that no accessor took.
    pub ids: Vec<syn::Ident>,
    /// The query parameters that are arguments.
    pub required: Vec<Parameter>,
    /// The parameters that have setters.
    pub options: Vec<Parameter>,
    pub body: Option<(Slot, Encoding)>,
    pub output: Output,
}

#[derive(Clone)]
pub struct Parameter {
    pub field: Field,
    pub ident: syn::Ident,
    pub slot: Slot,
    pub is_header: bool,
}

#[expect(clippy::large_enum_variant, reason = "there is one for each method")]
pub enum Output {
    Json(Slot),
    /// A reply that can also be folded from a stream of these events.
    Folded {
        whole: Slot,
        event: Slot,
    },
    /// `folds` says that the runtime has a reader of its own for this event type.
    Stream {
        event: Slot,
        folds: bool,
    },
    Text,
    Download,
    Empty,
}

/// A method for each way to call the operation: with each of its bodies, plain and streamed.
pub fn refine(operation: &Operation, written: &syn::Signature, namespace: &Namespace) -> Result<Vec<Method>> {
    let inputs = Inputs::of(written);
    let ids = operation.chain.method.arguments.iter().map(|wire| Ok(inputs.find(wire)?.0.clone()));
    let ids: Vec<syn::Ident> = ids.collect::<Result<_>>()?;
    let is_shared = namespace.shared.operations.contains_key(&operation.id);
    let (required, options) = parameters(operation, &inputs, is_shared)?;

    let mut bodies = Vec::new();
    for (index, Body { ty, encoding }) in operation.bodies.iter().enumerate() {
        let slot = match inputs.0.iter().rfind(|(name, _)| name == "body") {
            Some((_, written)) if index == 0 => Slot { ty: written.clone(), holds: ty.clone() },
            _ => namespace.slot(ty),
        };
        bodies.push(Some((slot, encoding.clone())));
    }
    if bodies.is_empty() {
        bodies.push(None);
    }

    let mut methods = Vec::new();
    for (index, body) in bodies.into_iter().enumerate() {
        for output in outputs(operation, written, namespace)? {
            let mut method = Method {
                operation: operation.clone(),
                signature: written.clone(),
                ids: ids.clone(),
                required: required.clone(),
                options: options.clone(),
                body: body.clone(),
                output,
            };
            method.rename(index > 0);
            method.widen_inputs();
            method.return_call(namespace);
            methods.push(method);
        }
    }
    Ok(methods)
}

/// A resource's methods, their `wait` twins and the accessors of those below it share one namespace.
pub fn check_names(methods: &[Method], remedy: &str) -> Result<()> {
    let mut taken = BTreeSet::new();
    for accessors in methods.iter().map(|it| &it.operation.chain.accessors) {
        taken.extend(
            accessors.iter().enumerate().map(|(at, it)| (api_name(&accessors[..at]), it.name.clone())),
        );
    }
    for method in methods {
        let (id, owner) = (&method.operation.id, api_name(&method.operation.chain.accessors));
        for name in [method.name()].into_iter().chain(method.wait().map(|_| "wait".to_owned())) {
            let is_free = taken.insert((owner.clone(), name.clone()));
            ensure!(is_free, "there are two methods `{name}` in one place; rename {id} in `{remedy}`");
        }
    }
    Ok(())
}

/// progenitor's parameters, with their types as the generated modules write them.
struct Inputs(Vec<(syn::Ident, syn::Type)>);

impl Inputs {
    fn of(signature: &syn::Signature) -> Self {
        let named = signature.inputs.iter().filter_map(|input| {
            let syn::FnArg::Typed(syn::PatType { pat, ty, .. }) = input else { return None };
            let syn::Pat::Ident(name) = &**pat else { return None };
            let mut ty = (**ty).clone();
            syntax::localise(&mut ty);
            Some((name.ident.clone(), ty))
        });
        Self(named.collect())
    }

    fn find(&self, wire: &str) -> Result<&(syn::Ident, syn::Type)> {
        let found = self.0.iter().find(|(ident, _)| letters(&ident.to_string()) == letters(wire));
        found.with_context(|| format!("progenitor left out the parameter `{wire}`"))
    }
}

/// The arguments, and the parameters that get setters. A header is always one of those: a client can supply it too.
fn parameters(
    operation: &Operation,
    inputs: &Inputs,
    is_shared: bool,
) -> Result<(Vec<Parameter>, Vec<Parameter>)> {
    let switch = operation.stream_switch();
    let query = operation.query.iter().filter(|field| !switch.iter().any(|(name, _)| *name == field.wire));
    let placed = query.map(|it| (it, false)).chain(operation.headers.iter().map(|it| (it, true)));

    let (mut required, mut options) = (Vec::new(), Vec::new());
    for (field, is_header) in placed {
        let (name, ty) = inputs.find(&field.wire)?;
        let ty = syntax::inside(ty, "Option").unwrap_or(ty).clone();
        let slot = Slot { ty, holds: field.ty.clone() };
        let mut parameter = Parameter { field: field.clone(), ident: name.clone(), slot, is_header };
        if field.required && !is_header {
            required.push(parameter);
            continue;
        }
        if CALL_METHODS.has(&name.to_string(), is_shared) {
            parameter.ident = format_ident!("{name}_parameter");
        }
        options.push(parameter);
    }
    Ok((required, options))
}

fn outputs(operation: &Operation, written: &syn::Signature, namespace: &Namespace) -> Result<Vec<Output>> {
    let event = operation.stream.as_ref().map(|it| namespace.slot(&it.event));
    let folding = namespace.shared.operations.values().filter(|it| it.extensions.stream_folds);
    let mut folded_events = folding.filter_map(|it| Some(&it.stream.as_ref()?.event));
    let folds = event.as_ref().is_some_and(|event| folded_events.any(|it| *it == event.holds));

    let plain = match &operation.reply {
        Reply::Json(holds) => {
            let whole = Slot { ty: reply_type(written)?, holds: holds.clone() };
            match event.clone().filter(|_| folds) {
                Some(event) => Output::Folded { whole, event },
                None => Output::Json(whole),
            }
        }
        Reply::Text => Output::Text,
        Reply::Binary => Output::Download,
        Reply::Empty => Output::Empty,
    };
    let plain = (!operation.only_streams()).then_some(plain);
    Ok(plain.into_iter().chain(event.map(|event| Output::Stream { event, folds })).collect())
}

/// The `T` in `Result<ResponseValue<T>, _>`.
fn reply_type(signature: &syn::Signature) -> Result<syn::Type> {
    let value = match &signature.output {
        syn::ReturnType::Type(_, result) => syntax::arguments(result).first().copied(),
        syn::ReturnType::Default => None,
    };
    let reply = value.and_then(|it| syntax::inside(it, "ResponseValue"));
    let mut reply = reply.context("progenitor wrote an unexpected return type")?.clone();
    syntax::localise(&mut reply);
    Ok(reply)
}

impl Method {
    fn rename(&mut self, has_second_body: bool) {
        let mut name = self.operation.chain.method.name.clone();
        if has_second_body {
            name.push_str("_json");
        }
        if self.is_streamed() && !self.operation.only_streams() {
            name = if name == "create" { "stream".to_owned() } else { format!("{name}_stream") };
        }
        self.signature.ident = ident(&name);
    }

    fn widen_inputs(&mut self) {
        let ids = &self.ids;
        let arguments: Vec<Argument> =
            self.required.iter().map(|it| Argument::new(&it.ident, &it.slot)).collect();
        let required = arguments.iter().map(|it| &it.parameter);
        let body = self.body.iter().map(|(slot, _)| &slot.ty);
        self.signature.inputs =
            parse_quote!(&self #(, #ids: impl AsRef<str>)* #(, #required)* #(, request: &#body)*);
        self.signature.generics = Argument::generics(&arguments);
    }

    /// Nothing is sent until the call is awaited or, on a blocking client, sent.
    fn return_call(&mut self, namespace: &Namespace) {
        let (output, operation) = (self.output.ty(), ident(&self.operation.marker()));
        let backend = ident(namespace.backend.map_or("B", |(marker, _)| marker));
        self.signature.asyncness = None;
        self.signature.output = parse_quote!(-> Call<#output, operations::#operation, #backend, M>);
        if namespace.backend.is_none() {
            self.signature.generics.where_clause = Some(parse_quote!(where B: serves::#operation));
        }
    }

    pub fn name(&self) -> String {
        self.signature.ident.to_string()
    }

    pub fn is_streamed(&self) -> bool {
        matches!(self.output, Output::Stream { .. })
    }

    /// What its twin `wait` waits for, if it has that twin.
    pub fn wait(&self) -> Option<&Wait> {
        self.operation.extensions.wait.as_ref().filter(|_| !self.is_streamed())
    }

    /// The calls that lead to it, as Markdown. A backend's own method gets no link, as it may be in a trait.
    pub fn link(&self) -> String {
        let (chain, name) = (&self.operation.chain, self.name());
        let accessors: String = chain.accessors.iter().map(|it| format!("{}().", it.name)).collect();
        if accessors.is_empty() {
            return format!("`{name}`");
        }
        let (module, api) = (module_name(&self.operation.family), api_name(&chain.accessors));
        format!("[`{accessors}{name}`](crate::{module}::{api}::{name})")
    }
}

impl Output {
    /// The reply's type, or the event's.
    pub fn slot(&self) -> Option<&Slot> {
        match self {
            Self::Json(slot) | Self::Folded { whole: slot, .. } | Self::Stream { event: slot, .. } => {
                Some(slot)
            }
            Self::Text | Self::Download | Self::Empty => None,
        }
    }

    /// What the call gives.
    pub fn ty(&self) -> TokenStream {
        match self {
            Self::Json(Slot { ty, .. }) | Self::Folded { whole: Slot { ty, .. }, .. } => quote!(Reply<#ty>),
            Self::Stream { event: Slot { ty, .. }, .. } => quote!(EventStream<#ty, M>),
            Self::Text => quote!(Reply<String>),
            Self::Download => quote!(Download<M>),
            Self::Empty => quote!(Reply<()>),
        }
    }
}
