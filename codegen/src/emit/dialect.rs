//! Prints the static description that the runtime reads for one backend.

use heck::ToSnakeCase;
use proc_macro2::TokenStream;
use quote::quote;

use super::constant::{Constant, Table};
use super::routes::route;
use super::source::Source;
use crate::language::extensions::{Hint, Layout, Setting};
use crate::merge::Backend;
use crate::model::Model;

/// Adds the static `FACTS`, and the tables behind it.
pub fn statics(source: &mut Source, backend: &Backend, shared: &Model) {
    let facts = facts(backend).tokens();
    let routes = backend.routes.iter().map(|(id, it)| {
        let usual = shared.operations.get(id).or(backend.own.operations.get(id));
        route(id, it, usual)
    });
    let routes = Vec::from_iter(routes).tokens();
    source.push(quote! { static FACTS: rt::Dialect = rt::Dialect::__new(&TABLES); });
    source.push(quote!(static TABLES: rt::Facts = #facts;));
    source.push(quote!(static ROUTES: &[rt::Route] = #routes;));
}

fn facts(backend: &Backend) -> Table {
    let facts = &backend.facts;
    let (paths, env) = (&facts.base_paths, &facts.env);
    let when_pinned = (!paths.pinned.is_empty()).then(|| quote!(&rt::Dialect::__pinned(&TABLES)));
    let mut headers = Table::over(quote!(rt::ReplyHeaders), quote!(USUAL));
    for (header, names) in &facts.headers {
        headers = headers.with(&format!("{header:?}").to_snake_case(), names);
    }
    Table::over(quote!(rt::Facts), quote!(PLAIN))
        .with("name", &facts.name)
        .with("aliases", &facts.aliases)
        .with("hosts", &facts.hosts)
        .with("title", backend.title())
        .with("default_url", &backend.default_url)
        .with("url_template", &facts.url_template)
        .with("own_path", &backend.own_path)
        .with("kept_paths", &paths.kept)
        .with("replaced_paths", &paths.replaced)
        .with("pinned_paths", &paths.pinned)
        .with("when_pinned", when_pinned)
        .with("base_url_suffix", &env.base_url_suffix)
        .with("otherwise_root", paths.otherwise_root)
        .with("key_header", &backend.key_header)
        .with("key_required", facts.key_required)
        .with("api_key_env", &env.api_key)
        .with("admin_key_env", &env.admin_key)
        .with("bearer_token_env", &env.bearer_token)
        .with("base_url_env", &env.base_url)
        .with("settings", Vec::from_iter(facts.settings.iter().map(setting)))
        .with("layouts", &facts.layouts)
        .with("headers", headers.tokens())
        .with("errors", &facts.errors)
        .with("hints", &facts.hints)
        .with("routes", quote!(ROUTES))
}

fn setting((name, setting): (&String, &Setting)) -> Table {
    Table::whole(quote!(rt::Setting))
        .with("name", name)
        .with("env", &setting.env)
        .with("header", &setting.header)
        .with("query", &setting.query)
        .with("field", &setting.field)
        .with("from_field", &setting.from_field)
        .with("urls", &setting.urls)
}

impl Constant for Layout {
    fn tokens(&self) -> TokenStream {
        Table::whole(quote!(rt::Layout))
            .with("setting", &self.setting)
            .with("except", &self.except)
            .with("path", &self.path)
            .with("routes", &self.routes)
            .tokens()
    }
}

impl Constant for Hint {
    fn tokens(&self) -> TokenStream {
        Table::whole(quote!(rt::Hint))
            .with("kind", self.kind)
            .with("path", &self.path)
            .with("status", self.status)
            .with("message", &self.message)
            .with("odd_base_url", self.odd_base_url)
            .with("text", &self.text)
            .tokens()
    }
}
