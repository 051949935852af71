//! What counts as drift.

use serde_json::{Value, json};

use super::mock::{Mock, Reply, Request, error, faithful};
use super::{Outcome, applied, compare, draft, probe};

fn quirky(request: Request) -> Reply {
    if request.path == "/v1/responses" {
        return (404, json!("404 page not found"));
    }
    match faithful(request.without(&["max_completion_tokens", "n"])) {
        (status @ 400.., _) => (status, json!({ "error": { "message": "no", "code": status } })),
        other => other,
    }
}

fn document_of(script: fn(Request) -> Reply) -> Value {
    applied(&draft(&Mock::start(script), &[]))
}

#[test]
fn a_server_does_not_drift_from_its_own_draft() {
    let mock = Mock::start(quirky);
    let outcome = compare(&mock.url, &document_of(quirky));
    assert_eq!(outcome.text, format!("No drift from `my-server` at {}/v1 with `tiny`.\n", mock.url));
    assert!(!outcome.drifted);
}

#[test]
fn a_server_that_lost_abilities_has_drifted() {
    let outcome = compare(&Mock::start(quirky).url, &document_of(faithful));
    assert!(outcome.drifted);
    assert_eq!(
        outcome.text.lines().skip(2).collect::<Vec<_>>(),
        [
            "Drift:",
            "- it does not serve Responses at `/responses`, as the reply was 404 with `404 page not found`",
            "- `max_completion_tokens` has no effect, but by the overlay it takes effect",
            "- `n` has no effect, but by the overlay it takes effect",
            "- `Error` can lack `param`, which the overlay does not say",
            "- `Error.code` can be of type integer, which the overlay does not say",
        ]
    );
}

#[test]
fn a_server_that_gained_abilities_has_drifted_but_not_by_its_fuller_replies() {
    let outcome = compare(&Mock::start(faithful).url, &document_of(quirky));
    assert!(outcome.drifted);
    assert_eq!(
        outcome.text.lines().skip(2).collect::<Vec<_>>(),
        [
            "Drift:",
            "- it serves Responses, which the overlay removes",
            "- `n` takes effect, but by the overlay it has no effect",
        ]
    );
}

#[test]
fn doubt_and_harmless_differences_are_not_drift() {
    let mock = Mock::start(|request| match &*request.path {
        "/v1/embeddings" => error(501, "start with --embeddings"),
        _ => faithful(request),
    });
    let mut document = document_of(faithful);
    document["x-backend"]["key-required"] = json!(true);
    let Outcome { text, drifted } = compare(&mock.url, &document);
    assert!(!drifted, "{text}");
    assert!(text.contains("Harmless:\n- it needs no key"), "{text}");
    assert!(text.contains("Unconfirmed:\n- could not tell whether it serves embeddings"), "{text}");
}

#[test]
fn the_backends_routes_start_at_the_root_behind_a_proxy() {
    let mock = Mock::start(|request| match &*request.path.replace("/proxy", "") {
        "/infill" if request.body["input_suffix"].is_string() => (200, json!({ "content": "a" })),
        "/infill" => (404, Value::Null),
        path => faithful(Request { path: path.replace("/api", "/v1"), ..request }),
    });
    let mut document = document_of(faithful);
    document["servers"][0]["url"] = json!("/api");
    document["paths"]["/completions#fim"]["post"] = json!({
        "x-route": "/infill",
        "x-at-root": true,
        "x-fields": { "suffix": { "rename": "input_suffix" } },
        "x-reply": { "/choices/0/text": "/content" },
    });
    let outcome = compare(&format!("{}/proxy/api/", mock.url), &document);
    assert_eq!(outcome.text, format!("No drift from `my-server` at {}/proxy/api with `tiny`.\n", mock.url));
    assert!(mock.received().iter().any(|it| it.path == "/proxy/infill"));
}

#[test]
fn missing_embeddings_are_drift_only_if_a_model_for_them_was_named() {
    let mock = Mock::start(|request| match &*request.path {
        "/v1/embeddings" => (404, json!({ "detail": "Not Found" })),
        _ => faithful(request),
    });
    let document = document_of(faithful);
    let unnamed = compare(&mock.url, &document);
    assert!(!unnamed.drifted && unnamed.text.contains("no --embedding-model was given"), "{}", unnamed.text);

    let arguments = ["--against", "my-server", "--embedding-model", "mini"];
    let named = probe(&mock.url, &arguments, &document).0.unwrap();
    assert!(named.drifted && named.text.contains("it does not serve embeddings"), "{}", named.text);
}
