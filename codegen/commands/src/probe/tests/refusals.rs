//! What is concluded from a request that fails.

use serde_json::{Value, json};

use super::mock::{Mock, Reply, Request, error, faithful};
use super::{applied, compare, draft, operation_ids, rules, unfolded};

/// Fails every request that has one of these fields, with `{}` in the message standing for it.
fn refusing(fields: &'static [&str], status: u16, message: &'static str) -> Mock {
    Mock::start(move |request| match fields.iter().find(|field| request.body.get(field).is_some()) {
        Some(field) => error(status, &message.replace("{}", field)),
        None => faithful(request),
    })
}

/// Like LiteLLM, it mentions the model in every error.
fn gateway() -> Mock {
    let message =
        "local_chat takes no parameters: ['{}'], for model=tiny2.\n\nGateway: model group 'tiny' failed.";
    refusing(&["n", "encoding_format"], 400, message)
}

fn defaults(document: &Value) -> [&Value; 4] {
    let fields = |path: &str| &document["paths"][path]["post"]["x-fields"];
    let usage = |path| &fields(path)["stream_options.include_usage"]["stream-default"];
    let encoding = &fields("/embeddings")["encoding_format"]["default"];
    [usage("/chat/completions"), usage("/completions"), usage("/completions#fim"), encoding]
}

fn drift(mock: &Mock, document: &Value) -> Vec<String> {
    let outcome = compare(&mock.url, document);
    let lines: Vec<_> = outcome.text.lines().skip(3).map(str::to_owned).collect();
    assert_eq!(outcome.drifted, !lines.is_empty(), "{}", outcome.text);
    lines
}

#[test]
fn refused_fields_are_marked_or_worked_around() {
    let fields = &["max_tokens", "temperature", "n", "stream_options", "encoding_format"];
    let mock = refusing(fields, 400, "unknown field '{}'");
    let document = applied(&draft(&mock, &[]));
    assert_eq!(
        *rules(&document, "/chat/completions"),
        json!([
            { "path": "max_tokens", "rename": "max_completion_tokens" },
            { "path": "n", "support": "refused", "except": [1] },
            { "path": "stream_options.include_usage", "support": "refused" },
        ])
    );
    assert_eq!(
        *rules(&document, "/embeddings"),
        json!([{ "path": "encoding_format", "support": "refused", "only": ["base64"] }])
    );
}

#[test]
fn a_default_is_cancelled_if_the_request_works_without_it_whatever_the_message() {
    for (status, message) in [(400, "no"), (422, "this model does not take {}"), (500, "crashed")] {
        let mock = refusing(&["stream_options", "encoding_format"], status, message);
        let text = draft(&mock, &[]);
        assert!(!text.contains("could not tell"), "{text}");
        assert_eq!(defaults(&applied(&text)), [&Value::Null; 4], "{text}");
        assert_eq!(drift(&mock, &applied(&text)), [""; 0]);
    }
}

#[test]
fn a_default_is_kept_if_the_request_fails_without_it_too() {
    let mock = refusing(&["input", "stream"], 400, "bad encoding_format or stream_options");
    let document = applied(&draft(&mock, &[]));
    assert_eq!(json!(defaults(&document)), json!([true, true, true, "base64"]));
    assert_eq!(*rules(&document, "/embeddings"), Value::Null);
}

#[test]
fn a_refusal_that_mentions_the_model_is_a_rule_for_that_model() {
    let document = applied(&draft(&gateway(), &["--embedding-model", "mini:v2"]));
    assert_eq!(
        *rules(&document, "/chat/completions"),
        json!([{ "path": "n", "support": "refused", "except": [1], "when": { "model": ["tiny"] } }])
    );
    assert_eq!(rules(&document, "/embeddings")[0]["when"], json!({ "model": ["mini:v2"] }));
    assert_eq!(json!(defaults(&document)), json!([true, true, true, null]));
}

#[test]
fn a_gateways_rules_are_missed_when_they_are_taken_out() {
    let mock = gateway();
    let mut document = applied(&draft(&mock, &[]));
    assert_eq!(drift(&mock, &document), [""; 0]);

    document["paths"]["/chat/completions"]["post"]["x-rules"] = json!([]);
    // The objection to base64 stays, and does not keep the client from sending it.
    document["paths"]["/embeddings"]["post"]["x-fields"]["encoding_format"]["default"] = json!("base64");
    assert_eq!(
        drift(&mock, &document),
        [
            "- `n` is rejected, but by the overlay it takes effect",
            "- `encoding_format` as `base64` is rejected, but by the overlay it takes effect",
        ]
    );
}

#[test]
fn a_refusal_that_blames_the_model_earns_no_rule() {
    for message in [
        "{} is not supported with this model.",
        "library/tiny:latest does not support {}",
        "{} is only supported for models with beams",
    ] {
        let text = draft(&refusing(&["n"], 400, message), &[]);
        assert_eq!(*rules(&applied(&text), "/chat/completions"), Value::Null);
        assert!(text.contains("# Unconfirmed: could not tell whether `n` takes effect"), "{text}");
    }
}

#[test]
fn one_models_refusal_of_a_suffix_leaves_fill_in_the_middle() {
    let document = applied(&draft(&refusing(&["suffix"], 400, "no {}, for model=tiny"), &[]));
    assert!(operation_ids(&document).contains(&"createFim"));
}

#[test]
fn a_500_earns_a_way_around_that_is_unconfirmed() {
    let mock = Mock::start(|request| {
        let crashes = request.body["stop"].is_string() || request.body.get("encoding_format").is_some();
        if crashes { (500, json!("Internal Server Error")) } else { faithful(request) }
    });
    let text = draft(&mock, &[]);
    for field in ["`stop` as a string", "`encoding_format` as `base64`"] {
        assert!(
            unfolded(&text).contains(&format!("description: \"Unconfirmed: {field} draws a 500.")),
            "{text}"
        );
    }
    let document = applied(&text);
    assert_eq!(*rules(&document, "/chat/completions"), json!([{ "path": "stop", "as-list": true }]));
    assert_eq!(*rules(&document, "/embeddings"), Value::Null);
}

#[test]
fn each_form_of_stop_has_its_own_rule() {
    fn takes_only_a_string(request: Request) -> Reply {
        if request.body["stop"].is_array() { error(400, "stop must be text") } else { faithful(request) }
    }
    let scripts = [takes_only_a_string, |request: Request| match &request.body["stop"] {
        Value::String(_) => error(400, "stop must be a list"),
        _ => faithful(request.without(&["stop"])),
    }];
    for script in scripts {
        let mock = Mock::start(script);
        assert_eq!(drift(&mock, &applied(&draft(&mock, &[]))), [""; 0]);
    }
}

#[test]
fn several_choices_are_not_asked_for_greedily() {
    let mock = Mock::start(|request| {
        let is_greedy_and_many = request.body["temperature"] == 0 && request.body["n"] == 2;
        if is_greedy_and_many { error(400, "n must be 1 when sampling is greedy") } else { faithful(request) }
    });
    let text = draft(&mock, &[]);
    assert!(text.contains("# Recorded: `n` takes effect."), "{text}");
}
