//! Spells JSON values as the names and texts of a query or a form.

use serde_json::Value;
use url::Url;

use crate::model::JsonObject;

/// Adds parameters to a URL's query, leaving out those that are null or empty.
pub(super) fn add(url: &mut Url, parameters: &JsonObject) {
    for (name, value) in parameters {
        flatten(name, value, &mut |name, text| {
            if !text.is_empty() {
                url.query_pairs_mut().append_pair(name, &text);
            }
        });
    }
}

/// A list gives `name[]` for each element, and an object `name[key]`.
pub(super) fn flatten(name: &str, value: &Value, emit: &mut dyn FnMut(&str, String)) {
    match value {
        Value::Null => {}
        Value::Array(elements) => {
            let name = format!("{}[]", name.trim_end_matches("[]"));
            elements.iter().for_each(|element| flatten(&name, element, emit));
        }
        Value::Object(fields) => {
            fields.iter().for_each(|(key, it)| flatten(&format!("{name}[{key}]"), it, emit))
        }
        scalar => emit(name, plain(scalar)),
    }
}

/// A string as it is, and any other value as JSON.
pub(super) fn plain(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}
