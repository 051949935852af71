//! Lets a rate limit on one call hold back the others of a group.

use std::sync::Mutex;
use std::time::Duration;

use crate::call::{BoxFuture, Interceptor};
use crate::error::{Error, ErrorKind};
use crate::transport::platform::{Instant, sleep_until};

/// When the calls may go on.
#[derive(Default)]
pub struct Pause(Mutex<Option<Instant>>);

impl Pause {
    fn end(&self) -> Option<Instant> {
        self.0.lock().ok().and_then(|it| *it).filter(|end| *end > Instant::now())
    }
}

impl Interceptor for Pause {
    fn admit(&self) -> Option<BoxFuture<'_, ()>> {
        Some(Box::pin(async {
            while let Some(end) = self.end() {
                sleep_until(end).await;
            }
        }))
    }

    fn note_failure(&self, error: &Error, wait: Option<Duration>) {
        if let (ErrorKind::RateLimit, Some(wait), Ok(mut end)) = (error.kind(), wait, self.0.lock()) {
            *end = (*end).max(Instant::now().checked_add(wait));
        }
    }
}
