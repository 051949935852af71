//! Uses of each backend and each method, and of the items that go with a method but are not listed.

use heck::ToPascalCase;

use crate::Program;
use crate::listing::{Entry, Listing, inside, module_path};

const EVERY_MARKER: &str =
    "Copy + std::fmt::Debug + Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe";

pub fn backend(program: &mut Program, entry: &Entry, has_blocking: bool) {
    let module = module_path(entry.name);
    let marker = format!("{module}::{}", entry.detail);
    unit_struct(program, &marker, "sdk::Backend");
    program.function(format!("() -> &'static sdk::Dialect {{ const {{ {module}::DIALECT }} }}"));
    program.same_type(&format!("{module}::Client"), &format!("sdk::Client<{marker}, sdk::Async>"));
    if has_blocking {
        let client = format!("sdk::Client<{marker}, sdk::Blocking>");
        program.same_type(&format!("{module}::BlockingClient"), &client);
    }
}

pub fn pin(program: &mut Program, listing: &Listing, entry: &Entry) {
    let module = entry.modules().next().expect("a method is in a module");
    match entry.name.rsplit_once("::") {
        Some((owner, name)) if owner.starts_with("ClientBuilder") => {
            let builder = format!("sdk::ClientBuilder<{}, M>", listing.backend(module));
            let parameters = format!("it: {builder}, value: impl Into<String>");
            program.function(format!("<M: sdk::Mode>({parameters}) -> {builder} {{ it.{name}(value) }}"));
        }
        Some((_, name)) => {
            let backend = listing.backend(module);
            let method = Method {
                name,
                generics: "M: sdk::Mode".to_owned(),
                receiver: format!("sdk::Client<{backend}, M>"),
                marker: format!("sdk::{module}::operations::{}", operation_name(name).to_pascal_case()),
                backend,
            };
            call(program, listing, entry, &method);
        }
        None => shared(program, listing, entry, module),
    }
}

struct Method<'a> {
    name: &'a str,
    generics: String,
    receiver: String,
    marker: String,
    backend: String,
}

fn shared(program: &mut Program, listing: &Listing, entry: &Entry, module: &str) {
    let (accessors, name) = entry.name.rsplit_once('.').expect("a shared method has an accessor");
    let mut receiver = "sdk::Client<B, M>".to_owned();
    let mut prefix = String::new();
    for accessor in accessors.split('.') {
        let (accessor, ids) = accessor.split_once('(').expect("an accessor is called");
        prefix += &accessor.to_pascal_case();
        let api = format!("{}::{prefix}Api", module_path(module));
        let ids = vec![("id", ""); ids.matches("id").count()];
        let (declared, passed) = arguments(listing, &ids);
        let signature = format!("<B, M: sdk::Mode>(it: &{receiver}, {declared}) -> {api}<B, M>");
        program.function(format!("{signature} {{ it.{accessor}({passed}) }}"));
        program.implements(
            &format!("{api}<sdk::Any, sdk::Async>"),
            "Clone + std::fmt::Debug + Send + Sync + Unpin",
        );
        receiver = format!("{api}<B, M>");
    }

    let operation = prefix + &operation_name(name).to_pascal_case();
    let serves = format!("sdk::serves::{operation}");
    program.implements("sdk::Any", &serves);
    for backend in entry.members("by") {
        program.implements(&listing.backend(backend.name), &serves);
    }
    let method = Method {
        name,
        generics: format!("B: {serves}, M: sdk::Mode"),
        receiver,
        marker: format!("sdk::operations::{operation}"),
        backend: "B".to_owned(),
    };
    call(program, listing, entry, &method);
    for request in entry.parameters().iter().filter_map(|(_, ty)| ty.strip_prefix('&')) {
        program.implements(&method.marker, &format!("sdk::Takes<{}>", listing.rust(request)));
    }
}

/// The method whose name the operation's marker has, as twins share one marker.
fn operation_name(method: &str) -> &str {
    match method {
        "stream" => "create",
        "wait" => "retrieve",
        _ => method.trim_end_matches("_stream").trim_end_matches("_json"),
    }
}

fn call(program: &mut Program, listing: &Listing, entry: &Entry, method: &Method) {
    let Method { name, generics, receiver, marker, backend } = method;
    let (_, output) = entry.detail.split_once(" -> ").expect("a method has a result");
    let call = format!("sdk::Call<{}, {marker}, {backend}, M>", listing.rust(output));
    let (declared, passed) = arguments(listing, &entry.parameters());
    program
        .function(format!("<{generics}>(it: &{receiver}, {declared}) -> {call} {{ it.{name}({passed}) }}"));
    for Entry { name, detail, .. } in entry.members("setter") {
        let accepted = listing.accepted(detail);
        program.function(format!(
            "<{generics}>(it: {call}, value: {accepted}) -> {call} {{ it.{name}(value) }}"
        ));
    }

    unit_struct(program, marker, "sdk::Endpoint");
    // The events that fold into a whole reply have hand-written impls, which `released/api` pins.
    let event = inside("EventStream<", output).and_then(|it| it.strip_suffix(", M"));
    if let Some(event) = event.filter(|it| !["ChatChunk", "Completion", "ResponseEvent"].contains(it)) {
        let event = listing.rust(event);
        program.implements(&event, &format!("sdk::Event<Whole = {event}>"));
    }
}

/// The parameters as they are declared, and as they are passed on.
fn arguments(listing: &Listing, parameters: &[(&str, &str)]) -> (String, String) {
    let argument = |(position, &(name, ty)): (usize, &(&str, &str))| {
        let ty = match ty {
            "" => "impl AsRef<str>".to_owned(),
            _ if ty.starts_with('&') || ty == "Duration" => listing.rust(ty),
            _ => listing.accepted(ty),
        };
        (format!("{name}{position}: {ty}"), format!("{name}{position}"))
    };
    let (declared, passed): (Vec<String>, Vec<String>) = parameters.iter().enumerate().map(argument).unzip();
    (declared.join(", "), passed.join(", "))
}

fn unit_struct(program: &mut Program, path: &str, role: &str) {
    program.function(format!("() -> {path} {{ {path} }}"));
    program.implements(path, &format!("{role} + {EVERY_MARKER}"));
}
