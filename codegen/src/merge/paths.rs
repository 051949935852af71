//! Follows a field path such as `messages[role=assistant].content`, or a JSON pointer, through a model.

use jsonptr::Token;
use serde_json::Value;

use crate::model::{Model, Operation, Record, Shape, Type};
use crate::source::{Stale, suggest};

/// What a path can lead to.
#[derive(Default)]
pub struct Found<'a> {
    /// With unions opened up.
    pub types: Vec<&'a Type>,
    /// The values of the key, in the objects that it is the tag of.
    tags: Vec<&'a str>,
    /// A filter on the way that asks for a value which its field cannot have.
    pub odd_filter: Option<Lost<'a>>,
}

/// The step at which a path leads nowhere.
pub struct Lost<'a> {
    why: String,
    word: String,
    known: Vec<&'a str>,
    /// The fields, as `Site.field`, or the filter that the step asks for.
    pub sought: Vec<String>,
}

impl Lost<'_> {
    pub fn explain(&self, stale: &Stale) -> String {
        format!("{}{}", self.why, stale.advice(&self.word, self.known.iter().copied()).clause)
    }

    /// Whether it is more likely a slip than a name that the schema does not list.
    pub fn is_misspelt(&self) -> bool {
        !suggest::near_spellings(&self.word, self.known.iter().copied()).is_empty()
    }
}

fn follow<'a>(model: &'a Model, start: &'a Type, path: &str) -> Result<Found<'a>, Lost<'a>> {
    let mut found = Found::of(model, [start]);
    let mut odd_filter = None;
    for step in path.split('.') {
        let (key, filter) = step.split_once('[').map_or((step, None), |(key, rest)| (key, Some(rest)));
        found = found.field(model, key)?;
        let Some(filter) = filter else { continue };
        let sought = vec![filter.trim_end_matches(']').to_owned()];
        let lost =
            |why, word: &str, known| Lost { why, word: word.to_owned(), known, sought: sought.clone() };
        let filter =
            filter.strip_suffix(']').ok_or_else(|| lost(format!("`{step}` lacks a `]`"), "", Vec::new()))?;

        let elements = found.elements(model);
        let (key, value) = filter.split_once('=').unwrap_or_default();
        let tested = elements.field(model, key).ok();
        let words = tested.as_ref().map(|it| it.words(model)).unwrap_or_default();
        let nothing = lost(format!("`{step}` selects nothing"), value, words);
        found = Found::of(model, elements.types.into_iter().filter(|ty| passes(model, ty, filter)));
        if found.types.is_empty() {
            return Err(nothing);
        }
        if tested.is_some_and(|it| !it.allows(model, &value.into())) && nothing.is_misspelt() {
            odd_filter = Some(nothing);
        }
    }
    Ok(Found { odd_filter, ..found })
}

pub fn follow_pointer<'a>(
    model: &'a Model,
    starts: &[&'a Type],
    pointer: &str,
) -> Result<Found<'a>, Lost<'a>> {
    let mut found = Found::of(model, starts.iter().copied());
    for step in pointer.split('/').skip(1) {
        if found.types.iter().any(|ty| matches!(ty, Type::Json | Type::Object | Type::Map(_))) {
            return Ok(Found::of(model, [&Type::Json]));
        }
        let elements = found.elements(model);
        let is_index = (step == "*" || step.parse::<usize>().is_ok()) && !elements.types.is_empty();
        let key = Token::from_encoded(step).unwrap_or_else(|_| Token::new(step));
        found = if is_index { elements } else { found.field(model, &key.decoded())? };
    }
    Ok(found)
}

impl<'a> Found<'a> {
    fn of(model: &'a Model, types: impl IntoIterator<Item = &'a Type>) -> Self {
        Self { types: types.into_iter().flat_map(|ty| members(model, ty)).collect(), ..Self::default() }
    }

    fn field(&self, model: &'a Model, key: &str) -> Result<Self, Lost<'a>> {
        let records: Vec<&Record> = self.types.iter().filter_map(|ty| model.record(ty)).collect();
        let keys = || records.iter().flat_map(|record| record.keys());
        if !keys().any(|it| it == key) {
            let why = format!("there is no field `{key}`");
            let owners = self.types.iter().filter_map(|ty| model.definitions.get(ty.name()?));
            let sought = owners.map(|it| format!("{}.{key}", it.site)).collect();
            return Err(Lost { why, word: key.to_owned(), known: keys().collect(), sought });
        }
        let tags = records.iter().flat_map(|record| &record.tags).filter(|tag| tag.wire == key);
        let types = records.iter().filter_map(|record| record.field(key)).map(|field| &field.ty);
        Ok(Self { tags: tags.map(|tag| tag.value.as_str()).collect(), ..Self::of(model, types) })
    }

    fn elements(&self, model: &'a Model) -> Self {
        let elements = self.types.iter().filter_map(|ty| match ty {
            Type::List(element) => Some(&**element),
            _ => None,
        });
        Self::of(model, elements)
    }

    /// The strings that the schema lists for it. An object stands for its `type`.
    pub fn words(&self, model: &'a Model) -> Vec<&'a str> {
        let of_objects = self.field(model, "type").unwrap_or_default();
        let listed = self.types.iter().chain(&of_objects.types).filter_map(|ty| match model.shape(ty) {
            Some(Shape::Words(words)) => Some(words.iter().map(String::as_str)),
            _ => None,
        });
        listed.flatten().chain(self.tags.iter().chain(&of_objects.tags).copied()).collect()
    }

    /// Whether a rule that names this value can ever meet it.
    pub fn allows(&self, model: &'a Model, value: &Value) -> bool {
        let fits = |ty: &&Type| match (ty, value) {
            (Type::Json | Type::JsonText | Type::Nullable(_), _) | (_, Value::Null) => true,
            (Type::Text | Type::Object | Type::Map(_), Value::String(_)) => true,
            (Type::Bool, Value::Bool(_)) | (Type::Integer | Type::Number, Value::Number(_)) => true,
            (Type::List(_) | Type::Vector, Value::Array(_))
            | (Type::Object | Type::Map(_), Value::Object(_)) => true,
            (_, Value::Object(_)) => model.record(ty).is_some(),
            _ => false,
        };
        let is_word = |word: &str| {
            let has_any_type = self.field(model, "type").is_ok_and(|it| it.types.contains(&&Type::Text));
            has_any_type || self.words(model).contains(&word)
        };
        self.types.iter().any(fits) || value.as_str().is_some_and(is_word)
    }
}

fn members<'a>(model: &'a Model, ty: &'a Type) -> Vec<&'a Type> {
    match model.shape(ty) {
        Some(Shape::Union(members)) => members.iter().map(|member| &member.ty).collect(),
        _ => vec![ty],
    }
}

fn passes(model: &Model, ty: &Type, filter: &str) -> bool {
    let Some((key, value)) = filter.split_once('=') else { return ["", "0"].contains(&filter) };
    model.record(ty).is_some_and(|record| {
        record.field(key).is_some() || record.tags.iter().any(|tag| tag.wire == key && tag.value == value)
    })
}

/// An operation can take both a form and JSON, with different fields.
pub fn follow_request<'a>(
    model: &'a Model,
    operation: &'a Operation,
    path: &str,
) -> Result<Found<'a>, Lost<'a>> {
    let main = operation.bodies.first().map_or(&Type::Json, |body| &body.ty);
    let in_another = || operation.bodies.iter().find_map(|body| follow(model, &body.ty, path).ok());
    follow(model, main, path).or_else(|lost| in_another().ok_or(lost))
}
