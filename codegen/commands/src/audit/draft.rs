//! Writes what can be added for the open findings as overlay actions.

use indexmap::IndexMap;
use serde_json::{Map, Value, json};

use super::Audit;
use super::finding::Addition;
use crate::layout;

/// Entries by the target that they are for.
type ByTarget<'a> = IndexMap<&'a str, Map<String, Value>>;

impl Audit {
    /// An overlay, unless there is nothing to add.
    pub fn draft(&self) -> Option<String> {
        let (mut operations, mut properties, mut ignored) = (Vec::new(), ByTarget::new(), ByTarget::new());
        for addition in self.verdicts.open.iter().filter_map(|it| it.addition.as_ref()) {
            match addition {
                Addition::Operation { id } => operations.push(id.as_str()),
                Addition::Property { target, name, schema } => {
                    properties.entry(target).or_default().entry(name).or_insert(schema.clone());
                }
                Addition::Ignored { target, field } => {
                    ignored.entry(target).or_default().insert(field.clone(), json!({ "support": "ignored" }));
                }
            }
        }
        let mut paragraphs = Vec::from_iter(self.serving(&operations));
        paragraphs.extend(properties.into_iter().map(declaring));
        paragraphs.extend(ignored.into_iter().map(ignoring));
        if paragraphs.is_empty() {
            return None;
        }
        // An overlay needs an action, and all the rest may be comments.
        let remark = "Documented: this overlay was compared with the vendor's OpenAPI document.";
        paragraphs.insert(0, layout::action(remark, "$", Some(&json!({}))));

        let indented =
            |lines: &Vec<String>| lines.iter().map(|line| format!("  {line}\n")).collect::<String>();
        Some(format!(
            "# Drafted by `cargo codegen audit`. Move what is useful to the backend's overlay, and give each field an \
             `x-doc`.\noverlay: 1.1.0\ninfo: {}\nactions:\n{}",
            layout::flow(&json!({ "title": format!("Additions to {}", self.backend.name), "version": "1" })),
            Vec::from_iter(paragraphs.iter().map(indented)).join("\n")
        ))
    }

    fn serving(&self, ids: &[&str]) -> Option<Vec<String>> {
        if ids.is_empty() {
            return None;
        }
        let description = format!("Documented: the vendor's document has {}.", quoted(ids.iter().copied()));
        Some(match self.backend.serves {
            Some(_) => layout::action(&description, "$", Some(&json!({ "x-backend": { "serves": ids } }))),
            // A first `serves` would take all other operations away.
            None => layout::comment(&format!("{description} To serve one, take it out of `lacks`.")),
        })
    }
}

fn declaring((target, properties): (&str, Map<String, Value>)) -> Vec<String> {
    let names = quoted(properties.keys().map(String::as_str));
    let description = format!("Documented: the vendor's document has {names}.");
    layout::action(&description, target, Some(&json!({ "properties": properties })))
}

/// It is commented out, since documents lag behind their servers.
fn ignoring((target, fields): (&str, Map<String, Value>)) -> Vec<String> {
    let names = quoted(fields.keys().map(String::as_str));
    let description = format!("Unconfirmed: the vendor's document lacks {names}.");
    let lines = layout::action(&description, target, Some(&json!({ "x-fields": fields })));
    lines.iter().map(|line| format!("# {line}")).collect()
}

fn quoted<'a>(names: impl Iterator<Item = &'a str>) -> String {
    Vec::from_iter(names.map(|it| format!("`{it}`"))).join(", ")
}
