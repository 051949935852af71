//! Keeps OpenAI's new services from the backends that do not list what they serve.

use std::collections::BTreeSet;

use openai_dialects_codegen::merge::Merged;
use openai_dialects_codegen::source::document;
use serde_json::Value;

/// The part that each such backend extends.
pub const PART: &str = "overlays/parts/no-openai-services.yaml";

/// The new first segments of paths, as entries of `lacks`. One that a vendor had before OpenAI is not among them.
pub fn roots(old: &Merged, old_common: &Value, common: &Value) -> Vec<String> {
    let models = old.backends.iter().map(|it| &it.own).chain([&old.shared]);
    let mut known = roots_of(old_common);
    known.extend(models.flat_map(|it| it.operations.values()).map(|it| root(&it.path)));
    roots_of(common).difference(&known).cloned().collect()
}

fn roots_of(spec: &Value) -> BTreeSet<String> {
    document::operations(spec).map(|(path, _, _)| root(path)).collect()
}

/// A query or a fragment marks another API on the same paths, so it stays.
fn root(path: &str) -> String {
    let (path, mark) = path.split_at(path.find(['?', '#']).unwrap_or(path.len()));
    format!("/{}{mark}", path.split('/').nth(1).unwrap_or_default())
}
