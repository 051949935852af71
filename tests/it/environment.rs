//! Each test runs itself again in a child process, since the environment is shared between threads.

use openai_dialects::testing::FakeReply;
use openai_dialects::{AnyClient, Config, Dialect, ErrorKind, openai};

use crate::support::*;

#[tokio::test]
async fn openais_variables_reach_no_other_backend() {
    let variables = [
        ("OPENAI_API_KEY", "leaked-key\n"),
        ("OPENAI_ADMIN_KEY", "leaked-admin"),
        ("OPENAI_ORG_ID", "leaked-org"),
        ("OPENAI_PROJECT_ID", "leaked-project"),
        ("OPENAI_BASE_URL", "http://localhost/leaked"),
    ];
    if !is_child_with(&variables) {
        return;
    }
    let server = server();
    server.respond_with(|_| FakeReply::chat(""));
    for dialect in Dialect::all() {
        let builder = || AnyClient::builder_for(dialect).with_env().http_builder(plain_http());
        let is_openai = dialect.name() == "openai";
        let url = builder().api_key(KEY).build().map(|client| client.base_url()).unwrap_or_default();
        assert_eq!(url.contains("leaked"), is_openai, "{dialect:?}");
        match builder().base_url(server.origin()).build() {
            Ok(client) => drop(client.chat().create(&hi()).await.unwrap()),
            Err(error) => {
                assert!(!is_openai && error.message().contains(dialect.api_key_variables()[0]), "{error}");
                continue;
            }
        }
        let headers = sent(&server).headers;
        let leaked = headers.values().filter(|it| it.to_str().unwrap().contains("leaked"));
        assert_eq!(leaked.count(), if is_openai { 3 } else { 0 }, "{dialect:?}");
    }
}

#[test]
fn an_empty_variable_counts_as_unset() {
    if is_child_with(&[("OPENAI_API_KEY", " "), ("OPENAI_BASE_URL", ""), ("MINE", "")]) {
        assert_eq!(openai::Client::from_env().unwrap_err().kind(), ErrorKind::Config);
        let client = openai::Client::builder().with_env().api_key(KEY).http_builder(plain_http()).build();
        assert_eq!(client.unwrap().base_url(), "https://api.openai.com/v1");
        let config: Config = toml::from_str("backend = 'ollama'\napi_key_env = 'MINE'").unwrap();
        assert!(AnyClient::new(config).unwrap_err().message().contains("is not set"));
    }
}

#[tokio::test]
async fn the_environment_is_read_only_when_asked_for_and_loses_to_arguments() {
    if is_child_with(&[("OPENAI_API_KEY", "from-env"), ("OPENAI_ORG_ID", "from-env")]) {
        assert_eq!(openai::Client::builder().build().unwrap_err().kind(), ErrorKind::Config);
        let server = server();
        server.reply(FakeReply::chat(""));
        builder(&server).with_env().organization("mine").build().unwrap().chat().create(&hi()).await.unwrap();
        assert!(sent(&server).headers.values().all(|it| !it.to_str().unwrap().contains("from-env")));
    }
}

#[test]
fn a_variable_names_the_root_where_its_vendors_client_says_so() {
    let variables = [
        ("GROQ_BASE_URL", "http://localhost/gate/groq?team=a"),
        ("ANTHROPIC_BASE_URL", "http://localhost/v1/account/anthropic/"),
        ("AZURE_OPENAI_ENDPOINT", "http://localhost/gate"),
        ("OPENAI_API_VERSION", "2024-10-21"),
        ("MISTRAL_BASE_URL", "http://localhost/gate"),
    ];
    if is_child_with(&variables) {
        assert_eq!(base_url_of("groq", None), "http://localhost/gate/groq/openai/v1");
        assert_eq!(base_url_of("anthropic", None), "http://localhost/v1/account/anthropic/v1");
        assert_eq!(base_url_of("azure", None), "http://localhost/gate/openai");
        assert_eq!(base_url_of("mistral", None), "http://localhost/gate");
        assert_eq!(base_url_of("groq", Some("http://localhost/mine")), "http://localhost/mine");
    }
}

#[test]
fn a_variable_that_reaches_the_api_is_kept() {
    let variables = [
        ("GROQ_BASE_URL", "http://localhost/gate/v1"),
        ("ANTHROPIC_BASE_URL", "http://localhost/gate/chat/completions"),
        ("AZURE_OPENAI_ENDPOINT", "http://localhost/openai/deployments/d"),
    ];
    if is_child_with(&variables) {
        assert_eq!(base_url_of("groq", None), "http://localhost/gate/v1");
        assert_eq!(base_url_of("anthropic", None), "http://localhost/gate");
        assert_eq!(base_url_of("azure", None), "http://localhost/openai/deployments/d");
    }
}

fn base_url_of(backend: &str, given: Option<&str>) -> String {
    let builder = AnyClient::builder_for(Dialect::named(backend).unwrap()).with_env().api_key(KEY);
    builder.base_url(given.unwrap_or_default()).http_builder(plain_http()).build().unwrap().base_url()
}

#[tokio::test]
async fn a_dated_version_in_the_environment_stays_out_of_v1_urls() {
    if !is_child_with(&[("OPENAI_API_VERSION", "2024-10-21")]) {
        return;
    }
    let server = server();
    server.respond_with(|_| FakeReply::chat(""));
    for path in ["/openai/v1/", ""] {
        let builder =
            aimed_at(format!("{}{path}", server.origin()), openai_dialects::azure::Client::builder());
        builder.with_env().build().unwrap().chat().create(&hi()).await.unwrap();
    }
    let wanted =
        ["/openai/v1/chat/completions", "/openai/deployments/m/chat/completions?api-version=2024-10-21"];
    assert_eq!(paths(&server), wanted);
}
