//! Async or blocking: one implementation, driven in two ways.

use std::fmt::Debug;

pub use futures_util::future::BoxFuture;

use crate::error::{BoxError, Result};
use crate::transport::platform::Task;

/// How a client's calls finish: [`Async`], or `Blocking` with the feature `blocking`.
pub trait Mode: Sealed + Copy + Debug + Send + Sync + 'static {
    /// What a method gives for a result of type `T`: a future of it, or the result itself.
    type Output<'a, T: 'a>;

    #[doc(hidden)]
    fn run<'a, T: 'a>(future: BoxFuture<'a, T>) -> Self::Output<'a, T>;

    /// The same for a future that only queues work for a task, and does not wait until that is done.
    #[doc(hidden)]
    fn run_queueing<'a, T: 'a>(future: BoxFuture<'a, T>) -> Self::Output<'a, T> {
        Self::run(future)
    }

    /// Starts work that goes on while its result is not awaited, and stops when that is dropped.
    #[doc(hidden)]
    fn spawn<T: Send + 'static>(work: BoxFuture<'static, T>) -> BoxFuture<'static, Result<T, BoxError>>;

    #[doc(hidden)]
    fn prepare() -> Result<()> {
        Ok(())
    }
}

pub trait Sealed {}

/// Calls are futures, which need a Tokio runtime, or on WebAssembly the JavaScript event loop.
#[derive(Clone, Copy, Debug)]
pub struct Async;

impl Sealed for Async {}

impl Mode for Async {
    type Output<'a, T: 'a> = BoxFuture<'a, T>;

    fn run<'a, T: 'a>(future: BoxFuture<'a, T>) -> BoxFuture<'a, T> {
        future
    }

    fn spawn<T: Send + 'static>(work: BoxFuture<'static, T>) -> BoxFuture<'static, Result<T, BoxError>> {
        Box::pin(Task::spawn(work))
    }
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

        #[cfg(all(feature = "blocking", not(target_family = "wasm")))]
        impl<$($generics)*> Iterator for $blocking {
            type Item = $item;

            fn next(&mut self) -> Option<$item> {
                $crate::call::block_on(std::future::poll_fn(|context| self.poll_item(context)))
            }
        }
    };
}

pub(crate) use iterable;

/// Gives a backend in another crate its `BlockingClient`, if this crate has the feature.
#[cfg(all(feature = "blocking", not(target_family = "wasm")))]
#[doc(hidden)]
#[macro_export]
macro_rules! __blocking_alias {
    ($backend:ident) => {
        /// A blocking client for this backend.
        pub type BlockingClient = $crate::Client<$backend, $crate::Blocking>;
    };
}

#[cfg(any(not(feature = "blocking"), target_family = "wasm"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __blocking_alias {
    ($backend:ident) => {};
}
