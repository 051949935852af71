//! Backends that page, stream or write forms in their own way.

use futures_util::TryStreamExt;
use openai_dialects::testing::FakeReply;
use openai_dialects::types::{SpeechEvent, SpeechRequest, TranscriptionEvent, TranscriptionRequest};
use openai_dialects::{ErrorKind, FileInput};
use serde_json::{Value, json};

use crate::support::*;

fn page(id: &str, mut rest: Value) -> FakeReply {
    rest["data"] = json!([{"id": id}]);
    FakeReply::json(rest)
}

fn sound() -> TranscriptionRequest {
    TranscriptionRequest::new(FileInput::bytes("a.mp3", "sound"), "m")
}

#[tokio::test]
async fn each_backend_is_asked_for_its_next_page_in_its_own_way() {
    let lists = [
        ("groq", vec![json!({})], None),
        ("mistral", vec![json!({"total": 2}); 2], Some("page=1")),
        ("xai", vec![json!({"pagination_token": "t"}), json!({})], Some("pagination_token=t")),
    ];
    for (name, pages, query) in lists {
        let (server, client) = backend(name);
        for (number, rest) in pages.iter().enumerate() {
            server.reply(page(&number.to_string(), rest.clone()));
        }
        assert_eq!(client.files().list().items().into_vec().await.unwrap().len(), pages.len(), "{name}");
        assert_eq!((server.requests().len(), sent(&server).path.split('?').nth(1)), (pages.len(), query));
    }
    let (server, client) = backend("anthropic");
    server
        .reply(page("a", json!({"has_more": true, "last_id": "a"})))
        .reply(page("b", json!({"has_more": false})));
    assert_eq!(client.models().list().items().into_vec().await.unwrap().len(), 2);
    assert_eq!(sent(&server).path, "/v1/models?after_id=a");
}

#[tokio::test]
async fn a_list_in_a_form_has_brackets_except_on_mistral() {
    for (name, part) in [("groq", "timestamp_granularities[]"), ("mistral", "timestamp_granularities")] {
        let (server, client) = backend(name);
        server.reply(FakeReply::json(json!({"text": "Hi"})));
        client
            .audio()
            .transcriptions()
            .create(&sound().timestamp_granularities(["word", "segment"]))
            .await
            .unwrap();
        assert_eq!(sent(&server).text().matches(&format!("name=\"{part}\"")).count(), 2, "{name}");
    }
}

#[tokio::test]
async fn a_transcription_streams_as_openais_events_from_vllm_and_mistral() {
    let chunk = |text| json!({"object": "transcription.chunk", "choices": [{"delta": {"content": text}}]});
    let delta = |text| json!({"type": "transcription.text.delta", "text": text});
    let done = json!({"type": "transcription.done", "text": "Good day."});
    let streams = [
        ("vllm", FakeReply::events([chunk("Good"), chunk(" day.")]).done()),
        ("mistral", FakeReply::events([delta("Good"), delta(" day."), done])),
    ];
    for (name, reply) in streams {
        let (server, client) = backend(name);
        server.reply(reply);
        let stream = client.audio().transcriptions().stream(&sound()).await.unwrap();
        let texts = stream.map_ok(|event| match event {
            TranscriptionEvent::TranscriptTextDelta(it) => it.delta.unwrap(),
            TranscriptionEvent::TranscriptTextDone(it) => format!("= {}", it.text.unwrap()),
            other => panic!("{other:?}"),
        });
        assert_eq!(texts.try_collect::<Vec<_>>().await.unwrap(), ["Good", " day.", "= Good day."], "{name}");
    }
    let (server, client) = backend("vllm");
    server.reply(FakeReply::events([chunk("Good")]));
    let cut = client.audio().transcriptions().stream(&sound()).await.unwrap().finish().await;
    assert_eq!(cut.unwrap_err().kind(), ErrorKind::Truncated);
}

#[tokio::test]
async fn together_streams_speech_with_its_own_switch_and_chunks() {
    let (server, client) = backend("together");
    server.reply(FakeReply::events([json!({"object": "audio.tts.chunk", "b64": "AAEC"})]).done());
    let stream = client.audio().speech().stream(&SpeechRequest::new("m", "Hi", "alloy")).await.unwrap();
    let events: Vec<_> = stream.try_collect().await.unwrap();
    let [SpeechEvent::SpeechAudioDelta(delta), SpeechEvent::SpeechAudioDone(_)] = &events[..] else {
        panic!("{events:?}")
    };
    assert_eq!(delta.audio.as_deref(), Some("AAEC"));
    let body = sent(&server).json();
    assert_eq!(
        (&body["stream"], &body["response_format"], body.get("stream_format")),
        (&json!(true), &json!("raw"), None)
    );
}
