//! Writes findings as an overlay. Values are written as JSON, which YAML reads, so nothing needs escaping by hand.

use std::collections::BTreeMap;

use heck::{ToShoutySnakeCase, ToTitleCase};
use serde_json::{Value, json};

use super::endpoint::Endpoint;
use super::findings::{Findings, Presence};
use super::shapes::{Declared, Gap, GapKind};
use super::trials::{Effect, Trial};

struct Draft<'a> {
    findings: &'a Findings,
    /// Actions and comments, each a paragraph of the file.
    paragraphs: Vec<String>,
}

pub fn overlay(name: &str, findings: &Findings) -> String {
    let mut draft = Draft { findings, paragraphs: Vec::new() };
    draft.identity(name);
    draft.routes();
    draft.fields();
    draft.replies();
    draft.comment(findings.unknown.iter().map(|it| format!("Unconfirmed: {it}. It stays permitted.")));
    draft.other_operations();
    format!(
        "# Drafted by `cargo codegen probe` with the model {}. Another model may behave differently.\n\
         overlay: 1.1.0\ninfo: {}\nactions:\n{}",
        findings.model,
        json!({ "title": name.to_title_case(), "version": "1" }),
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
        self.action(&description, "$", &format!("update: {backend}"));
    }

    fn routes(&mut self) {
        let findings = self.findings;
        let served = findings.routes.iter().filter(|(_, (_, it))| matches!(it, Presence::Served));
        let served: Vec<_> = served.map(|(endpoint, _)| endpoint.title()).collect();
        self.comment([format!("Recorded: it serves {}.", served.join(", "))]);
        for (endpoint, (_, presence)) in &findings.routes {
            if let Presence::Absent(why) = presence {
                self.remove(&format!("it does not serve {}, as {why}", endpoint.title()), &endpoint.target());
            }
        }
        if matches!(findings.routes.get(&Endpoint::Completions), Some((_, Presence::Absent(_))))
            || findings.effects.get(&Trial::Suffix).is_some_and(|it| *it != Effect::Honoured)
        {
            self.remove("fill-in-the-middle cannot go through `suffix`", &Endpoint::Fim.target());
        }
    }

    fn fields(&mut self) {
        let mut honoured = Vec::new();
        for (&trial, &effect) in &self.findings.effects {
            let fact = format!("{} {}", trial.title(), effect.phrase());
            if effect == Effect::Honoured {
                honoured.push(format!("Recorded: {fact}."));
            } else {
                let rule = json!({ "x-fields": { trial.field(): self.rule(trial, effect) } });
                self.update(&fact, &trial.endpoint().target(), rule);
            }
        }
        self.comment(honoured);
    }

    /// Works around a field that fails where another form of it took effect, and otherwise marks it.
    fn rule(&self, trial: Trial, effect: Effect) -> Value {
        let has = |trial, effect| self.findings.has(trial, effect);
        let support = if effect == Effect::Refused { "refused" } else { "ignored" };
        match trial {
            Trial::MaxCompletionTokens if has(Trial::MaxTokens, Effect::Honoured) => {
                json!({ "rename": Trial::MaxTokens.field() })
            }
            Trial::MaxTokens if has(Trial::MaxCompletionTokens, Effect::Honoured) => {
                json!({ "rename": Trial::MaxCompletionTokens.field() })
            }
            Trial::StopString if has(Trial::StopList, Effect::Honoured) => json!({ "as-list": true }),
            Trial::N => json!({ "support": support, "except": [1] }),
            Trial::JsonObject | Trial::JsonSchema => {
                // The two share one rule, so the milder word has to stand for both.
                let mild = has(Trial::JsonObject, Effect::Ignored) || has(Trial::JsonSchema, Effect::Ignored);
                json!({ "support": if mild { "ignored" } else { support }, "only": [trial.value()["type"]] })
            }
            _ => json!({ "support": support }),
        }
    }

    fn replies(&mut self) {
        let findings = self.findings;
        self.comment(findings.error_shapes.iter().map(|(shape, statuses)| {
            format!("Recorded: errors with status {:?} are {shape}.", Vec::from_iter(statuses))
        }));
        let mut missing: BTreeMap<_, Vec<&str>> = BTreeMap::new();
        let mut other_types: BTreeMap<_, Vec<&str>> = BTreeMap::new();
        for gap in &findings.gaps {
            let Gap { target, place, kind } = gap;
            match kind {
                GapKind::Missing(field) => missing.entry((target, place)).or_default().push(field),
                GapKind::Null => self.update(&gap.describe(), target, json!({ "nullable": true })),
                GapKind::OtherWord(word) => self.update(&gap.describe(), target, json!({ "enum": [word] })),
                GapKind::OtherType { found, declared } => {
                    other_types.entry((target, place, declared)).or_default().push(found)
                }
            }
        }
        for ((target, place), fields) in missing {
            let fact = format!("`{place}` can lack `{}`", fields.join("`, `"));
            self.remove(&fact, &format!("{target}.required[?@ == '{}']", fields.join("' || @ == '")));
        }
        for ((target, place, declared), found) in other_types {
            self.widen(&format!("`{place}` can be of type {}", found.join(" or ")), target, declared, &found);
        }
    }

    fn widen(&mut self, fact: &str, target: &str, declared: &Declared, found: &[&str]) {
        let members = found.iter().map(|it| json!({ "type": it }));
        match declared {
            Declared::Type(name) => {
                self.update(fact, target, json!({ "type": ([&[&**name], found].concat()) }))
            }
            Declared::Types => self.update(fact, target, json!({ "type": found })),
            Declared::Union(keyword) => {
                self.update(fact, target, json!({ *keyword: Value::from_iter(members) }))
            }
            Declared::Reference(reference) => {
                let members = Value::from_iter([json!({ "$ref": reference })].into_iter().chain(members));
                self.update(fact, target, json!({ "anyOf": members }));
                self.remove(
                    &format!("{fact}, so OpenAI's type is only one choice"),
                    &format!("{target}['$ref']"),
                );
            }
            Declared::Otherwise => self.comment([format!("Recorded: {fact}. Widen {target} by hand.")]),
        }
    }

    fn other_operations(&mut self) {
        self.comment([
            "Unconfirmed: OpenAI's other operations were not tried, and stay permitted. To make a call to any of",
            "them a compile error, list the ones that are served and uncomment this:",
            "- description: \"Documented: only these operations are served.\"",
            "  target: $",
            "  update: { x-backend: { serves: [createChatCompletion, listModels] } }",
        ]);
    }

    fn update(&mut self, fact: &str, target: &str, update: Value) {
        self.action(&format!("Recorded: {fact}."), target, &format!("update: {update}"));
    }

    fn remove(&mut self, fact: &str, target: &str) {
        self.action(&format!("Recorded: {fact}."), target, "remove: true");
    }

    fn action(&mut self, description: &str, target: &str, change: &str) {
        let (description, target) = (json!(description), json!(target));
        self.paragraphs.push(format!("  - description: {description}\n    target: {target}\n    {change}\n"));
    }

    fn comment(&mut self, lines: impl IntoIterator<Item = impl AsRef<str>>) {
        let text: String = lines.into_iter().map(|line| format!("  # {}\n", line.as_ref())).collect();
        self.paragraphs.extend(Some(text).filter(|it| !it.is_empty()));
    }
}
