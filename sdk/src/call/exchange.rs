//! Sends a request, as many times as its policy allows.

use std::error::Error as _;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use reqwest::header::CONTENT_TYPE;
use reqwest::{Response, StatusCode};
use tokio::time::{Instant, sleep, timeout_at};

use super::body::{self, Payload, ProgressHook, UploadFailed};
use super::incoming::{Clock, Incoming};
use super::plan::{Plan, Request};
use super::redirect::{Hop, shown};
use crate::client::Attempt;
use crate::dialect::Operation;
use crate::error::{Circumstances, Error, ErrorKind, Result};
use crate::read::{Decoder, Limits, decode};
use crate::reply::ReplyInfo;

/// One call in flight, over all its attempts.
pub(crate) struct Exchange {
    plan: Box<Plan>,
    pub request: Request,
    clock: Clock,
    attempts: u32,
    /// The latest attempt may have reached the server.
    arrived: bool,
    /// The key that a callback gave for the latest attempt.
    fetched_key: Option<String>,
}

impl Exchange {
    pub fn new(mut plan: Box<Plan>, streaming: bool) -> Result<Self> {
        let request = plan.request(streaming)?;
        let clock = Clock::start(&plan.options);
        Ok(Self { plan, request, clock, attempts: 0, arrived: false, fetched_key: None })
    }

    pub fn operation(&self) -> &'static Operation {
        self.plan.operation
    }

    pub fn limits(&self) -> Limits {
        self.plan.core.limits
    }

    pub fn decoder(&self) -> Decoder {
        let reads =
            self.request.method == reqwest::Method::GET || self.request.lasting && self.plan.has_ids();
        Decoder { moves: self.request.route.moves, nesting: self.limits().nesting, reads }
    }

    /// The hook that a download reports to: the call's, unless that is for an upload.
    pub fn download_progress(&self) -> Option<&ProgressHook> {
        self.plan.progress.as_ref().filter(|_| self.request.payload.files().next().is_none())
    }

    /// Tries until a reply with a success status begins.
    pub async fn open(&mut self) -> Result<Incoming> {
        loop {
            match self.attempt().await {
                Ok(incoming) => return Ok(incoming),
                Err(error) => self.back_off(error).await?,
            }
        }
    }

    /// Waits before the next attempt, or gives the error back if there is to be none.
    pub async fn back_off(&mut self, error: Error) -> Result<()> {
        let policy = &self.plan.options.retry;
        if let (Some(pause), ErrorKind::RateLimit) = (&self.plan.pause, error.kind()) {
            pause.extend(policy.wait(&error, self.attempts).unwrap_or_default());
        }
        // A 429 says that the request was turned away, so even a lasting one has made nothing.
        let is_safe =
            !self.request.lasting || !self.arrived || error.status() == Some(StatusCode::TOO_MANY_REQUESTS);
        let delay = policy.delay(&error, self.attempts).filter(|_| is_safe && self.request.can_be_replayed());
        let Some(delay) = delay.filter(|delay| self.clock.allows(*delay)) else {
            self.request.trace.failed(&error, self.attempts);
            return Err(error);
        };
        self.request.trace.retrying(&error, self.attempts, delay);
        sleep(delay).await;
        Ok(())
    }

    /// Adds this call to an error.
    pub fn explain(&self, error: Error, reply: Option<&ReplyInfo>) -> Error {
        let core = &self.plan.core;
        let in_url: Vec<String> = self.request.secrets().chain(core.address.secrets()).collect();
        let keys = core.credentials.fixed().chain(self.fetched_key.as_deref());
        error.during(Circumstances {
            dialect: core.dialect,
            request: format!("{} {}", self.request.method, shown(&self.request.url)),
            reply,
            attempts: self.attempts,
            warnings: &self.request.warnings,
            secrets: keys.chain(self.plan.secrets()).chain(in_url.iter().map(String::as_str)).collect(),
            has_ids: self.plan.has_ids(),
        })
    }

    async fn attempt(&mut self) -> Result<Incoming> {
        (self.attempts, self.arrived) = (self.attempts + 1, false);
        let clock = self.clock;
        let sent = match clock.deadline {
            Some(deadline) => {
                timeout_at(deadline, self.send()).await.unwrap_or_else(|_| Err(clock.expired()))
            }
            None => self.send().await,
        };
        let (mut reply, not_followed) = sent.map_err(|error| self.explain(error, None))?;
        let info = ReplyInfo {
            status: reply.status(),
            headers: std::mem::take(reply.headers_mut()),
            warnings: self.request.warnings.clone(),
            attempts: self.attempts,
            dialect: self.plan.core.dialect,
        };
        let mut incoming = Incoming::new(reply, info, clock);
        let error = match not_followed {
            None if incoming.info.status.is_success() => return Ok(incoming),
            Some(error) => error,
            None => {
                let body = incoming.start(self.limits().error_body).await;
                Error::from_failure(incoming.info.status.as_u16(), &decode::text(&body))
            }
        };
        Err(self.explain(error, Some(&incoming.info)))
    }

    /// The reply at the end of any redirects, or a redirect with the reason why it was not followed.
    async fn send(&mut self) -> Result<(Response, Option<Error>)> {
        if let Some(pause) = &self.plan.pause {
            pause.passed().await;
        }
        let core = &self.plan.core;
        let mut credential = core.credentials.for_attempt(core.dialect, self.plan.operation.admin).await?;
        self.fetched_key = credential.as_mut().and_then(|it| it.secret.take());
        let attempt = Attempt { operation: self.plan.operation, number: self.attempts };
        let mut hop = Hop::first(self.request.method.clone(), self.request.url.clone());
        loop {
            let uploaded = Arc::new(AtomicU64::new(0));
            let mut request = self.build(&hop, &uploaded).await?;
            if !hop.left_origin {
                if let Some(credential) = &credential {
                    request.headers_mut().entry(&credential.name).or_insert_with(|| credential.value.clone());
                }
                core.hooks.request.iter().for_each(|hook| hook(&mut request, attempt));
            }
            let arrived_before = std::mem::replace(&mut self.arrived, true);
            let reply = match await_reply(core.http.execute(request), &uploaded, self.clock).await? {
                Ok(reply) => reply,
                Err(error) => {
                    self.arrived = arrived_before || !error.is_connect();
                    return Err(transport_error(error));
                }
            };
            core.hooks.reply.iter().for_each(|hook| hook(&reply, attempt));
            if !reply.status().is_redirection() {
                return Ok((reply, None));
            }
            if let Err(reason) = hop.follow(&reply, self.request.can_be_replayed()) {
                return Ok((reply, Some(reason)));
            }
        }
    }

    async fn build(&self, hop: &Hop, uploaded: &Arc<AtomicU64>) -> Result<reqwest::Request> {
        let mut request = reqwest::Request::new(hop.method.clone(), hop.url.clone());
        *request.headers_mut() = self.request.headers.clone();
        hop.restrict(request.headers_mut());
        match &self.request.payload {
            Payload::Bytes(_, bytes) if hop.has_body => *request.body_mut() = Some(bytes.clone().into()),
            Payload::Form { texts, files } if hop.has_body => {
                let form = body::form(texts, files, uploaded, self.plan.progress.as_ref()).await?;
                request.headers_mut().remove(CONTENT_TYPE);
                let builder = reqwest::RequestBuilder::from_parts(self.plan.core.http.clone(), request);
                return builder.multipart(form).build().map_err(transport_error);
            }
            // Some gateways answer 411 to a POST that does not say that it is empty.
            _ if hop.method == reqwest::Method::POST => {
                drop(request.headers_mut().insert(reqwest::header::CONTENT_LENGTH, 0.into()))
            }
            _ => {}
        }
        Ok(request)
    }
}

/// Waits for the headers. An upload that is moving does not count as silence.
async fn await_reply<T>(reply: impl Future<Output = T>, uploaded: &AtomicU64, clock: Clock) -> Result<T> {
    let mut reply = pin!(reply);
    loop {
        let before = uploaded.load(Ordering::Relaxed);
        match timeout_at(clock.silence_ends(Instant::now()), reply.as_mut()).await {
            Ok(reply) => return Ok(reply),
            Err(_) if uploaded.load(Ordering::Relaxed) > before && clock.allows(Default::default()) => {}
            Err(_) => return Err(clock.expired()),
        }
    }
}

fn transport_error(error: reqwest::Error) -> Error {
    let error = error.without_url();
    let upload =
        std::iter::successors(error.source(), |it| (*it).source()).find(|cause| cause.is::<UploadFailed>());
    let (kind, message) = match upload {
        Some(cause) => (ErrorKind::Io, cause.to_string()),
        None if error.is_timeout() && error.is_connect() => {
            (ErrorKind::Timeout, "timed out while connecting".to_owned())
        }
        None if error.is_timeout() => (ErrorKind::Timeout, "the HTTP client's own timeout passed".to_owned()),
        None if error.is_connect() => (ErrorKind::Connect, format!("cannot connect: {}", causes(&error))),
        None if error.is_builder() => (ErrorKind::Config, causes(&error)),
        None => (ErrorKind::Connect, format!("the connection ended before a reply came: {}", causes(&error))),
    };
    Error::new(kind, message).with_source(error)
}

/// The last two causes of an error, which are the ones that say something.
pub(crate) fn causes(error: &dyn std::error::Error) -> String {
    let chain: Vec<String> =
        std::iter::successors(Some(error), |it| (*it).source()).map(ToString::to_string).collect();
    chain[chain.len().saturating_sub(2)..].join(": ")
}
