#![doc = include_str!("../generated/webhooks.md")]

mod signature;

use std::time::{Duration, SystemTime};

use http::header::HeaderMap;

use crate::error::{Error, ErrorKind, Result};
pub use crate::generated::webhooks::*;
use crate::model::{Demand, Model, read_text};
use crate::read::{Decoder, decode};
use crate::reply::wall_clock;
use signature::Secret;

/// Checks that a delivery comes from the holder of the secret, and is recent.
#[derive(Debug)]
pub struct Verifier {
    secret: Secret,
    tolerance: Duration,
}

impl Verifier {
    /// A verifier for the signing secret, with or without its `whsec_`. Quotes or a comment around it do no harm.
    pub fn new(secret: impl AsRef<str>) -> Result<Self> {
        Ok(Self {
            secret: Secret::new(secret.as_ref()).map_err(Error::config)?,
            tolerance: Duration::from_secs(300),
        })
    }

    /// A verifier for the secret in `OPENAI_WEBHOOK_SECRET`.
    pub fn from_env() -> Result<Self> {
        Self::new(
            std::env::var("OPENAI_WEBHOOK_SECRET")
                .map_err(|_| Error::config("OPENAI_WEBHOOK_SECRET is not set"))?,
        )
    }

    /// How far a delivery's timestamp may be from now, either way. The default is 5 minutes.
    pub fn tolerance(self, tolerance: Duration) -> Self {
        Self { tolerance, ..self }
    }

    /// Checks the signature in constant time, then reads the event. `body` must be the bytes as they came.
    ///
    /// A missing, wrong or stale signature is an [`Authentication`](ErrorKind::Authentication) error.
    pub fn verify(&self, headers: &HeaderMap, body: impl AsRef<[u8]>) -> Result<WebhookEvent> {
        self.verify_at(headers, body, wall_clock::now())
    }

    /// The same for a delivery that was received at another time, as from a queue.
    pub fn verify_at(
        &self,
        headers: &HeaderMap,
        body: impl AsRef<[u8]>,
        received: SystemTime,
    ) -> Result<WebhookEvent> {
        let verified = self.secret.verify(headers, body.as_ref(), received, self.tolerance);
        verified.map_err(|reason| Error::new(ErrorKind::Authentication, reason))?;
        let (mut event, text) = (WebhookEvent::blank(), decode::text(body.as_ref()));
        read_text(&mut event, &text, Demand::Nothing)
            .map_err(|fault| Decoder::DETACHED.explain(fault, &text))?;
        Ok(event)
    }
}
