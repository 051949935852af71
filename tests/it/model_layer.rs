use std::fmt::Debug;

use openai_dialects::testing::FakeReply;
use openai_dialects::types::*;
use openai_dialects::{ErrorKind, Method};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::support::*;

/// Reads JSON as text and as a value, and checks that it is written back unchanged.
#[track_caller]
pub fn round_trip<T: DeserializeOwned + Serialize + PartialEq + Debug>(json: Value) -> T {
    let read: T = serde_json::from_str(&json.to_string()).unwrap();
    assert_eq!(T::deserialize(&json).unwrap(), read);
    assert_eq!(json!(read), json);
    read
}

#[test]
fn unknown_fields_words_and_members_go_back_out() {
    let request: ChatRequest = round_trip(json!({
        "model": "m",
        "vendor": {"a": [1, null]},
        "reasoning_effort": "ludicrous",
        "messages": [
            {"role": "narrator", "mood": 1},
            {"content": [{"type": "hologram"}, {"type": "text", "text": "Hi", "cache": true}], "role": "user"},
        ],
    }));
    assert_eq!(request.reasoning_effort.unwrap().as_str(), "ludicrous");
    assert_eq!(request.extra.get("vendor"), Some(&json!({"a": [1, null]})));
    assert!(matches!(request.messages[..], [ChatMessage::Unrecognized(_), ChatMessage::User(_)]));
}

#[test]
fn an_optional_field_of_another_type_reads_as_none_and_is_kept() {
    let json =
        json!({"object": "chat.completion", "id": 7, "created": "2026-01-01", "usage": [], "choices": []});
    let reply: ChatCompletion = round_trip(json);
    assert_eq!((reply.id.as_ref(), reply.created, reply.usage().input), (None, None, None));
    assert_eq!(reply.extra.get("created"), Some(&json!("2026-01-01")));
}

#[tokio::test]
async fn a_payload_of_the_wrong_type_is_an_error_that_names_its_path() {
    let (server, client) = openai();
    let cases = [
        (json!({"choices": [{"message": {"content": 5}}]}), "`choices[0].message.content`"),
        (json!({"choices": [{"message": {}}, {"message": "Hi"}]}), "`choices[1].message`"),
        (json!({"choices": [{"message": {"tool_calls": "f"}}]}), "`choices[0].message.tool_calls`"),
        (json!({"choices": {"message": {}}}), "`choices`"),
        (json!({"choices": null}), "`choices` is missing"),
    ];
    for (body, path) in cases {
        server.reply(FakeReply::json(body));
        let error = client.chat().create(&hi()).await.unwrap_err();
        assert!(error.kind() == ErrorKind::UnexpectedReply && error.message().contains(path), "{error}");
    }
}

#[test]
fn a_malformed_member_reports_its_own_fault() {
    let json = json!({"model": "m", "messages": [{"role": "tool", "tool_call_id": "c", "content": 5}]});
    let error = serde_json::from_value::<ChatRequest>(json).unwrap_err().to_string();
    assert!(error.contains("`messages[0].content` cannot be this number"), "{error}");
}

#[test]
fn only_what_is_set_is_sent_and_each_key_once() {
    let base = r#""messages":[{"role":"user","content":"Hi"}],"model":"m""#;
    let cases = [
        (hi(), format!("{{{base}}}")),
        (hi().temperature(0.7f32), format!(r#"{{"temperature":0.7,{base}}}"#)),
        (hi().temperature(1).clear_temperature(), format!(r#"{{{base},"temperature":null}}"#)),
        (hi().clear_temperature().temperature(0.5), format!(r#"{{"temperature":0.5,{base}}}"#)),
        (hi().with_extra("model", "other"), format!("{{{base}}}")),
        (hi().tools(Vec::<ChatTool>::new()), format!(r#"{{{base},"tools":[]}}"#)),
    ];
    for (request, wanted) in cases {
        assert_eq!(serde_json::to_string(&request).unwrap(), wanted);
    }
    assert_eq!(json!(ChatUpdateRequest::new()), json!({"metadata": null}));
    round_trip::<ChatRequest>(json!(hi().clear_temperature()));
}

#[tokio::test]
async fn an_f32_keeps_its_digits_wherever_it_is_added() {
    let (server, client) = openai();
    server.respond_with(|_| FakeReply::chat(""));
    client.chat().create(&hi()).field("min_p", 0.7f32).query("p", 0.7f32).await.unwrap();
    assert!(sent(&server).text().ends_with(r#""min_p":0.7}"#) && sent(&server).path.ends_with("?p=0.7"));
    client.request(Method::POST, "/x").json(&[0.7f32]).await.unwrap();
    assert_eq!(sent(&server).text(), "[0.7]");
}

#[tokio::test]
async fn a_number_that_json_cannot_hold_fails_before_sending() {
    let (server, client) = openai();
    let error = client.chat().create(&hi().temperature(f64::NAN)).await.unwrap_err();
    assert_eq!((error.kind(), server.requests().len()), (ErrorKind::InvalidRequest, 0));
}

#[test]
fn an_input_item_is_told_by_its_tag_then_its_shape() {
    let text = json!([{"type": "output_text", "text": "Hi", "annotations": [], "logprobs": []}]);
    let cases = [
        (json!({"role": "user", "content": "Hi"}), "EasyInputMessage"),
        (json!({"type": "message", "role": "assistant", "content": "Hi"}), "EasyInputMessage"),
        (json!({"type": "message", "role": "user", "status": "completed", "content": []}), "InputMessage"),
        (
            json!({"type": "message", "id": "m", "role": "assistant", "status": "completed", "content": text}),
            "OutputMessage",
        ),
        (json!({"call_id": "c", "output": "5", "type": "function_call_output"}), "FunctionCallOutput"),
        (json!({"type": "item_reference", "id": "m"}), "ItemReference"),
        (json!({"id": "m"}), "ItemReference"),
        (json!({"type": "telepathy", "id": "m"}), "Unrecognized"),
    ];
    for (json, variant) in cases {
        let item = format!("{:?}", round_trip::<InputItem>(json));
        assert!(item.starts_with(&format!("{variant}(")), "{item} is no {variant}");
    }
}

#[tokio::test]
async fn a_tool_call_may_lack_its_tag_and_have_an_object_as_arguments() {
    let (server, client) = openai();
    for tag in [json!(null), json!(""), json!("function")] {
        let call = json!({"type": tag, "function": {"name": "f", "arguments": {"a": 1}}});
        server.reply(chat_reply(json!({"tool_calls": [call]}), "stop"));
        let reply = client.chat().create(&hi()).await.unwrap();
        assert_eq!(reply.tool_calls()[0].arguments, r#"{"a":1}"#);
        assert_eq!(json!(reply.to_message())["tool_calls"][0]["type"], "function");
    }
}

#[test]
fn a_list_goes_to_the_member_that_takes_its_elements() {
    let input = |input| round_trip::<ModerationRequest>(json!({ "input": input })).input;
    assert!(matches!(input(json!([{"type": "text", "text": "Hi"}])), ModerationRequestInput::List(_)));
    assert!(matches!(input(json!(["Hi"])), ModerationRequestInput::TextList(_)));
    assert!(matches!(input(json!([])), ModerationRequestInput::TextList(_)));
}

#[test]
fn a_constant_is_filled_in_and_can_be_changed() {
    let expiry = || FileExpirationAfter::new(60);
    let anchored = |anchor| json!({"anchor": anchor, "seconds": 60});
    assert_eq!(json!(expiry()), anchored("created_at"));
    assert_eq!(json!(expiry().anchor("first_read")), anchored("first_read"));
    assert_eq!(json!(expiry().with_extra("anchor", "first_read")), anchored("first_read"));
    assert_eq!(serde_json::from_value::<FileExpirationAfter>(json!({"seconds": 60})).unwrap(), expiry());
    assert_eq!(json!(VectorStoreExpirationAfter::new(1))["anchor"], "last_active_at");
}

#[test]
fn realtime_events_are_typed_in_both_directions() {
    let append = round_trip(json!({"type": "input_audio_buffer.append", "audio": "AAAA"}));
    assert!(matches!(append, RealtimeClientEvent::InputAudioBufferAppend(_)));
    let error = json!({"type": "error", "event_id": "e", "error": {"type": "server_error", "message": "No"}});
    assert!(matches!(round_trip(error), RealtimeServerEvent::Error(_)));
    assert!(matches!(round_trip(json!({"type": "new.event"})), RealtimeServerEvent::Unrecognized(_)));
}
