//! What a row cannot show, as it takes a backend's own client or its own types.

use openai_dialects::testing::FakeReply;
use openai_dialects::types::{TranscriptionRequest, TranslationRequest};
use openai_dialects::{Extras, FileInput, azure, bedrock, groq, mistral_rs, vercel};
use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn a_setting_has_a_method_on_its_backends_builder() {
    let client = bedrock::Client::builder().api_key(KEY).region("eu-west-1").build().unwrap();
    assert_eq!(client.base_url(), "https://bedrock-runtime.eu-west-1.amazonaws.com/openai/v1");

    let server = server();
    server.reply(FakeReply::chat(""));
    let builder = aimed_at(server.origin(), azure::Client::builder()).api_version("2024").deployment("d");
    builder.build().unwrap().into_any().chat().create(&hi()).await.unwrap();
    assert_eq!(paths(&server), ["/openai/deployments/d/chat/completions?api-version=2024"]);
}

#[tokio::test]
async fn extras_are_built_from_parts_and_read_from_a_part_of_the_reply() {
    let (server, client) = backend("mistral-rs");
    server.reply(FakeReply::json(json!({"choices": [], "usage": {"avg_tok_per_sec": 20.5}})));
    let extras = mistral_rs::ChatExtras::new().grammar(mistral_rs::Grammar::new("regex", "a+"));
    let reply = client.chat().create(&hi()).extras(extras).await.unwrap();
    assert_eq!(sent(&server).json()["grammar"], json!({"type": "regex", "value": "a+"}));
    let timings = mistral_rs::CompletionUsageExtras::of(reply.usage.as_ref().unwrap());
    assert_eq!(timings.avg_tok_per_sec, Some(20.5));
}

#[tokio::test]
async fn audio_can_be_named_in_place_of_a_file() {
    let (server, client) = backend("groq");
    server.respond_with(|_| FakeReply::json(json!({"text": "Hi"})));
    let (transcriptions, translations) = (client.audio().transcriptions(), client.audio().translations());
    let request = TranscriptionRequest::without_file("m");
    let extras = groq::TranscriptionRequestExtras::new().url("there");
    transcriptions.create(&request).extras(extras).await.unwrap();
    let extras = groq::TranslationRequestExtras::new().url("there");
    translations.create(&TranslationRequest::without_file("m")).extras(extras).await.unwrap();
    for form in server.requests().iter().map(|it| it.text()) {
        assert!(form.contains("name=\"url\"\r\n\r\nthere") && !form.contains("name=\"file\""), "{form}");
    }
    transcriptions.create(&request.file(FileInput::bytes("a.wav", "RIFF"))).await.unwrap();
    assert!(sent(&server).text().contains("filename=\"a.wav\""));
}

#[test]
fn vercels_routing_options_hide_the_credentials_in_them() {
    let written = json!({"order": ["first"], "byok": {"a": [{"apiKey": "hush"}]}});
    let shown = format!("{:?}", serde_json::from_value::<vercel::GatewayOptions>(written).unwrap());
    assert!(shown.contains("first") && !shown.contains("hush"), "{shown}");
}

#[test]
fn the_code_of_azures_filter_error_is_a_name_or_a_number() {
    for code in [json!("content_filter_error"), json!(500)] {
        let error: azure::FilterError = serde_json::from_value(json!({"code": code})).unwrap();
        assert_eq!(json!(error.code), code);
    }
}
