//! What a draft says.

use serde_json::{Value, json};

use super::mock::{Mock, Request, error, faithful};
use super::{applied, draft, failure, operation_ids, rules, spec, unfolded};

#[test]
fn a_faithful_server_needs_only_a_name_and_an_address() {
    let mock = Mock::start(faithful);
    let text = draft(&mock, &["--name", "acme-ai"]);
    let document = applied(&text);
    assert_eq!(document["servers"][0]["url"], format!("{}/v1", mock.url));
    assert_eq!(document["x-backend"]["env"]["api-key"], json!(["ACME_AI_API_KEY"]));
    assert_eq!(document["x-backend"]["key-required"], false);
    assert_eq!((&document["paths"], &document["components"]), (&spec()["paths"], &spec()["components"]));
    assert!(!text.contains("could not tell"), "{text}");
}

#[test]
fn ignored_fields_become_rules() {
    let ignored = ["max_completion_tokens", "n", "stop", "suffix", "response_format"];
    let document = applied(&draft(&Mock::start(move |it| faithful(it.without(&ignored))), &[]));
    assert_eq!(
        *rules(&document, "/chat/completions"),
        json!([
            { "path": "max_completion_tokens", "rename": "max_tokens" },
            { "path": "n", "support": "ignored", "except": [1] },
            { "path": "stop", "support": "ignored" },
            { "path": "response_format", "support": "ignored", "only": ["json_object"] },
            { "path": "response_format", "support": "ignored", "only": ["json_schema"] },
        ])
    );
    assert_eq!(*rules(&document, "/completions"), json!([{ "path": "suffix", "support": "ignored" }]));
    assert!(!operation_ids(&document).contains(&"createFim"));
}

#[test]
fn a_web_page_or_another_shape_is_not_a_route() {
    let mock = Mock::start(|request| match &*request.path {
        "/v1/models/tiny" | "/v1/responses" => (200, json!("<!doctype html><title>App</title>")),
        "/v1/embeddings" => (200, json!({ "embedding": [] })),
        "/v1/completions" => (405, json!({ "detail": "Method Not Allowed" })),
        _ => faithful(request),
    });
    let text = draft(&mock, &[]);
    assert_eq!(operation_ids(&applied(&text)), ["createChatCompletion", "listModels"]);
    assert!(
        unfolded(&text).contains("does not serve Responses, as the reply was 200 with a web page"),
        "{text}"
    );
}

#[test]
fn a_site_of_web_pages_gets_no_draft() {
    let mock = Mock::start(|_| (200, json!("<html></html>")));
    let message = failure(&mock.url, &[]);
    assert!(message.contains("no inference route answered") && message.contains("a web page"), "{message}");
}

#[test]
fn a_wrong_path_is_told_where_known_servers_keep_their_api() {
    let mock = Mock::start(|request| match request.path.strip_prefix("/api") {
        Some(path) => faithful(Request { path: format!("/v1{path}"), ..request }),
        None if request.body.is_null() => (200, json!("<html></html>")),
        None => (405, json!({ "detail": "Method Not Allowed" })),
    });
    for url in [mock.url.clone(), format!("{}/v1", mock.url)] {
        let message = failure(&url, &[]);
        let hints: Vec<_> = message.lines().skip(1).collect();
        assert_eq!(hints, ["If this is Open WebUI, end the URL in /api, or pass `--against open-webui`."]);
    }
    assert!(!failure(&format!("{}/wrong/api", mock.url), &[]).contains("Open WebUI"));
    assert!(!failure(&Mock::start(|_| error(503, "busy")).url, &[]).contains("Open WebUI"));
}

#[test]
fn a_backends_name_or_alias_is_refused_before_any_request() {
    let mock = Mock::start(faithful);
    for (name, holder) in [("groq", "groq"), ("llama-server", "llama-cpp"), ("openwebui", "open-webui")] {
        let message = failure(&mock.url, &["--name", name]);
        assert!(
            message.contains("is taken") && message.contains(&format!("--against {holder}")),
            "{message}"
        );
    }
    assert!(mock.received().is_empty());
}

#[test]
fn the_closing_action_lists_what_was_seen_served() {
    let uncommented = |mock: &Mock| {
        let text = draft(mock, &[]);
        let (start, closing) = text.rsplit_once("\n\n").unwrap();
        applied(&format!("{start}\n{}", closing.replace("  # ", "  ")))
    };
    let whole = uncommented(&Mock::start(faithful));
    assert_eq!(whole["x-backend"]["serves"], json!(operation_ids(&spec())));

    let partial = uncommented(&Mock::start(|request| match &*request.path {
        "/v1/responses" => error(404, "no such route"),
        "/v1/embeddings" => error(503, "busy"),
        _ => faithful(request.without(&["suffix"])),
    }));
    assert_eq!(
        operation_ids(&partial),
        ["createChatCompletion", "createCompletion", "listModels", "retrieveModel"]
    );
}

#[test]
fn what_cannot_be_told_is_marked_and_stays_permitted() {
    let mock = Mock::start(|request| match &*request.path {
        "/v1/embeddings" => error(404, "model not found"),
        "/v1/responses" => error(503, "busy"),
        _ if request.body.get("suffix").is_some() => error(400, "tiny does not support suffix"),
        _ if request.body.get("n").is_some() => error(429, "slow down"),
        _ => faithful(request),
    });
    let text = draft(&mock, &[]);
    assert_eq!(applied(&text)["paths"], spec()["paths"]);
    for question in ["it serves embeddings", "it serves Responses", "`suffix` takes", "`n` takes"] {
        assert!(text.contains(&format!("# Unconfirmed: could not tell whether {question}")), "{text}");
    }
}

#[test]
fn replies_and_errors_loosen_their_schemas() {
    let mock = Mock::start(|request| match faithful(request) {
        (404, _) => (404, json!({ "error": { "message": "no such model", "code": 404 } })),
        (400, _) => (400, json!({ "error": "bad messages" })),
        (_, Value::String(_)) => (200, json!("data: {\"choices\":[]}\n\n")),
        (_, reply) if reply.get("created").is_some() => {
            (200, json!({ "id": null, "created": "today", "choices": [{ "finish_reason": "eos" }] }))
        }
        other => other,
    });
    let text = draft(&mock, &[]);
    let document = applied(&text);
    let schemas = &document["components"]["schemas"];
    assert_eq!(schemas["Error"]["required"], json!(["message", "code"]));
    assert_eq!(schemas["Error"]["properties"]["code"]["anyOf"][2], json!({ "type": "integer" }));
    assert_eq!(
        schemas["ErrorResponse"]["properties"]["error"],
        json!({ "anyOf": [{ "$ref": "#/components/schemas/Error" }, { "type": "string" }] })
    );
    assert_eq!(schemas["Chunk"]["allOf"][0]["required"], json!(["choices"]));
    let chat = &schemas["Chat"]["properties"];
    assert_eq!(
        (&chat["id"]["nullable"], &chat["created"]["type"]),
        (&json!(true), &json!(["integer", "string"]))
    );
    assert_eq!(chat["choices"]["items"]["properties"]["finish_reason"]["enum"][2], "eos");
    assert!(text.contains("errors with status [400] are `{error: string}`"), "{text}");
}

#[test]
fn a_key_is_needed_if_chat_fails_without_it() {
    let mock = Mock::start(|request| match request.authorization.as_deref() {
        Some("Bearer right-key") => faithful(request),
        _ => error(401, "who are you?"),
    });
    assert_eq!(applied(&draft(&mock, &["--api-key", "right-key\n"]))["x-backend"]["key-required"], true);
    assert!(failure(&mock.url, &[]).contains("needs a key; name its variable with --api-key-env"));
    assert!(failure(&mock.url, &["--api-key", "wrong-key"]).contains("does not accept the key"));

    let open = draft(&Mock::start(faithful), &["--api-key", "right-key"]);
    assert_eq!(applied(&open)["x-backend"]["key-required"], false);
}

#[test]
fn a_bare_origin_may_serve_at_its_root() {
    let mock = Mock::start(|it| faithful(Request { path: format!("/v1{}", it.path), ..it }));
    assert_eq!(applied(&draft(&mock, &[]))["servers"][0]["url"], mock.url);
}
