//! Says a JSON schema in the few keywords that some servers hand on to the model.

use serde_json::{Value, json};

use super::named_types::spell_out_refs;
use crate::model::JsonObject;
use crate::prepare::inline_refs::{DEFINITIONS, OF_NAMED_SCHEMAS, OF_SCHEMAS, inline_refs, merge};
use crate::prepare::json::Json;

/// Leaves it no `$ref`, `allOf`, `oneOf` or `const` that another form can replace, and lists all its fields at the root.
pub fn make_plain(schema: &mut Json) {
    let text = schema.to_bytes();
    let mentions = |keyword: &&str| memchr::memmem::find(&text, keyword.as_bytes()).is_some();
    if ["$ref", "Of\"", "const"].iter().any(mentions)
        && let Ok(mut parsed) = serde_json::from_slice(&text)
    {
        inline_refs(&mut parsed);
        spell_out_refs(&mut parsed);
        simplify(&mut parsed);
        parsed.as_object_mut().into_iter().for_each(list_fields_of_union);
        *schema = Json::from(&parsed);
    }
}

fn simplify(schema: &mut Value) {
    let keywords = match schema {
        Value::Array(schemas) => return schemas.iter_mut().for_each(simplify),
        Value::Object(keywords) => keywords,
        _ => return,
    };
    for (keyword, value) in keywords.iter_mut() {
        if OF_SCHEMAS.contains(&keyword.as_str()) {
            simplify(value);
        } else if OF_NAMED_SCHEMAS.contains(&keyword.as_str()) || DEFINITIONS.contains(&keyword.as_str()) {
            value.as_object_mut().into_iter().flat_map(JsonObject::values_mut).for_each(simplify);
        }
    }
    if !keywords.contains_key("anyOf")
        && let Some(members) = keywords.shift_remove("oneOf")
    {
        keywords.insert("anyOf".to_owned(), members);
    }
    if let Some(value) = keywords.shift_remove("const") {
        keywords.insert("enum".to_owned(), json!([value]));
    }
    if let Some(Value::Array(parts)) = keywords.shift_remove("allOf") {
        parts.into_iter().for_each(|part| add_part(keywords, part));
    }
}

/// What two parts say differently about one thing stays in `allOf`.
fn add_part(whole: &mut JsonObject, mut part: Value) {
    if let Some(Value::Object(fields)) = part.get("properties")
        && let Some(Value::Object(known)) = whole.get_mut("properties")
    {
        for (name, field) in fields {
            known.entry(name).or_insert_with(|| field.clone());
        }
    }
    if let (Some(Value::Array(required)), Some(Value::Array(more))) =
        (whole.get_mut("required"), part.get_mut("required"))
    {
        more.retain(|name| !required.contains(name));
        required.append(more);
        more.clone_from(required);
    }
    merge(whole, part);
}

/// The root is read as one object, so it gets the fields of each member of its union.
fn list_fields_of_union(root: &mut JsonObject) {
    let members = root.get("anyOf").and_then(Value::as_array).into_iter().flatten();
    let mut forms = JsonObject::new();
    for (name, field) in members.filter_map(|it| it.get("properties")?.as_object()).flatten() {
        if let Value::Array(known) = forms.entry(name).or_insert(json!([]))
            && !known.contains(field)
        {
            known.push(field.clone());
        }
    }
    for (name, mut forms) in forms {
        let field = if forms.get(1).is_some() { json!({ "anyOf": forms }) } else { forms[0].take() };
        if let Value::Object(listed) = root.entry("properties").or_insert(json!({})) {
            listed.entry(name).or_insert(field);
        }
    }
}
