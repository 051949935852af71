//! 1,000 streams at once, then 100,000 calls with faults, all on loopback. Every result must be the one scripted for it.

use std::collections::BTreeMap;
use std::time::Duration;

use bench_meter::Error;
use futures_util::stream::{self, StreamExt, TryStreamExt};
use openai_dialects::chat::ChatRequest;
use openai_dialects::testing::{FakeReply, FakeServer, Received};
use openai_dialects::{ErrorKind, RetryPolicy, compatible};

const STREAMS: usize = 1_000;
const CALLS: usize = 100_000;
const AT_ONCE: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fault {
    None,
    /// Only the first attempt fails.
    BusyOnce,
    HangUpOnce,
    Quota,
    Cut,
    NotJson,
    Stall,
}

impl Fault {
    fn of(call: usize) -> Self {
        match call % 200 {
            0..=9 => Self::BusyOnce,
            10 | 11 => Self::HangUpOnce,
            12..=19 => Self::Quota,
            20..=23 => Self::Cut,
            24..=27 => Self::NotJson,
            28 if call % 1000 == 28 => Self::Stall,
            _ => Self::None,
        }
    }

    fn kind(self) -> Option<ErrorKind> {
        match self {
            Self::None | Self::BusyOnce | Self::HangUpOnce => None,
            Self::Quota => Some(ErrorKind::Quota),
            Self::Cut => Some(ErrorKind::Truncated),
            Self::NotJson => Some(ErrorKind::UnexpectedReply),
            Self::Stall => Some(ErrorKind::Timeout),
        }
    }
}

/// The request's model is the call's number, and the answer repeats it.
fn respond(request: &Received) -> FakeReply {
    let body = request.json();
    let number = body["model"].as_str().unwrap_or_default();
    let answer = if body["stream"] == true {
        FakeReply::chat_stream(["call ", number])
    } else {
        FakeReply::chat(format!("call {number}"))
    };
    let is_first = request.header("x-attempt") == Some("1");
    match Fault::of(number.parse().unwrap_or_default()) {
        Fault::BusyOnce if is_first => FakeReply::error(503, "busy"),
        Fault::HangUpOnce if is_first => FakeReply::hang_up(),
        Fault::Quota => FakeReply::error(402, "no funds"),
        Fault::Cut => answer.cut_after(100),
        Fault::NotJson => FakeReply::new(200, "<html></html>"),
        Fault::Stall => answer.stall_after(100),
        _ => answer,
    }
}

async fn checked_call(client: &compatible::Client, number: usize) -> Result<Fault, Error> {
    let (request, fault) = (ChatRequest::new(number.to_string(), "Hi"), Fault::of(number));
    let silence = if fault == Fault::Stall { Duration::from_millis(50) } else { Duration::from_secs(60) };
    let outcome = match number / 200 % 2 {
        0 => client.chat().create(&request).read_timeout(silence).await,
        _ => async { client.chat().stream(&request).read_timeout(silence).await?.finish().await }.await,
    };
    match (outcome, fault.kind()) {
        (Ok(reply), None) if reply.text() == format!("call {number}") => Ok(fault),
        (Err(error), Some(kind)) if error.kind() == kind => Ok(fault),
        (outcome, _) => Err(format!("call {number} with the fault {fault:?} gave {outcome:?}").into()),
    }
}

async fn many_streams(client: &compatible::Client, server: &FakeServer) -> Result<(), Error> {
    server.respond_with(|request| {
        FakeReply::chat_stream(["stream ", request.json()["model"].as_str().unwrap_or_default()])
            .pace(Duration::from_millis(500))
    });
    let open = |number: usize| client.chat().stream(&ChatRequest::new(number.to_string(), "Hi")).send();
    let streams: Vec<_> = stream::iter(0..STREAMS).map(open).buffered(STREAMS).try_collect().await?;
    let connections = server.open_connections();
    for (number, stream) in streams.into_iter().enumerate() {
        if stream.finish().await?.text() != format!("stream {number}") || connections < STREAMS {
            return Err(format!("stream {number} went wrong, with {connections} connections open").into());
        }
    }
    println!("soak-streams       {STREAMS} streams on {connections} connections, each with its own answer");
    Ok(())
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Error> {
    let server = FakeServer::start()?;
    server.record(false);
    let client = compatible::Client::builder()
        .base_url(server.url())
        .retry(RetryPolicy::default().backoff(Duration::from_millis(1), Duration::from_millis(2)))
        .on_request(|request, attempt| drop(request.headers_mut().insert("x-attempt", attempt.number.into())))
        .build()?;
    many_streams(&client, &server).await?;

    server.respond_with(respond);
    let (mut counts, mut memory) = (BTreeMap::<Fault, usize>::new(), Vec::new());
    for fifth in 0..5 {
        let mut calls = stream::iter(fifth * CALLS / 5..(fifth + 1) * CALLS / 5)
            .map(|it| checked_call(&client, it))
            .buffer_unordered(AT_ONCE);
        while let Some(fault) = calls.try_next().await? {
            *counts.entry(fault).or_default() += 1;
        }
        memory.push(bench_meter::megabytes("VmRSS")?);
    }
    println!(
        "soak-calls         {} calls, each with its scripted result: {counts:?}",
        counts.values().sum::<usize>()
    );
    println!(
        "soak-memory        {:.1} MB after a fifth of the calls, {:.1} MB after all; ratio {:.2}",
        memory[0],
        memory[4],
        memory[4] / memory[0]
    );
    Ok(())
}
