//! Whatever an overlay says stays text in generated code.

use quote::ToTokens;

use super::*;

const HOSTILE: &str = "\"#*/ }\r\n```\nfn injected() {} \\\" \u{202e}{Self} /* [a] <b>";

fn generate(actions: Value) -> Result<crate::emit::Files> {
    let actions: String = document::elements(&actions).iter().map(|it| format!("- {it}\n")).collect();
    crate::emit::files(&api(&with_vendor(&actions)?, &spec())?)
}

#[test]
fn text_stays_in_strings_and_comments() {
    let (text, route) = (HOSTILE, format!("/{}", HOSTILE.replace(['{', '}', '#'], "")));
    let backend = json!({
        "title": text,
        "env": { "api-key": [text] },
        "settings": { "team": { "about": text, "header": text } },
        "errors": [{ "kind": "server", "code": text, "phrase": text, "and": text, "subject": text }],
        "hints": [{ "kind": "server", "text": text, "message": text }],
    });
    let operation = json!({
        "x-route": route,
        "x-headers": { text: text },
        "x-fields": { "seed": { "rename": text, "values": { text: text }, "default": text } },
    });
    let files = generate(json!([
        { "target": "$", "update": { "x-backend": backend } },
        { "target": "$.paths['/chat/completions'].post", "update": operation },
        { "target": "$.paths", "update": { route.clone(): { "get": { "operationId": "own", "x-doc": text } } } },
        { "target": "$.components.schemas.Answer.properties.ending.enum", "update": [text] },
        { "target": "$.components.schemas.Model.properties", "update": { text: { "type": "string", "x-doc": text } } },
    ]))
    .unwrap();

    let strings = regex::Regex::new(r#""(?:[^"\\]|\\.)*""#).unwrap();
    let sources: Vec<_> = files.iter().filter(|(path, _)| path.extension().unwrap() == "rs").collect();
    assert!(sources.iter().any(|(_, code)| code.contains("fn injected")));
    for (path, code) in sources {
        let tokens = syn::parse_file(code).unwrap().to_token_stream().to_string();
        assert!(!strings.replace_all(&tokens, "").contains("fn injected"), "{}", path.display());
        assert!(!code.contains(['\u{202e}', '\r']) && !code.contains("```\n"), "{}", path.display());
    }
}

#[test]
fn a_word_that_becomes_an_identifier_must_be_one() {
    for word in [HOSTILE, "Name // comment", "../up", "fn"] {
        for update in [
            json!({ "x-backend": { "name": word } }),
            json!({ "x-backend": { "rust-name": word } }),
            json!({ "x-backend": { "settings": { word: {} } } }),
            json!({ "x-rust": { "families": { "models": word } } }),
        ] {
            assert_fails(generate(json!([{ "target": "$", "update": update }])), &["vendor.yaml", word]);
        }
    }
}
