//! Reads progenitor's structs and enums.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use super::{Matcher, RustType, dispatch};
use crate::model::{Field, Model, Operation, Payload, Record, Shape, Tag, Type};
use crate::{Stale, lower};

/// The most fields that the runtime's reader keeps track of.
const MOST_FIELDS: usize = 128;
/// The variant that holds what the spec does not list.
const CATCH_ALL: &str = "Unrecognized";

#[derive(Debug)]
pub struct Item {
    pub doc: String,
    /// It can be part of a request, so it needs a constructor and setters.
    pub sent: bool,
    /// It is part of a stream that the runtime folds, so the SDK compiles its table in any case.
    pub folded: bool,
    pub kind: Kind,
}

#[derive(Debug)]
pub enum Kind {
    Struct {
        tags: Vec<Tag>,
        fields: Vec<StructField>,
        /// The indexes of the fields that `new` takes, in order.
        arguments: Vec<usize>,
    },
    /// Each variant's identifier and wire value.
    Enum(Vec<(String, String)>),
    Union {
        tag: Option<String>,
        variants: Vec<Variant>,
    },
}

#[derive(Debug)]
pub struct StructField {
    pub ident: String,
    pub wire: String,
    pub ty: RustType,
    pub doc: String,
    /// It may be sent as null.
    pub clearable: bool,
    /// The runtime's flags for its entry in the field table.
    pub flags: Vec<&'static str>,
    /// What it holds when it is missing, if it is no `Option` and that is not a blank.
    pub default: Option<Value>,
    /// The word that `new` gives it.
    pub preset: Option<String>,
}

impl StructField {
    /// Whether its object can have been read without it, although it is no `Option`.
    pub fn can_be_missing(&self) -> bool {
        self.flags.contains(&"NEEDED") && !self.flags.iter().any(|it| ["PAYLOAD", "CONSTANT"].contains(it))
    }

    /// The setter that sends it as null.
    pub fn clearer(&self) -> String {
        format!("clear_{}", self.ident.trim_end_matches('_'))
    }
}

#[derive(Debug)]
pub struct Variant {
    pub ident: String,
    pub ty: RustType,
    pub matcher: Matcher,
}

pub fn read(
    file: &syn::File,
    model: &Model,
    shared: &Model,
    stale: &mut Stale,
) -> Result<BTreeMap<String, Item>> {
    let types = file.items.iter().find_map(|item| match item {
        syn::Item::Mod(module) if module.ident == "types" => module.content.as_ref(),
        _ => None,
    });
    let named = types.context("progenitor wrote no `types` module")?.1.iter().filter_map(|item| match item {
        syn::Item::Struct(it) => Some((it.ident.to_string(), item)),
        syn::Item::Enum(it) => Some((it.ident.to_string(), item)),
        _ => None,
    });
    let written: BTreeMap<_, _> = named.collect();
    let (sent, received) = (model.sent(), model.received());

    let folding = model.operations.values().filter(|it| it.extensions.stream_folds);
    let folded = model.reachable(folding.flat_map(Operation::received));

    let mut items = BTreeMap::new();
    for (name, definition) in &model.definitions {
        let sent = sent.contains(name);
        let kind = match (&definition.shape, written.get(name)) {
            (Shape::Record(record), Some(syn::Item::Struct(item))) => {
                structure(record, item, sent, received.contains(name))
            }
            (Shape::Words(words), Some(syn::Item::Enum(item))) => enumeration(words, item),
            (Shape::Union(members), Some(syn::Item::Enum(item))) => {
                let report = |why| stale.report(format!("in `{name}` ({}): {why}", definition.site));
                let (tag, matchers) = dispatch::decide(members, model, shared, report);
                union(tag, matchers, item)
            }
            _ => bail!("progenitor wrote no fitting type `{name}` for {}", definition.site),
        };
        let kind = kind.with_context(|| format!("in `{name}` ({})", definition.site))?;
        let doc = definition.doc.clone().unwrap_or_else(|| match definition.site.split_once(':') {
            Some((id, part)) => format!("The `{part}` of the operation `{id}`."),
            None => format!("`{}` in the API's schema.", definition.site),
        });
        items.insert(name.clone(), Item { doc, sent, folded: folded.contains(name), kind });
    }
    Ok(items)
}

fn structure(record: &Record, item: &syn::ItemStruct, sent: bool, received: bool) -> Result<Kind> {
    ensure!(record.fields.len() <= MOST_FIELDS, "an object can have at most {MOST_FIELDS} properties");
    let mut written = BTreeMap::new();
    for field in &item.fields {
        let ident = field.ident.as_ref().context("progenitor wrote a tuple struct")?;
        written.insert(wire_name(&field.attrs, ident), (ident.to_string(), RustType::read(&field.ty)?));
    }
    let mut fields: Vec<StructField> = Vec::new();
    for field in &record.fields {
        let (mut ident, ty) =
            written.remove(&field.wire).with_context(|| format!("progenitor left out `{}`", field.wire))?;
        let is_taken = |it: &str| {
            ["extra", "new", "with_extra", "clone"].contains(&it)
                || fields.iter().any(|other| other.ident == it)
        };
        while is_taken(&ident) {
            ident.push('_');
        }
        let clearable = sent && field.nullable && !field.required;
        let flags = flags(field, &ty, sent, clearable && !received);
        let default = field.default.clone().filter(|it| is_needed(&ty) && can_default(field, it));
        let preset =
            field.default.as_ref().filter(|_| field.preset).and_then(Value::as_str).map(str::to_owned);
        fields.push(StructField {
            ident,
            wire: field.wire.clone(),
            ty,
            doc: field_doc(field),
            clearable,
            flags,
            default,
            preset,
        });
    }
    let position = |wire: &String| record.fields.iter().position(|field| field.wire == *wire);
    // A required field that may be null starts as null, unless it is all that the request says.
    let taken = |&index: &usize| {
        let field = &record.fields[index];
        !field.preset && (!field.nullable || field.payload != Payload::No)
    };
    Ok(Kind::Struct {
        tags: record.tags.clone(),
        fields,
        arguments: record.required.iter().filter_map(position).filter(taken).collect(),
    })
}

fn is_needed(ty: &RustType) -> bool {
    !matches!(ty, RustType::Option(_) | RustType::Vec(_))
}

/// Whether a default is of the field's own type, as not all in the spec are, and differs from the blank.
fn can_default(field: &Field, default: &Value) -> bool {
    match (&field.ty, default) {
        (Type::Bool, Value::Bool(value)) => *value,
        (Type::Integer, _) => default.as_i64().is_some_and(|it| it != 0),
        (Type::Number, _) => default.as_f64().is_some_and(|it| it != 0.0),
        (Type::Text | Type::Named(_), Value::String(text)) => !text.is_empty(),
        _ => false,
    }
}

fn flags(field: &Field, ty: &RustType, sent: bool, keeps_null: bool) -> Vec<&'static str> {
    let is_payload = field.payload != Payload::No || field.is_vital();
    let flags = [
        ("EXPECTED", field.required),
        ("NEEDED", is_needed(ty)),
        ("LIST", matches!(ty, RustType::Vec(_))),
        ("NULLED", field.required && field.nullable),
        ("KEEPS_NULL", keeps_null),
        ("PAYLOAD", is_payload),
        ("ESSENTIAL", field.payload == Payload::Required),
        ("JSON_TEXT", field.ty == Type::JsonText),
        ("SECRET", field.secret),
        // In a request, a value of the wrong type is its writer's mistake.
        ("LENIENT", is_needed(ty) && !is_payload && !sent),
        ("CONSTANT", field.constant && is_needed(ty)),
    ];
    flags.into_iter().filter(|(_, set)| *set).map(|(name, _)| name).collect()
}

pub fn field_doc(field: &Field) -> String {
    let first = field.doc.clone().unwrap_or_else(|| format!("`{}` on the wire.", field.wire));
    [first].into_iter().chain(field.facts.iter().cloned()).collect::<Vec<_>>().join(" ")
}

fn enumeration(words: &[String], item: &syn::ItemEnum) -> Result<Kind> {
    let variant = |(word, shown): (&String, String)| {
        let found = item.variants.iter().find(|it| wire_name(&it.attrs, &it.ident) == shown);
        let ident = found.with_context(|| format!("progenitor left out `{word}`"))?.ident.to_string();
        Ok((unreserved(ident), word.clone()))
    };
    Ok(Kind::Enum(words.iter().zip(lower::distinct(words)).map(variant).collect::<Result<_>>()?))
}

fn union(tag: Option<String>, matchers: Vec<Matcher>, item: &syn::ItemEnum) -> Result<Kind> {
    ensure!(item.variants.len() == matchers.len(), "progenitor left out a member");
    let variant = |(variant, matcher): (&syn::Variant, Matcher)| {
        let field = variant.fields.iter().next().context("progenitor wrote a variant with no value")?;
        Ok(Variant { ident: unreserved(variant.ident.to_string()), ty: RustType::read(&field.ty)?, matcher })
    };
    Ok(Kind::Union { tag, variants: item.variants.iter().zip(matchers).map(variant).collect::<Result<_>>()? })
}

fn unreserved(ident: String) -> String {
    if ident == CATCH_ALL { format!("{ident}Value") } else { ident }
}

/// progenitor's type space does not give wire names, so they are read from the `serde` attributes.
fn wire_name(attributes: &[syn::Attribute], ident: &syn::Ident) -> String {
    let parser = syn::punctuated::Punctuated::<syn::Meta, syn::Token![,]>::parse_terminated;
    let serde = attributes
        .iter()
        .filter(|it| it.path().is_ident("serde"))
        .filter_map(|it| it.parse_args_with(parser).ok());
    let renamed = serde.flatten().find_map(|meta| match meta {
        syn::Meta::NameValue(syn::MetaNameValue { path, value: syn::Expr::Lit(literal), .. })
            if path.is_ident("rename") =>
        {
            match literal.lit {
                syn::Lit::Str(text) => Some(text.value()),
                _ => None,
            }
        }
        _ => None,
    });
    renamed.unwrap_or_else(|| ident.to_string())
}
