//! Prints one struct, enum or union.

use super::text::{doc, list, slice};
use crate::model::Tag;
use crate::refine::{Item, Kind, Matcher, RustType, StructField, Variant};

/// The item and its impls, each behind `gate`.
pub fn item(name: &str, item: &Item, gate: &str) -> String {
    let head = if item.folded { name.to_owned() } else { format!("#[inline] {name}") };
    let blocks = match &item.kind {
        Kind::Struct { tags, fields, arguments } => {
            let mut blocks = structure(name, &head, tags, fields);
            if item.sent {
                blocks.extend(builder(name, fields, arguments));
            }
            blocks
        }
        Kind::Enum(words) => enumeration(name, &head, words),
        Kind::Union { tag, variants } => {
            let mut blocks = union(name, &head, tag.as_deref(), variants);
            if item.sent {
                blocks.extend(conversions(name, variants));
            }
            blocks
        }
    };
    doc(&item.doc) + &blocks.iter().map(|block| format!("{gate}{block}\n\n")).collect::<String>()
}

/// `head` is how the item's table starts.
fn structure(name: &str, head: &str, tags: &[Tag], fields: &[StructField]) -> Vec<String> {
    let declared: String =
        fields.iter().map(|it| format!("{}pub {}: {},\n", doc(&it.doc), it.ident, it.ty)).collect();
    let tags: Vec<String> =
        tags.iter().map(|it| format!("({:?}, {:?}, {})", it.wire, it.value, it.required)).collect();
    let row = |(index, it): (usize, &StructField)| {
        let default = it.default.as_ref().map(|it| format!(" = {:?}", it.to_string())).unwrap_or_default();
        format!("    {index} {} {:?} [{}]{default}\n", it.ident, it.wire, it.flags.join(" "))
    };
    let table: String = fields.iter().enumerate().map(row).collect();
    vec![
        format!(
            "#[derive(Clone)]\n#[non_exhaustive]\npub struct {name} {{\n{declared}\
             /// Fields that this type does not declare.\npub extra: rt::Extra,\n}}"
        ),
        format!("rt::record! {{\n    {head} [{}]\n{table}}}", tags.join(", ")),
    ]
}

fn builder(name: &str, fields: &[StructField], arguments: &[usize]) -> Vec<String> {
    let taken = || arguments.iter().map(|&index| &fields[index]);
    let parameters: Vec<String> = taken().map(|it| format!("{}: {}", it.ident, accepted(&it.ty))).collect();
    let initialiser = |it: &StructField| match stored(&it.ty, &it.ident) {
        value if value == it.ident => format!("{value}, "),
        value => format!("{}: {value}, ", it.ident),
    };
    let presets = fields.iter().filter_map(|it| {
        let word = format!("{:?}", it.preset.as_ref()?);
        Some(format!("{}: {}, ", it.ident, stored(&it.ty, &word)))
    });
    let values: String = taken().map(initialiser).chain(presets).collect();
    let mut methods = vec![match values.as_str() {
        "" => {
            "/// A value with nothing set.\n#[inline]\npub fn new() -> Self { rt::Model::blank() }".to_owned()
        }
        _ => format!(
            "/// A value with what the API requires.\npub fn new({}) -> Self {{ Self {{ {values}..rt::Model::blank() }} }}",
            parameters.join(", ")
        ),
    }];
    for field @ StructField { ident, wire, doc: text, clearable, .. } in fields {
        methods.push(doc(text) + &setter(field));
        if *clearable {
            methods.push(format!(
                "{}#[inline]\npub fn {}(mut self) -> Self {{ self.{ident} = None; self.with_extra({wire:?}, ()) }}",
                doc(&format!("Sends `{wire}` as null.")),
                field.clearer(),
            ));
        }
    }
    methods.push("rt::with_extra!();".to_owned());
    let mut blocks = vec![format!("impl {name} {{\n{}\n}}", methods.join("\n\n"))];
    if arguments.is_empty() {
        blocks
            .push(format!("impl Default for {name} {{ #[inline] fn default() -> Self {{ Self::new() }} }}"));
    }
    blocks
}

fn setter(field @ StructField { ident, wire, ty, .. }: &StructField) -> String {
    if let Some((target, conversion)) = checked_target(ty) {
        return format!(
            "pub fn {ident}<Via>(mut self, value: impl rt::IntoField<{target}, Via>) -> Self {{ \
             self.{ident} = self.extra.__accept({wire:?}, value.into_field()){conversion}; self }}"
        );
    }
    let (accepted, stored) = (accepted(ty), stored(ty, "value"));
    // A setter that is not generic would be compiled whether or not anyone calls it.
    let hint = if accepted == "bool" { "#[inline]\n" } else { "" };
    let note =
        if field.can_be_missing() { format!("self.extra.__note_set({wire:?}); ") } else { String::new() };
    format!(
        "{hint}pub fn {ident}(mut self, value: {accepted}) -> Self {{ self.{ident} = {stored}; {note}self }}"
    )
}

/// For an optional number or JSON object: what its setter's argument becomes, and how that is then stored.
fn checked_target(ty: &RustType) -> Option<(&'static str, &'static str)> {
    let RustType::Option(inner) = ty else { return None };
    match **inner {
        RustType::Plain("f64") => Some(("rt::Float", ".map(rt::Float::get)")),
        RustType::Plain(target @ ("i64" | "rt::JsonObject")) => Some((target, "")),
        _ => None,
    }
}

/// The parameter type that sets a value of `ty`.
pub fn accepted(ty: &RustType) -> String {
    match ty.unwrapped() {
        RustType::Plain("bool") => "bool".to_owned(),
        RustType::Plain("f64") => "impl Into<rt::Float>".to_owned(),
        RustType::Vec(element) => format!("impl rt::IntoList<{element}>"),
        RustType::Map(value) => format!("impl IntoIterator<Item = (impl Into<String>, impl Into<{value}>)>"),
        other => format!("impl Into<{other}>"),
    }
}

/// The expression that turns such a parameter into a `ty`.
pub fn stored(ty: &RustType, parameter: &str) -> String {
    match ty {
        RustType::Option(inner) => format!("Some({})", stored(inner, parameter)),
        RustType::Box(inner) => format!("Box::new({})", stored(inner, parameter)),
        RustType::Plain("bool") => parameter.to_owned(),
        RustType::Plain("f64") => format!("{parameter}.into().get()"),
        RustType::Vec(_) => format!("{parameter}.into_list()"),
        RustType::Map(_) => format!("rt::collect_map({parameter})"),
        _ => format!("{parameter}.into()"),
    }
}

fn enumeration(name: &str, head: &str, words: &[(String, String)]) -> Vec<String> {
    let declared: String =
        words.iter().map(|(ident, wire)| format!("{}{ident},\n", doc(&format!("`{wire}`")))).collect();
    let table: String = words.iter().map(|(ident, wire)| format!("    {ident} {wire:?}\n")).collect();
    vec![
        format!(
            "#[derive(Clone, Debug, PartialEq, Eq, Hash)]\n#[non_exhaustive]\npub enum {name} {{\n{declared}\
             /// Any other value. Compare it through `as_str`.\nUnrecognized(rt::UnrecognizedWord),\n}}"
        ),
        format!("rt::words! {{\n    {head}\n{table}}}"),
    ]
}

fn union(name: &str, head: &str, tag: Option<&str>, variants: &[Variant]) -> Vec<String> {
    let declare = |Variant { ident, ty, matcher }: &Variant| {
        let text = match (matcher, tag) {
            (Matcher::Record { tags, .. }, Some(key)) if !tags.is_empty() => {
                format!("`{key}` is `{}`.", tags.join("` or `"))
            }
            (Matcher::Record { .. }, _) => "An object of this shape.".to_owned(),
            (Matcher::List(_), _) => "A list.".to_owned(),
            (Matcher::Kind(kind), _) => format!("A JSON {} value.", kind.to_lowercase()),
        };
        format!("{}{ident}({ty}),\n", doc(&text))
    };
    let row = |(index, Variant { ident, ty, matcher }): (usize, &Variant)| {
        let member = match matcher {
            Matcher::Kind(kind) => format!("of(rt::Kind::{kind})"),
            Matcher::List(kind) => format!("list(rt::Kind::{kind})"),
            Matcher::Record { tags, constants } => {
                let constants =
                    list(constants.iter().map(|(key, words)| format!("({key:?}, {})", slice(words))));
                format!("record({}::SHAPE, {}, {constants})", ty.unwrapped(), slice(tags))
            }
        };
        format!("    {index} {ident} {member}\n")
    };
    let declared: String = variants.iter().map(declare).collect();
    let table: String = variants.iter().enumerate().map(row).collect();
    vec![
        format!(
            "#[derive(Clone)]\n#[non_exhaustive]\npub enum {name} {{\n{declared}\
             /// Any other member, as it came.\nUnrecognized(rt::Value),\n}}"
        ),
        format!("rt::union! {{\n    {head} {:?}\n{table}}}", tag.unwrap_or_default()),
    ]
}

/// `From` for each member, and for what a caller is likely to hold instead of one.
fn conversions(name: &str, variants: &[Variant]) -> Vec<String> {
    let lists = variants.iter().filter(|it| matches!(it.ty, RustType::Vec(_))).count();
    let mut rows = String::new();
    for Variant { ident, ty, matcher } in variants {
        let form = match (ty, matcher) {
            (RustType::Vec(element), _) if lists == 1 => format!("any_list {element}"),
            (RustType::Vec(element), _) if **element == RustType::STRING => "text_list String".to_owned(),
            (RustType::Vec(element), _) => format!("list {element}"),
            (RustType::Plain("String"), _) => "text String".to_owned(),
            (RustType::Named(_) | RustType::Shared(_), Matcher::Kind("Text")) => format!("word {ty}"),
            (RustType::Plain("f64"), _) => "float f64".to_owned(),
            (RustType::Plain("i64"), _) => "integer i64".to_owned(),
            _ => format!("one {}", ty.unwrapped()),
        };
        rows += &format!("    {ident} {form},\n");
    }
    vec![format!("rt::union_from! {{\n    {name}\n{rows}}}")]
}
