//! Makes the measured calls with this SDK.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use bench_meter::{Error, Task};
use openai_dialects::chat::ChatRequest;
use openai_dialects::embeddings::EmbeddingRequest;
use openai_dialects::files::FileRequest;
use openai_dialects::{FileInput, Progress, openai};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Error> {
    let task = Task::from_arguments()?;
    let client = openai::Client::builder().base_url(&task.url).api_key("key").build()?;
    task.measure(async || call(&client, &task.call).await).await
}

async fn call(client: &openai::Client, call: &str) -> Result<usize, Error> {
    let chat = || ChatRequest::new("m", "Hi");
    let reported = Arc::new(AtomicU64::new(0));
    let progress = || {
        let reported = reported.clone();
        move |progress: Progress| reported.store(progress.done, Ordering::Relaxed)
    };
    Ok(match call.split_once('=').unwrap_or((call, "")) {
        ("chat", _) => client.chat().create(&chat()).await?.text().len(),
        ("stream", _) => {
            let (mut stream, mut size) = (client.chat().stream(&chat()).await?, 0);
            while let Some(chunk) = stream.next().await {
                size += chunk?.text().len();
            }
            size
        }
        ("tool-stream", _) => client
            .chat()
            .stream(&chat())
            .await?
            .finish()
            .await?
            .tool_calls()
            .iter()
            .map(|it| it.arguments.len())
            .sum(),
        (format @ ("float" | "base64"), _) => {
            let request = EmbeddingRequest::new("m", "Hi").encoding_format(format);
            client.embeddings().create(&request).await?.into_inner().into_vectors().iter().map(Vec::len).sum()
        }
        ("upload", path) => {
            client
                .files()
                .create(&FileRequest::new(FileInput::path(path), "batch"))
                .on_progress(progress())
                .await?;
            reported.load(Ordering::Relaxed).try_into()?
        }
        ("download", path) => {
            client.files().content("file").on_progress(progress()).await?.save(path).await?;
            reported.load(Ordering::Relaxed).try_into()?
        }
        _ => return Err(format!("there is no call `{call}`").into()),
    })
}
