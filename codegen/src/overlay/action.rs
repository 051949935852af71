//! One action of an overlay, as it is written.

use anyhow::{Context, Result, anyhow};
use serde::Deserialize;
use serde_json::Value;
use serde_json_path::JsonPath;

use super::change::Change;
use crate::language::extensions;
use crate::source::document::{self, Place};

/// The key by which an action says that it is there for the exported document alone.
pub const EXPORT_ONLY: &str = "x-export-only";

#[derive(Clone, Debug)]
pub struct Action {
    pub place: Place,
    /// Its number and target, for messages.
    pub name: String,
    pub description: Option<String>,
    pub target: String,
    pub path: JsonPath,
    pub change: Change,
    pub is_export_only: bool,
    /// It comes from an overlay that this one extends.
    pub is_inherited: bool,
    /// The keys beside `target` that have no effect there.
    pub idle_keys: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    description: Option<String>,
    target: String,
    update: Option<Value>,
    copy: Option<String>,
    #[serde(default)]
    remove: bool,
}

impl Action {
    pub fn new(written: &Value, index: usize, file: &Place) -> Result<Self> {
        let place = file.join(["actions"]).join([index]);
        let name = name(index, written["target"].as_str().map_or("no target", str::trim));
        let blame = |place: Place, error: anyhow::Error| {
            let label = place.join(extensions::address_of(&error)).says(&name);
            error.context(label)
        };
        let at_key = |key: &str, error| blame(place.join([key]), error);

        let mut standard = written
            .as_object()
            .cloned()
            .with_context(|| place.says(format!("{name}: an action must be an object")))?;
        // The standard lets any tool annotate an action.
        standard.retain(|key, _| !key.starts_with("x-"));
        let fields: Fields =
            extensions::read(&standard.into()).map_err(|error| blame(place.clone(), error))?;
        let parse = |key: &str, path: &str| {
            let parsed = JsonPath::parse(path.trim()).with_context(|| format!("`{path}` is not a JSONPath"));
            parsed.map_err(|error| at_key(key, error))
        };
        let change = match (fields.remove, fields.update, fields.copy) {
            (true, ..) => Change::Remove,
            (_, Some(update), None) => {
                let checked = extensions::check_update(&update, &place.join(["update"]));
                checked.map_err(|(place, error)| error.context(place.says(&name)))?;
                Change::Update(update)
            }
            (_, None, Some(source)) => Change::Copy(parse("copy", &source)?),
            _ => {
                let error = anyhow!("an action needs exactly one of `update`, `copy` and `remove: true`");
                return Err(blame(place.clone(), error));
            }
        };
        let is_idle = |key: &&str| {
            extensions::names().any(|ours| ours == *key) || fields.remove && ["update", "copy"].contains(key)
        };
        Ok(Self {
            path: parse("target", &fields.target)?,
            target: fields.target.trim().to_owned(),
            description: fields.description,
            change,
            is_export_only: written[EXPORT_ONLY] == true,
            is_inherited: false,
            idle_keys: document::entries(written)
                .map(|(key, _)| key)
                .filter(is_idle)
                .map(str::to_owned)
                .collect(),
            place,
            name,
        })
    }

    /// The start of a message about it, with the line of its target.
    pub fn label(&self) -> String {
        self.place.join(["target"]).says(&self.name)
    }

    /// Its target on one line, which names it whatever is edited around it.
    pub fn key(&self) -> String {
        self.target.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// Whether it has `update: {}`, and so is there for its description.
    pub fn is_remark(&self) -> bool {
        matches!(&self.change, Change::Update(Value::Object(update)) if update.is_empty())
            && self.description.is_some()
    }
}

fn name(index: usize, target: &str) -> String {
    let mut shown: String = target.chars().take(140).collect();
    if shown.len() < target.len() {
        shown.push('…');
    }
    format!("action {} (`{shown}`)", index + 1)
}
