//! What a caller reads from a successful reply.

use anyhow::{Context, Result};
use openai_dialects::testing::FakeReply;
use openai_dialects::{RateLimit, ReplyInfo};
use openai_dialects_tests::audit::{self, Audit};
use serde::Deserialize;
use serde_json::{Value, json};

use super::calls::{self, CHAT, Changes};
use super::rows::{self, Fact};
use super::{Object, Texts, builder, expect, expect_parts};
use crate::support::{KEY, paths, server};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Row {
    call: Option<String>,
    with: Object,
    headers: Texts,
    body: Option<Value>,
    events: Vec<Value>,
    pages: Vec<Value>,
    gives: Object,
    untyped: Vec<String>,
    request_id: Option<String>,
    limits: Object,
    paths: Option<Vec<String>>,
}

#[tokio::test]
async fn each_reply_is_read_as_its_row_says() {
    rows::check_all("replies", check).await;
}

async fn check(Fact { dialect, row, .. }: &Fact<Row>) -> Result<()> {
    let replies = match &row.body {
        Some(body) => vec![calls::body_reply(body)],
        None if !row.events.is_empty() => vec![calls::events_reply(&row.events)],
        None if !row.pages.is_empty() => row.pages.iter().map(calls::body_reply).collect(),
        None => vec![FakeReply::chat("Hello")],
    };
    let server = server();
    for reply in replies {
        server.reply(calls::with_headers(reply, &row.headers));
    }
    let client = builder(dialect, &Texts::new()).base_url(server.origin()).api_key(KEY).build()?;
    let changes = Changes { with: &row.with, fields: &Object::new() };
    let given = calls::make(&client, row.call.as_deref().unwrap_or(CHAT), changes).await??;

    expect_parts("the reply", &row.gives, &audit::written(&*given.value))?;
    // A value that does not fit its field is written back as it came, so `gives` alone could not tell.
    let mut audit = Audit::new(dialect.name());
    audit.visit(given.value.view(), ("reply", ""));
    let unfit = audit.notes.iter().filter(|it| it.contains("set-aside ") || it.contains("unknown "));
    expect("what stayed untyped", Vec::from_iter(&row.untyped), unfit.collect())?;

    if let Some(wanted) = &row.paths {
        expect("the list of paths", wanted, &paths(&server))?;
    }
    if row.request_id.is_some() || !row.limits.is_empty() {
        let info = given.info.context("this call does not give its headers")?;
        expect("the request id", row.request_id.as_deref(), info.request_id())?;
        expect_parts("the limits", &row.limits, &limits(&info))?;
    }
    Ok(())
}

fn limits(info: &ReplyInfo) -> Value {
    let written = |it: RateLimit| json!({"limit": it.limit, "remaining": it.remaining, "reset_ms": it.reset.map(|it| it.as_millis())});
    json!({"requests": written(info.rate_limits().requests), "tokens": written(info.rate_limits().tokens)})
}
