//! Sets up a client.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;
use std::sync::Arc;
use std::time::Duration;

use base64::Engine;
use reqwest::header::{AUTHORIZATION, HeaderMap, HeaderValue, USER_AGENT};

use super::credentials::{Credentials, Secret, credential, header, missing};
use super::http::Http;
use super::{Client, Core};
use crate::call::{Async, Mode, Options, RetryPolicy};
use crate::dialect::{Address, Dialect, Operation};
use crate::error::{BoxError, Error, Result};
use crate::read::Limits;

/// Sets up a [`Client`]. A mistake in any setting is reported by [`build`](Self::build).
#[must_use]
pub struct ClientBuilder<B, M = Async> {
    draft: Draft,
    marker: PhantomData<fn() -> (B, M)>,
}

/// One sending of a request, as a hook sees it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Attempt {
    /// The operation that is being called.
    pub operation: &'static Operation,
    /// 1 for the first try.
    pub number: u32,
}

type RequestHook = Box<dyn Fn(&mut reqwest::Request, Attempt) + Send + Sync>;
type ReplyHook = Box<dyn Fn(&reqwest::Response, Attempt) + Send + Sync>;

#[derive(Default)]
pub(crate) struct Hooks {
    pub request: Vec<RequestHook>,
    pub reply: Vec<ReplyHook>,
}

struct Draft {
    dialect: &'static Dialect,
    reads_env: bool,
    base_url: Option<String>,
    credentials: Credentials,
    headers: Vec<(String, String)>,
    settings: BTreeMap<String, String>,
    http: Http,
    options: Options,
    limits: Limits,
    hooks: Hooks,
    trace_content: bool,
}

impl<B, M: Mode> ClientBuilder<B, M> {
    pub(super) fn new(dialect: &'static Dialect) -> Self {
        let draft = Draft {
            dialect,
            reads_env: false,
            base_url: None,
            credentials: Credentials::default(),
            headers: Vec::new(),
            settings: BTreeMap::new(),
            http: Http::default(),
            options: Options::default(),
            limits: Limits::default(),
            hooks: Hooks::default(),
            trace_content: false,
        };
        Self { draft, marker: PhantomData }
    }

    fn with(mut self, change: impl FnOnce(&mut Draft)) -> Self {
        change(&mut self.draft);
        self
    }

    /// Reads whatever is not set here from the backend's own environment variables. An empty one counts as unset.
    pub fn with_env(self) -> Self {
        self.with(|it| it.reads_env = true)
    }

    /// Where the API is, with its `/v1`. A bare origin gets the backend's usual path, and a query is kept.
    pub fn base_url(self, url: impl Into<String>) -> Self {
        self.with(|it| it.base_url = Some(url.into()))
    }

    /// The API key. White space around it is dropped.
    pub fn api_key(self, key: impl AsRef<str>) -> Self {
        self.with(|it| it.credentials.api_key = Secret::fixed(key.as_ref()))
    }

    /// Asks an async callback for the API key before each attempt.
    pub fn api_key_with<F>(self, fetch: impl Fn() -> F + Send + Sync + 'static) -> Self
    where
        F: Future<Output = Result<String, BoxError>> + Send + 'static,
    {
        self.with(|it| it.credentials.api_key = Some(Secret::Callback(Arc::new(move || Box::pin(fetch())))))
    }

    /// A token that goes in `Authorization: Bearer` on every backend, such as a Microsoft Entra token. It wins over a key.
    pub fn bearer_token(self, token: impl AsRef<str>) -> Self {
        self.with(|it| it.credentials.bearer_token = Secret::fixed(token.as_ref()))
    }

    /// Asks an async callback for the bearer token before each attempt.
    pub fn bearer_token_with<F>(self, fetch: impl Fn() -> F + Send + Sync + 'static) -> Self
    where
        F: Future<Output = Result<String, BoxError>> + Send + 'static,
    {
        self.with(|it| {
            it.credentials.bearer_token = Some(Secret::Callback(Arc::new(move || Box::pin(fetch()))))
        })
    }

    /// The key for the operations under `admin()`, which take no other.
    pub fn admin_key(self, key: impl AsRef<str>) -> Self {
        self.with(|it| it.credentials.admin_key = Secret::fixed(key.as_ref()))
    }

    /// A header for every request. It replaces one of the same name that the client would send.
    pub fn header(self, name: impl Into<String>, value: impl Into<String>) -> Self {
        self.with(|it| it.headers.push((name.into(), value.into())))
    }

    /// One of the backend's own settings, by name. A typed builder also has a method for each.
    pub fn setting(self, name: impl Into<String>, value: impl Into<String>) -> Self {
        self.with(|it| drop(it.settings.insert(name.into(), value.into())))
    }

    /// Fails a call before sending if it sets a field that the backend ignores or refuses.
    pub fn strict(self, strict: bool) -> Self {
        self.with(|it| it.options.strict = strict)
    }

    /// When calls are tried again.
    pub fn retry(self, policy: RetryPolicy) -> Self {
        self.with(|it| it.options.retry = policy)
    }

    /// The longest that a whole call may take, with its retries and its stream. There is none by default.
    pub fn timeout(self, timeout: Duration) -> Self {
        self.with(|it| it.options.timeout = Some(timeout))
    }

    /// The longest silence from the server. The default, 10 minutes, leaves a local model time to load.
    pub fn read_timeout(self, timeout: Duration) -> Self {
        self.with(|it| it.options.read_timeout = timeout)
    }

    /// The longest wait for a connection. The default is 10 seconds.
    pub fn connect_timeout(self, timeout: Duration) -> Self {
        self.with(|it| it.http.connect_timeout = Some(timeout))
    }

    /// Bounds on what the server may send.
    pub fn limits(self, limits: Limits) -> Self {
        self.with(|it| it.limits = limits)
    }

    /// Uses a ready-made HTTP client, with its own connect timeout and redirect policy.
    ///
    /// When reqwest follows a redirect to another host, it drops `Authorization` but keeps other headers. So this is
    /// refused for a backend that sends its key in another header, and is unwise with a secret in
    /// [`header`](Self::header). Use [`http_builder`](Self::http_builder) for those.
    pub fn http_client(self, client: reqwest::Client) -> Self {
        self.with(|it| it.http.client = Some(client))
    }

    /// Builds the HTTP client from these settings (proxies, certificates), with this crate following redirects.
    pub fn http_builder(self, builder: reqwest::ClientBuilder) -> Self {
        self.with(|it| it.http.builder = Some(builder))
    }

    /// Calls `hook` before each request is sent, retries included. It sees the credentials, and may change anything.
    pub fn on_request(self, hook: impl Fn(&mut reqwest::Request, Attempt) + Send + Sync + 'static) -> Self {
        self.with(|it| it.hooks.request.push(Box::new(hook)))
    }

    /// Calls `hook` when the status and headers of each reply have come.
    pub fn on_reply(self, hook: impl Fn(&reqwest::Response, Attempt) + Send + Sync + 'static) -> Self {
        self.with(|it| it.hooks.reply.push(Box::new(hook)))
    }

    /// Records prompts and answers in `tracing` spans. They are left out by default.
    pub fn trace_content(self, trace: bool) -> Self {
        self.with(|it| it.trace_content = trace)
    }

    /// Checks the settings and makes the client. Nothing is sent.
    pub fn build(self) -> Result<Client<B, M>> {
        M::prepare()?;
        self.draft.build().map(Client::with_core)
    }
}

impl Draft {
    fn build(mut self) -> Result<Arc<Core>> {
        let dialect = self.dialect;
        self.base_url.take_if(|url| url.trim().is_empty());
        if self.reads_env {
            self.read_env();
        }
        if let Some(name) =
            self.settings.keys().find(|name| dialect.settings.iter().all(|it| it.name != *name))
        {
            let known: Vec<&str> = dialect.settings.iter().map(|it| it.name).collect();
            return Err(Error::config(format!(
                "{} has no setting `{name}`; its settings are {known:?}",
                dialect.title
            )));
        }
        let base_url = self.base_url.as_deref().or(dialect.default_url);
        let no_url = || {
            missing(
                &format!("the backend `{}` has no default address", dialect.name),
                "base_url",
                dialect.base_url_env,
            )
        };
        let address =
            Address::new(dialect, base_url.ok_or_else(no_url)?, std::mem::take(&mut self.settings))?;
        let headers = self.headers(&address)?;

        self.credentials.fixed().try_for_each(|key| credential(key, None).map(drop))?;
        let has_credential = self.credentials.has_key() || self.credentials.admin_key.is_some();
        if dialect.key_required && !has_credential && !headers.values().any(HeaderValue::is_sensitive) {
            return Err(missing(
                &format!("{} needs an API key", dialect.title),
                "api_key",
                dialect.api_key_env,
            ));
        }
        let http = self.http.build(dialect, self.credentials.bearer_token.is_none())?;
        let Self { credentials, options, limits, hooks, trace_content, .. } = self;
        Ok(Arc::new(Core {
            dialect,
            address,
            http,
            credentials,
            headers,
            options,
            limits,
            hooks,
            trace_content,
        }))
    }

    fn read_env(&mut self) {
        let dialect = self.dialect;
        let secret = |names| Secret::fixed(&variable(names)?);
        self.base_url = self.base_url.take().or_else(|| variable(dialect.base_url_env));
        self.credentials.admin_key =
            self.credentials.admin_key.take().or_else(|| secret(dialect.admin_key_env));
        if !self.credentials.has_key() {
            self.credentials.api_key = secret(dialect.api_key_env);
            self.credentials.bearer_token = secret(dialect.bearer_token_env);
        }
        for (setting, value) in dialect.settings.iter().filter_map(|it| Some((it, variable(it.env)?))) {
            self.settings.entry(setting.name.to_owned()).or_insert(value);
        }
    }

    fn headers(&self, address: &Address) -> Result<HeaderMap> {
        let mut headers = HeaderMap::new();
        headers.insert(
            USER_AGENT,
            HeaderValue::from_static(concat!("openai-dialects/", env!("CARGO_PKG_VERSION"))),
        );
        let key_takes_its_place = self.credentials.bearer_token.is_some()
            || self.credentials.api_key.is_some() && self.dialect.key_header.is_none();
        let basic = address.user_info.as_ref().filter(|_| !key_takes_its_place);
        let basic = basic.map(|it| format!("Basic {}", base64::engine::general_purpose::STANDARD.encode(it)));
        let of_settings =
            self.dialect.settings.iter().filter_map(|it| Some((it.header?, address.settings.get(it.name)?)));
        let of_caller = self.headers.iter().map(|(name, value)| (name.as_str(), value));
        for (name, value) in
            basic.iter().map(|it| (AUTHORIZATION.as_str(), it)).chain(of_settings).chain(of_caller)
        {
            let (name, value) = header(name, value)?;
            headers.insert(name, value);
        }
        Ok(headers)
    }
}

/// The first of these variables that is set and not empty.
pub(crate) fn variable(names: &[&str]) -> Option<String> {
    names
        .iter()
        .filter_map(|name| std::env::var(name).ok())
        .map(|it| it.trim().to_owned())
        .find(|it| !it.is_empty())
}

impl<B, M> fmt::Debug for ClientBuilder<B, M> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("ClientBuilder").field("backend", &self.draft.dialect.name).finish_non_exhaustive()
    }
}
