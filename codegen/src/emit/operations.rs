//! Prints each operation's description, and the trait of the backends that serve it.

use super::methods::marker;
use super::routes::usual_route;
use super::text::{doc, list, literal, slice};
use crate::extensions::Wait;
use crate::model::{Model, Operation};
use crate::refine::Api;

pub fn files(api: &Api) -> Vec<(String, String)> {
    let mut described =
        "//! A marker type for each operation, to ask a [`Dialect`](crate::Dialect) about it.\n\n\
                         use crate::__private as rt;\n\n"
            .to_owned();
    let mut served =
        "//! A trait for each operation, implemented by the backends that serve it.\n\n".to_owned();
    for operation in api.model.operations.values() {
        described += &description(operation, &api.model);
        let (name, route) = (marker(operation), operation.route());
        let message = format!(
            "`{{Self}}` does not serve {} (`{}`)",
            route.replace('{', "{{").replace('}', "}}"),
            operation.chain.dotted()
        );
        served += &format!(
            "{}#[diagnostic::on_unimplemented(message = {message:?}, label = \"not served by this backend\", \
             note = \"to try it all the same, use `into_any()` and the call's `even_if_unsupported()`\")]\n\
             pub trait {name}: 'static {{}}\nimpl {name} for crate::Any {{}}\n\n",
            doc(&format!("Serves `{route}`."))
        );
    }
    let all = api.model.operations.values().map(|it| format!("<{} as rt::Endpoint>::OPERATION", marker(it)));
    described += &format!(
        "/// Every operation that is not one backend's own.\npub static ALL: &[&rt::Operation] = {};\n",
        list(all)
    );
    vec![("operations.rs".to_owned(), described), ("serves.rs".to_owned(), served)]
}

pub fn description(operation: &Operation, model: &Model) -> String {
    let extensions = &operation.extensions;
    let switch = operation.stream_switch().into_iter().map(|(name, value)| (name, value.to_string()));
    let text_reply = extensions.text_reply.as_ref().map_or("None".to_owned(), |it| {
        format!(
            "Some(rt::TextReply {{ when: {:?}, values: {}, field: {:?} }})",
            it.when,
            slice(&it.values),
            it.field
        )
    });
    let mut fields = vec![
        ("id", format!("{:?}", operation.id)),
        ("name", format!("{:?}", operation.chain.dotted())),
        ("method", format!("{:?}", operation.method)),
        ("path", format!("{:?}", operation.path)),
        ("native", extensions.shared.to_string()),
        ("admin", operation.admin.to_string()),
        ("repeatable", (extensions.repeatable || operation.method != "POST").to_string()),
        ("lasting_fields", slice(&extensions.lasting_fields)),
        ("stream_switch", slice(switch)),
        ("stream_ends", slice(&extensions.stream_ends)),
        ("text_reply", text_reply),
        ("gives_media", extensions.gives_media.to_string()),
    ];
    let paging =
        |(parameter, field)| format!("rt::Paging::Cursor {{ parameter: {parameter:?}, field: {field:?} }}");
    fields.extend(cursor(operation, model).map(|it| ("paging", paging(it))));
    fields.extend(extensions.wait.as_ref().map(|it| ("wait", wait(it))));
    fields.extend(usual_route(operation).map(|it| ("usual_route", it)));
    format!(
        "{doc}#[derive(Clone, Copy, Debug)]\npub struct {name};\nimpl rt::Endpoint for {name} {{\n\
         const OPERATION: &'static rt::Operation = &rt::Operation::__new({literal});\n}}\n\n",
        doc = doc(&format!("`{}`", operation.route())),
        name = marker(operation),
        literal = literal("rt::OperationFacts", fields, "PLAIN"),
    )
}

fn wait(wait: &Wait) -> String {
    let (pending, settled) = (slice(&wait.pending), slice(&wait.settled));
    format!(
        "rt::Wait {{ pending: {pending}, settled: {settled}, status_optional: {} }}",
        wait.status_optional
    )
}

/// The query parameter that asks for the next page, and the reply field that holds its value.
fn cursor(operation: &Operation, model: &Model) -> Option<(&'static str, &'static str)> {
    let page = model.record(operation.json_reply()?)?;
    let takes = |name: &str| operation.query.iter().any(|field| field.wire == name);
    let styles = [("page", "next_page"), ("after", "next")];
    let named = styles.into_iter().find(|(parameter, field)| takes(parameter) && page.field(field).is_some());
    named.or(takes("after").then_some(("after", "last_id")))
}
