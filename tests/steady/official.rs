//! Holds the SDK against the official client. This is here so that the table of methods is not compiled once more.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail, ensure};
use openai_dialects::testing::{FakeReply, FakeServer};
use openai_dialects::{RetryPolicy, openai};
use openai_dialects_tests::calls::Calls;
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::trial::Trial;
use crate::{variable, wire};

#[derive(Deserialize)]
struct Case {
    base_url: String,
    method: String,
    path: String,
    streams: bool,
    body: Value,
    parameters: Map<String, Value>,
}

/// The server compares the requests. What the types could not hold goes back in a file, a list for each case.
#[test]
#[ignore = "needs the official client: use tests/official/run"]
fn the_official_clients_cases_are_sent() -> Result<()> {
    let cases: Vec<Case> = serde_json::from_slice(&std::fs::read(variable("OFFICIAL_CASES")?)?)?;
    let (calls, mut findings) = (Calls::<Trial>::all(), Vec::new());
    let http = reqwest::Client::builder().no_proxy().build()?;
    for Case { base_url, method, path, streams, body, parameters } in cases {
        let builder = openai::BlockingClient::builder().base_url(base_url).retry(RetryPolicy::none());
        let builder = builder.api_key(wire::API_KEY).admin_key(wire::ADMIN_KEY).http_client(http.clone());
        let row = calls.find(&method, &path, !body.is_null(), streams);
        let row = row.with_context(|| format!("the SDK has no method for {method} {path}"))?;
        let mut trial = Trial::of(body, parameters);
        (row.call)(&builder.build()?.into_any(), &mut trial);
        findings.push(trial.into_findings());
    }
    Ok(std::fs::write(variable("OFFICIAL_FINDINGS")?, serde_json::to_vec(&findings)?)?)
}

/// Routes are taken from the wire, since an erratum may send a method to another path than the spec's.
#[test]
#[ignore = "needs AHEAD, a folder with a list of the official client's operations"]
fn every_listed_operation_has_a_typed_method() -> Result<()> {
    let server = FakeServer::start()?;
    server.respond_with(|_| FakeReply::error(404, "Not found"));
    let builder = openai::BlockingClient::builder().base_url(server.url()).retry(RetryPolicy::none());
    let builder = builder.api_key(wire::API_KEY).admin_key(wire::ADMIN_KEY);
    let client = builder.http_client(reqwest::Client::builder().no_proxy().build()?).build()?.into_any();
    for row in Calls::<Trial>::all().rows() {
        (row.call)(&client, &mut Trial::of(Value::Null, Map::new()));
    }
    let sent = BTreeSet::from_iter(
        server.requests().iter().map(|it| route(&it.method, it.path.trim_start_matches("/v1"))),
    );

    let list = std::fs::read_to_string(format!("{}/operations.tsv", variable("AHEAD")?))?;
    let mut listed = BTreeSet::new();
    for line in list.lines().skip(1) {
        let [method, path, ..] = Vec::from_iter(line.split('\t'))[..] else { bail!("`{line}` has no path") };
        listed.insert(route(method, path));
    }
    let lacking = Vec::from_iter(listed.difference(&sent));
    ensure!(!listed.is_empty() && lacking.is_empty(), "no method calls these: {lacking:#?}");
    println!("All {} operations have a method.", listed.len());
    Ok(())
}

/// With no ids, and no query but the one that marks a beta.
fn route(method: &str, target: &str) -> String {
    let (path, query) = target.split_once('?').unwrap_or((target, ""));
    let steps =
        path.split('/').map(|it| if it.starts_with('{') || it.starts_with("my-") { "{}" } else { it });
    let beta = if query.contains("beta=true") { "?beta=true" } else { "" };
    format!("{method} {}{beta}", Vec::from_iter(steps).join("/"))
}
