// Frozen at the last release by tests/promise/freeze. Never edit it.
mod sdk_readme_6 {
use openai_dialects::{Result, chat::ChatRequest, ollama};

#[tokio::main]
async fn main() -> Result<()> {
    let client = ollama::Client::from_env()?;
    let request = ChatRequest::new("smollm2", "Why is the sky blue?").max_completion_tokens(200);
    println!("{}", client.chat().create(&request).await?.text());

    let mut stream = client.chat().stream(&request).await?;
    while let Some(chunk) = stream.next().await {
        print!("{}", chunk?.text());
    }
    println!("\n{:?}", stream.finish().await?.usage());
    Ok(())
}
}

mod readme_22 {
use openai_dialects::{Result, chat::ChatRequest, ollama};

#[tokio::main]
async fn main() -> Result<()> {
    let client = ollama::Client::from_env()?;
    let request = ChatRequest::new("smollm2", "Why is the sky blue?");
    println!("{}", client.chat().create(&request).await?.text());
    Ok(())
}
}

mod docs_getting_started_11 {
fn main() -> impl Sized {
use std::time::Duration;

use openai_dialects::{Result, chat::ChatRequest, groq};

async fn ask(client: &groq::Client, model: &str) -> Result<()> {
    let request = ChatRequest::new(model, "Why is the sky blue?").temperature(0.7).max_completion_tokens(200);
    let reply = client.chat().create(&request).timeout(Duration::from_secs(30)).await?;

    println!("{}", reply.text());
    println!("{:?} tokens, request {:?}", reply.usage().output, reply.request_id());
    Ok(())
}
}
}

mod docs_getting_started_48 {
fn main() -> impl Sized {
use openai_dialects::chat::{ChatMessage, ChatRequest, UserPart};
use openai_dialects::{AnyClient, Result};

async fn describe(client: &AnyClient, model: &str) -> Result<()> {
    let mut request = ChatRequest::new(model, ChatMessage::system("Answer briefly."));
    request.push(ChatMessage::user([UserPart::text("What is this?"), UserPart::image_path("bird.png")?]));
    let reply = client.chat().create(&request).await?;

    request.push(reply.to_message());
    request.push("Where does it live?");
    println!("{}", client.chat().create(&request).await?.text());
    Ok(())
}
}
}

mod docs_getting_started_71 {
fn main() -> impl Sized {
use openai_dialects::responses::{InputItem, ResponseRequest};
use openai_dialects::{AnyClient, Result};

async fn converse(client: &AnyClient, model: &str) -> Result<()> {
    let mut request = ResponseRequest::with_input(model, "Name a bird.");
    let response = client.responses().create(&request).await?;

    for item in response.to_input() {
        request.push(item);
    }
    request.push(InputItem::user("And another."));
    println!("{}", client.responses().create(&request).await?.output_text());
    Ok(())
}
}
}

mod docs_getting_started_96 {
fn main() -> impl Sized {
use openai_dialects::{Result, completions::FimRequest, llama_cpp};

async fn complete(client: &llama_cpp::Client, model: &str) -> Result<String> {
    let request = FimRequest::new(model, "def add(a, b):\n    return", "\n").max_tokens(32);
    Ok(client.completions().fim(&request).await?.text().to_owned())
}
}
}

mod docs_getting_started_110 {
use openai_dialects::{Result, chat::ChatRequest, ollama};

fn main() -> Result<()> {
    let client = ollama::BlockingClient::from_env()?;
    for chunk in client.chat().stream(&ChatRequest::new("smollm2", "Count to five.")).send()? {
        print!("{}", chunk?.text());
    }
    Ok(())
}
}

mod docs_configuration_3 {
fn main() -> impl Sized {
use openai_dialects::open_webui;

fn connect(key: &str) -> openai_dialects::Result<open_webui::Client> {
    open_webui::Client::builder()
        .base_url("http://localhost:3000/api")
        .api_key(key)
        .header("x-team", "search")
        .build()
}
}
}

mod docs_configuration_55 {
use openai_dialects::{AnyClient, BoxError};

fn main() -> Result<(), BoxError> {
    let text = r#"
        backend = "ollama"
        base_url = "http://gpu-box:11434"
        max_retries = 1
    "#;
    let client = AnyClient::new(toml::from_str(text)?)?;
    assert_eq!(client.base_url(), "http://gpu-box:11434/v1");
    Ok(())
}
}

mod docs_configuration_89 {
fn main() -> impl Sized {
use openai_dialects::{BoxError, reqwest, vllm};

fn connect(proxy: &str) -> Result<vllm::Client, BoxError> {
    let http = reqwest::Client::builder().proxy(reqwest::Proxy::all(proxy)?);
    Ok(vllm::Client::builder().with_env().http_builder(http).build()?)
}
}
}

mod docs_configuration_106 {
fn main() -> impl Sized {
use openai_dialects::ollama;

fn connect() -> openai_dialects::Result<ollama::Client> {
    ollama::Client::builder()
        .on_request(|request, attempt| eprintln!("try {} of {}", attempt.number, request.url().path()))
        .on_reply(|reply, attempt| eprintln!("{}: {}", attempt.operation.name(), reply.status()))
        .build()
}
}
}

mod docs_dialects_22 {
fn main() -> impl Sized {
use openai_dialects::{Support, ollama, operations};

assert!(!ollama::DIALECT.serves(operations::BatchesCreate));
assert_eq!(ollama::DIALECT.support(operations::ChatCreate, "logit_bias"), Support::Ignored);
}
}

mod docs_dialects_34 {
fn main() -> impl Sized {
use openai_dialects::{Extras, Result, chat::ChatRequest, groq};

async fn ask(client: &groq::Client, request: &ChatRequest) -> Result<()> {
    let extras = groq::ChatExtras::new().include_reasoning(true);
    let reply = client.chat().create(request).extras(extras).await?;

    if let Some(usage) = &reply.usage {
        println!("{:?} seconds in the queue", groq::CompletionUsageExtras::of(usage).queue_time);
    }
    Ok(())
}
}
}

mod docs_dialects_66 {
fn main() -> impl Sized {
use openai_dialects::{chat::ChatRequest, ollama};

let mut request = ChatRequest::new("smollm2", "Name a bird.").n(3);
let removed = request.adapt_for(ollama::DIALECT);
assert_eq!(removed[0].to_string(), "Ollama ignores `n`");
assert_eq!(request.n, None);
}
}

mod docs_dialects_81 {
fn main() -> impl Sized {
use openai_dialects::{AnyClient, Result, chat::ChatRequest};

async fn take_turn(client: &AnyClient, model: &str, conversation: &mut ChatRequest) -> Result<()> {
    let mut request = conversation.clone().model(model);
    request.adapt_for(client.dialect());
    let reply = client.chat().create(&request).await?;
    conversation.push(reply.to_message());
    Ok(())
}
}
}

mod docs_dialects_103 {
fn main() -> impl Sized {
use openai_dialects::{AnyClient, Method, Result, chat::ChatRequest};
use serde_json::json;

async fn improvise(client: &AnyClient, request: &ChatRequest) -> Result<()> {
    let reply = client.chat().create(request).field("top_k", 40).raw().await?;
    println!("{}", reply["choices"][0]);

    let reply = client.request(Method::POST, "/classify").json(&json!({"input": "Hello"})).await?;
    println!("{}", *reply);
    Ok(())
}
}
}

mod docs_errors_12 {
fn main() -> impl Sized {
use openai_dialects::{AnyClient, ErrorKind, Result, chat::ChatRequest};

async fn ask(client: &AnyClient, mut request: ChatRequest) -> Result<String> {
    loop {
        match client.chat().create(&request).await {
            Err(error) if error.kind() == ErrorKind::ContextLength && request.messages.len() > 2 => {
                request.messages.drain(..2);
            }
            result => return Ok(result?.text().into_owned()),
        }
    }
}
}
}

mod docs_errors_69 {
fn main() -> impl Sized {
use std::time::Duration;

use openai_dialects::{Result, RetryPolicy, ollama};

async fn list_models() -> Result<()> {
    let patient = RetryPolicy::default().max_retries(5).backoff(Duration::from_secs(1), Duration::from_secs(30));
    let client = ollama::Client::builder().retry(patient).build()?;
    client.models().list().retry(RetryPolicy::none()).await?;
    Ok(())
}
}
}

mod docs_streaming_4 {
use openai_dialects::{Result, chat::ChatRequest, ollama};

#[tokio::main]
async fn main() -> Result<()> {
    let client = ollama::Client::from_env()?;
    let request = ChatRequest::new("smollm2", "Count to five.");
    let mut stream = client.chat().stream(&request).await?;
    while let Some(chunk) = stream.next().await {
        print!("{}", chunk?.text());
    }
    println!("\n{:?}", stream.finish().await?.usage());
    Ok(())
}
}

mod docs_streaming_37 {
fn main() -> impl Sized {
use openai_dialects::responses::{ResponseEvent, ResponseRequest};
use openai_dialects::{AnyClient, Result};

async fn watch(client: &AnyClient, request: &ResponseRequest) -> Result<()> {
    let mut stream = client.responses().stream(request).await?;
    while let Some(event) = stream.next().await {
        match event? {
            ResponseEvent::OutputItemDone(done) => println!("\n{:?}", done.item),
            event => print!("{}", event.text()),
        }
    }
    Ok(())
}
}
}

mod docs_streaming_60 {
fn main() -> impl Sized {
use openai_dialects::chat::{ChatCompletion, ChatRequest};
use openai_dialects::{AnyClient, Result};

async fn salvage(client: &AnyClient, request: &ChatRequest) -> Result<()> {
    match client.chat().stream(request).await?.finish().await {
        Ok(reply) => println!("{}", reply.text()),
        Err(error) => {
            let so_far = error.partial::<ChatCompletion>().map(|reply| reply.text());
            println!("{error}\nBefore that: {so_far:?}");
        }
    }
    Ok(())
}
}
}

mod docs_tools_and_structured_output_9 {
use openai_dialects::{Result, chat::ChatRequest, ollama};

#[derive(serde::Deserialize, schemars::JsonSchema)]
struct City {
    name: String,
    country: String,
}

#[tokio::main]
async fn main() -> Result<()> {
    let client = ollama::Client::from_env()?;
    let request = ChatRequest::new("smollm2", "In which city is the Louvre?");
    let city: City = client.chat().parse(&request).await?.value;
    println!("{}, {}", city.name, city.country);
    Ok(())
}
}

mod docs_tools_and_structured_output_57 {
use openai_dialects::{Result, Tools, chat::ChatRequest, ollama};

/// Looks up the weather in a city.
#[derive(serde::Deserialize, schemars::JsonSchema)]
struct GetWeather {
    city: String,
}

async fn get_weather(arguments: GetWeather) -> String {
    format!("18 °C and sunny in {}", arguments.city)
}

#[tokio::main]
async fn main() -> Result<()> {
    let client = ollama::Client::from_env()?;
    let tools = Tools::new().with(get_weather);
    let request = ChatRequest::new("llama3.2", "What is the weather in Paris?");
    let run = client.chat().run_tools(&request, &tools).await?;
    println!("{}", run.text());
    Ok(())
}
}

mod docs_tools_and_structured_output_98 {
fn main() -> impl Sized {
use openai_dialects::{AnyClient, Result, Tools, chat::ChatRequest};

async fn run(first: &AnyClient, second: &AnyClient, request: &ChatRequest, tools: &Tools) -> Result<String> {
    let run = match first.chat().run_tools(request, tools).await {
        Err(failed) if failed.error.is_retryable() => {
            let request = failed.transcript.model("another-model");
            second.chat().run_tools(&request, tools).await?
        }
        result => result?,
    };
    Ok(run.text().into_owned())
}
}
}

mod docs_tools_and_structured_output_115 {
fn main() -> impl Sized {
use openai_dialects::chat::{ChatMessage, ChatRequest, ChatTool};
use openai_dialects::{AnyClient, Result};

/// Adds two numbers.
#[derive(serde::Deserialize, schemars::JsonSchema)]
struct Add {
    a: f64,
    b: f64,
}

async fn one_round(client: &AnyClient, model: &str) -> Result<ChatRequest> {
    let mut request = ChatRequest::new(model, "What is 2 + 3?").tools([ChatTool::of::<Add>()?]);
    let reply = client.chat().create(&request).await?;
    request.push(reply.to_message());
    for call in reply.tool_calls() {
        let Add { a, b } = call.parse()?;
        request.push(ChatMessage::tool(call.id, (a + b).to_string()));
    }
    Ok(request)
}
}
}

mod docs_files_lists_and_batches_7 {
fn main() -> impl Sized {
use openai_dialects::{FileInput, Result, files::FileRequest, openai};

async fn there_and_back(client: &openai::Client) -> Result<()> {
    let request = FileRequest::new(FileInput::path("train.jsonl"), "fine-tune");
    let upload = client.files().create(&request);
    let file = upload.on_progress(|progress| eprintln!("{} of {:?}", progress.done, progress.total)).await?;

    client.files().content(&file.id).await?.save("copy.jsonl").await?;
    Ok(())
}
}
}

mod docs_files_lists_and_batches_37 {
fn main() -> impl Sized {
use openai_dialects::{Result, openai};

async fn list(client: &openai::Client) -> Result<()> {
    let mut files = client.files().list().purpose("batch").limit(100).items();
    while let Some(file) = files.next().await {
        println!("{}", file?.id);
    }
    let batches = client.batches().list().items().into_vec().await?;
    println!("{} batches", batches.len());
    Ok(())
}
}
}

mod docs_files_lists_and_batches_62 {
fn main() -> impl Sized {
use std::time::Duration;

use openai_dialects::{FileInput, Result, batches::BatchRequest, chat::ChatRequest, files::FileRequest, openai};

async fn answer_all(client: &openai::Client, model: &str, questions: &[&str]) -> Result<()> {
    let batches = client.batches();
    let mut writer = batches.writer(Vec::new());
    for (index, question) in questions.iter().enumerate() {
        writer.push(index.to_string(), &ChatRequest::new(model, *question))?;
    }
    let endpoint = writer.endpoint();
    let input = FileInput::bytes("input.jsonl", writer.finish()?);
    let file = client.files().create(&FileRequest::new(input, "batch")).await?;

    let batch = batches.create(&BatchRequest::new(&file.id, endpoint, "24h")).await?;
    let batch = batches.wait(&batch.id, Duration::from_secs(25 * 3600)).await?;

    for file_id in batch.output_file_id.iter().chain(&batch.error_file_id) {
        let mut lines = batches.results::<ChatRequest>(file_id);
        while let Some(line) = lines.next().await {
            let line = line?;
            match line.result {
                Ok(reply) => println!("{}: {}", line.custom_id, reply.text()),
                Err(error) => println!("{}: {}", line.custom_id, error.kind()),
            }
        }
    }
    Ok(())
}
}
}

mod docs_files_lists_and_batches_103 {
fn main() -> impl Sized {
use openai_dialects::AnyClient;

async fn embed(client: &AnyClient, model: &str, texts: impl Iterator<Item = String> + Send) {
    let mut batches = client.embeddings().bulk(model).concurrency(8).run(texts);
    while let Some(batch) = batches.next().await {
        match batch {
            Ok(batch) => println!("{:?}: {} vectors", batch.range, batch.vectors.len()),
            Err(failed) => eprintln!("{:?}: {}", failed.range, failed.error),
        }
    }
}
}
}

mod docs_files_lists_and_batches_133 {
fn main() -> impl Sized {
use openai_dialects::webhooks::{Verifier, WebhookEvent};
use openai_dialects::{Result, reqwest::header::HeaderMap};

fn receive(verifier: &Verifier, headers: &HeaderMap, body: &[u8]) -> Result<()> {
    if let WebhookEvent::BatchCompleted(event) = verifier.verify(headers, body)? {
        println!("batch {} is done", event.data.id);
    }
    Ok(())
}
}
}

mod docs_files_lists_and_batches_150 {
fn main() -> impl Sized {
use openai_dialects::realtime::{RealtimeClientEvent, RealtimeClientInputAudioBufferAppend, RealtimeServerEvent};

fn audio_frame(base64_audio: &str) -> serde_json::Result<String> {
    serde_json::to_string(&RealtimeClientEvent::from(RealtimeClientInputAudioBufferAppend::new(base64_audio)))
}

fn read_frame(text: &str) -> serde_json::Result<RealtimeServerEvent> {
    serde_json::from_str(text)
}
}
}

mod docs_testing_6 {
use openai_dialects::testing::{FakeReply, FakeServer};
use openai_dialects::{BoxError, chat::ChatRequest, ollama, reqwest};

#[tokio::main] // in a test, #[tokio::test]
async fn main() -> Result<(), BoxError> {
    let server = FakeServer::start()?;
    server.reply(FakeReply::error(429, "Slow down").header("retry-after-ms", "1"));
    server.reply(FakeReply::chat("Hello."));

    let direct = reqwest::Client::builder().no_proxy();
    let client = ollama::Client::builder().base_url(server.url()).http_builder(direct).build()?;
    let reply = client.chat().create(&ChatRequest::new("any", "Hi").max_completion_tokens(5)).await?;

    assert_eq!(reply.text(), "Hello.");
    assert_eq!(reply.attempts(), 2);
    assert_eq!(server.requests()[0].json()["max_tokens"], 5);
    Ok(())
}
}

mod docs_testing_62 {
fn main() -> impl Sized {
use openai_dialects::chat::ChatCompletion;
use serde_json::json;

let reply: ChatCompletion = serde_json::from_value(json!({"choices": [{"message": {"content": "Hi"}}]})).unwrap();
assert_eq!(reply.text(), "Hi");
}
}

mod docs_from_async_openai_5 {
fn main() -> impl Sized {
use openai_dialects::chat::{ChatMessage, ChatRequest};
use openai_dialects::{Result, openai};

async fn ask(model: &str) -> Result<String> {
    let client = openai::Client::from_env()?;
    let messages = [ChatMessage::system("Answer briefly."), ChatMessage::user("Why is the sky blue?")];
    let request = ChatRequest::new(model, messages).max_completion_tokens(200);
    Ok(client.chat().create(&request).await?.text().into_owned())
}
}
}

