//! Pieces of Rust source. Whatever comes from a spec or an overlay goes through these, so it stays text.

use std::collections::BTreeSet;
use std::fmt::Debug;

/// Lints that follow from the API's shape, not from how the code is written.
pub const ALLOWED: &str = "deprecated, unused_imports, clippy::large_enum_variant, clippy::needless_update, \
    clippy::too_many_arguments, clippy::wrong_self_convention, clippy::should_implement_trait, clippy::type_complexity";

const DOC_WIDTH: usize = 100;

/// A doc comment of one paragraph. Outside backticks, Markdown's syntax is escaped.
pub fn doc(text: &str) -> String {
    let spans = text.split('`').collect::<Vec<_>>();
    let balanced = spans.len() % 2 == 1 && !text.contains("``");
    let escape = |(index, span): (usize, &&str)| match index % 2 == 1 && balanced {
        true => (*span).to_owned(),
        false => span
            .replace('\\', "\\\\")
            .replace('[', "\\[")
            .replace('<', "\\<")
            .replace('~', "\\~")
            .replace("://", "\\://"),
    };
    let escaped =
        spans.iter().enumerate().map(escape).collect::<Vec<_>>().join(if balanced { "`" } else { "\\`" });
    let is_hidden =
        |it: char| it.is_control() || matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut lines = vec![String::from("///")];
    for word in escaped.split(|it: char| it.is_whitespace() || is_hidden(it)).filter(|it| !it.is_empty()) {
        // A line that began with punctuation or a digit could read as a list or a quotation.
        let may_start_line = word.starts_with(|it: char| it.is_alphabetic() || it == '`');
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < DOC_WIDTH || !may_start_line => {
                *line += &format!(" {word}")
            }
            _ => lines.push(format!("/// {word}")),
        }
    }
    lines.join("\n") + "\n"
}

/// A module's doc comment.
pub fn inner_doc(text: &str) -> String {
    doc(text).lines().map(|line| format!("//!{}\n", &line[3..])).collect()
}

/// A slice of literals.
pub fn slice<T: Debug>(items: impl IntoIterator<Item = T>) -> String {
    list(items.into_iter().map(|item| format!("{item:?}")))
}

/// A slice of expressions.
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    format!("&[{}]", Vec::from_iter(items).join(", "))
}

/// A struct literal that leaves the fields with no value to `rest`.
pub fn literal(ty: &str, fields: Vec<(&str, String)>, rest: &str) -> String {
    let set = fields.into_iter().filter(|(_, value)| !["&[]", "None", "false"].contains(&value.as_str()));
    format!(
        "{ty} {{ {}..{ty}::{rest} }}",
        set.map(|(name, value)| format!("{name}: {value}, ")).collect::<String>()
    )
}

/// The attribute for an item that needs one family out of each set. An empty set asks for nothing.
pub fn cfg<'a>(needs: impl IntoIterator<Item = &'a BTreeSet<String>>) -> String {
    let combine = |word: &str, parts: Vec<String>| match &parts[..] {
        [only] => only.clone(),
        _ => format!("{word}({})", parts.join(", ")),
    };
    let needs: BTreeSet<_> = needs.into_iter().filter(|it| !it.is_empty()).collect();
    let binding = needs.iter().filter(|set| !needs.iter().any(|other| other != *set && other.is_subset(set)));
    let any =
        |set: &&BTreeSet<String>| combine("any", set.iter().map(|it| format!("feature = {it:?}")).collect());
    match binding.map(any).collect::<Vec<_>>() {
        conditions if conditions.is_empty() => String::new(),
        conditions => format!("#[cfg({})]\n", combine("all", conditions)),
    }
}

pub fn module_name(family: &str) -> String {
    family.replace('-', "_")
}
