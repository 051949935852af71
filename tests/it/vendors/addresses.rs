//! The base URL that a client ends up with. Nothing is sent to it.

use anyhow::{Result, bail};
use openai_dialects::testing::FakeReply;
use openai_dialects::{Dialect, ErrorKind};
use serde::Deserialize;

use super::rows::{self, Fact};
use super::{Texts, builder, expect};
use crate::support::{KEY, hi, run_in_child, sent, server};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Row {
    named: Option<String>,
    given: Option<String>,
    settings: Texts,
    env: Texts,
    is: Option<String>,
    error: Option<String>,
    key: Option<String>,
}

/// Tells a child process its backend and its row, with a space between.
const CHOSEN_ROW: &str = "VENDOR_ROW";

#[tokio::test]
async fn each_address_is_as_its_row_says() {
    if let Ok(chosen) = std::env::var(CHOSEN_ROW) {
        let (backend, place) = chosen.split_once(' ').unwrap();
        let facts = rows::of(Dialect::named(backend).unwrap(), "addresses");
        return check(facts.iter().find(|it| it.place == place).unwrap()).await.unwrap();
    }
    let here_or_in_child = async |fact: &Fact<Row>| {
        if fact.row.env.is_empty() {
            return check(fact).await;
        }
        let chosen = format!("{} {}", fact.dialect.name(), fact.place);
        let variables = fact.row.env.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        run_in_child(&Vec::from_iter(variables.chain([(CHOSEN_ROW, chosen.as_str())])))
    };
    rows::check_all("addresses", here_or_in_child).await;
}

async fn check(Fact { dialect, row, .. }: &Fact<Row>) -> Result<()> {
    if let Some(name) = &row.named {
        expect("the backend of that name", dialect.name(), Dialect::named(name)?.name())?;
    }
    let with_key = || match row.env.is_empty() {
        true => builder(dialect, &row.settings).api_key(KEY),
        false => builder(dialect, &row.settings).with_env(),
    };
    let built = row.given.iter().fold(with_key(), |builder, url| builder.base_url(url)).build();
    match (built, &row.is, &row.error) {
        (Ok(client), Some(url), None) => expect("the base URL", url, &client.base_url())?,
        (Ok(_), None, None) if row.key.is_some() => {}
        (Err(error), None, Some(cause))
            if error.kind() == ErrorKind::Config && error.message().contains(cause) => {}
        (built, ..) => bail!("building gave {built:?}"),
    }
    if let Some(key) = &row.key {
        let server = server();
        server.reply(FakeReply::chat(""));
        with_key().base_url(server.origin()).build()?.chat().create(&hi()).await?;
        expect("`authorization`", Some(&*format!("Bearer {key}")), sent(&server).header("authorization"))?;
    }
    Ok(())
}
