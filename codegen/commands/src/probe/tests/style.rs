//! A draft reads like the overlays in `overlays/`.

use openai_dialects_codegen::source::document;
use serde_json::json;

use super::mock::{Mock, faithful};
use super::{applied, draft};
use crate::layout;

#[test]
fn actions_are_blocks_within_the_line_width() {
    let text = draft(&Mock::start(|it| faithful(it.without(&["n"]))), &[]);
    let rule = r#"
  - description: "Recorded: `n` has no effect."
    target: $.paths['/chat/completions'].post
    update:
      x-rules:
        - { path: "n", support: ignored, except: [1] }
"#;
    assert!(text.contains(rule), "{text}");
    assert!(text.lines().all(|line| line.len() <= 120), "{text}");
}

#[test]
fn targets_name_what_they_change_and_nothing_else() {
    let event = json!({ "choices": [], "usage": { "total": "many" }, "part": { "type": "thought" } });
    let mock = Mock::start(move |request| match request.body.get("stream") {
        Some(_) => (200, json!(format!("data: {event}\n\n"))),
        None => faithful(request),
    });
    let text = draft(&mock, &[]);
    let overlay = document::parse(&text).unwrap();
    let targets = document::elements(&overlay["actions"]).iter().filter_map(|it| it["target"].as_str());
    let mut targets: Vec<_> = targets.filter_map(|it| it.strip_prefix("$.components.schemas.")).collect();
    targets.sort_unstable();
    assert_eq!(
        targets,
        [
            "Chunk..properties.usage..properties.total",
            "Chunk..required[?@ == 'id']",
            "Chunk.allOf[?@.properties.usage].properties.part.oneOf[?@.properties.type.enum[?@ == 'thought']]\
             .required[?@ == 'text']",
        ]
    );
    let parts = &applied(&text)["components"]["schemas"]["Chunk"]["allOf"][1]["properties"]["part"]["oneOf"];
    assert_eq!((&parts[0]["required"], &parts[1]["required"]), (&json!(["type", "text"]), &json!(["type"])));
}

#[test]
fn any_text_reads_back_as_it_was() {
    let long = "a: \"b\" # - c ".repeat(30);
    for text in
        ["no", "1.5", "null", "a: b", "a #b", "*", "a, b", "two  spaces", "a\nb", "", &long, long.trim()]
    {
        let update = json!({ "x-rules": [{ "when": { "model": [text] }, "only": [text, 1, null] }] });
        let target = format!("$[?@ == '{text}' || @ == 'b']");
        let written = layout::action(text, &target, Some(&update)).join("\n");
        let expected = json!([{ "description": text, "target": target, "update": update }]);
        assert_eq!(document::parse(&written).unwrap(), expected, "{written}");
    }
}
