//! Turns one of the client's methods into an operation of the spec.

use heck::{ToLowerCamelCase, ToPascalCase};
use jsonptr::Token;
use openai_dialects_codegen::model::path_parameters;
use openai_dialects_codegen::source::document::{entries, find_operation};
use serde_json::Value;

use super::schemas::Schemas;
use crate::matcher::without_names;
use crate::node::Node;

/// The operation and its pointer. A method that the baseline had on another route has moved, which an erratum says.
pub fn added(
    theirs: &Node,
    spec: &Value,
    baseline: &Value,
    schemas: &mut Schemas,
) -> Option<(String, Value)> {
    let method = theirs.value["operationId"].as_str().filter(|it| find_operation(baseline, it).is_none())?;
    let [_, their_path, verb] = &theirs.address()[..] else { return None };
    let mut paths = entries(&spec["paths"]).map(|(path, _)| path);
    let path = paths.find(|it| without_names(it) == without_names(their_path)).unwrap_or(their_path);

    let mut operation = schemas.convert(theirs.value);
    operation["operationId"] = id(method, path).into();
    // The client lists the parameters of the path first, and in their order.
    for (index, name) in path_parameters(path).into_iter().enumerate() {
        *operation.pointer_mut(&format!("/parameters/{index}/name"))? = name.into();
    }
    Some((format!("/paths/{}/{verb}", Token::new(path).encoded()), operation))
}

/// `beta.agents.sessions.list` gives `listAgentsSessions`, and `webhooks.rotate_secret` gives `rotateWebhooksSecret`.
fn id(method: &str, path: &str) -> String {
    let method = method.trim_start_matches("beta.").trim_start_matches("admin.");
    let (resources, action) = method.rsplit_once('.').unwrap_or(("", method));
    let (verb, object) = action.split_once('_').unwrap_or((action, ""));
    let twin = if path.ends_with("?beta=true") { "beta_" } else { "" };
    format!("{twin}{}{}{}", verb.to_lower_camel_case(), resources.to_pascal_case(), object.to_pascal_case())
}
