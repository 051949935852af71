//! Makes the measured calls with async-openai.

use std::hint::black_box;

use async_openai::Client;
use async_openai::config::OpenAIConfig;
use async_openai::types::batches::{
    BatchEndpoint, BatchRequestInput, BatchRequestInputMethod, BatchRequestOutput,
};
use async_openai::types::chat::{
    ChatCompletionMessageToolCalls, ChatCompletionRequestAssistantMessage, ChatCompletionRequestToolMessage,
    ChatCompletionRequestUserMessage, CreateChatCompletionRequest, CreateChatCompletionRequestArgs,
    CreateChatCompletionResponse, ResponseFormat,
};
use async_openai::types::embeddings::{CreateEmbeddingRequestArgs, EncodingFormat};
use async_openai::types::responses::{CreateResponse, CreateResponseArgs, ResponseStreamEvent};
use bench_meter::answer::Order;
use bench_meter::{Error, Task};
use futures_util::StreamExt;
use serde_json::{Value, json};

fn main() -> Result<(), Error> {
    let task = Task::from_arguments()?;
    let client = Client::with_config(OpenAIConfig::new().with_api_base(&task.url).with_api_key("key"));
    let runtime = task.runtime()?;
    match &*task.call {
        "blocking" => task.measure_blocking(|| runtime.block_on(answer_length(&client, chat()?))),
        "serialize" => {
            let request: CreateChatCompletionRequest = serde_json::from_slice(&std::fs::read(&task.file)?)?;
            task.measure_blocking(|| {
                Ok(black_box(serde_json::to_vec(&request)?).len().min(request.messages.len()))
            })
        }
        _ => runtime.block_on(measure(&client, &task)),
    }
}

/// A call consumes its request, so one that is needed again is cloned.
async fn measure(client: &Client<OpenAIConfig>, task: &Task) -> Result<(), Error> {
    let given = std::fs::read(&task.file)?;
    match &*task.call {
        "agent" => {
            let request: CreateChatCompletionRequest = serde_json::from_slice(&given)?;
            task.measure(async || answer_length(client, request.clone()).await).await
        }
        "response" => {
            let request: CreateResponse = serde_json::from_slice(&given)?;
            task.measure(async || Ok(client.responses().create(request.clone()).await?.output.len())).await
        }
        "parse" => {
            let json_schema =
                json!({ "name": "Order", "schema": schemars::schema_for!(Order), "strict": true });
            let format = ResponseFormat::JsonSchema { json_schema: serde_json::from_value(json_schema)? };
            task.measure(async || {
                let request =
                    CreateChatCompletionRequest { response_format: Some(format.clone()), ..chat()? };
                let reply = client.chat().create(request).await?;
                let order: Order =
                    serde_json::from_str(reply.choices[0].message.content.as_deref().unwrap_or_default())?;
                Ok(order.lines.len())
            })
            .await
        }
        "batch-write" => {
            let request: CreateChatCompletionRequest = serde_json::from_slice(&given)?;
            let lines: usize = task.detail.parse()?;
            task.measure(async || write_batch(&request, lines)).await
        }
        "tool-loop" => {
            let results: Vec<String> =
                serde_json::from_value(serde_json::from_slice::<Value>(&given)?["results"].take())?;
            let request: CreateChatCompletionRequest = serde_json::from_slice(&given)?;
            task.measure(async || tool_loop(client, request.clone(), &results).await).await
        }
        _ => task.measure(async || call(client, task).await).await,
    }
}

fn write_batch(request: &CreateChatCompletionRequest, lines: usize) -> Result<usize, Error> {
    let mut file = Vec::new();
    for number in 0..lines {
        let line = BatchRequestInput {
            custom_id: format!("item-{number}"),
            method: BatchRequestInputMethod::POST,
            url: BatchEndpoint::V1ChatCompletions,
            body: Some(serde_json::to_value(request)?),
        };
        serde_json::to_writer(&mut file, &line)?;
        file.push(b'\n');
    }
    Ok(black_box(file).len().min(lines))
}

/// Gives the length of the history, with the answer.
async fn tool_loop(
    client: &Client<OpenAIConfig>,
    mut request: CreateChatCompletionRequest,
    results: &[String],
) -> Result<usize, Error> {
    loop {
        let message = client.chat().create(request.clone()).await?.choices.remove(0).message;
        let Some(calls) = message.tool_calls else { return Ok(request.messages.len() + 1) };
        let reply =
            ChatCompletionRequestAssistantMessage { tool_calls: Some(calls.clone()), ..Default::default() };
        request.messages.push(reply.into());
        for call in calls {
            let ChatCompletionMessageToolCalls::Function(call) = call else { continue };
            let arguments: Value = serde_json::from_str(&call.function.arguments)?;
            let number: usize = arguments["p0"].as_str().unwrap_or_default().parse()?;
            let content = results[number].clone().into();
            request.messages.push(ChatCompletionRequestToolMessage { content, tool_call_id: call.id }.into());
        }
    }
}

fn chat() -> Result<CreateChatCompletionRequest, Error> {
    let messages = [ChatCompletionRequestUserMessage::from("Hi").into()];
    Ok(CreateChatCompletionRequestArgs::default().model("m").messages(messages).build()?)
}

async fn answer_length(
    client: &Client<OpenAIConfig>,
    request: CreateChatCompletionRequest,
) -> Result<usize, Error> {
    Ok(client.chat().create(request).await?.choices[0].message.content.as_ref().map_or(0, String::len))
}

async fn call(client: &Client<OpenAIConfig>, task: &Task) -> Result<usize, Error> {
    let texts = task.detail.parse().unwrap_or(1);
    let embedding = |format| {
        let input = vec!["Hi"; texts];
        CreateEmbeddingRequestArgs::default().model("m").input(input).encoding_format(format).build()
    };
    Ok(match &*task.call {
        "chat" => answer_length(client, chat()?).await?,
        "models" => client.models().list().await?.data.len(),
        "batch-read" => {
            let (file, mut size) = (client.files().content("file").await?, 0);
            for line in str::from_utf8(&file)?.lines() {
                let response =
                    serde_json::from_str::<BatchRequestOutput>(line)?.response.ok_or("no response")?;
                let reply: CreateChatCompletionResponse = serde_json::from_value(response.body)?;
                size += reply.choices[0].message.content.as_ref().map_or(0, String::len);
            }
            size
        }
        "relay" => {
            let (mut stream, mut events) = (client.chat().create_stream(chat()?).await?, 0);
            while let Some(chunk) = stream.next().await {
                black_box(format!("data: {}\n\n", serde_json::to_string(&chunk?)?));
                events += 1;
            }
            // The first event and the last have no token.
            events - 2
        }
        "stream" | "threads" => {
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
        call => return Err(format!("there is no call `{call}`").into()),
    })
}
