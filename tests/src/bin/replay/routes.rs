//! The form of the generated tables, which have a row for each method and for each backend's extras.

use openai_dialects::AnyBlockingClient;
use serde::de::DeserializeOwned;

use crate::exchange::Exchange;
use crate::tables::ROUTES;

pub struct Route {
    pub method: &'static str,
    pub path: &'static str,
    pub takes_json: bool,
    /// The method of `Exchange` that reads the reply.
    pub reader: &'static str,
    pub call: fn(&AnyBlockingClient, &mut Exchange),
}

/// The method that suits a recorded exchange best, of those on its route.
pub fn find(method: &str, path: &str, has_json: bool, streamed: bool) -> Option<&'static Route> {
    let on_route = ROUTES.iter().filter(|it| it.method == method && it.path == path);
    on_route.min_by_key(|it| ((it.reader == "events") != streamed, it.takes_json != has_json))
}

pub fn sample<T: DeserializeOwned>(json: &str) -> T {
    serde_json::from_str(json).expect("the generator's samples fit their types")
}

/// Every call is forced: `served` reports a missing operation, and the reply is worth reading anyway.
#[macro_export]
macro_rules! routes {
    ($client:ident, $exchange:ident; $($method:literal $path:literal $json:literal $reader:ident $call:expr;)*) => {
        use $crate::routes::{Route, sample};

        pub const ROUTES: &[Route] = &[$(Route {
            method: $method,
            path: $path,
            takes_json: $json,
            reader: stringify!($reader),
            call: |$client, $exchange| {
                let outcome = $call.even_if_unsupported().send();
                $exchange.$reader(outcome);
            },
        }),*];
    };
}

#[macro_export]
macro_rules! extras {
    ($($backend:literal $of:literal $module:ident::$extras:ident;)*) => {
        /// The backend, the shared type, and the reader of what the one adds to the other.
        pub const EXTRAS: &[(&str, &str, $crate::audit::ReadExtras)] =
            &[$(($backend, $of, $crate::audit::read_extras::<openai_dialects::$module::$extras>)),*];
    };
}
