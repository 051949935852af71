//! Follows a field path such as `messages[role=assistant].content` through a model.

use crate::model::{Model, Record, Shape, Type};
use crate::suggest;

/// The types that a path can lead to, with unions opened up. The error says which step failed.
pub fn follow<'a>(model: &'a Model, start: &'a Type, path: &str) -> Result<Vec<&'a Type>, String> {
    let mut types = members(model, start);
    for step in path.split('.') {
        let (key, filter) = match step.split_once('[') {
            Some((key, rest)) => (key, Some(rest.strip_suffix(']').ok_or(format!("`{step}` lacks a `]`"))?)),
            None => (step, None),
        };
        let records: Vec<&Record> = types.iter().filter_map(|ty| model.record(ty)).collect();
        let keys = || records.iter().flat_map(|record| record.keys());
        if !keys().any(|it| it == key) {
            return Err(format!("there is no field `{key}`{}", suggest::did_you_mean(key, keys())));
        }
        types = records
            .iter()
            .filter_map(|record| record.field(key))
            .flat_map(|it| members(model, &it.ty))
            .collect();
        if let Some(filter) = filter {
            let elements = types.iter().filter_map(|ty| match ty {
                Type::List(element) => Some(members(model, element)),
                _ => None,
            });
            types = elements.flatten().filter(|ty| passes(model, ty, filter)).collect();
            if types.is_empty() {
                return Err(format!("`{step}` selects nothing"));
            }
        }
    }
    Ok(types)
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
