//! `x-backend.dismissed`.

use super::*;

fn dismissing(entries: &str) -> String {
    backend(&format!("{{ dismissed: [{entries}] }}"))
}

fn three_findings() -> Value {
    chat_with("{ seed: null, stop: null, pace: {} }")
}

#[test]
fn one_pattern_can_cover_a_kind() {
    let audit = audit(&dismissing("{ findings: ['absent *'], reason: It lags. }"), &three_findings());
    assert_eq!(open(&audit), ["extra chat request.pace"]);
    assert!(!audit.is_settled());
    assert!(!audit.report(false).contains("request.seed"));
    assert_says(&audit.report(true), &["Dismissed (It lags.):\n  absent chat request.seed", "Dismissed: 2."]);
}

#[test]
fn a_dismissed_finding_is_neither_open_nor_drafted() {
    let entry = "{ findings: ['absent *', extra chat request.pace], reason: Judged. }";
    let audit = audit(&dismissing(entry), &three_findings());
    assert!(audit.is_settled());
    assert_eq!(audit.draft(), None);
}

#[test]
fn a_pattern_that_dismisses_nothing_is_reported() {
    let entry = "{ findings: [absent chat request.se.d, absent chat, '*', 'extra *'], reason: Judged. }";
    let audit = audit(&dismissing(entry), &three_findings());
    assert!(open(&audit).is_empty() && !audit.is_settled());
    let listed = "dismiss nothing:\n  absent chat request.se.d\n  absent chat\n  extra *\n";
    assert_says(&audit.report(false), &[listed]);
}

#[test]
fn a_dismissal_for_another_document_neither_applies_nor_is_idle() {
    let entries = "{ findings: ['absent *'], reason: Judged., document: 'Acme *' }, \
                   { findings: ['*', 'type *'], reason: Judged., document: Acme Embeddings }";
    let audit = audit(&dismissing(entries), &three_findings());
    assert_eq!(open(&audit), ["extra chat request.pace"]);
    assert_says(&audit.report(false), &["for \"Acme Embeddings\" do not apply", "Idle patterns: 0."]);
}

#[test]
fn a_dismissal_needs_a_reason_and_a_finding() {
    let cases = [
        ("{ findings: ['*'] }", "missing field `reason`"),
        ("{ findings: ['*'], reason: ' ' }", "needs a reason"),
        ("{ findings: [], reason: Judged. }", "at least one finding"),
    ];
    for (entry, said) in cases {
        assert_says(&format!("{:#}", overlay(&dismissing(entry)).unwrap_err()), &["acme.yaml", said]);
    }
}

#[test]
fn dismissals_are_not_inherited_from_a_backend_or_a_part() {
    for name in ["name: base,", ""] {
        let actions = backend(&format!("{{ {name} dismissed: [{{ findings: ['*'], reason: Judged. }}] }}"));
        let base =
            Overlay::new("base.yaml", &json!({ "overlay": "1.1.0", "actions": yaml(&actions) })).unwrap();
        let heir =
            json!({ "overlay": "1.1.0", "x-extends": "base", "actions": yaml(&backend("{ name: acme }")) });
        let heir = Overlay::new("acme.yaml", &heir).unwrap().with_bases(&[base]).unwrap();
        assert_eq!(open(&try_audit(heir, &three_findings(), None).unwrap()).len(), 3, "{name}");
    }
}

#[test]
fn dismissals_change_no_generated_file() {
    let generated = |actions: &str| {
        let project = Project { backends: vec![overlay(actions).unwrap()], ..Project::default() };
        project.generate(&spec(), &mut Stale::default()).unwrap()
    };
    assert!(generated(&dismissing("{ findings: ['*'], reason: Judged. }")) == generated(""));
}
