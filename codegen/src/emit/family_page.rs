//! Writes the Markdown that opens a family's page in rustdoc, and the crate's index of families and backends.

use indexmap::IndexSet;

use super::methods;
use crate::declare::refine::{Api, Method};
use crate::describe::{Links, escape};
use crate::model::{Type, module_name};

/// The hidden lines around an example, which give it a client and let it use `?` and `.await`.
const EXAMPLE_START: &str = "```no_run\n# #![allow(deprecated)]\n\
    # async fn example(client: openai_dialects::openai::Client) -> Result<(), Box<dyn std::error::Error>> {\n";
const EXAMPLE_END: &str = "# Ok(())\n# }\n```\n";

pub fn page(family: &str, methods: &[&Method], api: &Api) -> String {
    let links = links(api);
    let about = about(family, api);
    let summary = first_sentence(&about);
    let rest = links.prose(about[summary.len()..].trim());
    let mut page = format!("{}\n\n{rest} It needs the cargo feature `{family}`.\n", links.prose(summary));

    let example = api.sentences.family(family).map_or("", |it| it.example.trim_end());
    if !example.is_empty() {
        page += &format!("\n{EXAMPLE_START}{example}\n{EXAMPLE_END}");
    }
    let mut methods = methods.to_vec();
    methods.sort_by_key(|it| place_in_table(it));
    let operations = methods.iter().map(|it| (it.link(), links.prose(&methods::sentence(it))));
    page += &table("Operations", "Call", operations);

    let summarised = |name: &str| {
        let sentence = api.model.definitions.get(name).and_then(|it| it.doc.as_deref());
        (links.to_type(name, name), links.prose(sentence.unwrap_or_default()))
    };
    page + &table("Main types", "Type", main_types(family, &methods, api).into_iter().map(summarised))
}

/// Two tables for the crate's front page, whose list of modules mixes both kinds.
pub fn index(api: &Api) -> String {
    let module = |name: &str| format!("[`{0}`](crate::{0})", module_name(name));
    let families =
        api.family_names().into_iter().map(|it| (module(it), escape(first_sentence(&about(it, api)))));
    let backends = api.backends.iter().map(|(it, _)| {
        let count = it.routes.len();
        (module(&it.facts.name), format!("{}, with {count} operations.", escape(it.title())))
    });
    table("Families of operations", "Module and cargo feature", families)
        + &table("Backends", "Module", backends)
}

fn links(api: &Api) -> Links<'_> {
    Links { shared: &api.model, shared_path: "crate::types", own: None }
}

fn about(family: &str, api: &Api) -> String {
    let about = api.sentences.family(family).map(|it| it.about.trim()).filter(|it| !it.is_empty());
    about.map_or_else(|| format!("The operations and types of `{family}`."), str::to_owned)
}

fn first_sentence(text: &str) -> &str {
    text.find(". ").map_or(text, |end| &text[..=end])
}

/// By resource, and within one in the order of an object's life.
fn place_in_table(method: &Method) -> (Vec<String>, usize, String) {
    const LIFE: [&str; 7] = ["create", "generate", "retrieve", "list", "update", "cancel", "delete"];
    let chain = &method.operation.chain;
    let stage = LIFE.iter().position(|it| *it == chain.method.name).unwrap_or(LIFE.len());
    let name = if method.name() == "stream" { "create_stream".to_owned() } else { method.name() };
    (chain.accessors.iter().map(|it| it.name.clone()).collect(), stage, name)
}

/// What the methods take and give, with a page's items in place of the page, and the roots that nothing holds.
fn main_types<'a>(family: &str, methods: &[&'a Method], api: &'a Api) -> IndexSet<&'a str> {
    let mut types: Vec<&Type> = Vec::new();
    for method in methods {
        types.extend(method.body.iter().map(|(slot, _)| &slot.holds));
        let given = api.shared.page(method).map(|(_, items)| items).or(method.output.slot());
        types.extend(given.filter(|_| method.operation.method != "DELETE").map(|it| &it.holds));
    }
    let roots: Vec<&Type> =
        api.model.roots.iter().filter(|it| it.family == family).map(|it| &it.ty).collect();
    let held: Vec<&Type> =
        roots.iter().filter_map(|it| api.model.shape(it)).flat_map(|it| it.children()).collect();
    types.extend(roots.into_iter().filter(|root| !held.contains(root)));
    types.into_iter().filter_map(Type::name).collect()
}

fn table(title: &str, column: &str, rows: impl Iterator<Item = (String, String)>) -> String {
    let rows: String =
        rows.map(|(item, text)| format!("| {item} | {} |\n", text.trim().replace('|', "\\|"))).collect();
    if rows.is_empty() { rows } else { format!("\n# {title}\n\n| {column} | |\n|---|---|\n{rows}") }
}
