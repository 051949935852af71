//! Asks the SDK what its client would send, so that a quirk which the overlay makes up for is no difference.

use anyhow::{Result, anyhow, ensure};
use openai_dialects::__private::{self as rt, Preview};
use reqwest::Url;
use serde_json::Value;

use super::endpoint::Endpoint;
use super::tables;

pub struct Client {
    /// The base URL as given, with any credentials.
    pub url: Url,
    dialect: &'static rt::Dialect,
}

impl Client {
    /// `own_path` is what a bare origin gets. The messages do not repeat the URL, which may hold a key.
    pub fn new(text: &str, document: &Value, own_path: &str) -> Result<Self> {
        let text = text.trim();
        ensure!(
            text.split_once("://").is_some_and(|it| ["http", "https"].contains(&&*it.0.to_lowercase())),
            "the URL must start with http:// or https://"
        );
        let url = Url::parse(text).map_err(|error| anyhow!("the URL is not valid: {error}"))?;
        Ok(Self { url, dialect: tables::dialect(document, own_path)? })
    }

    /// Only the path ever changes, so every request goes to the origin that was given.
    pub fn request(&self, endpoint: Endpoint, model: &str, body: &Value) -> Result<Preview, String> {
        let operation = tables::operation(endpoint);
        rt::preview(self.dialect, self.url.as_str(), operation, vec![model.to_owned()], body)
            .map_err(|it| it.to_string())
    }

    /// The base URL that the client uses, without credentials.
    pub fn base_url(&self) -> String {
        self.request(Endpoint::Models, "", &Value::Null).map(|it| it.base_url).unwrap_or_default()
    }

    /// A request's URL with the base URL's user name and password, which the HTTP client turns into a header.
    pub fn with_user(&self, request: &Preview) -> Url {
        let mut url = Url::parse(&request.url).unwrap_or_else(|_| self.url.clone());
        // Neither can fail on a URL that has a host.
        let _ = (url.set_username(self.url.username()), url.set_password(self.url.password()));
        url
    }

    pub fn may_hold_key(&self) -> bool {
        self.url.query().is_some() || !self.url.username().is_empty() || self.url.password().is_some()
    }
}

/// The path of a backend's default URL.
pub fn own_path(document: &Value) -> String {
    let server = document["servers"][0]["url"].as_str().unwrap_or_default();
    let path = Url::parse(server).map_or_else(|_| server.to_owned(), |url| url.path().to_owned());
    path.trim_end_matches('/').to_owned()
}
