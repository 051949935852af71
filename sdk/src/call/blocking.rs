//! The blocking driver: runs the same futures on the caller's thread, with their I/O on a shared one.

use std::pin::pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::task::{Context, Poll, Wake, Waker};
use std::thread::{self, Thread};

use futures_channel::oneshot;
use futures_util::future::{Either, select};
use tokio::runtime::{Builder, Handle};

use super::mode::{BoxFuture, Mode, Sealed};
use crate::error::{BoxError, Error, Result};
use crate::transport::platform::Task;

/// Calls block their thread, and streams and lists are iterators. No runtime is needed.
#[derive(Clone, Copy, Debug)]
pub struct Blocking;

/// One background thread drives the sockets and timers of every blocking client.
static DRIVER: LazyLock<std::io::Result<Handle>> = LazyLock::new(|| {
    let runtime = Builder::new_current_thread().enable_all().build()?;
    let handle = runtime.handle().clone();
    thread::Builder::new()
        .name("openai-dialects".to_owned())
        .spawn(move || runtime.block_on(std::future::pending::<()>()))?;
    Ok(handle)
});

/// The flag is there because a nested `block_on` on the same thread can use up an `unpark`.
struct Signal(Thread, AtomicBool);

impl Wake for Signal {
    fn wake(self: Arc<Self>) {
        self.1.store(true, Ordering::Release);
        self.0.unpark();
    }
}

/// Unlike those of Tokio and `futures`, this does not panic inside another executor, or inside itself when a tool
/// makes a blocking call.
pub(crate) fn block_on<T>(future: impl Future<Output = T>) -> T {
    let _context = DRIVER.as_ref().map(Handle::enter);
    let signal = Arc::new(Signal(thread::current(), AtomicBool::new(false)));
    let waker = Waker::from(signal.clone());
    let mut future = pin!(tokio::task::unconstrained(future));
    loop {
        if let Poll::Ready(output) = future.as_mut().poll(&mut Context::from_waker(&waker)) {
            return output;
        }
        while !signal.1.swap(false, Ordering::Acquire) {
            thread::park();
        }
    }
}

impl Sealed for Blocking {}

impl Mode for Blocking {
    type Output<'a, T: 'a> = T;

    fn run<'a, T: 'a>(future: BoxFuture<'a, T>) -> T {
        block_on(future)
    }

    /// The work gets a thread of its own. It runs the caller's hooks, which must not hold up the shared one.
    fn spawn<T: Send + 'static>(work: BoxFuture<'static, T>) -> BoxFuture<'static, Result<T, BoxError>> {
        let (mut done, result) = oneshot::channel();
        let thread = Task::spawn_blocking(move || {
            if let Either::Left((output, _)) = block_on(select(work, done.cancellation())) {
                let _ = done.send(output);
            }
        });
        Box::pin(async move {
            thread.await?;
            Ok(result.await?)
        })
    }

    fn prepare() -> Result<()> {
        match &*DRIVER {
            Ok(_) => Ok(()),
            Err(error) => Err(Error::config(format!("the I/O thread did not start: {error}"))),
        }
    }
}
