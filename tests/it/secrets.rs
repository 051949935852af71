use openai_dialects::testing::FakeReply;
use openai_dialects::types::*;
use openai_dialects::{Config, Error, ErrorKind, Extras, Method, azure};
use serde_json::json;

use crate::redaction::{HARMLESS_NAMES, SECRET_NAMES, agent_secrets};
use crate::support::*;

const SECRET: &str = "hush-0123456789-hush";

#[track_caller]
fn assert_clean(text: &str) {
    assert!(!text.contains(&KEY[..12]) && !text.contains(&SECRET[..10]), "{text}");
}

fn everything(error: &Error) -> String {
    let sources: Vec<_> =
        std::iter::successors(std::error::Error::source(error), |it| (*it).source()).collect();
    format!("{error} {error:?} {} {:?} {:?} {sources:?}", error.message(), error.body(), error.object())
}

#[tokio::test]
async fn debug_output_holds_no_secret() {
    let server = server();
    server.respond_with(|_| FakeReply::chat("Hello").header("set-cookie", SECRET));
    let url = format!("{}?key={SECRET}", server.url().replace("//", &format!("//me:{SECRET}@")));
    let builder = builder(&server).base_url(&url).admin_key(SECRET).header("x-token", SECRET);
    assert_clean(&format!("{builder:?}"));
    let client = builder.build().unwrap();
    let call = client.chat().create(&hi()).header("x-key", SECRET).query("sig", SECRET);
    assert_clean(&format!("{client:?} {} {:?} {call:?}", client.base_url(), client.chat()));
    assert_clean(&format!("{:?} {:?}", call.await, client.chat().stream(&hi()).await));
    assert_clean(&format!("{:?}", client.files().content("f").await));

    let config = json!({"backend": "openai", "base_url": url, "api_key": SECRET, "headers": {"a": SECRET}});
    assert_clean(&format!("{:?}", serde_json::from_value::<Config>(config).unwrap()));
    let created = json!({"id": "k", "redacted_value": "", "created_at": 1, "owner": {}, "value": SECRET});
    assert_clean(&format!("{:?}", serde_json::from_value::<AdminApiKeyCreated>(created).unwrap()));
}

#[test]
fn debug_output_hides_a_secret_that_is_plain_json() {
    fn check<T: serde::de::DeserializeOwned + std::fmt::Debug>(json: serde_json::Value) -> T {
        let value = serde_json::from_value(json).unwrap();
        let shown = format!("{value:?} {value:#?}");
        assert_clean(&shown);
        assert!(shown.contains("[redacted]") && shown.contains("visible"), "{shown}");
        value
    }
    let parameters = json!({"index_name": "visible", "authentication": {"type": "api_key", "key": SECRET}});
    let extras: azure::ChatExtras =
        check(json!({"data_sources": [{"type": "azure_search", "parameters": parameters}]}));
    let mut request = hi();
    extras.apply_to(&mut request);
    assert_clean(&format!("{request:?} {:?}", request.extra));

    check::<Tool>(json!({"type": "mcp", "server_label": "visible", "authorization": [SECRET]}));
    let server_url = format!("https://visible.example/sse?api_key={SECRET}");
    check::<Tool>(json!({"type": "mcp", "server_label": "a", "server_url": server_url}));
    check::<Tool>(json!({"type": "next_year", "name": "visible", "server": {"X-Api-Key": SECRET}}));
    check::<ResponseRequest>(json!({"model": "visible", "tools": {"headers": {"a": SECRET}}}));
    check::<RealtimeSessionRequest>(json!({"model": "visible", "client_secret": {"value": [SECRET]}}));
    check::<ProjectServiceAccountCreated>(json!({"id": "visible", "api_key": {"value": SECRET}}));
}

#[test]
fn debug_output_tells_a_secret_by_its_name() {
    let shown = |name: &str| format!("{:?}", hi().with_extra(name, SECRET));
    SECRET_NAMES.iter().for_each(|name| assert_clean(&shown(name)));
    for name in HARMLESS_NAMES {
        assert!(shown(name).contains(SECRET), "{name}");
    }
    let logprob = json!({"token": " responsibilities", "logprob": -0.5});
    let typed: ChatCompletion =
        serde_json::from_value(json!({"choices": [{"logprobs": {"content": [logprob]}}], "other": logprob}))
            .unwrap();
    assert_eq!(format!("{typed:?}").matches(" responsibilities").count(), 2);
}

#[tokio::test]
async fn a_secret_of_the_body_that_the_server_repeats_is_absent_from_the_error() {
    let (server, client) = openai();
    server.respond_with(|request| FakeReply::error(422, format!("Bad input: {}", request.json())));
    let fields = [
        ("aws_session_token", json!(SECRET)),
        ("mcp", json!({"headers": {"x-custom": SECRET}})),
        ("image", json!(format!("https://files.example/a.png?sig={SECRET}"))),
    ];
    for (name, value) in fields.into_iter().chain(agent_secrets(SECRET)) {
        let error = client.chat().create(&hi()).field(name, value).await.unwrap_err();
        assert!(error.message().contains(name), "{error}");
        assert_clean(&everything(&error));
    }
}

#[tokio::test]
async fn a_secret_that_the_server_repeats_is_absent_from_the_error() {
    let echo = format!("{KEY} and {SECRET} are wrong");
    let replies = [
        FakeReply::error(401, &echo),
        FakeReply::new(500, echo.clone()),
        FakeReply::json(json!({"error": {"message": "No", "param": echo}})),
        FakeReply::new(200, format!("{{{} {KEY}", "x".repeat(180))),
        FakeReply::new(302, "").header("location", format!("/login?key={SECRET}")),
        FakeReply::hang_up(),
    ];
    for reply in replies {
        let server = server();
        server.respond_with(move |_| reply.clone());
        let with = |url: String| builder(&server).base_url(url).build().unwrap();
        let client = with(server.url());
        let fetched =
            builder(&server).header("x-api-key", KEY).api_key_with(|| async { Ok(SECRET.to_owned()) });
        let errors = [
            with(format!("{}?anything={SECRET}", server.url())).chat().create(&hi()).await.unwrap_err(),
            with(server.url().replace("//", &format!("//me:{SECRET}@"))).models().list().await.unwrap_err(),
            fetched.build().unwrap().chat().create(&hi()).await.unwrap_err(),
            client.chat().create(&hi()).header("X-Auth", format!("Token {SECRET}")).await.unwrap_err(),
            client.chat().create(&hi()).query("API_KEY", SECRET).await.unwrap_err(),
            client.request(Method::POST, &format!("/x?token={SECRET}")).await.unwrap_err(),
        ];
        errors.iter().for_each(|error| assert_clean(&everything(error)));
    }
}

#[tokio::test]
async fn a_reply_that_does_not_fit_the_callers_type_says_which_call_it_was_and_no_secret() {
    let (server, client) = openai();
    server
        .reply(FakeReply::json(json!([KEY])))
        .reply(FakeReply::events([json!({"choices": [{}], "x": KEY})]));
    let plain = client.request(Method::GET, "/x").decode::<Vec<u8>>().await.unwrap_err();
    let mut stream = client.chat().stream(&hi()).decode::<u8>().await.unwrap();
    for error in [plain, stream.next().await.unwrap().unwrap_err()] {
        assert_clean(&everything(&error));
        assert!(error.to_string().contains(&server.url()), "{error}");
    }
}

#[tokio::test]
async fn no_credential_follows_a_redirect_to_another_origin() {
    for (name, header) in [("openai", "authorization"), ("azure", "api-key")] {
        let ((first, client), second) = (backend(name), server());
        let redirect = |to: String| FakeReply::new(307, "").header("location", to);
        first.reply(redirect("/moved".to_owned())).reply(redirect(format!("{}/there", second.origin())));
        second.reply(FakeReply::chat("Hello"));
        let reply = client.chat().create(&hi()).header("x-custom", SECRET).await.unwrap();

        assert_eq!(reply.text(), "Hello");
        assert!(first.requests().iter().all(|it| it.header(header).unwrap().contains(KEY)));
        let moved = sent(&second);
        assert_eq!((moved.method.as_str(), &moved.body), ("POST", &sent(&first).body));
        moved.headers.values().for_each(|value| assert_clean(value.to_str().unwrap()));
    }
}

#[tokio::test]
async fn a_redirect_that_cannot_be_followed_is_an_error_that_says_why() {
    let (server, client) = openai();
    server.respond_with(|_| FakeReply::new(301, "").header("location", "/again"));
    assert!(client.models().list().await.unwrap_err().message().contains("too many redirects"));
    assert!(client.chat().create(&hi()).await.unwrap_err().message().contains("change the base URL"));
}

#[test]
fn a_ready_made_client_is_refused_where_it_would_carry_the_key_along() {
    let builder = aimed_at(server().origin(), azure::Client::builder());
    let error = builder.http_client(plain_http().build().unwrap()).build().unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Config);
    assert!(error.message().contains("http_builder"));
}

#[tokio::test]
async fn a_pasted_key_loses_its_white_space_and_a_broken_one_is_not_repeated() {
    let server = server();
    server.reply(FakeReply::chat(""));
    builder(&server).api_key(format!(" {KEY}\r\n")).build().unwrap().chat().create(&hi()).await.unwrap();
    assert_eq!(sent(&server).header("authorization"), Some(&*format!("Bearer {KEY}")));

    let mistakes = [
        builder(&server).api_key(format!("{KEY}\nmore")),
        builder(&server).api_key("\n"),
        builder(&server).header("x-key", format!("{KEY}\nmore")),
        builder(&server).header(format!("Authorization: {KEY}"), ""),
        builder(&server).base_url(format!("http://me:{KEY}@/v1")),
    ];
    for mistake in mistakes {
        let error = mistake.build().unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Config);
        assert_clean(&everything(&error));
    }
}

#[tokio::test]
async fn a_hooks_header_each_cookie_and_an_escaped_key_are_hidden_too() {
    let server = server();
    server.reply(FakeReply::new(401, r#"{"message": "from-a-hook first-cookie with\/a-slash"}"#));
    let client = builder(&server).api_key("with/a-slash").header("cookie", "a=first-cookie; b=second-cookie");
    let client =
        client.on_request(|it, _| drop(it.headers_mut().insert("x-auth", "from-a-hook".parse().unwrap())));
    let error = client.build().unwrap().models().list().await.unwrap_err();
    assert_eq!(error.body(), Some(r#"{"message": "[redacted] [redacted] [redacted]"}"#));
    assert_eq!(error.message(), "[redacted] [redacted] [redacted]");
}

#[tokio::test]
async fn a_pasted_key_loses_its_quotes_and_its_scheme() {
    let server = server();
    server.respond_with(|_| FakeReply::chat(""));
    for pasted in [format!("Bearer {KEY}"), format!("\"{KEY}\"\n"), format!("'bearer  {KEY}'")] {
        let fixed = builder(&server).api_key(&pasted);
        let fetched = builder(&server).api_key_with(move || std::future::ready(Ok(pasted.clone())));
        for client in [fixed, fetched] {
            client.build().unwrap().chat().create(&hi()).await.unwrap();
            assert_eq!(sent(&server).header("authorization"), Some(&*format!("Bearer {KEY}")));
        }
    }
}

#[test]
fn an_unset_variable_is_named_unless_it_could_be_the_key() {
    let message = |name: &str| {
        let config = serde_json::from_value(json!({"backend": "ollama", "api_key_env": name})).unwrap();
        openai_dialects::AnyClient::new(config).unwrap_err().to_string()
    };
    assert!(message("A_KEY_THAT_IS_NOT_SET").contains("A_KEY_THAT_IS_NOT_SET"));
    for key in [KEY, "gsk_0123456789abcdefABCDEF"] {
        assert!(!message(key).contains("0123"));
    }
}
