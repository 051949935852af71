//! Validates real servers' recorded replies against their own backend's patched spec, so that an overlay cannot claim
//! what its server does not do.

#[path = "support/json_schema.rs"]
mod json_schema;

use std::collections::BTreeMap;
use std::path::Path;

use json_schema::into_json_schema;
use jsonschema::Validator;
use openai_dialects_codegen::{Project, Stale, document};
use serde_json::Value;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

/// Recorded JSON, and the pointer to the schema that must take it.
struct Recording {
    case: String,
    schema: String,
    values: Vec<Value>,
}

fn recordings() -> BTreeMap<String, Vec<Recording>> {
    let mut by_backend = BTreeMap::<String, Vec<Recording>>::new();
    for entry in std::fs::read_dir(Path::new(ROOT).join("tests/wire/cases")).unwrap() {
        let path = entry.unwrap().path();
        let case = document::read(&path).unwrap();
        if let Some((schema, values)) = recorded_json(&case) {
            assert!(!values.is_empty(), "{} holds no JSON", path.display());
            let recording =
                Recording { case: path.file_stem().unwrap().display().to_string(), schema, values };
            by_backend.entry(case["backend"].as_str().unwrap().to_owned()).or_default().push(recording);
        }
    }
    by_backend
}

fn recorded_json(case: &Value) -> Option<(String, Vec<Value>)> {
    let body = case["reply"]["body"].as_str().filter(|_| case["evidence"]["kind"] == "recorded")?;
    let events =
        || body.lines().filter_map(|line| line.strip_prefix("data:")).filter(|data| data.trim() != "[DONE]");
    let events = || events().map(|data| serde_json::from_str::<Value>(data).unwrap());
    if case["expect"].get("error").is_some() {
        let errors: Vec<Value> = match case["reply"]["status"].as_u64() {
            Some(200) => events().filter(|event| event.get("error").is_some()).collect(),
            _ => serde_json::from_str(body).into_iter().collect(),
        };
        return (!errors.is_empty()).then(|| ("/components/schemas/ErrorResponse".to_owned(), errors));
    }
    let call = case["call"].as_str()?;
    let operation = match call.trim_end_matches("-stream") {
        "chat" => "~1chat~1completions/post",
        "completion" => "~1completions/post",
        "response" => "~1responses/post",
        "embeddings" => "~1embeddings/post",
        "models" => "~1models/get",
        other => panic!("there is no call `{other}`"),
    };
    let (media_type, values) = match call.ends_with("-stream") {
        true => ("text~1event-stream", events().collect()),
        false => ("application~1json", vec![serde_json::from_str(body).unwrap()]),
    };
    Some((format!("/paths/{operation}/responses/200/content/{media_type}/schema"), values))
}

fn faults(mut document: Value, recordings: &[Recording]) -> Vec<String> {
    into_json_schema(&mut document);
    let mut validators = BTreeMap::<&str, Validator>::new();
    let mut faults = Vec::new();
    for Recording { case, schema, values } in recordings {
        let validator = validators.entry(schema).or_insert_with(|| {
            let mut root = document
                .pointer(schema)
                .unwrap_or_else(|| panic!("{case}: the spec has no {schema}"))
                .clone();
            root["components"] = document["components"].clone();
            jsonschema::draft202012::new(&root).unwrap()
        });
        let first = values.iter().find_map(|value| validator.validate(value).err());
        faults
            .extend(first.map(|fault| format!("{case}: at `{}`: {}", fault.instance_path(), fault.masked())));
    }
    faults
}

#[test]
#[ignore = "needs the upstream spec in OPENAI_SPEC"]
fn recorded_replies_fit_their_backends_spec_and_not_openais() {
    let spec = document::read(Path::new(&std::env::var("OPENAI_SPEC").expect("OPENAI_SPEC is set"))).unwrap();
    let project = Project::read(Path::new(ROOT)).unwrap();
    let export = |backend: &str| project.export(&spec, backend, &mut Stale::default()).unwrap();
    let recordings = recordings();
    assert!(recordings.len() >= 3, "the recordings were not found");
    for (backend, recordings) in &recordings {
        assert_eq!(
            faults(export(backend), recordings),
            Vec::<String>::new(),
            "against the spec of {backend}"
        );
        let unpatched = faults(export("openai"), recordings).len();
        assert!(
            unpatched > 0,
            "the recordings of {backend} need no overlay, so the validation shows nothing"
        );
        println!(
            "{backend}: {} recordings fit its spec; {unpatched} of them do not fit OpenAI's",
            recordings.len()
        );
    }
}
