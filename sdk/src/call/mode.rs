//! Async or blocking: one implementation, driven in two ways.

use std::fmt::Debug;

pub use futures_util::future::BoxFuture;

use crate::error::Result;

/// How a client's calls finish: [`Async`], or `Blocking` with the feature `blocking`.
pub trait Mode: Sealed + Copy + Debug + Send + Sync + 'static {
    /// What a method gives for a result of type `T`: a future of it, or the result itself.
    type Output<'a, T: 'a>;

    #[doc(hidden)]
    fn run<'a, T: 'a>(future: BoxFuture<'a, T>) -> Self::Output<'a, T>;

    #[doc(hidden)]
    fn prepare() -> Result<()> {
        Ok(())
    }
}

pub trait Sealed {}

/// Calls are futures, which need a Tokio runtime.
#[derive(Clone, Copy, Debug)]
pub struct Async;

impl Sealed for Async {}

impl Mode for Async {
    type Output<'a, T: 'a> = BoxFuture<'a, T>;

    fn run<'a, T: 'a>(future: BoxFuture<'a, T>) -> BoxFuture<'a, T> {
        future
    }
}

#[cfg(feature = "blocking")]
pub use blocking::Blocking;
#[cfg(feature = "blocking")]
pub(crate) use blocking::block_on;

#[cfg(feature = "blocking")]
mod blocking {
    use std::pin::pin;
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::sync::{Arc, LazyLock};
    use std::task::{Context, Poll, Wake, Waker};
    use std::thread::{self, Thread};

    use tokio::runtime::{Builder, Handle};

    use super::{BoxFuture, Mode, Sealed};
    use crate::{Error, Result};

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

        fn prepare() -> Result<()> {
            DRIVER
                .as_ref()
                .map(drop)
                .map_err(|error| Error::config(format!("the I/O thread did not start: {error}")))
        }
    }
}

/// Lets a builder with a `start` method be sent, in either mode, or awaited.
macro_rules! sendable {
    (<$($parameter:ident $(: $bound:path)?),*> $name:ident => $output:ty) => {
        impl<$($parameter: 'static $(+ $bound)?,)* M: $crate::Mode> $name<$($parameter,)* M> {
            /// Sends it. An async client can also just `.await` it.
            pub fn send(self) -> M::Output<'static, $output> {
                M::run(self.start())
            }
        }

        impl<$($parameter: 'static $(+ $bound)?),*> IntoFuture for $name<$($parameter,)* $crate::Async> {
            type Output = $output;
            type IntoFuture = $crate::call::BoxFuture<'static, $output>;

            fn into_future(self) -> Self::IntoFuture {
                self.start()
            }
        }
    };
}

/// Makes a type with a `poll_item` method a `Stream` when async and an `Iterator` when blocking.
macro_rules! iterable {
    ([$($generics:tt)*] $asynchronous:ty, $blocking:ty => $item:ty) => {
        impl<$($generics)*> $asynchronous {
            /// The next item, or `None` at the end. It is also a `futures::Stream`.
            #[allow(clippy::should_implement_trait)]
            pub fn next(&mut self) -> impl Future<Output = Option<$item>> + Send + Unpin {
                std::future::poll_fn(|context| self.poll_item(context))
            }
        }

        impl<$($generics)*> futures_core::Stream for $asynchronous {
            type Item = $item;

            fn poll_next(self: std::pin::Pin<&mut Self>, context: &mut std::task::Context) -> std::task::Poll<Option<$item>> {
                self.get_mut().poll_item(context)
            }
        }

        #[cfg(feature = "blocking")]
        impl<$($generics)*> Iterator for $blocking {
            type Item = $item;

            fn next(&mut self) -> Option<$item> {
                $crate::call::block_on(std::future::poll_fn(|context| self.poll_item(context)))
            }
        }
    };
}

pub(crate) use {iterable, sendable};

/// Gives a backend in another crate its `BlockingClient`, if this crate has the feature.
#[cfg(feature = "blocking")]
#[doc(hidden)]
#[macro_export]
macro_rules! __blocking_alias {
    ($backend:ident) => {
        /// A blocking client for this backend.
        pub type BlockingClient = $crate::Client<$backend, $crate::Blocking>;
    };
}

#[cfg(not(feature = "blocking"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __blocking_alias {
    ($backend:ident) => {};
}
