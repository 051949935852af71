//! Prints the static description that the runtime reads for one backend.

use heck::ToSnakeCase;

use super::routes::route;
use super::text::{list, literal, slice};
use crate::merge::Backend;
use crate::model::Model;

/// The static `FACTS`, and the tables behind it.
pub fn statics(backend: &Backend, shared: &Model) -> String {
    let facts = &backend.facts;
    let settings = facts.settings.iter().map(|(name, it)| {
        let (env, header, query, field) = (slice(&it.env), &it.header, &it.query, &it.from_field);
        format!("rt::Setting {{ name: {name:?}, env: {env}, header: {header:?}, query: {query:?}, from_field: {field:?} }}")
    });
    let layouts = facts.layouts.iter().map(|it| {
        let (except, routes) = (slice(&it.except), slice(&it.routes));
        format!(
            "rt::Layout {{ setting: {:?}, except: {except}, path: {:?}, routes: {routes} }}",
            it.setting, it.path
        )
    });
    let hints = facts.hints.iter().map(|it| {
        format!(
            "rt::Hint {{ kind: rt::ErrorKind::{:?}, status: {:?}, message: {:?}, odd_base_url: {}, text: {:?} }}",
            it.kind, it.status, it.message, it.odd_base_url, it.text
        )
    });
    let headers: Vec<_> =
        facts.headers.iter().map(|(name, it)| (format!("{name:?}").to_snake_case(), slice(it))).collect();
    let headers = headers.iter().map(|(name, it)| (name.as_str(), it.clone())).collect();
    let when_pinned =
        if facts.base_paths.pinned.is_empty() { "None" } else { "Some(&rt::Dialect::__pinned(&TABLES))" };
    let fields = vec![
        ("name", format!("{:?}", facts.name)),
        ("aliases", slice(&facts.aliases)),
        ("title", format!("{:?}", backend.title())),
        ("default_url", format!("{:?}", backend.default_url)),
        ("own_path", format!("{:?}", backend.own_path)),
        ("kept_paths", slice(&facts.base_paths.kept)),
        ("replaced_paths", slice(&facts.base_paths.replaced)),
        ("pinned_paths", slice(&facts.base_paths.pinned)),
        ("when_pinned", when_pinned.to_owned()),
        ("base_url_suffix", format!("{:?}", facts.env.base_url_suffix)),
        ("otherwise_root", facts.base_paths.otherwise_root.to_string()),
        ("key_header", format!("{:?}", backend.key_header)),
        ("key_required", facts.key_required.to_string()),
        ("api_key_env", slice(&facts.env.api_key)),
        ("admin_key_env", slice(&facts.env.admin_key)),
        ("bearer_token_env", slice(&facts.env.bearer_token)),
        ("base_url_env", slice(&facts.env.base_url)),
        ("settings", list(settings)),
        ("layouts", list(layouts)),
        ("headers", literal("rt::ReplyHeaders", headers, "USUAL")),
        ("errors", super::errors::rows(&facts.errors)),
        ("hints", list(hints)),
        ("routes", "ROUTES".to_owned()),
    ];
    let routes = backend.routes.iter().map(|(id, it)| {
        let usual = shared.operations.get(id).or(backend.own.operations.get(id));
        route(id, it, usual)
    });
    format!(
        "static FACTS: rt::Dialect = rt::Dialect::__new(&TABLES);\n\nstatic TABLES: rt::Facts = {};\n\nstatic ROUTES: &[rt::Route] = {};\n\n",
        literal("rt::Facts", fields, "PLAIN"),
        list(routes)
    )
}
