//! A terminal agent. It streams, asks before each tool call, stops at Ctrl-C, and resumes from a file.
//!
//! `cargo run --example agent [-- BACKEND MODEL]`. The file is `agent.json`, or the one that `AGENT_FILE` names.

mod support;

use std::io::Write;

use openai_dialects::chat::{ChatMessage, ChatRequest};
use openai_dialects::{AnyClient, BoxError, ToolStep, Tools, Transcript, ollama};

/// Looks up the weather in a city.
#[derive(serde::Deserialize, schemars::JsonSchema)]
struct GetWeather {
    city: String,
}

/// The user's next line, or `None` at the end of the input.
async fn ask(question: &str) -> Result<Option<String>, BoxError> {
    print!("{question}");
    std::io::stdout().flush()?;
    Ok(tokio::task::spawn_blocking(|| std::io::stdin().lines().next()).await?.transpose()?)
}

async fn converse(client: &AnyClient, transcript: &mut Transcript<ChatRequest>) -> Result<(), BoxError> {
    let tools = Tools::new().with(|GetWeather { city }| async move { format!("Sunny in {city}") });
    loop {
        if !transcript.is_mid_round() {
            let Some(line) = ask("> ").await? else { return Ok(()) };
            transcript.request_mut().push(line);
        }
        let mut steps = client.chat().step_tools(transcript, &tools);
        while let Some(step) = steps.next().await {
            let (call, verb) = match step? {
                ToolStep::Call(call) => (call, "Run"),
                ToolStep::Interrupted(call) => (call, "This was interrupted. Run again"),
                other => {
                    show(other)?;
                    continue;
                }
            };
            match ask(&format!("{verb} {}({})? [y/N] ", call.name, call.arguments)).await?.as_deref() {
                Some("y") => steps.approve(&call),
                Some(_) => steps.deny(&call, "the user said no"),
                None => return Ok(()),
            }
        }
    }
}

fn show(step: ToolStep<ChatRequest>) -> std::io::Result<()> {
    match step {
        ToolStep::Text(text) => print!("{text}"),
        ToolStep::Result(call, result) => print!("{}: {}", call.name, result.text),
        ToolStep::RoundEnd => println!(),
        _ => {}
    }
    std::io::stdout().flush()
}

/// Writes a new file and renames it, so that a full disk or a crash leaves the last save whole.
fn save(file: &str, transcript: &Transcript<ChatRequest>) -> Result<(), BoxError> {
    let draft = format!("{file}.part");
    std::fs::write(&draft, serde_json::to_string_pretty(transcript)?)?;
    Ok(std::fs::rename(draft, file)?)
}

#[tokio::main]
async fn main() -> Result<(), BoxError> {
    let file = std::env::var("AGENT_FILE").unwrap_or("agent.json".to_owned());
    let target = support::Target::choose(ollama::DIALECT, [])?.or_script(support::weather_agent);
    let mut transcript = match std::fs::exists(&file)? {
        true => serde_json::from_str(&std::fs::read_to_string(&file)?)?,
        false => Transcript::new(ChatRequest::new(&target.model, Vec::<ChatMessage>::new()).temperature(0)),
    };
    let outcome = tokio::select! {
        outcome = converse(&target.client, &mut transcript) => outcome,
        signal = tokio::signal::ctrl_c() => signal.map_err(Into::into),
    };
    save(&file, &transcript)?;
    println!("\nSaved in {file}.");
    // Returning would wait for the line that is still being read.
    outcome.map(|()| std::process::exit(0))
}
