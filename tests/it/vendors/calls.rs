//! Makes the call that a row names, and scripts the reply that it gets.

use anyhow::{Context, Result, bail};
use futures_util::TryStreamExt;
use openai_dialects::__private::Node;
use openai_dialects::testing::FakeReply;
use openai_dialects::{AnyClient, Call, ReplyInfo};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Object, Texts};

pub const CHAT: &str = "chat.create";

const SOUND: &str = "data:audio/wav;name=a.wav;base64,UklGRg==";
const PICTURE: &str = "data:image/png;name=a.png;base64,UE5H";
const ARCHIVE: &str = "data:application/zip;name=a.zip;base64,UEs=";

/// The type that `parse` is asked for.
#[derive(Deserialize, Serialize, schemars::JsonSchema)]
struct Tide {
    hour: u8,
}

/// What a call gave: its reply, or a list of its events or items.
pub struct Given {
    pub value: Box<dyn Node>,
    pub info: Option<ReplyInfo>,
}

/// What a row changes in a call.
#[derive(Clone, Copy)]
pub struct Changes<'a> {
    /// Set in the typed request.
    pub with: &'a Object,
    /// Added by `Call::field`.
    pub fields: &'a Object,
}

impl Changes<'_> {
    fn request<R: DeserializeOwned>(self, least: Value) -> Result<R> {
        let mut request = least.as_object().cloned().unwrap_or_default();
        request.extend(self.with.clone());
        request.retain(|_, value| !value.is_null());
        serde_json::from_value(request.into()).context("`with` does not fit the request")
    }

    fn added<O, P, B>(self, mut call: Call<O, P, B>) -> Call<O, P, B> {
        for (name, value) in self.fields {
            call = call.field(name, value);
        }
        call
    }
}

/// The outer error is a mistake in the row, and the inner one is the call's.
pub async fn make(
    client: &AnyClient,
    name: &str,
    changes: Changes<'_>,
) -> Result<openai_dialects::Result<Given>> {
    macro_rules! request {
        ($($field:tt)*) => { &changes.request(json!({ $($field)* }))? };
    }
    macro_rules! outcome {
        ($future:expr) => {
            match $future.await {
                Ok(outcome) => outcome,
                Err(error) => return Ok(Err(error)),
            }
        };
    }
    macro_rules! whole {
        ($call:expr) => {{
            let reply = outcome!(changes.added($call));
            Given { info: Some(reply.info().clone()), value: Box::new(reply.into_inner()) }
        }};
    }
    macro_rules! each {
        ($stream:expr) => {
            Given { info: None, value: Box::new(outcome!($stream.try_collect::<Vec<_>>())) }
        };
    }
    macro_rules! parsed {
        ($call:expr) => {{
            let parsed = outcome!(changes.added($call));
            Given { info: Some(parsed.reply.info().clone()), value: Box::new(json!(parsed.value)) }
        }};
    }

    let chat = || changes.request(json!({"model": "m", "messages": [{"role": "user", "content": "Hi"}]}));
    let completion = || changes.request(json!({"model": "m", "prompt": "Hi"}));
    let response = || changes.request(json!({"model": "m", "input": "Hi"}));
    let speech = || changes.request(json!({"model": "m", "input": "Hi", "voice": "v"}));
    let transcription = || changes.request(json!({"model": "m", "file": SOUND}));
    let (audio, images, files) = (client.audio(), client.images(), client.files());

    Ok(Ok(match name {
        "audio.speech.create" => {
            let download = outcome!(changes.added(audio.speech().create(&speech()?)));
            Given { info: Some(download.info().clone()), value: Box::new(Value::Null) }
        }
        "audio.speech.stream" => each!(outcome!(changes.added(audio.speech().stream(&speech()?)))),
        "audio.transcriptions.create" => whole!(audio.transcriptions().create(&transcription()?)),
        "audio.transcriptions.stream" => {
            each!(outcome!(changes.added(audio.transcriptions().stream(&transcription()?))))
        }
        "audio.translations.create" => {
            whole!(audio.translations().create(request!("model": "m", "file": SOUND)))
        }
        CHAT => whole!(client.chat().create(&chat()?)),
        "chat.parse" => parsed!(client.chat().parse::<Tide>(&chat()?)),
        "chat.stream" => {
            let reply = outcome!(outcome!(changes.added(client.chat().stream(&chat()?))).finish());
            Given { info: Some(reply.info().clone()), value: Box::new(reply.into_inner()) }
        }
        "completions.create" => whole!(client.completions().create(&completion()?)),
        "completions.fim" => {
            whole!(client.completions().fim(request!("model": "m", "prompt": "a", "suffix": "b")))
        }
        "completions.raw" => whole!(client.completions().raw(&completion()?)),
        "embeddings.create" => whole!(client.embeddings().create(request!("model": "m", "input": "Hi"))),
        "embeddings.rerank" => {
            whole!(client.embeddings().rerank(request!("model": "m", "query": "q", "documents": ["a", "b"])))
        }
        "evals.runs.cancel" => whole!(client.evals().runs("e").cancel("r")),
        "files.create" => whole!(files.create(request!("file": SOUND, "purpose": "user_data"))),
        "files.delete" => whole!(files.delete("f")),
        "files.list" => each!(files.list().items()),
        "files.retrieve" => whole!(files.retrieve("f")),
        "images.edit" => whole!(images.edit(request!("prompt": "Hi", "image": PICTURE))),
        "images.edit_json" => {
            whole!(images.edit_json(request!("prompt": "Hi", "images": [{"image_url": "data:,"}])))
        }
        "images.generate" => whole!(images.generate(request!("prompt": "Hi"))),
        "models.list" => each!(client.models().list().items()),
        "models.retrieve" => whole!(client.models().retrieve("m")),
        "moderations.create" => whole!(client.moderations().create(request!("input": "Hi"))),
        "realtime.sessions.create" => whole!(client.realtime().sessions().create(request!())),
        "responses.create" => whole!(client.responses().create(&response()?)),
        "responses.parse" => parsed!(client.responses().parse::<Tide>(&response()?)),
        "responses.retrieve" => whole!(client.responses().retrieve("r")),
        "skills.create" => whole!(client.skills().create(request!("files": [ARCHIVE]))),
        "skills.versions.retrieve" => whole!(client.skills().versions("s").retrieve("2")),
        "videos.create_json" => whole!(client.videos().create_json(request!("prompt": "Hi"))),
        _ => bail!("add the call `{name}` to {}", file!()),
    }))
}

/// A string is served as it is, and anything else as JSON.
pub fn body_reply(body: &Value) -> FakeReply {
    match body {
        Value::String(text) => FakeReply::new(200, text.clone()),
        other => FakeReply::json(other.clone()),
    }
}

/// Server-sent events. A string, such as `[DONE]`, is an event's data as it is.
pub fn events_reply(events: &[Value]) -> FakeReply {
    let data = events.iter().map(|it| it.as_str().map_or_else(|| it.to_string(), str::to_owned));
    FakeReply::chunks(data.map(|it| format!("data: {it}\n\n"))).header("content-type", "text/event-stream")
}

pub fn with_headers(reply: FakeReply, headers: &Texts) -> FakeReply {
    headers.iter().fold(reply, |reply, (name, value)| reply.header(name, value))
}
