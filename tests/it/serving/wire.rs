//! Relays every wire case of chat and Responses.

use std::collections::HashMap;

use futures_util::StreamExt;
use openai_dialects::serving::{ChatRelay, ErrorReply, ResponseRelay, ServerEvent};
use openai_dialects::types::{ChatCompletion, Response, ResponseRequest};
use openai_dialects::{AnyClient, Result, ToolCall};
use openai_dialects_tests::case::Case;
use serde_json::Value;

use super::client_without_retries;
use super::json_schema::into_json_schema;
use super::order::{Answer, data, read_chat, read_response};
use crate::support::{KEY, hi, server};

fn answer(text: &str, calls: Vec<ToolCall>) -> Answer {
    let arguments =
        |call: &ToolCall| if call.arguments.is_empty() { "{}" } else { call.arguments }.to_owned();
    Answer {
        text: text.to_owned(),
        calls: calls.iter().map(|it| (it.name.to_owned(), arguments(it))).collect(),
    }
}

fn of_chat(it: &ChatCompletion) -> Answer {
    answer(&it.text(), it.tool_calls())
}

fn of_response(it: &Response) -> Answer {
    answer(&it.output_text(), it.tool_calls())
}

/// Checks a stream against what the SDK folds it into, which may be an error.
fn checked(events: &[ServerEvent], whole: Result<Answer>, read: fn(&[ServerEvent]) -> Answer) -> Vec<Value> {
    match whole {
        Ok(whole) => assert_eq!(read(events), whole),
        Err(error) => {
            let last: Value = serde_json::from_str(events.last().unwrap().data()).unwrap();
            assert_eq!(last["error"], ErrorReply::new(&error).body["error"]);
        }
    }
    data(events)
}

/// The name of a schema, and the JSON that a gateway would send, checked to say what the backend said.
async fn relay(client: &AnyClient, call: &str) -> Result<(&'static str, Vec<Value>)> {
    let (chat, request) = (hi(), ResponseRequest::with_input("m", "Hi"));
    let (chat_relay, response_relay) = (ChatRelay::new(&chat), ResponseRelay::new(&request));
    Ok(match call {
        "chat" => {
            let reply = client.chat().create(&chat).even_if_unsupported().await?;
            let json = chat_relay.reply(&reply);
            let again: ChatCompletion = serde_json::from_value(json.clone()).unwrap();
            assert_eq!((of_chat(&again), again.usage().input), (of_chat(&reply), reply.usage().input));
            assert!(again.extra.is_empty() && again.choices.iter().all(|it| it.extra.is_empty()));
            ("CreateChatCompletionResponse", vec![json])
        }
        "response" => {
            let reply = client.responses().create(&request).even_if_unsupported().await?;
            let json = response_relay.reply(&reply);
            assert_eq!(of_response(&serde_json::from_value(json.clone()).unwrap()), of_response(&reply));
            ("Response", vec![json])
        }
        "chat-stream" => {
            let open = || client.chat().stream(&chat).even_if_unsupported();
            let events: Vec<_> = chat_relay.stream(open().await?).collect().await;
            let whole = open().await?.finish().await.map(|it| of_chat(&it));
            ("CreateChatCompletionStreamResponse", checked(&events, whole, read_chat))
        }
        _ => {
            let open = || client.responses().stream(&request).even_if_unsupported();
            let events: Vec<_> = response_relay.stream(open().await?).collect().await;
            let whole = open().await?.finish().await.map(|it| of_response(&it));
            ("ResponseStreamEvent", checked(&events, whole, read_response))
        }
    })
}

/// Each value that is sent, with the names of its case and its schema.
async fn relay_every_case() -> Vec<(String, &'static str, Value)> {
    let mut cases = Case::all().unwrap();
    cases.retain(|case| case.call.starts_with("chat") || case.call.starts_with("response"));
    assert!(cases.len() > 150);
    let mut sent = Vec::new();
    for case in cases {
        println!("{}", case.name);
        let (server, reply) = (server(), case.fake_reply());
        let client = client_without_retries(&case.backend, &server);
        server.respond_with(move |_| reply.clone());
        let relayed = relay(&client, &case.call).await;
        let (schema, values) =
            relayed.unwrap_or_else(|it| ("ErrorResponse", vec![ErrorReply::new(&it).body]));
        for value in values {
            let is_envelope = value.get("error").is_some() && value.as_object().unwrap().len() == 1;
            assert!([KEY, &server.origin()].iter().all(|secret| !value.to_string().contains(secret)));
            sent.push((case.name.clone(), if is_envelope { "ErrorResponse" } else { schema }, value));
        }
    }
    sent
}

#[tokio::test]
async fn every_wire_case_keeps_its_answer_and_comes_in_order() {
    assert!(relay_every_case().await.len() > 500);
}

#[tokio::test]
#[ignore = "needs the upstream spec in OPENAI_SPEC"]
async fn every_wire_case_fits_openais_spec_once_relayed() {
    let spec = std::fs::read(std::env::var("OPENAI_SPEC").expect("OPENAI_SPEC is set")).unwrap();
    let mut spec: Value = serde_json::from_slice(&spec).unwrap();
    into_json_schema(&mut spec);
    let (mut validators, mut faults) = (HashMap::new(), Vec::new());
    for (case, schema, value) in relay_every_case().await {
        let validator = validators.entry(schema).or_insert_with(|| {
            let mut root = spec["components"]["schemas"][schema].clone();
            root["components"] = spec["components"].clone();
            jsonschema::draft202012::new(&root).unwrap()
        });
        assert!(!validator.is_valid(&serde_json::json!({})), "{schema} takes anything");
        if let Err(fault) = validator.validate(&value) {
            faults.push(format!("{case}: at `{}`: {}: {value}", fault.instance_path(), fault.masked()));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
