//! Copies a part of the spec without its prose, which is upstream's and stays out of the repository.

use openai_dialects_codegen::language::extensions;
use openai_dialects_codegen::model::FIRST_TAG;
use serde_json::Value;

const PROSE: [&str; 6] = ["description", "summary", "example", "examples", "externalDocs", "$comment"];
/// The keywords whose keys are names, and may be any word.
const MAPS: [&str; 6] = ["properties", "content", "encoding", "responses", "headers", "mapping"];
/// The keywords whose values are data.
const DATA: [&str; 3] = ["const", "default", "enum"];

pub fn of(value: &Value) -> Value {
    match value {
        Value::Array(elements) => elements.iter().map(of).collect(),
        Value::Object(entries) => {
            let kept = entries.iter().filter(|(key, _)| is_structure(key));
            kept.map(|(key, value)| (key.clone(), under(key, value))).collect()
        }
        scalar => scalar.clone(),
    }
}

fn is_structure(key: &str) -> bool {
    if key.starts_with("x-") {
        extensions::names().chain([FIRST_TAG]).any(|ours| ours == key)
    } else {
        !PROSE.contains(&key)
    }
}

fn under(key: &str, value: &Value) -> Value {
    match value {
        _ if DATA.contains(&key) => value.clone(),
        Value::Object(named) if MAPS.contains(&key) => {
            named.iter().map(|(name, it)| (name.clone(), of(it))).collect()
        }
        _ => of(value),
    }
}
