//! What each row serves, and what it asks of a client.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, bail, ensure};
use serde_json::Value;
use tempfile::NamedTempFile;

use crate::replies::{self, ANSWER, DIMENSIONS, FRAGMENT, TOKEN};
use crate::server::{Wire, serve, serve_in_turn, serve_sockets};
use crate::{process, recordings, requests};

const EVENTS: usize = 100_000;
const VECTORS: usize = 256;
const LOOP_ROUNDS: usize = 50;
const BATCH_LINES: usize = 10_000;
const MODELS: usize = 400;
/// The base URL of a row that sends nothing.
const NOWHERE: &str = "http://127.0.0.1/v1";

pub struct Workload {
    pub call: String,
    pub url: String,
    /// The request as JSON, or the file to transfer.
    pub file: NamedTempFile,
    pub repeats: usize,
    /// How many events, lines or rounds one call has, or 1.
    pub units: usize,
    /// The size of what a client must have read in all its repeats.
    pub size: usize,
}

impl Workload {
    pub fn new(row: &str, scale: usize) -> Result<Self> {
        let [events, vectors] =
            [EVENTS, VECTORS].map(|it| it * scale / if crate::is_trial() { 100 } else { 1 });
        let small = requests::small();
        let stream = |call, url: Result<_>, piece: &str| {
            Self::of(call, url?, &small, [1, events, events * piece.len()])
        };
        let embeddings = |format: &str, repeats| {
            let url = serve(replies::embeddings(vectors, format == "base64"))?;
            // A client must send one text for each vector that it will get.
            Self::of(&format!("{format} {vectors}"), url, &small, [repeats, scale, vectors * DIMENSIONS])
        };
        let chat = |call, request: &Value, repeats: usize| {
            Self::of(call, serve(replies::chat(ANSWER))?, request, [repeats * scale, 1, ANSWER.len()])
        };
        let text_stream = |one_body| serve(replies::text_stream(events, one_body));
        let (history, short_history) = (requests::agent_turn(true)?, requests::agent_turn(false)?);
        match row {
            "agent-turn" => chat("agent", &history, 500),
            "agent-turn-rules" => chat("agent mistral", &history, 500),
            "agent-turn-short" => chat("agent", &short_history, 500),
            "small-call" => chat("chat", &small, 3000),
            "blocking-call" => chat("blocking", &small, 3000),
            "response-turn" => {
                let url = serve(replies::response(0))?;
                Self::of("response", url, &requests::response_turn()?, [500, 1, 1])
            }
            "response-big" => {
                let url = serve(replies::response(66))?;
                Self::of("response", url, &requests::small_response(), [200, 1, 3 * 66 + 1])
            }
            "tool-loop" => {
                let url = serve_in_turn(replies::tool_rounds(LOOP_ROUNDS))?;
                Self::of(row, url, &requests::tool_loop()?, [10, LOOP_ROUNDS, 2 * LOOP_ROUNDS + 1])
            }
            "parse-call" => Self::of("parse", serve(replies::chat(&replies::order()))?, &small, [3000, 1, 3]),
            "models-list" => Self::of("models", serve(replies::models(MODELS))?, &small, [100, 1, MODELS]),
            "serialize-request" => Self::of("serialize", NOWHERE.to_owned(), &short_history, [2000, 1, 200]),
            "batch-write" => Self::of(
                &format!("{row} {BATCH_LINES}"),
                NOWHERE.to_owned(),
                &requests::batch_item(),
                [5, BATCH_LINES, BATCH_LINES],
            ),
            "batch-read" => {
                let url = serve(replies::batch_output(BATCH_LINES))?;
                Self::of(row, url, &small, [3, BATCH_LINES, BATCH_LINES * ANSWER.len()])
            }
            "response-event" => stream("response-stream", serve(replies::response_stream(events)), TOKEN),
            "stream-chunk" => stream("stream", text_stream(false), TOKEN),
            "stream-threads" => stream("threads", text_stream(false), TOKEN),
            "stream-burst" => stream("stream", text_stream(true), TOKEN),
            "relay-chunk" => stream("relay", text_stream(false), "1"),
            "tool-argument" => stream("tool-stream", serve(replies::tool_stream(events)), FRAGMENT),
            "parse-string" => stream(row, serve(replies::string_answer(events)), FRAGMENT),
            "parse-list" => stream(row, serve(replies::list_answer(events)), FRAGMENT),
            "socket-event" => stream("socket", serve_sockets(replies::realtime_answer(events)), TOKEN),
            "embeddings-float" => embeddings("float", 10),
            "embeddings-base64" => embeddings("base64", 40),
            _ => bail!("there is no workload `{row}`"),
        }
    }

    /// Replays, in turn, the streams in which both clients find the same text.
    pub fn recorded(row: &str, folder: &Path) -> Result<Self> {
        let (call, backend, route) = match row {
            "stream-real" => ("stream", "openai", "/chat/completions"),
            "stream-vendor-openrouter" => ("stream openrouter", "openrouter", "/chat/completions"),
            "stream-vendor-azure" => ("stream azure", "azure", "/chat/completions"),
            "response-stream-real" => ("response-stream", "openai", "/responses"),
            _ => bail!("there is no recorded workload `{row}`"),
        };
        let of =
            |streams: Vec<Wire>, counts| Self::of(call, serve_in_turn(streams)?, &requests::small(), counts);
        let (mut agreed, mut size) = (Vec::new(), 0);
        for stream in recordings::streams(folder, backend, route)? {
            let trial = of(vec![stream.clone()], [1, 1, 0])?;
            if let [Some(ours), Some(peer)] = ["ours", "peer"].map(|client| trial.size_read_by(client))
                && ours == peer
            {
                agreed.push(stream);
                size += ours;
            }
        }
        ensure!(!agreed.is_empty(), "both clients read none of the streams for `{row}`");
        let laps = if crate::is_trial() { 1 } else { 1000_usize.div_ceil(agreed.len()) };
        let repeats = laps * agreed.len();
        Ok(Self { repeats, size: laps * size, ..of(agreed, [1, 1, 0])? })
    }

    /// The last figure is the size of what one call reads.
    fn of(call: &str, url: String, request: &Value, [repeats, units, size]: [usize; 3]) -> Result<Self> {
        let repeats = if crate::is_trial() { 1 } else { repeats };
        let file = NamedTempFile::new()?;
        std::fs::write(&file, request.to_string())?;
        Ok(Self { call: call.to_owned(), url, file, repeats, units, size: size * repeats })
    }

    pub fn command(&self, client: &str) -> Result<Command> {
        let mut command = Command::new(process::program(client)?);
        command.args([&self.call, &self.url, &self.repeats.to_string()]).arg(self.file.path());
        Ok(command)
    }

    fn size_read_by(&self, client: &str) -> Option<usize> {
        let mut command = self.command(client).ok()?;
        let [_, size, _] = process::figures(command.stderr(std::process::Stdio::null())).ok()?;
        Some(size as usize)
    }
}
