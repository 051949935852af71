//! The rules that a field earns by not taking effect.

use serde_json::{Value, json};

use super::findings::Findings;
use super::trials::{Effect, Trial};

/// What to merge into the trial's operation. `None` if another trial's rule covers it.
pub fn update(trial: Trial, effect: Effect, findings: &Findings) -> Option<Value> {
    if trial == Trial::StopString && is_same_for_both_stops(findings) {
        return None;
    }
    let mut update = without_default(trial).unwrap_or(json!({}));
    // A 500 may have had another cause, so it earns a way around and no objection.
    let objection = || (effect != Effect::Failed).then(|| objection(trial, effect, findings));
    if let Some(mut rule) = workaround(trial, findings).or_else(objection) {
        if let Some(model) = findings.refused_for.get(&trial) {
            rule["when"]["model"] = json!([model]);
        }
        update["x-rules"] = json!([rule]);
    }
    Some(update)
}

/// Cancels the default that every backend inherits for this field, which only `x-fields` can.
pub fn without_default(trial: Trial) -> Option<Value> {
    let key = match trial {
        Trial::IncludeUsage => "stream-default",
        Trial::Base64 => "default",
        _ => return None,
    };
    Some(json!({ "x-fields": { trial.field(): { key: null } } }))
}

/// Sends another form of the field, which took effect.
fn workaround(trial: Trial, findings: &Findings) -> Option<Value> {
    let renamed = |other: Trial| (other, json!({ "path": trial.field(), "rename": other.field() }));
    let (other, rule) = match trial {
        Trial::MaxCompletionTokens => renamed(Trial::MaxTokens),
        Trial::MaxTokens => renamed(Trial::MaxCompletionTokens),
        Trial::StopString => (Trial::StopList, json!({ "path": trial.field(), "as-list": true })),
        _ => return None,
    };
    findings.has(other, Effect::Honoured).then_some(rule)
}

/// Marks the value or the form that was tried.
fn objection(trial: Trial, effect: Effect, findings: &Findings) -> Value {
    let support = if effect == Effect::Refused { "refused" } else { "ignored" };
    let mut rule = json!({ "path": trial.field(), "support": support });
    let is_string = json!({ "fields": { trial.field(): { "like": ["*"] } } });
    let string_differs =
        findings.effects.contains_key(&Trial::StopString) && !is_same_for_both_stops(findings);
    match trial {
        Trial::N => rule["except"] = json!([1]),
        Trial::JsonObject | Trial::JsonSchema => rule["only"] = json!([trial.value()["type"]]),
        Trial::Base64 => rule["only"] = json!([trial.value()]),
        Trial::StopString => rule["when"] = is_string,
        Trial::StopList if string_differs => rule["unless"] = is_string,
        _ => {}
    }
    rule
}

fn is_same_for_both_stops(findings: &Findings) -> bool {
    let verdict = |trial| (findings.effects.get(&trial), findings.refused_for.get(&trial));
    verdict(Trial::StopList) == verdict(Trial::StopString)
}
