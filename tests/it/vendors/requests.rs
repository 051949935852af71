//! What a call sends, and what it warns of. The server refuses every call, as only the request matters.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use openai_dialects::Loss;
use openai_dialects::testing::{FakeReply, Received};
use serde::Deserialize;
use serde_json::{Value, json};

use super::calls::{self, CHAT, Changes};
use super::rows::{self, Fact};
use super::{Object, Texts, builder, expect, expect_parts};
use crate::support::server;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Row {
    call: Option<String>,
    base: String,
    settings: Texts,
    key: Option<String>,
    token: Option<String>,
    with: Object,
    fields: Object,
    path: Option<String>,
    headers: BTreeMap<String, Option<String>>,
    sends: Object,
    body: Option<Value>,
    parts: Option<Vec<String>>,
    warns: Texts,
    loses: Vec<Loss>,
}

#[tokio::test]
async fn each_request_is_sent_as_its_row_says() {
    rows::check_all("requests", check).await;
}

async fn check(Fact { dialect, row, .. }: &Fact<Row>) -> Result<()> {
    let server = server();
    server.respond_with(|_| FakeReply::error(400, "No"));
    let builder = builder(dialect, &row.settings).base_url(server.origin() + &row.base);
    let builder = builder.api_key(row.key.as_deref().unwrap_or("test-key"));
    let builder = row.token.iter().fold(builder, |builder, token| builder.bearer_token(token));
    let client = row.loses.iter().fold(builder, |builder, loss| builder.allow_loss(*loss)).build()?;

    let changes = Changes { with: &row.with, fields: &row.fields };
    let outcome = calls::make(&client, row.call.as_deref().unwrap_or(CHAT), changes).await?;
    let error = outcome.err().context("the call succeeded, though the server refused it")?;
    ensure!(error.status().is_some(), "the call was not sent: {error}");

    let warnings = error.warnings();
    let kinds = warnings.iter().map(|it| (it.field.clone(), format!("{:?}", it.kind)));
    let mut kinds = Vec::from_iter(kinds);
    kinds.sort();
    expect("the list of warnings", Vec::from_iter(row.warns.clone()), kinds)?;
    let unlost = row.loses.iter().find(|loss| warnings.iter().all(|it| it.loss != Some(**loss)));
    expect("a loss that no warning tells of", None, unlost)?;

    check_sent(row, &server.last_request().context("nothing was sent")?)
}

fn check_sent(row: &Row, sent: &Received) -> Result<()> {
    if let Some(path) = &row.path {
        expect("the path", path, &sent.path)?;
    }
    for (name, value) in &row.headers {
        expect(&format!("the header `{name}`"), value.as_deref(), sent.header(name))?;
    }
    let parts = form_parts(sent);
    if let Some(names) = &row.parts {
        expect("the list of parts", Vec::from_iter(names), parts.iter().map(|(name, _)| name).collect())?;
    }
    let body = if parts.is_empty() { sent.json() } else { by_name(parts) };
    ensure!(row.body.as_ref().is_none_or(|wanted| *wanted == body), "the body is {body}");
    expect_parts("the body", &row.sends, &body)
}

/// Each part's name and its text, which for a file is `file NAME`. A request that is no form has none.
fn form_parts(sent: &Received) -> Vec<(String, String)> {
    let Some((_, boundary)) = sent.header("content-type").and_then(|it| it.split_once("boundary=")) else {
        return Vec::new();
    };
    let part = |text: &str| {
        let (head, content) = text.strip_suffix("\r\n")?.split_once("\r\n\r\n")?;
        let quoted = |key: &str| head.split_once(&format!("; {key}=\""))?.1.split('"').next();
        let content = quoted("filename").map_or(content.to_owned(), |name| format!("file {name}"));
        Some((quoted("name")?.to_owned(), content))
    };
    sent.text().split(&format!("--{boundary}")).filter_map(part).collect()
}

/// A name that several parts have gets the list of their texts.
fn by_name(parts: Vec<(String, String)>) -> Value {
    let mut named = BTreeMap::<String, Vec<String>>::new();
    for (name, text) in parts {
        named.entry(name).or_default().push(text);
    }
    let one_or_all = |texts: Vec<String>| if texts.len() == 1 { json!(texts[0]) } else { json!(texts) };
    named.into_iter().map(|(name, texts)| (name, one_or_all(texts))).collect()
}
