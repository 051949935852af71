//! Works out where a stale target probably points now.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;
use serde_json_path::JsonPath;

use crate::{document, suggest};

/// The operation ids that a target's filters compare with.
pub fn operation_ids(target: &str) -> impl Iterator<Item = &str> {
    static COMPARISON: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"operationId(?:['"]\])?\s*[!=]=\s*['"]([^'"]*)['"]"#).expect("valid pattern")
    });
    COMPARISON.captures_iter(target).filter_map(|found| Some(found.get(1)?.as_str()))
}

/// Each name in a list such as `['a', 'b']`, with the target that selects it alone.
pub fn listed_names(target: &str) -> impl Iterator<Item = (&str, String)> {
    static LIST: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"^\.*\[\s*(?:(?:'[^'\\]*'|"[^"\\]*")\s*,?\s*){2,}\]"#).expect("valid pattern")
    });
    static NAME: LazyLock<Regex> = LazyLock::new(|| Regex::new(r#"'[^']*'|"[^"]*""#).expect("valid pattern"));
    let lists =
        segment_starts(target).into_iter().filter_map(|start| Some((start, LIST.find(&target[start..])?)));
    lists.flat_map(move |(start, list)| {
        let (before, after) = (&target[..start], &target[start + list.end()..]);
        let dots = list.as_str().split('[').next().unwrap_or_default();
        let quoted = NAME.find_iter(list.as_str()).map(|it| it.as_str());
        quoted.map(move |name| (&name[1..name.len() - 1], format!("{before}{dots}[{name}]{after}")))
    })
}

/// A clause for the message about a target that matches nothing.
pub fn advice(target: &str, document: &Value) -> String {
    let select = |path: &str| JsonPath::parse(path).map(|it| it.query(document).all()).unwrap_or_default();
    let starts = segment_starts(target);
    let Some(last_good) = starts.iter().rposition(|&start| !select(&target[..start]).is_empty()) else {
        return String::new();
    };
    let (prefix, rest) = target.split_at(starts[last_good]);
    let segment = &target[prefix.len()..starts.get(last_good + 1).copied().unwrap_or(target.len())];
    let word = segment.split(['\'', '"']).nth(1).unwrap_or(segment.trim_start_matches('.'));

    let present = select(prefix).into_iter().flat_map(|node| {
        let keys = document::entries(node).map(|(key, _)| key);
        keys.chain(document::elements(node).iter().filter_map(Value::as_str))
    });
    let renamed = suggest::similar(word, present).into_iter().map(|name| match segment.strip_prefix('.') {
        Some(_) if !name.chars().all(|it| it.is_alphanumeric() || it == '_') => {
            format!("{prefix}['{name}']{}", &rest[segment.len()..])
        }
        _ => format!("{prefix}{}", rest.replacen(word, name, 1)),
    });
    let descend = if rest.starts_with('.') { "." } else { ".." };
    let moved_deeper = format!("{prefix}{descend}{rest}");
    match [moved_deeper].into_iter().chain(renamed).find(|candidate| !select(candidate).is_empty()) {
        Some(candidate) => format!("; the likely new target is `{candidate}`"),
        None => format!("; `{prefix}` exists, but has no `{segment}`"),
    }
}

/// The offsets at which the path's own segments begin, skipping those inside filters and quotes.
fn segment_starts(target: &str) -> Vec<usize> {
    let (mut starts, mut depth, mut quote, mut previous) = (Vec::new(), 0usize, None, '$');
    for (offset, character) in target.char_indices() {
        match (quote, character) {
            (Some(open), _) if character == open && previous != '\\' => quote = None,
            (Some(_), _) => {}
            (_, '\'' | '"') => quote = Some(character),
            (_, ']') => depth = depth.saturating_sub(1),
            (_, '.' | '[') => {
                if depth == 0 && previous != '.' {
                    starts.push(offset);
                }
                depth += usize::from(character == '[');
            }
            _ => {}
        }
        previous = character;
    }
    starts
}
