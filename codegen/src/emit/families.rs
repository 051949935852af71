//! Prints a module for each family, with its accessors and methods.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use heck::ToSnakeCase;
use proc_macro2::TokenStream;
use quote::quote;

use super::family_page;
use super::methods::{self, Function, Place, Target};
use super::source::Source;
use crate::declare::refine::{Api, Method, ident};
use crate::describe::{Doc, Links, escape};
use crate::model::{Link, Operation, api_name, dotted, is_identifier, module_name};

/// What one chain of accessors leads to.
struct Resource<'a> {
    chain: &'a [Link],
    methods: Vec<&'a Method>,
}

pub fn files(api: &Api) -> Result<Vec<(String, String)>> {
    let mut files = Vec::new();
    for family in api.family_names() {
        let methods: Vec<&Method> =
            api.shared.methods.iter().filter(|it| it.operation.family == family).collect();
        let page = format!("{}.md", module_name(family));
        files
            .push((format!("{}.rs", module_name(family)), module(family, &page, &methods, api)?.into_text()));
        files.push((page, family_page::page(family, &methods, api)));
    }
    Ok(files)
}

fn module(family: &str, page: &str, methods: &[&Method], api: &Api) -> Result<Source> {
    let links = Links { shared: &api.model, shared_path: "types", own: None };
    let mut source = Source::of(quote!(#![doc = include_str!(#page)]));
    source.push(quote! {
        use crate::{__private as rt, Call, Client, Download, EventStream, Mode, Reply, operations, serves, types};
    });
    exports(&mut source, family, api);

    let resources = resources(methods)?;
    for (name, resource) in &resources {
        accessor(&mut source, name, resource.chain, family, api);
        let functions = resource.methods.iter().flat_map(|method| {
            methods::functions(method, &Place { scope: quote!(self.0), links, remarks: remarks(method, api) })
        });
        let name = ident(name);
        let target = Target { generics: quote!(<B, M: Mode>), ty: quote!(#name<B, M>), attributes: quote!() };
        source.push(target.inherent_impl(&functions.collect::<Vec<Function>>()));
    }
    source.push(methods.iter().filter_map(|it| methods::takes(it)).collect());
    for forms in methods.chunk_by(|a, b| a.operation.id == b.operation.id) {
        let setters = methods::option_setters(forms[0], links);
        source.push(Target::calls_of(&forms[0].operation).inherent_impl(&setters));
    }
    Ok(source)
}

/// The types that the family uses.
fn exports(source: &mut Source, family: &str, api: &Api) {
    let used: Vec<&String> =
        api.families.iter().filter(|(_, it)| it.contains(family)).map(|it| it.0).collect();
    let names = used.iter().map(|name| ident(name));
    source.push(quote!(#[doc(inline)] pub use crate::types::{#(#names),*};));

    let in_every_build = api.families.iter().filter(|(_, families)| families.is_empty());
    let in_every_build = in_every_build.map(|(name, _)| ident(name));
    source.push(quote!(use crate::types::{#(#in_every_build),*};));
}

fn resources<'a>(methods: &[&'a Method]) -> Result<BTreeMap<String, Resource<'a>>> {
    let mut resources = BTreeMap::<String, Resource>::new();
    for method in methods {
        let accessors = &method.operation.chain.accessors;
        ensure!(!accessors.is_empty(), "{} needs an accessor in `x-rust.methods`", method.operation.id);
        for depth in 1..=accessors.len() {
            let chain = &accessors[..depth];
            let resource =
                resources.entry(api_name(chain)).or_insert(Resource { chain, methods: Vec::new() });
            let outline = |links: &'a [Link]| links.iter().map(|link| (&link.name, link.arguments.len()));
            ensure!(
                outline(resource.chain).eq(outline(chain)),
                "{} reaches `{}` with other arguments than its neighbours; rename it in `x-rust.methods`",
                method.operation.id,
                api_name(chain)
            );
            if depth == accessors.len() {
                resource.methods.push(method);
            }
        }
    }
    Ok(resources)
}

/// Adds a resource's type, and the method that leads to it.
fn accessor(source: &mut Source, name: &str, chain: &[Link], family: &str, api: &Api) {
    let Some((link, parent)) = chain.split_last() else { return };
    let (owner, scope) = match parent {
        [] => (ident("Client"), quote!(rt::Scope::of(self))),
        _ => (ident(&api_name(parent)), quote!(self.0)),
    };
    let parameter = |wire: &String| match wire.to_snake_case() {
        name if is_identifier(&name) => ident(&name),
        name => quote::format_ident!("id_{name}"),
    };
    let ids: Vec<syn::Ident> = link.arguments.iter().map(parameter).collect();

    let sentence = api.sentences.family(family).and_then(|it| it.resources.get(&dotted(chain)));
    let placeholder = format!("The operations on {}.", link.name.replace('_', " "));
    let doc = Doc::text(sentence.unwrap_or(&placeholder));
    let calls: Vec<String> =
        chain.iter().map(|it| format!("{}({})", it.name, it.arguments.join(", "))).collect();
    let type_doc = doc.clone().paragraph(&escape(&format!("Get one from `client.{}`.", calls.join("."))));

    let (name, method) = (ident(name), ident(&link.name));
    source.push(quote! {
        #type_doc
        #[derive(Clone, Debug)]
        pub struct #name<B, M>(pub(crate) rt::Scope<B, M>);
    });
    let body: TokenStream = quote!(#name(#scope.enter(&[#(#ids.as_ref()),*])));
    source.push(quote! {
        impl<B, M: Mode> #owner<B, M> {
            #doc
            pub fn #method(&self #(, #ids: impl AsRef<str>)*) -> #name<B, M> { #body }
        }
    });
}

/// Who serves it, whether it has pages, and where OpenAI documents it.
fn remarks(method: &Method, api: &Api) -> String {
    let operation = &method.operation;
    let mut remarks = vec![served_by(operation, api)];
    let has_more_pages = operation.query.iter().any(|it| ["after", "page"].contains(&it.wire.as_str()));
    if has_more_pages && api.shared.page(method).is_some() {
        remarks.push("[`items()`](Call::items) on the call walks every page.".to_owned());
    }
    let page = api.sentences.reference_page(&dotted(&operation.chain.accessors));
    let page = page.filter(|_| !operation.extensions.shared && !operation.is_derived);
    remarks.extend(page.map(|url| format!("See [OpenAI's reference]({url}).")));
    remarks.join(" ")
}

fn served_by(operation: &Operation, api: &Api) -> String {
    let (serving, lacking): (Vec<_>, Vec<_>) =
        api.backends.iter().map(|it| &it.0).partition(|it| it.routes.contains_key(&operation.id));
    let (lead, listed) = match (serving.len(), lacking.len()) {
        (0, _) => return "No backend is known to serve it.".to_owned(),
        (_, 0) => return "Every backend serves it.".to_owned(),
        (many, few) if many > few => ("Not served by", lacking),
        _ => ("Served by", serving),
    };
    format!("{lead} `{}`.", listed.iter().map(|it| it.facts.name.as_str()).collect::<Vec<_>>().join("`, `"))
}
