//! Prints the shared types, each in its home.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::TokenStream;
use quote::quote;

use super::attributes::gate;
use super::source::Source;
use super::{items, methods};
use crate::declare::refine::{Api, ident};
use crate::describe::Home;
use crate::model::Type;

/// The families of which any one turns an item on. With none, it is always on.
type Families = BTreeSet<String>;

pub fn files(api: &Api) -> Vec<(String, String)> {
    let mut residents = BTreeMap::<&Home, Vec<&str>>::new();
    for (name, home) in &api.homes.0 {
        residents.entry(home).or_default().push(name);
    }
    let mut files = Vec::new();
    let mut folders = BTreeMap::<&str, TokenStream>::new();
    for (Home { folder, file }, names) in residents {
        let families = any_of(&names, api);
        let (module, gate) = (ident(file), gate([&families]));
        folders.entry(folder).or_default().extend(quote!(#gate mod #module; #gate pub use #module::*;));
        files.push((format!("types/{folder}/{file}.rs"), print(&names, &families, api)));
    }

    let mut index = Source::of(quote! {
        //! Every model type. Each family's module has those that it uses, and is the better place to browse.
    });
    let modules: Vec<syn::Ident> = folders.keys().map(|it| ident(it)).collect();
    index.push(quote!(#(mod #modules;)*));
    index.push(quote!(#(pub use #modules::*;)*));
    files.push(("types/mod.rs".to_owned(), index));
    files.extend(
        folders.into_iter().map(|(folder, code)| (format!("types/{folder}/mod.rs"), Source::of(code))),
    );
    files.into_iter().map(|(path, source)| (path, source.into_text())).collect()
}

fn any_of(names: &[&str], api: &Api) -> Families {
    let each = || names.iter().map(|name| &api.families[*name]);
    if each().any(Families::is_empty) { Families::new() } else { each().flatten().cloned().collect() }
}

fn print(names: &[&str], of_file: &Families, api: &Api) -> Source {
    // What is on whenever the file is needs no gate of its own.
    let gate_of = |families: &Families| {
        let is_implied = !of_file.is_empty() && of_file.is_subset(families);
        if is_implied { TokenStream::new() } else { gate([families]) }
    };
    let children =
        |name: &str| api.model.definitions[name].shape.children().into_iter().filter_map(Type::name);

    let mut imports = BTreeMap::<Option<&Families>, BTreeSet<&str>>::new();
    for child in names.iter().flat_map(|name| children(name)).filter(|child| !names.contains(child)) {
        let families = Some(&api.families[child]).filter(|it| !gate_of(it).is_empty());
        imports.entry(families).or_default().insert(child);
    }
    let imports = imports.into_iter().map(|(families, names)| {
        let (gate, names) = (gate(families), names.into_iter().map(ident));
        quote!(#gate use crate::types::{#(#names),*};)
    });
    let mut source = Source::of(quote!(use crate::{__private as rt, types}; #(#imports)*));

    for name in in_reading_order(names, &|name| children(name).collect()) {
        let gate = gate_of(&api.families[name]);
        items::print(&mut source, name, &api.shared.items[name], &gate);
        source.push(methods::type_trait(&api.shared, name).map(|it| quote!(#gate #it)).unwrap_or_default());
    }
    source
}

/// The outermost type first, and after each type those that it holds.
fn in_reading_order<'a>(names: &[&'a str], children: &dyn Fn(&str) -> Vec<&'a str>) -> Vec<&'a str> {
    let held: BTreeSet<&str> =
        names.iter().flat_map(|name| children(name).into_iter().filter(move |it| it != name)).collect();
    let mut pending = names.to_vec();
    pending.sort_by_key(|name| std::cmp::Reverse((held.contains(name), *name)));
    let mut ordered = Vec::new();
    while let Some(name) = pending.pop() {
        if names.contains(&name) && !ordered.contains(&name) {
            ordered.push(name);
            pending.extend(children(name).into_iter().rev());
        }
    }
    ordered
}
