//! Which of the environment's credentials a config file gets. Each test runs itself again in a child process.

use std::sync::{Arc, Mutex};

use openai_dialects::transport::{Request, Sending, Transport};
use openai_dialects::{AnyClient, ClientBuilder, Config, Dialect, ErrorKind, Method, Result};

use crate::support::*;

/// Notes each request's headers, and sends nothing.
#[derive(Clone, Default)]
struct Witness(Arc<Mutex<String>>);

impl Transport for Witness {
    fn send(&self, request: Request) -> Sending<'_> {
        let values = request.headers().values().map(|it| it.to_str().unwrap());
        *self.0.lock().unwrap() = Vec::from_iter(values).join(" ");
        Box::pin(async { Ok(openai_dialects::transport::Response::new("{}".into())) })
    }
}

fn builder_of(config: &str) -> ClientBuilder<openai_dialects::Any> {
    let config: Config = toml::from_str(&config.replace("; ", "\n")).unwrap();
    config.into_builder().unwrap()
}

/// The variables whose values a call carries.
async fn carried(builder: ClientBuilder<openai_dialects::Any>) -> Result<Vec<String>> {
    let witness = Witness::default();
    builder.transport(witness.clone()).build()?.request(Method::GET, "/x").await?;
    let headers = witness.0.lock().unwrap();
    let mut names =
        Vec::from_iter(headers.split(' ').filter_map(|it| it.strip_prefix("env-")).map(str::to_owned));
    names.sort();
    Ok(names)
}

const VARIABLES: [(&str, &str); 13] = [
    ("OPENAI_API_KEY", "env-key"),
    ("OPENAI_ADMIN_KEY", "env-admin"),
    ("OPENAI_ORG_ID", "env-org"),
    ("MINE", "env-mine"),
    ("GROQ_API_KEY", "env-key"),
    ("GROQ_BASE_URL", "https://gate.example/groq"),
    ("AWS_BEARER_TOKEN_BEDROCK", "env-key"),
    ("DATABRICKS_TOKEN", "env-key"),
    ("DASHSCOPE_API_KEY", "env-key"),
    ("HF_TOKEN", "env-key"),
    ("AZURE_OPENAI_API_KEY", "env-key"),
    ("OPEN_WEBUI_API_KEY", "env-key"),
    ("VLLM_API_KEY", "env-key"),
];

#[tokio::test]
async fn a_config_gets_the_variables_that_belong_at_its_host() {
    if !is_child_with(&VARIABLES) {
        return;
    }
    let cases: [(&str, &[&str]); 20] = [
        ("backend = 'openai'", &["key", "org"]),
        ("backend = 'openai'; base_url = ''", &["key", "org"]),
        ("backend = 'openai'; base_url = 'https://API.openai.com/v1'", &["key", "org"]),
        ("backend = 'openai'; base_url = 'https://eu.api.openai.com/v1'", &["key", "org"]),
        ("backend = 'openai'; base_url = 'localhost:9'; api_key = ''", &[]),
        ("backend = 'openai'; base_url = 'localhost:9'; api_key = 'own'", &[]),
        ("backend = 'openai'; base_url = 'localhost:9'; headers = { authorization = 'own' }", &[]),
        ("backend = 'openai'; base_url = 'localhost:9'; api_key_env = 'MINE'", &["mine"]),
        ("backend = 'openai'; base_url = 'localhost:9'; api_key = ''; api_key_env = 'MINE'", &["mine"]),
        ("backend = 'openai'; base_url = 'localhost:9'; api_key_env = 'OPENAI_API_KEY'", &["key", "org"]),
        ("backend = 'groq'", &["key"]),
        ("backend = 'groq'; base_url = 'https://gate.example/other/v1'", &["key"]),
        ("backend = 'bedrock'; settings = { region = 'eu-west-1' }", &["key"]),
        ("backend = 'databricks'; base_url = 'https://dbc-1.cloud.databricks.com'", &["key"]),
        ("backend = 'huggingface'; base_url = 'https://a.b.endpoints.huggingface.cloud'", &["key"]),
        ("backend = 'huggingface'; base_url = 'http://gpu-box:8080'", &[]),
        ("backend = 'azure'; base_url = 'https://gate.example'", &["key"]),
        ("backend = 'open-webui'; base_url = 'http://gpu-box:3000'", &["key"]),
        ("backend = 'vllm'; base_url = 'http://gpu-box:8000'", &["key"]),
        ("backend = 'vllm'; api_key = ' '", &[]),
    ];
    for (config, wanted) in cases {
        assert_eq!(carried(builder_of(config)).await.unwrap(), wanted, "{config}");
    }
    let by_the_program = builder_of("backend = 'openai'; base_url = 'localhost:9'").base_url("localhost:10");
    assert_eq!(carried(by_the_program).await.unwrap(), ["key", "org"]);
}

#[tokio::test]
async fn a_strangers_host_is_refused_the_vendors_key() {
    if !is_child_with(&VARIABLES) {
        return;
    }
    let configs = [
        "backend = 'openai'; base_url = 'http://127.0.0.1:9/v1'",
        "backend = 'openai'; url = '\"localhost:9\"'",
        "backend = 'openai'; base_url = 'http://api.openai.com/v1'",
        "backend = 'openai'; base_url = 'https://api.openai.com.other.example'",
        "backend = 'openai'; base_url = 'https://other.example/api.openai.com'",
        "backend = 'openai'; base_url = 'https://other.example\\@api.openai.com'",
        "backend = 'openai'; headers = { Host = 'other.example' }",
        "backend = 'openai'; api_key = ''",
        "backend = 'groq'; base_url = 'https://gate.example:8443'",
        "backend = 'bedrock'; base_url = 'https://bedrock-runtime.x.s3.amazonaws.com'",
        "backend = 'databricks'; base_url = 'https://a.databricks.azure.other.example'",
        "backend = 'bedrock'; settings = { region = 's3' }",
        "backend = 'databricks'; base_url = 'https://a.databricks.azure.example'",
        "backend = 'dashscope'; base_url = 'https://dashscope-x.oss-cn-beijing.aliyuncs.com'",
    ];
    for config in configs {
        let error = carried(builder_of(config)).await.unwrap_err();
        assert!(
            error.kind() == ErrorKind::Config && error.message().contains("`api_key_env`"),
            "{config}: {error}"
        );
    }
    let in_a_setting = builder_of("backend = 'bedrock'; settings = { region = 'x.other.example/' }");
    assert!(carried(in_a_setting).await.unwrap_err().message().contains("must be letters"));

    let with_own_key = builder_of("backend = 'openai'; base_url = 'localhost:9'; api_key = 'own'");
    let client = with_own_key.transport(Witness::default()).build().unwrap();
    assert!(client.admin().projects().list().await.unwrap_err().message().contains("needs an admin key"));
}

#[tokio::test]
async fn no_backend_that_is_on_the_web_by_default_gives_its_key_to_a_stranger() {
    let variables = Dialect::all().iter().map(|it| (it.api_key_variables()[0], "env-key"));
    if !is_child_with(&Vec::from_iter(variables)) {
        return;
    }
    let is_on_the_web = |dialect: &&&'static Dialect| {
        let client = AnyClient::builder_for(dialect).api_key(KEY).transport(Witness::default()).build();
        client.is_ok_and(|it| it.base_url().starts_with("https"))
    };
    let hosted = Vec::from_iter(Dialect::all().iter().filter(is_on_the_web).map(|it| it.name()));
    assert!(hosted.len() > 20);
    for name in hosted {
        assert_eq!(carried(builder_of(&format!("backend = '{name}'"))).await.unwrap(), ["key"], "{name}");
        let elsewhere = carried(builder_of(&format!("backend = '{name}'; base_url = 'localhost:9'"))).await;
        assert_eq!(elsewhere.unwrap_or_default(), [""; 0], "{name}");
    }
}
