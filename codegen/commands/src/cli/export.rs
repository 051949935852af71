//! Joins the shared model and a backend's own into one document, for other tools.

use anyhow::Result;
use openai_dialects_codegen::declare::lower::lower;
use openai_dialects_codegen::merge::Backend;
use openai_dialects_codegen::model::{Model, Shape, Type};
use openai_dialects_codegen::{Project, Stale};
use serde_json::{Value, json};

/// One backend's operations and types, as OpenAPI 3.0.
pub fn lowered(project: &Project, spec: &Value, name: &str, stale: &mut Stale) -> Result<Value> {
    let position = project.position_of(name)?;
    let common = project.common_document(spec, stale)?;
    let mut merged = project.named(&common, stale)?;
    project.describe(&mut merged, stale);
    Ok(lower_backend(&merged.backends[position], &merged.shared))
}

/// One document with all that a backend serves, at its own routes and with its own fields.
fn lower_backend(backend: &Backend, shared: &Model) -> Value {
    let mut model = shared.clone();
    model.roots.clear();
    model.definitions.extend(backend.own.definitions.clone());
    model.operations.extend(backend.own.operations.clone());
    model.operations.retain(|id, _| backend.routes.contains_key(id));
    for operation in model.operations.values_mut() {
        operation.path.clone_from(&backend.routes[&operation.id].path);
        // progenitor's code for a header that is a list does not compile. On the wire it is one text anyway.
        operation.headers.iter_mut().for_each(|header| header.ty = Type::Text);
    }
    for (extras, base) in &backend.extras {
        let added = backend.own.record(&Type::Named(extras.clone()));
        let base = model.definitions.get_mut(base).map(|it| &mut it.shape);
        if let (Some(added), Some(Shape::Record(base))) = (added, base) {
            base.fields.extend(added.fields.iter().cloned());
        }
    }
    model.prune();

    let mut document = lower(&model, backend.title()).document;
    let url = backend.default_url.as_ref().unwrap_or(&backend.own_path);
    document["servers"] = json!([{ "url": url }]);
    document["security"] = json!([{ "key": [] }]);
    document["components"]["securitySchemes"]["key"] = match &backend.key_header {
        Some(header) => json!({ "type": "apiKey", "in": "header", "name": header }),
        None => json!({ "type": "http", "scheme": "bearer" }),
    };
    let root = format!("{}/", url.trim_end_matches('/').trim_end_matches(&backend.own_path));
    let path_items = document["paths"].as_object_mut().into_iter().flat_map(|paths| paths.values_mut());
    for operation in path_items.filter_map(Value::as_object_mut).flat_map(|item| item.values_mut()) {
        let route = operation["operationId"].as_str().and_then(|id| backend.routes.get(id));
        if route.is_some_and(|it| it.extensions.at_root) {
            operation["servers"] = json!([{ "url": root }]);
        }
    }
    document
}
