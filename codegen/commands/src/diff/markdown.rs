//! Prints changes as a release note.

use std::collections::BTreeMap;

use indexmap::IndexMap;

use super::changes::{Change, Section, Subject, Topic};

/// The items of one subject, by label.
type Clauses<'a> = IndexMap<&'a str, Vec<&'a str>>;

pub fn render(changes: &[Change]) -> String {
    if changes.is_empty() {
        return "The generated API is unchanged.\n".to_owned();
    }
    let mut sections = BTreeMap::<Section, BTreeMap<Topic, BTreeMap<&Subject, Clauses>>>::new();
    for Change { section, topic, subject, label, item, .. } in changes {
        let clauses =
            sections.entry(*section).or_default().entry(*topic).or_default().entry(subject).or_default();
        clauses.entry(label).or_default().push(item);
    }
    let mut blocks = Vec::new();
    if !sections.contains_key(&Section::Breaking) {
        blocks.push("Nothing breaks.\n".to_owned());
    }
    for (section, topics) in &sections {
        blocks.push(format!("## {section:?}\n"));
        blocks
            .extend(topics.iter().map(|(topic, subjects)| format!("### {topic:?}\n\n{}", bullets(subjects))));
    }
    blocks.join("\n")
}

/// A list of the breaks, each with its step.
pub fn with_steps<'a>(breaks: impl Iterator<Item = &'a Change>) -> String {
    let mut steps = BTreeMap::<(Topic, &str), BTreeMap<&Subject, Clauses>>::new();
    for Change { topic, subject, label, item, step, .. } in breaks {
        steps
            .entry((*topic, step.as_str()))
            .or_default()
            .entry(subject)
            .or_default()
            .entry(label)
            .or_default()
            .push(item);
    }
    let mut list = String::new();
    for ((_, step), subjects) in &steps {
        list.extend(bullets(subjects).lines().map(|line| format!("{line}. {step}\n")));
    }
    list
}

/// Items that changed in the same way share a line.
fn bullets(subjects: &BTreeMap<&Subject, Clauses>) -> String {
    let mut lines = String::new();
    let mut items = IndexMap::<String, Vec<String>>::new();
    for (subject, clauses) in subjects {
        let text = clauses.iter().map(|(label, items)| clause(label, items)).collect::<Vec<_>>().join("; ");
        match subject {
            Subject::Crate => lines += &format!("- In the crate: {text}\n"),
            Subject::Module(name) => lines += &format!("- In `{name}`: {text}\n"),
            Subject::Item(name) => items.entry(text).or_default().push(format!("`{name}`")),
        }
    }
    lines.extend(items.iter().map(|(text, names)| format!("- {}: {text}\n", names.join(", "))));
    lines
}

fn clause(label: &str, items: &[&str]) -> String {
    if label.is_empty() {
        return items.join("; ");
    }
    let named: Vec<&str> = items.iter().copied().filter(|it| !it.is_empty()).collect();
    let label = label.replace("(s)", if items.len() == 1 { "" } else { "s" });
    match (named.len(), items.len() - named.len()) {
        (0, counted) => format!("{counted} {label} that other new items use"),
        (_, 0) => format!("{label} {}", named.join(", ")),
        (_, counted) => format!("{label} {}, and {counted} that other new items use", named.join(", ")),
    }
}
