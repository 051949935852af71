//! Reports how a server differs from its overlay. Drift is a difference that would mislead or fail a client.

use openai_dialects_codegen::language::extensions::Backend;

use super::Outcome;
use super::findings::{Findings, Presence};
use super::shapes::GapKind;
use super::trials::Effect;

pub fn report(facts: &Backend, findings: &Findings) -> Outcome {
    let (mut drift, mut harmless) = (Vec::new(), Vec::new());
    for (endpoint, (route, presence)) in &findings.routes {
        let title = endpoint.title();
        match (presence, route.declared) {
            (Presence::Served, false) => drift.push(format!("it serves {title}, which the overlay removes")),
            (Presence::Absent(why), true) => {
                drift.push(format!("it does not serve {title} at `{}`, as {why}", route.path))
            }
            _ => {}
        }
    }
    for (&trial, &seen) in &findings.effects {
        let Some(claimed) = findings.claims.get(&trial).copied().filter(|claimed| *claimed != seen) else {
            continue;
        };
        // A client is warned of a refused field, however it fails.
        let is_warned = claimed == Effect::Refused && seen != Effect::Honoured;
        let list = if is_warned { &mut harmless } else { &mut drift };
        list.push(format!("{} {}, but by the overlay it {}", trial.title(), seen.phrase(), claimed.phrase()));
    }
    for gap in &findings.gaps {
        // A client keeps a word that it does not know.
        let list = if matches!(gap.kind, GapKind::OtherWord(_)) { &mut harmless } else { &mut drift };
        list.push(format!("{}, which the overlay does not say", gap.describe()));
    }
    // Whoever runs a server decides whether it wants a key.
    match (findings.key_needed, facts.key_required) {
        (Some(true), false) => harmless.push("it needs a key, which the overlay leaves optional".to_owned()),
        (Some(false), true) => harmless.push("it needs no key, though the overlay asks for one".to_owned()),
        _ => {}
    }

    let backend = &facts.name;
    let verdict = if drift.is_empty() { "No drift" } else { "Drift" };
    let mut text = format!("{verdict} from `{backend}` at {} with {}.\n", findings.base_url, findings.model);
    for (heading, lines) in [("Drift", &drift), ("Harmless", &harmless), ("Unconfirmed", &findings.unknown)] {
        if !lines.is_empty() {
            text += &format!("\n{heading}:\n- {}\n", lines.join("\n- "));
        }
    }
    Outcome { text, drifted: !drift.is_empty() }
}
