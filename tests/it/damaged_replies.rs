//! Seeded property tests: every wire case split, cut and mutated.
//!
//! Cutting all 160 kB at every length in two ways takes minutes in a debug build. So a body is cut around each line end,
//! near both ends and at a seeded sample. A small successful one also ends early at every length, as the readers then
//! have to judge each remnant. A broken connection is an error whatever the remnant. `CUT_EVERYWHERE=1` cuts every wire
//! case at every length in both ways.

use std::collections::BTreeSet;

use fastrand::Rng;
use openai_dialects_tests::case::{Case, Reply};
use openai_dialects_tests::observe::Observer;
use serde_json::{Value, json};

const SMALL: usize = 300;

/// The wire cases with what the SDK makes of each when it is whole, and a seeded generator.
async fn prepare(cases: Vec<Case>) -> (Observer, Vec<(Case, Value)>, Rng) {
    let (observer, mut wholes) = (Observer::start().unwrap(), Vec::new());
    for case in cases.into_iter().filter(|case| case.send.is_none()) {
        let whole = observer.observe(&case, case.fake_reply()).await.unwrap();
        wholes.push((case, whole));
    }
    (observer, wholes, Rng::with_seed(20_261_225))
}

fn long_streams() -> Vec<Case> {
    let read = |backend: &str| {
        let path = format!("{}/wire/long-{backend}.sse", env!("CARGO_MANIFEST_DIR"));
        let reply =
            Reply { status: 200, headers: Default::default(), body: std::fs::read_to_string(path).unwrap() };
        let (name, backend, call) = (format!("long-{backend}"), backend.to_owned(), "chat-stream".to_owned());
        Case { name, backend, call, send: None, reply, expect: Value::Null }
    };
    vec![read("ollama"), read("llama-cpp")]
}

fn cut_lengths(case: &Case, breaks_connection: bool, rng: &mut Rng) -> BTreeSet<usize> {
    let body = &case.reply.body;
    let (length, is_long) = (body.len(), body.len() > 20_000);
    let is_small_success = case.reply.status == 200 && length <= SMALL;
    if is_small_success && !breaks_connection || !is_long && std::env::var_os("CUT_EVERYWHERE").is_some() {
        return (0..length).collect();
    }
    let line_ends =
        body.match_indices(['\r', '\n']).map(|(at, _)| at).filter(|at| !is_long || at + 500 > length);
    let bounds = line_ends.chain([1, length]).flat_map(|at| at.saturating_sub(1)..=at + 1);
    let sample: Vec<usize> = (0..8).map(|_| rng.usize(..=length)).collect();
    bounds.chain(sample).filter(|at| *at < length).collect()
}

fn answer(seen: &Value) -> Value {
    json!(["text", "reasoning", "tool_calls", "finish_reason", "embeddings", "models"].map(|key| &seen[key]))
}

async fn check_cuts(cases: Vec<Case>, breaks_connection: bool) {
    let (observer, cases, mut rng) = prepare(cases).await;
    for (case, whole) in &cases {
        for length in cut_lengths(case, breaks_connection, &mut rng) {
            let reply = match breaks_connection {
                true => case.fake_reply().cut_after(length),
                false => case.fake_reply_with(&case.reply.body.as_bytes()[..length]),
            };
            let seen = observer.observe(case, reply).await.unwrap();
            let context = format!("{} cut at {length}: {seen}", case.name);
            match (seen["error"]["kind"].as_str(), whole.get("error")) {
                (None, _) => assert_eq!(answer(&seen), answer(whole), "{context}"),
                (Some(kind), None) => {
                    assert!(
                        kind == "truncated" || !breaks_connection && kind == "unexpected_reply",
                        "{context}"
                    );
                    let text = |it: &Value| it["text"].as_str().unwrap_or_default().to_owned();
                    // Until choice 0 has begun, the accessors read whichever choice came first.
                    let has_others = case.name.contains("choices");
                    assert!(has_others || text(whole).starts_with(&text(&seen)), "{context}");
                }
                (Some(_), Some(error)) => assert_eq!(seen["error"]["status"], error["status"], "{context}"),
            }
        }
    }
}

#[tokio::test]
async fn a_body_that_ends_early_never_passes_for_a_whole_answer() {
    check_cuts([Case::all().unwrap(), long_streams()].concat(), false).await;
}

#[tokio::test]
async fn a_connection_that_breaks_never_passes_for_a_whole_answer() {
    check_cuts([Case::all().unwrap(), long_streams()].concat(), true).await;
}

#[tokio::test]
async fn the_result_is_the_same_wherever_the_bytes_are_split() {
    let (observer, cases, mut rng) = prepare([Case::all().unwrap(), long_streams()].concat()).await;
    for (case, whole) in &cases {
        let length = case.reply.body.len();
        let random =
            [1, 3, 10, 100].map(|count| (0..count).map(|_| rng.usize(..=length)).collect::<Vec<_>>());
        for offsets in random.into_iter().chain([(0..length.min(600)).collect()]) {
            let seen = observer.observe(case, case.fake_reply().split_at(offsets.clone())).await.unwrap();
            assert_eq!(&seen, whole, "split at {offsets:?}");
        }
    }
}

#[tokio::test]
async fn the_long_recordings_fold_into_all_their_deltas() {
    for (case, whole) in prepare(long_streams()).await.1 {
        let events =
            case.reply.body.lines().filter_map(|it| serde_json::from_str(it.strip_prefix("data: ")?).ok());
        let delta = |event: Value| event["choices"][0]["delta"]["content"].as_str().map(str::to_owned);
        assert_eq!(whole["text"], events.filter_map(delta).collect::<String>());
        assert!(whole.get("error").is_none() && whole.get("finish_reason").is_some());
    }
}

fn mutate(body: &mut Vec<u8>, rng: &mut Rng) {
    const VALUES: [&str; 10] =
        ["null", "-1", "1e308", "18446744073709551615", "\"\"", "[]", "{}", "[null]", "true", "\"\\ud83d\""];
    let start = rng.usize(..=body.len());
    let end = body.len().min(start + rng.usize(..40));
    let replacement: Vec<u8> = match rng.u8(..6) {
        0 => Vec::new(),
        1 => body[start..end].repeat(2),
        2 => vec![rng.u8(..), rng.choice(*b"\r\n\"{}[]:,\\").unwrap()],
        // Giving a key another value keeps the JSON valid, and so reaches the folds.
        _ => {
            let Some(key_end) = body[start..].windows(2).position(|it| it == b"\":") else { return };
            let at = start + key_end + 2;
            return drop(
                body.splice(at..at, format!("{},\"was\":", rng.choice(VALUES).unwrap()).into_bytes()),
            );
        }
    };
    body.splice(start..end, replacement);
}

#[tokio::test]
async fn no_mutated_reply_causes_a_panic_or_turns_a_failure_into_a_success() {
    let (observer, cases, mut rng) = prepare([Case::all().unwrap(), long_streams()].concat()).await;
    for (case, _) in &cases {
        for _ in 0..if case.reply.body.len() > 20_000 { 4 } else { 25 } {
            let mut body = case.reply.body.clone().into_bytes();
            (0..rng.u8(1..4)).for_each(|_| mutate(&mut body, &mut rng));
            let seen = observer.observe(case, case.fake_reply_with(&body)).await.unwrap();
            assert!(case.reply.status == 200 || seen["error"]["status"] == case.reply.status, "{seen}");
        }
    }
}
