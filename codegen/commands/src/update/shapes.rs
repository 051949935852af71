//! Finds the changes to a shape that would break callers and gain them nothing. Both models have their final names.

use std::collections::BTreeMap;
use std::mem::discriminant;

use openai_dialects_codegen::language::secret_names::SecretNames;
use openai_dialects_codegen::model::{Field, Member, Model, Operation, Payload, Record, Shape, Type};
use openai_dialects_codegen::upstream::{Upstream, is_default};

use super::arguments::{self, Order, Renamings};
use super::secrets;

/// What a maintainer should look at, as Markdown.
#[derive(Debug, Default)]
pub struct Notes {
    /// The new fields that are taken for secrets.
    pub hidden: Vec<String>,
    /// The payload fields and ids whose new type refuses a stored reply. They stop the update.
    pub retyped_payload: Vec<String>,
    /// The operations that would go although upstream has not removed them. They stop it too.
    pub lost: Vec<String>,
    /// The arguments and ids that could swap, each with what to record. They stop it too.
    pub unsure: Vec<String>,
    /// The arguments whose new type may refuse a stored request.
    pub unreadable: Vec<String>,
}

pub fn keep(
    old: &Model,
    fresh: &Model,
    secret_names: &SecretNames,
    renamings: &Renamings,
    earlier: &Upstream,
    upstream: &mut Upstream,
) -> Notes {
    let (mut notes, sent) = (Notes::default(), fresh.sent());
    let was_sent = old.sent();
    for (name, definition) in &fresh.definitions {
        let kept = upstream.types.entry(definition.site.clone()).or_default();
        let before = old.definitions.get(name).map(|it| &it.shape);
        if let Shape::Record(record) = &definition.shape {
            kept.secret = secrets::unmarked(name, record, old, fresh, secret_names);
            let known = old.record(&Type::Named(name.clone()));
            let new = kept.secret.iter().filter(|wire| known.is_none_or(|it| it.field(wire).is_none()));
            notes.hidden.extend(new.map(|wire| format!("`{name}.{wire}`")));
        }
        match (before, &definition.shape) {
            (Some(Shape::Union(was)), Shape::Union(is)) => kept.variants = variants(was, is),
            (Some(Shape::Record(was)), Shape::Record(is)) => {
                kept.presets = presets(was, is, fresh);
                if sent.contains(name) {
                    let mut taken = taken_by_new(is);
                    taken.retain(|it| !kept.presets.contains_key(&it.wire));
                    let recorded = earlier.types.get(&old.definitions[name].site);
                    let remembered = recorded.map_or(&[][..], |it| &it.arguments);
                    let order = arguments::order(remembered, &taken_by_new(was), &taken, renamings);
                    let entry = format!("types.{}.arguments", old.definitions[name].site);
                    notes.unsure.extend(doubt(&order, &format!("{name}::new"), &entry));
                    kept.arguments = order.wires;
                }
                for (was, is) in was.fields.iter().filter_map(|it| Some((it, is.field(&it.wire)?))) {
                    let optional = stays_optional(was, was_sent.contains(name), is, sent.contains(name));
                    kept.optional.extend(optional.map(|it| (is.wire.clone(), it)));
                    if still_reads(&was.ty, old, &is.ty, fresh) {
                        continue;
                    }
                    // In any other field, a value of the wrong type is set aside in `extra`.
                    if is_payload(was) || is_payload(is) {
                        notes.retyped_payload.push(format!("`{name}.{}`", is.wire));
                    } else if sent.contains(name) && is.is_bare(true) {
                        notes.unreadable.push(format!("`{name}.{}`", is.wire));
                    }
                }
            }
            _ => {}
        }
    }
    upstream.types.retain(|_, kept| !is_default(kept));

    for (id, operation) in &fresh.operations {
        let Some(was) = old.operations.get(id) else { continue };
        let remembered = earlier.arguments.get(id).map_or(&[][..], Vec::as_slice);
        let order = arguments::order(remembered, &required_query(was), &required_query(operation), renamings);
        notes.unsure.extend(doubt(&order, id, &format!("arguments.{id}")));
        upstream.arguments.extend((!order.wires.is_empty()).then(|| (id.clone(), order.wires)));
    }
    notes
}

/// `entry` is where the record has the order of this function's arguments.
fn doubt(order: &Order, function: &str, entry: &str) -> Option<String> {
    let unsure = order.unsure.join("` and `");
    let remedy = "list its old arguments in order, each followed by the one that replaces it";
    (!unsure.is_empty()).then(|| format!("`{function}` now takes `{unsure}`. Under `{entry}`, {remedy}"))
}

fn required_query(operation: &Operation) -> Vec<&Field> {
    operation.query.iter().filter(|it| it.required).collect()
}

fn taken_by_new(record: &Record) -> Vec<&Field> {
    record.arguments().into_iter().filter_map(|wire| record.field(wire)).collect()
}

/// What `optional` must be for a field to stay an `Option`, or bare, where callers gain nothing from the change. A reply
/// may promise more than it did, and `x-rust.optional-replies` may reach other types than it did.
fn stays_optional(was: &Field, was_sent: bool, is: &Field, sent: bool) -> Option<bool> {
    match (was.is_bare(was_sent), is.is_bare(sent)) {
        (false, true) => (!sent || was.optional).then_some(true),
        (true, false) => (is.optional && is.required && !is.nullable).then_some(false),
        _ => None,
    }
}

/// The tags and constants that have gained other values. `new` goes on giving the first, and so does a value that is
/// read without the field.
fn presets(was: &Record, is: &Record, fresh: &Model) -> BTreeMap<String, String> {
    let tags = was.tags.iter().map(|tag| (&tag.wire, tag.value.as_str()));
    let constants = was.fields.iter().filter(|it| it.preset);
    let constants = constants.filter_map(|it| Some((&it.wire, it.default.as_ref()?.as_str()?)));
    let has_choice = |wire: &str, word: &str| {
        let Some(field) = is.field(wire).filter(|it| !it.preset) else { return false };
        match fresh.shape(&field.ty) {
            Some(Shape::Words(words)) => words.iter().any(|it| it == word),
            _ => field.ty == Type::Text,
        }
    };
    let widened = tags.chain(constants).filter(|(wire, word)| has_choice(wire, word));
    widened.map(|(wire, word)| (wire.clone(), word.to_owned())).collect()
}

/// The old name of each variant that holds the same type under a new one.
fn variants(was: &[Member], is: &[Member]) -> BTreeMap<String, String> {
    let gone = was.iter().filter(|old| is.iter().all(|it| it.name != old.name));
    let renamed = gone.filter_map(|old| Some((is.iter().find(|it| it.ty == old.ty)?, old)));
    renamed.map(|(new, old)| (new.name.clone(), old.name.clone())).collect()
}

fn is_payload(field: &Field) -> bool {
    field.payload != Payload::No || field.is_vital()
}

fn still_reads(was: &Type, old: &Model, is: &Type, fresh: &Model) -> bool {
    match (was, is, old.shape(was), fresh.shape(is)) {
        (Type::List(was), Type::List(is), ..)
        | (Type::Map(was), Type::Map(is), ..)
        | (Type::Nullable(was), Type::Nullable(is), ..) => still_reads(was, old, is, fresh),
        (_, Type::Nullable(is), ..) => still_reads(was, old, is, fresh),
        (Type::Map(_), Type::Object, ..) | (_, Type::Object, Some(Shape::Record(_)), _) => true,
        // A union keeps what it does not know, and an enum is open.
        (_, Type::Json, ..) | (.., Some(Shape::Union(_))) | (Type::Integer, Type::Number, ..) => true,
        (Type::Text, _, _, Some(Shape::Words(_))) | (_, Type::Text, Some(Shape::Words(_)), _) => true,
        (.., Some(was), Some(is)) => discriminant(was) == discriminant(is),
        _ => was == is,
    }
}
