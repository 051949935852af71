//! The part of `CHANGELOG.md` that is not released yet.

use std::ops::Range;
use std::path::Path;

use anyhow::Result;
use openai_dialects_codegen::source::document;
use openai_dialects_codegen::surface::{Kind, Surface};

use super::renames::{self, Renames};
use super::statements::{self, Statement};

const UNRELEASED: &str = "\n## Unreleased";
const FROM_UPSTREAM: &str = "### Breaking changes in OpenAI's spec\n\n";

pub struct Changelog(pub String);

impl Changelog {
    pub const PATH: &str = "CHANGELOG.md";

    pub fn read(root: &Path) -> Result<Self> {
        let path = root.join(Self::PATH);
        let text = if path.exists() { document::read_text(&path)? } else { "# Changelog\n".to_owned() };
        Ok(Self(text.replace("\r\n", "\n")))
    }

    /// The text with these entries too, before those of earlier updates.
    pub fn with(mut self, entries: &str) -> String {
        if self.unreleased().is_empty() {
            let at = self.0.find("\n## ").unwrap_or(self.0.len());
            self.0.insert_str(at, &format!("{UNRELEASED}\n"));
        }
        let section = self.unreleased();
        match self.0[section.clone()].find(FROM_UPSTREAM) {
            Some(at) => self.0.insert_str(section.start + at + FROM_UPSTREAM.len(), entries),
            None => self.0.insert_str(section.end, &format!("\n{FROM_UPSTREAM}{entries}")),
        }
        self.0
    }

    /// The old surface, as it is for a caller who has followed each rule such as "`Beta*` is now `*`". A rule holds
    /// only for a type that has gone, and only if the type that it leads to is there.
    pub fn followed(&self, Surface(old): &Surface, Surface(new): &Surface) -> Surface {
        let breaking = self.breaking();
        let pieces: Vec<&str> = breaking.split('`').collect();
        let rules: Vec<_> =
            pieces.windows(3).filter(|it| it[1] == " is now ").map(|it| (it[0], it[2])).collect();
        let gone = renames::missing(old, new).into_iter().filter(|(key, _)| key.0 == Kind::Type);
        let replaced = gone.filter_map(|(key, _)| {
            let mut successors = rules.iter().filter_map(|(was, is)| rewritten(&key.1, was, is));
            Some((key.clone(), successors.find(|it| new.contains_key(&(Kind::Type, it.clone())))?))
        });
        Surface(renames::apply(old, &replaced.collect::<Renames>()))
    }

    /// What the entries under "Breaking" say has changed.
    pub(super) fn statements(&self) -> Vec<Statement> {
        statements::of(&self.breaking())
    }

    /// The unreleased sections whose headings start with "Breaking".
    fn breaking(&self) -> String {
        let sections = self.0[self.unreleased()].split("\n### ").filter(|it| it.starts_with("Breaking"));
        sections.collect::<Vec<_>>().join("\n\n")
    }

    fn unreleased(&self) -> Range<usize> {
        let Some(start) = self.0.find(UNRELEASED) else { return 0..0 };
        start..self.0[start + 1..].find("\n## ").map_or(self.0.len(), |length| start + 1 + length)
    }
}

/// A `*` in `is` stands for what it matches in `was`.
fn rewritten(name: &str, was: &str, is: &str) -> Option<String> {
    let Some((start, end)) = was.split_once('*') else { return (name == was).then(|| is.to_owned()) };
    Some(is.replace('*', name.strip_prefix(start)?.strip_suffix(end)?))
}
