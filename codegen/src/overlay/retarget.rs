//! Works out where a stale target probably points now, and which filters cannot mean what they say.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;
use serde_json_path::JsonPath;

use super::change::locate;
use crate::source::{Advice, document, suggest};

static NAME: LazyLock<Regex> = LazyLock::new(|| Regex::new(r#"'[^']*'|"[^"]*""#).expect("valid pattern"));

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
    let lists =
        segment_starts(target).into_iter().filter_map(|start| Some((start, LIST.find(&target[start..])?)));
    lists.flat_map(move |(start, list)| {
        let (before, after) = (&target[..start], &target[start + list.end()..]);
        let dots = list.as_str().split('[').next().unwrap_or_default();
        let quoted = NAME.find_iter(list.as_str()).map(|it| it.as_str());
        quoted.map(move |name| (&name[1..name.len() - 1], format!("{before}{dots}[{name}]{after}")))
    })
}

/// Whether a filter such as `@ != 'a' || @ != 'b'` lets through the very things that it names.
pub fn spares_nothing(target: &str, document: &Value) -> bool {
    static UNEQUAL_OR: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"(?:!=|!\s*\()[^|&]*['"][\s)]*\|\|[^|&]*(?:!=|!\s*\()"#).expect("valid pattern")
    });
    static COMPARED: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"([!=]=\s*)('[^']*'|"[^"]*")"#).expect("valid pattern"));
    if !UNEQUAL_OR.is_match(target) {
        return false;
    }
    let mut ends = segment_starts(target);
    ends.push(target.len());
    ends.windows(2).filter(|it| UNEQUAL_OR.is_match(&target[it[0]..it[1]])).any(|it| {
        let (before, filter) = (&target[..it[0]], &target[it[0]..it[1]]);
        let without_names = COMPARED.replace_all(filter, "$1'no such name'");
        let count = |filter: &str| select(&format!("{before}{filter}"), document).len();
        count(filter) == count(&without_names)
    })
}

/// What to say of a target that matches nothing. `previous` is the spec that the overlay was last run on.
pub fn advice(target: &str, document: &Value, previous: Option<&Value>) -> Advice {
    let Some(gap) = Gap::find(target, document) else { return Advice::default() };
    let Gap { prefix, segment, word, .. } = gap;
    let previous = previous.filter(|it| !select(&format!("{prefix}{segment}"), it).is_empty());

    let present = names_in(prefix, document);
    let successors = match previous {
        // Another name there would loosen a field that nobody meant.
        _ if prefix.trim_end_matches(['\'', '"', ']']).ends_with("required") => Vec::new(),
        Some(previous) => {
            let old = names_in(prefix, previous);
            suggest::similar(word, present.into_iter().filter(|it| !old.contains(it)))
        }
        None => suggest::near_spellings(word, present),
    };
    let candidates = gap.moved_deeper().into_iter().chain(successors.iter().map(|it| gap.renamed(it)));
    let is_new = |candidate: &String| previous.is_none_or(|it| select(candidate, it).is_empty());
    let likely = candidates.filter(is_new).find(|candidate| !select(candidate, document).is_empty());

    let clause = match (likely, previous) {
        (Some(likely), Some(_)) => {
            format!("; upstream removed this, and the likely new target is `{likely}`")
        }
        (Some(likely), None) => format!("; the likely new target is `{likely}`"),
        (None, Some(_)) => format!("; upstream removed this: `{prefix}` no longer has `{segment}`"),
        (None, None) => {
            format!("; `{prefix}` exists, but has no `{segment}`. If upstream removed this, delete it here")
        }
    };
    let is_schema = previous.is_none() && prefix.trim_end_matches(['\'', '"', ']']).ends_with("schemas");
    Advice { clause, unknown_name: is_schema.then(|| word.to_owned()) }
}

/// The names that a target asks for in vain, as `Upstream::removed` would have them.
pub fn sought(target: &str, document: &Value) -> Vec<String> {
    let Some(Gap { prefix, segment, word, .. }) = Gap::find(target, document) else { return Vec::new() };
    let below = segment.starts_with("..").then(|| format!("{prefix}..*"));
    let paths = below.as_deref().into_iter().chain([prefix]).filter_map(|it| it.parse().ok());
    let quoted = NAME.find_iter(segment).map(|it| it.as_str().trim_matches(['\'', '"']));
    let names = Vec::from_iter(quoted.map(|it| it.trim_start_matches("#/components/schemas/")).chain([word]));
    // Only a filter finds an operation or a schema by its own name, wherever it is.
    let holders = paths.flat_map(|it| locate(&it, document)).chain(segment.contains("[?").then(Vec::new));
    holders.flat_map(|holder| names.iter().map(move |name| document::dotted_name(&holder, name))).collect()
}

/// The first segment of a target that selects nothing.
#[derive(Clone, Copy)]
struct Gap<'a> {
    prefix: &'a str,
    segment: &'a str,
    suffix: &'a str,
    /// The name that the segment asks for.
    word: &'a str,
}

impl<'a> Gap<'a> {
    fn find(target: &'a str, document: &Value) -> Option<Self> {
        let starts = segment_starts(target);
        let last_good = starts.iter().rposition(|&start| !select(&target[..start], document).is_empty())?;
        let (start, end) = (starts[last_good], starts.get(last_good + 1).copied().unwrap_or(target.len()));
        let segment = &target[start..end];
        let word = segment.split(['\'', '"']).nth(1).unwrap_or(segment.trim_start_matches('.'));
        Some(Self { prefix: &target[..start], segment, suffix: &target[end..], word })
    }

    fn renamed(&self, name: &str) -> String {
        let Self { prefix, segment, suffix, word } = self;
        let needs_brackets =
            !segment.ends_with(']') && !name.chars().all(|it| it.is_alphanumeric() || it == '_');
        let segment = if needs_brackets { format!("['{name}']") } else { segment.replacen(word, name, 1) };
        format!("{prefix}{segment}{suffix}")
    }

    /// For a keyword that is now inside an `allOf` or the like. A name that is found deeper is another thing's.
    fn moved_deeper(&self) -> Option<String> {
        let Self { prefix, segment, suffix, word } = self;
        let descend = if segment.starts_with('.') { "." } else { ".." };
        let is_keyword = ["properties", "items", "enum"].contains(word);
        is_keyword.then(|| format!("{prefix}{descend}{segment}{suffix}"))
    }
}

fn select<'a>(path: &str, document: &'a Value) -> Vec<&'a Value> {
    JsonPath::parse(path).map(|it| it.query(document).all()).unwrap_or_default()
}

/// The keys and the listed words of what a path selects.
fn names_in<'a>(path: &str, document: &'a Value) -> Vec<&'a str> {
    let names = select(path, document).into_iter().flat_map(|node| {
        let keys = document::entries(node).map(|(key, _)| key);
        keys.chain(document::elements(node).iter().filter_map(Value::as_str))
    });
    names.collect()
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
