//! Prints a backend's module, for the SDK or for someone else's crate.

use super::methods::{self, Place, Printed, marker};
use super::text::{ALLOWED, cfg, doc, inner_doc};
use super::{dialect, items, operations};
use crate::merge::Backend;
use crate::model::{Model, Type};
use crate::refine::{Api, Method, RustType, Unit};

/// A built-in backend: its methods are inherent, and what uses a family's types is behind its feature.
pub fn module(backend: &Backend, unit: &Unit, api: &Api) -> String {
    let gate = |types: Vec<Type>| {
        cfg(foreign_names(backend, &types).iter().filter_map(|name| api.families.get(name)))
    };
    let module = Module { backend, unit, shared: &api.model, sdk: "crate", gate: &gate };
    let marker = backend.marker();
    let mut code = inner_doc(&format!(
        "The {} backend. `docs/backends.md` lists how it differs from OpenAI.",
        backend.title()
    ));
    code += &module.common();
    code += &format!(
        "/// A blocking client for this backend.\n#[cfg(feature = \"blocking\")]\npub type BlockingClient = crate::Client<{marker}, crate::Blocking>;\n\n"
    );
    for Addition { generics, target, gate, methods, .. } in module.additions() {
        code += &format!("{gate}{}", methods::inherent_impl(generics, &target, &methods));
    }
    code
}

/// A backend in another crate, which can add methods only through traits.
pub fn outside_module(backend: &Backend, unit: &Unit, shared: &Model) -> String {
    let module = Module { backend, unit, shared, sdk: "::openai_dialects", gate: &|_| String::new() };
    let mut code = module.common();
    code += &format!("rt::blocking_alias!({});\n\n", backend.marker());
    let mut traits = Vec::new();
    for Addition { name, generics, target, methods, .. } in module.additions() {
        let declared: String =
            methods.iter().map(|it| format!("{}{};\n", it.attributes, it.signature)).collect();
        let defined: String =
            methods.iter().map(|it| format!("{} {{ {} }}\n", it.signature, it.body)).collect();
        code += &format!(
            "/// Methods that only this backend has.\npub trait {name}Ext<M: Mode> {{\n{declared}}}\n\n\
             impl{generics} {name}Ext<M> for {target} {{\n{defined}}}\n\n"
        );
        traits.push(format!("{name}Ext as _"));
    }
    code += &format!(
        "/// Brings this backend's own methods into scope.\npub mod prelude {{ pub use super::{{{}}}; }}\n",
        traits.join(", ")
    );
    let text = doc(&format!("The {} backend.", backend.title()));
    format!("{text}#[allow(dead_code, clippy::all, {ALLOWED})]\npub mod {} {{\n{code}}}\n", backend.module())
}

/// The methods that a backend adds to one of the SDK's types.
struct Addition {
    /// The start of the trait's name, where it takes one.
    name: String,
    generics: &'static str,
    target: String,
    gate: String,
    methods: Vec<Printed>,
}

struct Module<'a> {
    backend: &'a Backend,
    unit: &'a Unit,
    shared: &'a Model,
    /// The path to the SDK.
    sdk: &'a str,
    /// The attribute for an item that is made of these types.
    gate: &'a dyn Fn(Vec<Type>) -> String,
}

impl Module<'_> {
    fn common(&self) -> String {
        let Self { backend, sdk, .. } = self;
        let marker = backend.marker();
        let mut code = format!(
            "\nuse {sdk}::{{__private as rt, Call, Download, EventStream, Mode, Reply, serves, types}};\n\n\
             /// The marker type of this backend.\n#[derive(Clone, Copy, Debug)]\npub struct {marker};\n\n\
             impl {sdk}::Backend for {marker} {{ const DIALECT: &'static rt::Dialect = DIALECT; }}\n\n\
             /// A client for this backend.\npub type Client = {sdk}::Client<{marker}>;\n\n\
             /// What this backend serves and honours.\npub const DIALECT: &rt::Dialect = &FACTS;\n\n"
        );
        code += &dialect::statics(backend, self.shared);
        let served = backend.routes.keys().filter_map(|id| self.shared.operations.get(id));
        code.extend(served.map(|it| format!("impl serves::{} for {marker} {{}}\n", self::marker(it))));
        code += "\n";

        let traits = methods::type_traits(self.unit);
        for (name, item) in &self.unit.items {
            let base = backend.extras.get(name);
            let gate = (self.gate)([name].into_iter().chain(base).cloned().map(Type::Named).collect());
            code += &items::item(name, item, &gate);
            code.extend(base.map(|base| format!("{gate}impl {sdk}::Extras for {name} {{ type Backend = {marker}; type Of = types::{base}; }}\n\n")));
            code.extend(traits.iter().filter(|(ty, _)| ty == name).map(|(_, it)| format!("{gate}{it}")));
        }
        // Only a shared request has extras: one of the backend's own holds all its fields.
        for method in self.unit.methods.iter().filter(|it| matches!(it.body, Some((RustType::Shared(_), _))))
        {
            let takes = methods::takes(method, "operations");
            code.extend((!takes.is_empty()).then(|| self.gate_of(method) + &takes));
        }
        if !backend.own.operations.is_empty() {
            let described: String =
                backend.own.operations.values().map(|it| operations::description(it, &backend.own)).collect();
            code += &format!(
                "/// The operations that only this backend has.\npub mod operations {{\nuse super::rt;\n\n{described}}}\n\n"
            );
        }
        code
    }

    fn additions(&self) -> Vec<Addition> {
        let on = |name: &str, methods| Addition {
            name: name.to_owned(),
            generics: "<M: Mode>",
            target: format!("{}::{name}<{}, M>", self.sdk, self.backend.marker()),
            gate: String::new(),
            methods,
        };
        let mut additions = vec![on("Client", self.own_methods()), on("ClientBuilder", self.setters())];
        for forms in self.unit.methods.chunk_by(|a, b| a.operation.id == b.operation.id) {
            let (generics, target) = methods::call_type(&forms[0].operation);
            let name = format!("{}Call", marker(&forms[0].operation));
            let (gate, methods) = (self.gate_of(&forms[0]), methods::query_setters(&forms[0]));
            additions.push(Addition { name, generics, target, gate, methods });
        }
        additions.retain(|it| !it.methods.is_empty());
        additions
    }

    fn gate_of(&self, Method { operation, .. }: &Method) -> String {
        (self.gate)(operation.sent().chain(operation.received()).cloned().collect())
    }

    fn own_methods(&self) -> Vec<Printed> {
        let marker = self.backend.marker();
        let place = Place { operations: "operations", backend: &marker, scope: "rt::Scope::of(self)" };
        let printed = self.unit.methods.iter().flat_map(|method| {
            let gate = self.gate_of(method);
            methods::method(method, &place, "")
                .into_iter()
                .map(move |it| Printed { attributes: it.attributes + &gate, ..it })
        });
        printed.collect()
    }

    fn setters(&self) -> Vec<Printed> {
        let printed = self.backend.facts.settings.iter().map(|(name, setting)| Printed {
            attributes: doc(if setting.about.is_empty() { name } else { &setting.about }),
            signature: format!("fn {name}(self, value: impl Into<String>) -> Self"),
            body: format!("self.setting({name:?}, value)"),
        });
        printed.collect()
    }
}

/// The shared types that these types are, or are made of.
fn foreign_names(backend: &Backend, types: &[Type]) -> Vec<String> {
    let own = backend.own.reachable(types);
    let parts = own.iter().flat_map(|name| backend.own.definitions[name].shape.children());
    parts.chain(types).filter_map(Type::name).filter(|name| !own.contains(*name)).map(str::to_owned).collect()
}
