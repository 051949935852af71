//! Prints a backend's module, for the SDK or for someone else's crate.

use super::methods::{self, Place, Printed, marker};
use super::text::{ALLOWED, cfg, doc, inner_doc};
use super::{dialect, items, operations};
use crate::merge::Backend;
use crate::model::{Model, Type};
use crate::refine::{Api, Unit};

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
    for (target, printed) in [("Client", module.own_methods()), ("ClientBuilder", module.setters())] {
        if !printed.is_empty() {
            code += &format!(
                "impl<M: Mode> crate::{target}<{marker}, M> {{\n{}}}\n\n",
                printed.iter().map(Printed::inherent).collect::<String>()
            );
        }
    }
    code
}

/// A backend in another crate, which can add methods only through traits.
pub fn outside_module(backend: &Backend, unit: &Unit, shared: &Model) -> String {
    let module = Module { backend, unit, shared, sdk: "::openai_dialects", gate: &|_| String::new() };
    let marker = backend.marker();
    let mut code = module.common();
    code += &format!("rt::blocking_alias!({marker});\n\n");
    for (target, printed) in [("Client", module.own_methods()), ("ClientBuilder", module.setters())] {
        let declared: String = printed
            .iter()
            .map(|it| format!("{}{};\n", it.attributes, it.signature.replace("mut self", "self")))
            .collect();
        let defined: String =
            printed.iter().map(|it| format!("{} {{ {} }}\n", it.signature, it.body)).collect();
        code += &format!(
            "/// The methods that only this backend's `{target}` has.\npub trait {target}Ext<M: Mode> {{\n{declared}}}\n\n\
             impl<M: Mode> {target}Ext<M> for ::openai_dialects::{target}<{marker}, M> {{\n{defined}}}\n\n"
        );
    }
    let text = doc(&format!("The {} backend.", backend.title()));
    format!("{text}#[allow(dead_code, {ALLOWED})]\npub mod {} {{\n{code}}}\n", backend.module())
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
        if !backend.own.operations.is_empty() {
            let described: String =
                backend.own.operations.values().map(|it| operations::description(it, &backend.own)).collect();
            code += &format!(
                "/// The operations that only this backend has.\npub mod operations {{\nuse super::rt;\n\n{described}}}\n\n"
            );
        }
        code
    }

    fn own_methods(&self) -> Vec<Printed> {
        let marker = self.backend.marker();
        let place = Place { operations: "operations", backend: &marker, scope: "rt::Scope::of(self)" };
        let printed = self.unit.methods.iter().flat_map(|method| {
            let gate =
                (self.gate)(method.operation.sent().chain(method.operation.received()).cloned().collect());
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
