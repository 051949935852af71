//! Sends every operation of OpenAI's spec to Steady, a mock server that validates against it. Samples and expectations
//! come from the spec with no overlay; the generator gives only the table of methods.

mod cases;
mod exceptions;
mod official;
mod relay;
mod samples;
mod trial;
mod wire;

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use openai_dialects::{AnyBlockingClient, RetryPolicy, openai};
use openai_dialects_tests::audit::Notes;
use openai_dialects_tests::calls::Calls;
use serde_json::Value;

use cases::{Case, JSON, Operation};
use exceptions::{Exceptions, Findings};
use relay::{Handling, Relay};
use trial::Trial;

#[test]
#[ignore = "needs Steady and the spec: use tests/steady/run"]
fn every_operation_agrees_with_the_spec() -> Result<()> {
    let spec: Value = serde_json::from_slice(&std::fs::read(variable("OPENAI_SPEC")?)?)?;
    let exceptions = Exceptions::read()?;
    let checker = Checker::new(&variable("STEADY_URL")?)?;

    let (mut findings, mut requests) = (Findings::new(), 0);
    for operation in cases::operations(&spec) {
        let (route, cases) = (operation.route(), operation.cases(&spec));
        let suffix = exceptions.suffix(&route);
        requests += cases.len();
        findings
            .insert(route, cases.iter().flat_map(|case| checker.check(&operation, suffix, case)).collect());
    }
    let clean = findings.values().filter(|it| it.is_empty()).count();
    println!("{} operations in {requests} requests; {clean} had no finding.", findings.len());

    let failures = exceptions.failures(&findings);
    ensure!(failures.is_empty(), "mend these, or see tests/steady/exceptions.toml:\n{}", failures.join("\n"));
    Ok(())
}

fn variable(name: &str) -> Result<String> {
    std::env::var(name).with_context(|| format!("{name} is not set; use tests/steady/run"))
}

struct Checker {
    calls: Calls<Trial>,
    relay: Arc<Relay>,
    client: AnyBlockingClient,
}

impl Checker {
    fn new(steady_url: &str) -> Result<Self> {
        let relay = Arc::new(Relay::new()?);
        let builder = openai::BlockingClient::builder()
            .base_url(steady_url)
            .api_key(wire::API_KEY)
            .admin_key(wire::ADMIN_KEY)
            .retry(RetryPolicy::none())
            .transport(relay.clone());
        Ok(Self { calls: Calls::all(), relay, client: builder.build()?.into_any() })
    }

    fn check(&self, operation: &Operation, suffix: &str, case: &Case) -> Notes {
        let (has_json, streamed) = (case.media_type.as_deref() == Some(JSON), case.stream_switch.is_some());
        let row = self.calls.find(&operation.method, operation.path, has_json, streamed);
        let Some(row) = row.filter(|it| it.streams == streamed) else {
            return Notes::from([format!(
                "the SDK has no {} method",
                if streamed { "streamed" } else { "plain" }
            )]);
        };
        let mut trial = Trial::new(operation, case);
        let handling = Handling { streamed, suffix: suffix.to_owned() };
        let exchange = self.relay.watch(handling, || (row.call)(&self.client, &mut trial));
        let events_read = trial.events;
        let mut findings = trial.into_findings();

        let Some(exchange) = exchange else {
            findings.insert("Steady was not reached".to_owned());
            return findings;
        };
        let differences = wire::differences(operation, suffix, case, &exchange.request);
        findings.extend(differences.iter().map(|it| format!("wire: {it}")));
        findings.extend(exchange.diagnostics().iter().map(|it| format!("steady: {it}")));
        if exchange.matched_path().as_deref() != Some(operation.path) {
            findings.insert(format!("steady: took it for {:?}", exchange.matched_path()));
        }
        match exchange.events {
            Some(sent) if sent != events_read => {
                findings.insert(format!("event: {events_read} of {sent} were read"));
            }
            None if streamed => drop(findings.insert("steady: did not stream".to_owned())),
            _ => {}
        }
        findings
    }
}
