//! Sends the probe's requests: to one origin, without proxies or redirects, and never more than a few.

use std::io::{Read, Write};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use openai_dialects_codegen::language::extensions::at_root;
use openai_dialects_codegen::language::secret_names::SecretNames;
use reqwest::header::{AUTHORIZATION, HeaderMap, HeaderName, HeaderValue};
use reqwest::{Url, redirect};
use serde_json::Value;

use super::answer::Answer;
use super::client::Client;
use super::secrets::Secrets;

/// `docs/probe.md` promises this.
pub const MOST_REQUESTS: usize = 25;
const LARGEST_REPLY: u64 = 16 << 20;

pub struct Server<'a> {
    pub client: Client,
    pub secrets: Secrets,
    /// The header that carries the key, if one was given.
    pub credential: HeaderMap,
    http: reqwest::blocking::Client,
    timeout: Duration,
    sent: usize,
    progress: &'a mut dyn Write,
}

impl<'a> Server<'a> {
    pub fn new(
        client: Client,
        key: Option<&str>,
        document: &Value,
        timeout: Duration,
        progress: &'a mut dyn Write,
    ) -> Result<Self> {
        let credential = key.map(|key| credential(key, document)).transpose()?.into_iter().collect();
        let http = reqwest::blocking::Client::builder().no_proxy().redirect(redirect::Policy::none());
        // Some servers close a connection after a stream without saying so, which would lose the next request.
        let http = http.pool_max_idle_per_host(0).build()?;
        let secrets = Secrets::new(key, &client.url, at_root(document, SecretNames::KEY)?);
        Ok(Self { client, secrets, credential, http, timeout, sent: 0, progress })
    }

    /// The base URL without anything secret.
    pub fn shown(&self) -> String {
        self.secrets.hide(&self.client.base_url())
    }

    /// Posts `body`, or gets the URL if it is null. An error says why nothing came back.
    pub fn send(&mut self, purpose: &str, url: Url, body: &Value) -> Result<Answer, String> {
        if self.sent == MOST_REQUESTS {
            return Err(format!("the limit of {MOST_REQUESTS} requests was reached"));
        }
        self.sent += 1;
        let method = if body.is_null() { "GET" } else { "POST" };
        let path = self.secrets.hide(url.path());
        // Progress that nobody reads is no reason to stop.
        let _ = write!(self.progress, "{:>2}. {method} {path}: {purpose} ... ", self.sent);
        let answer = self.exchange(url, body).map_err(|error| {
            format!("no reply came: {}", self.secrets.quote(&error.root_cause().to_string()))
        });
        let _ = match &answer {
            Ok(answer) => writeln!(self.progress, "{}", answer.status),
            Err(why) => writeln!(self.progress, "{why}"),
        };
        answer
    }

    fn exchange(&self, url: Url, body: &Value) -> Result<Answer> {
        let request = if body.is_null() { self.http.get(url) } else { self.http.post(url).json(body) };
        // Set on the request, the timeout also covers a body that never ends.
        let request = request.headers(self.credential.clone()).timeout(self.timeout);
        let reply = request.send().map_err(reqwest::Error::without_url)?;
        let (status, mut bytes) = (reply.status().as_u16(), Vec::new());
        let length = reply.take(LARGEST_REPLY + 1).read_to_end(&mut bytes)?;
        ensure!(length as u64 <= LARGEST_REPLY, "the body is over {} MiB", LARGEST_REPLY >> 20);
        Ok(Answer::new(status, &bytes))
    }

    /// An answer that was not the one hoped for, as a clause.
    pub fn describe(&self, answer: &Answer) -> String {
        let (status, message) = (answer.status, answer.message());
        match status {
            300..400 => format!("the reply was a {status} redirect, which is not followed"),
            _ if answer.is_page() => format!("the reply was {status} with a web page"),
            _ if message.trim().is_empty() => format!("the reply was {status} with no message"),
            _ => format!("the reply was {status} with {}", self.secrets.quote(&message)),
        }
    }
}

fn credential(key: &str, document: &Value) -> Result<(HeaderName, HeaderValue)> {
    let scheme = &document["components"]["securitySchemes"]["ApiKeyAuth"];
    let (name, value) = match scheme["name"].as_str().filter(|_| scheme["type"] == "apiKey") {
        Some(name) => (name.parse().context("the overlay's key header is not valid")?, key.to_owned()),
        None => (AUTHORIZATION, format!("Bearer {key}")),
    };
    let mut value = HeaderValue::try_from(value).context("the API key has a character that no header can")?;
    value.set_sensitive(true);
    Ok((name, value))
}
