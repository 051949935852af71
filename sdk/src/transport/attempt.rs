//! What travels with a request, in its extensions.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use url::Url;

use crate::dialect::Operation;
use crate::error::Secrets;

/// One sending of a request, as a hook or a transport sees it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Attempt {
    /// The operation that is being called.
    pub operation: &'static Operation,
    /// 1 for the first try.
    pub number: u32,
    /// A redirect has led to another origin, so no credential should be added.
    pub cross_origin: bool,
}

/// What the client and this crate's transports tell each other about a call. It outlives a request that is dropped,
/// as on a timeout.
pub(crate) struct Notes {
    of_client: Arc<Secrets>,
    of_call: Mutex<Secrets>,
    /// Where the call goes first, so that the URL need not be parsed again.
    #[cfg_attr(target_family = "wasm", allow(dead_code))]
    pub url: Url,
    /// The proxy that the call went through.
    pub proxy: OnceLock<String>,
}

impl Notes {
    pub fn new(of_client: Arc<Secrets>, url: Url) -> Self {
        Self { of_client, of_call: Mutex::default(), url, proxy: OnceLock::new() }
    }

    /// For credentials that the client was not built with, such as a callback's key or a hook's header.
    pub fn added_secrets(&self) -> MutexGuard<'_, Secrets> {
        self.of_call.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn all_secrets(&self) -> Secrets {
        let mut secrets = self.added_secrets().clone();
        secrets.add_all(&self.of_client);
        secrets
    }
}
