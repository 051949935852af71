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
        if mentions(&"$ref") {
            inline_refs(&mut parsed);
            spell_out_refs(&mut parsed);
        }
        simplify(&mut parsed);
        parsed.as_object_mut().into_iter().for_each(list_fields_of_unions);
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
    if let Value::Object(part) = &mut part {
        if let Some(Value::Object(known)) = whole.get_mut("properties")
            && let Some(Value::Object(fields)) = part.shift_remove("properties")
        {
            // It was about that part's fields alone, and would now forbid them.
            part.shift_remove("additionalProperties");
            add_fields(known, fields);
        }
        if let Some(Value::Array(required)) = whole.get_mut("required")
            && let Some(Value::Array(mut more)) = part.shift_remove("required")
        {
            more.retain(|name| !required.contains(name));
            required.append(&mut more);
        }
    }
    merge(whole, part);
}

fn add_fields(known: &mut JsonObject, fields: JsonObject) {
    for (name, field) in fields {
        match known.get_mut(&name) {
            Some(Value::Object(earlier)) => add_part(earlier, field),
            _ => drop(known.insert(name, field)),
        }
    }
}

/// The root is read as one object, so it gets the fields of each member of its unions.
fn list_fields_of_unions(root: &mut JsonObject) {
    let mut forms = JsonObject::new();
    gather_forms(root, &mut forms);
    for forms in forms.values_mut() {
        *forms = if forms.get(1).is_some() { json!({ "anyOf": forms.take() }) } else { forms[0].take() };
    }
    if !forms.is_empty()
        && let Value::Object(listed) = root.entry("properties").or_insert(json!({}))
    {
        add_fields(listed, forms);
    }
}

/// For each field of a member, a list of the schemas that it has.
fn gather_forms(schema: &JsonObject, forms: &mut JsonObject) {
    let members = ["anyOf", "allOf"].into_iter().filter_map(|it| schema.get(it)?.as_array()).flatten();
    for member in members.filter_map(Value::as_object) {
        for (name, field) in member.get("properties").and_then(Value::as_object).into_iter().flatten() {
            if let Value::Array(known) = forms.entry(name).or_insert(json!([]))
                && !known.contains(field)
            {
                known.push(field.clone());
            }
        }
        gather_forms(member, forms);
    }
}
