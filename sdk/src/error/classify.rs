//! Decides an error's kind: by a code or type that names a cause, then by the message, then by the status.

use super::ErrorKind::{self, *};
use super::envelope::Report;
use super::start_of;
use super::vocabulary::{ECHO_STARTS, FALSE_FRIENDS, LABELS, PHRASES, VAGUE_LABELS};

/// `status` is the HTTP status if that was a failure.
pub(super) fn kind(report: &Report, status: Option<u16>) -> ErrorKind {
    let squeeze = |label: &String| label.to_lowercase().replace(|it: char| !it.is_alphanumeric(), "");
    // A sentence in place of a code is only the name of a status.
    let labels: Vec<String> =
        report.labels.iter().filter(|it| it.split(' ').count() <= 3).map(squeeze).collect();
    let by_label = |table: &[(ErrorKind, &[&str])]| {
        let named = |parts: &[&str]| labels.iter().any(|label| parts.iter().any(|part| label.contains(part)));
        table.iter().find(|(_, parts)| named(parts)).map(|(kind, _)| *kind)
    };
    let mut messages = report.upstream.iter().chain([&report.message]).filter(|_| !report.from_page);
    let status = status.or(report.status);
    by_label(LABELS)
        // With a 402, a count of tokens is one that the funds do not cover.
        .or_else(|| {
            messages
                .find_map(|it| by_message(it))
                .filter(|kind| *kind != ContextLength || status != Some(402))
        })
        .or(status.map(by_status))
        .or_else(|| by_label(&VAGUE_LABELS))
        .unwrap_or(Server)
}

fn by_message(message: &str) -> Option<ErrorKind> {
    let message = start_of(message, 4096).to_lowercase();
    let message = ECHO_STARTS.iter().fold(&*message, |text, start| text.split(start).next().unwrap_or(text));
    if names_missing_model(message) {
        return Some(ModelNotFound);
    }
    let message = without_names(message).replace(['_', '-'], " ");
    let message = FALSE_FRIENDS.iter().fold(message, |text, wording| text.replace(wording, ""));
    let named =
        |lists: &[&[&str]]| lists.iter().all(|phrases| phrases.iter().any(|phrase| message.contains(phrase)));
    PHRASES.iter().find(|(_, lists)| named(lists)).map(|(kind, _)| *kind)
}

/// Leaves out URLs and quoted names, such as that of a tool `get_credit_balance`. A value in a printed dictionary stays.
fn without_names(message: &str) -> String {
    const QUOTES: [char; 3] = ['\'', '"', '`'];
    let mut follows_key = false;
    let is_prose = |word: &&str| {
        let bare = word.trim_matches(|it: char| ".,:;()[]".contains(it));
        let is_quoted = bare.starts_with(QUOTES) && bare.ends_with(QUOTES) && !bare.contains("max_model_len");
        let is_key = word.strip_suffix(':').is_some_and(|it| it.ends_with(QUOTES));
        std::mem::replace(&mut follows_key, is_key) || !is_quoted && !word.contains("://")
    };
    message.split_whitespace().filter(is_prose).collect::<Vec<_>>().join(" ")
}

/// Whether the thing that the message says is missing is a model: "model 'x' not found", but not "file for model x not
/// found" or "/v1/models not found".
fn names_missing_model(message: &str) -> bool {
    const VERDICTS: [&str; 8] = [
        "not found",
        "does not exist",
        "doesn't exist",
        "not exist",
        "could not be found",
        "been decommissioned",
        "is not served",
        "no longer available",
    ];
    const FILLERS: [&str; 11] =
        ["is", "was", "has", "does", "with", "id", "name", "for", "this", "resource", "requested"];
    let is_subject = |word: &str| {
        let word = word.trim_matches(|it: char| !it.is_alphanumeric() && it != '/');
        word == "model" || word == "deployment" || word.starts_with("models/")
    };
    let is_about_model = |before: &str| {
        let words: Vec<&str> = before.split_whitespace().collect();
        words.iter().rposition(|word| is_subject(word)).is_some_and(|subject| {
            let is_an_aside = words[..subject]
                .iter()
                .rev()
                .take(2)
                .take_while(|word| !word.ends_with([':', ',', '.']))
                .any(|word| ["for", "in", "by", "of", "on"].contains(word));
            !is_an_aside && words[subject + 1..].iter().filter(|word| !FILLERS.contains(word)).count() <= 1
        })
    };
    let only_names_it = message.starts_with("model: ") && message.split_whitespace().count() == 2;
    only_names_it
        || VERDICTS
            .iter()
            .filter_map(|verdict| message.split_once(verdict))
            .any(|(before, _)| is_about_model(before))
}

fn by_status(status: u16) -> ErrorKind {
    match status {
        401 => Authentication,
        402 => Quota,
        403 => Permission,
        429 => RateLimit,
        404 | 405 | 501 => EndpointNotFound,
        408 | 409 | 498 | 502..=504 | 529 => Unavailable,
        400..=499 => InvalidRequest,
        _ => Server,
    }
}
