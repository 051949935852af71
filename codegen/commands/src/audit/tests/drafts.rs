//! What a draft holds, and that it works.

use super::*;

fn rich_vendor() -> Value {
    let mut vendor = chat_with(
        "
        seed: null
        effort: { enum: [low, max] }
        top_k: { type: integer, description: Their own words., title: Their own words. }
        'on': { type: array, items: { enum: [a, b] } }
        routing: { properties: { order: { description: Their own words. } } }
        'not: a name': {}
        messages:
          items: { properties: { role: { const: user }, text: {}, name: {}, mood: { type: string } } }",
    );
    vendor["paths"]["/v1/speech"] = json!({ "post": taking("{ input: {}, voice: {} }") });
    vendor
}

fn with_draft(actions: &str, draft: &str) -> Overlay {
    let mut drafted = yaml(draft);
    let mut own = yaml(&format!("{}{actions}", backend("{ name: acme }")));
    let own = own.as_array_mut().unwrap();
    own.iter_mut().for_each(|it| it["description"] = "Documented: it is so.".into());
    drafted["actions"].as_array_mut().unwrap().splice(0..0, own.clone());
    Overlay::at(document::Place::file("acme.yaml", String::new()).strict(), &drafted).unwrap()
}

#[test]
fn a_draft_settles_what_can_be_added_and_generates() {
    let actions = backend("{ serves: [chat] }");
    let draft = audit(&actions, &rich_vendor()).draft().unwrap();
    let overlay = with_draft(&actions, &draft);

    let left = [
        "absent chat request.seed",
        "extra chat request.not: a name",
        "absent-value chat request.messages[].role=developer",
        "absent-value chat request.effort=high",
        "extra-value chat request.effort=max",
    ];
    assert_eq!(open(&try_audit(overlay.clone(), &rich_vendor(), None).unwrap()), left, "{draft}");

    let mut stale = Stale::default();
    let files =
        Project { backends: vec![overlay], ..Project::default() }.generate(&spec(), &mut stale).unwrap();
    stale.deny().unwrap();
    assert_says(
        &files.into_values().collect::<String>(),
        &["pub top_k: Option<i64>", "pub mood: Option<String>"],
    );
}

#[test]
fn a_draft_takes_nothing_away_and_copies_no_prose() {
    let draft = audit(&backend("{ serves: [chat] }"), &rich_vendor()).draft().unwrap();
    for word in ["remove", "refused", "lacks:", "Their own words", "max"] {
        assert!(!draft.contains(word), "`{word}` is in:\n{draft}");
    }
    assert!(!yaml(&draft).to_string().contains("ignored"), "{draft}");
    assert_says(&draft, &["  #       seed: { support: ignored }"]);
}

#[test]
fn a_backend_without_a_list_of_what_it_serves_is_not_given_one() {
    let vendor = vendor(json!({ "/v1/speech": { "post": taking("{ input: {}, voice: {} }") } }));
    let draft = audit(&backend("{ lacks: [speak] }"), &vendor).draft().unwrap();
    assert_says(&draft, &["take it out of `lacks`"]);
    assert!(!yaml(&draft).to_string().contains("serves"), "{draft}");
    Overlay::new("draft.yaml", &yaml(&draft)).unwrap();
}
