//! When a failed call is tried again, and after how long.

use std::time::Duration;

use crate::error::Error;

/// When a failed call is tried again.
///
/// An error is retried if [`Error::is_retryable`] says so, except after a stream has given an item, with a file from a
/// reader, or when a call that creates something lasting may have arrived.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RetryPolicy {
    max_retries: u32,
    first_delay: Duration,
    longest_delay: Duration,
    longest_server_delay: Duration,
}

impl Default for RetryPolicy {
    fn default() -> Self {
        Self {
            max_retries: 2,
            first_delay: Duration::from_millis(500),
            longest_delay: Duration::from_secs(8),
            longest_server_delay: Duration::from_secs(120),
        }
    }
}

impl RetryPolicy {
    /// One attempt and no more.
    pub fn none() -> Self {
        Self::default().max_retries(0)
    }

    /// How many more attempts may follow the first. The default is 2.
    pub fn max_retries(self, max_retries: u32) -> Self {
        Self { max_retries, ..self }
    }

    /// The first wait, which doubles up to the longest. Each is cut by up to a quarter at random. The defaults are half
    /// a second and 8 seconds.
    pub fn backoff(self, first: Duration, longest: Duration) -> Self {
        Self { first_delay: first, longest_delay: longest, ..self }
    }

    /// The longest wait that a server may ask for. For a longer one the error is returned at once. The default is 2 minutes.
    pub fn max_retry_after(self, longest: Duration) -> Self {
        Self { longest_server_delay: longest, ..self }
    }

    /// The wait after this many attempts have failed, or `None` to give up.
    pub(super) fn delay(&self, error: &Error, attempts: u32) -> Option<Duration> {
        (attempts <= self.max_retries && error.is_retryable()).then(|| self.wait(error, attempts))?
    }

    pub(super) fn wait(&self, error: &Error, attempts: u32) -> Option<Duration> {
        if let Some(asked) = error.retry_after().filter(|asked| !asked.is_zero()) {
            return (asked <= self.longest_server_delay).then_some(asked);
        }
        let full = self
            .first_delay
            .saturating_mul(2u32.saturating_pow(attempts.saturating_sub(1)))
            .min(self.longest_delay);
        Some(full - (full / 4).mul_f64(fastrand::f64()))
    }
}
