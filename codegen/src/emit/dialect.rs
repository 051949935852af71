//! Prints the static description that the runtime reads for one backend.

use heck::ToSnakeCase;

use super::text::{list, literal, slice};
use crate::extensions::FieldRule;
use crate::merge::{Backend, Route};
use crate::model::{Model, Operation};

/// The statics `FACTS` and `ROUTES`.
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
    let fields = vec![
        ("name", format!("{:?}", facts.name)),
        ("aliases", slice(&facts.aliases)),
        ("title", format!("{:?}", backend.title())),
        ("default_url", format!("{:?}", backend.default_url)),
        ("own_path", format!("{:?}", backend.own_path)),
        ("kept_paths", slice(&facts.base_paths.kept)),
        ("replaced_paths", slice(&facts.base_paths.replaced)),
        ("pinned_paths", slice(&facts.base_paths.pinned)),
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
        ("hints", list(hints)),
        ("routes", "ROUTES".to_owned()),
    ];
    let routes = backend.routes.iter().map(|(id, it)| {
        let usual = shared.operations.get(id).or(backend.own.operations.get(id)).map(|it| it.path.as_str());
        route(id, it, usual)
    });
    format!(
        "static FACTS: rt::Dialect = rt::Dialect::__new({});\n\nstatic ROUTES: &[rt::Route] = {};\n\n",
        literal("rt::Facts", fields, "PLAIN"),
        list(routes)
    )
}

fn route(id: &str, route: &Route, usual_path: Option<&str>) -> String {
    let extensions = &route.extensions;
    let some = |keys: Option<_>| keys.map_or("None".to_owned(), |it| format!("Some({})", slice(it)));
    let history = route.history.iter().map(|it| {
        format!(
            "rt::History {{ path: {:?}, keys: {}, kinds: {} }}",
            it.path,
            some(it.keys.as_ref()),
            slice(&it.kinds)
        )
    });
    let moves = extensions.reply_sources().unwrap_or_default().into_iter();
    let moves = moves.map(|(to, it)| {
        format!("rt::Move {{ to: {to:?}, from: {:?}, values: {} }}", it.from, slice(&it.values))
    });
    let fields = vec![
        ("path", format!("{:?}", Some(route.path.as_str()).filter(|it| Some(*it) != usual_path))),
        ("at_root", extensions.at_root.to_string()),
        ("lines", route.lines.to_string()),
        ("headers", slice(&extensions.headers)),
        ("rules", list(extensions.fields.iter().map(|(path, it)| rule(path, it)))),
        ("known", some(route.known.as_ref())),
        ("history", list(history)),
        ("moves", list(moves)),
    ];
    let plain = format!("plain({id:?})");
    match literal("rt::Route", fields, &plain) {
        code if code == literal("rt::Route", Vec::new(), &plain) => format!("rt::Route::{plain}"),
        code => code,
    }
}

/// An operation's route on a backend that is not known to serve it: what the common overlays say.
pub fn usual_route(operation: &Operation) -> Option<String> {
    let extensions = Some(&operation.extensions).filter(|it| !it.shared)?;
    let rules = extensions.fields.iter().map(|(path, it)| rule(path, it));
    let fields = vec![("headers", slice(&extensions.headers)), ("rules", list(rules))];
    let says_something = !extensions.headers.is_empty() || !extensions.fields.is_empty();
    says_something.then(|| literal("rt::Route", fields, &format!("plain({:?})", operation.id)))
}

fn rule(path: &str, rule: &FieldRule) -> String {
    let json = |value: &Option<serde_json::Value>| format!("{:?}", value.as_ref().map(ToString::to_string));
    let fields = vec![
        ("support", rule.support.map_or("None".to_owned(), |it| format!("Some(rt::Support::{it:?})"))),
        ("only", slice(rule.only.iter().map(ToString::to_string))),
        ("except", slice(rule.except.iter().map(ToString::to_string))),
        ("values", slice(&rule.values)),
        ("as_list", rule.as_list.to_string()),
        ("rename", format!("{:?}", rule.rename)),
        ("copy", format!("{:?}", rule.copy)),
        ("default", json(&rule.default)),
        ("stream_default", json(&rule.stream_default)),
        ("skip_when_pinned", rule.skip_when_pinned.to_string()),
    ];
    literal("rt::Rule", fields, &format!("on({path:?})"))
}
