//! The `reqwest::Client` underneath.

use std::time::Duration;

use crate::dialect::Dialect;
use crate::error::{Error, Result};

#[derive(Default)]
pub(super) struct Http {
    pub client: Option<reqwest::Client>,
    pub builder: Option<reqwest::ClientBuilder>,
    pub connect_timeout: Option<Duration>,
}

impl Http {
    pub fn build(self, dialect: &Dialect, sends_key: bool) -> Result<reqwest::Client> {
        if let Some(client) = self.client {
            // reqwest drops `Authorization` when it follows a redirect to another host, but no other key header.
            return match dialect.key_header.filter(|_| sends_key) {
                None => Ok(client),
                Some(header) => Err(Error::config(format!(
                    "a ready-made `reqwest::Client` could carry the `{header}` header through a redirect to another \
                     host; give its `reqwest::ClientBuilder` to `http_builder` instead"
                ))),
            };
        }
        let builder = self
            .builder
            .unwrap_or_else(|| reqwest::Client::builder().connect_timeout(Duration::from_secs(10)));
        let builder = match self.connect_timeout {
            Some(timeout) => builder.connect_timeout(timeout),
            None => builder,
        };
        let built = builder.redirect(reqwest::redirect::Policy::none()).build();
        built.map_err(|error| {
            Error::config(format!("the HTTP client could not be built: {}", crate::call::causes(&error)))
        })
    }
}
