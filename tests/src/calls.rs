//! The generated tables, which have a row for each method and for each backend's extras.

use openai_dialects::__private::Model;
use openai_dialects::{AnyBlockingClient, Blocking, Download, Event, EventStream, Reply, Result};
use serde::de::DeserializeOwned;

/// Gives a call its values, and reads its outcome. `least` is the JSON of the smallest value that fits.
pub trait Caller {
    fn request<R: Model + DeserializeOwned>(&mut self, least: &str) -> R;
    /// The value for a query or header parameter, by its name on the wire.
    fn parameter<T: Model + DeserializeOwned>(&mut self, name: &str) -> Option<T>;
    fn whole<T: Model>(&mut self, outcome: Result<Reply<T>>);
    fn events<E: Event + DeserializeOwned>(&mut self, outcome: Result<EventStream<E, Blocking>>);
    fn download(&mut self, outcome: Result<Download<Blocking>>);
    fn untyped<T>(&mut self, outcome: Result<Reply<T>>);

    /// The value for a parameter that the method requires.
    fn argument<T: Model + DeserializeOwned>(&mut self, name: &str, least: &str) -> T {
        self.parameter(name).unwrap_or_else(|| least_value(least))
    }
}

pub fn least_value<T: DeserializeOwned>(json: &str) -> T {
    serde_json::from_str(json).expect("the generator's samples fit their types")
}

/// One method of the SDK. It gives each parameter of its path as `my-NAME`.
pub struct Row<C> {
    pub method: &'static str,
    pub path: &'static str,
    pub streams: bool,
    takes_json: bool,
    pub call: fn(&AnyBlockingClient, &mut C),
}

impl<C> Clone for Row<C> {
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

pub struct Calls<C>(Vec<Row<C>>);

impl<C: Caller> Calls<C> {
    pub fn all() -> Self {
        Self(tables::rows())
    }

    pub fn rows(&self) -> &[Row<C>] {
        &self.0
    }

    /// The method that suits a request best, of those on its route.
    pub fn find(&self, method: &str, path: &str, has_json: bool, streamed: bool) -> Option<Row<C>> {
        let on_route = self.0.iter().filter(|it| it.method == method && it.path == path);
        on_route.min_by_key(|it| (it.streams != streamed, it.takes_json != has_json)).cloned()
    }
}

/// Every call is forced, since a reply is worth reading even from a backend that is not known to give it.
macro_rules! calls {
    (
        $client:ident, $caller:ident;
        $($method:literal $path:literal $json:literal $reader:ident $call:expr
            $(, $wire:literal $setter:ident($ty:ty))*;)*
    ) => {
        use openai_dialects::__private as rt;
        use openai_dialects::types::*;

        use super::{Caller, Row};

        pub fn rows<C: Caller>() -> Vec<Row<C>> {
            vec![$(Row {
                method: $method,
                path: $path,
                streams: stringify!($reader) == "events",
                takes_json: $json,
                call: |$client, $caller: &mut C| {
                    let call = $call;
                    $(let call = match $caller.parameter::<$ty>($wire) {
                        Some(value) => call.$setter(value),
                        None => call,
                    };)*
                    $caller.$reader(call.even_if_unsupported().send());
                },
            }),*]
        }
    };
}

macro_rules! extras {
    ($($backend:literal $of:literal $module:ident::$extras:ident;)*) => {
        /// The backend, the shared type, and the reader of what the one adds to the other.
        pub const EXTRAS: &[(&str, &str, $crate::audit::ReadExtras)] =
            &[$(($backend, $of, $crate::audit::read_extras::<openai_dialects::$module::$extras>)),*];
    };
}

#[allow(deprecated)]
#[path = "../generated/calls.rs"]
mod tables;

pub use tables::EXTRAS;
