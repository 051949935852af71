//! Gives an operation's signatures their docs and bodies, and writes the impls that go with them.

use proc_macro2::TokenStream;
use quote::quote;
use syn::parse_quote;

use super::constant::Constant;
use crate::declare::refine::{Argument, Conversion, Method, Output, Parameter, Unit, ident};
use crate::describe::{Doc, Links, escape};
use crate::model::{Encoding, Operation, Type};

/// Where a method is printed.
pub struct Place<'a> {
    /// The expression for the `Scope` that makes the call.
    pub scope: TokenStream,
    pub links: Links<'a>,
    /// Markdown that ends the method's docs.
    pub remarks: String,
}

/// A function's parts, for an inherent impl or for a trait and its impl.
pub struct Function {
    pub attributes: TokenStream,
    pub signature: syn::Signature,
    pub body: TokenStream,
}

/// The method, and its `wait` twin if it has one.
pub fn functions(method: &Method, place: &Place) -> Vec<Function> {
    let operation = &method.operation;
    let deprecation =
        operation.deprecated.then(|| quote!(#[deprecated(note = "the API has deprecated this operation")]));
    let attributes = |sentence: &str| {
        let doc = doc(sentence, method, place);
        quote!(#doc #deprecation)
    };
    let body = body(method, &place.scope);
    let mut functions = vec![Function {
        attributes: attributes(&sentence(method)),
        signature: method.signature.clone(),
        body: body.clone(),
    }];

    if let Some(wait) = method.wait() {
        let until = match &wait.settled[..] {
            [] => format!("no longer `{}`", wait.pending.join("` or `")),
            settled => format!("`{}`", settled.join("` or `")),
        };
        let sentence =
            format!("Retrieves it until its status is {until}. Fails as a timeout after `deadline`.");
        let mut signature = syn::Signature { ident: ident("wait"), ..method.signature.clone() };
        signature.inputs.push(parse_quote!(deadline: std::time::Duration));
        functions.push(Function {
            attributes: attributes(&sentence),
            signature,
            body: quote!(#body.poll_until(deadline)),
        });
    }
    functions
}

/// The operation's sentence, and what sets this method apart from its others.
pub fn sentence(method: &Method) -> String {
    let operation = &method.operation;
    let mut sentence = operation.extensions.doc.clone().unwrap_or_default();
    if matches!(method.body, Some((_, Encoding::Json))) && operation.bodies.len() > 1 {
        sentence.push_str(" This form sends JSON, so it uploads no file.");
    }
    if method.is_streamed() && !operation.only_streams() {
        sentence.push_str(" This form gives events as they happen.");
    }
    sentence
}

fn doc(sentence: &str, method: &Method, place: &Place) -> Doc {
    let described =
        |it: &Parameter| format!("`{}`: {}", it.ident, place.links.prose(&it.field.description()));
    let mut route = escape(&format!("Calls `{}`.", method.operation.route()));
    if method.operation.is_derived {
        route.push_str(
            " Its shape comes from the official Python client, as OpenAI's spec does not have it yet.",
        );
    }
    Doc::default()
        .paragraph(&place.links.prose(sentence))
        .list("Arguments:", &Vec::from_iter(method.required.iter().map(described)))
        .list(
            "The call has a setter for each of these:",
            &Vec::from_iter(method.options.iter().map(described)),
        )
        .paragraph(&format!("{route} {}", place.remarks))
}

fn body(method: &Method, scope: &TokenStream) -> TokenStream {
    let request = match &method.body {
        None => quote!(rt::Body::none()),
        Some((_, Encoding::Json)) => quote!(rt::Body::json(request)),
        Some((_, Encoding::Multipart { parts, bare, or_json })) => {
            let (parts, bare) = (parts.tokens(), bare.tokens());
            let or_json = or_json.then(|| quote!(.or_json()));
            quote!(rt::Body::form(request, #parts, #bare) #or_json)
        }
    };
    let finish = match &method.output {
        Output::Json(_) => quote!(json),
        Output::Folded { event, .. } => {
            let event = &event.ty;
            quote!(folded::<#event>)
        }
        Output::Stream { .. } => quote!(stream),
        Output::Text => quote!(text),
        Output::Download => quote!(download),
        Output::Empty => quote!(empty),
    };
    let ids = &method.ids;
    let required = method.required.iter().map(|it| set_parameter(it, &Argument::new(&it.ident, &it.slot)));
    quote!(#scope.call(&[#(#ids.as_ref()),*], #request, rt::finish::#finish) #(#required)*)
}

/// `.method(..)`, to be called on a `Call`.
fn set_parameter(parameter: &Parameter, argument: &Argument) -> TokenStream {
    let (wire, ty) = (&parameter.field.wire, &parameter.slot.ty);
    match (&argument.value, parameter.is_header) {
        (Conversion::Checked(value), _) => quote!(.checked_query::<#ty>(#wire, #value)),
        (Conversion::Sure(value), false) => quote!(.typed_query::<#ty>(#wire, #value)),
        (Conversion::Sure(value), true) if parameter.slot.holds == Type::Text => {
            quote!(.listed_header(#wire, vec![#value]))
        }
        (Conversion::Sure(value), true) => quote!(.listed_header(#wire, #value)),
    }
}

/// The setters for an operation's optional query parameters and its headers.
pub fn option_setters(method: &Method, links: Links) -> Vec<Function> {
    let setter = |it: &Parameter| {
        let argument = Argument::optional(&ident("value"), &it.slot);
        let (name, generics, parameter) = (&it.ident, Argument::generics([&argument]), &argument.parameter);
        let doc = Doc::default().paragraph(&links.prose(&it.field.description()));
        let call = set_parameter(it, &argument);
        Function {
            attributes: quote!(#doc),
            signature: parse_quote!(fn #name #generics(self, #parameter) -> Self),
            body: quote!(self #call),
        }
    };
    method.options.iter().map(setter).collect()
}

/// One of the SDK's types, as the target of an impl.
pub struct Target {
    pub generics: TokenStream,
    pub ty: TokenStream,
    pub attributes: TokenStream,
}

impl Target {
    /// An operation's calls. Their setters are listed with its method, and would bury the rest on the page of `Call`.
    /// Completion in an editor still offers them, as it does not set `doc`.
    pub fn calls_of(operation: &Operation) -> Self {
        let marker = ident(&operation.marker());
        Self {
            generics: quote!(<O, B, M: Mode>),
            ty: quote!(Call<O, operations::#marker, B, M>),
            attributes: quote!(#[cfg_attr(doc, doc(hidden))]),
        }
    }

    /// An inherent impl, or nothing if it would be empty.
    pub fn inherent_impl(&self, functions: &[Function]) -> TokenStream {
        let Self { generics, ty, attributes } = self;
        let is_empty = functions.is_empty();
        let functions = functions
            .iter()
            .map(|Function { attributes, signature, body }| quote!(#attributes pub #signature { #body }));
        if is_empty { TokenStream::new() } else { quote!(#attributes impl #generics #ty { #(#functions)* }) }
    }
}

/// The impl that lets a call take the extras of its request.
pub fn takes(method: &Method) -> Option<TokenStream> {
    let (body, _) = method.body.as_ref().filter(|_| !method.is_streamed())?;
    let (request, marker) = (&body.ty, ident(&method.operation.marker()));
    Some(quote!(impl rt::Takes<#request> for operations::#marker {}))
}

/// The impl that makes one of a unit's types a page or a stream's event, if it is either.
pub fn type_trait(unit: &Unit, name: &str) -> Option<TokenStream> {
    let type_name = ident(name);
    let mut giving =
        unit.methods.iter().filter(|it| it.output.slot().is_some_and(|it| it.holds.name() == Some(name)));
    giving.find_map(|method| match &method.output {
        Output::Stream { folds, .. } => (!folds).then(|| quote!(rt::event!(#type_name);)),
        _ => {
            let item = unit.page(method)?.1.element();
            Some(quote!(rt::page!(#type_name, #item);))
        }
    })
}
