//! What a caller learns from a failure. A row about chat must hold for a stream too.

use anyhow::{Context, Result, bail, ensure};
use openai_dialects::Error;
use openai_dialects::testing::FakeReply;
use serde::Deserialize;
use serde_json::{Value, json};

use super::calls::{self, CHAT, Changes};
use super::rows::{self, Fact};
use super::{Object, Texts, builder, expect};
use crate::support::{KEY, server};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Row {
    call: Option<String>,
    key: Option<String>,
    with: Object,
    status: Option<u16>,
    headers: Texts,
    message: Option<String>,
    error: Option<Value>,
    body: Option<Value>,
    events: Vec<Value>,
    kind: Option<String>,
    says: Option<String>,
    code: Option<String>,
    hint: Option<String>,
    no_hint: Option<String>,
    wait_ms: Option<u64>,
    request_id: Option<String>,
}

#[tokio::test]
async fn each_error_is_read_as_its_row_says() {
    rows::check_all("errors", check).await;
}

async fn check(Fact { dialect, row, .. }: &Fact<Row>) -> Result<()> {
    let server = server();
    let reply = calls::with_headers(reply(row)?.status(row.status.unwrap_or(200)), &row.headers);
    server.respond_with(move |_| reply.clone());
    let builder = builder(dialect, &Texts::new()).base_url(server.origin());
    let client = builder.api_key(row.key.as_deref().unwrap_or(KEY)).build()?;

    for call in row.call.as_deref().map_or(vec![CHAT, "chat.stream"], |call| vec![call]) {
        let outcome = calls::make(&client, call, Changes { with: &row.with, fields: &Object::new() }).await?;
        let error = outcome.err().with_context(|| format!("`{call}` succeeded"))?;
        check_error(row, &error).with_context(|| format!("`{call}` gave {error:?}"))?;
    }
    Ok(())
}

fn reply(row: &Row) -> Result<FakeReply> {
    Ok(match (&row.message, &row.error, &row.body, &row.events[..]) {
        (Some(message), None, None, []) => FakeReply::json(json!({"error": {"message": message}})),
        (None, Some(error), None, []) => FakeReply::json(json!({"error": error})),
        (None, None, Some(body), []) => calls::body_reply(body),
        (None, None, None, events @ [_, ..]) => calls::events_reply(events),
        _ => bail!("give one of `message`, `error`, `body` and `events`"),
    })
}

fn check_error(row: &Row, error: &Error) -> Result<()> {
    if let Some(kind) = &row.kind {
        expect("the kind", kind.as_str(), error.kind().as_str())?;
    }
    if let Some(part) = row.says.as_ref().or(row.message.as_ref()) {
        ensure!(error.message().contains(part), "the message lacks {part:?}");
        let is_unread = error.message().starts_with('{') && error.body() == Some(error.message());
        ensure!(!is_unread || row.status.is_none(), "the message is the whole body");
    }
    if let Some(code) = &row.code {
        expect("the code", Some(code.as_str()), error.code())?;
    }
    let hint = error.hint().unwrap_or_default();
    ensure!(row.hint.as_ref().is_none_or(|part| hint.contains(part)), "the hint lacks its advice");
    ensure!(row.no_hint.as_ref().is_none_or(|part| !hint.contains(part)), "the hint has the wrong advice");
    expect("the wait", row.wait_ms.map(u128::from), error.retry_after().map(|it| it.as_millis()))?;
    expect("the request id", row.request_id.as_deref(), error.request_id())
}
