//! Lists the surface of a refined API.

use super::surface::{Entries, Entry, Kind, Surface, replace_paths};
use crate::emit;
use crate::merge::Backend;
use crate::model::{CORE, DEPRECATED};
use crate::refine::{self, Api, Item, Method, Output, Unit};

impl Surface {
    pub fn of(api: &Api) -> Self {
        let mut entries = Entries::new();
        for family in api.family_names() {
            add(&mut entries, Kind::Feature, family, Entry::default());
        }
        for (old, new) in &api.aliases {
            add(&mut entries, Kind::Alias, old, Entry::of(new));
        }
        entries.extend(shared(api));
        for (backend, unit) in &api.backends {
            add(&mut entries, Kind::Backend, &backend.module(), Entry::of(backend.marker()));
            entries.extend(own(backend, unit));
        }
        Self(entries)
    }
}

fn add(entries: &mut Entries, kind: Kind, name: &str, entry: Entry) {
    entries.insert((kind, name.to_owned()), entry);
}

fn shared(api: &Api) -> Entries {
    let mut entries = Entries::new();
    for (name, mut entry) in types(&api.shared) {
        let families = api.families.get(name).into_iter().flatten().map(String::as_str).collect::<Vec<_>>();
        for family in if families.is_empty() { vec![CORE] } else { families } {
            add(&mut entry.members, Kind::Module, family, Entry::default());
        }
        add(&mut entries, Kind::Type, name, entry);
    }
    for method in &api.shared.methods {
        let operation = &method.operation;
        let ids = |count: usize| vec!["id"; count].join(", ");
        let accessors = operation.chain.accessors.iter();
        let chain: String =
            accessors.map(|it| format!("{}({}).", it.name, ids(it.arguments.len()))).collect();
        for (name, mut entry) in signatures(method) {
            add(&mut entry.members, Kind::Module, &operation.family, Entry::default());
            for (backend, _) in api.backends.iter().filter(|it| it.0.routes.contains_key(&operation.id)) {
                add(&mut entry.members, Kind::Served, &backend.module(), Entry::default());
            }
            add(&mut entries, Kind::Method, &format!("{chain}{name}"), entry);
        }
    }
    respell(&mut entries, &|_| None);
    entries
}

fn own(backend: &Backend, unit: &Unit) -> Entries {
    let module = backend.module();
    let mut entries = Entries::new();
    for (name, mut entry) in types(unit) {
        if let Some(base) = backend.extras.get(name) {
            add(&mut entry.members, Kind::Impl, "Extras", Entry::of(format!("Of = types::{base}")));
        }
        add(&mut entries, Kind::Type, &format!("{module}::{name}"), entry);
    }
    for (name, entry) in unit.methods.iter().flat_map(signatures) {
        add(&mut entries, Kind::Method, &format!("{module}::Client::{name}"), entry);
    }
    for name in backend.facts.settings.keys() {
        add(
            &mut entries,
            Kind::Method,
            &format!("ClientBuilder<{}>::{name}", backend.marker()),
            Entry::of("(String)"),
        );
    }
    entries.values_mut().for_each(|it| add(&mut it.members, Kind::Module, &module, Entry::default()));
    respell(&mut entries, &|name| unit.items.contains_key(name).then(|| format!("{module}::{name}")));
    entries
}

/// Writes each type as a user would, not as generated code does.
fn respell(entries: &mut Entries, qualified: &dyn Fn(&str) -> Option<String>) {
    for entry in entries.values_mut() {
        entry.detail = replace_paths(&entry.detail, |path| {
            let bare = path.strip_prefix("rt::").or(path.strip_prefix("types::"));
            bare.map(str::to_owned).or_else(|| qualified(path))
        });
        respell(&mut entry.members, qualified);
    }
}

fn types(unit: &Unit) -> Vec<(&str, Entry)> {
    let pages: Vec<_> = unit.methods.iter().filter_map(|method| emit::page(method, unit)).collect();
    let entries = unit.items.iter().map(|(name, item)| {
        let mut entry = type_entry(item);
        if pages.iter().any(|(page, _)| page == name) {
            add(&mut entry.members, Kind::Impl, "Page", Entry::default());
        }
        (name.as_str(), entry)
    });
    entries.collect()
}

fn type_entry(item: &Item) -> Entry {
    let mut members = Entries::new();
    let detail = match &item.kind {
        refine::Kind::Struct { fields, arguments, .. } => {
            for field in fields {
                let entry =
                    Entry { deprecated: field.doc.contains(DEPRECATED), ..Entry::of(field.ty.to_string()) };
                add(&mut members, Kind::Field, &field.ident, entry);
                if field.clearable {
                    add(&mut members, Kind::Setter, &field.clearer(), Entry::default());
                }
            }
            if item.sent {
                let taken = arguments.iter().map(|&index| &fields[index]);
                let taken: Vec<_> = taken.map(|it| format!("{}: {}", it.ident, it.ty.unwrapped())).collect();
                add(&mut members, Kind::Constructor, "new", Entry::of(format!("({})", taken.join(", "))));
                if taken.is_empty() {
                    add(&mut members, Kind::Impl, "Default", Entry::default());
                }
            }
            "struct"
        }
        refine::Kind::Enum(words) => {
            for (ident, wire) in words {
                add(&mut members, Kind::Variant, ident, Entry::of(format!("{wire:?}")));
            }
            "enum"
        }
        refine::Kind::Union { variants, .. } => {
            for variant in variants {
                add(&mut members, Kind::Variant, &variant.ident, Entry::of(variant.ty.to_string()));
            }
            if item.sent {
                add(&mut members, Kind::Impl, "From", Entry::default());
            }
            "union"
        }
    };
    Entry { members, ..Entry::of(detail) }
}

/// The method and its `wait` twin. Path parameters are all `id`, as their names bind no caller.
fn signatures(method: &Method) -> Vec<(&str, Entry)> {
    let operation = &method.operation;
    let mut members = Entries::new();
    add(&mut members, Kind::Route, &operation.route().escape_debug().to_string(), Entry::default());
    let mut parameters = vec!["id".to_owned(); method.path.len()];
    for parameter in &method.query {
        if parameter.required {
            parameters.push(format!("{}: {}", parameter.ident, parameter.ty));
        } else {
            let entry = Entry {
                deprecated: parameter.doc.contains(DEPRECATED),
                ..Entry::of(parameter.ty.to_string())
            };
            add(&mut members, Kind::Setter, &emit::query_setter_name(parameter), entry);
        }
    }
    parameters.extend(method.body.iter().map(|(ty, _)| format!("request: &{ty}")));
    let entry = |parameters: &[String]| Entry {
        detail: format!("({}) -> {}", parameters.join(", "), emit::output_type(&method.output)),
        deprecated: operation.deprecated,
        members: members.clone(),
    };
    let mut entries = vec![(method.name.as_str(), entry(&parameters))];
    if operation.extensions.wait.is_some() && !matches!(method.output, Output::Stream { .. }) {
        parameters.push("deadline: Duration".to_owned());
        entries.push(("wait", entry(&parameters)));
    }
    entries
}
