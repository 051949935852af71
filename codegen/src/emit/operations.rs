//! Prints each operation's description, and the trait of the backends that serve it.

use quote::quote;

use super::constant::{Constant, Table};
use super::routes::usual_route;
use super::source::Source;
use crate::declare::refine::{Api, ident};
use crate::describe::Doc;
use crate::language::extensions::{Paging, Wait};
use crate::model::{Model, Operation};

pub fn files(api: &Api) -> Vec<(String, String)> {
    let mut described = Source::of(quote! {
        //! A marker type for each operation, to ask a [`Dialect`](crate::Dialect) about it.
    });
    described.push(quote! { use crate::__private as rt; });
    let mut served = Source::of(quote! {
        //! A trait for each operation, implemented by the backends that serve it.
    });
    for operation in api.model.operations.values() {
        describe(&mut described, operation, &api.model);
        declare_trait(&mut served, operation);
    }
    let markers = api.model.operations.values().map(|it| ident(&it.marker()));
    described.push(quote! {
        /// Every operation that is not one backend's own.
        pub static ALL: &[&rt::Operation] = &[#(<#markers as rt::Endpoint>::OPERATION),*];
    });
    vec![("operations.rs".to_owned(), described.into_text()), ("serves.rs".to_owned(), served.into_text())]
}

fn declare_trait(source: &mut Source, operation: &Operation) {
    let (name, route) = (ident(&operation.marker()), operation.route());
    let doc = Doc::text(&format!("Serves `{route}`."));
    let route = route.replace('{', "{{").replace('}', "}}");
    let message = format!("`{{Self}}` does not serve {route} (`{}`)", operation.chain.dotted());
    source.push(quote! {
        #doc
        #[diagnostic::on_unimplemented(
            message = #message,
            label = "not served by this backend",
            note = "to try it all the same, use `into_any()` and the call's `even_if_unsupported()`"
        )]
        pub trait #name: 'static {}
        impl #name for crate::Any {}
    });
}

pub fn describe(source: &mut Source, operation: &Operation, model: &Model) {
    let extensions = &operation.extensions;
    let text_reply = extensions.text_reply.as_ref().map(|it| {
        Table::whole(quote!(rt::TextReply))
            .with("when", &it.when)
            .with("values", &it.values)
            .with("field", &it.field)
    });
    let facts = Table::over(quote!(rt::OperationFacts), quote!(PLAIN))
        .with("id", &operation.id)
        .with("name", operation.chain.dotted())
        .with("method", &operation.method)
        .with("path", &operation.path)
        .with("native", extensions.shared)
        .with("admin", operation.admin)
        .with("admin_optional", operation.admin_optional)
        .with("repeatable", extensions.repeatable || operation.method != "POST")
        .with("lasting_fields", &extensions.lasting_fields)
        .with("sent_once", extensions.sent_once)
        .with("often_whole", extensions.often_whole)
        .with("stream_switch", operation.stream_switch())
        .with("stream_ends", &extensions.stream_ends)
        .with("stream_resumes", &extensions.stream_resumes)
        .with("text_reply", text_reply)
        .with("gives_media", extensions.gives_media)
        .with("opens_socket", extensions.socket)
        .with_any("paging", cursor(operation, model))
        .with_any("wait", extensions.wait.as_ref())
        .with_any("usual_route", usual_route(operation))
        .tokens();
    let (name, doc) = (ident(&operation.marker()), Doc::text(&format!("`{}`", operation.route())));
    source.push(quote! {
        #doc
        #[derive(Clone, Copy, Debug)]
        pub struct #name;
        impl rt::Endpoint for #name {
            const OPERATION: &'static rt::Operation = &rt::Operation::__new(#facts);
        }
    });
}

impl Constant for Wait {
    fn tokens(&self) -> proc_macro2::TokenStream {
        Table::whole(quote!(rt::Wait))
            .with("pending", &self.pending)
            .with("settled", &self.settled)
            .with("status_optional", self.status_optional)
            .tokens()
    }
}

/// The query parameter that asks for the next page, and the reply field that holds its value.
fn cursor(operation: &Operation, model: &Model) -> Option<Paging> {
    let page = model.record(operation.json_reply()?)?;
    let takes = |name: &str| operation.query.iter().any(|field| field.wire == name);
    let styles = [("page", "next_page"), ("after", "next")];
    let named = styles.into_iter().find(|(parameter, field)| takes(parameter) && page.field(field).is_some());
    let (parameter, field) = named.or(takes("after").then_some(("after", "last_id")))?;
    Some(Paging::Cursor { parameter: parameter.to_owned(), field: field.to_owned() })
}
