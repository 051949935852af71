//! Prints one struct, enum or union: its declaration, its table, and the ways to build it.

use proc_macro2::TokenStream;
use quote::quote;

use super::constant::Constant;
use super::source::Source;
use crate::declare::refine::{
    Argument, Conversion, Item, JsonKind, Kind, Matcher, Struct, StructField, Union, Variant, Words, ident,
    wrapped,
};
use crate::describe::Doc;
use crate::model::{Payload, Type};

/// Adds the item and its impls, each behind `gate`.
pub fn print(source: &mut Source, name: &str, item: &Item, gate: &TokenStream) {
    let type_name = ident(name);
    let on_use = !item.folded;
    let head = |more: Option<TokenStream>| quote!(#type_name { compiled_on_use: #on_use #more });
    match &item.kind {
        Kind::Struct(it @ Struct { declaration, .. }) => {
            source.push(quote!(#gate #declaration));
            if item.sent {
                builder(source, it, gate);
            }
            let in_conversation = item.in_conversation.then(|| quote!(, in_conversation: true));
            source.push_table(quote!(#gate rt::record!), record_rows(head(in_conversation), it, item));
        }
        Kind::Words(Words { declaration, words }) => {
            source.push(quote!(#gate #declaration));
            let rows = words.iter().map(|(variant, wire)| quote!(#variant #wire));
            source.push_table(quote!(#gate rt::words!), [head(None)].into_iter().chain(rows));
        }
        Kind::Union(Union { declaration, tag, variants }) => {
            source.push(quote!(#gate #declaration));
            let tag = tag.as_ref().map(|key| quote!(, tag: #key));
            let rows = variants.iter().enumerate().map(member_row);
            source.push_table(quote!(#gate rt::union!), [head(tag)].into_iter().chain(rows));
            if item.sent {
                let rows = variants.iter().map(|it| conversion_row(it, variants));
                source
                    .push_table(quote!(#gate rt::union_from!), [quote!(#type_name)].into_iter().chain(rows));
            }
        }
    }
}

/// The fields are in the spec's order here, which is that on the wire.
fn record_rows(head: TokenStream, record: &Struct, item: &Item) -> Vec<TokenStream> {
    let tags = record.tags.iter().map(|tag| {
        let (wire, value, required) = (&tag.wire, &tag.value, tag.required);
        quote!(tag { key: #wire, value: #value, required: #required })
    });
    let mut fields: Vec<&StructField> = record.fields.iter().collect();
    fields.sort_by_key(|it| it.index);
    let rows = fields.into_iter().map(|it| {
        let (index, ident, wire, answers) = (it.index.tokens(), &it.ident, &it.field.wire, answers(it, item));
        let default = it.default().map(Constant::tokens).into_iter();
        quote!(#index #ident #wire #answers #(= #default)*)
    });
    [head].into_iter().chain(tags).chain(rows).collect()
}

/// The answers to the questions of the runtime's `Field`, where they are not the usual ones.
fn answers(it @ StructField { field, slot, .. }: &StructField, item: &Item) -> Option<TokenStream> {
    let in_spec = match field.required {
        true if field.nullable => Some(quote!(in_spec: RequiredOrNull)),
        true => Some(quote!(in_spec: Required)),
        false => (it.clearable && !item.received).then(|| quote!(in_spec: Clearable)),
    };
    let if_absent = match (slot.is_option(), field.payload == Payload::Required) {
        _ if it.can_be_missing() => Some(quote!(if_absent: Missing)),
        _ if slot.is_needed() && it.is_payload() => Some(quote!(if_absent: Error)),
        _ if slot.is_needed() => Some(quote!(if_absent: Constant)),
        (true, is_essential) => is_essential.then(|| quote!(if_absent: NoneUnlessReply)),
        (false, true) => Some(quote!(if_absent: EmptyUnlessReply)),
        (false, false) => Some(quote!(if_absent: Empty)),
    };
    let if_mistyped = match field.ty {
        Type::JsonText => Some(quote!(if_mistyped: AsText)),
        _ if it.is_payload() => Some(quote!(if_mistyped: Error)),
        _ => (it.can_be_missing() && item.sent).then(|| quote!(if_mistyped: Mistake)),
    };
    let in_debug = field.secret.then(|| quote!(in_debug: Hidden));
    let answers = Vec::from_iter([in_spec, if_absent, if_mistyped, in_debug].into_iter().flatten());
    (!answers.is_empty()).then(|| quote!({ #(#answers),* }))
}

fn builder(source: &mut Source, record: &Struct, gate: &TokenStream) {
    let name = &record.declaration.ident;
    let constructor = constructor(record);
    let setters = record.fields.iter().map(setters);
    source.push(quote! {
        #gate
        impl #name {
            #constructor
            #(#setters)*
            rt::with_extra!();
        }
    });
    if record.arguments == 0 {
        source.push(quote! {
            #gate
            impl Default for #name {
                #[inline]
                fn default() -> Self { Self::new() }
            }
        });
    }
}

fn constructor(record: &Struct) -> TokenStream {
    let taken = &record.fields[..record.arguments];
    let arguments: Vec<Argument> = taken.iter().map(|it| Argument::new(&it.ident, &it.slot)).collect();
    let mut values = Vec::new();
    let mut setter_calls = Vec::new();
    for (StructField { ident, field, slot, .. }, argument) in taken.iter().zip(&arguments) {
        match &argument.value {
            Conversion::Sure(_) if field.ty == Type::Bool && slot.is_needed() => values.push(quote!(#ident)),
            Conversion::Sure(value) => values.push(quote!(#ident: #value)),
            // Its setter keeps the fault, if there is one.
            Conversion::Checked(_) => setter_calls.push(quote!(.#ident(#ident))),
        }
    }
    for field @ StructField { ident, slot, .. } in &record.fields {
        let value = field.preset().map(|word| wrapped(quote!(#word.into()), &slot.ty));
        values.extend(value.map(|value| quote!(#ident: #value)));
    }
    if values.is_empty() && arguments.is_empty() {
        return quote! {
            /// A value with nothing set.
            #[inline]
            pub fn new() -> Self { rt::Model::blank() }
        };
    }
    let generics = Argument::generics(&arguments);
    let parameters = arguments.iter().map(|it| &it.parameter);
    quote! {
        /// A value with what the API requires.
        pub fn new #generics(#(#parameters),*) -> Self {
            Self { #(#values,)* ..rt::Model::blank() } #(#setter_calls)*
        }
    }
}

/// The field's setter, and the one that sends it as null if there is one.
fn setters(it @ StructField { field, ident: name, slot, doc, .. }: &StructField) -> TokenStream {
    let wire = &field.wire;
    let argument = Argument::new(&ident("value"), slot);
    let (generics, parameter) = (Argument::generics([&argument]), &argument.parameter);
    let value = match &argument.value {
        Conversion::Sure(value) => value.clone(),
        Conversion::Checked(value) if slot.is_option() => quote!(self.extra.__accept(#wire, #value)),
        Conversion::Checked(value) => quote!(self.extra.__accept(#wire, #value).unwrap_or_default()),
    };
    // A setter that is not generic would be compiled whether or not anyone calls it.
    let hint = (field.ty == Type::Bool).then(|| quote!(#[inline]));
    let note = it.can_be_missing().then(|| quote!(self.extra.__note_set(#wire);));
    let clearer = it.clearable.then(|| {
        let (doc, clearer) = (Doc::text(&format!("Sends `{wire}` as null.")), it.clearer());
        quote! {
            #doc
            #[inline]
            pub fn #clearer(mut self) -> Self {
                self.#name = None;
                self.with_extra(#wire, ())
            }
        }
    });
    quote! {
        #doc
        #hint
        pub fn #name #generics(mut self, #parameter) -> Self {
            self.#name = #value;
            #note
            self
        }
        #clearer
    }
}

fn member_row((index, Variant { ident, slot, matcher }): (usize, &Variant)) -> TokenStream {
    let member = match matcher {
        Matcher::Kind(kind) => {
            let kind = kind.tokens();
            quote!(of(#kind))
        }
        Matcher::List(kind) => {
            let kind = kind.tokens();
            quote!(list(#kind))
        }
        Matcher::Record { tags, constants } => {
            let (ty, tags, constants) = (slot.given(), tags.tokens(), constants.tokens());
            quote!(record(#ty::SHAPE, #tags, #constants))
        }
    };
    let index = index.tokens();
    quote!(#index #ident #member)
}

/// `From` for a member, and for what a caller is likely to hold instead of one.
fn conversion_row(Variant { ident, slot, matcher }: &Variant, all: &[Variant]) -> TokenStream {
    let lists = all.iter().filter(|it| matches!(it.slot.holds, Type::List(_))).count();
    let (ty, element) = (slot.given(), slot.element());
    let form = match &slot.holds {
        Type::List(_) if lists == 1 => quote!(any_list #element),
        Type::List(inner) if matches!(**inner, Type::Text | Type::JsonText) => quote!(text_list #element),
        Type::List(_) => quote!(list #element),
        Type::Text | Type::JsonText => quote!(text #ty),
        Type::Named(_) if *matcher == Matcher::Kind(JsonKind::Text) => quote!(word #ty),
        Type::Number => quote!(float #ty),
        Type::Integer => quote!(integer #ty),
        _ => quote!(one #ty),
    };
    quote!(#ident #form,)
}
