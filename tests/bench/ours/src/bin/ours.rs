//! Makes the measured calls with this SDK.

use std::hint::black_box;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use bench_meter::answer::Order;
use bench_meter::{Error, Task};
use futures_util::StreamExt;
use openai_dialects::chat::ChatRequest;
use openai_dialects::embeddings::EmbeddingRequest;
use openai_dialects::files::FileRequest;
use openai_dialects::responses::ResponseRequest;
use openai_dialects::serving::ChatRelay;
use openai_dialects::{
    AnyBlockingClient, AnyClient, Dialect, FileInput, ParseStream, PartialValue, Progress, ToolDefinition,
    Tools,
};
use serde_json::{Value, json};

const NOT_WHOLE: &str = "the last partial value is not the whole answer";

fn main() -> Result<(), Error> {
    let task = Task::from_arguments()?;
    let backend = Dialect::named(&task.detail).or_else(|_| Dialect::named("openai"))?;
    match &*task.call {
        "blocking" => {
            let client =
                AnyBlockingClient::builder_for(backend).base_url(&task.url).api_key("key").build()?;
            task.measure_blocking(|| {
                Ok(client.chat().create(&ChatRequest::new("m", "Hi")).send()?.text().len())
            })
        }
        "serialize" => {
            let request: ChatRequest = serde_json::from_slice(&std::fs::read(&task.file)?)?;
            task.measure_blocking(|| {
                Ok(black_box(serde_json::to_vec(&request)?).len().min(request.messages.len()))
            })
        }
        _ => {
            let client = AnyClient::builder_for(backend).base_url(&task.url).api_key("key").build()?;
            task.runtime()?.block_on(measure(&client, &task))
        }
    }
}

/// A call that sends the task's request reads it beforehand.
async fn measure(client: &AnyClient, task: &Task) -> Result<(), Error> {
    match &*task.call {
        "agent" => {
            let request: ChatRequest = serde_json::from_slice(&std::fs::read(&task.file)?)?;
            task.measure(async || Ok(client.chat().create(&request).await?.text().len())).await
        }
        "response" => {
            let request: ResponseRequest = serde_json::from_slice(&std::fs::read(&task.file)?)?;
            task.measure(async || Ok(client.responses().create(&request).await?.output.len())).await
        }
        "batch-write" => {
            let request: ChatRequest = serde_json::from_slice(&std::fs::read(&task.file)?)?;
            let lines: usize = task.detail.parse()?;
            task.measure(async || {
                let mut writer = client.batches().writer(Vec::new());
                for number in 0..lines {
                    writer.push(format!("item-{number}"), &request)?;
                }
                Ok(black_box(writer.finish()?).len().min(lines))
            })
            .await
        }
        "tool-loop" => tool_loop(client, task).await,
        _ => task.measure(async || call(client, task).await).await,
    }
}

async fn tool_loop(client: &AnyClient, task: &Task) -> Result<(), Error> {
    let mut given: Value = serde_json::from_slice(&std::fs::read(&task.file)?)?;
    let results: Arc<Vec<String>> = Arc::new(serde_json::from_value(given["results"].take())?);
    let mut tools = Tools::new();
    for tool in given["tools"].as_array().ok_or("there are no tools")? {
        let text = |key: &str| tool["function"][key].as_str().unwrap_or_default();
        let definition = ToolDefinition::new(text("name"), tool["function"]["parameters"].clone());
        let results = results.clone();
        tools = tools.with_definition(definition.description(text("description")), move |_, arguments| {
            let number = arguments["p0"].as_str().and_then(|it| it.parse().ok()).unwrap_or(0);
            std::future::ready(results[number].clone())
        });
    }
    let request: ChatRequest =
        serde_json::from_value(json!({ "model": "m", "messages": given["messages"] }))?;
    task.measure(async || {
        Ok(client.chat().run_tools(&request, &tools).max_rounds(100).await?.transcript.messages.len())
    })
    .await
}

async fn call(client: &AnyClient, task: &Task) -> Result<usize, Error> {
    let chat = || ChatRequest::new("m", "Hi");
    let reported = Arc::new(AtomicU64::new(0));
    let progress = || {
        let reported = reported.clone();
        move |progress: Progress| reported.store(progress.done, Ordering::Relaxed)
    };
    Ok(match &*task.call {
        "chat" => client.chat().create(&chat()).await?.text().len(),
        "parse" => client.chat().parse::<Order>(&chat()).await?.value.lines.len(),
        "models" => client.models().list().await?.data.len(),
        "batch-read" => {
            let (mut results, mut size) = (client.batches().results::<ChatRequest>("file"), 0);
            while let Some(line) = results.next().await {
                size += line?.result?.text().len();
            }
            size
        }
        "relay" => {
            let events = ChatRelay::new(&chat()).stream(client.chat().stream(&chat()).await?);
            // The first event, the last and `[DONE]` have no token.
            events.map(|event| black_box(event.to_string())).count().await - 3
        }
        "stream" | "threads" => {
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
            let request =
                EmbeddingRequest::new("m", vec!["Hi"; task.detail.parse()?]).encoding_format(format);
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
