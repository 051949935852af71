//! Numbers mean the same with and without serde_json's `arbitrary_precision`. `.ci/run` runs these both ways.

use std::fmt::Debug;

use openai_dialects::testing::{FakeReply, FakeServer};
use openai_dialects::types::*;
use openai_dialects::{ErrorKind, openai};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// Reads JSON as text and by way of a `Value`, which present numbers differently.
#[track_caller]
fn read<T: DeserializeOwned + PartialEq + Debug>(text: &str) -> T {
    let from_text: T = serde_json::from_str(text).unwrap();
    assert_eq!(T::deserialize(&serde_json::from_str::<Value>(text).unwrap()).unwrap(), from_text);
    from_text
}

fn written(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap()
}

fn chat(fields: &str) -> ChatRequest {
    read(&format!(r#"{{"model": "m", {fields}}}"#))
}

#[test]
fn a_float_field_takes_a_number_however_it_is_written() {
    let cases = [
        ("0.7", 0.7),
        ("0.70", 0.7),
        ("7e-1", 0.7),
        ("-0.25", -0.25),
        ("2", 2.0),
        ("10000000000000000000", 1e19),
        ("100000000000000000000", 1e20),
        ("-100000000000000000000", -1e20),
    ];
    for (text, number) in cases {
        let request = chat(&format!(r#""temperature": {text}"#));
        assert_eq!((request.temperature, request.extra.is_empty()), (Some(number), true), "{text}");
    }
}

#[test]
fn an_integer_field_takes_only_a_whole_number() {
    for (text, number) in [("3.0", Some(3)), ("3e2", Some(300)), ("-0", Some(0)), ("3.5", None)] {
        assert_eq!(chat(&format!(r#""n": {text}"#)).n, number, "{text}");
    }
    assert_eq!(chat(r#""logit_bias": {"7": -100.0}"#).logit_bias.unwrap()["7"], -100);
}

#[test]
fn a_fraction_is_not_taken_for_an_object() {
    for field in ["n", "stream_options", "metadata", "tool_choice", "tools", "vendor"] {
        let request = chat(&format!(r#""{field}": 0.5"#));
        assert_eq!(request.extra.get(field), Some(&json!(0.5)), "{field}");
        assert!(written(&request).ends_with(&format!(r#""{field}":0.5}}"#)), "{field}");
    }
}

#[test]
fn a_union_takes_a_fraction_whether_or_not_it_is_buffered() {
    for text in [r#"{"type":"gt","key":"k","value":0.5}"#, r#"{"value":0.50,"key":"k","type":"gt"}"#] {
        let filter: ComparisonFilter = read(text);
        assert_eq!(filter.value, Some(0.5.into()));
        let tool: Tool = read(&format!(r#"{{"filters":{text},"vector_store_ids":[],"type":"file_search"}}"#));
        assert!(written(&tool).contains(r#""value":0.5}"#), "{tool:?}");
    }
}

#[test]
fn plain_json_keeps_its_numbers() {
    let text = r#"{"type":"function","function":{"name":"f","parameters":{"minimum":0.25,"maximum":[3]}}}"#;
    assert_eq!(written(&read::<ChatTool>(text)), text);
    let unknown = r#"{"type":"dice","bias":0.25}"#;
    assert_eq!(written(&read::<ChatTool>(unknown)), unknown);
}

#[tokio::test]
async fn a_call_sends_and_reads_fractions() {
    let server = FakeServer::start().unwrap();
    let client = openai::Client::builder().base_url(server.url()).api_key("key").build().unwrap();
    let choice = json!({"message": {"content": "Hi"}, "logprobs": {"content": [{"logprob": -0.25}]}});
    server.reply(FakeReply::json(json!({"created": 5.0, "choices": [choice]})));
    let request = ChatRequest::new("m", "Hi").temperature(0.7f32).top_p(1);
    let reply = client.chat().create(&request).field("min_p", 0.05).await.unwrap();
    assert_eq!(reply.created, Some(5));
    assert_eq!(reply.choices[0].logprobs.as_ref().unwrap().content[0].logprob, Some(-0.25));
    let sent = server.requests()[0].text().to_owned();
    for field in [r#""temperature":0.7,"#, r#""top_p":1,"#, r#""min_p":0.05"#] {
        assert!(sent.contains(field), "{sent}");
    }

    server.reply(FakeReply::json(json!({"data": [{"embedding": [0.5, -1, 2e-3]}]})));
    let reply = client.embeddings().create(&EmbeddingRequest::new("m", "Hi")).await.unwrap();
    assert_eq!(reply.data[0].embedding, [0.5, -1.0, 0.002]);

    server.reply(FakeReply::new(200, "0.5"));
    assert_eq!(client.chat().create(&request).await.unwrap_err().kind(), ErrorKind::UnexpectedReply);
}
