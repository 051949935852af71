//! Reads the sentences in `openapi/docs/`, and gives each type, field and operation its own.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use serde::Deserialize;

use crate::language::extensions;
use crate::model::{Field, Model, Operation, Shape};
use crate::source::document::{self, Place};
use crate::source::{Stale, files};

/// The file whose lines are for every family.
const COMMON: &str = "common";
/// The key of an entry's own sentence, beside those of its members.
const OWN: &str = "$";
/// The key that names another type, whose members' sentences an entry takes.
const LIKE: &str = "$like";

type Lines = BTreeMap<String, String>;

/// The files of `openapi/docs/`, by name.
#[derive(Clone, Debug, Default)]
pub struct Sentences(BTreeMap<String, FamilyText>);

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct FamilyText {
    pub about: String,
    pub example: String,
    /// By dotted chain of accessors.
    pub resources: Lines,
    operations: BTreeMap<String, Entry>,
    parameters: Lines,
    fields: Lines,
    types: BTreeMap<String, Entry>,
    /// What a twin's name in the spec has, and its original's lacks.
    twin_marks: Vec<String>,
    leading_fields: Vec<String>,
    reference: Reference,
    #[serde(skip)]
    place: Place,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(untagged, expecting = "a sentence, or a map of sentences")]
enum Entry {
    Sentence(String),
    Members(Lines),
}

/// Where OpenAI documents each resource.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Reference {
    url: String,
    separator: String,
    /// Their chain for each of ours that starts differently.
    chains: Lines,
}

impl Entry {
    fn line(&self, key: &str) -> Option<&String> {
        match self {
            Self::Sentence(sentence) => (key == OWN).then_some(sentence),
            Self::Members(lines) => lines.get(key),
        }
    }

    fn members(&self) -> Vec<&str> {
        let Self::Members(lines) = self else { return Vec::new() };
        lines.keys().map(String::as_str).filter(|key| ![OWN, LIKE].contains(key)).collect()
    }
}

/// The entries that can describe one type or operation, the closest first, each with its file.
type Sources<'a> = Vec<(&'a Entry, &'a FamilyText)>;

impl Sentences {
    pub const FOLDER: &str = "openapi/docs";

    pub fn read(root: &Path) -> Result<Self> {
        let mut files = BTreeMap::new();
        for path in files::files_under(root, Self::FOLDER) {
            if path.extension().is_some_and(|it| it == "yaml") {
                let (value, place) = document::read_placed(&root.join(&path), &path.display().to_string())?;
                let text: FamilyText = extensions::read(&value).map_err(|error| {
                    let place = place.join(extensions::address_of(&error));
                    error.context(place.to_string())
                })?;
                let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
                files.insert(name, FamilyText { place, ..text });
            }
        }
        Ok(Self(files))
    }

    #[cfg(test)]
    pub fn of(files: &serde_json::Value) -> Result<Self> {
        let mut files: BTreeMap<String, FamilyText> = extensions::read(files)?;
        for (name, file) in &mut files {
            file.place = Place::file(&format!("{}/{name}.yaml", Self::FOLDER), String::new());
        }
        Ok(Self(files))
    }

    pub fn family(&self, name: &str) -> Option<&FamilyText> {
        self.0.get(name)
    }

    /// The optional fields that people set or read most, in the order in which a type declares them.
    pub fn leading_fields(&self) -> &[String] {
        self.family(COMMON).map_or(&[], |common| &common.leading_fields)
    }

    /// The address of OpenAI's page for a resource, such as `vector_stores.files`.
    pub fn reference_page(&self, resource: &str) -> Option<String> {
        let reference = Some(&self.family(COMMON)?.reference).filter(|it| !it.url.is_empty())?;
        let translated = reference.chains.iter().rev().find_map(|(ours, theirs)| {
            let rest = resource.strip_prefix(ours).filter(|it| it.is_empty() || it.starts_with('.'))?;
            Some(format!("{theirs}{rest}"))
        });
        let chain = translated.as_deref().unwrap_or(resource);
        Some(format!("{}{}", reference.url, chain.replace('.', &reference.separator)))
    }

    pub fn apply(&self, model: &mut Model, stale: &mut Stale) {
        self.report_unused(model, stale);
        let common = self.family(COMMON);
        let sources: Vec<Sources> = model.definitions.keys().map(|it| self.of_type(it, model)).collect();
        for (definition, sources) in model.definitions.values_mut().zip(sources) {
            definition.doc = line(&sources, OWN).or(definition.doc.take());
            match &mut definition.shape {
                Shape::Record(record) => {
                    describe(record.fields.iter_mut(), &sources, common, |file| &file.fields);
                }
                Shape::Words(words) => {
                    let lines = words.iter().filter_map(|word| Some((word.clone(), line(&sources, word)?)));
                    definition.word_docs = lines.collect();
                }
                Shape::Union(_) => {}
            }
        }
        for operation in model.operations.values_mut() {
            let sources = self.of_operation(operation);
            operation.extensions.doc = line(&sources, OWN).or(operation.extensions.doc.take());
            let parameters = operation.query.iter_mut().chain(&mut operation.headers);
            describe(parameters, &sources, common, |file| &file.parameters);
        }
    }

    fn of_type(&self, name: &str, model: &Model) -> Sources<'_> {
        let originals = self.originals(&model.definitions[name].site);
        let twins = originals.iter().filter_map(|site| model.name_at(site));
        let mut sources = Sources::new();
        for name in [name].into_iter().chain(twins) {
            let mut next = self.0.values().find_map(|file| Some((file.types.get(name)?, file)));
            // An entry is taken once, so a circle of `$like` ends.
            while let Some((entry, file)) =
                next.filter(|it| !sources.iter().any(|has| std::ptr::eq(has.0, it.0)))
            {
                sources.push((entry, file));
                next = entry.line(LIKE).and_then(|other| Some((file.types.get(other)?, file)));
            }
        }
        sources
    }

    fn of_operation(&self, operation: &Operation) -> Sources<'_> {
        let ids = [operation.id.clone()].into_iter().chain(self.originals(&operation.id));
        ids.filter_map(|id| self.0.values().find_map(|file| Some((file.operations.get(&id)?, file))))
            .collect()
    }

    /// What this site or operation would be called without its mark, if it has one.
    fn originals(&self, name: &str) -> Vec<String> {
        let marks = self.family(COMMON).into_iter().flat_map(|common| &common.twin_marks);
        marks.filter(|mark| name.contains(*mark)).map(|mark| name.replace(mark, "")).collect()
    }

    fn report_unused(&self, model: &Model, stale: &mut Stale) {
        for (file_name, file) in &self.0 {
            let mut expect = |at: &[&str], prefix: &str, name: &str, known: &[&str]| {
                if !known.contains(&name) {
                    let advice = stale.advice(name, known.iter().copied()).clause;
                    let key = format!("{}/{file_name}.yaml: {prefix}{name}", Self::FOLDER);
                    stale.unmatched(
                        key,
                        file.place.join(at).says(format!("there is no `{prefix}{name}`{advice}")),
                    );
                }
            };
            let types: Vec<&str> = model.definitions.keys().map(String::as_str).collect();
            let in_file: Vec<&str> = file.types.keys().map(String::as_str).collect();
            for (key, entry) in &file.types {
                expect(&["types", key], "", key, &types);
                entry
                    .line(LIKE)
                    .into_iter()
                    .for_each(|other| expect(&["types", key, LIKE], "types.", other, &in_file));
                let members: Vec<&str> = match model.definitions.get(key).map(|it| &it.shape) {
                    Some(Shape::Record(record)) => record.fields.iter().map(|it| it.wire.as_str()).collect(),
                    Some(Shape::Words(words)) => words.iter().map(String::as_str).collect(),
                    Some(Shape::Union(_)) => Vec::new(),
                    None => continue,
                };
                for member in entry.members() {
                    expect(&["types", key, member], &format!("{key}."), member, &members);
                }
            }
            let ids: Vec<&str> = model.operations.keys().map(String::as_str).collect();
            for (id, entry) in &file.operations {
                expect(&["operations", id], "", id, &ids);
                let Some(operation) = model.operations.get(id) else { continue };
                let parameters: Vec<&str> =
                    operation.query.iter().chain(&operation.headers).map(|it| it.wire.as_str()).collect();
                for member in entry.members() {
                    expect(&["operations", id, member], &format!("{id}."), member, &parameters);
                }
            }
        }
    }
}

fn line(sources: &Sources, key: &str) -> Option<String> {
    sources.iter().find_map(|(entry, _)| entry.line(key)).cloned()
}

/// A field's own line wins, then an overlay's, then what its family says of all such fields, then what all do.
fn describe<'a>(
    fields: impl Iterator<Item = &'a mut Field>,
    sources: &Sources,
    common: Option<&FamilyText>,
    general: impl Fn(&FamilyText) -> &Lines,
) {
    for field in fields {
        let mut files = sources.iter().map(|(_, file)| *file).chain(common);
        let general = files.find_map(|file| general(file).get(&field.wire)).cloned();
        field.doc = line(sources, &field.wire).or(field.doc.take()).or(general);
    }
}

/// Applies `x-rust.docs`, whose keys are `Type`, `Type.field` or an operation's id.
pub fn apply_overlay_docs(model: &mut Model, docs: &Lines, stale: &mut Stale) {
    for (key, text) in docs {
        let (owner, wire) = key.split_once('.').map_or((key.as_str(), None), |(it, wire)| (it, Some(wire)));
        let slot = match wire {
            Some(wire) => model.field_mut(owner, wire).map(|field| &mut field.doc),
            None => {
                let operation = model.operations.get_mut(key).map(|it| &mut it.extensions.doc);
                operation.or(model.definitions.get_mut(owner).map(|it| &mut it.doc))
            }
        };
        match slot {
            Some(slot) => *slot = Some(text.clone()),
            None => {
                let names = model.definitions.keys().chain(model.operations.keys()).map(String::as_str);
                stale.unmatched_entry("docs", key, names);
            }
        }
    }
}
