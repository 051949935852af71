//! A region by name. These hosts are OpenAI's, so they are only compared, and nothing is sent.

use openai_dialects::{AnyClient, Config, ErrorKind, openai};
use serde_json::{Value, json};

use crate::support::*;

fn in_region(name: &str) -> openai_dialects::ClientBuilder<openai::OpenAi> {
    openai::Client::builder().api_key(KEY).http_builder(plain_http()).data_residency(name)
}

fn from_config(config: Value) -> openai_dialects::Result<AnyClient> {
    serde_json::from_value::<Config>(config).unwrap().into_builder()?.http_builder(plain_http()).build()
}

#[test]
fn each_region_has_its_host() {
    for name in ["us", "eu", "ae", "au", "in", "jp"] {
        assert_eq!(in_region(name).build().unwrap().base_url(), format!("https://{name}.api.openai.com/v1"));
    }
    assert_eq!(in_region("global").build().unwrap().base_url(), "https://api.openai.com/v1");
}

#[test]
fn a_region_that_cannot_be_kept_to_is_refused() {
    let settings = json!({"data_residency": "eu"});
    let cases = [
        (in_region("mars").build().err(), "must be one of"),
        (in_region("").build().err(), "must be one of"),
        (in_region("eu").base_url("http://localhost:1").build().err(), "not both"),
        (
            from_config(json!({"backend": "openai", "base_url": "http://localhost:1", "settings": settings}))
                .err(),
            "not both",
        ),
        (
            from_config(json!({"backend": "ollama", "settings": settings})).err(),
            "no setting `data_residency`",
        ),
    ];
    for (error, wanted) in cases {
        let error = error.expect(wanted);
        assert_eq!(error.kind(), ErrorKind::Config);
        assert!(error.message().contains(wanted), "{error}");
    }
}

#[test]
fn a_region_wins_over_the_environments_base_url_and_gets_its_key() {
    if !is_child_with(&[("OPENAI_BASE_URL", "http://localhost:1/v1"), ("OPENAI_API_KEY", KEY)]) {
        return;
    }
    let client = from_config(json!({"backend": "openai", "settings": {"data_residency": "jp"}})).unwrap();
    assert_eq!(client.base_url(), "https://jp.api.openai.com/v1");
    assert_eq!(in_region("eu").with_env().build().unwrap().base_url(), "https://eu.api.openai.com/v1");
}
