//! Makes the measured calls with async-openai.

use async_openai::Client;
use async_openai::config::OpenAIConfig;
use async_openai::types::chat::{
    ChatCompletionRequestUserMessage, CreateChatCompletionRequest, CreateChatCompletionRequestArgs,
};
use async_openai::types::embeddings::{CreateEmbeddingRequestArgs, EncodingFormat};
use async_openai::types::responses::{CreateResponseArgs, ResponseStreamEvent};
use bench_meter::{Error, Task};
use futures_util::StreamExt;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Error> {
    let task = Task::from_arguments()?;
    let client = Client::with_config(OpenAIConfig::new().with_api_base(&task.url).with_api_key("key"));
    if task.call.starts_with("agent") {
        let request: CreateChatCompletionRequest = serde_json::from_slice(&std::fs::read(&task.file)?)?;
        // A call consumes its request, and an agent needs the history again.
        return task.measure(async || answer_length(&client, request.clone()).await).await;
    }
    task.measure(async || call(&client, &task.call).await).await
}

async fn answer_length(
    client: &Client<OpenAIConfig>,
    request: CreateChatCompletionRequest,
) -> Result<usize, Error> {
    Ok(client.chat().create(request).await?.choices[0].message.content.as_ref().map_or(0, String::len))
}

async fn call(client: &Client<OpenAIConfig>, call: &str) -> Result<usize, Error> {
    let chat = || {
        CreateChatCompletionRequestArgs::default()
            .model("m")
            .messages([ChatCompletionRequestUserMessage::from("Hi").into()])
            .build()
    };
    let (call, texts) = call.split_once(' ').unwrap_or((call, "1"));
    let texts: usize = texts.parse()?;
    let embedding = |format| {
        let input = vec!["Hi"; texts];
        CreateEmbeddingRequestArgs::default().model("m").input(input).encoding_format(format).build()
    };
    Ok(match call {
        "chat" => answer_length(client, chat()?).await?,
        "stream" => {
            let (mut stream, mut size) = (client.chat().create_stream(chat()?).await?, 0);
            while let Some(chunk) = stream.next().await {
                size +=
                    chunk?.choices.first().and_then(|it| it.delta.content.as_ref()).map_or(0, String::len);
            }
            size
        }
        "response-stream" => {
            let request = CreateResponseArgs::default().model("m").input("Hi").build()?;
            let (mut stream, mut size) = (client.responses().create_stream(request).await?, 0);
            while let Some(event) = stream.next().await {
                if let ResponseStreamEvent::ResponseOutputTextDelta(event) = event? {
                    size += event.delta.len();
                }
            }
            size
        }
        "float" => client
            .embeddings()
            .create(embedding(EncodingFormat::Float)?)
            .await?
            .data
            .iter()
            .map(|it| it.embedding.len())
            .sum(),
        "base64" => {
            let reply = client.embeddings().create_base64(embedding(EncodingFormat::Base64)?).await?;
            let vectors: Vec<Vec<f32>> = reply.data.into_iter().map(|it| it.embedding.into()).collect();
            vectors.iter().map(Vec::len).sum()
        }
        _ => return Err(format!("there is no call `{call}`").into()),
    })
}
