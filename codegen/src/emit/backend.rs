//! Prints a backend's module, for the SDK or for someone else's crate.

use std::collections::BTreeMap;

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::parse_quote;

use super::attributes::{allowed_lints, gate};
use super::methods::{self, Function, Place, Target};
use super::source::Source;
use super::{dialect, items, operations};
use crate::declare::refine::{Api, Method, Unit, ident};
use crate::describe::{Doc, Links};
use crate::merge::Backend;
use crate::model::{Model, Type};

/// A built-in backend: its methods are inherent, and what uses a family's types is behind its feature.
pub fn module(backend: &Backend, unit: &Unit, api: &Api) -> String {
    let gate = |types: Vec<Type>| {
        gate(foreign_names(backend, &types).iter().filter_map(|name| api.families.get(name)))
    };
    let module = Module { backend, unit, shared: &api.model, sdk: quote!(crate), gate: &gate };
    let marker = ident(&backend.marker());
    let page = format!("backends/{}.md", backend.facts.name);
    let doc = Doc::text(&format!("Backend: {}.", backend.title())).paragraph(&format!(
        "Start from [`Client`]. The manual's `{page}` lists how it differs from OpenAI."
    ));

    let mut source = Source::of(doc.inner());
    module.common(&mut source, quote!(types));
    source.push(quote! {
        /// A blocking client for this backend.
        #[cfg(all(feature = "blocking", not(target_family = "wasm")))]
        pub type BlockingClient = crate::Client<#marker, crate::Blocking>;
    });
    for Addition { target, gate, functions, .. } in module.additions() {
        let block = target.inherent_impl(&functions);
        source.push(quote!(#gate #block));
    }
    source.into_text()
}

/// A backend in another crate, which can add methods only through traits.
///
/// `shadowed` has the shared types whose names the backend uses for its own, by the names that stand for them here.
pub fn outside_module(
    backend: &Backend,
    unit: &Unit,
    shared: &Model,
    shadowed: &BTreeMap<String, String>,
) -> String {
    let module =
        Module { backend, unit, shared, sdk: quote!(::openai_dialects), gate: &|_| TokenStream::new() };
    let marker = ident(&backend.marker());
    let mut content = Source::default();
    let (stand_ins, names): (Vec<_>, Vec<_>) =
        shadowed.iter().map(|(it, name)| (ident(it), ident(name))).unzip();
    content.push(quote!(mod types { pub use ::openai_dialects::types::{* #(, #names as #stand_ins)*}; }));
    module.common(&mut content, quote!());
    content.push(quote!(rt::blocking_alias!(#marker);));

    let mut traits = Vec::new();
    for Addition { name, target: Target { generics, ty, .. }, functions, .. } in module.additions() {
        let name = format_ident!("{name}Ext");
        let declared =
            functions.iter().map(|Function { attributes, signature, .. }| quote!(#attributes #signature;));
        let defined = functions.iter().map(|Function { signature, body, .. }| quote!(#signature { #body }));
        content.push(quote! {
            /// Methods that only this backend has.
            pub trait #name<M: Mode> { #(#declared)* }
        });
        content.push(quote!(impl #generics #name<M> for #ty { #(#defined)* }));
        traits.push(name);
    }
    content.push(quote! {
        /// Brings this backend's own methods into scope.
        pub mod prelude { pub use super::{#(#traits as _),*}; }
    });

    let doc = Doc::text(&format!("The {} backend.", backend.title()));
    let (name, lints) = (ident(&backend.module()), allowed_lints());
    let mut source = Source::default();
    source.push_module(quote!(#doc #[allow(dead_code, clippy::all, #lints)] pub mod #name), content);
    source.into_text()
}

/// The methods that a backend adds to one of the SDK's types.
struct Addition {
    /// The start of the trait's name, where it takes one.
    name: String,
    target: Target,
    gate: TokenStream,
    functions: Vec<Function>,
}

struct Module<'a> {
    backend: &'a Backend,
    unit: &'a Unit,
    shared: &'a Model,
    /// The path to the SDK.
    sdk: TokenStream,
    /// The attribute for an item that is made of these types.
    gate: &'a dyn Fn(Vec<Type>) -> TokenStream,
}

impl Module<'_> {
    fn common(&self, source: &mut Source, more_imports: TokenStream) {
        let Self { backend, sdk, .. } = self;
        let marker = ident(&backend.marker());
        source.push(
            quote!(use #sdk::{__private as rt, Call, Download, EventStream, Mode, Reply, serves, #more_imports};),
        );
        source.push(quote! {
            /// The marker type of this backend.
            #[derive(Clone, Copy, Debug)]
            pub struct #marker;
        });
        source
            .push(quote!(impl #sdk::Backend for #marker { const DIALECT: &'static rt::Dialect = DIALECT; }));
        source.push(quote! {
            /// A client for this backend.
            pub type Client = #sdk::Client<#marker>;
        });
        source.push(quote! {
            /// What this backend serves and honours.
            pub const DIALECT: &rt::Dialect = &FACTS;
        });
        dialect::statics(source, backend, self.shared);
        let served = backend.routes.keys().filter_map(|id| self.shared.operations.get(id));
        let served = served.map(|it| ident(&it.marker()));
        source.push(quote!(#(impl serves::#served for #marker {})*));
        self.types(source);
        self.operations(source);
    }

    fn types(&self, source: &mut Source) {
        let (sdk, marker) = (&self.sdk, ident(&self.backend.marker()));
        for (name, item) in &self.unit.items {
            let base = self.backend.extras.get(name);
            let gate = (self.gate)([name].into_iter().chain(base).cloned().map(Type::Named).collect());
            items::print(source, name, item, &gate);
            if let Some(base) = base {
                let (name, base) = (ident(name), ident(base));
                source.push(quote!(#gate impl #sdk::Extras for #name { type Backend = #marker; type Of = types::#base; }));
            }
            source.push(methods::type_trait(self.unit, name).map(|it| quote!(#gate #it)).unwrap_or_default());
        }
    }

    fn operations(&self, source: &mut Source) {
        let own = &self.backend.own;
        // Only a shared request has extras: one of the backend's own holds all its fields.
        let is_shared = |ty: &Type| matches!(ty, Type::Named(name) if !own.definitions.contains_key(name));
        for method in
            self.unit.methods.iter().filter(|it| it.body.as_ref().is_some_and(|(it, _)| is_shared(&it.holds)))
        {
            let gate = self.gate_of(method);
            source.push(methods::takes(method).map(|it| quote!(#gate #it)).unwrap_or_default());
        }
        if !own.operations.is_empty() {
            let mut content = Source::of(quote! { use super::rt; });
            own.operations.values().for_each(|it| operations::describe(&mut content, it, own));
            let doc = Doc::text("The operations that only this backend has.");
            source.push_module(quote!(#doc pub mod operations), content);
        }
    }

    fn additions(&self) -> Vec<Addition> {
        let on = |name: &str, functions| {
            let (sdk, owner, marker) = (&self.sdk, ident(name), ident(&self.backend.marker()));
            let target = Target {
                generics: quote!(<M: Mode>),
                ty: quote!(#sdk::#owner<#marker, M>),
                attributes: quote!(),
            };
            Addition { name: name.to_owned(), target, gate: TokenStream::new(), functions }
        };
        let mut additions = vec![on("Client", self.own_methods()), on("ClientBuilder", self.setters())];
        for forms in self.unit.methods.chunk_by(|a, b| a.operation.id == b.operation.id) {
            let method = &forms[0];
            additions.push(Addition {
                name: format!("{}Call", method.operation.marker()),
                target: Target::calls_of(&method.operation),
                gate: self.gate_of(method),
                functions: methods::option_setters(method, self.links()),
            });
        }
        additions.retain(|it| !it.functions.is_empty());
        additions
    }

    fn links(&self) -> Links<'_> {
        Links { shared: self.shared, shared_path: "types", own: Some(&self.backend.own) }
    }

    fn gate_of(&self, Method { operation, .. }: &Method) -> TokenStream {
        (self.gate)(operation.sent().chain(operation.received()).cloned().collect())
    }

    fn own_methods(&self) -> Vec<Function> {
        let place = Place { scope: quote!(rt::Scope::of(self)), links: self.links(), remarks: String::new() };
        let mut functions = Vec::new();
        for method in &self.unit.methods {
            for mut function in methods::functions(method, &place) {
                function.attributes.extend(self.gate_of(method));
                functions.push(function);
            }
        }
        functions
    }

    fn setters(&self) -> Vec<Function> {
        let setters = self.backend.facts.settings.iter().map(|(name, setting)| {
            let (doc, setter) =
                (Doc::text(if setting.about.is_empty() { name } else { &setting.about }), ident(name));
            Function {
                attributes: quote!(#doc),
                signature: parse_quote!(fn #setter(self, value: impl Into<String>) -> Self),
                body: quote!(self.setting(#name, value)),
            }
        });
        setters.collect()
    }
}

/// The shared types that these types are, or are made of.
fn foreign_names(backend: &Backend, types: &[Type]) -> Vec<String> {
    let own = backend.own.reachable(types);
    let parts = own.iter().flat_map(|name| backend.own.definitions[name].shape.children());
    parts.chain(types).filter_map(Type::name).filter(|name| !own.contains(*name)).map(str::to_owned).collect()
}
