//! Saves the connection of a stream whose last event has come but whose body has not quite ended.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use futures_channel::oneshot;
use futures_util::{FutureExt, StreamExt};

use crate::transport::Body;
use crate::transport::platform::{Instant, detach, timeout, timeout_at};

/// A body that has not ended this long, or this many bytes, after its last event is dropped with its connection.
const LONGEST: Duration = Duration::from_secs(1);
const MOST_BYTES: usize = 64 << 10;
/// For this long after the last event, the next call waits for the connection, which costs less than a handshake.
const WORTH_WAITING: Duration = Duration::from_millis(20);

/// The bodies of one client that are being read to their ends.
#[derive(Default)]
pub(crate) struct Lingering(Mutex<Vec<(Instant, oneshot::Receiver<()>)>>);

impl Lingering {
    pub(super) fn add(&self, mut body: Body) {
        if matches!(body.next().now_or_never(), Some(None)) {
            return;
        }
        let (signal, ended) = oneshot::channel();
        detach(async move {
            let _ = timeout(LONGEST, drain(body)).await;
            let _ = signal.send(());
        });
        self.recent().push((Instant::now() + WORTH_WAITING, ended));
    }

    /// Waits a moment if a connection is about to be free.
    pub(super) async fn connection_free(&self) {
        let Some((until, ended)) = self.recent().pop() else { return };
        let _ = timeout_at(until, ended).await;
    }

    fn recent(&self) -> MutexGuard<'_, Vec<(Instant, oneshot::Receiver<()>)>> {
        let mut bodies = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        bodies.retain(|(until, _)| *until > Instant::now());
        bodies
    }
}

async fn drain(mut body: Body) {
    let mut bytes = 0;
    while bytes <= MOST_BYTES
        && let Some(Ok(chunk)) = body.next().await
    {
        bytes += chunk.len().max(1);
    }
}
