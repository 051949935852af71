//! Prints the methods of an operation, and the impls that go with them.

use std::collections::BTreeSet;

use heck::ToPascalCase;

use super::items::{accepted, stored};
use super::text::{doc, slice};
use crate::model::{Encoding, Link, Operation};
use crate::refine::{Kind, Method, Output, Parameter, RustType, Unit};

/// Methods of `Call`, which a query parameter's setter must not shadow.
const CALL_METHODS: [&str; 14] = [
    "decode",
    "even_if_unsupported",
    "extras",
    "field",
    "header",
    "items",
    "on_progress",
    "query",
    "raw",
    "read_timeout",
    "retry",
    "send",
    "strict",
    "timeout",
];

/// Where a method is printed.
pub struct Place<'a> {
    /// The path to the operation's marker type.
    pub operations: &'a str,
    /// The backend's type, or the parameter `B` for a shared method.
    pub backend: &'a str,
    /// The expression for the `Scope` that makes the call.
    pub scope: &'a str,
}

/// A method's parts, for an inherent impl or for a trait and its impl.
pub struct Printed {
    pub attributes: String,
    pub signature: String,
    pub body: String,
}

impl Printed {
    pub fn inherent(&self) -> String {
        format!("{}pub {} {{ {} }}\n\n", self.attributes, self.signature, self.body)
    }
}

/// The name of an operation's marker type and trait.
pub fn marker(operation: &Operation) -> String {
    operation.chain.dotted().to_pascal_case()
}

/// The name of the type that these accessors lead to.
pub fn api_name(accessors: &[Link]) -> String {
    accessors.iter().map(|link| link.name.to_pascal_case()).collect::<String>() + "Api"
}

pub fn output_type(output: &Output) -> String {
    match output {
        Output::Json(whole) | Output::Folded { whole, .. } => format!("Reply<{whole}>"),
        Output::Stream { event, .. } => format!("EventStream<{event}, M>"),
        Output::Text => "Reply<String>".to_owned(),
        Output::Download => "Download<M>".to_owned(),
        Output::Empty => "Reply<()>".to_owned(),
    }
}

/// The method, and its `wait` twin if it has one. `served_by` is a sentence for the docs.
pub fn method(method: &Method, place: &Place, served_by: &str) -> Vec<Printed> {
    let operation = &method.operation;
    let required = || method.query.iter().filter(|it| it.required);
    let mut parameters: String =
        method.path.iter().map(|ident| format!(", {ident}: impl AsRef<str>")).collect();
    parameters.extend(required().map(|it| format!(", {}: {}", it.ident, accepted(&it.ty))));
    parameters.extend(method.body.iter().map(|(ty, _)| format!(", request: &{ty}")));

    let ids: Vec<String> = method.path.iter().map(|ident| format!("{ident}.as_ref()")).collect();
    let request = match &method.body {
        None => "rt::Body::none()".to_owned(),
        Some((_, Encoding::Json)) => "rt::Body::json(request)".to_owned(),
        Some((_, Encoding::Multipart { parts, bare })) => {
            format!("rt::Body::form(request, {}, {bare:?})", slice(parts))
        }
    };
    let finish = match &method.output {
        Output::Json(_) => "json".to_owned(),
        Output::Folded { event, .. } => format!("folded::<{event}>"),
        Output::Stream { .. } => "stream".to_owned(),
        Output::Text => "text".to_owned(),
        Output::Download => "download".to_owned(),
        Output::Empty => "empty".to_owned(),
    };
    let mut body = format!("{}.call(&[{}], {request}, rt::finish::{finish})", place.scope, ids.join(", "));
    body.extend(required().map(|it| set_query(it, &it.ident)));

    let name = marker(operation);
    let bound = if place.backend == "B" { format!("where B: serves::{name}") } else { String::new() };
    let returns = format!(
        "Call<{}, {}::{name}, {}, M> {bound}",
        output_type(&method.output),
        place.operations,
        place.backend
    );
    let streamed = matches!(method.output, Output::Stream { .. });
    let attributes = |text: String| {
        let deprecated = if operation.deprecated {
            "#[deprecated(note = \"the API has deprecated this operation\")]\n"
        } else {
            ""
        };
        doc(&format!("{text} {served_by}")) + deprecated
    };
    let summary = operation.extensions.doc.as_deref().unwrap_or_default();
    let how = match &method.body {
        _ if streamed => ", streamed",
        Some((_, Encoding::Json)) if operation.bodies.len() > 1 => ", with a JSON body",
        _ => "",
    };
    let mut printed = vec![Printed {
        attributes: attributes(format!("{summary} Calls `{}`{how}.", operation.route())),
        signature: format!("fn {}(&self{parameters}) -> {returns}", method.name),
        body: body.clone(),
    }];
    if let Some(wait) = operation.extensions.wait.as_ref().filter(|_| !streamed) {
        let until = match &wait.settled[..] {
            [] => format!("no longer `{}`", wait.pending.join("` or `")),
            settled => format!("`{}`", settled.join("` or `")),
        };
        printed.push(Printed {
            attributes: attributes(format!(
                "Retrieves it until its status is {until}. Fails as a timeout after `deadline`."
            )),
            signature: format!("fn wait(&self{parameters}, deadline: std::time::Duration) -> {returns}"),
            body: format!("{body}.poll_until(deadline)"),
        });
    }
    printed
}

fn set_query(parameter: &Parameter, value: &str) -> String {
    format!(".typed_query::<{}>({:?}, {})", parameter.ty, parameter.wire, stored(&parameter.ty, value))
}

pub fn query_setter_name(parameter: &Parameter) -> String {
    let suffix = if CALL_METHODS.contains(&parameter.ident.as_str()) { "_parameter" } else { "" };
    format!("{}{suffix}", parameter.ident)
}

/// The setters for an operation's optional query parameters.
pub fn query_setters(method: &Method) -> Vec<Printed> {
    let setter = |it: &Parameter| Printed {
        attributes: doc(&it.doc),
        signature: format!("fn {}(self, value: {}) -> Self", query_setter_name(it), accepted(&it.ty)),
        body: format!("self{}", set_query(it, "value")),
    };
    method.query.iter().filter(|it| !it.required).map(setter).collect()
}

/// The generic parameters and the type of an operation's calls, which have its query setters.
pub fn call_type(operation: &Operation) -> (&'static str, String) {
    ("<O, B, M: Mode>", format!("Call<O, operations::{}, B, M>", marker(operation)))
}

/// An inherent impl, or nothing if it would be empty.
pub fn inherent_impl(generics: &str, target: &str, methods: &[Printed]) -> String {
    match methods.iter().map(Printed::inherent).collect::<String>() {
        methods if methods.is_empty() => methods,
        methods => format!("impl{generics} {target} {{\n{methods}}}\n\n"),
    }
}

/// The impl that lets a call take the extras of its request.
pub fn takes(method: &Method, operations: &str) -> String {
    match &method.body {
        Some((ty, _)) if !matches!(method.output, Output::Stream { .. }) => {
            format!("impl rt::Takes<{ty}> for {operations}::{} {{}}\n\n", marker(&method.operation))
        }
        _ => String::new(),
    }
}

/// The impls that make a unit's own types pages or stream events, each with the type's name.
pub fn type_traits(unit: &Unit) -> BTreeSet<(String, String)> {
    let print = |method: &Method| match &method.output {
        Output::Stream { event: RustType::Named(name), folds: false } => {
            Some((name.clone(), format!("rt::event!({name});\n\n")))
        }
        _ => page(method, unit)
            .map(|(name, item)| (name.to_owned(), format!("rt::page!({name}, {item});\n\n"))),
    };
    unit.methods.iter().filter_map(print).collect()
}

/// The reply's type and that of its items, if the method lists things.
pub fn page<'a>(method: &'a Method, unit: &'a Unit) -> Option<(&'a str, &'a RustType)> {
    let Output::Json(RustType::Named(name)) = &method.output else { return None };
    let Kind::Struct { fields, .. } = &unit.items.get(name)?.kind else { return None };
    let is_list = method.operation.method == "GET" || fields.iter().any(|it| it.wire == "has_more");
    match &fields.iter().find(|it| it.wire == "data" && is_list)?.ty {
        RustType::Vec(item) => Some((name, item)),
        _ => None,
    }
}
