//! Prints the tables that the checks in `tests/` look up.

use std::collections::BTreeSet;

use openai_dialects_codegen::declare::refine::{Api, Method, Output, Parameter, ident};
use openai_dialects_codegen::emit::{Constant, Files, Source, marked};
use openai_dialects_codegen::model::{Encoding, Field, Model, Operation, Payload, Shape, Type};
use proc_macro2::TokenStream;
use quote::quote;
use serde_json::{Map, Value, json};

/// It holds nothing but these tables.
pub const FOLDER: &str = "tests/generated";

pub fn files(api: &Api) -> Files {
    let files = [("calls.rs", calls(api)), ("types.rs", types(api)), ("hosts.rs", hosts(api))];
    files.into_iter().map(|(name, source)| marked(FOLDER, (name.to_owned(), source.into_text()))).collect()
}

/// The expression that starts a call on `client`. `caller` gives its arguments, and is offered the least of each.
fn invocation(method: &Method, model: &Model) -> TokenStream {
    let chain = &method.operation.chain;
    let ids = |names: &[String]| Vec::from_iter(names.iter().map(|name| format!("my-{name}").tokens()));
    let accessors = chain.accessors.iter().map(|link| {
        let (name, ids) = (ident(&link.name), ids(&link.arguments));
        quote!(.#name(#(#ids),*))
    });
    let mut arguments = ids(&chain.method.arguments);
    for parameter in &method.required {
        let (ty, json) = (&parameter.slot.ty, sample(&parameter.slot.holds, model).tokens());
        let wire = &parameter.field.wire;
        arguments.push(quote!(caller.argument::<#ty>(#wire, #json)));
    }
    if let Some((body, _)) = &method.body {
        let json = sample(&body.holds, model).tokens();
        arguments.push(quote!(&caller.request(#json)));
    }
    let name = &method.signature.ident;
    quote!(client #(#accessors)* .#name(#(#arguments),*))
}

/// A row for each shared method, and one for each backend's extras.
fn calls(api: &Api) -> Source {
    let rows = api.shared.methods.iter().map(|method| {
        let Operation { method: verb, path, .. } = &method.operation;
        let takes_json = matches!(method.body, Some((_, Encoding::Json)));
        let reader = match method.output {
            Output::Json(_) | Output::Folded { .. } => quote!(whole),
            Output::Stream { .. } => quote!(events),
            Output::Download => quote!(download),
            Output::Text | Output::Empty => quote!(untyped),
        };
        let call = invocation(method, &api.model);
        let setters = method.options.iter().map(|Parameter { field, ident, slot, .. }| {
            let (wire, ty) = (&field.wire, &slot.ty);
            quote!(, #wire #ident(#ty))
        });
        quote!(#verb #path #takes_json #reader #call #(#setters)*;)
    });
    let mut extras = Vec::new();
    for (backend, _) in &api.backends {
        let (backend_name, module) = (&backend.facts.name, ident(&backend.module()));
        for (name, base) in &backend.extras {
            let name = ident(name);
            extras.push(quote!(#backend_name #base #module::#name;));
        }
    }
    let mut source = Source::default();
    source.push_table(quote!(calls!), [quote!(client, caller;)].into_iter().chain(rows));
    source.push_table(quote!(extras!), extras);
    source
}

/// Each pattern of `x-backend.hosts`, with its backend's name.
fn hosts(api: &Api) -> Source {
    let rows = api.backends.iter().flat_map(|(backend, _)| {
        let name = &backend.facts.name;
        backend.facts.hosts.iter().map(move |host| quote!((#host, #name)))
    });
    Source::of(quote!(pub static HOSTS: &[(&str, &str)] = &[#(#rows),*];))
}

/// The smallest valid value of a type.
fn sample(ty: &Type, model: &Model) -> Value {
    match (ty, model.shape(ty)) {
        (_, Some(Shape::Words(words))) => json!(words.first()),
        (_, Some(Shape::Union(members))) => members.first().map_or(Value::Null, |it| sample(&it.ty, model)),
        (_, Some(Shape::Record(record))) => {
            let is_needed = |it: &&Field| (it.required && !it.nullable) || it.payload == Payload::Required;
            let tags = record.tags.iter().map(|tag| (tag.wire.clone(), json!(tag.value)));
            let fields =
                record.fields.iter().filter(is_needed).map(|it| (it.wire.clone(), sample(&it.ty, model)));
            Value::Object(tags.chain(fields).collect())
        }
        (Type::Bool, _) => json!(true),
        (Type::Integer | Type::Number, _) => json!(1),
        (Type::Text | Type::JsonText, _) => json!("x"),
        (Type::File, _) => json!("data:text/plain;name=x.txt;base64,eA=="),
        (Type::List(element), _) if **element == Type::File => json!([sample(element, model)]),
        (Type::List(_) | Type::Vector, _) => json!([]),
        _ => Value::Object(Map::new()),
    }
}

fn types(api: &Api) -> Source {
    let received = api.model.operations.values().flat_map(Operation::received);
    let names: BTreeSet<&str> = api.model.schemas.values().chain(received).filter_map(Type::name).collect();
    let (names, types): (Vec<_>, Vec<_>) = names.into_iter().map(|name| (name, ident(name))).unzip();

    let mut source = Source::of(quote! { use openai_dialects::types; });
    source.push(quote! { use crate::{Decoder, decode}; });
    source.push(quote! {
        pub fn decoder(name: &str) -> Option<Decoder> {
            Some(match name {
                #(#names => decode::<types::#types>,)*
                _ => return None,
            })
        }
    });
    source
}
