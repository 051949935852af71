//! Sorts findings by what `x-backend.dismissed` says of them.

use anyhow::{Context, Result};
use openai_dialects_codegen::language::extensions::Dismissal;
use regex::Regex;

use super::finding::Finding;

#[derive(Default)]
pub struct Verdicts {
    pub open: Vec<Finding>,
    /// Each with its reason.
    pub dismissed: Vec<(Finding, String)>,
    /// The patterns that dismiss nothing.
    pub idle: Vec<String>,
    /// The `document` of each dismissal that is about another.
    pub elsewhere: Vec<String>,
}

struct Pattern<'a> {
    text: &'a str,
    regex: Regex,
    reason: &'a str,
    is_used: bool,
}

impl Verdicts {
    /// `title` is that of the vendor's document. The first pattern that fits a finding gives its reason.
    pub fn new(mut findings: Vec<Finding>, dismissals: &[Dismissal], title: &str) -> Result<Self> {
        let (mut verdicts, mut patterns) = (Self::default(), Vec::new());
        for Dismissal { findings, reason, document } in dismissals {
            if let Some(document) = document
                && !regex(document)?.is_match(title)
            {
                verdicts.elsewhere.push(document.clone());
                continue;
            }
            for text in findings {
                patterns.push(Pattern { text, regex: regex(text)?, reason, is_used: false });
            }
        }

        findings.sort_by_key(|it| it.kind);
        for finding in findings {
            match patterns.iter_mut().find(|it| it.regex.is_match(&finding.name)) {
                Some(pattern) => {
                    pattern.is_used = true;
                    verdicts.dismissed.push((finding, pattern.reason.to_owned()));
                }
                None => verdicts.open.push(finding),
            }
        }
        verdicts.idle = patterns.iter().filter(|it| !it.is_used).map(|it| it.text.to_owned()).collect();
        Ok(verdicts)
    }
}

/// `*` is any text, and nothing else is special.
fn regex(pattern: &str) -> Result<Regex> {
    let pieces: Vec<_> = pattern.split('*').map(regex::escape).collect();
    Regex::new(&format!("(?s)^{}$", pieces.join(".*")))
        .with_context(|| format!("in `x-backend.dismissed`, `{pattern}` is too long"))
}
