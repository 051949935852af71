//! Blocking calls: the same futures, polled on the caller's thread.

mod driver;

use std::future::poll_fn;
use std::pin::pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::task::{Context, Poll, Wake, Waker};
use std::thread::{self, Thread};

use futures_channel::oneshot;
use futures_util::future::{Either, select};
use futures_util::task::AtomicWaker;
use tokio::runtime::Handle;

use super::mode::{BoxFuture, Mode, Sealed};
use crate::error::{BoxError, Error, Result};
use crate::transport::platform::Task;
use driver::Driver;

/// Calls block their thread, and streams and lists are iterators. No runtime is needed.
#[derive(Clone, Copy, Debug)]
pub struct Blocking;

static DRIVER: LazyLock<std::io::Result<Arc<Driver>>> = LazyLock::new(Driver::start);

struct Signal {
    /// A nested call on the same thread can use up an `unpark`.
    is_raised: AtomicBool,
    thread: Thread,
    while_driving: AtomicWaker,
}

impl Wake for Signal {
    fn wake(self: Arc<Self>) {
        self.is_raised.store(true, Ordering::Release);
        self.while_driving.wake();
        self.thread.unpark();
    }
}

impl Signal {
    fn take(&self) -> bool {
        self.is_raised.swap(false, Ordering::Acquire)
    }

    fn park(&self) {
        while !self.take() {
            thread::park();
        }
    }

    fn poll(&self, context: &mut Context) -> Poll<()> {
        self.while_driving.register(context.waker());
        if self.take() { Poll::Ready(()) } else { Poll::Pending }
    }
}

/// Unlike those of Tokio and `futures`, this does not panic inside another executor, or inside itself when a tool
/// makes a blocking call. The future is polled outside the driver, so a slow hook holds up no other thread.
pub(crate) fn block_on<T>(future: impl Future<Output = T>) -> T {
    let driver = DRIVER.as_deref().ok();
    // A thread that has a handle may be inside a runtime, where Tokio does not let it drive one.
    let own_to_drive = driver.filter(|_| Handle::try_current().is_err());
    let _context = driver.map(|it| it.handle().enter());
    own_to_drive.into_iter().for_each(Driver::catch_up);

    let signal = Arc::new(Signal {
        is_raised: false.into(),
        thread: thread::current(),
        while_driving: AtomicWaker::new(),
    });
    let waker = Waker::from(signal.clone());
    let mut future = pin!(tokio::task::unconstrained(future));
    loop {
        if let Poll::Ready(output) = future.as_mut().poll(&mut Context::from_waker(&waker)) {
            return output;
        }
        match (own_to_drive, driver) {
            (Some(driver), _) => driver.drive_until(poll_fn(|context| signal.poll(context))),
            (None, Some(driver)) => driver.drive_during(|| signal.park()),
            (None, None) => signal.park(),
        }
    }
}

impl Sealed for Blocking {}

impl Mode for Blocking {
    type Output<'a, T: 'a> = T;

    fn run<'a, T: 'a>(future: BoxFuture<'a, T>) -> T {
        block_on(future)
    }

    fn run_queueing<'a, T: 'a>(future: BoxFuture<'a, T>) -> T {
        let output = block_on(future);
        DRIVER.iter().for_each(|driver| driver.hand_over());
        output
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
