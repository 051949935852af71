//! Chooses the `reqwest::Client` for a call: through which proxy, with or without certificates, and for which runtime.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use hyper_util::client::proxy::matcher::{Intercept, Matcher};
use reqwest::{Client, ClientBuilder, Proxy};
use url::Url;

use super::tenancy::Tenancy;
use crate::dialect::is_this_machine;
use crate::error::{Error, Result};
use crate::transport::failure::causes;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

pub(super) enum Clients {
    /// The caller's, for every URL.
    Given(Client),
    OnDemand(Box<OnDemand>),
}

/// Loading the system's certificates is slow, and fails where there are none, so a client is built when it is needed.
pub(super) struct OnDemand {
    proxies: Matcher,
    connect_timeout: Duration,
    built: Mutex<Vec<Built>>,
}

/// The client for one scheme, on or off this machine, through one proxy or none, in one runtime.
struct Built {
    is_encrypted: bool,
    /// An upgrade needs HTTP/1.1, and over TLS a server may offer HTTP/2.
    is_http1_only: bool,
    proxy: Option<http::Uri>,
    client: Client,
    tenancy: Tenancy,
}

impl Clients {
    pub fn on_demand(connect_timeout: Option<Duration>) -> Self {
        Self::OnDemand(Box::new(OnDemand {
            proxies: Matcher::from_system(),
            connect_timeout: connect_timeout.unwrap_or(CONNECT_TIMEOUT),
            built: Mutex::default(),
        }))
    }

    pub fn from_builder(
        mut builder: ClientBuilder,
        base_url: &Url,
        connect_timeout: Option<Duration>,
    ) -> Result<Self> {
        if let Some(timeout) = connect_timeout {
            builder = builder.connect_timeout(timeout);
        }
        if is_this_machine(base_url) {
            // Any proxy turns off the environment's. This one matches nothing, so the caller's own still hold.
            builder = builder.proxy(Proxy::custom(|_| None::<Url>));
        }
        build(builder).map(Self::Given)
    }

    /// The client, and the proxy that it is known to use.
    pub fn for_url(&self, url: &Url, is_upgrade: bool) -> Result<(Client, Option<String>)> {
        match self {
            Self::Given(client) => Ok((client.clone(), None)),
            Self::OnDemand(clients) => clients.for_url(url, is_upgrade),
        }
    }

    /// The caller's client does not show its proxies, but a reply from another port than the URL's came through one.
    pub fn proxy_behind(&self, reply: &reqwest::Response) -> Option<String> {
        let peer = reply.remote_addr().filter(|_| matches!(self, Self::Given(_)))?;
        (Some(peer.port()) != reply.url().port_or_known_default()).then(|| peer.to_string())
    }
}

impl OnDemand {
    fn for_url(&self, url: &Url, is_upgrade: bool) -> Result<(Client, Option<String>)> {
        let proxy = if is_this_machine(url) {
            None
        } else {
            url.as_str().parse().ok().and_then(|uri| self.proxies.intercept(&uri))
        };
        // The address has no user name or password.
        let address = proxy.as_ref().map(Intercept::uri);
        let shown = address.map(|it| it.to_string().trim_end_matches('/').to_owned());
        let is_encrypted =
            url.scheme() == "https" || address.is_some_and(|it| it.scheme_str() == Some("https"));

        let mut built = self.built.lock().unwrap_or_else(PoisonError::into_inner);
        let is_http1_only = is_upgrade && is_encrypted;
        let fits = |it: &Built| {
            (it.is_encrypted, it.is_http1_only, it.proxy.as_ref()) == (is_encrypted, is_http1_only, address)
        };
        if let Some(known) = built.iter().find(|it| fits(it) && it.tenancy.is_callers()) {
            return Ok((known.client.clone(), shown));
        }
        // A program that starts a runtime for each call should not load the certificates for each.
        if let Some(vacant) = built.iter_mut().find(|it| fits(it) && it.tenancy.has_ended()) {
            vacant.tenancy = Tenancy::begin();
            return Ok((vacant.client.clone(), shown));
        }
        let client = self.build(is_encrypted, is_http1_only, proxy.as_ref())?;
        let (proxy, tenancy) = (address.cloned(), Tenancy::begin());
        built.push(Built { is_encrypted, is_http1_only, proxy, client: client.clone(), tenancy });
        Ok((client, shown))
    }

    fn build(&self, is_encrypted: bool, is_http1_only: bool, proxy: Option<&Intercept>) -> Result<Client> {
        let mut builder = Client::builder().connect_timeout(self.connect_timeout).no_proxy();
        if is_http1_only {
            builder = builder.http1_only();
        }
        if !is_encrypted {
            #[cfg(any(feature = "rustls", feature = "rustls-no-provider", feature = "native-tls"))]
            (builder = builder.tls_certs_only([]));
            // OpenSSL would load the system's certificates all the same.
            #[cfg(feature = "rustls")]
            (builder = builder.tls_backend_rustls());
        }
        if let Some(found) = proxy {
            let mut proxy = Proxy::all(found.uri().to_string()).map_err(not_built)?;
            if let Some(header) = found.basic_auth() {
                proxy = proxy.custom_http_auth(header.clone());
            }
            if let Some((user, password)) = found.raw_auth() {
                proxy = proxy.basic_auth(user, password);
            }
            builder = builder.proxy(proxy);
        }
        build(builder)
    }
}

fn build(builder: ClientBuilder) -> Result<Client> {
    // Without one reqwest panics, even for plain HTTP.
    #[cfg(all(feature = "rustls-no-provider", not(feature = "rustls"), not(feature = "native-tls")))]
    if rustls::crypto::CryptoProvider::get_default().is_none() {
        return Err(Error::config("the feature `rustls-no-provider` is on, and no provider is installed")
            .with_hint("Call `install_default()` on a rustls `CryptoProvider` when the program starts."));
    }
    // By default reqwest gives up after 30 seconds on a server that is too busy to read the request.
    #[cfg(any(target_os = "android", target_os = "fuchsia", target_os = "linux"))]
    let builder = builder.tcp_user_timeout(None);
    builder.redirect(reqwest::redirect::Policy::none()).build().map_err(not_built)
}

fn not_built(error: reqwest::Error) -> Error {
    let cause = causes(&error);
    let error = Error::config(format!("the HTTP client could not be built: {cause}")).with_source(error);
    match cause.contains("CA certificates") {
        true => error.with_hint("Install the system's CA certificates, or name a bundle in SSL_CERT_FILE."),
        false => error,
    }
}
