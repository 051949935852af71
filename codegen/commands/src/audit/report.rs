//! Writes an audit as text.

use std::collections::BTreeSet;

use super::Audit;
use super::finding::Finding;
use super::routes::Coverage;

/// A backend that has most of OpenAI's operations would fill a screen with those that a document lacks.
const MOST_UNLISTED: usize = 12;

impl Audit {
    pub fn report(&self, with_dismissed: bool) -> String {
        let verdicts = &self.verdicts;
        let mut lines = self.introduction();
        let mut section = |heading: &str, entries: Vec<String>| {
            if !entries.is_empty() {
                lines.extend([String::new(), format!("{heading}:")]);
                lines.extend(entries.iter().map(|it| format!("  {it}")));
            }
        };
        for findings in verdicts.open.chunk_by(|one, next| one.kind == next.kind) {
            section(findings[0].kind.heading(), findings.iter().map(line).collect());
        }
        section("Patterns in `x-backend.dismissed` that dismiss nothing", verdicts.idle.clone());
        if with_dismissed {
            let reasons: indexmap::IndexSet<_> = verdicts.dismissed.iter().map(|(_, it)| it).collect();
            for reason in reasons {
                let findings = verdicts.dismissed.iter().filter(|(_, it)| it == reason);
                let heading = format!("Dismissed ({})", reason.trim());
                section(&heading, findings.map(|(it, _)| line(it)).collect());
            }
        }
        let (open, dismissed, idle) = (verdicts.open.len(), verdicts.dismissed.len(), verdicts.idle.len());
        lines
            .extend([String::new(), format!("Open: {open}. Dismissed: {dismissed}. Idle patterns: {idle}.")]);
        // The vendor's text must not steer a terminal.
        lines.iter().map(|line| line.replace(char::is_control, "\u{fffd}") + "\n").collect()
    }

    fn introduction(&self) -> Vec<String> {
        let Coverage { prefix, listed, paired, unlisted } = &self.coverage;
        let (title, name) = (&self.title, &self.backend.name);
        let mut lines = vec![format!(
            "`{name}` against \"{title}\": {paired} of its {listed} operations pair up with ours, under `{prefix}/`."
        )];
        if !unlisted.is_empty() {
            let mut shown: Vec<_> = unlisted.iter().take(MOST_UNLISTED).cloned().collect();
            if unlisted.len() > MOST_UNLISTED {
                shown.push(format!("and {} more", unlisted.len() - MOST_UNLISTED));
            }
            lines.push(format!("Served but not in it, which proves little: {}.", shown.join(", ")));
        }
        let elsewhere: BTreeSet<_> = self.verdicts.elsewhere.iter().collect();
        lines.extend(elsewhere.iter().map(|it| format!("The dismissals for \"{it}\" do not apply.")));
        lines
    }
}

fn line(Finding { name, detail, .. }: &Finding) -> String {
    if detail.is_empty() { name.clone() } else { format!("{name}  # {detail}") }
}
