//! Passes requests on to a server, and keeps what goes each way.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use futures_util::StreamExt;
use http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use http::{HeaderMap, StatusCode};

use super::content::Content;
use super::file::{self, Answered, Exchange, Failure};
use super::redact::{self, Sent};
use crate::error::{Error, ErrorKind, Result, Secrets};
use crate::transport::{Body, Request, Response, Transport, TransportError};

pub(super) struct Tape {
    path: PathBuf,
    /// In the order of their requests. They are redacted only at the end, when every secret is known.
    takes: Mutex<Vec<Take>>,
}

/// One exchange, as far as it has come.
struct Take {
    sent: Sent,
    head: Option<(StatusCode, HeaderMap)>,
    body: Vec<u8>,
    failure: Option<Failure>,
}

impl Tape {
    pub fn new(path: PathBuf) -> Self {
        Self { path, takes: Mutex::default() }
    }

    pub async fn record(
        self: &Arc<Self>,
        request: Request,
        server: &dyn Transport,
    ) -> Result<Response, TransportError> {
        let (head, body) = request.into_parts();
        let body = body.into_bytes().await.map_err(TransportError::not_sent)?;
        let place = self.start(Sent { head: head.clone(), body: body.clone() });
        let response = match server.send(Request::from_parts(head, body.into())).await {
            Ok(response) => response,
            Err(error) => {
                self.takes()[place].failure = Some(failure(error.as_error(), error.may_have_been_sent()));
                return Err(error);
            }
        };
        self.takes()[place].head = Some((response.status(), response.headers().clone()));
        Ok(response.map(|body| self.clone().copying(body, place)))
    }

    fn start(&self, sent: Sent) -> usize {
        let mut takes = self.takes();
        takes.push(Take { sent, head: None, body: Vec::new(), failure: None });
        takes.len() - 1
    }

    fn copying(self: Arc<Self>, body: Body, place: usize) -> Body {
        let length = body.length();
        let copied = body.map(move |chunk| {
            let chunk = chunk.map_err(TransportError::from);
            let take = &mut self.takes()[place];
            match &chunk {
                Ok(bytes) => take.body.extend_from_slice(bytes),
                Err(error) => take.failure = Some(failure(error.as_error(), true)),
            }
            chunk
        });
        Body::from_stream(copied).with_length(length)
    }

    pub fn save(&self) -> Result<()> {
        let takes = self.takes();
        let mut secrets = Secrets::default();
        for take in takes.iter() {
            secrets.add_all(&take.sent.secrets());
            take.sent.add_secrets_in_reply(&take.body, &mut secrets);
        }
        file::write(&self.path, takes.iter().map(|take| take.redacted(&secrets)).collect())
    }

    fn takes(&self) -> MutexGuard<'_, Vec<Take>> {
        self.takes.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Take {
    fn redacted(&self, secrets: &Secrets) -> Exchange {
        let response = self.head.as_ref().map(|(status, headers)| {
            let mut body = self.sent.redacted_reply(&self.body, secrets);
            if !status.is_success() {
                body = self.sent.without_echoes(&body);
            }
            let body =
                if self.is_json_reply(headers) { Content::of(&body) } else { Content::verbatim(&body) };
            Answered { status: status.as_u16(), headers: redact::headers(headers, secrets), body }
        });
        let abandoned =
            || failure(&Error::new(ErrorKind::Timeout, "the call ended before a reply came"), true);
        let failure = self.failure.clone().or_else(|| response.is_none().then(abandoned));
        let failure =
            failure.map(|it| Failure { message: redact::redacted_text(&it.message, secrets), ..it });
        Exchange { request: self.sent.redacted(secrets), response, failure }
    }

    /// A file that is downloaded may be JSON too, but its spacing is part of it.
    fn is_json_reply(&self, headers: &HeaderMap) -> bool {
        let is_file =
            headers.contains_key(CONTENT_DISPOSITION) || self.sent.head.uri.path().ends_with("/content");
        !is_file && headers.get(CONTENT_TYPE).is_some_and(|it| it.as_bytes().starts_with(b"application/json"))
    }
}

fn failure(error: &Error, may_have_been_sent: bool) -> Failure {
    Failure {
        kind: error.kind().as_str().to_owned(),
        message: error.message().to_owned(),
        may_have_been_sent,
        retryable: error.is_retryable(),
    }
}
