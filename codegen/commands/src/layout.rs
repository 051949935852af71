//! Lays out an overlay as ours are written: blocks outside, short leaves on one line, and long text folded.
//!
//! Text that YAML could misread is written as JSON, which YAML reads too.

use openai_dialects_codegen::source::document::{elements, entries};
use serde_json::{Value, json};

const WIDTH: usize = 120;
/// Leaves room for a fold's indent, and for the `# ` of an action that is commented out.
const FOLDED_WIDTH: usize = WIDTH - 8;
/// YAML 1.1 reads these as booleans, null or numbers.
const KEYWORDS: [&str; 12] =
    ["y", "n", "yes", "no", "on", "off", "true", "false", "null", "inf", "infinity", "nan"];

/// The lines of an entry of `actions`, without the list's indent. With no `update`, it removes its target.
pub fn action(description: &str, target: &str, update: Option<&Value>) -> Vec<String> {
    let is_plain = target.chars().all(|it| it.is_ascii_alphanumeric() || "$._[]'/?@=|* ".contains(it));
    let mut lines = text("description", description, json!(description).to_string(), " ");
    let on_one_line = if is_plain { target.to_owned() } else { json!(target).to_string() };
    lines.extend(text("target", target, on_one_line, " ||"));
    match update {
        Some(update) if entries(update).any(|(_, it)| holds_map(it)) => {
            let extensions = entries(update).flat_map(|(key, value)| block(key, value, 8));
            lines.extend(under("update", extensions));
        }
        Some(update) => lines.push(format!("update: {}", flow(update))),
        None => lines.push("remove: true".to_owned()),
    }
    item(lines)
}

pub fn comment(text: &str) -> Vec<String> {
    wrap(text.split_whitespace()).iter().map(|line| format!("# {line}")).collect()
}

/// A value on one line.
pub fn flow(value: &Value) -> String {
    match value {
        Value::String(text) => scalar(text),
        Value::Array(items) => format!("[{}]", Vec::from_iter(items.iter().map(flow)).join(", ")),
        Value::Object(fields) if !fields.is_empty() => {
            let fields = fields.iter().map(|(key, it)| format!("{}: {}", scalar(key), flow(it)));
            format!("{{ {} }}", Vec::from_iter(fields).join(", "))
        }
        other => other.to_string(),
    }
}

/// A line for each entry or element of `value`, which start at `column`.
fn block(key: &str, value: &Value, column: usize) -> Vec<String> {
    match value {
        Value::Object(_) => under(key, entries(value).flat_map(|(key, it)| leaf(key, it, column))),
        Value::Array(items) => under(key, items.iter().flat_map(|it| element(it, column))),
        _ => leaf(key, value, column),
    }
}

fn leaf(key: &str, value: &Value, column: usize) -> Vec<String> {
    let line = format!("{}: {}", scalar(key), flow(value));
    let can_break = value.is_object() || value.is_array();
    if can_break && column + line.len() > WIDTH - 2 { block(key, value, column + 2) } else { vec![line] }
}

fn element(value: &Value, column: usize) -> Vec<String> {
    let line = flow(value);
    if value.is_object() && column + 2 + line.len() > WIDTH {
        item(entries(value).flat_map(|(key, it)| leaf(key, it, column + 2)).collect())
    } else {
        item(vec![line])
    }
}

fn under(key: &str, lines: impl IntoIterator<Item = String>) -> Vec<String> {
    let indented = lines.into_iter().map(|line| format!("  {line}"));
    [format!("{}:", scalar(key))].into_iter().chain(indented).collect()
}

fn item(lines: Vec<String>) -> Vec<String> {
    let marks = ["- "].into_iter().chain(std::iter::repeat("  "));
    marks.zip(lines).map(|(mark, line)| format!("{mark}{line}")).collect()
}

fn holds_map(value: &Value) -> bool {
    value.is_object() || elements(value).iter().any(Value::is_object)
}

/// `on_one_line` if that fits, or if folding would alter the text. A fold comes after a `separator`.
fn text(key: &str, text: &str, on_one_line: String, separator: &str) -> Vec<String> {
    let line = format!("{key}: {on_one_line}");
    let is_word = |word: &str| !word.is_empty() && word.chars().all(|it| it.is_ascii_graphic());
    if line.len() + 6 <= WIDTH || !text.split(' ').all(is_word) {
        return vec![line];
    }
    let folded =
        wrap(text.split_inclusive(separator).map(str::trim)).into_iter().map(|line| format!("  {line}"));
    [format!("{key}: >-")].into_iter().chain(folded).collect()
}

fn wrap<'a>(pieces: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for piece in pieces {
        match lines.last_mut().filter(|line| line.len() + 1 + piece.len() <= FOLDED_WIDTH) {
            Some(line) => *line += &format!(" {piece}"),
            None => lines.push(piece.to_owned()),
        }
    }
    lines
}

fn scalar(text: &str) -> String {
    let is_plain = text.starts_with(|it: char| it.is_ascii_alphabetic())
        && !text.ends_with(' ')
        && text.chars().all(|it| it.is_ascii_alphanumeric() || "_-./ ".contains(it))
        && !KEYWORDS.contains(&text.to_lowercase().as_str());
    if is_plain { text.to_owned() } else { json!(text).to_string() }
}
