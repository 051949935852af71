//! Writes findings as an overlay.

use std::collections::BTreeMap;

use heck::{ToShoutySnakeCase, ToTitleCase};
use serde_json::{Value, json};

use super::endpoint::Endpoint;
use super::findings::{Findings, Presence};
use super::remedies;
use super::shapes::{Declared, Gap, GapKind};
use super::target::Target;
use super::trials::{Effect, Trial};
use crate::layout;

struct Draft<'a> {
    findings: &'a Findings,
    document: &'a Value,
    /// Actions and comments, each a paragraph of the file.
    paragraphs: Vec<String>,
}

pub fn overlay(name: &str, findings: &Findings, document: &Value) -> String {
    let mut draft = Draft { findings, document, paragraphs: Vec::new() };
    draft.identity(name);
    draft.absent_routes();
    draft.fields();
    draft.untried_streams();
    draft.replies();
    draft.comment(findings.unknown.iter().map(|it| format!("Unconfirmed: {it}. It stays permitted.")));
    draft.served_routes();
    format!(
        "# Drafted by `cargo codegen probe` with the model {}. Another model may behave differently.\n\
         overlay: 1.1.0\ninfo: {}\nactions:\n{}",
        findings.model,
        layout::flow(&json!({ "title": name.to_title_case(), "version": "1" })),
        draft.paragraphs.join("\n")
    )
}

impl Draft<'_> {
    fn identity(&mut self, name: &str) {
        let url = &self.findings.base_url;
        self.update(&format!("the API is at {url}"), "$.servers[0]", json!({ "url": url }));

        let prefix = name.to_shouty_snake_case();
        let (evidence, key) = match self.findings.key_needed {
            Some(true) => ("Recorded", "a bearer key is needed"),
            Some(false) => ("Recorded", "no key is needed"),
            None => ("Unconfirmed", "a key may be needed"),
        };
        let backend = json!({ "x-backend": {
            "name": name,
            "title": name.to_title_case(),
            "key-required": self.findings.key_needed == Some(true),
            "env": { "api-key": [format!("{prefix}_API_KEY")], "base-url": [format!("{prefix}_BASE_URL")] },
        } });
        let description = format!("{evidence}: {key}. This client sends any that is in `{prefix}_API_KEY`.");
        self.action(&description, "$", Some(&backend));
    }

    fn absent_routes(&mut self) {
        for (&endpoint, (_, presence)) in &self.findings.routes {
            if let Presence::Absent(why) = presence {
                self.lacks(&format!("it does not serve {}, as {why}", endpoint.title()), endpoint);
            }
        }
        if self.findings.lacks_fim() {
            self.lacks("fill-in-the-middle cannot go through `suffix`", Endpoint::Fim);
        }
    }

    fn lacks(&mut self, fact: &str, endpoint: Endpoint) {
        if let Some(id) = endpoint.id(self.document) {
            self.update(fact, "$", json!({ "x-backend": { "lacks": [id] } }));
        }
    }

    fn fields(&mut self) {
        let mut without_rule = Vec::new();
        for (&trial, &effect) in &self.findings.effects {
            let evidence = if effect == Effect::Failed { "Unconfirmed" } else { "Recorded" };
            let model = self.findings.refused_for.get(&trial);
            let scope = model.map(|model| format!(" for the model `{model}`")).unwrap_or_default();
            let description = format!("{evidence}: {} {}{scope}.", trial.title(), effect.phrase());
            let remedy = || remedies::update(trial, effect, self.findings);
            match (effect != Effect::Honoured).then(remedy).flatten() {
                Some(update) => self.action(&description, &trial.endpoint().target(), Some(&update)),
                None => without_rule.push(description),
            }
        }
        self.comment(without_rule);
        if !self.findings.refused_for.is_empty() {
            self.comment([
                "A refusal that mentions the model is written for that model alone. If it holds for all, \
                           take `model` out of the rule's `when`.",
            ]);
        }
    }

    /// Completions are not streamed, to save requests, and their streams carry the same default as chat's.
    fn untried_streams(&mut self) {
        let trial = Trial::IncludeUsage;
        let is_refused = self.findings.effects.contains_key(&trial);
        let Some(update) = remedies::without_default(trial).filter(|_| is_refused) else { return };
        for endpoint in [Endpoint::Completions, Endpoint::Fim] {
            if self.findings.serves(endpoint) {
                let (field, title) = (trial.title(), endpoint.title());
                let description = format!("Unconfirmed: {field} may fail on {title} as it does on chat.");
                self.action(&description, &endpoint.target(), Some(&update));
            }
        }
    }

    fn replies(&mut self) {
        let Self { findings, document, .. } = *self;
        self.comment(findings.error_shapes.iter().map(|(shape, statuses)| {
            format!("Recorded: errors with status {:?} are {shape}.", Vec::from_iter(statuses))
        }));
        let mut missing: BTreeMap<_, Vec<&str>> = BTreeMap::new();
        let mut other_types: BTreeMap<_, Vec<&str>> = BTreeMap::new();
        for gap in &findings.gaps {
            let Gap { target, place, kind } = gap;
            match kind {
                GapKind::Missing(field) => missing.entry((target, place)).or_default().push(field),
                GapKind::Null => {
                    self.update(&gap.describe(), &target.path(document), json!({ "nullable": true }))
                }
                GapKind::OtherWord(word) => {
                    self.update(&gap.describe(), &target.key("enum").path(document), json!([word]))
                }
                GapKind::OtherType { found, declared } => {
                    other_types.entry((target, place, declared)).or_default().push(found)
                }
            }
        }
        for ((target, place), fields) in missing {
            let fact = format!("`{place}` can lack `{}`", fields.join("`, `"));
            self.remove(&fact, &target.required(&fields, document));
        }
        for ((target, place, declared), found) in other_types {
            self.widen(&format!("`{place}` can be of type {}", found.join(" or ")), target, declared, &found);
        }
    }

    fn widen(&mut self, fact: &str, target: &Target, declared: &Declared, found: &[&str]) {
        let members = found.iter().map(|it| json!({ "type": it }));
        let path = target.path(self.document);
        match declared {
            Declared::Type(name) => {
                self.update(fact, &path, json!({ "type": ([&[&**name], found].concat()) }))
            }
            Declared::Types => self.update(fact, &format!("{path}.type"), json!(found)),
            Declared::Union(keyword) => self.update(fact, &format!("{path}.{keyword}"), members.collect()),
            Declared::Reference(reference) => {
                let members = Value::from_iter([json!({ "$ref": reference })].into_iter().chain(members));
                self.update(fact, &path, json!({ "anyOf": members }));
                self.remove(
                    &format!("{fact}, so OpenAI's type is only one choice"),
                    &format!("{path}['$ref']"),
                );
            }
            Declared::Otherwise => self.comment([format!("Recorded: {fact}. Widen {path} by hand.")]),
        }
    }

    /// It is commented out, since what was not tried stays permitted.
    fn served_routes(&mut self) {
        let served = Endpoint::ALL.into_iter().filter(|it| self.findings.serves(*it));
        let (titles, ids): (Vec<_>, Vec<_>) =
            served.filter_map(|it| Some((it.title(), it.id(self.document)?))).unzip();
        self.comment([
            "Unconfirmed: OpenAI's other operations were not tried, and stay permitted. To make a call to \
                       any of them a compile error, add those that you know to be served and uncomment this:",
        ]);
        let description = format!("Recorded: it serves {}.", titles.join(", "));
        let lines = layout::action(&description, "$", Some(&json!({ "x-backend": { "serves": ids } })));
        self.paragraph(lines.iter().map(|line| format!("# {line}")));
    }

    fn update(&mut self, fact: &str, target: &str, update: Value) {
        self.action(&format!("Recorded: {fact}."), target, Some(&update));
    }

    fn remove(&mut self, fact: &str, target: &str) {
        self.action(&format!("Recorded: {fact}."), target, None);
    }

    fn action(&mut self, description: &str, target: &str, update: Option<&Value>) {
        self.paragraph(layout::action(description, target, update));
    }

    fn comment(&mut self, sentences: impl IntoIterator<Item = impl AsRef<str>>) {
        self.paragraph(sentences.into_iter().flat_map(|it| layout::comment(it.as_ref())));
    }

    fn paragraph(&mut self, lines: impl IntoIterator<Item = String>) {
        let text: String = lines.into_iter().map(|line| format!("  {line}\n")).collect();
        self.paragraphs.extend(Some(text).filter(|it| !it.is_empty()));
    }
}
