//! Derives an operation's accessors and method name from its own path.

use anyhow::{Result, ensure};
use heck::ToSnakeCase;

use crate::language::extensions;
use crate::model::{Chain, Link, is_identifier, path_parameters};

/// Reads `a.b(x).c`. The parameters that no accessor takes go to the method.
pub fn parse(text: &str, path: &str) -> Result<Chain> {
    let link = |part: &str| {
        let (name, arguments) = part.trim_end_matches(')').split_once('(').unwrap_or((part, ""));
        let arguments =
            arguments.split(',').map(str::trim).filter(|it| !it.is_empty()).map(str::to_owned).collect();
        Link { name: name.to_snake_case(), arguments }
    };
    let mut accessors: Vec<Link> = text.split('.').map(link).collect();
    for Link { name, .. } in &accessors {
        ensure!(is_identifier(name), "`{name}` cannot name a method; set `x-rust-name`");
    }
    let mut method = accessors.pop().unwrap_or_else(|| link(text));
    let taken: Vec<String> = accessors.iter().flat_map(|link| link.arguments.clone()).collect();
    let all = path_parameters(path);
    ensure!(all.starts_with(&taken), "`{text}` must take the parameters of {path} in order");
    method.arguments = all[taken.len()..].to_vec();
    Ok(Chain { accessors, method })
}

/// A plural segment is a resource, and a singular last one is an action on the resource before it.
pub fn derive(method: &str, path: &str, returns_list: bool, rust: &extensions::Rust) -> Result<Chain> {
    let (route, query) = path.split_once('?').unwrap_or((path, ""));
    let known = rust.resources.iter().rfind(|(prefix, _)| {
        route.strip_prefix(*prefix).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
    });
    let (mut links, rest): (Vec<String>, _) = match known {
        Some((prefix, chain)) => (vec![chain.clone()], &route[prefix.len()..]),
        None => (Vec::new(), route),
    };
    let segments: Vec<&str> = rest.split('/').filter(|it| !it.is_empty()).collect();
    let mut arguments = Vec::new();
    let mut action = None;
    for (index, segment) in segments.iter().enumerate() {
        if segment.contains('{') {
            arguments.extend(path_parameters(segment));
        } else if index + 1 == segments.len() && !links.is_empty() && is_action(segment, rust) {
            action = Some(*segment);
        } else {
            links.push(format!("{}({})", segment.to_snake_case(), std::mem::take(&mut arguments).join(",")));
        }
    }
    let on_one = !arguments.is_empty() || segments.last().is_some_and(|it| !it.ends_with('s'));
    let name = action.unwrap_or(match method {
        "GET" if returns_list => "list",
        "GET" => "retrieve",
        "DELETE" => "delete",
        "POST" if !on_one => "create",
        _ => "update",
    });
    links.push(name.to_snake_case());
    let mut chain = parse(&links.join("."), path)?;
    // `?beta=true` marks a twin of another operation.
    if let (Some(first), Some((flag, _))) = (chain.accessors.first_mut(), query.split_once('=')) {
        first.name = format!("{}_{}", first.name, flag.to_snake_case());
    }
    Ok(chain)
}

fn is_action(segment: &str, rust: &extensions::Rust) -> bool {
    match rust.resources.get(segment) {
        Some(kind) => kind == "action",
        None => !segment.ends_with('s'),
    }
}
