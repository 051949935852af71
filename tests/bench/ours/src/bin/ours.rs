//! Makes the measured calls with this SDK.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use bench_meter::{Error, Task};
use openai_dialects::chat::ChatRequest;
use openai_dialects::embeddings::EmbeddingRequest;
use openai_dialects::files::FileRequest;
use openai_dialects::responses::ResponseRequest;
use openai_dialects::{
    Backend, Client, FileInput, ParseStream, PartialValue, Progress, mistral, openai, serves,
};

const NOT_WHOLE: &str = "the last partial value is not the whole answer";

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Error> {
    let task = Task::from_arguments()?;
    let client = openai::Client::builder().base_url(&task.url).api_key("key").build()?;
    match &*task.call {
        "agent" => agent(&task, &client).await,
        "agent-rules" => {
            agent(&task, &mistral::Client::builder().base_url(&task.url).api_key("key").build()?).await
        }
        _ => task.measure(async || call(&client, &task).await).await,
    }
}

async fn agent<B: Backend + serves::ChatCreate>(task: &Task, client: &Client<B>) -> Result<(), Error> {
    let request: ChatRequest = serde_json::from_slice(&std::fs::read(&task.file)?)?;
    task.measure(async || Ok(client.chat().create(&request).await?.text().len())).await
}

async fn call(client: &openai::Client, task: &Task) -> Result<usize, Error> {
    let chat = || ChatRequest::new("m", "Hi");
    let reported = Arc::new(AtomicU64::new(0));
    let progress = || {
        let reported = reported.clone();
        move |progress: Progress| reported.store(progress.done, Ordering::Relaxed)
    };
    let (call, texts) = task.call.split_once(' ').unwrap_or((&task.call, "1"));
    Ok(match call {
        "chat" => client.chat().create(&chat()).await?.text().len(),
        "stream" => {
            let (mut stream, mut size) = (client.chat().stream(&chat()).await?, 0);
            while let Some(chunk) = stream.next().await {
                size += chunk?.text().len();
            }
            size
        }
        "response-stream" => {
            let request = ResponseRequest::with_input("m", "Hi");
            let (mut stream, mut size) = (client.responses().stream(&request).await?, 0);
            while let Some(event) = stream.next().await {
                size += event?.text().len();
            }
            size
        }
        "socket" => {
            let (mut socket, mut size) = (client.realtime().connect("m").await?, 0);
            while let Some(event) = socket.next().await {
                size += event?.text().len();
            }
            size
        }
        "tool-stream" => {
            let reply = client.chat().stream(&chat()).await?.finish().await?;
            reply.tool_calls().iter().map(|it| it.arguments.bytes().filter(u8::is_ascii_digit).count()).sum()
        }
        "parse-string" => {
            let mut stream = client.chat().parse_stream::<String>(&chat()).await?;
            let shown = watch(&mut stream).await?.as_str().map(str::len);
            let text = stream.finish().await?.value;
            shown.filter(|it| *it == text.len()).ok_or(NOT_WHOLE)?
        }
        "parse-list" => {
            let mut stream = client.chat().parse_stream::<Vec<String>>(&chat()).await?;
            let shown = watch(&mut stream).await?.as_array().map(Vec::len);
            let list = stream.finish().await?.value;
            shown.filter(|it| *it == list.len()).ok_or(NOT_WHOLE)?;
            list.iter().map(String::len).sum()
        }
        format @ ("float" | "base64") => {
            let request = EmbeddingRequest::new("m", vec!["Hi"; texts.parse()?]).encoding_format(format);
            client.embeddings().create(&request).await?.into_inner().into_vectors().iter().map(Vec::len).sum()
        }
        "upload" => {
            client
                .files()
                .create(&FileRequest::new(FileInput::path(&task.file), "batch"))
                .on_progress(progress())
                .await?;
            reported.load(Ordering::Relaxed).try_into()?
        }
        "download" => {
            client.files().content("file").on_progress(progress()).await?.save(&task.file).await?;
            reported.load(Ordering::Relaxed).try_into()?
        }
        call => return Err(format!("there is no call `{call}`").into()),
    })
}

/// Takes every partial value, and keeps the latest while the next is made, as a program that displays it would.
async fn watch<T>(stream: &mut ParseStream<T, ChatRequest>) -> Result<PartialValue, Error> {
    let mut latest = None;
    while let Some(so_far) = stream.next().await {
        latest = Some(so_far?);
    }
    Ok(latest.ok_or("no partial value came")?)
}
