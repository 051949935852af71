//! The passes over a struct that progenitor declared.

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use syn::parse_quote;

use super::Namespace;
use super::syntax::{self, Slot, ident, inside};
use crate::describe::Doc;
use crate::model::{Field, Payload, Record, Tag, Type};

/// The most fields that the runtime's reader keeps track of.
const MOST_FIELDS: usize = 128;
/// What every struct has besides its fields and their setters.
const TAKEN_NAMES: [&str; 4] = ["extra", "new", "with_extra", "clone"];

pub struct Struct {
    pub declaration: syn::ItemStruct,
    pub tags: Vec<Tag>,
    /// In the order of the declaration.
    pub fields: Vec<StructField>,
    /// How many of the first fields `new` takes.
    pub arguments: usize,
}

pub struct StructField {
    pub field: Field,
    pub ident: syn::Ident,
    pub slot: Slot,
    pub doc: Doc,
    /// Its place in the spec, and so on the wire.
    pub index: usize,
    /// It may be sent as null.
    pub clearable: bool,
}

impl Struct {
    pub fn refine(
        mut declaration: syn::ItemStruct,
        record: &Record,
        sent: bool,
        namespace: &Namespace,
    ) -> Result<Self> {
        ensure!(record.fields.len() <= MOST_FIELDS, "an object can have at most {MOST_FIELDS} properties");
        let mut fields = without_tags(&declaration, record, sent, namespace)?;
        free_names(&mut fields);
        fields.iter_mut().for_each(|it| settle_option(it, sent));
        order(&mut fields, record, namespace.leading_fields);
        let arguments = record.arguments().len();

        let declared = fields
            .iter()
            .map(|StructField { doc, ident, slot: Slot { ty, .. }, .. }| quote::quote!(#doc pub #ident: #ty));
        declaration.fields = syn::Fields::Named(parse_quote!({
            #(#declared,)*
            /// Fields that this type does not declare.
            pub extra: rt::Extra,
        }));
        Ok(Self { declaration, tags: record.tags.clone(), fields, arguments })
    }
}

/// progenitor's fields, each with the model's. A tag has one value, so it needs no field.
fn without_tags(
    declaration: &syn::ItemStruct,
    record: &Record,
    sent: bool,
    namespace: &Namespace,
) -> Result<Vec<StructField>> {
    let written: Vec<(String, &syn::Ident, &syn::Field)> = declaration
        .fields
        .iter()
        .filter_map(|it| it.ident.as_ref().map(|ident| (syntax::wire_name(&it.attrs, ident), ident, it)))
        .collect();
    let paired = |(index, field): (usize, &Field)| {
        let found = written.iter().find(|(wire, ..)| *wire == field.wire);
        let (_, ident, written) = found.with_context(|| format!("progenitor left out `{}`", field.wire))?;
        let mut ty = written.ty.clone();
        syntax::localise(&mut ty);
        let description = syntax::description(&written.attrs).unwrap_or_else(|| field.description());
        Ok(StructField {
            field: field.clone(),
            ident: (*ident).clone(),
            slot: Slot { ty, holds: field.ty.clone() },
            doc: Doc::default().paragraph(&namespace.links().prose(&description)),
            index,
            clearable: sent && field.nullable && !field.required,
        })
    };
    record.fields.iter().enumerate().map(paired).collect()
}

fn free_names(fields: &mut [StructField]) {
    let mut taken: Vec<String> = TAKEN_NAMES.map(str::to_owned).into();
    taken.extend(fields.iter().filter(|it| it.clearable).map(|it| it.clearer().to_string()));
    for field in fields {
        let mut name = field.ident.to_string();
        while taken.contains(&name) {
            name.push('_');
        }
        field.ident = ident(&name);
        taken.push(name);
    }
}

/// progenitor reads any missing collection as empty and any null one as `None`. A request must tell unset from
/// empty, and a reply need not.
fn settle_option(StructField { field, slot, .. }: &mut StructField, sent: bool) {
    let ty = &slot.ty;
    slot.ty = match (inside(ty, "Option"), field.is_bare(sent)) {
        (Some(inner), true) => inner.clone(),
        (None, false) => parse_quote!(Option<#ty>),
        _ => return,
    };
}

/// What `new` takes, in its order; then what people use most; then the rest that is required; and last what is deprecated.
fn order(fields: &mut [StructField], record: &Record, leading: &[String]) {
    let arguments = record.arguments();
    fields.sort_by_key(|StructField { field, .. }| {
        let argument = arguments.iter().position(|it| *it == field.wire).unwrap_or(usize::MAX);
        let use_rank = leading.iter().position(|it| *it == field.wire).unwrap_or(usize::MAX);
        (argument, field.deprecated, use_rank, !field.required)
    });
}

impl StructField {
    /// The setter that sends it as null.
    pub fn clearer(&self) -> syn::Ident {
        quote::format_ident!("clear_{}", self.ident.to_string().trim_end_matches('_'))
    }

    /// The word that `new` gives it.
    pub fn preset(&self) -> Option<&str> {
        self.field.default.as_ref().filter(|_| self.field.preset)?.as_str()
    }

    /// Whether a reply is of no use without it, or with a value of the wrong type.
    pub fn is_payload(&self) -> bool {
        self.field.payload != Payload::No || self.field.is_vital()
    }

    /// Whether its object can have been read without it, although it is no `Option`.
    pub fn can_be_missing(&self) -> bool {
        self.slot.is_needed() && !self.is_payload() && !self.field.preset
    }

    /// What it holds when it is missing, if that is not a blank. Not every default in the spec is of its field's type.
    pub fn default(&self) -> Option<&Value> {
        let default = self.field.default.as_ref().filter(|_| self.slot.is_needed())?;
        let counts = match (&self.field.ty, default) {
            (Type::Bool, Value::Bool(value)) => *value,
            (Type::Integer, _) => default.as_i64().is_some_and(|it| it != 0),
            (Type::Number, _) => default.as_f64().is_some_and(|it| it != 0.0),
            (Type::Text | Type::Named(_), Value::String(text)) => !text.is_empty(),
            _ => false,
        };
        counts.then_some(default)
    }
}
