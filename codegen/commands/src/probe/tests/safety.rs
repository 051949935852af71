//! What the probe promises not to do.

use serde_json::json;

use super::mock::{Mock, error, faithful};
use super::{applied, draft, failure, operation_ids, probe, spec, unfolded};
use crate::probe::server::MOST_REQUESTS;

const KEY: &str = "sk-Zq81/xw\"Lm04+Tt93";

#[test]
fn an_echoed_key_is_never_printed() {
    let mock = Mock::start(|request| {
        let header = request.authorization.as_deref().unwrap_or_default();
        let echo = format!("{header:?} {} {header:.19}", request.path);
        match &*request.path {
            path if path.contains("embeddings") => error(500, &format!("{}{echo}", "x".repeat(180))),
            path if path.contains("responses") => (200, json!({ echo: 1 })),
            _ if request.body.get("n").is_some() => (500, json!(echo)),
            _ => faithful(request),
        }
    });
    let with_credentials = format!("{}/v1?key=Qu3ry%2Fsecret", mock.url.replace("//", "//user:Passw0rd@"));
    for arguments in [&["--api-key", KEY][..], &[], &["--api-key", KEY, "--against", "any"]] {
        let (outcome, progress) = probe(&with_credentials, arguments, &spec());
        let printed = outcome.unwrap().text + &progress;
        assert!(printed.contains("***"), "{printed}");
        // The last is the start of the user and password in base64.
        for piece in ["Zq81", "Lm04", "Qu3ry", "Passw0rd", "dXNlcjpQ"] {
            assert!(!printed.contains(piece), "{printed}");
        }
    }
}

#[test]
fn a_servers_own_key_is_hidden_by_its_name() {
    let message = "failed with {'api_key': 'upstream-1234', 'eos_token': 'end-of-turn-1'}";
    let mock =
        Mock::start(move |it| if it.path == "/v1/embeddings" { error(500, message) } else { faithful(it) });
    let mut document = spec();
    document["x-secret-names"] = json!({"fields": ["api key", "token"], "false-friends": ["eos token"]});
    let printed = unfolded(&probe(&mock.url, &[], &document).0.unwrap().text);
    assert!(!printed.contains("upstream-1234") && printed.contains("end-of-turn-1"), "{printed}");
}

#[test]
fn no_error_repeats_the_key() {
    let mock = Mock::start(|request| error(401, &format!("{} is wrong", request.authorization.unwrap())));
    for (message, cause) in [
        (failure(&format!("{}/{KEY}/v1", mock.url), &["--api-key", KEY]), "`Bearer *** is wrong`"),
        (failure(&format!("host/v1?key={KEY}"), &[]), "must start with http"),
        (failure(&mock.url, &["--api-key-env", KEY]), "is not set"),
        (failure(&mock.url, &["--api-key", &format!("{KEY}\n{KEY}")]), "no header can"),
    ] {
        assert!(message.contains(cause) && !message.contains("Zq81"), "{message}");
    }
}

#[test]
fn redirects_are_not_followed() {
    let elsewhere = Mock::start(faithful);
    let location = format!("{}/v1/embeddings", elsewhere.url);
    let mock = Mock::start(
        move |it| if it.path == "/v1/embeddings" { (307, json!(location)) } else { faithful(it) },
    );
    assert!(unfolded(&draft(&mock, &[])).contains("307 redirect, which is not followed"));
    assert!(elsewhere.received().is_empty());
}

#[test]
fn requests_are_few_shown_and_store_nothing() {
    let mock = Mock::start(faithful);
    let (_, progress) = probe(&mock.url, &[], &spec());
    let received = mock.received();
    assert!(received.len() < MOST_REQUESTS);
    assert_eq!(progress.lines().count(), received.len());
    let stores = received.iter().filter(|it| it.path == "/v1/responses").map(|it| &it.body["store"]);
    assert_eq!(stores.collect::<Vec<_>>(), [false, false]);
}

#[test]
fn server_text_stays_text() {
    let text = "a`\"\n  - target: $.paths\u{2028}    remove: true\r\u{1b}[2J # é";
    let mock = Mock::start(move |request| match &*request.path {
        "/v1/embeddings" => error(500, text),
        "/v1/responses" => error(404, text),
        _ => faithful(request),
    });
    let draft = draft(&mock, &[]);
    assert!(draft.chars().all(|it| matches!(it, '\n' | ' '..='~')), "{draft}");
    assert_eq!(operation_ids(&applied(&draft)).len(), operation_ids(&spec()).len() - 1);
}

#[test]
fn odd_replies_still_give_a_valid_draft() {
    for odd in [
        json!(null),
        json!(7),
        json!(""),
        json!([[]]),
        json!({ "choices": 1.5 }),
        json!({ "choices": [null, 1] }),
    ] {
        for status in [200, 400] {
            let odd = odd.clone();
            let mock = Mock::start(move |request| match &*request.path {
                "/v1/completions" => faithful(request),
                _ => (status, odd.clone()),
            });
            assert!(operation_ids(&applied(&draft(&mock, &[]))).contains(&"createCompletion"));
        }
    }
}

#[test]
fn a_silent_server_ends_the_probe_with_the_cause() {
    let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/v1", silent.local_addr().unwrap());
    let message = failure(&format!("{url}?key=Zq81Lm04"), &["--timeout", "1"]);
    assert_eq!(message, format!("cannot probe {url}: no reply came: `operation timed out`"));
}
