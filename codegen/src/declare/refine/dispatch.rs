//! Decides how a union tells its members apart, and reports it if it cannot.

use std::collections::BTreeSet;

use crate::model::{Member, Model, Record, Shape, Type};

/// What a JSON value must look like to be one member.
#[derive(Clone, Debug, PartialEq)]
pub enum Matcher {
    /// Any value of this kind.
    Kind(JsonKind),
    /// A list with elements of this kind.
    List(JsonKind),
    Record {
        /// The values of the union's tag.
        tags: Vec<String>,
        /// Other keys with listed values, where the tag alone does not decide.
        constants: Vec<(String, Vec<String>)>,
    },
}

/// The runtime's `Kind` has a twin of each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum JsonKind {
    Text,
    Object,
    Bool,
    Number,
    List,
    Any,
}

impl JsonKind {
    pub fn described(self) -> &'static str {
        match self {
            Self::Text => "Given as a string.",
            Self::Object => "Given as an object.",
            Self::Bool => "Given as true or false.",
            Self::Number => "Given as a number.",
            Self::List => "Given as a list.",
            Self::Any => "Given as any JSON.",
        }
    }
}

/// The union's tag, and a matcher for each member. Of members that look the same, the first would always win.
pub fn decide(
    members: &[Member],
    model: &Model,
    shared: &Model,
    mut report: impl FnMut(String),
) -> (Option<String>, Vec<Matcher>) {
    let shape = |ty: &Type| model.shape(ty).or(shared.shape(ty));
    let record = |member: &Member| model.record(&member.ty).or(shared.record(&member.ty));
    let listed = |record: &Record, key: &str| match record.field(key).and_then(|field| shape(&field.ty)) {
        Some(Shape::Words(words)) => words.clone(),
        _ => record.tags.iter().filter(|tag| tag.wire == key).map(|tag| tag.value.clone()).collect(),
    };
    let records: Vec<&Record> = members.iter().filter_map(record).collect();
    let distinct = |key: &str| {
        records.iter().map(|it| listed(it, key)).filter(|it| !it.is_empty()).collect::<BTreeSet<_>>().len()
    };
    // The last of several maximums wins, so `type` is preferred.
    let tag = ["object", "event", "role", "type"]
        .into_iter()
        .filter(|key| distinct(key) > 0)
        .max_by_key(|key| distinct(key));
    let tags = |record: &Record| tag.map(|key| listed(record, key)).unwrap_or_default();

    let matcher = |member: &Member| match (record(member), &member.ty) {
        (Some(own), _) => {
            let contested = records.iter().filter(|other| tags(other) == tags(own)).count() > 1;
            let keys = own.keys().filter(|key| contested && Some(*key) != tag);
            let constants =
                keys.map(|key| (key.to_owned(), listed(own, key))).filter(|(_, words)| !words.is_empty());
            Matcher::Record { tags: tags(own), constants: constants.collect() }
        }
        (_, Type::List(element)) => Matcher::List(kind(element, shape(element))),
        (_, other) => Matcher::Kind(kind(other, shape(other))),
    };
    let matchers: Vec<Matcher> = members.iter().map(matcher).collect();

    let outline = |member: &Member| {
        record(member).map(|it| {
            it.fields.iter().map(|field| (field.wire.clone(), field.required)).collect::<BTreeSet<_>>()
        })
    };
    for (index, member) in members.iter().enumerate() {
        let twin = (0..index)
            .find(|&other| matchers[other] == matchers[index] && outline(&members[other]) == outline(member));
        if let Some(twin) = twin {
            report(format!(
                "nothing tells the members {} and {} apart: they have the same JSON type, constants and keys. \
                 Remove one in an overlay, or give it a constant",
                members[twin].name, member.name
            ));
        }
    }
    (tag.map(str::to_owned), matchers)
}

fn kind(ty: &Type, shape: Option<&Shape>) -> JsonKind {
    match (ty, shape) {
        (_, Some(Shape::Words(_))) | (Type::Text | Type::JsonText | Type::File, _) => JsonKind::Text,
        (_, Some(Shape::Record(_))) | (Type::Object | Type::Map(_), _) => JsonKind::Object,
        (Type::Bool, _) => JsonKind::Bool,
        (Type::Integer | Type::Number, _) => JsonKind::Number,
        (Type::List(_) | Type::Vector, _) => JsonKind::List,
        (Type::Json | Type::Nullable(_) | Type::Named(_), _) => JsonKind::Any,
    }
}
