//! Prints a module for each family, with its accessors and methods.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};
use heck::ToSnakeCase;

use super::methods::{self, Place, api_name};
use super::text::{doc, inner_doc, module_name};
use crate::model::{Link, Operation, is_identifier};
use crate::refine::{Api, Method};

const PLACE: Place = Place { operations: "operations", backend: "B", scope: "self.0" };

/// What one chain of accessors leads to.
#[derive(Default)]
struct Resource<'a> {
    chain: &'a [Link],
    methods: Vec<&'a Method>,
}

pub fn files(api: &Api) -> Result<Vec<(String, String)>> {
    api.family_names()
        .into_iter()
        .map(|it| Ok((format!("{}.rs", module_name(it)), module(it, api)?)))
        .collect()
}

fn module(family: &str, api: &Api) -> Result<String> {
    let of_family = || api.shared.methods.iter().filter(|method| method.operation.family == family);
    let is_used = |name: &String| api.families.get(name).is_some_and(|it| it.contains(family));
    let aliases = api.aliases.iter().filter(|(_, new)| is_used(new)).map(|(old, _)| old);
    let types = api.families.keys().filter(|name| is_used(name)).chain(aliases).map(String::as_str);
    let mut code = inner_doc(&format!("The operations and types of the cargo feature `{family}`."));
    code += &format!(
        "\nuse crate::types::*;\nuse crate::{{__private as rt, Call, Client, Download, EventStream, Mode, Reply, operations, serves}};\n\n\
         #[doc(no_inline)]\npub use crate::types::{{{}}};\n\n",
        types.collect::<Vec<_>>().join(", ")
    );

    let resources = resources(of_family())?;
    for (name, Resource { chain, methods }) in &resources {
        code += &accessor(name, chain);
        let mut names: BTreeSet<&str> = resources
            .values()
            .filter_map(|it| it.chain.split_last())
            .filter(|(_, parent)| api_name(parent) == *name)
            .map(|(last, _)| last.name.as_str())
            .collect();
        let mut printed = String::new();
        for method in methods {
            ensure!(
                names.insert(&method.name),
                "`{name}` has two methods `{}`; rename {} in `x-rust.methods`",
                method.name,
                method.operation.id
            );
            printed.extend(
                methods::method(method, &PLACE, &served_by(&method.operation, api))
                    .iter()
                    .map(|it| it.inherent()),
            );
        }
        if !printed.is_empty() {
            code += &format!("impl<B, M: Mode> {name}<B, M> {{\n{printed}}}\n\n");
        }
    }
    let mut seen = BTreeSet::new();
    for method in of_family() {
        code += &methods::takes(method, PLACE.operations);
        if seen.insert(&method.operation.id) {
            let (generics, call) = methods::call_type(&method.operation);
            code += &methods::inherent_impl(generics, &call, &methods::query_setters(method));
        }
    }
    Ok(code)
}

fn resources<'a>(methods: impl Iterator<Item = &'a Method>) -> Result<BTreeMap<String, Resource<'a>>> {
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

/// A resource's type, and the method that leads to it.
fn accessor(name: &str, chain: &[Link]) -> String {
    let Some((link, parent)) = chain.split_last() else { return String::new() };
    let (owner, scope) = match parent {
        [] => ("Client".to_owned(), "rt::Scope::of(self)"),
        _ => (api_name(parent), "self.0"),
    };
    let ident = |wire: &String| match wire.to_snake_case() {
        name if is_identifier(&name) => name,
        name => format!("id_{name}"),
    };
    let idents = || link.arguments.iter().map(ident);
    let parameters: String = idents().map(|it| format!(", {it}: impl AsRef<str>")).collect();
    let ids: Vec<String> = idents().map(|it| format!("{it}.as_ref()")).collect();
    let calls: Vec<String> =
        chain.iter().map(|it| format!("{}({})", it.name, it.arguments.join(", "))).collect();
    format!(
        "{}#[derive(Clone, Debug)]\npub struct {name}<B, M>(pub(crate) rt::Scope<B, M>);\n\n\
         impl<B, M: Mode> {owner}<B, M> {{\n{}pub fn {}(&self{parameters}) -> {name}<B, M> {{ {name}({scope}.enter(&[{}])) }}\n}}\n\n",
        doc(&format!("The operations under `client.{}`.", calls.join("."))),
        doc(&format!("The operations on {}.", link.name.replace('_', " "))),
        link.name,
        ids.join(", "),
    )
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
