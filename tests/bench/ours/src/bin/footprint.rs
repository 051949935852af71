//! Does one thing with this SDK, and prints what it held or took.

use std::time::{Duration, Instant};

use bench_meter::{Error, ProcessTime, megabytes};
use openai_dialects::chat::{ChatMessage, ChatRequest, UserPart};
use openai_dialects::{Tools, openai};

const IMAGE_BYTES: usize = 20_000_000;
const STREAMS: usize = 20;
const SOCKETS: usize = 1000;
const IDLE_SECONDS: u64 = 5;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Error> {
    let [row, url] =
        <[String; 2]>::try_from(Vec::from_iter(std::env::args().skip(1))).map_err(|_| "usage: ROW URL")?;
    let start = Instant::now();
    let client = openai::Client::builder().base_url(&url).api_key("key").build()?;
    let built = start.elapsed();
    match &*row {
        "client-build" => println!("{}", built.as_secs_f64() * 1e6),
        "tls-streams" => streams(&client).await?,
        "idle-sockets" => idle_sockets(&client).await?,
        _ => image(&client, &row).await?,
    }
    Ok(())
}

async fn streams(client: &openai::Client) -> Result<(), Error> {
    for _ in 0..STREAMS {
        client.chat().stream(&ChatRequest::new("m", "Hi")).await?.finish().await?;
    }
    println!("{STREAMS}");
    Ok(())
}

async fn idle_sockets(client: &openai::Client) -> Result<(), Error> {
    // The first one brings in the code and the HTTP client.
    let mut sockets = vec![client.realtime().connect("m").await?];
    let before = megabytes("VmRSS")?;
    for _ in 0..SOCKETS {
        sockets.push(client.realtime().connect("m").await?);
    }
    let start = ProcessTime::now();
    tokio::time::sleep(Duration::from_secs(IDLE_SECONDS)).await;
    let busy = start.elapsed().as_micros();
    if !sockets.iter().all(|socket| socket.is_open()) {
        return Err("a socket has closed".into());
    }
    println!("{SOCKETS} {} {IDLE_SECONDS} {busy}", megabytes("VmRSS")? - before);
    Ok(())
}

async fn image(client: &openai::Client, row: &str) -> Result<(), Error> {
    // A small call first brings in the code.
    send(client, row, &ChatRequest::new("m", "Hi")).await?;
    // It is made in place, so that the peak so far is the request.
    let mut url = String::from("data:image/png;base64,");
    url.extend(std::iter::repeat_n('A', IMAGE_BYTES.div_ceil(3) * 4));
    let size = url.len() as f64 / 1e6;
    let mut request = ChatRequest::new("m", "What is this?");
    request.push(ChatMessage::user([UserPart::image_url(url)]));
    let before = megabytes("VmRSS")?;
    send(client, row, &request).await?;
    println!("{size} {}", megabytes("VmHWM")? - before);
    Ok(())
}

async fn send(client: &openai::Client, row: &str, request: &ChatRequest) -> Result<(), Error> {
    let chat = client.chat();
    match row {
        "image-call" => drop(chat.create(request).await?),
        "image-stream" => drop(chat.stream(request).await?.finish().await?),
        "image-parse" => drop(chat.parse::<String>(request).await?),
        "image-tool-loop" => drop(chat.run_tools(request, &Tools::new()).await?),
        _ => return Err(format!("there is no row `{row}`").into()),
    }
    Ok(())
}
